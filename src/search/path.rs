use std::f64::consts::SQRT_2;

use super::line::{crossings, line_cost};
use crate::grid::{Grid, Point};

/// How a search ended.
#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    /// A path joins the ends.
    Found(Path),
    /// A [`Trip`](crate::Trip) got only as close as possible.
    Partial(Path),
    /// Both ends are open, and no path joins them.
    NoPath,
    /// The start is a wall.
    BlockedStart,
    /// The goal is a wall.
    BlockedGoal,
}

impl Outcome {
    /// Its stable, lower-case name, such as `no-path`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Found(_) => "found",
            Self::Partial(_) => "partial",
            Self::NoPath => "no-path",
            Self::BlockedStart => "blocked-start",
            Self::BlockedGoal => "blocked-goal",
        }
    }

    /// The path, if one was found.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Found(path) | Self::Partial(path) => Some(path),
            _ => None,
        }
    }

    /// The path, if one was found, by value.
    pub fn into_path(self) -> Option<Path> {
        match self {
            Self::Found(path) | Self::Partial(path) => Some(path),
            _ => None,
        }
    }
}

/// A way from a start to a goal, kept as its turning points.
///
/// ```
/// use gridtrail::{Grid, Point, find_path};
///
/// let path = find_path(&Grid::new(4, 3)?, (0, 0), (3, 2))?.into_path().unwrap();
/// assert_eq!((path.cost(), path.steps(), path.turns()), (5.0, 5, 1));
/// assert_eq!(path.cells().last(), Some(Point::new(3, 2)));
/// # Ok::<(), gridtrail::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Path {
    corners: Vec<Point>,
    cost: f64,
    any_angle: bool,
}

impl Path {
    /// A path of legal straight and diagonal runs through `points`.
    pub(crate) fn along_grid(grid: &Grid, points: &[Point]) -> Self {
        let mut corners: Vec<Point> = Vec::with_capacity(points.len());
        let mut heading = Point::default();
        let (mut straight, mut diagonal) = (0.0, 0.0);
        let even_cost = grid.is_uniform().then(|| grid.cheapest());
        corners.push(points[0]);
        for pair in points.windows(2).filter(|pair| pair[0] != pair[1]) {
            let offset = pair[1] - pair[0];
            let (step, steps) = (offset.signum(), offset.x.abs().max(offset.y.abs()));
            let entered = |n: i32| grid.terrain().cost(grid.layout().node(pair[0] + step * n));
            let sum = if step.x != 0 && step.y != 0 { &mut diagonal } else { &mut straight };
            *sum += even_cost
                .map_or_else(|| (1..=steps).map(entered).sum(), |cost| cost * f64::from(steps));
            if std::mem::replace(&mut heading, step) == step {
                corners.pop();
            }
            corners.push(pair[1]);
        }
        Self { corners, cost: straight + diagonal * SQRT_2, any_angle: false }
    }

    /// A path of clear lines through `points`.
    pub(crate) fn at_any_angle(grid: &Grid, points: &[Point]) -> Self {
        let line = |pair: &[Point]| line_cost(grid, pair[0], pair[1]).expect("the line is clear");
        let cost = points.windows(2).map(line).fold(0.0, |sum, cost| sum + cost);
        Self { corners: points.to_vec(), cost, any_angle: true }
    }

    /// The sum over its steps of their length times the cost of the cell entered. For an
    /// [any-angle](Self::is_any_angle) path, its length inside each cell times that cell's cost.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// Its last cell.
    pub fn end(&self) -> Point {
        self.corners[self.corners.len() - 1]
    }

    /// Adds a path that begins where this one ends.
    pub(crate) fn extend(&mut self, leg: &Self) {
        self.corners.extend(&leg.corners[1..]);
        self.cost += leg.cost;
    }

    /// The start, each cell at which the path turns, and the goal.
    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    /// Every cell that the path crosses, from the start to the goal.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        let entered = self.corners.windows(2).flat_map(|pair| crossings(pair[0], pair[1]));
        std::iter::once(self.corners[0]).chain(entered.map(|(cell, _)| cell))
    }

    /// The points to move between in straight lines: every cell, or for an
    /// [any-angle](Self::is_any_angle) path its corners.
    pub fn points(&self) -> Vec<Point> {
        if self.any_angle { self.corners.clone() } else { self.cells().collect() }
    }

    /// Whether it can be walked on `grid`, which may have changed since it was found.
    pub fn is_clear_on(&self, grid: &Grid) -> bool {
        let is_legal = |pair: &[Point]| {
            if self.any_angle {
                line_cost(grid, pair[0], pair[1]).is_some()
            } else {
                grid.neighbours(pair[0]).any(|next| next == pair[1])
            }
        };
        grid.is_open(self.corners[0]) && self.points().windows(2).all(is_legal)
    }

    /// The number of cells that it enters.
    pub fn steps(&self) -> usize {
        self.cells().count() - 1
    }

    /// The number of times that it changes direction.
    pub fn turns(&self) -> usize {
        let turns = |one: Point, next: Point| one.cross(next) != 0 || one.signum() != next.signum();
        self.corners.windows(3).filter(|at| turns(at[1] - at[0], at[2] - at[1])).count()
    }

    /// Whether it is made of lines at any angle, as Theta* and smoothing give.
    pub fn is_any_angle(&self) -> bool {
        self.any_angle
    }

    /// The path pulled taut: stretches are replaced by straight lines that are clear and no dearer.
    /// `None` if `grid` has changed so that the path itself is blocked.
    ///
    /// ```
    /// use gridtrail::{Grid, find_path};
    ///
    /// let grid = Grid::new(5, 4)?;
    /// let path = find_path(&grid, (0, 0), (4, 3))?.into_path().unwrap();
    /// assert_eq!(path.smoothed(&grid).unwrap().cost(), 5.0);
    /// # Ok::<(), gridtrail::Error>(())
    /// ```
    pub fn smoothed(&self, grid: &Grid) -> Option<Self> {
        // The first pass may keep a corner that the ones it finds later make needless.
        let corners = pull_taut(grid, &pull_taut(grid, &self.points())?)?;
        Some(Self::at_any_angle(grid, &corners))
    }
}

fn pull_taut(grid: &Grid, points: &[Point]) -> Option<Vec<Point>> {
    let mut spent = vec![line_cost(grid, points[0], points[0])?];
    for pair in points.windows(2) {
        spent.push(spent[spent.len() - 1] + line_cost(grid, pair[0], pair[1])?);
    }
    let mut corners = vec![points[0]];
    let mut anchor = 0;
    while anchor + 1 < points.len() {
        let is_short_cut = |end: usize| {
            let line = points.get(end).and_then(|&end| line_cost(grid, points[anchor], end));
            line.is_some_and(|cost| cost <= spent[end] * (1.0 + 1e-12) - spent[anchor])
        };
        // Doubling and then halving keeps a long straight stretch from taking quadratic time.
        let (mut end, mut leap) = (anchor + 1, 1);
        while is_short_cut(end + leap) {
            end += leap;
            leap *= 2;
        }
        while leap > 1 {
            leap /= 2;
            if is_short_cut(end + leap) {
                end += leap;
            }
        }
        corners.push(points[end]);
        anchor = end;
    }
    Some(corners)
}
