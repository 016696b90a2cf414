//! Exact, fast pathfinding on grids.
//!
//! ```
//! use gridtrail::{Cell, Grid, find_path};
//!
//! let mut grid = Grid::new(40, 30)?;
//! grid.set((1, 0), Cell::Wall)?;
//! let path = find_path(&grid, (0, 0), (2, 0))?.into_path();
//! assert_eq!(path.unwrap().cost(), 4.0);
//! # Ok::<(), gridtrail::Error>(())
//! ```
//!
//! - A [`Grid`] holds walls, costs and a [`Diagonal`] rule.
//! - A [`Searcher`] keeps its memory from query to query, and can search a slice at a time.
//! - A [`Query`] names the ends, and an [`Algorithm`] or [`Method`] if you want to choose one.
//! - A [`Trip`] has stops, several goals, or makes do with the closest cell. [`Grid::for_unit`] is
//!   for units larger than a cell.
//! - A [`Field`] steers a crowd or gives a movement range, and a [`Replanner`] repairs a plan.
//!
//! # Features
//!
//! With `default-features = false` there are no dependencies, and you get [`grid`], [`search`] and
//! [`generate`].
//!
//! | Feature | Adds |
//! |---|---|
//! | `formats` | Readers for map files |
//! | `visual` | Recordings, explanations, scenes, pictures and exports |
//! | `cli` (default) | The `gridtrail` command, with the page inside |

#[cfg(feature = "visual")]
pub mod explain;
#[cfg(feature = "visual")]
pub mod export;
#[cfg(feature = "formats")]
pub mod formats;
pub mod generate;
pub mod grid;
#[cfg(feature = "visual")]
pub mod import;
#[cfg(feature = "visual")]
pub mod lessons;
#[cfg(feature = "visual")]
pub mod motion;
#[cfg(feature = "visual")]
pub mod render;
#[cfg(feature = "visual")]
pub mod replay;
#[cfg(feature = "visual")]
pub mod scene;
pub mod search;
#[cfg(feature = "visual")]
pub mod stage;

pub use grid::{Cell, Diagonal, Error, Grid, Named, Point};
pub use search::{
    Algorithm, Field, Heuristic, Method, Outcome, Path, Query, Replanner, Searcher, TieBreak, Trip,
    find_path,
};
