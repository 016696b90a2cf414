use anyhow::Result;
use gridtrail::scene::{Journey, Scene};
use gridtrail::{Method, Outcome, Searcher};

use crate::progress;

/// Each leg's outcome and the cells explored in all, showing how much of the map that is so far.
pub fn search(
    scene: &Scene,
    journey: &Journey,
    method: Option<Method>,
) -> Result<(Vec<Outcome>, usize)> {
    let (grid, mut searcher, mut explored) = (journey.grid(scene), Searcher::new(), 0);
    let legs =
        progress::show("Searching", Some(grid.width() * grid.height() - grid.walls()), |bar| {
            journey.legs().search(method, |query| {
                loop {
                    if let Some(outcome) = searcher.advance(grid, query, 1 << 16).transpose() {
                        explored += searcher.explored();
                        return outcome;
                    }
                    bar.set_position(searcher.explored() as u64);
                }
            })
        })?;
    Ok((legs, explored))
}
