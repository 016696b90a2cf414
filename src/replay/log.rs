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
}

impl Log {
    pub fn reset(&mut self, nodes: usize, sides: usize) {
        for table in [&mut self.explored_at, &mut self.first_offer] {
            if table.len() == nodes * sides && self.offers.len() * 8 < nodes {
                self.offers.iter().for_each(|entry| table[entry.slot as Slot] = 0);
            } else {
                table.clear();
                table.resize(nodes * sides, 0);
            }
        }
        self.offers.clear();
        self.steps.clear();
        self.scans.clear();
        self.blocks.clear();
        // Growing by doubling would leave as much again in holes, which WebAssembly never returns.
        self.offers.reserve(nodes);
        self.steps.reserve(nodes);
        self.steps.push(Step::default());
        (self.nodes, self.peak_waiting, self.first_slot) = (nodes, 0, 0);
    }

    /// The offers made to a slot, oldest first.
    pub fn offers_to(&self, slot: Slot) -> impl Iterator<Item = usize> {
        let index = |number: u32| (number as usize).checked_sub(1);
        std::iter::successors(index(self.first_offer[slot]), move |&at| index(self.offers[at].next))
    }

    #[inline]
    pub fn offer(&mut self, slot: Slot, parent: Slot, g: u64) {
        if self.offers.len().is_multiple_of(BLOCK) {
            self.blocks.push(Block::default());
        }
        let latest = self.offers_to(slot).last();
        self.offers.push(Entry { g, slot: slot as u32, parent: parent as u32, next: 0 });
        let step = self.steps.last_mut().expect("step 0 is always there");
        step.offers = self.offers.len() as u32;
        if let Some(latest) = latest {
            self.offers[latest].next = step.offers;
        } else {
            self.first_offer[slot] = step.offers;
            self.blocks[(self.offers.len() - 1) / BLOCK].unexplored += 1;
            step.waiting += 1;
            self.peak_waiting = self.peak_waiting.max(step.waiting);
        }
    }
}

impl Observer for Log {
    const SEES_SCANS: bool = true;

    fn side(&mut self, side: usize) {
        self.first_slot = side * self.nodes;
    }

    #[inline]
    fn explored(&mut self, node: Node, _g: u64) {
        let (slot, number) = (self.first_slot + node, self.steps.len());
        let before = self.steps[number - 1];
        self.steps.push(Step { slot: slot as u32, waiting: before.waiting - 1, ..before });
        self.explored_at[slot] = number as u32;
        let block = &mut self.blocks[(self.first_offer[slot] as usize - 1) / BLOCK];
        *block = Block { unexplored: block.unexplored - 1, last_explored_at: number as u32 };
    }

    #[inline]
    fn reached(&mut self, offer: Offer) {
        self.offer(self.first_slot + offer.node, self.first_slot + offer.parent, offer.g);
    }

    fn scanned(&mut self, from: Node, to: Node) {
        let step = self.steps.len() as u32 - 1;
        self.scans.push(Scan { step, from: from as u32, to: to as u32 });
    }
}
