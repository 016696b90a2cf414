//! The algorithms, as rows of choices for the one search loop.

use std::ops::RangeInclusive;

use crate::grid::{Diagonal, Error, Grid, named_enum};

named_enum! {
    /// A way to search.
    #[derive(Default)]
    pub enum Algorithm {
        /// Finds the fewest steps, whatever they cost.
        Bfs = ("bfs", "Breadth-first search"),
        /// Finds the cheapest path, spreading evenly by cost.
        Dijkstra = ("dijkstra", "Dijkstra"),
        /// Finds the cheapest path, led by an estimate. With a weight above 1 it is weighted A*.
        #[default]
        AStar = ("astar", "A*"),
        /// Follows one way as far as it goes. Finds some path.
        Dfs = ("dfs", "Depth-first search"),
        /// Follows the estimate alone. Finds some path.
        Greedy = ("greedy", "Greedy best-first"),
        /// Finds the cheapest path from both ends at once.
        Bidirectional = ("bidirectional", "Bidirectional search"),
        /// Finds the cheapest path, jumping over cells of equal cost.
        Jps = ("jps", "Jump point search"),
        /// Finds a path of straight lines at any angle.
        Theta = ("theta", "Theta*"),
    }
}

/// Which waiting cell an algorithm takes next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// The one that has waited longest.
    Oldest,
    /// The one that was reached last.
    Newest,
    /// The one with the lowest cost so far, g.
    Cost,
    /// The one with the lowest estimate of the cost to go, h.
    Estimate,
    /// The one with the lowest g + h.
    Total,
}

/// Where an algorithm goes from the cell that it has taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// To each neighbour.
    Steps,
    /// To each neighbour, in turns with a second search that starts from the goal.
    BothEnds,
    /// Along straight lines, to the cells where a cheapest path may turn.
    Jumps,
    /// To each neighbour, straight from the cell's parent where that is in sight.
    Sight,
}

impl Algorithm {
    /// The choices that make this algorithm.
    pub const fn recipe(self) -> (Order, Reach) {
        match self {
            Self::Bfs => (Order::Oldest, Reach::Steps),
            Self::Dijkstra => (Order::Cost, Reach::Steps),
            Self::AStar => (Order::Total, Reach::Steps),
            Self::Dfs => (Order::Newest, Reach::Steps),
            Self::Greedy => (Order::Estimate, Reach::Steps),
            Self::Bidirectional => (Order::Total, Reach::BothEnds),
            Self::Jps => (Order::Total, Reach::Jumps),
            Self::Theta => (Order::Total, Reach::Sight),
        }
    }

    /// Whether [`Method::heuristic`] and [`Method::tie_break`] apply.
    pub const fn takes_estimate(self) -> bool {
        matches!(self.recipe().0, Order::Estimate | Order::Total)
    }

    /// Whether [`Method::weight`] applies.
    pub const fn takes_weight(self) -> bool {
        matches!(self.recipe(), (Order::Total, Reach::Steps | Reach::Jumps | Reach::Sight))
    }

    /// The fastest algorithm that finds the cheapest path on `grid`.
    pub fn fastest_on(grid: &Grid) -> Self {
        if grid.is_uniform() { Self::Jps } else { Self::AStar }
    }
}

named_enum! {
    /// An estimate of the cost to go. Each is scaled by the cost of the grid's cheapest cell.
    pub enum Heuristic {
        /// Columns plus rows. Exact on open ground with four directions; too high with diagonals.
        Manhattan = ("manhattan", "Manhattan"),
        /// Diagonal steps, then straight ones. Exact on open ground with eight directions.
        Octile = ("octile", "Octile"),
        /// The straight line.
        Euclidean = ("euclidean", "Euclidean"),
        /// Columns or rows, whichever is more.
        Chebyshev = ("chebyshev", "Chebyshev"),
        /// Zero everywhere.
        None = ("none", "No estimate"),
    }
}

named_enum! {
    /// Which of several equally good waiting cells is taken first.
    pub enum TieBreak {
        /// The one reached last, so that the search presses on.
        Newest = ("newest", "Newest first"),
        /// The one reached first, so that the search spreads.
        Oldest = ("oldest", "Oldest first"),
        /// The one nearest to the goal in a straight line, then the newest.
        NearGoal = ("near-goal", "Nearest the goal"),
        /// The one nearest to the line from start to goal, then the newest.
        NearLine = ("near-line", "Nearest the straight line"),
    }
}

/// An algorithm with its settings. A setting that the algorithm has no use for is ignored.
///
/// ```
/// use gridtrail::{Algorithm, Method};
///
/// let weighted = Method { weight: 1.5, ..Algorithm::AStar.into() };
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Method {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The estimate, or `None` for the one that fits: see [`Method::heuristic_under`].
    pub heuristic: Option<Heuristic>,
    /// What the estimate is multiplied by. Above 1, A* explores less, and its path may cost up to
    /// this many times the best.
    pub weight: f64,
    /// The tie-break, or `None` for the one that fits: see [`Method::ties_under`].
    pub tie_break: Option<TieBreak>,
    /// Whether to pull the path taut afterwards, as [`Path::smoothed`](crate::Path::smoothed) does.
    pub smooth: bool,
}

impl From<Algorithm> for Method {
    fn from(algorithm: Algorithm) -> Self {
        Self::new(algorithm)
    }
}

impl Method {
    /// The weights that a search can have.
    pub const WEIGHTS: RangeInclusive<f64> = 0.0..=1000.0;

    /// The algorithm with the settings that fit any grid.
    pub const fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, heuristic: None, weight: 1.0, tie_break: None, smooth: false }
    }

    /// The estimate in use. By default it is the closest one that is never too high under the
    /// rule, and none for bidirectional search.
    pub fn heuristic_under(&self, rule: Diagonal) -> Heuristic {
        match (self.heuristic, self.algorithm.recipe().1) {
            _ if !self.algorithm.takes_estimate() => Heuristic::None,
            (Some(chosen), _) => chosen,
            (None, Reach::BothEnds) => Heuristic::None,
            (None, Reach::Sight) => Heuristic::Euclidean,
            (None, _) if rule == Diagonal::Never => Heuristic::Manhattan,
            (None, _) => Heuristic::Octile,
        }
    }

    /// The tie-break in use. By default it is the newest cell with an estimate, and the oldest
    /// without, so that A* with no estimate takes the very steps that Dijkstra does.
    pub fn ties_under(&self, rule: Diagonal) -> TieBreak {
        match self.tie_break {
            Some(chosen) if self.algorithm.takes_estimate() => chosen,
            _ if self.algorithm.recipe().0 == Order::Newest => TieBreak::Newest,
            _ if self.heuristic_under(rule) == Heuristic::None => TieBreak::Oldest,
            _ => TieBreak::Newest,
        }
    }

    /// The weight in use.
    pub fn weight_in_use(&self) -> f64 {
        if self.algorithm.takes_weight() { self.weight } else { 1.0 }
    }

    /// Whether paths are made of lines at any angle, which cannot be compared step for step with
    /// paths from cell to cell.
    pub fn is_any_angle(&self) -> bool {
        self.smooth || self.algorithm.recipe().1 == Reach::Sight
    }

    /// Whether this method is sure to find the cheapest path on `grid`.
    pub fn is_optimal_on(&self, grid: &Grid) -> bool {
        let rule = grid.diagonal();
        !self.is_any_angle()
            && match self.algorithm.recipe().0 {
                Order::Oldest => grid.is_uniform() && rule == Diagonal::Never,
                Order::Newest | Order::Estimate => false,
                Order::Cost | Order::Total => self.never_overestimates(rule),
            }
    }

    pub(crate) fn never_overestimates(&self, rule: Diagonal) -> bool {
        match self.heuristic_under(rule) {
            Heuristic::None => true,
            Heuristic::Manhattan if rule != Diagonal::Never => false,
            _ => self.weight_in_use() <= 1.0,
        }
    }

    /// The method itself, if a search can use it.
    ///
    /// # Errors
    /// [`Error::Weight`] if its weight is not in [`Method::WEIGHTS`].
    pub fn checked(self) -> Result<Self, Error> {
        if Self::WEIGHTS.contains(&self.weight) {
            Ok(self)
        } else {
            Err(Error::Weight(self.weight))
        }
    }
}
