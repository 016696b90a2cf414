//! Jump point search: straight lines are scanned, and only cells where a path may turn wait.

use super::engine::{Observer, Offer, Successors};
use super::labels::Labels;
use super::metric::Metric;
use crate::grid::moves::{Direction, STEPS, directions, has, is_diagonal};
use crate::grid::stops::{Stops, halt};
use crate::grid::{Diagonal, Grid, Node, Point, Ways};

/// How many steps a sweep may take away from the goal before it queues its place and pauses. Most
/// such sweeps are never resumed, so a short query does not scan a whole open map.
const SWEEP_AWAY: i32 = 24;

pub(crate) struct Jumps<'a, M> {
    grid: &'a Grid,
    stops: &'a Stops,
    forced: &'static Ways,
    ways_on: &'static Ways,
    metric: M,
    start: Node,
    goal: Point,
    /// The goal's place in each direction's bit grid.
    goal_at: [usize; 4],
}

/// A cell on a line of a jump, with the cost to it.
#[derive(Clone, Copy)]
struct Place {
    node: Node,
    at: Point,
    g: u64,
}

impl<'a, M: Metric> Jumps<'a, M> {
    pub fn new(grid: &'a Grid, metric: M, start: Point, goal: Point) -> Self {
        Self {
            grid,
            stops: grid.stops(),
            forced: grid.diagonal().forced(),
            ways_on: grid.diagonal().ways_on(),
            metric,
            start: grid.layout().node(start),
            goal,
            goal_at: std::array::from_fn(|direction| grid.stops().position(goal, direction)),
        }
    }

    /// Beside another cost, the order of steps matters, so no way on can be left out.
    #[inline(always)]
    fn on_border(&self, node: Node) -> bool {
        !M::EVEN && self.grid.borders_other_cost(node)
    }

    /// The place some steps on. A line ends where the cost changes, so all its cells cost the same.
    #[inline(always)]
    fn ahead(&self, from: Place, direction: Direction, steps: usize) -> Place {
        let node = self.grid.layout().ahead(from.node, direction, steps);
        let g = from.g + steps as u64 * self.metric.step(from.node, node, is_diagonal(direction));
        Place { node, at: from.at + STEPS[direction % 8] * steps as i32, g }
    }

    /// The straight directions in which a scan from a cell may find something.
    #[inline(always)]
    fn worth_scanning<O: Observer>(&self, from: Place) -> u8 {
        let in_line = from.at.x == self.goal.x || from.at.y == self.goal.y;
        if in_line || O::SEES_SCANS { 0xf } else { self.stops.masks()[from.node] & 0xf }
    }

    /// Looks straight ahead for the goal or a cell where a path may turn.
    #[inline(always)]
    fn scan(
        &self,
        from: Place,
        direction: Direction,
        observer: &mut impl Observer,
    ) -> Option<Place> {
        let at = self.stops.position(from.at, direction);
        let to_goal = self.goal_at[direction % 4].wrapping_sub(at);
        let to = self.ahead(from, direction % 4, self.stops.scan(at).min(to_goal));
        observer.scanned(from.node, to.node);
        self.grid.is_open_node(to.node).then_some(to)
    }

    /// Sweeps on, by at least one step and at most `most`, to a cell that needs a closer look.
    #[inline(always)]
    fn sweep<O: Observer>(
        &self,
        from: Place,
        direction: Direction,
        wanted: u8,
        most: i32,
    ) -> (Place, i32) {
        let (masks, layout) = (self.stops.masks(), self.grid.layout());
        let (mut node, mut steps) = (layout.neighbour(from.node, direction), 1);
        while !O::SEES_SCANS && masks[node] & wanted == 0 && steps < most {
            (node, steps) = (layout.neighbour(node, direction), steps + 1);
        }
        (self.ahead(from, direction, steps as usize), steps)
    }

    /// The number of steps in `direction` that each bring the goal nearer on every axis they use.
    #[inline(always)]
    fn steps_towards_goal(&self, from: Point, direction: Direction) -> i32 {
        let (step, to_go) = (STEPS[direction % 8], self.goal - from);
        let across = if step.x == 0 { i32::MAX } else { step.x * to_go.x };
        across.min(step.y * to_go.y).max(0)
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
        let (grid, rule) = (self.grid, self.grid.diagonal());
        let ways_on = if parent == self.start || self.on_border(parent) {
            grid.legal_steps(parent)
        } else {
            self.ways_on[labels.way_in(parent)][usize::from(grid.open_around(parent))]
        };
        // A closure would not be inlined.
        macro_rules! offer {
            ($place:expr, $way_in:expr) => {
                if let Some(Place { node, at, g }) = $place
                    && labels.is_dearer(node, g)
                    && !labels.is_closed(node)
                {
                    let is_first = labels.open(node, g);
                    labels.link(node, parent, $way_in);
                    accepted(Offer { node, at, parent, way: None, is_first, g }, observer);
                }
            };
        }
        let origin = Place { node: parent, at: grid.layout().point(parent), g };
        for direction in directions(ways_on & !rule.sweeping() & self.worth_scanning::<O>(origin)) {
            offer!(self.scan(origin, direction, observer), direction);
        }
        for direction in directions(ways_on & rule.sweeping()) {
            let [one, other] = rule.branches(direction);
            let branches = 1 << one | 1 << other;
            // Only where it comes in line with the goal can a branch run into that.
            let (mut place, mut to_line) = (origin, self.steps_towards_goal(origin.at, direction));
            loop {
                let (behind, steps);
                let most = if to_line > 0 { to_line } else { to_line + SWEEP_AWAY };
                (behind, (place, steps)) = (
                    place.node,
                    self.sweep::<O>(place, direction, halt(direction) | branches, most),
                );
                to_line -= steps;
                observer.scanned(behind, place.node);
                let forced = self.forced[direction % 8][usize::from(grid.open_around(place.node))];
                if to_line == -SWEEP_AWAY
                    || place.at == self.goal
                    || forced != 0
                    || self.on_border(place.node)
                {
                    offer!(Some(place), direction);
                    break;
                }
                for branch in directions(branches & self.worth_scanning::<O>(place)) {
                    offer!(self.scan(place, branch, observer), branch);
                }
                if !has(grid.legal_steps(place.node), direction) {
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
