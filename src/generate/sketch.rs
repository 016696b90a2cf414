use std::ops::{Index, IndexMut};

use crate::grid::{Cell, Error, Grid, Point};

pub(super) const WALL: u8 = 0;
pub(super) const FLOOR: u8 = 1;

/// A byte for each cell, quicker to rework than a [`Grid`]: [`WALL`], or else the cell's cost.
#[derive(Clone)]
pub(super) struct Sketch {
    pub size: Point,
    cells: Vec<u8>,
}

impl Sketch {
    pub fn filled(size: Point, value: u8) -> Self {
        Self { size, cells: vec![value; (size.x * size.y) as usize] }
    }

    pub fn from_fn(size: Point, mut value_at: impl FnMut(Point) -> u8) -> Self {
        let mut cells = Vec::with_capacity((size.x * size.y) as usize);
        for y in 0..size.y {
            cells.extend((0..size.x).map(|x| value_at(Point::new(x, y))));
        }
        Self { size, cells }
    }

    pub fn contains(&self, point: Point) -> bool {
        (0..self.size.x).contains(&point.x) && (0..self.size.y).contains(&point.y)
    }

    /// The value at `point`, with walls all around the sketch.
    pub fn get(&self, point: Point) -> u8 {
        if self.contains(point) { self[point] } else { WALL }
    }

    pub fn to_grid(&self) -> Result<Grid, Error> {
        Grid::from_fn(self.size.x as usize, self.size.y as usize, |point| match self[point] {
            WALL => Cell::Wall,
            cost => Cell::Open(f64::from(cost)),
        })
    }
}

impl Index<Point> for Sketch {
    type Output = u8;

    fn index(&self, point: Point) -> &u8 {
        &self.cells[(point.y * self.size.x + point.x) as usize]
    }
}

impl IndexMut<Point> for Sketch {
    fn index_mut(&mut self, point: Point) -> &mut u8 {
        &mut self.cells[(point.y * self.size.x + point.x) as usize]
    }
}
