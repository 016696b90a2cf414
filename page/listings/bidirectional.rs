use super::shared::{Parents, step_cost, walk_back};
use gridtrail::{Grid, Point};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

pub fn bidirectional(grid: &Grid, start: Point, goal: Point) -> Option<Vec<Point>> {
    let mut parents = [Parents::new(), Parents::new()];
    let mut g = [start, goal].map(|end| HashMap::from([(end, 0)]));
    let mut waiting = [start, goal].map(|end| BinaryHeap::from([(Reverse(0), end)]));
    let (mut best, mut meeting, mut come_to) = (u64::MAX, None, [0, 0]);
    for side in [0, 1].into_iter().cycle() {
        let Some((Reverse(spent), cell)) = waiting[side].pop() else { break };
        come_to[side] = spent;
        if let Some(rest) = g[1 - side].get(&cell).filter(|&rest| spent + rest < best) {
            (best, meeting) = (spent + rest, Some(cell));
        }
        if come_to[0] + come_to[1] >= best {
            break; // No meeting still to come can be cheaper.
        }
        for next in grid.neighbours(cell) {
            let (from, to) = if side == 0 { (cell, next) } else { (next, cell) };
            let cost = spent + step_cost(grid, from, to);
            if g[side].get(&next).is_none_or(|&known| cost < known) {
                g[side].insert(next, cost);
                parents[side].insert(next, cell);
                waiting[side].push((Reverse(cost), next));
            }
        }
    }
    let mut path = walk_back(&parents[0], meeting?);
    path.extend(walk_back(&parents[1], meeting?).iter().rev().skip(1));
    Some(path)
}
