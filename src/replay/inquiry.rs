//! The searches that it takes to answer a question, made a slice at a time.

use super::Scout;
use crate::grid::Grid;
use crate::search::query::Kept;
use crate::search::{Path, Query};

/// Lets code that needs a path at once run where there is no time for a long search. An answer that
/// leaves the inquiry [open](Inquiry::is_open) is void. Once the search that it waits for has been
/// made, working the answer out again gets one search further.
#[derive(Debug, Clone, Default)]
pub struct Inquiry {
    scout: Option<Box<Scout>>,
    /// Each query, with the revision of its grid.
    answered: Vec<((u64, Kept), Option<Path>)>,
    open: Option<(u64, Kept)>,
}

impl Inquiry {
    /// The path of a query, if it has one and that is known by now.
    pub fn find(&mut self, grid: &Grid, query: Query) -> Option<Path> {
        let asked = (query.check(grid).ok().map(|()| grid.revision())?, Kept::new(query));
        if !self.is_open() && self.answered.iter().all(|(other, _)| *other != asked) {
            self.open = Some(asked.clone());
            self.advance(grid);
        }
        self.answered.iter().find(|(other, _)| *other == asked)?.1.clone()
    }

    /// Whether it waits for a search.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Takes that search further by a slice, if it is on this grid.
    pub(crate) fn advance(&mut self, grid: &Grid) {
        let Some((_, query)) = self.open.as_ref().filter(|open| open.0 == grid.revision()) else {
            return;
        };
        if let Some(outcome) = self.scout.get_or_insert_default().advance(grid, query.get()) {
            self.answered.extend(self.open.take().map(|asked| (asked, outcome.into_path())));
        }
    }
}
