//! Why a search did what it did. Explanations are data; [`Words`] puts them into sentences.
//!
//! ```
//! use gridtrail::explain::{Cause, Verdict};
//! use gridtrail::search::at_once;
//! use gridtrail::{Algorithm, Cell, Grid, Query, Searcher, find_path};
//!
//! let mut grid = Grid::new(3, 2)?;
//! grid.set((1, 0), Cell::Open(9.0))?;
//! let query = Query::new((0, 0), (2, 0)).using(Algorithm::Bfs);
//! let found = Searcher::new().find(&grid, query)?.into_path().unwrap();
//! let best = find_path(&grid, query.start, query.goal)?.into_path().unwrap();
//! assert_eq!(Verdict::of(&found, &best), Verdict::Above { cost: 10.0, best: 4.0 });
//! let cause = Cause::of(&grid, query, &found, &best, &mut at_once);
//! assert_eq!(cause, Cause::CountsSteps { steps: 2, best_steps: 4 });
//! # Ok::<(), gridtrail::Error>(())
//! ```

mod cause;
mod cut;
mod meetings;
mod narration;
mod narrow;
mod pseudocode;
mod route;
mod verdict;
mod why_not;
mod words;

pub use cause::Cause;
pub(crate) use cut::Breach;
pub use cut::fewest_walls;
pub use pseudocode::{Line, pseudocode};
pub use route::{Obstacle, RouteError, drag_route};
pub use verdict::{Verdict, same_cost};
pub(crate) use why_not::why_not_by_legs;
pub use why_not::{Answer, Finding, Stretch, why_not};
pub use words::{FIGURES, Words, amount, count, duration, figures};
