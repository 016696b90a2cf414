//! Stops on the way, several goals, and getting as close as possible.

use super::{Method, Outcome, Path, Query, Search, Searcher, at_once};
use crate::grid::{Error, Grid, Point};

/// A path to look for that is more than one [`Query`].
///
/// ```
/// use gridtrail::{Grid, Searcher, Trip};
///
/// let trip = Trip { stops: vec![(0, 5).into()], ..Trip::new((0, 0), (9, 0)) };
/// let outcome = Searcher::new().travel(&Grid::new(10, 10)?, &trip, None)?;
/// assert_eq!(outcome.path().unwrap().cost(), 19.0);
/// # Ok::<(), gridtrail::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trip {
    /// Where it begins.
    pub start: Point,
    /// The cells to pass through, in order.
    pub stops: Vec<Point>,
    /// Where it ends.
    pub goal: Point,
    /// Other cells where it may end. It ends at the one that is cheapest to reach.
    pub other_goals: Vec<Point>,
    /// Whether to make do, where a stop or every goal is out of reach, with the reachable cell
    /// that is nearest in a straight line, and the cheapest of those.
    pub closest: bool,
}

impl Trip {
    /// Straight from `start` to `goal`.
    pub fn new(start: impl Into<Point>, goal: impl Into<Point>) -> Self {
        Self {
            start: start.into(),
            stops: Vec::new(),
            goal: goal.into(),
            other_goals: Vec::new(),
            closest: false,
        }
    }

    /// The searches that it takes on `grid`.
    ///
    /// # Errors
    /// [`Error::Outside`] if any of its points is not on the grid.
    pub fn legs(&self, grid: &Grid) -> Result<Legs, Error> {
        self.legs_with(grid, &mut at_once)
    }

    /// The same, with `search` to find the cheapest of several cells that are equally close.
    pub(crate) fn legs_with(&self, grid: &Grid, search: Search<'_>) -> Result<Legs, Error> {
        for &point in [self.start, self.goal].iter().chain(&self.stops).chain(&self.other_goals) {
            grid.node(point)?;
        }
        let mut legs = Legs { ends: vec![self.start], other_goals: Vec::new(), is_partial: false };
        let targets = self
            .stops
            .iter()
            .map(|stop| (stop, &[][..]))
            .chain([(&self.goal, &self.other_goals[..])]);
        for (&goal, others) in targets {
            let query = Query::new(legs.ends[legs.ends.len() - 1], goal).or_any_of(others);
            let instead = self.closest.then(|| closest(grid, query, search)).flatten();
            legs.ends.push(instead.unwrap_or(goal));
            legs.other_goals = if instead.is_some() { Vec::new() } else { others.to_vec() };
            legs.is_partial |= instead.is_some();
        }
        Ok(legs)
    }
}

/// Where to go instead, if the start is open and no goal can be reached from it.
fn closest(grid: &Grid, query: Query, search: Search<'_>) -> Option<Point> {
    let region = Some(grid.region(query.start)?);
    let is_reachable = |at: Point| grid.region(at) == region;
    if query.goals().any(is_reachable) {
        return None;
    }
    let squared = |offset: Point| offset.x.pow(2) + offset.y.pow(2);
    let least = query
        .goals()
        .filter_map(|goal| Some(squared(grid.nearest(goal, is_reachable)? - goal)))
        .min()?;
    let circle = (-least.isqrt()..=least.isqrt())
        .flat_map(|x| [1, -1].map(|side| Point::new(x, side * (least - x * x).isqrt())));
    let circle: Vec<Point> = circle.filter(|&offset| squared(offset) == least).collect();
    let ties = query.goals().flat_map(|goal| circle.iter().map(move |&offset| goal + offset));
    let ties: Vec<Point> = ties.filter(|&at| is_reachable(at)).collect();
    let [first, others @ ..] = ties.as_slice() else { return None };
    if others.is_empty() {
        return Some(*first);
    }
    Some(search(grid, Query::new(query.start, *first).or_any_of(others))?.end())
}

/// A [`Trip`] as plain queries, to be answered one after another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Legs {
    ends: Vec<Point>,
    other_goals: Vec<Point>,
    is_partial: bool,
}

impl Legs {
    /// Whether a cell stands in for a stop or for the goals.
    pub fn is_partial(&self) -> bool {
        self.is_partial
    }

    /// Each leg, by `method` or else by the fastest exact one.
    pub fn queries(&self, method: Option<Method>) -> impl ExactSizeIterator<Item = Query<'_>> {
        self.ends.windows(2).enumerate().map(move |(leg, ends)| {
            let others = if leg + 2 == self.ends.len() { &self.other_goals[..] } else { &[] };
            Query { method, ..Query::new(ends[0], ends[1]).or_any_of(others) }
        })
    }

    /// Each leg's outcome by `search`, up to the first that has no path.
    ///
    /// # Errors
    /// Those of `search`.
    pub fn search<E>(
        &self,
        method: Option<Method>,
        mut search: impl FnMut(Query) -> Result<Outcome, E>,
    ) -> Result<Vec<Outcome>, E> {
        let mut outcomes: Vec<Outcome> = Vec::new();
        for query in self.queries(method) {
            if outcomes.last().is_none_or(|before| before.path().is_some()) {
                outcomes.push(search(query)?);
            }
        }
        Ok(outcomes)
    }

    /// The outcome of the whole trip, given those of its legs in order.
    pub fn join<'a>(&self, outcomes: impl IntoIterator<Item = &'a Outcome>) -> Outcome {
        let mut whole: Option<Path> = None;
        for outcome in outcomes {
            match (&mut whole, outcome.path()) {
                (_, None) => return outcome.clone(),
                (Some(whole), Some(leg)) => whole.extend(leg),
                (None, leg) => whole = leg.cloned(),
            }
        }
        whole.map_or(
            Outcome::NoPath,
            if self.is_partial { Outcome::Partial } else { Outcome::Found },
        )
    }
}

impl Searcher {
    /// Searches each leg of a trip, by `method` or else by the fastest exact one.
    ///
    /// # Errors
    /// As for [`Searcher::find`].
    pub fn travel(
        &mut self,
        grid: &Grid,
        trip: &Trip,
        method: Option<Method>,
    ) -> Result<Outcome, Error> {
        let legs = trip.legs(grid)?;
        Ok(legs.join(&legs.search(method, |query| self.find(grid, query))?))
    }
}
