//! Finding paths. Start with [`find_path`] or a [`Searcher`].

mod both_ends;
pub(crate) mod engine;
mod frontier;
pub(crate) mod jumps;
mod labels;
pub(crate) mod line;
mod method;
mod metric;
mod path;
mod plan;
pub(crate) mod priority;
mod rings;
mod searcher;
mod sight;
mod steps;

#[cfg(feature = "visual")]
pub use line::staircase;
pub use method::{Algorithm, Heuristic, Method, Order, Query, Reach, TieBreak};
pub use path::{Outcome, Path};
pub use searcher::{Searcher, find_path};
