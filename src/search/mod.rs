//! Finding paths. Start with [`find_path`] or a [`Searcher`].

mod both_ends;
pub(crate) mod engine;
mod field;
mod frontier;
mod goals;
pub(crate) mod jumps;
mod labels;
pub(crate) mod line;
mod method;
mod metric;
mod path;
mod plan;
pub(crate) mod priority;
pub(crate) mod query;
mod replanner;
mod rings;
#[cfg(feature = "visual")]
mod room;
mod scratch;
mod searcher;
mod sight;
mod steps;
mod trip;

pub use field::Field;
pub use method::{Algorithm, Heuristic, Method, Order, Reach, TieBreak};
pub use path::{Outcome, Path};
pub use query::Query;
pub use replanner::Replanner;
#[cfg(feature = "visual")]
pub(crate) use room::grow;
pub use searcher::{Search, Searcher, at_once, find_path};
pub use trip::{Legs, Trip};
