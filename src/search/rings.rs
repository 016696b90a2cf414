//! Searches in which every step counts the same. A cell's first way is then its best, so a byte
//! for each cell is ledger enough, and eight times as much of it stays in the cache.

use super::engine::{Ledger, Observer, Offer, Successors};
use crate::grid::moves::has;
use crate::grid::{Moves, Node, unrolled};

const UNREACHED: u8 = 0;

/// For each reached cell, 1 plus its number of steps modulo 3. Neighbours are at most one step
/// apart, so that tells the ring before from the ring after.
#[derive(Debug, Clone, Default)]
pub(crate) struct Marks {
    marks: Vec<u8>,
    step: u64,
    /// The cost of the ring being explored, its mark, and the mark of the next.
    g: u64,
    ring: u8,
    next: u8,
}

impl Marks {
    /// Forgets the cells in `reached`, and marks the start of a search whose steps cost `step`.
    pub fn reset(&mut self, len: usize, reached: &[u32], start: Node, step: u64) {
        if self.marks.len() < len {
            self.marks = vec![UNREACHED; len];
        } else if reached.len() * 32 > self.marks.len() {
            self.marks.fill(UNREACHED);
        } else {
            for &node in reached {
                self.marks[node as Node] = UNREACHED;
            }
        }
        (self.step, self.g, self.ring, self.next) = (step, 0, 1, 2);
        self.marks[start] = self.ring;
    }

    /// The cost of the cell explored last.
    pub fn g(&self) -> u64 {
        self.g
    }
}

impl Ledger for Marks {
    #[inline(always)]
    fn close(&mut self, node: Node) -> Option<u64> {
        if self.marks[node] != self.ring {
            std::hint::cold_path();
            (self.g, self.ring, self.next) = (self.g + self.step, self.next, self.next % 3 + 1);
        }
        Some(self.g)
    }

    #[inline(always)]
    fn is_closed_at(&self, node: Node, g: u64) -> bool {
        self.marks[node] == (g / self.step % 3) as u8 + 1
    }
}

/// Offers each unreached cell that a legal step in the first `N` directions enters.
pub(crate) struct Rings<'a, const N: usize>(pub Moves<'a>);

impl<const N: usize> Successors for Rings<'_, N> {
    type Ledger = Marks;

    #[inline(always)]
    fn expand<O: Observer>(
        &self,
        parent: Node,
        g: u64,
        ledger: &mut Marks,
        observer: &mut O,
        mut accepted: impl FnMut(Offer, &mut O),
    ) {
        let legal = self.0.legal::<N>(parent);
        let window = self.0.layout.window(parent);
        let marks = &mut ledger.marks[window.clone()];
        unrolled!(for direction in 0..N {
            let place = self.0.layout.within(direction);
            if marks[place] == UNREACHED && has(legal, direction) {
                marks[place] = ledger.next;
                let node = window.start + place;
                let (at, g) = (self.0.layout.point(node), g + ledger.step);
                accepted(
                    Offer { node, at, parent, way: Some(direction), is_first: true, g },
                    observer,
                );
            }
        });
    }
}
