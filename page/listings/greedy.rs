use super::shared::{Parents, estimate, walk_back};
use gridtrail::{Grid, Point};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn greedy(grid: &Grid, start: Point, goal: Point) -> Option<Vec<Point>> {
    let mut parents = Parents::new();
    let mut waiting = BinaryHeap::from([(Reverse(0), start)]);
    // Take the lowest h. The cost so far has no say.
    while let Some((_, cell)) = waiting.pop() {
        if cell == goal {
            return Some(walk_back(&parents, goal));
        }
        for next in grid.neighbours(cell) {
            if next != start && !parents.contains_key(&next) {
                parents.insert(next, cell);
                waiting.push((Reverse(estimate(grid, next, goal)), next));
            }
        }
    }
    None
}
