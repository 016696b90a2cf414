use super::shared::{Parents, walk_back};
use gridtrail::{Grid, Point};
use std::collections::VecDeque;

pub fn bfs(grid: &Grid, start: Point, goal: Point) -> Option<Vec<Point>> {
    let mut parents = Parents::new();
    let mut waiting = VecDeque::from([start]);
    // Take the oldest waiting cell.
    while let Some(cell) = waiting.pop_front() {
        if cell == goal {
            return Some(walk_back(&parents, goal));
        }
        for next in grid.neighbours(cell) {
            // The first way to a cell has the fewest steps.
            if next != start && !parents.contains_key(&next) {
                parents.insert(next, cell);
                waiting.push_back(next);
            }
        }
    }
    None
}
