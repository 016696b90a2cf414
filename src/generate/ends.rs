//! Places for a start and a goal.

use std::collections::VecDeque;

use crate::grid::{Grid, Point};

/// A cell of the region that has the most.
fn in_largest_region(grid: &Grid) -> Option<Point> {
    let mut sizes: Vec<u32> = Vec::new();
    let mut largest = (0, None);
    for run in (0..grid.height() as i32).flat_map(|y| grid.runs(y)) {
        let region = grid.regions().of(run.start) as usize;
        sizes.resize(sizes.len().max(region + 1), 0);
        sizes[region] += run.len() as u32;
        if sizes[region] > largest.0 {
            largest = (sizes[region], Some(grid.layout().point(run.start)));
        }
    }
    largest.1
}

/// Two different cells of the largest region, as near as can be to those wanted.
pub(super) fn joined_near(grid: &Grid, [start, goal]: [Point; 2]) -> Option<[Point; 2]> {
    let region = grid.region(in_largest_region(grid)?);
    let start = grid.nearest(start, |at| grid.region(at) == region)?;
    Some([start, grid.nearest(goal, |at| at != start && grid.region(at) == region)?])
}

/// Two cells of the largest region that are many steps apart, or `None` if every cell is a wall.
pub fn far_apart(grid: &Grid) -> Option<[Point; 2]> {
    let one = farthest(grid, in_largest_region(grid)?);
    let other = farthest(grid, one);
    Some([one.min(other), one.max(other)])
}

fn farthest(grid: &Grid, from: Point) -> Point {
    let mut seen = vec![false; grid.layout().len()];
    let mut first_sight = |at: &Point| !std::mem::replace(&mut seen[grid.layout().node(*at)], true);
    first_sight(&from);
    let (mut waiting, mut last) = (VecDeque::from([from]), from);
    while let Some(at) = waiting.pop_front() {
        waiting.extend(grid.neighbours(at).filter(&mut first_sight));
        last = at;
    }
    last
}
