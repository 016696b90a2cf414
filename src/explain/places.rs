use crate::grid::{Grid, Point};

/// Where each cell comes in a path. A dive's path has millions, too many to hash within a frame.
pub(super) struct Places<'a> {
    grid: &'a Grid,
    /// For each node, its place counted from 1, or 0.
    numbers: Vec<u32>,
}

impl<'a> Places<'a> {
    pub fn new(grid: &'a Grid, cells: &[Point]) -> Self {
        let mut numbers = vec![0; grid.layout().len()];
        for (&cell, number) in cells.iter().zip(1..) {
            numbers[grid.layout().node(cell)] = number;
        }
        Self { grid, numbers }
    }

    pub fn of(&self, cell: Point) -> Option<usize> {
        (self.numbers[self.grid.layout().node(cell)] as usize).checked_sub(1)
    }
}
