//! A route that the user gives: filling it in, checking it, and joining it to the ends.

use super::meetings::meetings;
use super::same_cost;
use crate::grid::{Diagonal, Grid, Point};
use crate::search::line::staircase;
use crate::search::{Path, Query, Search};

/// The most cells that a route can have.
const MAX_CELLS: usize = Grid::MAX_CELLS;

/// Why a list of points is not a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum RouteError {
    /// It has no point.
    Empty,
    /// It has more cells than a grid can.
    TooLong,
    /// This point, or an end, is not on the grid.
    Outside(Point),
    /// These points follow each other, and no straight or diagonal line joins them.
    Gap(Point, Point),
}

/// What stops a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// It enters a wall.
    Wall,
    /// It steps diagonally from this cell, and there are only four directions.
    Diagonal(Point),
    /// Its diagonal step passes a corner that the rule forbids.
    Corner {
        /// Where the step begins.
        from: Point,
        /// A wall beside the step.
        wall: Point,
    },
    /// A gap is too narrow for the unit.
    Narrow {
        /// The first and the last open cell across it.
        gap: [Point; 2],
        /// The unit's size.
        size: usize,
    },
    /// The unit would cover a wall, or hang off the map.
    Footprint {
        /// Where its top left cell would be.
        place: Point,
        /// The wall, or a cell off the map.
        wall: Point,
        /// The unit's size.
        size: usize,
    },
    /// No path joins the cell to this end.
    Sealed(Point),
}

/// Takes a route that is being drawn by hand on to `to`. Going back over it takes it back.
pub fn drag_route(grid: &Grid, route: &mut Vec<Point>, to: Point) {
    for cell in staircase(*route.last().unwrap_or(&to), to).filter(|&cell| grid.get(cell).is_some())
    {
        let recent = route.len().saturating_sub(8);
        if let Some(at) = route[recent..].iter().position(|&passed| passed == cell) {
            route.truncate(recent + at);
        } else if let [.., before, last] = route[..]
            && grid.is_open(last)
            && grid.neighbours(before).any(|next| next == cell)
        {
            // A hand cannot hit the very corner between four cells.
            route.pop();
        }
        route.push(cell);
    }
}

/// Every cell of a route that may be given by its turning points.
pub(super) fn fill_in(grid: &Grid, points: &[Point]) -> Result<Vec<Point>, RouteError> {
    if let Some(&point) = points.iter().find(|&&point| grid.get(point).is_none()) {
        return Err(RouteError::Outside(point));
    }
    let steps = |pair: &[Point]| pair[0].x.abs_diff(pair[1].x).max(pair[0].y.abs_diff(pair[1].y));
    if points.windows(2).map(|pair| u64::from(steps(pair))).sum::<u64>() >= MAX_CELLS as u64 {
        return Err(RouteError::TooLong);
    }
    let mut cells = vec![*points.first().ok_or(RouteError::Empty)?];
    for pair in points.windows(2) {
        let (step, steps) = ((pair[1] - pair[0]).signum(), steps(pair) as i32);
        if pair[0] + step * steps != pair[1] {
            return Err(RouteError::Gap(pair[0], pair[1]));
        }
        cells.extend((1..=steps).map(|taken| pair[0] + step * taken));
    }
    Ok(cells)
}

/// The first cell that a route cannot enter, and why.
pub(super) fn obstacle(grid: &Grid, cells: &[Point]) -> Option<(Point, Obstacle)> {
    let before = cells.first().into_iter().chain(cells);
    before.zip(cells).find_map(|(&from, &to)| {
        let beside = [Point::new(from.x, to.y), Point::new(to.x, from.y)];
        let obstacle = if !grid.is_open(to) {
            Obstacle::Wall
        } else if from == to || grid.neighbours(from).any(|next| next == to) {
            return None;
        } else if grid.diagonal() == Diagonal::Never {
            Obstacle::Diagonal(from)
        } else {
            Obstacle::Corner { from, wall: beside.into_iter().find(|&at| !grid.is_open(at))? }
        };
        Some((to, obstacle))
    })
}

/// Each cell of a legal route, with the cost so far.
pub(super) fn spent_along(
    grid: &Grid,
    cells: impl Iterator<Item = Point>,
) -> impl Iterator<Item = (Point, f64)> {
    let (mut before, mut spent) = (None, 0.0);
    cells.map(move |cell| {
        if let Some(before) = before.replace(cell) {
            spent += grid.terrain().cost(grid.layout().node(cell)) * before.distance(cell);
        }
        (cell, spent)
    })
}

/// Joins a legal route to both ends as cheaply as can be, keeping to `found` where that is as
/// cheap. Otherwise it says which cell is sealed off.
pub(super) fn complete(
    grid: &Grid,
    query: Query,
    cells: &[Point],
    found: Option<&Path>,
    search: Search<'_>,
) -> Result<Vec<Point>, (Point, Obstacle)> {
    let mut leg = |from: Point, to: Point, others: &[Point]| -> Option<Vec<Point>> {
        Some(search(grid, Query::new(from, to).or_any_of(others))?.cells().collect())
    };
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    let mut lead = leg(query.start, first, &[]).ok_or((first, Obstacle::Sealed(query.start)))?;
    let mut tail =
        leg(last, query.goal, query.other_goals).ok_or((last, Obstacle::Sealed(query.goal)))?;

    if let Some(found) = found {
        let met = meetings(grid, found, lead.iter().chain(&tail));
        let shared = |leg: &[Point]| -> Vec<_> {
            let cells = spent_along(grid, leg.iter().copied()).enumerate();
            cells.filter_map(|(at, (cell, spent))| Some((at, spent, *met.get(&cell)?))).collect()
        };
        if let Some((at, _, on_found)) = shared(&lead)
            .into_iter()
            .rfind(|&(_, spent, on_found)| same_cost(spent, on_found.spent))
        {
            lead.splice(..at, found.cells().take(on_found.place));
        }
        let whole = Path::along_grid(grid, &tail).cost();
        if let Some((at, _, on_found)) = shared(&tail)
            .into_iter()
            .find(|&(_, spent, on_found)| same_cost(whole - spent, found.cost() - on_found.spent))
        {
            tail.splice(at.., found.cells().skip(on_found.place));
        }
    }
    Ok([&lead[..lead.len() - 1], cells, &tail[1..]].concat())
}
