//! Queues that need no sorting, because cells arrive in the order of their keys.

use std::hint::select_unpredictable;

use crate::grid::Node;
use crate::search::engine::{Frontier, Ledger};

/// Last in, first out.
#[derive(Debug, Clone, Default)]
pub(crate) struct Stack {
    nodes: Vec<u32>,
    /// The length that it had when it was last rid of explored cells.
    weeded: usize,
}

impl Stack {
    pub fn reset(&mut self) {
        self.nodes.clear();
        self.weeded = 0;
    }
}

impl Frontier for Stack {
    fn push(&mut self, _key: u64, node: Node) {
        self.nodes.push(node as u32);
    }

    fn pop(&mut self, ledger: &impl Ledger) -> Option<Node> {
        // A dive buries several entries for each cell that it explores.
        if self.nodes.len() > 2 * self.weeded + 64 {
            self.nodes.retain(|&node| !ledger.is_spent(node as Node));
            self.weeded = self.nodes.len();
        }
        self.nodes.pop().map(|node| node as Node)
    }
}

/// A*'s queue where a step leaves the key as it is or raises it by one fixed amount. So just two
/// keys wait at a time, and the newest cell of each is on top of its stack.
#[derive(Debug, Clone, Default)]
pub(crate) struct TwoStacks {
    lowest: Vec<u32>,
    higher: Vec<u32>,
    key: u64,
    rise: u64,
}

impl TwoStacks {
    pub fn reset(&mut self, first: u64, rise: u64) {
        self.lowest.clear();
        self.higher.clear();
        (self.key, self.rise) = (first, rise);
    }
}

impl Frontier for TwoStacks {
    #[inline(always)]
    fn push(&mut self, key: u64, node: Node) {
        if key == self.key { &mut self.lowest } else { &mut self.higher }.push(node as u32);
    }

    #[inline(always)]
    fn pop(&mut self, ledger: &impl Ledger) -> Option<Node> {
        if self.lowest.is_empty() {
            std::hint::cold_path();
            self.higher.retain(|&node| !ledger.is_spent(node as Node));
            std::mem::swap(&mut self.lowest, &mut self.higher);
            self.key += self.rise;
        }
        self.lowest.pop().map(|node| node as Node)
    }
}

/// First in, first out, for searches that push each cell once.
#[derive(Debug, Clone, Default)]
pub(crate) struct Line {
    /// Room for every cell, of which only the pages in use are ever handed out.
    nodes: Vec<u32>,
    taken: usize,
    pushed: usize,
}

impl Line {
    pub fn reset(&mut self, len: usize) {
        if self.nodes.len() < len {
            self.nodes = vec![0; len];
        }
        (self.taken, self.pushed) = (0, 0);
    }

    #[cfg(feature = "visual")]
    pub fn make_room(&mut self, len: usize, most: usize) -> bool {
        crate::search::grow(&mut self.nodes, len, most)
    }

    /// Every cell pushed since the last reset.
    pub fn history(&self) -> &[u32] {
        &self.nodes[..self.pushed]
    }
}

impl Frontier for Line {
    #[inline(always)]
    fn push(&mut self, _key: u64, node: Node) {
        self.nodes[self.pushed] = node as u32;
        self.pushed += 1;
    }

    #[inline(always)]
    fn pop(&mut self, _ledger: &impl Ledger) -> Option<Node> {
        (self.taken < self.pushed).then(|| {
            self.taken += 1;
            self.nodes[self.taken - 1] as Node
        })
    }
}

/// Dijkstra's queue where steps have just two costs. The cells reached by each kind of step arrive
/// cheapest first, so merging two lines sorts them. No cell within a straight step of the cheapest
/// can be overtaken, so those are merged in one batch.
#[derive(Debug, Clone, Default)]
pub(crate) struct TwoLines {
    lines: [Vec<(u64, u32)>; 2],
    batch: Vec<(u64, u32)>,
    taken: usize,
    /// A key above this was reached by a diagonal step.
    straight_key: u64,
    straight: u64,
}

impl TwoLines {
    pub fn reset(&mut self, straight: u64) {
        self.lines.iter_mut().for_each(Vec::clear);
        self.batch.clear();
        (self.straight_key, self.straight) = (0, straight);
    }

    #[inline(never)]
    fn merge(&mut self) {
        let cheapest = self.lines.iter().filter_map(|line| line.first()).map(|head| head.0).min();
        let limit = cheapest.unwrap_or(0) + self.straight;
        let due = self.lines.each_ref().map(|line| line.partition_point(|entry| entry.0 < limit));
        self.lines.iter_mut().for_each(|line| line.push((u64::MAX, 0)));
        let [straight, diagonal] = self.lines.each_ref().map(Vec::as_slice);
        let (mut one, mut other) = (0, 0);
        self.batch.clear();
        self.batch.extend((0..due[0] + due[1]).map(|_| {
            // Of two equal keys, the one reached by the longer step was pushed earlier.
            let first = straight[one].0 < diagonal[other].0;
            let entry = select_unpredictable(first, &straight[one], &diagonal[other]);
            one += usize::from(first);
            other += usize::from(!first);
            *entry
        }));
        for (line, due) in self.lines.iter_mut().zip(due) {
            line.pop();
            line.drain(..due);
        }
        self.taken = 0;
    }
}

impl Frontier for TwoLines {
    #[inline(always)]
    fn push(&mut self, key: u64, node: Node) {
        self.lines[usize::from(key > self.straight_key)].push((key, node as u32));
    }

    #[inline(always)]
    fn pop(&mut self, _ledger: &impl Ledger) -> Option<Node> {
        if self.taken >= self.batch.len() {
            self.merge();
        }
        let &(key, node) = self.batch.get(self.taken)?;
        self.taken += 1;
        self.straight_key = key + self.straight;
        Some(node as Node)
    }
}
