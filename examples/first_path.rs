//! A first path.

use gridtrail::{Cell, Error, Grid, find_path};

fn main() -> Result<(), Error> {
    let mut grid = Grid::new(10, 5)?;
    for y in 0..4 {
        grid.set((5, y), Cell::Wall)?;
    }
    match find_path(&grid, (0, 0), (9, 0))?.path() {
        Some(path) => println!("{} steps, turning at {:?}", path.steps(), path.corners()),
        None => println!("There is no path."),
    }
    Ok(())
}
