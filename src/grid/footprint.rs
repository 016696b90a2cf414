//! Units that cover more than one cell.

use super::{Cell, Error, Grid, Point};

/// A wall is dearer than any cost.
fn dearness(cell: Option<Cell>) -> f64 {
    if let Some(Cell::Open(cost)) = cell { cost } else { f64::INFINITY }
}

fn cell(dearness: f64) -> Cell {
    if dearness.is_finite() { Cell::Open(dearness) } else { Cell::Wall }
}

#[inline(never)]
fn raise(row: &mut [f64], other: &[f64]) {
    for (own, &other) in row.iter_mut().zip(other) {
        *own = if *own < other { other } else { *own };
    }
}

impl Grid {
    /// The grid as a unit of `size` × `size` cells sees it, placed by its top left cell. It fits
    /// only where its whole footprint is open, and pays for the dearest cell under it.
    ///
    /// Every search works on the result as on any grid, and just as fast.
    ///
    /// ```
    /// use gridtrail::{Cell, Grid, Outcome, find_path};
    ///
    /// let mut grid = Grid::new(7, 2)?;
    /// grid.set((3, 1), Cell::Wall)?;
    /// assert_eq!(find_path(&grid.for_unit(2)?, (0, 0), (5, 0))?, Outcome::NoPath);
    /// # Ok::<(), gridtrail::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Unit`] if `size` is 0 or above [`Grid::MAX_SIDE`].
    pub fn for_unit(&self, size: usize) -> Result<Self, Error> {
        if !(1..=Self::MAX_SIDE).contains(&size) {
            return Err(Error::Unit(size));
        }
        // The rows come in blocks of `size`, so a footprint covers the end of one and the
        // beginning of the next.
        let (mut ends, mut beginning) = (Vec::<Vec<f64>>::new(), Vec::new());
        let mut next: Vec<_> =
            (0..size.min(self.height() + 1) - 1).map(|y| self.dearest_along(y, size)).collect();
        let grid = Self::from_rows::<Error>(self.width(), self.height(), &mut |y, row| {
            next.push(self.dearest_along(y + size - 1, size));
            if y % size == 0 {
                ends = std::mem::take(&mut next);
                for at in (1..ends.len()).rev() {
                    let (above, below) = ends.split_at_mut(at);
                    raise(&mut above[at - 1], &below[0]);
                }
                beginning = vec![0.0; self.width()];
            } else {
                raise(&mut beginning, &next[next.len() - 1]);
            }
            raise(&mut ends[y % size], &beginning);
            row.extend(ends[y % size].iter().map(|&dearness| cell(dearness)));
            Ok(())
        })?;
        Ok(grid.with_diagonal(self.diagonal))
    }

    /// For each cell of a row, the dearest of it and those after it, `size` in all.
    #[inline(never)]
    fn dearest_along(&self, y: usize, size: usize) -> Vec<f64> {
        let size = size.min(self.width() + 1);
        let mut row = vec![f64::INFINITY; self.width() + size];
        if y < self.height() {
            let nodes = self.layout.node(Point::new(0, y as i32))..;
            for (node, place) in nodes.zip(&mut row[..self.width()]) {
                *place = dearness(Some(self.cell(node)));
            }
        }
        let mut covered = 1;
        while covered < size {
            let reach = covered.min(size - covered);
            let ahead = row[reach..].to_vec();
            raise(&mut row, &ahead);
            covered += reach;
        }
        row.truncate(self.width());
        row
    }

    /// One cell of [`Grid::for_unit`], with which to keep such a grid up to date after an edit.
    pub fn footprint(&self, corner: Point, size: usize) -> Cell {
        cell(corner.square(size).map(|at| dearness(self.get(at))).fold(0.0, f64::max))
    }
}
