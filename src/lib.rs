//! x
#[cfg(feature = "formats")]
pub mod formats;
pub mod generate;
pub mod grid;
pub mod search;
pub use grid::{Cell, Diagonal, Error, Grid, Named, Point};
pub use search::{
    Algorithm, Heuristic, Method, Outcome, Path, Query, Searcher, TieBreak, find_path,
};
