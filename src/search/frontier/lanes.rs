//! Queues that need no sorting, because cells arrive in the order of their keys.

use std::collections::VecDeque;

use crate::grid::Node;
use crate::search::engine::Frontier;

/// Last in, first out.
#[derive(Debug, Clone, Default)]
pub(crate) struct Stack(Vec<u32>);

impl Stack {
    pub fn reset(&mut self) {
        self.0.clear();
    }
}

impl Frontier for Stack {
    fn push(&mut self, _key: u64, node: Node) {
        self.0.push(node as u32);
    }

    fn pop(&mut self) -> Option<Node> {
        self.0.pop().map(|node| node as Node)
    }
}

/// First in, first out: one batch is taken while the next one gathers.
#[derive(Debug, Clone, Default)]
pub(crate) struct Line {
    batch: Vec<u32>,
    taken: usize,
    gathering: Vec<u32>,
}

impl Line {
    pub fn reset(&mut self) {
        self.batch.clear();
        self.gathering.clear();
    }
}

impl Frontier for Line {
    #[inline(always)]
    fn push(&mut self, _key: u64, node: Node) {
        self.gathering.push(node as u32);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Node> {
        if self.taken >= self.batch.len() {
            std::mem::swap(&mut self.batch, &mut self.gathering);
            self.gathering.clear();
            self.taken = 0;
        }
        self.taken += 1;
        self.batch.get(self.taken - 1).map(|&node| node as Node)
    }
}

/// Dijkstra's queue where steps have just two costs. The cells reached by each kind of step arrive
/// cheapest first, so the cheapest of all is at the head of one of two lines.
#[derive(Debug, Clone, Default)]
pub(crate) struct TwoLines {
    lines: [VecDeque<(u64, u32)>; 2],
    latest: u64,
    straight: u64,
}

impl TwoLines {
    pub fn reset(&mut self, straight: u64) {
        self.lines.iter_mut().for_each(VecDeque::clear);
        (self.latest, self.straight) = (0, straight);
    }
}

impl Frontier for TwoLines {
    #[inline(always)]
    fn push(&mut self, key: u64, node: Node) {
        self.lines[usize::from(key > self.latest + self.straight)].push_back((key, node as u32));
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Node> {
        let head = |line: usize| self.lines[line].front().map_or(u64::MAX, |entry| entry.0);
        // Of two equal keys, the one reached by the longer step was pushed earlier.
        let (key, node) = self.lines[usize::from(head(1) <= head(0))].pop_front()?;
        self.latest = key;
        Some(node as Node)
    }
}
