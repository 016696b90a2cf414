//! Making a grid, row by row.
//!
//! A browser optimises a function only between calls. So here and elsewhere, a job over every cell
//! is made of a call for each row, which is never inlined.

use std::collections::VecDeque;
use std::sync::OnceLock;

use super::moves::STEPS;
use super::{Cell, Diagonal, Error, Grid, Layout, Node, Point, Terrain, new_revision};

/// How many cells make a call worth its while, however narrow the grid.
const ROW: usize = 4096;

/// Puts the cells of a row into an empty vector.
type Fill<'a, E> = &'a mut dyn FnMut(usize, &mut Vec<Cell>) -> Result<(), E>;

impl Grid {
    /// A grid of floor, with four directions.
    ///
    /// # Errors
    /// [`Error::Size`] if it would be empty or past the limits.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        Self::from_fn(width, height, |_| Cell::FLOOR)
    }

    /// A grid with four directions, whose cells are asked for row by row.
    ///
    /// # Errors
    /// [`Error::Size`] before any cell is asked for, or [`Error::Cost`].
    pub fn from_fn(
        width: usize,
        height: usize,
        mut cell_at: impl FnMut(Point) -> Cell,
    ) -> Result<Self, Error> {
        Self::from_rows(width, height, &mut |y, row| {
            row.extend((0..width).map(|x| cell_at(Point::new(x as i32, y as i32))));
            Ok(())
        })
    }

    /// A grid whose rows `fill` gives, one after another.
    pub(crate) fn from_rows<E: From<Error>>(
        width: usize,
        height: usize,
        fill: Fill<'_, E>,
    ) -> Result<Self, E> {
        Self::check_size(width, height)?;
        let layout = Layout::new(width, height);
        let mut terrain = Terrain::new(layout.len());
        // With a margin, so that even the ring around the map has neighbours.
        let margin = layout.stride + 8;
        let (mut open, mut row) = (vec![0u8; layout.len() + 2 * margin], Vec::with_capacity(width));
        for y in 0..height {
            fill(y, &mut row)?;
            let first = layout.node(Point::new(0, y as i32));
            terrain.open_row(first, &row[..row.len().min(width)], &mut open[margin + first..])?;
            row.clear();
        }
        let mut open_around = vec![[0; 8]; layout.len().div_ceil(8)];
        for (row, around) in open_around.chunks_mut(ROW / 8).enumerate() {
            look_around(&layout, &open, margin + row * ROW, around);
        }
        Ok(Self {
            layout,
            diagonal: Diagonal::default(),
            open_around: open_around.into_flattened(),
            terrain,
            revision: new_revision(),
            journal: VecDeque::new(),
            regions: OnceLock::new(),
            changing: false,
            stops: OnceLock::new(),
        })
    }

    /// Whether a grid can have this size.
    ///
    /// # Errors
    /// [`Error::Size`] if it would be empty or past the limits.
    pub fn check_size(width: usize, height: usize) -> Result<(), Error> {
        let sides = 1..=Self::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) && width * height <= Self::MAX_CELLS {
            Ok(())
        } else {
            Err(Error::Size { width, height })
        }
    }
}

/// Notes for each node from `first` on which of its neighbours are open, eight nodes at a time.
#[inline(never)]
fn look_around(layout: &Layout, open: &[u8], first: Node, around: &mut [[u8; 8]]) {
    for direction in 0..STEPS.len() {
        let (open, _) = open[layout.neighbour(first, direction)..].as_chunks();
        for (around, &open) in around.iter_mut().zip(open) {
            *around =
                (u64::from_ne_bytes(*around) | u64::from_ne_bytes(open) << direction).to_ne_bytes();
        }
    }
}
