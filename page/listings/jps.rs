use super::shared::{Parents, estimate, walk_back};
use gridtrail::{Grid, Point};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// Scans from `cell` to the next one where a shortest path may turn.
fn jump(grid: &Grid, mut cell: Point, step: Point, goal: Point) -> Option<Point> {
    let sides = [Point::new(step.y, step.x), Point::new(-step.y, -step.x)];
    loop {
        cell = Some(cell + step).filter(|&next| grid.is_open(next))?;
        let may_turn = |side: Point| match step.y {
            // Along a row, only where a wall at the side has just ended.
            0 => grid.is_open(cell + side) && !grid.is_open(cell + side - step),
            // Along a column, wherever the row leads to something.
            _ => jump(grid, cell, side, goal).is_some(),
        };
        if cell == goal || sides.into_iter().any(may_turn) {
            return Some(cell);
        }
    }
}

/// A* from jump point to jump point. It returns only those.
pub fn jps(grid: &Grid, start: Point, goal: Point) -> Option<Vec<Point>> {
    let (mut parents, mut g) = (Parents::new(), HashMap::from([(start, 0)]));
    let mut waiting = BinaryHeap::from([(Reverse(0), start)]);
    while let Some((_, cell)) = waiting.pop() {
        if cell == goal {
            return Some(walk_back(&parents, goal));
        }
        for next in grid.neighbours(cell).filter_map(|to| jump(grid, cell, to - cell, goal)) {
            // Along a clear line, the estimate is exact.
            let cost = g[&cell] + estimate(grid, cell, next);
            if g.get(&next).is_none_or(|&known| cost < known) {
                g.insert(next, cost);
                parents.insert(next, cell);
                waiting.push((Reverse(cost + estimate(grid, next, goal)), next));
            }
        }
    }
    None
}
