//! Seeded mazes and terrain. The same kind, size and seed give the same layout on every platform.
//!
//! ```
//! use gridtrail::generate::{Kind, generate};
//!
//! let maze = generate(Kind::Backtracker, 21, 15, 7)?;
//! assert!(gridtrail::find_path(&maze.grid, maze.start, maze.goal)?.path().is_some());
//! # Ok::<(), gridtrail::Error>(())
//! ```

mod ends;
mod land;
mod lattice;
mod mazes;
mod random;
mod sketch;

pub use ends::far_apart;
pub(crate) use random::Random;

use crate::grid::{Cell, Error, Grid, Point, named_enum};

named_enum! {
    /// A kind of layout.
    #[derive(Default)]
    pub enum Kind {
        /// A maze with loops and no dead ends.
        #[default]
        Braided = ("braided", "Braided"),
        /// A maze of long, winding corridors.
        Backtracker = ("backtracker", "Backtracker"),
        /// A maze of many short dead ends.
        Prim = ("prim", "Prim"),
        /// A maze drawn evenly from all the possible ones.
        Wilson = ("wilson", "Wilson"),
        /// A maze of long, straight walls.
        Division = ("division", "Recursive division"),
        /// Rooms joined by doors.
        Rooms = ("rooms", "Rooms"),
        /// One rounded cavern.
        Caves = ("caves", "Caves"),
        /// Short walls on open ground.
        Scatter = ("scatter", "Scatter"),
        /// Ground that costs from 1 to 9, with a few rocks.
        Terrain = ("terrain", "Terrain"),
    }
}

/// A grid with two ends that a path joins under every diagonal rule.
#[derive(Debug, Clone, PartialEq)]
pub struct Generated {
    /// The grid, with four directions.
    pub grid: Grid,
    /// An open cell towards the left.
    pub start: Point,
    /// Another open cell, or the same one if the grid has just one cell.
    pub goal: Point,
}

/// Makes a layout of exactly this size.
///
/// # Errors
/// [`Error::Size`] if the grid would be empty or past the limits.
pub fn generate(kind: Kind, width: usize, height: usize, seed: u64) -> Result<Generated, Error> {
    lay_out(kind, (width, height), seed, &|size, random| match kind {
        Kind::Braided => lattice::maze(size, random, mazes::braided),
        Kind::Backtracker => lattice::maze(size, random, mazes::backtracker),
        Kind::Prim => lattice::maze(size, random, mazes::prim),
        Kind::Wilson => lattice::maze(size, random, mazes::wilson),
        Kind::Division => lattice::maze(size, random, mazes::division),
        Kind::Rooms => lattice::maze(size, random, mazes::rooms),
        Kind::Caves => land::caves(size, random),
        Kind::Scatter => land::scatter(size, random),
        Kind::Terrain => land::terrain(size, random),
    })
}

/// [`Kind::Scatter`] by itself, which keeps the other kinds out of the page's first load.
#[cfg(feature = "visual")]
pub(crate) fn scatter(size: (usize, usize), seed: u64) -> Result<Generated, Error> {
    lay_out(Kind::Scatter, size, seed, &land::scatter)
}

fn lay_out(
    kind: Kind,
    (width, height): (usize, usize),
    seed: u64,
    draw: &dyn Fn(Point, &mut Random) -> sketch::Sketch,
) -> Result<Generated, Error> {
    Grid::check_size(width, height)?;
    let (size, random) = (Point::new(width as i32, height as i32), &mut Random::new(seed));
    let grid = draw(size, random).to_grid()?;
    // With one way between any two cells, the corners give the longest walk. Elsewhere, ends well
    // inside the map leave a search room to go the wrong way, which is what there is to see.
    let wanted = if matches!(kind, Kind::Backtracker | Kind::Prim | Kind::Wilson | Kind::Division) {
        [Point::new(0, 0), size - Point::new(1, 1)]
    } else {
        [size.x / 4, size.x - 1 - size.x / 8]
            .map(|x| Point::new(x, random.between(size.y * 2 / 5, size.y * 3 / 5)))
    };
    let (mut grid, [start, goal]) = if let Some(ends) = ends::joined_near(&grid, wanted) {
        (grid, ends)
    } else {
        // So small that the walls left no two cells side by side.
        (Grid::new(width, height)?, [Point::new(0, 0), size - Point::new(1, 1)])
    };
    // A text map has no way to write a cost under an end.
    grid.set(start, Cell::FLOOR)?;
    grid.set(goal, Cell::FLOOR)?;
    Ok(Generated { grid, start, goal })
}
