//! D* Lite (Koenig and Likhachev, 2002). It searches from the goal, so that what it knows stays
//! true as the unit moves, and after an edit it goes over only the cells whose cost has changed.
//!
//! It has a loop of its own, because unlike every other search it takes back costs that were final.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::priority::Ranking;
use super::{Algorithm, Outcome, Path, Query};
use crate::grid::moves::{Direction, directions, is_diagonal};
use crate::grid::{Error, Grid, Node, Point, Tolls};

const UNKNOWN: u64 = u64::MAX;

/// A plan to one goal that is repaired as the unit moves and the grid is edited.
///
/// It finds out by itself which cells have changed. After a new rule, a new cheapest cost or
/// thousands of edits, it starts afresh.
///
/// ```
/// use gridtrail::{Cell, Grid, Replanner};
///
/// let mut grid = Grid::new(50, 3)?;
/// let mut planner = Replanner::new((49, 1));
/// planner.plan(&grid, (0, 1))?;
/// grid.set((3, 1), Cell::Wall)?;
/// assert_eq!(planner.plan(&grid, (1, 1))?.path().unwrap().cost(), 50.0);
/// # Ok::<(), gridtrail::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Replanner {
    goal: Point,
    state: Option<State>,
}

#[derive(Debug, Clone)]
struct State {
    revision: u64,
    cheapest: f64,
    estimate: Ranking,
    goal: Node,
    unit: Point,
    /// How far the unit has come, by the estimate. Adding it to new keys spares redoing old ones.
    drift: u64,
    /// For each cell, its cost to the goal as last settled and as its neighbours now say. Both
    /// are inverted, so that zeroed memory means unknown.
    costs: Vec<[u64; 2]>,
    /// The cells whose two costs differ, among entries that are out of date.
    waiting: BinaryHeap<Reverse<((u64, u64), u32)>>,
    explored: Vec<u32>,
    is_done: bool,
}

impl Replanner {
    /// A planner that has allocated nothing yet.
    pub fn new(goal: impl Into<Point>) -> Self {
        Self { goal: goal.into(), state: None }
    }

    /// The cheapest path from where the unit is now, on the grid as it is now.
    ///
    /// # Errors
    /// [`Error::Outside`] if the unit or the goal is not on the grid.
    pub fn plan(&mut self, grid: &Grid, from: impl Into<Point>) -> Result<Outcome, Error> {
        Ok(self.advance(grid, from.into(), usize::MAX)?.unwrap_or(Outcome::NoPath))
    }

    /// The same, but it explores at most `budget` cells and returns `None` if it needs more.
    ///
    /// # Errors
    /// As for [`Replanner::plan`].
    pub fn advance(
        &mut self,
        grid: &Grid,
        from: Point,
        budget: usize,
    ) -> Result<Option<Outcome>, Error> {
        let query = Query::new(from, self.goal);
        query.check(grid)?;
        let kept = self.state.take().filter(|state| grid.cheapest() >= state.cheapest);
        let (kept, changes) = kept
            .and_then(|state| grid.changes_since(state.revision).map(|changes| (state, changes)))
            .unzip();
        let state = self.state.insert(kept.unwrap_or_else(|| State::new(grid, query)));
        if std::mem::take(&mut state.is_done) {
            state.explored.clear();
        }
        state.drift += state.estimate.between(state.unit, from);
        (state.unit, state.revision) = (from, grid.revision());
        let tolls = grid.terrain().tolls();
        // A cell bears on the steps into it, out of it, and past its corners.
        for at in
            changes.into_iter().flatten().flat_map(|changed| (changed - Point::new(1, 1)).square(3))
        {
            if let Ok(node) = grid.node(at) {
                state.reconsider(grid, &tolls, node);
            }
        }
        let outcome = query
            .blocked(grid)
            .or_else(|| state.repair(grid, &tolls, budget).then(|| state.path(grid, &tolls)));
        state.is_done = outcome.is_some();
        Ok(outcome)
    }

    /// The cells that the latest plan has explored. A cell may be taken twice.
    pub fn explored(&self) -> impl Iterator<Item = Point> {
        self.state.iter().flat_map(|state| {
            state.explored.iter().map(|&node| state.estimate.layout.point(node as Node))
        })
    }
}

impl State {
    fn new(grid: &Grid, query: Query) -> Self {
        let mut state = Self {
            revision: grid.revision(),
            cheapest: grid.cheapest(),
            estimate: Ranking::both(grid, query.using(Algorithm::AStar))[0].clone(),
            goal: grid.layout().node(query.goal),
            unit: query.start,
            drift: 0,
            costs: vec![[0; 2]; grid.layout().len()],
            waiting: BinaryHeap::new(),
            explored: Vec::new(),
            is_done: false,
        };
        state.expect(state.goal, 0);
        state
    }

    fn settled(&self, node: Node) -> u64 {
        !self.costs[node][0]
    }

    fn expected(&self, node: Node) -> u64 {
        !self.costs[node][1]
    }

    fn key(&self, node: Node) -> (u64, u64) {
        let cost = self.settled(node).min(self.expected(node));
        let to_unit = self.estimate.between(self.estimate.layout.point(node), self.unit);
        (cost.saturating_add(to_unit + self.drift), cost)
    }

    fn expect(&mut self, node: Node, cost: u64) {
        self.costs[node][1] = !cost;
        if self.settled(node) != cost {
            self.waiting.push(Reverse((self.key(node), node as u32)));
        }
    }

    /// The cost to the goal by one step and then what is settled.
    fn by_way_of(&self, tolls: &Tolls<'_>, node: Node, direction: Direction) -> u64 {
        let next = self.estimate.layout.neighbour(node, direction);
        self.settled(next).saturating_add(tolls.of(next).step(is_diagonal(direction)))
    }

    fn reconsider(&mut self, grid: &Grid, tolls: &Tolls<'_>, node: Node) {
        let ways = directions(if grid.is_open_node(node) { grid.legal_steps(node) } else { 0 });
        if node != self.goal {
            self.expect(
                node,
                ways.map(|direction| self.by_way_of(tolls, node, direction))
                    .min()
                    .unwrap_or(UNKNOWN),
            );
        }
    }

    /// Settles cells until the unit's cost is sure, and returns whether the budget was enough.
    fn repair(&mut self, grid: &Grid, tolls: &Tolls<'_>, budget: usize) -> bool {
        let (unit, limit) =
            (grid.layout().node(self.unit), self.explored.len().saturating_add(budget));
        while let Some(&Reverse((key, node))) = self.waiting.peek()
            && (key < self.key(unit) || self.settled(unit) != self.expected(unit))
        {
            if self.explored.len() == limit {
                return false;
            }
            self.waiting.pop();
            let node = node as Node;
            let (before, now) = (self.settled(node), self.expected(node));
            if before == now || key < self.key(node) {
                self.expect(node, now);
                continue;
            }
            self.explored.push(node as u32);
            // A cost that has risen is unknown until the cells that leant on it have let go.
            self.costs[node][0] = !if now < before { now } else { UNKNOWN };
            self.expect(node, now);
            for direction in
                directions(if grid.is_open_node(node) { grid.legal_steps(node) } else { 0 })
            {
                let (behind, step) = (
                    grid.layout().neighbour(node, direction),
                    tolls.of(node).step(is_diagonal(direction)),
                );
                if now < before && now + step < self.expected(behind) {
                    self.expect(behind, now + step);
                } else if now > before && self.expected(behind) == before + step {
                    self.reconsider(grid, tolls, behind);
                }
            }
        }
        true
    }

    fn path(&self, grid: &Grid, tolls: &Tolls<'_>) -> Outcome {
        let (layout, mut corners, mut heading) = (grid.layout(), Vec::new(), None);
        let mut node = layout.node(self.unit);
        while node != self.goal {
            let cost = self.settled(node);
            let is_best = |&way: &Direction| {
                cost != UNKNOWN
                    && grid.legal_steps(node) >> way & 1 == 1
                    && self.by_way_of(tolls, node, way) == cost
            };
            let Some(way) = heading.filter(is_best).or_else(|| (0..8).find(is_best)) else {
                return Outcome::NoPath;
            };
            if heading.replace(way) != Some(way) {
                corners.push(layout.point(node));
            }
            node = layout.neighbour(node, way);
        }
        corners.push(layout.point(node));
        Outcome::Found(Path::along_grid(grid, &corners))
    }
}
