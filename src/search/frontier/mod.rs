//! Queues of waiting cells. [`Heap`] serves any ranking; the others give exactly its order, faster,
//! where more is known about the keys.

mod calendar;
mod heap;
mod lanes;

pub(crate) use calendar::Calendar;
pub(crate) use heap::Heap;
pub(crate) use lanes::{Line, Stack, TwoLines, TwoStacks};
