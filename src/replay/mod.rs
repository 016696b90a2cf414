//! A recorded search, and its state at any step.
//!
//! Step 0 is before any cell is explored, and step N is just after the Nth. Looking a step up never
//! replays the search.
//!
//! ```
//! use gridtrail::replay::Recording;
//! use gridtrail::{Algorithm, Grid, Query};
//!
//! let query = Query::new((2, 2), (4, 2)).using(Algorithm::Bfs);
//! let recording = Recording::new(&Grid::new(5, 5)?, query)?;
//! assert_eq!(recording.at(1).waiting(), 4);
//! # Ok::<(), gridtrail::Error>(())
//! ```

mod fates;
mod inquiry;
mod lists;
mod log;
mod moment;
mod notes;
mod queue;
mod recording;
mod scout;
mod slices;
mod stopwatch;
mod summary;

pub use inquiry::Inquiry;
pub use moment::{Moment, Side, State, Visit};
pub use queue::Guess;
pub use recording::Recording;
pub(crate) use scout::Scout;
pub(crate) use slices::slice;
pub use stopwatch::Stopwatch;
pub use summary::Summary;
