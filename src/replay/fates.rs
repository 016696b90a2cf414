//! When each cell was reached and explored, in a table that is forgotten in constant time.

use crate::search::grow;

/// A cell as one side of a search sees it: its node, plus the number of nodes on the goal's side.
pub(super) type Slot = usize;

/// The steps at which a slot began to wait and was explored, or [`Fate::NEVER`].
#[derive(Debug, Clone, Copy)]
pub(super) struct Fate {
    pub reached_at: usize,
    pub explored_at: usize,
}

impl Fate {
    /// Later than any step.
    pub const NEVER: usize = u32::MAX as usize;

    pub fn waits_after(self, step: usize) -> bool {
        (self.reached_at..self.explored_at).contains(&step)
    }
}

/// Where an offer came from: the neighbour that made it, or its place among the leaps.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Source(u32);

impl Source {
    const LEAP: u32 = 1 << 31;

    pub fn neighbour(slot: Slot) -> Self {
        Self(slot as u32)
    }

    pub fn leap(at: u32) -> Self {
        Self(Self::LEAP | at)
    }

    pub fn as_leap(self) -> Option<usize> {
        self.0.checked_sub(Self::LEAP).map(|at| at as usize)
    }

    pub fn as_neighbour(self) -> Option<Slot> {
        (self.0 < Self::LEAP).then_some(self.0 as Slot)
    }
}

#[derive(Debug, Clone, Copy, Default)]
struct Stamps {
    reached: u32,
    explored: u32,
    latest: Source,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Fates {
    stamps: Vec<Stamps>,
    /// Each search counts on from here, which is at least every stamp of those before.
    base: u32,
    /// The stamp of the step under way.
    now: u32,
    slots: usize,
}

impl Fates {
    /// Goes to step 0 of another search. Nothing is kept until [`Fates::make_room`] says so.
    pub fn reset(&mut self, slots: usize) {
        // No search takes 2³¹ steps.
        if slots != self.slots || self.now > u32::MAX / 2 {
            *self = Self { slots, ..Self::default() };
        }
        (self.base, self.now) = (self.now, self.now + 1);
    }

    /// As [`grow`].
    pub fn make_room(&mut self, most: usize) -> bool {
        grow(&mut self.stamps, self.slots, most)
    }

    pub fn slots(&self) -> usize {
        self.slots
    }

    /// The step under way.
    #[inline(always)]
    pub fn step(&self) -> u32 {
        self.now - self.base - 1
    }

    /// Notes an offer to a slot.
    #[inline(always)]
    pub fn reach(&mut self, slot: Slot, is_first: bool, source: Source) {
        if let Some(stamps) = self.stamps.get_mut(slot) {
            stamps.latest = source;
            if is_first {
                stamps.reached = self.now;
            }
        }
    }

    /// Begins a step that explores a slot.
    #[inline(always)]
    pub fn explore(&mut self, slot: Slot) {
        self.now += 1;
        if let Some(stamps) = self.stamps.get_mut(slot) {
            stamps.explored = self.now;
        }
    }

    #[inline(always)]
    pub fn of(&self, slot: Slot) -> Fate {
        let Stamps { reached, explored, .. } = self.stamps.get(slot).copied().unwrap_or_default();
        let step = |stamp: u32| stamp.saturating_sub(self.base).wrapping_sub(1) as usize;
        Fate { reached_at: step(reached), explored_at: step(explored) }
    }

    /// The latest offer to a slot that has been reached.
    #[inline(always)]
    pub fn latest(&self, slot: Slot) -> Source {
        self.stamps.get(slot).map(|stamps| stamps.latest).unwrap_or_default()
    }
}
