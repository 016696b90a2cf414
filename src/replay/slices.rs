//! How much work to do between two looks at the clock.

use crate::search::{Method, Reach};

/// The steps that take about a tenth of a millisecond.
pub(crate) fn slice(method: Method) -> usize {
    if matches!(method.algorithm.recipe().1, Reach::Jumps | Reach::Sight) { 32 } else { 2048 }
}

/// The entries of a table to make in place of some steps.
pub(super) fn room(steps: usize) -> usize {
    steps.saturating_mul(64).max(1 << 17)
}
