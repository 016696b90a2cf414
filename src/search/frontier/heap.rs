use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Tickets;
use crate::grid::Node;
use crate::search::TieBreak;
use crate::search::engine::Frontier;
use crate::search::priority::Ranking;

/// A binary heap, for keys in any order and any tie-break.
#[derive(Debug, Clone, Default)]
pub(crate) struct Heap {
    /// The key, the tie-break's rank and the ticket as one number, then the cell.
    entries: BinaryHeap<Reverse<(u128, u32)>>,
    tickets: Tickets,
}

impl Heap {
    pub fn reset(&mut self, tie_break: TieBreak) {
        self.entries.clear();
        self.tickets = Tickets::new(tie_break);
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
    #[inline]
    fn push(&mut self, key: u64, node: Node) {
        let tie = u64::from(self.ranking.tie(node)) << 32 | u64::from(self.heap.tickets.take());
        self.heap.entries.push(Reverse((u128::from(key) << 64 | u128::from(tie), node as u32)));
    }

    #[inline]
    fn pop(&mut self) -> Option<Node> {
        self.heap.entries.pop().map(|Reverse((_, node))| node as Node)
    }
}
