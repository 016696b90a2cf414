//! Queues of waiting cells. [`Heap`] serves any ranking; the others give exactly its order, faster,
//! where more is known about the keys.

mod calendar;
mod heap;
mod lanes;

pub(crate) use calendar::Calendar;
pub(crate) use heap::Heap;
pub(crate) use lanes::{Line, Stack, TwoLines};

use super::TieBreak;

/// Numbers pushes so that, among equal keys, the lowest number is the one to take first.
#[derive(Debug, Clone, Copy, Default)]
struct Tickets {
    next: u32,
    stride: u32,
}

impl Tickets {
    fn new(tie_break: TieBreak) -> Self {
        match tie_break {
            TieBreak::Oldest => Self { next: 0, stride: 1 },
            _ => Self { next: u32::MAX, stride: 1u32.wrapping_neg() },
        }
    }

    #[inline(always)]
    fn take(&mut self) -> u32 {
        self.next = self.next.wrapping_add(self.stride);
        self.next
    }
}
