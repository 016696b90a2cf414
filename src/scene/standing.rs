//! Finding room for a unit at the ends.

use super::Units;
use crate::grid::{Grid, Point};

/// Looking for room for a larger unit than this could take minutes.
const LARGEST: usize = 16;
/// How far an end moves for the sake of room. In a large maze there may be none anywhere.
const FARTHEST: f64 = 128.0;

/// The nearest cell at which a unit of this size fits, or failing that the nearest open one.
pub(super) fn standing_room(grid: &Grid, near: Point, size: usize) -> Point {
    let reach = size.min(LARGEST) as i32 - 1;
    let fits = |at: Point| {
        grid.is_open(at + Point::new(reach, reach))
            && at.square(reach as usize + 1).all(|cell| grid.is_open(cell))
    };
    let open = grid.nearest(near, |at| grid.is_open(at)).unwrap_or_default();
    let limit = near.distance(open) + FARTHEST;
    let room = grid.nearest(near, |at| fits(at) || near.distance(at) > limit);
    room.filter(|&at| fits(at)).unwrap_or(open)
}

/// Moves the stops and the other goals to where the unit fits, and returns such places for `ends`.
pub(super) fn settle(grid: &Grid, ends: [Point; 2], units: &mut Units) -> [Point; 2] {
    for point in units.stops.iter_mut().chain(&mut units.other_goals) {
        *point = standing_room(grid, *point, units.size);
    }
    ends.map(|end| standing_room(grid, end, units.size))
}
