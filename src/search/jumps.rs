//! Jump point search: straight lines are scanned, and only cells where a path may turn wait.

use super::engine::{Observer, Offer, Successors};
use super::labels::Labels;
use super::metric::Metric;
use crate::grid::moves::{Direction, STEPS, directions, has, is_diagonal};
use crate::grid::stops::{Stops, position};
use crate::grid::{Diagonal, Forced, Grid, Node, Point};

/// How many steps a sweep may take away from the goal before it queues its place and pauses. Most
/// such sweeps are never resumed, so a short query does not scan a whole open map.
const SWEEP_AWAY: usize = 8;

pub(crate) struct Jumps<'a, M> {
    grid: &'a Grid,
    stops: &'a Stops,
    forced: &'static Forced,
    metric: M,
    start: Node,
    goal: Point,
    /// The goal's place in each direction's bit grid.
    goal_at: [usize; 4],
}

impl<'a, M: Metric> Jumps<'a, M> {
    pub fn new(grid: &'a Grid, metric: M, start: Point, goal: Point) -> Self {
        Self {
            grid,
            stops: grid.stops(),
            forced: grid.diagonal().forced(),
            metric,
            start: grid.layout().node(start),
            goal,
            goal_at: std::array::from_fn(|direction| position(grid.layout(), goal, direction)),
        }
    }

    /// Beside another cost, the order of steps matters, so no way on can be left out.
    #[inline(always)]
    fn on_border(&self, node: Node) -> bool {
        !M::EVEN && self.grid.borders_other_cost(node)
    }

    #[inline(always)]
    fn ways_on(&self, node: Node, way_in: Direction) -> u8 {
        let legal = self.grid.legal_steps(node);
        if node == self.start || self.on_border(node) {
            return legal;
        }
        let branches = self.grid.diagonal().branches(way_in);
        let natural = 1 << way_in | branches.map_or(0, |[one, other]| 1 << one | 1 << other);
        legal & natural | self.forced[way_in][usize::from(self.grid.open_around(node))]
    }

    /// Looks straight ahead for the goal or a cell where a path may turn, with the cost to it.
    #[inline(always)]
    fn scan(
        &self,
        from: Node,
        at: usize,
        direction: Direction,
        observer: &mut impl Observer,
    ) -> Option<(Node, u64)> {
        let to_goal = self.goal_at[direction % 4].wrapping_sub(at);
        let steps = self.stops.scan(at, direction).min(to_goal);
        let node = self.grid.layout().ahead(from, direction, steps);
        observer.scanned(from, node);
        let open = self.grid.is_open_node(node);
        open.then(|| (node, steps as u64 * self.metric.step(from, node, false)))
    }

    /// The number of steps in `direction` that each bring the goal nearer on every axis they use.
    #[inline(always)]
    fn steps_towards_goal(&self, from: Point, direction: Direction) -> usize {
        let (step, to_go) = (STEPS[direction], self.goal - from);
        let across = if step.x == 0 { i32::MAX } else { step.x * to_go.x };
        across.min(step.y * to_go.y).max(0) as usize
    }
}

impl<M: Metric> Successors for Jumps<'_, M> {
    type Ledger = Labels;

    #[inline(always)]
    fn expand<O: Observer>(
        &self,
        parent: Node,
        g: u64,
        labels: &mut Labels,
        observer: &mut O,
        mut accepted: impl FnMut(Offer, &mut O),
    ) {
        let layout = self.grid.layout();
        let (origin, goal) = (layout.point(parent), layout.node(self.goal));
        let ways_on = self.ways_on(parent, labels.way_in(parent));
        let mut offer = |node: Node, g: u64, way_in: Direction, observer: &mut O| {
            if labels.is_dearer(node, g) && !labels.is_closed(node) {
                labels.open(node, g);
                labels.link(node, parent, way_in);
                accepted(Offer { node, at: layout.point(node), parent, g }, observer);
            }
        };
        for direction in directions(ways_on) {
            let Some(branches) = self.grid.diagonal().branches(direction) else {
                let at = position(layout, origin, direction);
                if let Some((node, cost)) = self.scan(parent, at, direction, observer) {
                    offer(node, g + cost, direction, observer);
                }
                continue;
            };
            let mut at = branches.map(|branch| position(layout, origin, branch));
            let strides = [0, 1].map(|side| {
                position(layout, origin + STEPS[direction], branches[side]).wrapping_sub(at[side])
            });
            let mut steps_left = self.steps_towards_goal(origin, direction) + SWEEP_AWAY;
            let (mut node, mut g) = (parent, g);
            loop {
                let behind = node;
                node = layout.neighbour(behind, direction);
                g += self.metric.step(behind, node, is_diagonal(direction));
                observer.scanned(behind, node);
                let forced = self.forced[direction][usize::from(self.grid.open_around(node))];
                if steps_left == 0 || node == goal || forced != 0 || self.on_border(node) {
                    offer(node, g, direction, observer);
                    break;
                }
                steps_left -= 1;
                for side in 0..2 {
                    at[side] = at[side].wrapping_add(strides[side]);
                    if let Some((found, cost)) = self.scan(node, at[side], branches[side], observer)
                    {
                        offer(found, g + cost, branches[side], observer);
                    }
                }
                if !has(self.grid.legal_steps(node), direction) {
                    break;
                }
            }
        }
    }
}

/// Where the jump from `parent` to `child` turns from its sweep to its straight scan.
pub(crate) fn elbow(rule: Diagonal, parent: Point, child: Point) -> Point {
    let offset = child - parent;
    match rule {
        Diagonal::Never => Point::new(parent.x, child.y),
        _ => parent + offset.signum() * offset.x.abs().min(offset.y.abs()),
    }
}
