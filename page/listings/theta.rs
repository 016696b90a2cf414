use super::shared::{Parents, walk_back};
use gridtrail::{Grid, Point};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

pub fn theta(grid: &Grid, start: Point, goal: Point) -> Option<Vec<Point>> {
    let (mut parents, mut explored) = (Parents::new(), HashSet::new());
    let mut g = HashMap::from([(start, 0.0)]);
    let mut waiting = BinaryHeap::from([(Reverse(0), start)]);
    while let Some((_, cell)) = waiting.pop() {
        if cell == goal {
            return Some(walk_back(&parents, goal));
        }
        if !explored.insert(cell) {
            continue;
        }
        for next in grid.neighbours(cell).filter(|next| !explored.contains(next)) {
            // Try the line from the parent, and then the single step.
            for from in parents.get(&cell).copied().into_iter().chain([cell]) {
                let Some(line) = grid.line_cost(from, next) else { continue };
                let cost = g[&from] + line;
                if g.get(&next).is_none_or(|&known| cost < known - 1e-9) {
                    g.insert(next, cost);
                    parents.insert(next, from);
                    let h = next.distance(goal) * grid.cheapest();
                    waiting.push((Reverse(((cost + h) * 1e6) as u64), next));
                }
            }
        }
    }
    None
}
