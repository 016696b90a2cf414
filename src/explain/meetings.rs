//! Where a route meets the path that a search found.

use std::collections::HashMap;

use super::route::spent_along;
use crate::grid::{Grid, Point};
use crate::search::Path;

/// A cell of the path.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Meeting {
    /// The number of steps to it.
    pub place: usize,
    /// What they cost.
    pub spent: f64,
}

/// The cells of a route that a path goes through. A dive's path has millions, so it is passed over
/// once and not kept.
pub(super) fn meetings<'a>(
    grid: &Grid,
    path: &Path,
    route: impl Iterator<Item = &'a Point>,
) -> HashMap<Point, Meeting> {
    let (layout, mut met) = (grid.layout(), HashMap::new());
    let mut on_route = vec![false; layout.len()];
    route.for_each(|&cell| on_route[layout.node(cell)] = true);
    for (place, (cell, spent)) in spent_along(grid, path.cells()).enumerate() {
        if on_route[layout.node(cell)] {
            met.insert(cell, Meeting { place, spent });
        }
    }
    met
}
