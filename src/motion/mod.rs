//! Units on the move: a crowd on a flow field, and a walker that replans.

mod crowd;
mod walker;

pub use crowd::Crowd;
pub use walker::Walker;
