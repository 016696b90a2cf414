use std::ops::Range;

use super::Point;
use super::moves::{Direction, STEPS};

/// A cell's index in every per-cell array.
pub(crate) type Node = usize;

/// Maps points to nodes. A ring of walls surrounds the map, so every cell has eight neighbours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layout {
    pub width: usize,
    pub height: usize,
    pub stride: usize,
    offsets: [isize; 8],
    /// Divides by `stride` in one multiplication, exactly for every node within the limits.
    reciprocal: u64,
}

const RECIPROCAL_BITS: u32 = 42;

impl Layout {
    pub fn new(width: usize, height: usize) -> Self {
        // Rows a multiple of 4 KiB apart would compete for the same cache sets.
        let stride = width + if width >= 248 && (width + 8) % 256 < 16 { 24 } else { 1 };
        Self {
            width,
            height,
            stride,
            offsets: STEPS.map(|step| step.y as isize * stride as isize + step.x as isize),
            reciprocal: (1u64 << RECIPROCAL_BITS).div_ceil(stride as u64),
        }
    }

    /// The length of a per-cell array.
    pub fn len(&self) -> usize {
        (self.height + 2) * self.stride + 1
    }

    pub fn contains(&self, point: Point) -> bool {
        (point.x as usize) < self.width && (point.y as usize) < self.height
    }

    #[inline(always)]
    pub fn node(&self, point: Point) -> Node {
        (point.y + 1) as usize * self.stride + (point.x + 1) as usize
    }

    #[inline(always)]
    pub fn point(&self, node: Node) -> Point {
        let row = ((node as u64 * self.reciprocal) >> RECIPROCAL_BITS) as usize;
        Point::new((node - row * self.stride) as i32 - 1, row as i32 - 1)
    }

    #[inline(always)]
    pub fn neighbour(&self, node: Node, direction: Direction) -> Node {
        self.ahead(node, direction, 1)
    }

    #[inline(always)]
    pub fn ahead(&self, node: Node, direction: Direction, steps: usize) -> Node {
        node.wrapping_add_signed(self.offsets[direction % 8] * steps as isize)
    }

    /// The span of nodes that holds `node` and its neighbours. Taking it as one slice, and then
    /// indexing by [`Self::within`], costs one bounds check in place of eight.
    #[inline(always)]
    pub fn window(&self, node: Node) -> Range<Node> {
        let first = (node as u32).wrapping_sub(u32::from(self.stride as u16) + 1) as usize;
        first..first + 2 * usize::from(self.stride as u16) + 3
    }

    /// Where the neighbour in `direction` lies in a [`Self::window`].
    #[inline(always)]
    pub fn within(&self, direction: Direction) -> usize {
        let step = STEPS[direction];
        (step.y + 1) as usize * usize::from(self.stride as u16) + (step.x + 1) as usize
    }
}

/// Runs a block for each of the first `$count` directions, unrolled so that each is a constant.
macro_rules! unrolled {
    (for $direction:ident in 0..$count:ident $body:block) => {
        $crate::grid::unrolled!(@each $direction, $count, $body, 0 1 2 3 4 5 6 7)
    };
    (@each $direction:ident, $count:ident, $body:block, $($each:literal)+) => {{
        $(if $each < $count {
            let $direction: $crate::grid::moves::Direction = $each;
            $body
        })+
    }};
}
pub(crate) use unrolled;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_survive_the_round_trip_at_the_limits() {
        for (width, height) in [(1, 16384), (16384, 4096), (4096, 16384), (8191, 8193), (255, 3)] {
            let layout = Layout::new(width, height);
            for y in 0..height as i32 {
                for point in [Point::new(0, y), Point::new(width as i32 - 1, y)] {
                    assert_eq!(layout.point(layout.node(point)), point);
                }
            }
        }
    }
}
