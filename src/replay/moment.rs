use super::Recording;
use super::log::{Log, Scan, Slot};
use crate::grid::{Point, UNIT};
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
    /// The number of offers made by now.
    pub(super) offers: usize,
}

impl<'a> Moment<'a> {
    pub(super) fn new(recording: &'a Recording, step: usize) -> Self {
        let log = &recording.log;
        Self { recording, log, step, offers: log.steps[step].offers as usize }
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
        self.log.steps[self.step].waiting as usize
    }

    /// How the search ended, if it has by now.
    pub fn outcome(self) -> Option<&'a Outcome> {
        self.recording.outcome().filter(|_| self.step == self.recording.steps())
    }

    /// The state of a cell.
    #[inline(always)]
    pub fn state(self, point: Point) -> State {
        let Some(slot) = self.slot(point) else { return State::Unseen };
        let scanned_at = || self.recording.scanned_at.get(slot).and_then(|&step| self.by_now(step));
        match self.explored_at(slot) {
            Some(step) => State::Explored(step),
            None if self.is_reached(slot) => State::Waiting,
            None => scanned_at().map_or(State::Unseen, |_| State::Scanned),
        }
    }

    /// What is known about a cell, if it has been reached.
    pub fn visit(self, point: Point) -> Option<Visit> {
        self.visit_slot(self.slot(point)?)
    }

    /// The cell that this step explored.
    pub fn current(self) -> Option<Visit> {
        self.visit_slot(self.log.steps[self.step].slot as Slot).filter(|_| self.step > 0)
    }

    /// How many cells this step reached for the first time, and how many it gave another way.
    pub fn reached(self) -> (usize, usize) {
        let made = self.before().offers..self.offers;
        let first = made.clone().filter(|&offer| self.is_first(offer)).count();
        (first, made.len() - first)
    }

    /// The cells to which this step gave a way.
    pub fn offered(self) -> impl Iterator<Item = Visit> + use<'a> {
        let made = &self.log.offers[self.before().offers..self.offers];
        made.iter().filter_map(move |entry| self.visit_slot(entry.slot as Slot))
    }

    /// The line from a cell back to its end, through its parents and the turns of any jumps.
    pub fn way_back(self, from: &Visit) -> impl Iterator<Item = Point> + use<'a> {
        let slot = self.slot_on(from.side, from.point);
        let slots = std::iter::successors(Some(slot), move |&slot| self.parent(slot));
        let legs = slots.filter_map(move |slot| Some(self.leg(slot, self.parent(slot)?)));
        std::iter::once(from.point).chain(legs.flat_map(|[_, turn, parent]| [turn, parent]))
    }

    /// The latest jumps, newest first: where each landed, where it turned and where it began.
    pub fn jumps(self) -> impl Iterator<Item = [Point; 3]> + use<'a> {
        let made = if self.recording.scanned_at.is_empty() { 0 } else { self.offers };
        let entries = self.log.offers[..made].iter().rev();
        entries.map(move |entry| self.leg(entry.slot as Slot, entry.parent as Slot))
    }

    /// The straight lines that this step scanned.
    pub fn scans(self) -> impl Iterator<Item = [Point; 2]> + use<'a> {
        let scans: &[Scan] = &self.log.scans;
        let until = |step: usize| scans.partition_point(|scan| (scan.step as usize) < step);
        let ends = move |scan: &Scan| [scan.from, scan.to].map(|at| self.recording.point(at as _));
        scans[until(self.step)..until(self.step + 1)].iter().map(ends)
    }

    fn leg(self, slot: Slot, parent: Slot) -> [Point; 3] {
        let (child, parent) = (self.recording.point(slot), self.recording.point(parent));
        let rule = self.recording.rankings[0].rule;
        let jumps = self.recording.method().algorithm.recipe().1 == Reach::Jumps;
        [child, if jumps { elbow(rule, parent, child) } else { parent }, parent]
    }

    /// The cell's slot on the side that has come further with it.
    #[inline(always)]
    fn slot(self, point: Point) -> Option<Slot> {
        let layout = self.recording.layout();
        let node = layout.contains(point).then(|| layout.node(point))?;
        let other = node + self.log.nodes;
        let progress = |slot: Slot| (self.explored_at(slot).is_some(), self.is_reached(slot));
        let two_sides = other < self.log.explored_at.len();
        Some(if two_sides && progress(other) > progress(node) { other } else { node })
    }

    pub(super) fn slot_on(self, side: Side, point: Point) -> Slot {
        self.recording.layout().node(point) + side as usize * self.log.nodes
    }

    pub(super) fn side(self, slot: Slot) -> Side {
        if slot < self.log.nodes { Side::Start } else { Side::Goal }
    }

    #[inline(always)]
    fn by_now(self, step: u32) -> Option<usize> {
        ((step as usize).wrapping_sub(1) < self.step).then_some(step as usize)
    }

    #[inline(always)]
    pub(super) fn explored_at(self, slot: Slot) -> Option<usize> {
        self.by_now(*self.log.explored_at.get(slot)?)
    }

    #[inline(always)]
    pub(super) fn is_reached(self, slot: Slot) -> bool {
        self.log
            .first_offer
            .get(slot)
            .is_some_and(|&first| (first as usize).wrapping_sub(1) < self.offers)
    }

    pub(super) fn is_first(self, offer: usize) -> bool {
        self.log.first_offer[self.log.offers[offer].slot as Slot] as usize == offer + 1
    }

    pub(super) fn offers_to(self, slot: Slot) -> impl Iterator<Item = usize> + use<'a> {
        self.log.offers_to(slot).take_while(move |&offer| offer < self.offers)
    }

    pub(super) fn step_of(self, offer: usize) -> usize {
        self.log.steps.partition_point(|step| step.offers as usize <= offer)
    }

    fn parent(self, slot: Slot) -> Option<Slot> {
        let parent = self.log.offers[self.offers_to(slot).last()?].parent as Slot;
        (parent != slot).then_some(parent)
    }

    pub(super) fn visit_slot(self, slot: Slot) -> Option<Visit> {
        let (point, side) = (self.recording.point(slot), self.side(slot));
        let cost = |units: u64| units as f64 / UNIT as f64;
        Some(Visit {
            point,
            side,
            g: cost(self.log.offers[self.offers_to(slot).last()?].g),
            h: cost(self.recording.rankings[side as usize].h(point)),
            parent: self.parent(slot).map(|parent| self.recording.point(parent)),
            reached_at: self.step_of(self.offers_to(slot).next()?),
            explored_at: self.explored_at(slot),
        })
    }
}
