//! Cells, costs, movement rules and connected regions.

mod build;
mod error;
mod footprint;
mod layout;
pub(crate) mod moves;
mod named;
mod nearest;
mod nodes;
mod point;
mod pruning;
mod regions;
pub(crate) mod stops;
mod terrain;

use std::collections::VecDeque;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

pub use error::Error;
pub(crate) use layout::{Layout, Node, unrolled};
pub use moves::Diagonal;
use moves::{STEPS, directions, opposite};
pub use named::Named;
pub(crate) use named::named_enum;
pub(crate) use nodes::Moves;
pub use point::Point;
pub(crate) use pruning::Ways;
use regions::Regions;
use stops::Stops;
pub(crate) use terrain::{Terrain, Toll, Tolls, UNIT};

/// How many edits a grid remembers.
const JOURNAL: usize = 4096;

/// What is at a point of a [`Grid`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "visual", derive(serde::Serialize, serde::Deserialize))]
pub enum Cell {
    /// Nothing can enter it.
    Wall,
    /// A step into it costs the step's length (1 or √2) times this.
    Open(f64),
}

impl Cell {
    /// An open cell of cost 1.
    pub const FLOOR: Self = Self::Open(1.0);
    /// The costs that a cell can have.
    pub const COSTS: RangeInclusive<f64> = 0.01..=1000.0;

    /// The cell itself, if a grid can hold it.
    ///
    /// # Errors
    /// [`Error::Cost`] if its cost is not in [`Cell::COSTS`].
    pub fn checked(self) -> Result<Self, Error> {
        match self {
            Self::Open(cost) if !Self::COSTS.contains(&cost) => Err(Error::Cost(cost)),
            _ => Ok(self),
        }
    }
}

/// A rectangle of walls and open cells, with a rule for diagonal steps.
///
/// A search never writes to its grid, so threads can share one.
///
/// ```
/// use gridtrail::{Cell, Diagonal, Grid};
///
/// let mut grid = Grid::new(40, 30)?.with_diagonal(Diagonal::NoCorners);
/// grid.set((3, 4), Cell::Wall)?;
/// grid.set((5, 4), Cell::Open(2.5))?;
/// assert_eq!(grid.get((5, 4)), Some(Cell::Open(2.5)));
/// assert_eq!(grid.walls(), 1);
/// # Ok::<(), gridtrail::Error>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    layout: Layout,
    diagonal: Diagonal,
    /// For each node, the set of its neighbours that are open.
    open_around: Vec<u8>,
    terrain: Terrain,
    revision: u64,
    /// The latest edits, each with the revision before it.
    journal: VecDeque<(u64, Point)>,
    regions: OnceLock<Regions>,
    /// Whether an edit has thrown labels away. Such a grid may change between any two queries, so
    /// a query no longer labels it up front.
    changing: bool,
    stops: OnceLock<Stops>,
}

impl Grid {
    /// The most cells along one side.
    pub const MAX_SIDE: usize = 16_384;
    /// The most cells in all.
    pub const MAX_CELLS: usize = 1 << 26;

    /// The same grid under another diagonal rule.
    #[must_use]
    pub fn with_diagonal(mut self, diagonal: Diagonal) -> Self {
        self.set_diagonal(diagonal);
        self
    }

    /// Changes the diagonal rule.
    pub fn set_diagonal(&mut self, diagonal: Diagonal) {
        if diagonal != self.diagonal {
            self.diagonal = diagonal;
            self.revision = new_revision();
            self.regions.take();
            self.stops.take();
            self.journal.clear();
        }
    }

    /// Changes one cell, and returns what was there. It touches no more than the rows and columns
    /// beside the cell, as far as the next wall.
    ///
    /// # Errors
    /// [`Error::Outside`] or [`Error::Cost`], leaving the grid as it was.
    pub fn set(&mut self, point: impl Into<Point>, cell: Cell) -> Result<Cell, Error> {
        let point = point.into();
        let node = self.node(point)?;
        let before = self.cell(node);
        if cell.checked()? == before {
            return Ok(before);
        }
        if before != Cell::Wall {
            self.terrain.close(node);
        }
        if let Cell::Open(cost) = cell {
            self.terrain.open(node, cost);
        }
        if before == Cell::Wall || cell == Cell::Wall {
            for direction in 0..8 {
                self.open_around[self.layout.neighbour(node, opposite(direction))] ^=
                    1 << direction;
            }
            self.changing |= self.regions.take().is_some();
        }
        if let Some(mut stops) = self.stops.take() {
            stops.refresh(self, point);
            self.stops = stops.into();
        }
        if self.journal.len() == JOURNAL {
            self.journal.pop_front();
        }
        self.journal.push_back((std::mem::replace(&mut self.revision, new_revision()), point));
        Ok(before)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.layout.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.layout.height
    }

    /// The rule for diagonal steps.
    pub fn diagonal(&self) -> Diagonal {
        self.diagonal
    }

    /// The cell at `point`, or `None` outside the grid.
    #[inline(always)]
    pub fn get(&self, point: impl Into<Point>) -> Option<Cell> {
        self.node(point.into()).ok().map(|node| self.cell(node))
    }

    /// Whether `point` is on the grid and not a wall.
    #[inline]
    pub fn is_open(&self, point: impl Into<Point>) -> bool {
        self.node(point.into()).is_ok_and(|node| self.is_open_node(node))
    }

    /// Every point, row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let (width, height) = (self.width() as i32, self.height() as i32);
        (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// The cells that one legal step from `point` can enter: east, south, west and north, then the
    /// diagonals clockwise from south-east. None from outside the grid.
    pub fn neighbours(&self, point: impl Into<Point>) -> impl Iterator<Item = Point> {
        let point = point.into();
        let legal = self.node(point).map_or(0, |node| self.legal_steps(node));
        directions(legal).map(move |direction| point + STEPS[direction])
    }

    /// The number of walls.
    pub fn walls(&self) -> usize {
        self.width() * self.height() - self.costs().map(|(_, cells)| cells).sum::<usize>()
    }

    /// Each cost that some open cell has, with the number of such cells, cheapest first.
    pub fn costs(&self) -> impl DoubleEndedIterator<Item = (f64, usize)> + ExactSizeIterator {
        self.terrain.census()
    }

    /// The cost of the cheapest open cell, or 1 if there is none.
    pub fn cheapest(&self) -> f64 {
        self.costs().next().map_or(1.0, |(cost, _)| cost)
    }

    /// Whether all open cells cost the same.
    pub fn is_uniform(&self) -> bool {
        self.costs().len() <= 1
    }

    /// The connected region of an open cell: a path joins two cells exactly when theirs are equal.
    /// The first call after a wall has changed labels the whole grid.
    pub fn region(&self, point: impl Into<Point>) -> Option<u32> {
        let point = point.into();
        self.is_open(point).then(|| self.regions().of(self.layout.node(point)))
    }

    /// Does now what searches would otherwise do on first need: labels the connected regions and
    /// builds the bit grids that jump point search scans. Call it on a loading screen.
    pub fn prepare(&self) {
        self.regions();
        self.stops();
    }

    /// A number that two grids share only if one is an unedited copy of the other.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The cells edited since an earlier [revision](Self::revision) of this grid, or `None` if that
    /// was another grid, under another rule, or more than 4096 edits ago.
    pub fn changes_since(&self, revision: u64) -> Option<impl Iterator<Item = Point>> {
        let first = self.journal.binary_search_by_key(&revision, |edit| edit.0).ok();
        let first = first.or((revision == self.revision).then_some(self.journal.len()))?;
        Some(self.journal.range(first..).map(|edit| edit.1))
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        (self.layout, self.diagonal) == (other.layout, other.diagonal)
            && self.points().all(|point| self.get(point) == other.get(point))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("width", &self.width())
            .field("height", &self.height())
            .field("diagonal", &self.diagonal)
            .finish_non_exhaustive()
    }
}

fn new_revision() -> u64 {
    static REVISIONS: AtomicU64 = AtomicU64::new(0);
    REVISIONS.fetch_add(1, Ordering::Relaxed)
}
