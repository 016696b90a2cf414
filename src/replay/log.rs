//! What is written down while a search runs.

use crate::grid::Node;
use crate::search::engine::{Observer, Offer};

/// A cell as one side of a search sees it: its node, plus the number of nodes on the goal's side.
pub(super) type Slot = usize;

/// How many offers share an entry in [`Log::blocks`].
pub(super) const BLOCK: usize = 32;

/// An offer that was accepted.
#[derive(Debug, Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Entry {
    pub g: u64,
    pub slot: u32,
    pub parent: u32,
    /// The next offer to the same slot, or 0.
    pub next: u32,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Step {
    pub slot: u32,
    /// The number of offers, and of waiting cells, once the step is over.
    pub offers: u32,
    pub waiting: u32,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Scan {
    pub step: u32,
    pub from: u32,
    pub to: u32,
}

/// The cells that a stretch of offers reached for the first time.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Block {
    pub unexplored: u32,
    pub last_explored_at: u32,
}

/// Steps and offers are counted from 1 in the tables for each slot, where 0 means never.
#[derive(Debug, Clone, Default)]
pub(super) struct Log {
    pub nodes: usize,
    pub explored_at: Vec<u32>,
    pub first_offer: Vec<u32>,
    pub offers: Vec<Entry>,
    pub steps: Vec<Step>,
    pub scans: Vec<Scan>,
    /// Lets the waiting cells of any step be found without looking at the rest.
    pub blocks: Vec<Block>,
    pub peak_waiting: u32,
    first_slot: Slot,
    slots: usize,
}

impl Log {
    /// Forgets the search before. The tables are not ready until [`Log::prepare`] says so.
    pub fn reset(&mut self, nodes: usize, sides: usize) {
        self.slots = nodes * sides;
        for table in [&mut self.explored_at, &mut self.first_offer] {
            if table.len() == self.slots && self.offers.len() * 8 < nodes {
                self.offers.iter().for_each(|entry| table[entry.slot as Slot] = 0);
            } else {
                table.clear();
            }
        }
        self.offers.clear();
        self.steps.clear();
        self.scans.clear();
        self.blocks.clear();
        self.steps.push(Step::default());
        (self.nodes, self.peak_waiting, self.first_slot) = (nodes, 0, 0);
    }

    /// Zeroes up to `most` more slots, and returns whether that was all. On the largest maps, doing
    /// it at once would hold a frame up.
    pub fn prepare(&mut self, most: usize) -> bool {
        let length = self.explored_at.len().saturating_add(most).min(self.slots);
        // Growing by doubling would leave as much again in holes, which WebAssembly never returns.
        for table in [&mut self.explored_at, &mut self.first_offer] {
            table.reserve_exact(self.slots - table.len());
            table.resize(length, 0);
        }
        if length == self.slots && self.offers.is_empty() {
            self.offers.reserve_exact(self.nodes);
            self.steps.reserve_exact(self.nodes);
        }
        length == self.slots
    }

    /// The offers made to a slot, oldest first.
    pub fn offers_to(&self, slot: Slot) -> impl Iterator<Item = usize> {
        let index = |number: u32| (number as usize).checked_sub(1);
        let first = self.first_offer.get(slot).and_then(|&number| index(number));
        std::iter::successors(first, move |&at| index(self.offers[at].next))
    }

    #[inline(always)]
    pub fn offer(&mut self, slot: Slot, parent: Slot, g: u64) {
        let (made, last) = (self.offers.len(), self.steps.len() - 1);
        if made.is_multiple_of(BLOCK) {
            self.blocks.push(Block::default());
        }
        self.offers.push(Entry { g, slot: slot as u32, parent: parent as u32, next: 0 });
        let step = &mut self.steps[last];
        step.offers = made as u32 + 1;
        let mut latest = self.first_offer[slot] as usize;
        if latest == 0 {
            self.first_offer[slot] = step.offers;
            self.blocks[made / BLOCK].unexplored += 1;
            step.waiting += 1;
            self.peak_waiting = self.peak_waiting.max(step.waiting);
        } else {
            while self.offers[latest - 1].next != 0 {
                latest = self.offers[latest - 1].next as usize;
            }
            self.offers[latest - 1].next = step.offers;
        }
    }
}

impl Observer for Log {
    const SEES_SCANS: bool = true;

    fn side(&mut self, side: usize) {
        self.first_slot = side * self.nodes;
    }

    #[inline(always)]
    fn explored(&mut self, node: Node, _g: u64) {
        let (slot, number) = (self.first_slot + node, self.steps.len());
        let before = self.steps[number - 1];
        self.steps.push(Step { slot: slot as u32, waiting: before.waiting - 1, ..before });
        self.explored_at[slot] = number as u32;
        let block = &mut self.blocks[(self.first_offer[slot] as usize - 1) / BLOCK];
        *block = Block { unexplored: block.unexplored - 1, last_explored_at: number as u32 };
    }

    #[inline(always)]
    fn reached(&mut self, offer: Offer) {
        self.offer(self.first_slot + offer.node, self.first_slot + offer.parent, offer.g);
    }

    fn scanned(&mut self, from: Node, to: Node) {
        let step = self.steps.len() as u32 - 1;
        self.scans.push(Scan { step, from: from as u32, to: to as u32 });
    }
}
