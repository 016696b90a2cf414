use super::route::spent_along;
use super::same_cost;
use crate::grid::{Grid, Point, UNIT};
use crate::search::priority::Ranking;
use crate::search::{Algorithm, Heuristic, Method, Order, Path, Query, Search};

/// Why a search missed a cheaper path.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Cause {
    /// Breadth-first search counts steps, and not what they cost.
    CountsSteps {
        /// The steps of the path found.
        steps: usize,
        /// The steps of the cheaper path, which are no fewer.
        best_steps: usize,
    },
    /// Depth-first search keeps the first path that it comes upon.
    Dives,
    /// Greedy search ignores the cost so far.
    IgnoresCost,
    /// The weight is above 1.
    Weight(f64),
    /// The estimate is too high at a cell of the cheaper path.
    Overestimate {
        /// The estimate in use.
        heuristic: Heuristic,
        /// The cell.
        at: Point,
        /// What it says is left from there.
        estimate: f64,
        /// What is left.
        truth: f64,
    },
    /// The estimate is nowhere too high on the cheaper path, but it overrates a diagonal step, so
    /// cells are explored before their cheapest way is known.
    Inconsistent(Heuristic),
    /// Straight lines are taken one at a time, with no promise that they add up to the least.
    AnyAngle,
}

impl Cause {
    /// Why `query` gave `found`, when `best` is cheaper or is the best path from cell to cell.
    pub fn of(grid: &Grid, query: Query, found: &Path, best: &Path, search: Search<'_>) -> Self {
        let method = query.method_on(grid);
        match method.algorithm.recipe().0 {
            _ if found.is_any_angle() => Self::AnyAngle,
            Order::Oldest => Self::CountsSteps { steps: found.steps(), best_steps: best.steps() },
            Order::Newest => Self::Dives,
            Order::Estimate => Self::IgnoresCost,
            Order::Cost | Order::Total => {
                let unweighted = Method { weight: method.weight_in_use().min(1.0), ..method };
                let mut finds_best = || {
                    search(grid, query.using(unweighted)).is_some_and(|path| {
                        path.cost() < best.cost() || same_cost(path.cost(), best.cost())
                    })
                };
                if method.weight_in_use() > 1.0 && (unweighted.is_optimal_on(grid) || finds_best())
                {
                    Self::Weight(method.weight)
                } else {
                    Self::of_estimate(grid, query, &unweighted, best)
                }
            }
        }
    }

    fn of_estimate(grid: &Grid, query: Query, method: &Method, best: &Path) -> Self {
        let ranking = &Ranking::both(grid, query.using(*method))[0];
        let heuristic = ranking.heuristic;
        let claims = spent_along(grid, best.cells()).map(|(at, spent)| {
            let estimate = ranking.towards(at, true) as f64 / UNIT as f64;
            (at, estimate * method.weight_in_use(), best.cost() - spent)
        });
        claims
            .filter(|&(_, estimate, truth)| estimate > truth + 1e-6 * best.cost())
            .max_by(|one, other| (one.1 - one.2).total_cmp(&(other.1 - other.2)))
            .map_or(Self::Inconsistent(heuristic), |(at, estimate, truth)| Self::Overestimate {
                heuristic,
                at,
                estimate,
                truth,
            })
    }

    /// The cell that it names, if any.
    pub fn cell(self) -> Option<Point> {
        if let Self::Overestimate { at, .. } = self { Some(at) } else { None }
    }

    /// The nearest method to `method` that is sure to find the cheapest path from cell to cell.
    pub fn fix(self, grid: &Grid, method: Method) -> Method {
        let unweighted = Method { weight: 1.0, smooth: false, ..method };
        let candidates = match self {
            Self::CountsSteps { .. } | Self::Dives => return Algorithm::Dijkstra.into(),
            _ => [unweighted, Method { heuristic: None, ..unweighted }],
        };
        candidates
            .into_iter()
            .find(|fix| fix.is_optimal_on(grid))
            .unwrap_or(Algorithm::AStar.into())
    }
}
