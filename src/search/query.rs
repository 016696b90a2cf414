use super::{Algorithm, Method, Outcome};
use crate::grid::{Error, Grid, Point};

/// A path to look for.
///
/// ```
/// use gridtrail::{Algorithm, Query};
///
/// let fastest = Query::new((0, 0), (9, 4));
/// let by_dijkstra = fastest.using(Algorithm::Dijkstra);
/// let exits = [(3, 7).into(), (8, 1).into()];
/// let to_the_cheapest = fastest.or_any_of(&exits);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Query<'a> {
    /// Where the path begins.
    pub start: Point,
    /// Where it ends.
    pub goal: Point,
    /// Other cells where it may end.
    pub other_goals: &'a [Point],
    /// How to search, or `None` for [the fastest exact way](Algorithm::fastest_on).
    pub method: Option<Method>,
}

impl<'a> Query<'a> {
    /// The cheapest path from `start` to `goal`, by the fastest exact method.
    pub fn new(start: impl Into<Point>, goal: impl Into<Point>) -> Self {
        Self { start: start.into(), goal: goal.into(), other_goals: &[], method: None }
    }

    /// The same ends, with an [`Algorithm`] or a [`Method`].
    #[must_use]
    pub fn using(self, method: impl Into<Method>) -> Self {
        Self { method: Some(method.into()), ..self }
    }

    /// One search for whichever is cheapest to reach, of the goal and these others.
    #[must_use]
    pub fn or_any_of(self, other_goals: &[Point]) -> Query<'_> {
        Query { start: self.start, goal: self.goal, other_goals, method: self.method }
    }

    /// The goal and the others.
    pub fn goals(&self) -> impl Iterator<Item = Point> + use<'a> {
        std::iter::once(self.goal).chain(self.other_goals.iter().copied())
    }

    /// The method that answers this query on `grid`. Jumps look out for one goal, so with several
    /// jump point search steps, as A*.
    pub fn method_on(&self, grid: &Grid) -> Method {
        let method = self.method.unwrap_or_else(|| Algorithm::fastest_on(grid).into());
        let steps = method.algorithm == Algorithm::Jps && !self.other_goals.is_empty();
        if steps { Method { algorithm: Algorithm::AStar, ..method } } else { method }
    }

    /// Whether it is a valid query on `grid`.
    pub(crate) fn check(&self, grid: &Grid) -> Result<(), Error> {
        self.method.map(Method::checked).transpose()?;
        std::iter::once(self.start).chain(self.goals()).try_for_each(|end| grid.node(end).map(drop))
    }

    /// The outcome, if the start or every goal is a wall.
    pub(crate) fn blocked(&self, grid: &Grid) -> Option<Outcome> {
        if grid.is_open(self.start) {
            self.goals().all(|goal| !grid.is_open(goal)).then_some(Outcome::BlockedGoal)
        } else {
            Some(Outcome::BlockedStart)
        }
    }
}

/// A query that owns its goals.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Kept(Query<'static>, Vec<Point>);

impl Kept {
    pub fn new(query: Query) -> Self {
        Self(query.or_any_of(&[]), query.other_goals.to_vec())
    }

    pub fn get(&self) -> Query<'_> {
        self.0.or_any_of(&self.1)
    }
}
