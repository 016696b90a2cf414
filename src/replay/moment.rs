use super::Recording;
use super::fates::Slot;
use super::log::Log;
use crate::grid::{Node, Point, UNIT};
use crate::search::jumps::elbow;
use crate::search::{Outcome, Reach};

/// The end from which a cell was reached. Only bidirectional search has two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// From the start.
    Start,
    /// From the goal.
    Goal,
}

/// How far a search has come with a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// It knows nothing of it.
    Unseen,
    /// A jump has passed over it.
    Scanned,
    /// It has a way there, and has yet to go on from it.
    Waiting,
    /// It went on from the cell at this step.
    Explored(usize),
}

/// What a search knows about a cell that it has reached.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Visit {
    /// The cell.
    pub point: Point,
    /// The end that `g` counts from.
    pub side: Side,
    /// The cost so far. Breadth-first and depth-first search count steps.
    pub g: f64,
    /// The estimate of the cost to go, with its weight. 0 for a search without one.
    pub h: f64,
    /// The cell before it on its way. An end has none.
    pub parent: Option<Point>,
    /// The step at which it began to wait.
    pub reached_at: usize,
    /// The step at which it was explored, if it has been.
    pub explored_at: Option<usize>,
}

/// A recorded search, as it stood after some step.
#[derive(Debug, Clone, Copy)]
pub struct Moment<'a> {
    pub(super) recording: &'a Recording,
    pub(super) log: &'a Log,
    step: usize,
    nodes: usize,
}

impl<'a> Moment<'a> {
    pub(super) fn new(recording: &'a Recording, step: usize) -> Self {
        let log = &recording.log;
        Self { recording, log, step, nodes: log.layout.len() }
    }

    /// The whole search.
    pub fn recording(self) -> &'a Recording {
        self.recording
    }

    /// The step, which is also the number of cells explored.
    pub fn step(self) -> usize {
        self.step
    }

    /// The search one step earlier.
    #[must_use]
    pub fn before(self) -> Self {
        self.recording.at(self.step.saturating_sub(1))
    }

    /// The number of waiting cells.
    pub fn waiting(self) -> usize {
        self.log.reached_after(self.step) - self.step
    }

    /// How the search ended, if it has by now.
    pub fn outcome(self) -> Option<&'a Outcome> {
        self.recording.outcome().filter(|_| self.step == self.recording.steps())
    }

    /// The state of a cell.
    pub fn state(self, point: Point) -> State {
        let layout = self.recording.layout();
        if layout.contains(point) { self.state_of(layout.node(point)) } else { State::Unseen }
    }

    #[inline(always)]
    pub(crate) fn state_of(&self, node: Node) -> State {
        let slot = self.slot(node);
        let (fate, scanned_at) = (self.log.fate(slot), &self.recording.scanned_at);
        if fate.explored_at <= self.step {
            State::Explored(fate.explored_at)
        } else if fate.reached_at <= self.step {
            State::Waiting
        } else if scanned_at.get(slot).is_some_and(|&at| (1..=self.step).contains(&(at as usize))) {
            State::Scanned
        } else {
            State::Unseen
        }
    }

    /// What is known about a cell, if it has been reached.
    pub fn visit(self, point: Point) -> Option<Visit> {
        let layout = self.recording.layout();
        self.visit_slot(self.slot(layout.contains(point).then(|| layout.node(point))?))
    }

    /// The cell that this step explored.
    pub fn current(self) -> Option<Visit> {
        self.visit_slot(self.log.explored_by(self.step)?)
    }

    /// How many cells this step reached for the first time, and how many it gave another way.
    pub fn reached(self) -> (usize, usize) {
        let first = self.log.reached_after(self.step) - self.log.reached_after(self.before().step);
        (first, self.offered_slots().count() - first)
    }

    /// The cells to which this step gave a way.
    pub fn offered(self) -> impl Iterator<Item = Visit> + use<'a> {
        self.offered_slots().filter_map(move |slot| self.visit_slot(slot))
    }

    fn offered_slots(self) -> impl Iterator<Item = Slot> + use<'a> {
        self.log.offered_by(self.step).filter(move |_| self.step > 0)
    }

    /// The line from a cell back to its end, through its parents and the turns of any jumps.
    pub fn way_back(self, from: &Visit) -> impl Iterator<Item = Point> + use<'a> {
        let (mut slot, mut at) = (self.slot_on(from.side, from.point), from.point);
        let jumps = self.recording.method().algorithm.recipe().1 == Reach::Jumps;
        let mut after_turn = Some(from.point);
        std::iter::from_fn(move || {
            after_turn.take().or_else(|| {
                slot = self.parent(slot)?;
                let child = std::mem::replace(&mut at, self.recording.point(slot));
                after_turn = jumps.then_some(at);
                Some(if jumps { self.elbow(at, child) } else { at })
            })
        })
    }

    /// The latest jumps, newest first: where each landed, where it turned and where it began.
    pub fn jumps(self) -> impl Iterator<Item = [Point; 3]> + use<'a> {
        let until = if self.recording.scanned_at.is_empty() { 0 } else { self.step + 1 };
        self.log.leaps_of(0..until).rev().map(move |leap| {
            let [child, parent] = [leap.slot, leap.parent].map(|at| self.recording.point(at as _));
            [child, self.elbow(parent, child), parent]
        })
    }

    /// The straight lines that this step scanned.
    pub fn scans(self) -> impl Iterator<Item = [Point; 2]> + use<'a> {
        let scans = self.log.scans_of(self.step);
        scans.map(move |scan| [scan.from, scan.to].map(|at| self.recording.point(at as _)))
    }

    fn elbow(self, parent: Point, child: Point) -> Point {
        elbow(self.recording.rankings[0].rule, parent, child)
    }

    /// The cell's slot on the side that has come further with it.
    #[inline(always)]
    fn slot(&self, node: Node) -> Slot {
        let other = node + self.nodes;
        let progress = |slot: Slot| {
            let fate = self.log.fate(slot);
            (fate.explored_at <= self.step, fate.reached_at <= self.step)
        };
        if other < self.log.notes.fates.slots() && progress(other) > progress(node) {
            other
        } else {
            node
        }
    }

    pub(super) fn slot_on(self, side: Side, point: Point) -> Slot {
        self.recording.layout().node(point) + side as usize * self.nodes
    }

    pub(super) fn side(self, slot: Slot) -> Side {
        if slot < self.nodes { Side::Start } else { Side::Goal }
    }

    #[inline(always)]
    fn parent(self, slot: Slot) -> Option<Slot> {
        self.log.parent(slot, self.step).filter(|&parent| parent != slot)
    }

    pub(super) fn visit_slot(self, slot: Slot) -> Option<Visit> {
        let (point, side, fate) =
            (self.recording.point(slot), self.side(slot), self.log.fate(slot));
        let cost = |units: u64| units as f64 / UNIT as f64;
        Some(Visit {
            point,
            side,
            g: cost(self.log.latest(slot, self.step)?.g),
            h: cost(self.recording.rankings[side as usize].h(point)),
            parent: self.parent(slot).map(|parent| self.recording.point(parent)),
            reached_at: fate.reached_at,
            explored_at: Some(fate.explored_at).filter(|&step| step <= self.step),
        })
    }
}
