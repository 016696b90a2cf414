use super::shared::{Parents, estimate, step_cost, walk_back};
use gridtrail::{Grid, Point};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

pub fn astar(grid: &Grid, start: Point, goal: Point, weight: u64) -> Option<Vec<Point>> {
    let (mut parents, mut explored) = (Parents::new(), HashSet::new());
    let mut g = HashMap::from([(start, 0)]);
    let mut waiting = BinaryHeap::from([(Reverse(0), start)]);
    // Take the lowest g + h.
    while let Some((_, cell)) = waiting.pop() {
        if cell == goal {
            return Some(walk_back(&parents, goal));
        }
        if !explored.insert(cell) {
            continue;
        }
        for next in grid.neighbours(cell).filter(|next| !explored.contains(next)) {
            let cost = g[&cell] + step_cost(grid, cell, next);
            if g.get(&next).is_none_or(|&known| cost < known) {
                g.insert(next, cost);
                parents.insert(next, cell);
                // This is what Dijkstra lacks. Plain A* has a weight of 1.
                let h = weight * estimate(grid, next, goal);
                waiting.push((Reverse(cost + h), next));
            }
        }
    }
    None
}
