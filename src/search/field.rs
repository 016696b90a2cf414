//! Costs to or from every cell: flow fields and movement ranges. Both are Dijkstra with no goal.

use super::TieBreak;
use super::engine::{Frontier, Halt, Ledger, Observer, explore};
use super::frontier::{Calendar, TwoLines};
use super::labels::Labels;
use super::metric::{Directed, Metric};
use super::priority::ByCost;
use super::steps::Steps;
use crate::grid::moves::{STEPS, directions, is_diagonal};
use crate::grid::{Diagonal, Error, Grid, Node, Point, UNIT};

/// The cost between each cell and the nearest of some others.
///
/// One field steers any number of units, as each only has to ask for its [next](Self::next) cell.
///
/// ```
/// use gridtrail::{Field, Grid};
///
/// let grid = Grid::new(9, 9)?;
/// let flow = Field::toward(&grid, &[(8, 4).into()])?;
/// assert_eq!((flow.cost((0, 4)), flow.next(&grid, (0, 4))), (Some(8.0), Some((1, 4).into())));
/// assert_eq!(Field::within(&grid, (4, 4), 2.0)?.range().count(), 13);
/// # Ok::<(), gridtrail::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Field {
    labels: Labels,
    lines: TwoLines,
    calendar: Calendar,
    /// The grid's layout and revision, and whether steps are walked towards the sources.
    of: Option<(crate::grid::Layout, u64, bool)>,
    reach: Reach,
    is_whole: bool,
}

/// Watches how far a flood has come, and lists the cells within a budget if there is one.
#[derive(Debug, Clone, Default)]
struct Reach {
    budget: Option<u64>,
    latest: u64,
    within: Vec<u32>,
}

impl Observer for Reach {
    #[inline(always)]
    fn explored(&mut self, node: Node, g: u64) {
        self.latest = g;
        if self.budget.is_some_and(|budget| g <= budget) {
            self.within.push(node as u32);
        }
    }
}

impl Field {
    /// A flow field: from every cell, the cost and the way to the cheapest of `goals`.
    ///
    /// # Errors
    /// [`Error::Outside`] if a goal is not on the grid. A goal on a wall is left out.
    pub fn toward(grid: &Grid, goals: &[Point]) -> Result<Self, Error> {
        let mut field = Self::default();
        field.begin_toward(grid, goals)?;
        field.advance(grid, usize::MAX);
        Ok(field)
    }

    /// A movement range: the cells that cost at most `budget` to reach from `start`. It takes time
    /// only for those.
    ///
    /// # Errors
    /// [`Error::Outside`], or [`Error::Budget`] if the budget is negative or not a number.
    pub fn within(grid: &Grid, start: impl Into<Point>, budget: f64) -> Result<Self, Error> {
        let mut field = Self::default();
        field.begin_within(grid, start.into(), budget)?;
        field.advance(grid, usize::MAX);
        Ok(field)
    }

    /// Starts over as [`Field::toward`], in the same memory. Follow it with [`Field::advance`].
    ///
    /// # Errors
    /// As for [`Field::toward`].
    pub fn begin_toward(&mut self, grid: &Grid, goals: &[Point]) -> Result<(), Error> {
        self.begin(grid, goals, None)
    }

    /// Starts over as [`Field::within`], in the same memory. Follow it with [`Field::advance`].
    ///
    /// # Errors
    /// As for [`Field::within`].
    pub fn begin_within(&mut self, grid: &Grid, start: Point, budget: f64) -> Result<(), Error> {
        if budget.is_nan() || budget < 0.0 {
            return Err(Error::Budget(budget));
        }
        // Costs are rounded, and a cell that costs just the budget is within it.
        self.begin(grid, &[start], Some((budget * UNIT as f64 * (1.0 + 5e-7)) as u64))
    }

    fn begin(&mut self, grid: &Grid, sources: &[Point], budget: Option<u64>) -> Result<(), Error> {
        sources.iter().try_for_each(|&source| grid.node(source).map(drop))?;
        let tolls = grid.terrain().tolls();
        self.labels.reset(grid.layout().len(), false);
        self.lines.reset(tolls.cheapest.step(false));
        self.calendar.reset(0, tolls.day_width(8), TieBreak::Oldest);
        for node in sources
            .iter()
            .filter(|&&source| grid.is_open(source))
            .map(|&source| grid.layout().node(source))
        {
            self.labels.open(node, 0);
            if grid.is_uniform() { self.lines.push(0, node) } else { self.calendar.push(0, node) }
        }
        self.reach.within.clear();
        (self.reach.budget, self.reach.latest) = (budget, 0);
        (self.of, self.is_whole) =
            (Some((*grid.layout(), grid.revision(), budget.is_none())), false);
        Ok(())
    }

    /// Explores about `cells` more cells, and returns whether the field is whole. Cells that are
    /// done can be used meanwhile. It does nothing once the grid has been edited.
    pub fn advance(&mut self, grid: &Grid, mut cells: usize) -> bool {
        let Some((.., backwards)) = self.of.filter(|of| of.1 == grid.revision()) else {
            return self.is_whole;
        };
        let Self { labels, lines, calendar, reach, .. } = self;
        let (moves, tolls) = (grid.moves(), grid.terrain().tolls());
        while cells > 0 && !self.is_whole {
            let slice = &mut cells.min(if reach.budget.is_some() { 16 } else { usize::MAX });
            cells -= *slice;
            let (metric, nowhere) = (tolls.cheapest, Node::MAX);
            let halt = if !grid.is_uniform() {
                let steps = Steps::<_, 8, false> { moves, metric: Directed { tolls, backwards } };
                explore(labels, calendar, &ByCost, &steps, reach, nowhere, slice)
            } else if grid.diagonal() == Diagonal::Never {
                explore(
                    labels,
                    lines,
                    &ByCost,
                    &Steps::<_, 4, false> { moves, metric },
                    reach,
                    nowhere,
                    slice,
                )
            } else {
                explore(
                    labels,
                    lines,
                    &ByCost,
                    &Steps::<_, 8, false> { moves, metric },
                    reach,
                    nowhere,
                    slice,
                )
            };
            self.is_whole =
                halt == Halt::Exhausted || reach.budget.is_some_and(|budget| reach.latest > budget);
        }
        self.is_whole
    }

    #[inline]
    fn g(&self, point: Point) -> Option<u64> {
        let node = self.of.as_ref().filter(|of| of.0.contains(point))?.0.node(point);
        self.labels.g(node).filter(|&g| {
            self.labels.is_closed(node) && self.reach.budget.is_none_or(|budget| g <= budget)
        })
    }

    /// A cell's cost, or `None` if it is out of reach.
    #[inline]
    pub fn cost(&self, point: impl Into<Point>) -> Option<f64> {
        self.g(point.into()).map(|g| g as f64 / UNIT as f64)
    }

    /// The highest cost that a cell has, or the budget if that is less.
    pub fn farthest(&self) -> f64 {
        self.reach.latest.min(self.reach.budget.unwrap_or(u64::MAX)) as f64 / UNIT as f64
    }

    /// The neighbour that is next on a cheapest way to a goal, or in a range back to the start.
    /// `None` there, out of reach, and where an edit since has closed the way.
    pub fn next(&self, grid: &Grid, point: impl Into<Point>) -> Option<Point> {
        let (point, (layout, _, backwards)) =
            (point.into(), self.of.as_ref().filter(|of| of.0 == *grid.layout())?);
        let (g, node) = (self.g(point)?, layout.node(point));
        let metric = Directed { tolls: grid.terrain().tolls(), backwards: *backwards };
        let leads_on = |&direction: &usize| {
            let next = layout.neighbour(node, direction);
            g.checked_sub(metric.step(next, node, is_diagonal(direction)))
                .is_some_and(|rest| self.labels.is_closed_at(next, rest))
        };
        // Taking ties by turns spreads a crowd out, and keeps it near the straight line.
        let mut ways = directions(grid.legal_steps(node)).filter(leads_on);
        let way = if (point.x + point.y) % 2 == 0 { ways.next() } else { ways.last() };
        way.map(|direction| point + STEPS[direction])
    }

    /// The cells of a range, cheapest first. A flow field lists none.
    pub fn range(&self) -> impl ExactSizeIterator<Item = Point> {
        self.reach.within.iter().map(|&node| {
            self.of.as_ref().map_or_else(Point::default, |of| of.0.point(node as Node))
        })
    }
}
