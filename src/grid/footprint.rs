//! Units that cover more than one cell.

use super::{Cell, Error, Grid, Point};

/// A wall is dearer than any cost.
fn dearness(cell: Option<Cell>) -> f64 {
    if let Some(Cell::Open(cost)) = cell { cost } else { f64::INFINITY }
}

fn cell(dearness: f64) -> Cell {
    if dearness.is_finite() { Cell::Open(dearness) } else { Cell::Wall }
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
        // With a wall after each row, a footprint that runs off the side covers one.
        let (width, height) = (self.width() as i32, self.height() as i32);
        let cells = (0..height).flat_map(|y| (0..=width).map(move |x| dearness(self.get((x, y)))));
        let (mut dearest, stride): (Vec<f64>, _) = (cells.collect(), self.width() + 1);
        for along in [1, stride] {
            let mut covered = 1;
            while covered < size {
                let reach = covered.min(size - covered);
                for at in 0..dearest.len() {
                    dearest[at] = dearest[at]
                        .max(dearest.get(at + reach * along).copied().unwrap_or(f64::INFINITY));
                }
                covered += reach;
            }
        }
        let grid = Self::from_fn(self.width(), self.height(), |at| {
            cell(dearest[at.y as usize * stride + at.x as usize])
        })?;
        Ok(grid.with_diagonal(self.diagonal))
    }

    /// One cell of [`Grid::for_unit`], with which to keep such a grid up to date after an edit.
    pub fn footprint(&self, corner: Point, size: usize) -> Cell {
        cell(corner.square(size).map(|at| dearness(self.get(at))).fold(0.0, f64::max))
    }
}
