//! What a search knows about each cell, in a form that is forgotten in constant time.

use std::ops::Range;

use super::engine::Ledger;
use crate::grid::Node;
use crate::grid::moves::Direction;

/// Above twice any cost that a search can reach: see [`UNIT`](crate::grid::UNIT).
const SPAN: u64 = 17_000_000_000_000_000_000;

/// One word for each cell: `base + 2g`, plus 1 while the cell waits.
///
/// Each search starts its `base` above every word written so far. Taking `base` from an older word
/// wraps round to more than any cost, so "unreached or dearer" is a single comparison.
#[derive(Debug, Clone, Default)]
pub(crate) struct Labels {
    words: Vec<u64>,
    base: u64,
    highest: u64,
    /// Each cell's parent and the direction in which it was entered, for the searches whose way
    /// back cannot be told from the costs alone.
    links: Vec<u32>,
}

impl Labels {
    pub fn reset(&mut self, len: usize, linked: bool) {
        if self.words.len() < len || self.highest >= u64::MAX - SPAN {
            // Zeroed memory is handed out page by page, so a short search on a huge map stays cheap.
            self.words = vec![0; len];
            self.highest = 0;
        }
        if linked && self.links.len() < len {
            self.links = vec![0; len];
        }
        self.base = self.highest + 1;
    }

    #[cfg(feature = "visual")]
    pub fn make_room(&mut self, len: usize, linked: bool, most: usize) -> bool {
        super::grow(&mut self.words, len, most)
            && (!linked || super::grow(&mut self.links, len, most))
    }

    #[inline(always)]
    fn label(&self, node: Node) -> u64 {
        self.words[node].wrapping_sub(self.base)
    }

    /// The cost so far of a cell that has been reached.
    #[inline(always)]
    pub fn g(&self, node: Node) -> Option<u64> {
        let label = self.label(node);
        (label < SPAN).then_some(label / 2)
    }

    /// The cost so far of a cell that is known to have been reached.
    pub fn cost_to(&self, node: Node) -> u64 {
        self.label(node) / 2
    }

    #[inline(always)]
    pub fn is_closed(&self, node: Node) -> bool {
        let label = self.label(node);
        label < SPAN && label.is_multiple_of(2)
    }

    /// Whether the cell is unreached, or known only at more than `g`.
    #[inline(always)]
    pub fn is_dearer(&self, node: Node, g: u64) -> bool {
        self.label(node) > 2 * g + 1
    }

    /// The labels in `nodes`, to be offered costs of up to `most`.
    #[inline(always)]
    pub fn window(&mut self, nodes: Range<Node>, most: u64) -> Window<'_> {
        self.highest = self.highest.max(self.base + 2 * most + 1);
        Window { words: &mut self.words[nodes], base: self.base }
    }

    /// Marks a cell as waiting at a cost of `g`, and returns whether it was unreached.
    #[inline(always)]
    pub fn open(&mut self, node: Node, g: u64) -> bool {
        self.window(node..node + 1, g).open(0, g)
    }

    #[inline(always)]
    pub fn link(&mut self, node: Node, parent: Node, way_in: Direction) {
        self.links[node] = (parent * 8 + way_in) as u32;
    }

    #[inline(always)]
    pub fn parent(&self, node: Node) -> Node {
        self.links[node] as Node / 8
    }

    #[inline(always)]
    pub fn way_in(&self, node: Node) -> Direction {
        self.links[node] as Direction % 8
    }
}

/// The labels around one cell.
pub(crate) struct Window<'a> {
    words: &'a mut [u64],
    base: u64,
}

impl Window<'_> {
    #[inline(always)]
    pub fn is_dearer(&self, place: usize, g: u64) -> bool {
        self.words[place].wrapping_sub(self.base) > 2 * g + 1
    }

    #[inline(always)]
    pub fn is_closed(&self, place: usize) -> bool {
        let label = self.words[place].wrapping_sub(self.base);
        label < SPAN && label.is_multiple_of(2)
    }

    /// As [`Labels::open`].
    #[inline(always)]
    pub fn open(&mut self, place: usize, g: u64) -> bool {
        let before = std::mem::replace(&mut self.words[place], self.base + 2 * g + 1);
        before.wrapping_sub(self.base) >= SPAN
    }
}

impl Ledger for Labels {
    #[inline(always)]
    fn close(&mut self, node: Node) -> Option<u64> {
        let label = self.label(node);
        (label % 2 == 1).then(|| {
            self.words[node] -= 1;
            label / 2
        })
    }

    #[inline(always)]
    fn is_spent(&self, node: Node) -> bool {
        self.label(node).is_multiple_of(2)
    }

    #[inline(always)]
    fn is_closed_at(&self, node: Node, g: u64) -> bool {
        self.label(node) == 2 * g
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, Grid, Toll};

    #[test]
    fn the_dearest_possible_path_fits() {
        let steps = (Grid::MAX_CELLS * 3 / 4 + 2 * Grid::MAX_SIDE) as u128;
        let toll = Toll::new(*Cell::COSTS.end()).step(true);
        assert!(2 * steps * u128::from(toll) < u128::from(SPAN));
    }

    #[test]
    fn a_reset_forgets_even_the_dearest_labels() {
        let mut labels = Labels::default();
        for g in [5, SPAN / 2 - 1, SPAN / 30, SPAN / 2 - 1, 0] {
            labels.reset(2, false);
            assert_eq!(labels.g(1), None);
            assert!(labels.is_dearer(1, g));
            labels.open(1, g);
            assert_eq!(labels.close(1), Some(g));
        }
    }
}
