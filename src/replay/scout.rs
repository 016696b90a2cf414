use super::notes::Notes;
use super::slices::{room, slice};
use crate::grid::Grid;
use crate::search::{Outcome, Query, Searcher};

/// Searches as a recording does, and keeps nothing but the outcome. A plain [`Searcher`] is faster,
/// but would put a second copy of every search loop into the page's first load.
#[derive(Debug, Clone, Default)]
pub(crate) struct Scout {
    searcher: Searcher,
    notes: Notes,
}

impl Scout {
    /// Takes a valid query further, by a slice.
    pub fn advance(&mut self, grid: &Grid, query: Query) -> Option<Outcome> {
        self.notes.reset(0, 0);
        let steps = slice(query.method_on(grid));
        let is_ready = self.searcher.make_room(grid, query, room(steps));
        is_ready.then(|| self.searcher.advance_observed(grid, query, steps, &mut self.notes))?
    }

    /// The outcome of a valid query, and the number of cells that it explores.
    pub fn find(&mut self, grid: &Grid, query: Query) -> (Outcome, usize) {
        loop {
            if let Some(outcome) = self.advance(grid, query) {
                return (outcome, self.searcher.explored());
            }
        }
    }
}
