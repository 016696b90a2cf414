use super::shared::{Parents, step_cost, walk_back};
use gridtrail::{Grid, Point};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

pub fn dijkstra(grid: &Grid, start: Point, goal: Point) -> Option<Vec<Point>> {
    let (mut parents, mut explored) = (Parents::new(), HashSet::new());
    let mut g = HashMap::from([(start, 0)]);
    let mut waiting = BinaryHeap::from([(Reverse(0), start)]);
    // Take the lowest g.
    while let Some((_, cell)) = waiting.pop() {
        if cell == goal {
            return Some(walk_back(&parents, goal));
        }
        if !explored.insert(cell) {
            continue; // It was taken before, by a cheaper way.
        }
        for next in grid.neighbours(cell) {
            let cost = g[&cell] + step_cost(grid, cell, next);
            if g.get(&next).is_none_or(|&known| cost < known) {
                g.insert(next, cost);
                parents.insert(next, cell);
                waiting.push((Reverse(cost), next));
            }
        }
    }
    None
}
