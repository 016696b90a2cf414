//! Why a unit larger than a cell does not fit.

use super::{Answer, Finding, Obstacle};
use crate::grid::{Grid, Point};

impl Answer {
    /// Names what blocks a unit of this size on `grid`, where the answer was found on
    /// [the unit's own grid](Grid::for_unit).
    #[must_use]
    pub fn for_unit(mut self, grid: &Grid, size: usize) -> Self {
        let place = match self.finding {
            Finding::Blocked(Obstacle::Wall) => self.at,
            Finding::Blocked(Obstacle::Corner { wall, .. }) => wall,
            _ => return self,
        };
        if size == 1 || !grid.is_open(place) {
            return self;
        }
        // The footprint meets a gap's sides before its top left cell gets there.
        let onward = self.route.iter().copied().skip_while(|&cell| cell != self.at).take(size + 1);
        let gap = Obstacle::narrow(
            grid,
            onward.chain(place.square(size)).filter(|&cell| grid.is_open(cell)),
            size,
        );
        let wall = place.square(size).find(|&cell| !grid.is_open(cell)).unwrap_or(place);
        self.finding = Finding::Blocked(gap.unwrap_or(Obstacle::Footprint { place, wall, size }));
        self
    }
}

impl Obstacle {
    /// The first gap along some cells that is too narrow for a unit of this size.
    pub fn narrow(
        grid: &Grid,
        mut cells: impl Iterator<Item = Point>,
        size: usize,
    ) -> Option<Self> {
        cells.find_map(|cell| gap_at(grid, cell, size)).map(|gap| Self::Narrow { gap, size })
    }
}

/// The first and the last cell across, if a cell is in a row or a column of fewer than `size`.
fn gap_at(grid: &Grid, cell: Point, size: usize) -> Option<[Point; 2]> {
    let run = |step: Point| {
        (1..size as i32).take_while(|&steps| grid.is_open(cell + step * steps)).count() as i32
    };
    [Point::new(0, 1), Point::new(1, 0)].into_iter().find_map(|step| {
        let (back, on) = (run(step * -1), run(step));
        (back + on + 1 < size as i32).then(|| [cell - step * back, cell + step * on])
    })
}
