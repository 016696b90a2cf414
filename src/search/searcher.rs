use super::engine::{Halt, Observer};
use super::plan::Plan;
use super::query::Kept;
use super::scratch::Scratch;
use super::{Outcome, Path, Query};
use crate::grid::{Error, Grid, Point};

/// The cheapest path from `start` to `goal`, by the fastest exact method for the grid.
///
/// For more than a few queries, keep a [`Searcher`].
///
/// # Errors
/// [`Error::Outside`] if either end is not on the grid.
pub fn find_path(
    grid: &Grid,
    start: impl Into<Point>,
    goal: impl Into<Point>,
) -> Result<Outcome, Error> {
    Searcher::new().find(grid, Query::new(start, goal))
}

/// How to get the path of a query that comes up along the way: [`at_once`], or from searches that
/// are spread over frames.
pub type Search<'a> = &'a mut dyn FnMut(&Grid, Query) -> Option<Path>;

/// The [`Search`] that searches there and then.
pub fn at_once(grid: &Grid, query: Query) -> Option<Path> {
    Searcher::new().find(grid, query).ok()?.into_path()
}

/// Reusable memory for searches, on any number of grids. Once it has grown to fit, a query
/// allocates nothing but its path and takes time only for the cells that it touches.
///
/// ```
/// use gridtrail::{Algorithm, Grid, Query, Searcher};
///
/// let grid = Grid::new(64, 64)?;
/// let mut searcher = Searcher::new();
/// let outcome = searcher.find(&grid, Query::new((0, 0), (9, 0)).using(Algorithm::AStar))?;
/// assert_eq!(outcome.path().unwrap().cost(), 9.0);
/// assert_eq!(searcher.explored(), 10);
/// # Ok::<(), gridtrail::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Searcher {
    pub(super) sides: [Scratch; 2],
    #[cfg(feature = "visual")]
    pub(super) stops: Option<crate::grid::stops::Draft>,
    corners: Vec<Point>,
    /// The paused search, with the grid revision and the query that it belongs to.
    paused: Option<(u64, Kept, Plan)>,
    explored: usize,
}

impl Searcher {
    /// A searcher that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches to the end.
    ///
    /// # Errors
    /// [`Error::Outside`] if either end is not on the grid, or [`Error::Weight`].
    pub fn find(&mut self, grid: &Grid, query: Query) -> Result<Outcome, Error> {
        loop {
            if let Some(outcome) = self.advance(grid, query, usize::MAX)? {
                return Ok(outcome);
            }
        }
    }

    /// Explores at most `budget` cells, and returns `None` if the search needs more.
    ///
    /// Call it again with the same grid and query to go on. If either has changed, the search
    /// begins afresh, so the answer is always true of the grid as it is now.
    ///
    /// ```
    /// use gridtrail::{Algorithm, Grid, Query, Searcher};
    ///
    /// let grid = Grid::new(100, 100)?;
    /// let query = Query::new((0, 0), (99, 99)).using(Algorithm::Dijkstra);
    /// let mut searcher = Searcher::new();
    /// let mut frames = 1;
    /// while searcher.advance(&grid, query, 1000)?.is_none() {
    ///     frames += 1;
    /// }
    /// assert_eq!(frames, 10);
    /// # Ok::<(), gridtrail::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Searcher::find`].
    pub fn advance(
        &mut self,
        grid: &Grid,
        query: Query,
        budget: usize,
    ) -> Result<Option<Outcome>, Error> {
        query.check(grid)?;
        let node = |end: Point| grid.layout().node(end);
        let is_apart =
            |goal: Point| !grid.is_open(goal) || grid.known_apart(node(query.start), node(goal));
        if query.blocked(grid).is_none() && query.goals().all(is_apart) {
            (self.paused, self.explored) = (None, 0);
            return Ok(Some(Outcome::NoPath));
        }
        let outcome = self.advance_observed(grid, query, budget, &mut ());
        // Labelling costs about as much as a flood of this size did, and spares the next one.
        if outcome == Some(Outcome::NoPath) && self.explored * 64 >= grid.layout().len() {
            grid.regions();
        }
        Ok(outcome)
    }

    /// The number of cells that the latest search has explored, the goal included.
    pub fn explored(&self) -> usize {
        self.explored
    }

    /// Advances a valid query, flooding even where the regions could tell that there is no path.
    pub(crate) fn advance_observed(
        &mut self,
        grid: &Grid,
        query: Query,
        budget: usize,
        observer: &mut impl Observer,
    ) -> Option<Outcome> {
        let mut plan = match self.paused.take() {
            Some((revision, asked, plan))
                if (revision, asked.get()) == (grid.revision(), query) =>
            {
                plan
            }
            _ => {
                self.explored = 0;
                if let Some(outcome) = query.blocked(grid) {
                    return Some(outcome);
                }
                let plan = Plan::new(grid, &query);
                plan.begin(grid, &mut self.sides, observer);
                plan
            }
        };
        let mut left = budget;
        let halt = plan.explore(grid, &mut self.sides, observer, &mut left);
        self.explored += budget - left;
        match halt {
            Halt::Found(goal) => {
                Some(Outcome::Found(plan.path(grid, &self.sides, goal, &mut self.corners)))
            }
            Halt::Exhausted => Some(Outcome::NoPath),
            Halt::Paused => {
                self.paused = Some((grid.revision(), Kept::new(query), plan));
                None
            }
        }
    }
}

#[cfg(feature = "visual")]
impl Searcher {
    /// Forgets a paused search, so that the same query begins afresh.
    pub(crate) fn abandon(&mut self) {
        self.paused = None;
    }

    /// Runs a whole search from its beginning, as [`Self::advance_observed`] does.
    pub(crate) fn flood_observed(
        &mut self,
        grid: &Grid,
        query: Query,
        observer: &mut impl Observer,
    ) -> Result<Outcome, Error> {
        query.check(grid)?;
        self.abandon();
        let outcome = self.advance_observed(grid, query, usize::MAX, observer);
        Ok(outcome.expect("no grid outlasts the budget"))
    }
}
