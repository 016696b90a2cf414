//! The figures of a search, for maps too large to record.

use super::Recording;
use crate::grid::{Error, Grid, Node};
use crate::search::engine::{Observer, Offer};
use crate::search::{Outcome, Query, Searcher};

/// How much work a search did. It takes one bit for each cell to count.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// How it ended.
    pub outcome: Outcome,
    /// The number of cells explored.
    pub explored: usize,
    /// The most cells that waited at once.
    pub peak_waiting: usize,
}

impl Summary {
    /// Runs a search, flooding all it can before it says no path.
    ///
    /// # Errors
    /// As for [`Searcher::find`].
    pub fn of(grid: &Grid, query: Query, searcher: &mut Searcher) -> Result<Self, Error> {
        let mut tally = Tally { seen: vec![0; grid.layout().len() / 32 + 1], ..Tally::default() };
        let outcome = searcher.flood_observed(grid, query, &mut tally)?;
        Ok(Self { outcome, explored: searcher.explored(), peak_waiting: tally.peak })
    }

    /// The figures of a search that has been recorded to its end.
    pub fn recorded(recording: &Recording) -> Option<Self> {
        let (explored, peak_waiting) = (recording.steps(), recording.peak_waiting());
        Some(Self { outcome: recording.outcome()?.clone(), explored, peak_waiting })
    }
}

#[derive(Default)]
struct Tally {
    seen: Vec<u64>,
    side: usize,
    waiting: usize,
    peak: usize,
}

impl Observer for Tally {
    fn side(&mut self, side: usize) {
        self.side = side;
    }

    fn explored(&mut self, _node: Node, _g: u64) {
        self.waiting -= 1;
    }

    fn reached(&mut self, offer: Offer) {
        let (word, bit) = (&mut self.seen[offer.node / 32], 1 << (offer.node % 32 * 2 + self.side));
        self.waiting += usize::from(*word & bit == 0);
        self.peak = self.peak.max(self.waiting);
        *word |= bit;
    }
}
