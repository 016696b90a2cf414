use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::Node;
use crate::search::TieBreak;
use crate::search::engine::{Frontier, Ledger};
use crate::search::priority::Ranking;

/// A binary heap, for keys in any order and any tie-break.
#[derive(Debug, Clone, Default)]
pub(crate) struct Heap {
    /// The key, the tie-break's rank and the ticket as one number, then the cell.
    entries: BinaryHeap<Reverse<(u128, u32)>>,
    /// Numbers the pushes so that, among equals, the lowest number is the one to take first.
    ticket: u32,
    stride: i32,
}

impl Heap {
    pub fn reset(&mut self, tie_break: TieBreak) {
        self.entries.clear();
        (self.ticket, self.stride) = (0, if tie_break == TieBreak::Oldest { 1 } else { -1 });
    }

    /// The heap as a frontier that breaks ties as `ranking` says.
    pub fn ranked<'a>(&'a mut self, ranking: &'a Ranking) -> impl Frontier {
        Ranked { heap: self, ranking }
    }
}

struct Ranked<'a> {
    heap: &'a mut Heap,
    ranking: &'a Ranking,
}

impl Frontier for Ranked<'_> {
    #[inline(never)]
    fn push(&mut self, key: u64, node: Node) {
        self.heap.ticket = self.heap.ticket.wrapping_add_signed(self.heap.stride);
        let tie = u64::from(self.ranking.tie(node)) << 32 | u64::from(self.heap.ticket);
        self.heap.entries.push(Reverse((u128::from(key) << 64 | u128::from(tie), node as u32)));
    }

    #[inline]
    fn pop(&mut self, _ledger: &impl Ledger) -> Option<Node> {
        self.heap.entries.pop().map(|Reverse((_, node))| node as Node)
    }
}
