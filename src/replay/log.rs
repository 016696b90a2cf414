//! All that a search did, to be looked up by step or by cell.

use std::ops::Range;
use std::sync::OnceLock;

use orx_split_vec::{Collection, PinnedVec};

use super::fates::{Fate, Slot};
use super::lists::{List, list, span};
use super::notes::{Leap, Notes, Scan, Step};
use crate::grid::Layout;
use crate::grid::moves::{Direction, has, opposite};
use crate::search::{Method, Order, Reach};

/// How many slots share an entry in [`Log::blocks`].
const BLOCK: usize = 32;

/// An offer that was accepted.
#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    /// Rises with each offer.
    pub time: u64,
    pub parent: Slot,
    pub g: u64,
}

impl Entry {
    fn new(step: usize, turn: usize, parent: Slot, g: u64) -> Self {
        Self { time: (step as u64) << 32 | turn as u64, parent, g }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Log {
    pub notes: Notes,
    pub layout: Layout,
    /// Whether a step goes through its directions from the last to the first.
    backwards: bool,
    steps: List<Step>,
    costs: List<u64>,
    leaps: List<Leap>,
    scans: List<Scan>,
    /// For each block of slots, from the first step at which one is reached to the last at which
    /// one is explored.
    blocks: OnceLock<Vec<Fate>>,
    peak: OnceLock<usize>,
}

impl Default for Log {
    fn default() -> Self {
        Self {
            notes: Notes::default(),
            layout: Layout::new(1, 1),
            backwards: false,
            steps: list(),
            costs: list(),
            leaps: list(),
            scans: list(),
            blocks: OnceLock::new(),
            peak: OnceLock::new(),
        }
    }
}

impl Log {
    /// Forgets the search before.
    pub fn reset(&mut self, layout: Layout, method: Method) {
        let (order, reach) = method.algorithm.recipe();
        self.notes.reset(layout.len(), if reach == Reach::BothEnds { 2 } else { 1 });
        (self.layout, self.backwards) = (layout, order == Order::Newest);
        (self.steps, self.costs, self.leaps, self.scans) = (list(), list(), list(), list());
        (self.blocks, self.peak) = Default::default();
    }

    /// Moves what is in the notes into the log.
    #[inline(never)]
    pub fn file(&mut self) {
        self.notes.steps.file(self.notes.fates.step(), &mut self.steps);
        self.notes.costs.file(self.notes.latest.costs, &mut self.costs);
        self.leaps.extend_from_slice(&self.notes.leaps);
        self.scans.extend_from_slice(&self.notes.scans);
        self.notes.clear();
        (self.blocks, self.peak) = Default::default();
    }

    #[inline(always)]
    pub fn fate(&self, slot: Slot) -> Fate {
        self.notes.fates.of(slot)
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    fn step(&self, step: usize) -> Step {
        *self.steps.get(step).unwrap_or(&self.notes.latest)
    }

    /// The slot that a step explored.
    pub fn explored_by(&self, step: usize) -> Option<Slot> {
        (1..=self.steps()).contains(&step).then(|| self.step(step).slot as Slot)
    }

    pub fn scans_of(&self, step: usize) -> impl Iterator<Item = Scan> {
        span(&self.scans, step..step + 1, |scan| scan.step).map(|at| self.scans[at])
    }

    pub fn leaps_of(&self, steps: Range<usize>) -> impl DoubleEndedIterator<Item = Leap> {
        span(&self.leaps, steps, |leap| leap.step).map(|at| self.leaps[at])
    }

    /// The number of slots that have had an offer once a step is over.
    pub fn reached_after(&self, step: usize) -> usize {
        self.step(step).reached as usize
    }

    pub fn peak_waiting(&self) -> usize {
        *self.peak.get_or_init(|| {
            let steps = self.steps.iter().chain([&self.notes.latest]);
            steps.zip(0..).map(|(step, explored)| step.reached - explored).fold(0, u32::max) as _
        })
    }

    /// The directions in the order in which a step goes through them. It is its own inverse.
    fn in_turn(&self, turn: usize) -> Direction {
        if self.backwards { 7 - turn } else { turn }
    }

    /// The slots to which a step made an offer, in that order.
    pub fn offered_by(&self, step: usize) -> impl Iterator<Item = Slot> {
        let Step { slot, ways, .. } = self.step(step);
        let ways = (0..8).map(|turn| self.in_turn(turn)).filter(move |&way| has(ways, way));
        let leaps = self.leaps_of(step..step + 1).map(|leap| leap.slot as Slot);
        ways.map(move |way| self.layout.neighbour(slot as Slot, way)).chain(leaps)
    }

    /// Passes on each offer that was made to a slot up to a step.
    pub fn offers_to(&self, slot: Slot, by: usize, take: &mut dyn FnMut(Entry)) {
        let fate = self.fate(slot);
        if fate.reached_at > by {
            return;
        }
        for way in 0..8 {
            let parent = self.layout.neighbour(slot, opposite(way));
            let step = self.fate(parent).explored_at;
            if (fate.reached_at..=by.min(fate.explored_at)).contains(&step)
                && let Step { ways, priced, costs, .. } = self.step(step)
                && has(ways, way)
            {
                let later = if self.backwards { (1 << way) - 1 } else { 0xfe << way };
                let g = self.costs[(costs - 1 - (priced & later).count_ones()) as usize];
                take(Entry::new(step, self.in_turn(way), parent, g));
            }
        }
        let mut source = self.notes.fates.latest(slot);
        while let Some(at) = source.as_leap() {
            let Leap { g, parent, step, earlier, .. } = self.leaps[at];
            if step as usize <= by {
                take(Entry::new(step as usize, 8 + at, parent as Slot, g));
            }
            source = earlier;
        }
    }

    /// The offer that a slot holds once a step is over.
    pub fn latest(&self, slot: Slot, by: usize) -> Option<Entry> {
        let mut latest: Option<Entry> = None;
        self.offers_to(slot, by, &mut |entry| {
            if latest.is_none_or(|other| other.time < entry.time) {
                latest = Some(entry);
            }
        });
        latest
    }

    /// Where that offer came from, for a slot that has one. A way back asks this of every cell.
    #[inline(always)]
    pub fn parent(&self, slot: Slot, by: usize) -> Option<Slot> {
        match self.notes.fates.latest(slot).as_neighbour() {
            Some(parent) if self.fate(parent).explored_at <= by => Some(parent),
            _ => Some(self.latest(slot, by)?.parent),
        }
    }

    /// The slots that wait once a step is over, found without looking at most of the others.
    pub fn waiting_after(&self, step: usize) -> impl Iterator<Item = Slot> {
        let firsts = || (0..self.notes.fates.slots()).step_by(BLOCK);
        let blocks = self.blocks.get_or_init(|| firsts().map(|first| self.block(first)).collect());
        let busy = firsts().zip(blocks).filter(move |(_, block)| block.waits_after(step));
        busy.flat_map(|(first, _)| first..first + BLOCK)
            .filter(move |&slot| self.fate(slot).waits_after(step))
    }

    #[inline(never)]
    fn block(&self, first: Slot) -> Fate {
        let fates = (first..first + BLOCK).map(|slot| self.fate(slot));
        let reached = fates.filter(|fate| fate.reached_at != Fate::NEVER);
        reached.fold(Fate { reached_at: Fate::NEVER, explored_at: 0 }, |all, fate| Fate {
            reached_at: all.reached_at.min(fate.reached_at),
            explored_at: all.explored_at.max(fate.explored_at),
        })
    }
}
