//! x
pub mod grid;
pub mod search;
pub mod generate;
#[cfg(feature = "formats")]
pub mod formats;
pub use grid::{Cell, Diagonal, Error, Grid, Named, Point};
pub use search::{Algorithm, Heuristic, Method, Outcome, Path, Query, Searcher, TieBreak, find_path};
