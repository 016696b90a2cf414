use super::shared::{Parents, walk_back};
use gridtrail::{Grid, Point};
use std::collections::HashSet;

pub fn dfs(grid: &Grid, start: Point, goal: Point) -> Option<Vec<Point>> {
    let (mut parents, mut explored) = (Parents::new(), HashSet::new());
    let mut waiting = vec![start];
    // Take the newest waiting cell.
    while let Some(cell) = waiting.pop() {
        if cell == goal {
            return Some(walk_back(&parents, goal));
        }
        if !explored.insert(cell) {
            continue;
        }
        let ahead: Vec<Point> = grid.neighbours(cell).collect();
        // Backwards, so that the first direction ends on top.
        for &next in ahead.iter().rev().filter(|next| !explored.contains(next)) {
            parents.insert(next, cell);
            waiting.push(next);
        }
    }
    None
}
