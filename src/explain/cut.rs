use std::collections::VecDeque;

use crate::grid::moves::opposite;
use crate::grid::{Diagonal, Grid, Node, Point};
use crate::search::Query;

const UNREACHED: u8 = u8::MAX;

/// The fewest walls whose removal would join a query's start to one of its goals, in order.
pub fn fewest_walls(grid: &Grid, query: Query) -> Vec<Point> {
    let breach = query.check(grid).ok().map(|()| Breach::new(grid, query));
    breach.and_then(|mut breach| breach.advance(grid, usize::MAX)).unwrap_or_default()
}

/// The search for [`fewest_walls`], under way. Entering a wall costs 1 and anything else 0, from
/// whichever side, so a cell's first way is a best one.
#[derive(Debug, Clone)]
pub(crate) struct Breach {
    start: Node,
    goals: Vec<Node>,
    way_in: Vec<u8>,
    waiting: VecDeque<Node>,
    /// The cells behind one more wall than those that wait.
    beyond: VecDeque<Node>,
}

impl Breach {
    /// The search for a valid query.
    pub fn new(grid: &Grid, query: Query) -> Self {
        let layout = grid.layout();
        let (start, mut way_in) = (layout.node(query.start), vec![UNREACHED; layout.len()]);
        way_in[start] = 0;
        let goals = query.goals().map(|goal| layout.node(goal)).collect();
        Self { start, goals, way_in, waiting: [start].into(), beyond: VecDeque::new() }
    }

    /// Takes up to `budget` cells, and returns the walls if it has found them.
    pub fn advance(&mut self, grid: &Grid, budget: usize) -> Option<Vec<Point>> {
        let layout = grid.layout();
        // Under every other rule, a diagonal step joins no cells that straight ones do not.
        let directions = if grid.diagonal() == Diagonal::Always { 8 } else { 4 };
        for _ in 0..budget {
            let Some(node) = self.waiting.pop_front() else {
                // Whole rounds are taken, so that it is the goal behind the fewest walls. A goal
                // that is a wall itself belongs to the next round.
                let reached = self.goals.iter().filter(|&&at| self.way_in[at] != UNREACHED);
                if let Some(&goal) = reached.min_by_key(|&&at| !grid.is_open_node(at)) {
                    return Some(self.walls_before(grid, goal));
                }
                std::mem::swap(&mut self.waiting, &mut self.beyond);
                continue;
            };
            for direction in 0..directions {
                let next = layout.neighbour(node, direction);
                if self.way_in[next] == UNREACHED && layout.contains(layout.point(next)) {
                    self.way_in[next] = direction as u8;
                    let open = grid.is_open_node(next);
                    if open { &mut self.waiting } else { &mut self.beyond }.push_back(next);
                }
            }
        }
        None
    }

    fn walls_before(&self, grid: &Grid, goal: Node) -> Vec<Point> {
        let back = |&node: &Node| {
            let way_out = opposite(usize::from(self.way_in[node]));
            (node != self.start).then(|| grid.layout().neighbour(node, way_out))
        };
        let walls = std::iter::successors(Some(goal), back).filter(|&at| !grid.is_open_node(at));
        let mut walls: Vec<Point> = walls.map(|node| grid.layout().point(node)).collect();
        walls.reverse();
        walls
    }
}
