//! Places for a start and a goal.

use std::collections::VecDeque;

use crate::grid::{Grid, Point};

/// The cell of `grid` nearest to `point` in a straight line that `suits`, looking outwards so that
/// a near one is found at once. A point outside the grid counts from the nearest cell on its edge.
pub fn nearest(grid: &Grid, point: Point, suits: impl Fn(Point) -> bool) -> Option<Point> {
    let (right, bottom) = (grid.width() as i32 - 1, grid.height() as i32 - 1);
    let centre = Point::new(point.x.clamp(0, right), point.y.clamp(0, bottom));
    let mut best: Option<(i32, Point)> = None;
    for ring in 0..=right.max(bottom) {
        if best.is_some_and(|(squared, _)| squared <= ring * ring) {
            break;
        }
        let mut consider = |x: i32, y: i32| {
            let (at, squared) = (Point::new(x, y), (x - centre.x).pow(2) + (y - centre.y).pow(2));
            if best.is_none_or(|(least, _)| squared < least) && suits(at) {
                best = Some((squared, at));
            }
        };
        let span = |middle: i32, last: i32| (middle - ring).max(0)..=(middle + ring).min(last);
        for y in [centre.y - ring, centre.y + ring].into_iter().filter(|y| (0..=bottom).contains(y))
        {
            span(centre.x, right).for_each(|x| consider(x, y));
        }
        for x in [centre.x - ring, centre.x + ring].into_iter().filter(|x| (0..=right).contains(x))
        {
            span(centre.y, bottom).for_each(|y| consider(x, y));
        }
    }
    best.map(|(_, at)| at)
}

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
    let start = nearest(grid, start, |at| grid.region(at) == region)?;
    Some([start, nearest(grid, goal, |at| at != start && grid.region(at) == region)?])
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
