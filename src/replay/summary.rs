//! The figures of a search, for maps too large to record.

use crate::grid::{Error, Grid, Node};
use crate::search::engine::{Observer, Offer};
use crate::search::{Legs, Method, Outcome, Searcher};

/// How much work a search did.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// How it ended.
    pub outcome: Outcome,
    /// How each leg ended.
    pub legs: Vec<Outcome>,
    /// The number of cells explored.
    pub explored: usize,
    /// The most cells that waited at once.
    pub peak_waiting: usize,
}

impl Summary {
    /// Runs each leg's search, flooding all it can before it says no path.
    ///
    /// # Errors
    /// As for [`Searcher::find`].
    pub fn of(grid: &Grid, legs: &Legs, method: Method) -> Result<Self, Error> {
        let (mut searcher, mut explored, mut peak_waiting) = (Searcher::new(), 0, 0);
        let each = legs.search(Some(method), |query| {
            let mut tally = Tally::default();
            let outcome = searcher.flood_observed(grid, query, &mut tally)?;
            (explored, peak_waiting) =
                (explored + searcher.explored(), peak_waiting.max(tally.peak));
            Ok(outcome)
        })?;
        Ok(Self { outcome: legs.join(&each), legs: each, explored, peak_waiting })
    }
}

#[derive(Default)]
struct Tally {
    waiting: usize,
    peak: usize,
}

impl Observer for Tally {
    fn explored(&mut self, _node: Node, _g: u64) {
        self.waiting -= 1;
    }

    fn reached(&mut self, offer: Offer) {
        self.waiting += usize::from(offer.is_first);
        self.peak = self.peak.max(self.waiting);
    }
}
