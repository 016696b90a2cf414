use crate::grid::{Error, Grid};
use crate::search::query::Kept;
use crate::search::{Query, Searcher};

/// How long to go on timing, in seconds, since a browser's clock is coarse.
const ENOUGH: f64 = 0.02;
const SLICE: f64 = 0.004;

/// Times a search with nothing recording or drawing it, a few milliseconds at a time.
#[derive(Debug, Clone)]
pub struct Stopwatch {
    query: Kept,
    searcher: Searcher,
    /// The first run only warms the memory up.
    warm: bool,
    runs: u32,
    spent: f64,
    seconds: Option<f64>,
}

impl Stopwatch {
    /// A stopwatch that has not run yet.
    ///
    /// # Errors
    /// As for [`Searcher::find`].
    pub fn new(grid: &Grid, query: Query) -> Result<Self, Error> {
        query.check(grid)?;
        let query = Kept::new(query);
        Ok(Self {
            query,
            searcher: Searcher::new(),
            warm: false,
            runs: 0,
            spent: 0.0,
            seconds: None,
        })
    }

    /// The mean time of the search, once it is known.
    pub fn seconds(&self) -> Option<f64> {
        self.seconds
    }

    /// Goes on timing, on the same grid, by a `clock` that counts seconds.
    pub fn advance(&mut self, grid: &Grid, clock: &dyn Fn() -> f64) {
        let (began, mut batch) = (clock(), 1);
        while self.seconds.is_none() {
            // Reading the clock may take longer than a short search does.
            let ended = (0..batch).take_while(|_| {
                self.searcher.advance_observed(grid, self.query.get(), 4096, &mut ()).is_some()
            });
            let (ended, spent) = (ended.count() as u32, clock() - began);
            if ended > 0 && !std::mem::replace(&mut self.warm, true) {
                self.spent = 0.0;
                return;
            }
            self.runs += ended;
            if ended == batch && self.spent + spent >= ENOUGH {
                self.seconds = Some((self.spent + spent) / f64::from(self.runs));
                self.searcher = Searcher::new();
            } else if spent >= SLICE {
                self.spent += spent;
                return;
            } else if ended == batch {
                batch *= 2;
            }
        }
    }
}
