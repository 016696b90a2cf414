//! What a step costs, in search units.

use crate::grid::{Node, Terrain, Toll};

pub(crate) trait Metric: Copy {
    /// Whether every cell is known to cost the same.
    const EVEN: bool = false;

    fn step(&self, from: Node, to: Node, diagonal: bool) -> u64;
}

impl Metric for Toll {
    const EVEN: bool = true;

    #[inline(always)]
    fn step(&self, _from: Node, _to: Node, diagonal: bool) -> u64 {
        Toll::step(self, diagonal)
    }
}

impl Metric for &Terrain {
    #[inline(always)]
    fn step(&self, _from: Node, to: Node, diagonal: bool) -> u64 {
        self.toll(to).step(diagonal)
    }
}

/// For a search that may run from the goal: it takes each step the wrong way, and so pays for the
/// cell that it leaves.
#[derive(Clone, Copy)]
pub(crate) struct Directed<'a> {
    pub terrain: &'a Terrain,
    pub backwards: bool,
}

impl Metric for Directed<'_> {
    #[inline(always)]
    fn step(&self, from: Node, to: Node, diagonal: bool) -> u64 {
        self.terrain.toll(if self.backwards { from } else { to }).step(diagonal)
    }
}
