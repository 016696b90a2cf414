//! The figures of a search, for maps too large to record.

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

    /// The time that the search takes with nothing watching it, in the unit of `clock`. It is run
    /// again and again for `at_least` that long, because a browser's clock is coarse.
    ///
    /// # Errors
    /// As for [`Searcher::find`].
    pub fn time(
        grid: &Grid,
        query: Query,
        searcher: &mut Searcher,
        at_least: f64,
        clock: impl Fn() -> f64,
    ) -> Result<f64, Error> {
        let (began, mut runs) = (clock(), 0u32);
        loop {
            for _ in 0..=runs {
                std::hint::black_box(searcher.flood_observed(grid, query, &mut ())?);
            }
            runs = 2 * runs + 1;
            let spent = clock() - began;
            if spent >= at_least {
                return Ok(spent / f64::from(runs));
            }
        }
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
