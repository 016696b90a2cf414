//! The `pathfinding` crate, driven as well as we know how: `u32` nodes over a padded flat array,
//! integer costs, and successors on the stack.

use gridtrail::{Algorithm, Cell, Diagonal, Grid, Point};
use pathfinding::prelude::{astar, bfs, dijkstra, dijkstra_all};

const STRAIGHT: u32 = 2378;
const DIAGONAL: u32 = 3363;

pub struct Peer {
    /// A whole cost for each cell, and 0 for a wall.
    costs: Vec<u8>,
    stride: u32,
    diagonals: bool,
}

impl Peer {
    pub fn new(grid: &Grid) -> Self {
        let stride = grid.width() + 2;
        let mut peer = Self {
            costs: vec![0; stride * (grid.height() + 2)],
            stride: stride as u32,
            diagonals: grid.diagonal() == Diagonal::NoCorners,
        };
        for point in grid.points() {
            if let Some(Cell::Open(cost)) = grid.get(point) {
                let node = peer.node(point);
                peer.costs[node as usize] = cost as u8;
            }
        }
        peer
    }

    fn node(&self, point: Point) -> u32 {
        (point.y as u32 + 1) * self.stride + point.x as u32 + 1
    }

    /// Legal steps with their costs, in the first `N` directions.
    #[inline]
    fn steps<const N: usize>(&self, node: u32) -> impl Iterator<Item = (u32, u32)> + use<N> {
        let cost = |node: u32| u32::from(self.costs[node as usize]);
        let (mut steps, mut count) = ([(0, 0); N], 0);
        let mut add = |next: u32, length: u32| {
            if cost(next) != 0 {
                steps[count] = (next, length * cost(next));
                count += 1;
            }
        };
        for next in [node + 1, node + self.stride, node - 1, node - self.stride] {
            add(next, STRAIGHT);
        }
        if N == 8 {
            for row in [node + self.stride, node - self.stride] {
                for column in [node + 1, node - 1] {
                    if cost(row) != 0 && cost(column) != 0 {
                        add(row + column - node, DIAGONAL);
                    }
                }
            }
        }
        steps.into_iter().take(count)
    }

    /// The cost of the path that the crate finds.
    pub fn find(&self, algorithm: Algorithm, start: Point, goal: Point) -> Option<f64> {
        if self.diagonals {
            self.search::<8>(algorithm, start, goal)
        } else {
            self.search::<4>(algorithm, start, goal)
        }
    }

    /// Floods from `source` with eight directions, and gives the cost of one cell.
    pub fn flood(&self, source: Point, cell: Point) -> f64 {
        let all = dijkstra_all(&self.node(source), |node| self.steps::<8>(*node));
        all.get(&self.node(cell)).map_or(0.0, |found| f64::from(found.1) / f64::from(STRAIGHT))
    }

    fn search<const N: usize>(
        &self,
        algorithm: Algorithm,
        start: Point,
        goal: Point,
    ) -> Option<f64> {
        let (from, to) = (self.node(start), self.node(goal));
        let (goal_x, goal_y) = (to % self.stride, to / self.stride);
        let estimate = |node: &u32| {
            let dx = (node % self.stride).abs_diff(goal_x);
            let dy = (node / self.stride).abs_diff(goal_y);
            let shorter = if N == 8 { DIAGONAL - STRAIGHT } else { STRAIGHT };
            STRAIGHT * dx.max(dy) + shorter * dx.min(dy)
        };
        let steps = |node: &u32| self.steps::<N>(*node);
        let (path, cost) = match algorithm {
            Algorithm::Bfs => {
                let path = bfs(&from, |node| steps(node).map(|step| step.0), |node| *node == to)?;
                let cost = (path.len() as u32 - 1) * STRAIGHT;
                (path, cost)
            }
            Algorithm::Dijkstra => dijkstra(&from, steps, |node| *node == to)?,
            _ => astar(&from, steps, estimate, |node| *node == to)?,
        };
        std::hint::black_box(path);
        Some(f64::from(cost) / f64::from(STRAIGHT))
    }
}
