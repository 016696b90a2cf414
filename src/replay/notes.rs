//! What a search jots down as it runs. It only appends to short lists, which stay in the cache
//! until the [`Log`](super::log::Log) files them.

use crate::grid::Node;
use crate::search::engine::{Observer, Offer};

/// A cell as one side of a search sees it: its node, plus the number of nodes on the goal's side.
pub(super) type Slot = usize;

/// An offer that was accepted.
#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    pub g: u64,
    pub slot: u32,
    pub parent: u32,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Step {
    pub slot: u32,
    pub offers_before: u32,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Scan {
    pub step: u32,
    pub from: u32,
    pub to: u32,
}

/// Steps and offers are counted from the first in these notes.
#[derive(Debug, Clone, Default)]
pub(super) struct Notes {
    pub nodes: usize,
    pub steps: Vec<Step>,
    pub offers: Vec<Entry>,
    pub scans: Vec<Scan>,
    first_slot: Slot,
}

impl Notes {
    pub fn clear(&mut self) {
        self.steps.clear();
        self.offers.clear();
        self.scans.clear();
    }
}

impl Observer for Notes {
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
