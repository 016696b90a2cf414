//! What a search jots down as it runs. Its lists are short, and stay in the cache until the
//! [`Log`](super::log::Log) files them.

use super::fates::{Fates, Slot, Source};
use super::lists::Ring;
use crate::grid::Node;
use crate::search::engine::{Observer, Offer};

/// The most steps that can be noted between two filings.
pub(super) const BATCH: usize = 1024;

/// One step, with its offers to neighbours. Those take a bit each, and offers in a row mostly share
/// a cost, so the size of a log hardly depends on how often a cell is reached.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Step {
    /// What it explored. Step 0 explores nothing.
    pub slot: u32,
    /// The numbers of slots reached and of costs listed, once it is over.
    pub reached: u32,
    pub costs: u32,
    /// The directions in which it made an offer.
    pub ways: u8,
    /// Those of them whose cost is listed, as it differs from the one before.
    pub priced: u8,
}

/// An offer that is not a step to a neighbour: an end, a jump or a line of sight.
#[derive(Debug, Clone, Copy)]
pub(super) struct Leap {
    pub g: u64,
    pub slot: u32,
    pub parent: u32,
    pub step: u32,
    /// The slot's offer before this one. No neighbour's offer follows a leap, so this chains them all.
    pub earlier: Source,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Scan {
    pub step: u32,
    pub from: u32,
    pub to: u32,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Notes {
    pub fates: Fates,
    /// The latest step, which is in no list until the next begins.
    pub latest: Step,
    pub steps: Ring<Step, BATCH>,
    pub costs: Ring<u64, { 8 * BATCH }>,
    pub leaps: Vec<Leap>,
    pub scans: Vec<Scan>,
    latest_cost: u64,
    leapt: u32,
    nodes: usize,
    first_slot: Slot,
}

impl Notes {
    /// Gets ready for a search from one side or two.
    pub fn reset(&mut self, nodes: usize, sides: usize) {
        self.fates.reset(nodes * sides);
        // No step is free, so the first cost is listed.
        (self.latest, self.latest_cost, self.leapt, self.nodes) = (Step::default(), 0, 0, nodes);
        self.clear();
    }

    pub fn clear(&mut self) {
        self.leaps.clear();
        self.scans.clear();
    }

    #[inline(never)]
    pub fn leap(&mut self, slot: Slot, parent: Slot, g: u64, is_first: bool) {
        let earlier = if is_first { Source::default() } else { self.fates.latest(slot) };
        self.fates.reach(slot, is_first, Source::leap(self.leapt));
        self.leapt += 1;
        let (slot, parent, step) = (slot as u32, parent as u32, self.fates.step());
        self.leaps.push(Leap { g, slot, parent, step, earlier });
    }
}

impl Observer for Notes {
    const SEES_SCANS: bool = true;

    fn side(&mut self, side: usize) {
        self.first_slot = side * self.nodes;
    }

    #[inline(always)]
    fn explored(&mut self, node: Node, _g: u64) {
        let slot = self.first_slot + node;
        self.steps.set(self.fates.step(), self.latest);
        self.fates.explore(slot);
        self.latest = Step { slot: slot as u32, ways: 0, priced: 0, ..self.latest };
    }

    #[inline(always)]
    fn reached(&mut self, Offer { node, parent, way, is_first, g, .. }: Offer) {
        let (slot, parent) = (self.first_slot + node, self.first_slot + parent);
        self.latest.reached += u32::from(is_first);
        let Some(direction) = way else { return self.leap(slot, parent, g, is_first) };
        self.fates.reach(slot, is_first, Source::neighbour(parent));
        self.latest.ways |= 1 << direction;
        if g != self.latest_cost {
            self.costs.set(self.latest.costs, g);
            self.latest.priced |= 1 << direction;
            self.latest.costs += 1;
            self.latest_cost = g;
        }
    }

    fn scanned(&mut self, from: Node, to: Node) {
        self.scans.push(Scan { step: self.fates.step(), from: from as u32, to: to as u32 });
    }
}
