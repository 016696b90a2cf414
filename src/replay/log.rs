//! What is written down while a search runs. The search only appends to lists, and the tables that
//! look things up by cell catch up with those afterwards, in loops of their own.

use std::sync::OnceLock;

use crate::grid::Node;
use crate::search::engine::{Observer, Offer};

/// A cell as one side of a search sees it: its node, plus the number of nodes on the goal's side.
pub(super) type Slot = usize;

/// How many offers share an entry in [`Log::blocks`].
const BLOCK: usize = 32;

/// An offer that was accepted.
#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    pub g: u64,
    pub slot: u32,
    pub parent: u32,
}

#[derive(Debug, Clone, Copy)]
struct Step {
    slot: u32,
    offers_before: u32,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Scan {
    pub step: u32,
    pub from: u32,
    pub to: u32,
}

/// What became of a slot. Both count from 1, and 0 means never.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Fate {
    pub first_offer: u32,
    pub explored_at: u32,
}

/// An offer to a slot that had had one.
#[derive(Debug, Clone, Copy)]
struct Repeat {
    offer: u32,
    /// The slot's repeat before this one, counted from 1.
    earlier: u32,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Log {
    pub nodes: usize,
    pub offers: Vec<Entry>,
    pub scans: Vec<Scan>,
    steps: Vec<Step>,
    first_slot: Slot,

    /// Each search counts on from `base`, which forgets those before in constant time.
    fates: Vec<Fate>,
    base: u32,
    slots: usize,
    repeats: Vec<Repeat>,
    /// For each offer that is a first, its slot's latest repeat. Empty while there is none.
    repeated: Vec<u32>,
    /// The numbers of offers and of steps that the tables know of.
    indexed: (usize, usize),
    /// For each block of offers, the step at which the last of their cells stopped waiting.
    blocks: OnceLock<Vec<u32>>,
}

impl Log {
    /// Forgets the search before. The tables are not ready until [`Log::prepare`] says so.
    pub fn reset(&mut self, nodes: usize, sides: usize) {
        self.slots = nodes * sides;
        // No search makes 2³¹ offers, or takes more steps than it makes offers.
        self.base += self.offers.len() as u32;
        if self.fates.len() != self.slots || self.base > u32::MAX / 2 {
            self.fates.clear();
            self.base = 0;
        }
        self.offers.clear();
        self.scans.clear();
        self.steps.clear();
        self.repeats.clear();
        self.repeated.clear();
        (self.nodes, self.first_slot, self.indexed, self.blocks) =
            (nodes, 0, (0, 0), OnceLock::new());
    }

    /// Zeroes up to `most` more slots, and returns whether that was all. On the largest maps, doing
    /// it at once would hold a frame up.
    pub fn prepare(&mut self, most: usize) -> bool {
        let length = self.fates.len().saturating_add(most).min(self.slots);
        // Growing by doubling would leave as much again in holes, which WebAssembly never returns.
        self.fates.reserve_exact(self.slots - self.fates.len());
        self.fates.resize(length, Fate::default());
        if length == self.slots && self.offers.is_empty() {
            self.offers.reserve_exact(self.nodes);
            self.steps.reserve_exact(self.nodes);
        }
        length == self.slots
    }

    /// Brings the tables up to date with the lists.
    #[inline(never)]
    pub fn index(&mut self) {
        let (offers, steps) = self.indexed;
        let (fates, base) = (self.fates.as_mut_slice(), self.base);
        for (offer, entry) in (offers as u32..).zip(&self.offers[offers..]) {
            let first_offer = &mut fates[entry.slot as Slot].first_offer;
            let Some(first) = first_offer.checked_sub(base + 1) else {
                *first_offer = base + offer + 1;
                continue;
            };
            if self.repeated.len() < self.offers.len() {
                self.repeated.resize(self.offers.len(), 0);
            }
            let latest = &mut self.repeated[first as usize];
            self.repeats.push(Repeat { offer, earlier: *latest });
            *latest = self.repeats.len() as u32;
        }
        for (number, step) in (base + steps as u32 + 1..).zip(&self.steps[steps..]) {
            fates[step.slot as Slot].explored_at = number;
        }
        (self.indexed, self.blocks) = ((self.offers.len(), self.steps.len()), OnceLock::new());
    }

    /// What became of a slot, or `None` if there is no such slot.
    #[inline(always)]
    pub fn fate(&self, slot: Slot) -> Option<Fate> {
        self.fates.get(slot).map(|fate| Fate {
            first_offer: fate.first_offer.saturating_sub(self.base),
            explored_at: fate.explored_at.saturating_sub(self.base),
        })
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// The slot that a step explored.
    pub fn explored_by(&self, step: usize) -> Option<Slot> {
        Some(self.steps.get(step.checked_sub(1)?)?.slot as Slot)
    }

    /// The number of offers once a step is over.
    pub fn offers_after(&self, step: usize) -> usize {
        self.steps.get(step).map_or(self.offers.len(), |next| next.offers_before as usize)
    }

    pub fn step_of(&self, offer: usize) -> usize {
        self.steps.partition_point(|step| step.offers_before as usize <= offer)
    }

    /// The number of slots that have had an offer once a step is over.
    pub fn reached_after(&self, step: usize) -> usize {
        let offers = self.offers_after(step);
        offers - self.repeats.partition_point(|repeat| (repeat.offer as usize) < offers)
    }

    pub fn peak_waiting(&self) -> usize {
        let mut repeats = 0;
        let waiting = (0..=self.steps()).map(|step| {
            let offers = self.offers_after(step);
            let made = |repeat: &&Repeat| (repeat.offer as usize) < offers;
            repeats += self.repeats[repeats..].iter().take_while(made).count();
            offers - repeats - step
        });
        waiting.max().unwrap_or(0)
    }

    /// The offers made to a slot, newest first.
    #[inline(always)]
    pub fn offers_to(&self, slot: Slot) -> impl Iterator<Item = usize> {
        let first = self.fate(slot).and_then(|fate| (fate.first_offer as usize).checked_sub(1));
        let repeat = |number: u32| self.repeats.get((number as usize).wrapping_sub(1));
        let latest = first.and_then(|first| repeat(*self.repeated.get(first)?));
        let repeats = std::iter::successors(latest, move |later| repeat(later.earlier));
        repeats.map(|repeat| repeat.offer as usize).chain(first)
    }

    /// The slots that wait once a step is over, found without looking at most of the others.
    pub fn waiting_after(&self, step: usize) -> impl Iterator<Item = Slot> {
        let fate = |entry: &Entry| self.fate(entry.slot as Slot).unwrap_or_default();
        let last_waits = move |entry: &Entry| fate(entry).explored_at.wrapping_sub(1);
        let blocks = self.blocks.get_or_init(|| {
            let last = |block: &[Entry]| block.iter().map(last_waits).fold(0, u32::max);
            self.offers.chunks(BLOCK).map(last).collect()
        });
        let made = self.offers[..self.offers_after(step)].chunks(BLOCK).zip(blocks).enumerate();
        made.filter(move |(_, (_, last))| **last as usize >= step)
            .flat_map(|(at, (block, _))| ((at * BLOCK) as u32 + 1..).zip(block))
            .filter(move |&(number, entry)| {
                fate(entry).first_offer == number && last_waits(entry) as usize >= step
            })
            .map(|(_, entry)| entry.slot as Slot)
    }
}

impl Observer for Log {
    const SEES_SCANS: bool = true;

    fn side(&mut self, side: usize) {
        self.first_slot = side * self.nodes;
    }

    #[inline(always)]
    fn explored(&mut self, node: Node, _g: u64) {
        let (slot, offers_before) = ((self.first_slot + node) as u32, self.offers.len() as u32);
        self.steps.push(Step { slot, offers_before });
    }

    #[inline(always)]
    fn reached(&mut self, Offer { node, parent, g, .. }: Offer) {
        let (slot, parent) = ((self.first_slot + node) as u32, (self.first_slot + parent) as u32);
        self.offers.push(Entry { g, slot, parent });
    }

    fn scanned(&mut self, from: Node, to: Node) {
        self.scans.push(Scan { step: self.steps.len() as u32, from: from as u32, to: to as u32 });
    }
}
