//! A crowd on one flow field.

use gridtrail::generate::{Generated, Kind, generate};
use gridtrail::{Error, Field, Point};

fn main() -> Result<(), Error> {
    let Generated { grid, goal, .. } = generate(Kind::Rooms, 200, 200, 1)?;
    let field = Field::toward(&grid, &[goal])?;
    let mut units: Vec<Point> =
        grid.points().filter(|&at| field.cost(at).is_some()).take(10_000).collect();
    let mut frames = 0;
    while !units.is_empty() {
        // A unit at the goal has no next cell.
        units.retain_mut(|unit| field.next(&grid, *unit).map(|next| *unit = next).is_some());
        frames += 1;
    }
    println!("All have arrived after {frames} frames.");
    Ok(())
}
