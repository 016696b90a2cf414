//! The lists that a log is kept in.

use std::ops::Range;

use orx_split_vec::{Linear, PinnedVec, SplitVec};

const PIECE_BITS: usize = 11;

/// It grows in equal pieces. Doubling would copy hundreds of megabytes in one frame, and leave as
/// much again in holes, which WebAssembly never returns.
pub(super) type List<T> = SplitVec<T, Linear>;

pub(super) fn list<T>() -> List<T> {
    SplitVec::with_linear_growth(PIECE_BITS)
}

/// Where the items of some steps are, in a list that is in the order of its steps.
pub(super) fn span<T>(list: &List<T>, steps: Range<usize>, step_of: fn(&T) -> u32) -> Range<usize> {
    let pieces = list.fragments();
    let [start, end] = [steps.start, steps.end].map(|step| {
        let is_before = |item: &T| (step_of(item) as usize) < step;
        let whole = pieces.partition_point(|piece| piece.as_slice().last().is_some_and(is_before));
        (whole << PIECE_BITS).min(list.len())
            + pieces.get(whole).map_or(0, |piece| piece.as_slice().partition_point(is_before))
    });
    start..end
}

/// The latest `N` items for a [`List`]. Setting one takes no check and no call, which in a browser
/// makes a recording a tenth faster than pushing does.
#[derive(Debug, Clone)]
pub(super) struct Ring<T, const N: usize>(Box<[T; N]>);

impl<T: Copy + Default, const N: usize> Default for Ring<T, N> {
    fn default() -> Self {
        Self(Box::new([T::default(); N]))
    }
}

impl<T: Copy, const N: usize> Ring<T, N> {
    #[inline(always)]
    pub fn set(&mut self, at: u32, item: T) {
        self.0[at as usize % N] = item;
    }

    /// Brings its list up to a length.
    pub fn file(&self, len: u32, list: &mut List<T>) {
        let ((wrapped, rest), new) = (self.0.split_at(list.len() % N), len as usize - list.len());
        let first = rest.len().min(new);
        list.extend_from_slice(&rest[..first]);
        list.extend_from_slice(&wrapped[..new - first]);
    }
}
