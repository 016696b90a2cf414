//! What a step costs, in search units.

use crate::grid::{Node, Toll, Tolls};

pub(crate) trait Metric: Copy {
    /// Whether every cell is known to cost the same.
    const EVEN: bool = false;

    fn toll(&self, from: Node, to: Node) -> &Toll;

    fn cheapest_step(&self, diagonal: bool) -> u64;

    fn dearest_step(&self) -> u64;

    #[inline(always)]
    fn step(&self, from: Node, to: Node, diagonal: bool) -> u64 {
        self.toll(from, to).step(diagonal)
    }

    /// Whether a diagonal step costs the same as a straight one.
    fn counts_steps(&self) -> bool {
        false
    }
}

impl Metric for Toll {
    const EVEN: bool = true;

    #[inline(always)]
    fn toll(&self, _from: Node, _to: Node) -> &Toll {
        self
    }

    #[inline(always)]
    fn cheapest_step(&self, diagonal: bool) -> u64 {
        Toll::step(self, diagonal)
    }

    #[inline(always)]
    fn dearest_step(&self) -> u64 {
        Toll::step(self, true)
    }

    fn counts_steps(&self) -> bool {
        *self == Self::PER_STEP
    }
}

impl Metric for Tolls<'_> {
    #[inline(always)]
    fn toll(&self, _from: Node, to: Node) -> &Toll {
        self.of(to)
    }

    #[inline(always)]
    fn cheapest_step(&self, diagonal: bool) -> u64 {
        self.cheapest.step(diagonal)
    }

    #[inline(always)]
    fn dearest_step(&self) -> u64 {
        self.dearest.step(true)
    }
}

/// For a search that may run from the goal: it takes each step the wrong way, and so pays for the
/// cell that it leaves.
#[derive(Clone, Copy)]
pub(crate) struct Directed<'a> {
    pub tolls: Tolls<'a>,
    pub backwards: bool,
}

impl Metric for Directed<'_> {
    #[inline(always)]
    fn toll(&self, from: Node, to: Node) -> &Toll {
        self.tolls.of(if self.backwards { from } else { to })
    }

    #[inline(always)]
    fn cheapest_step(&self, diagonal: bool) -> u64 {
        self.tolls.cheapest_step(diagonal)
    }

    #[inline(always)]
    fn dearest_step(&self) -> u64 {
        self.tolls.dearest_step()
    }
}
