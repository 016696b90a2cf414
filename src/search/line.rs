//! Straight lines between cell centres: the cells that they cross, and what that costs.

use std::cmp::Ordering;

use crate::grid::{Cell, Diagonal, Grid, Point};

/// The cells that a line enters after its first, each with the share of the line behind it.
///
/// A line through the very corner of four cells steps diagonally, and enters neither cell beside.
pub(crate) fn crossings(from: Point, to: Point) -> impl Iterator<Item = (Point, f64)> {
    let (offset, mut at) = (to - from, from);
    let step = offset.signum();
    // Times are whole numbers: the line takes `2 * across * down` from end to end.
    let (across, down) = (i64::from(offset.x.abs().max(1)), i64::from(offset.y.abs().max(1)));
    let mut next_column = if offset.x == 0 { i64::MAX } else { down };
    let mut next_row = if offset.y == 0 { i64::MAX } else { across };
    let per_tick = 1.0 / (2 * across * down) as f64;
    std::iter::from_fn(move || {
        (at != to).then(|| {
            let (time, first) = (next_column.min(next_row), next_column.cmp(&next_row));
            if first != Ordering::Greater {
                at.x += step.x;
                next_column += 2 * down;
            }
            if first != Ordering::Less {
                at.y += step.y;
                next_row += 2 * across;
            }
            (at, time as f64 * per_tick)
        })
    })
}

/// The cells of a line from end to end, each beside the one before: no step is diagonal.
#[cfg(feature = "visual")]
pub(crate) fn staircase(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let mut at = from;
    std::iter::once(from).chain(crossings(from, to).flat_map(move |(next, _)| {
        let corner = (next.x != at.x && next.y != at.y).then_some(Point::new(next.x, at.y));
        at = next;
        corner.into_iter().chain([next])
    }))
}

impl Grid {
    /// The cost of a straight line between the middles of two cells, or `None` if it is blocked:
    /// its length inside each cell times that cell's cost. This is also the test for line of sight.
    pub fn line_cost(&self, from: impl Into<Point>, to: impl Into<Point>) -> Option<f64> {
        let to = Some(to.into()).filter(|&to| self.is_open(to))?;
        line_cost(self, from.into(), to)
    }
}

/// The rule for the single steps of an any-angle path.
pub(crate) fn any_angle_rule(grid: &Grid) -> Diagonal {
    match grid.diagonal() {
        Diagonal::Never => Diagonal::NoCorners,
        rule => rule,
    }
}

/// The length of a line inside each cell times that cell's cost, or `None` if the line is blocked.
///
/// A line passes a corner only as the grid's rule allows, and never between two walls that touch.
/// Only a single diagonal step under [`Diagonal::Always`] does that.
pub(crate) fn line_cost(grid: &Grid, from: Point, to: Point) -> Option<f64> {
    let Cell::Open(mut cost) = grid.get(from)? else { return None };
    let length = from.distance(to);
    let rule = match any_angle_rule(grid) {
        Diagonal::Always if length > 1.5 => Diagonal::OneCorner,
        rule => rule,
    };
    let (mut at, mut mean) = (from, cost);
    for (next, behind) in crossings(from, to) {
        let Cell::Open(next_cost) = grid.get(next)? else { return None };
        let at_corner = next.x != at.x && next.y != at.y;
        if at_corner && !rule.allows(grid.is_open((next.x, at.y)), grid.is_open((at.x, next.y))) {
            return None;
        }
        if next_cost != cost {
            mean += (next_cost - cost) * (1.0 - behind);
        }
        (at, cost) = (next, next_cost);
    }
    Some(mean * length)
}
