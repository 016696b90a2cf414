//! A game loop that gives a search a little of each frame.

use gridtrail::generate::{Generated, Kind, generate};
use gridtrail::{Error, Query, Searcher};

const CELLS_A_FRAME: usize = 500;

fn main() -> Result<(), Error> {
    let Generated { grid, start, goal } = generate(Kind::Braided, 301, 301, 1)?;
    let mut searcher = Searcher::new();
    for frame in 1.. {
        // If the grid or the query has changed since the frame before, the search starts afresh.
        if let Some(outcome) = searcher.advance(&grid, Query::new(start, goal), CELLS_A_FRAME)? {
            println!(
                "Frame {frame}: a path of cost {:?}",
                outcome.path().map(gridtrail::Path::cost)
            );
            break;
        }
    }
    Ok(())
}
