//! Bit grids that let a straight scan cross 56 cells at a time.

use super::moves::{Direction, EAST, SOUTH, WEST, has, opposite};
use super::{Grid, Layout, Node, Point};

/// For each straight direction, a bit for each cell at which a scan must stop: a wall, a cell with
/// a forced way on, or one beside another cost. Each is laid out so that its scans run upwards.
///
/// A bit depends on the 3 × 3 cells around it and nothing else, so an edit is cheap.
#[derive(Debug, Clone)]
pub(crate) struct Stops {
    bits: [Vec<u8>; 4],
}

/// Where `point` lies in the bit grid of `direction`.
#[inline(always)]
pub(crate) fn position(layout: &Layout, point: Point, direction: Direction) -> usize {
    let (columns, rows) = (layout.width + 2, layout.height + 2);
    let (x, y) = ((point.x + 1) as usize, (point.y + 1) as usize);
    match direction {
        EAST => y * columns + x,
        SOUTH => x * rows + y,
        WEST => y * columns + columns - 1 - x,
        _ => x * rows + rows - 1 - y,
    }
}

impl Stops {
    pub fn new(grid: &Grid) -> Self {
        let layout = grid.layout();
        let bytes = (layout.width + 2) * (layout.height + 2) / 8 + 9;
        let mut stops = Self { bits: std::array::from_fn(|_| vec![0; bytes]) };
        let even = grid.is_uniform();
        for y in -1..=layout.height as i32 {
            for x in -1..=layout.width as i32 {
                let point = Point::new(x, y);
                let node = layout.node(point);
                let around = grid.open_around(node);
                // Most cells are deep inside a wall or far from one.
                if around != 0 && (around != u8::MAX || !even || !grid.is_open_node(node)) {
                    stops.refresh(grid, point, even);
                }
            }
        }
        stops
    }

    /// Works out the bits of one cell, which may be in the ring around the map.
    #[inline]
    pub fn refresh(&mut self, grid: &Grid, point: Point, even: bool) {
        let node: Node = grid.layout().node(point);
        let around = grid.open_around(node);
        let always = !grid.is_open(point) || (!even && grid.borders_other_cost(node));
        let forced = grid.diagonal().forced();
        for (direction, bits) in self.bits.iter_mut().enumerate() {
            let entered = has(around, opposite(direction));
            let stop = entered && (always || forced[direction][usize::from(around)] != 0);
            let at = position(grid.layout(), point, direction);
            bits[at / 8] = bits[at / 8] & !(1 << (at % 8)) | u8::from(stop) << (at % 8);
        }
    }

    /// The number of steps from the open cell at `position` to the next stop.
    #[inline(always)]
    pub fn scan(&self, position: usize, direction: Direction) -> usize {
        let bits = &self.bits[direction % 4];
        let mut at = position + 1;
        loop {
            let bytes = bits[at / 8..at / 8 + 8].try_into().expect("eight bytes were sliced");
            let word = u64::from_le_bytes(bytes) >> (at % 8);
            if word != 0 {
                return at + word.trailing_zeros() as usize - position;
            }
            at += 56;
        }
    }
}
