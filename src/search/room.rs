//! Making a search's memory ready a part at a time. WebAssembly zeroes memory when it is asked for
//! and not when it is used, which on the largest maps would hold a frame up.

use super::plan::Plan;
use super::{Query, Reach, Searcher};
use crate::grid::Grid;
use crate::grid::stops::Draft;

/// Adds up to `most` blanks to a table that is shorter than `len`, and returns whether it is ready.
pub(crate) fn grow<T: Clone + Default>(table: &mut Vec<T>, len: usize, most: usize) -> bool {
    if let Some(missing) = len.checked_sub(table.len()) {
        table.reserve_exact(missing);
        table.resize(table.len() + missing.min(most), T::default());
    }
    table.len() >= len
}

impl Searcher {
    /// As [`grow`], for all that a valid query needs.
    pub(crate) fn make_room(&mut self, grid: &Grid, query: Query, most: usize) -> bool {
        let plan = Plan::new(grid, &query);
        if plan.reach() == Reach::Jumps && !grid.has_stops() {
            let draft = self.stops.take().filter(|draft| draft.is_of(grid));
            self.stops = draft.unwrap_or_else(|| Draft::new(grid)).advance(grid, most / 16);
            if self.stops.is_some() {
                return false;
            }
        }
        plan.make_room(grid.layout().len(), &mut self.sides, most)
    }
}
