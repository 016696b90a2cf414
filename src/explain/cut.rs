use std::collections::VecDeque;

use crate::grid::moves::opposite;
use crate::grid::{Diagonal, Grid, Point};
use crate::search::Query;

/// The fewest walls whose removal would join a query's start to one of its goals, in order.
pub fn fewest_walls(grid: &Grid, query: Query) -> Vec<Point> {
    const UNREACHED: u8 = u8::MAX;
    if query.check(grid).is_err() {
        return Vec::new();
    }
    let layout = grid.layout();
    let (start, goals) =
        (layout.node(query.start), query.goals().map(|goal| layout.node(goal)).collect::<Vec<_>>());
    // Under every other rule, a diagonal step joins no cells that straight ones do not.
    let directions = if grid.diagonal() == Diagonal::Always { 8 } else { 4 };
    // Entering a wall costs 1 and anything else 0, from whichever side, so a first way is a best.
    let mut way_in = vec![UNREACHED; layout.len()];
    let (mut waiting, mut beyond) = (VecDeque::from([start]), VecDeque::new());
    way_in[start] = 0;
    let goal = loop {
        let Some(node) = waiting.pop_front() else {
            // Whole rounds are taken, so that it is the goal behind the fewest walls.
            if let Some(&goal) = goals.iter().find(|&&goal| way_in[goal] != UNREACHED) {
                break goal;
            }
            std::mem::swap(&mut waiting, &mut beyond);
            continue;
        };
        for direction in 0..directions {
            let next = layout.neighbour(node, direction);
            if way_in[next] == UNREACHED && layout.contains(layout.point(next)) {
                way_in[next] = direction as u8;
                if grid.is_open_node(next) { &mut waiting } else { &mut beyond }.push_back(next);
            }
        }
    };
    let back = |&node: &usize| {
        (node != start).then(|| layout.neighbour(node, opposite(usize::from(way_in[node]))))
    };
    let walls = std::iter::successors(Some(goal), back).filter(|&node| !grid.is_open_node(node));
    let mut walls: Vec<Point> = walls.map(|node| layout.point(node)).collect();
    walls.reverse();
    walls
}
