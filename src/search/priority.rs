//! Estimates, and the keys that rank waiting cells.

use std::f64::consts::SQRT_2;
use std::sync::Arc;

use super::engine::Priority;
use super::goals::Goals;
use super::{Heuristic, Order, Query, Reach, TieBreak};
use crate::grid::{Diagonal, Grid, Layout, Node, Point, Toll};

/// Ranks by the cost so far alone.
pub(crate) struct ByCost;

impl Priority for ByCost {
    #[inline(always)]
    fn key(&self, g: u64, _at: Point) -> u64 {
        g
    }
}

/// An estimate that charges one rate along the longer axis and another along the shorter: every
/// one but the Euclidean. As a priority, it ranks by g + h.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Axes {
    target: Point,
    longer: u64,
    shorter: u64,
}

impl Axes {
    /// The same priority where the two rates are known to be equal.
    pub fn as_manhattan(&self) -> impl Priority {
        Manhattan { target: self.target, rate: self.longer }
    }

    #[inline(always)]
    fn between(&self, one: Point, other: Point) -> u64 {
        let (dx, dy) = (one.x.abs_diff(other.x), one.y.abs_diff(other.y));
        self.longer * u64::from(dx.max(dy)) + self.shorter * u64::from(dx.min(dy))
    }
}

impl Priority for Axes {
    #[inline(always)]
    fn key(&self, g: u64, at: Point) -> u64 {
        g + self.between(at, self.target)
    }
}

struct Manhattan {
    target: Point,
    rate: u64,
}

impl Priority for Manhattan {
    #[inline(always)]
    fn key(&self, g: u64, at: Point) -> u64 {
        g + self.rate * u64::from(at.x.abs_diff(self.target.x) + at.y.abs_diff(self.target.y))
    }
}

/// The ranking of any method. The other priorities are short cuts that give the same keys.
#[derive(Debug, Clone)]
pub(crate) struct Ranking {
    pub order: Order,
    pub heuristic: Heuristic,
    pub tie_break: TieBreak,
    pub axes: Axes,
    pub layout: Layout,
    #[cfg_attr(not(feature = "visual"), allow(dead_code, reason = "only a recording reads it"))]
    pub rule: Diagonal,
    origin: Point,
    weight: f64,
    /// The Euclidean estimate's rate.
    per_length: f64,
    both_ends: bool,
    /// The open goals, where there are several, and whether they are the origin.
    pub goals: Option<Arc<Goals>>,
    from_goals: bool,
}

impl Ranking {
    /// For the search from the start, and for one from the goal.
    pub fn both(grid: &Grid, query: Query) -> [Self; 2] {
        let (method, origin, target) = (query.method_on(grid), query.start, query.goal);
        let open = query.goals().filter(|&goal| grid.is_open(goal));
        let goals = (!query.other_goals.is_empty()).then(|| Arc::new(Goals::new(open)));
        let cheapest = Toll::new(grid.cheapest());
        let (straight, diagonal) = (cheapest.step(false), cheapest.step(true));
        let heuristic = method.heuristic_under(grid.diagonal());
        let (longer, shorter) = match heuristic {
            Heuristic::Manhattan => (straight, straight),
            Heuristic::Octile => (straight, diagonal - straight),
            Heuristic::Chebyshev => (straight, 0),
            Heuristic::Euclidean | Heuristic::None => (0, 0),
        };
        let (order, reach) = method.algorithm.recipe();
        let forward = Self {
            order,
            heuristic,
            tie_break: method.ties_under(grid.diagonal()),
            axes: Axes { target, longer, shorter },
            layout: *grid.layout(),
            rule: grid.diagonal(),
            origin,
            weight: method.weight_in_use(),
            per_length: (straight as f64).min(diagonal as f64 / SQRT_2),
            both_ends: reach == Reach::BothEnds,
            goals,
            from_goals: false,
        };
        let axes = Axes { target: origin, ..forward.axes };
        let backward = Self { axes, origin: target, from_goals: true, ..forward.clone() };
        [forward, backward]
    }

    /// Whether [`Self::axes`] alone gives the same order, with the newest or oldest among equals.
    pub fn is_plain(&self) -> bool {
        self.order != Order::Estimate
            && self.goals.is_none()
            && self.heuristic != Heuristic::Euclidean
            && self.weight == 1.0
            && matches!(self.tie_break, TieBreak::Newest | TieBreak::Oldest)
    }

    /// The estimate between two cells, without the weight.
    #[inline]
    pub fn between(&self, one: Point, other: Point) -> u64 {
        match self.heuristic {
            Heuristic::Euclidean => (self.per_length * one.distance(other)) as u64,
            _ => self.axes.between(one, other),
        }
    }

    /// The estimate from a cell to the target or else to the origin, without the weight.
    #[inline]
    pub fn towards(&self, point: Point, ahead: bool) -> u64 {
        match &self.goals {
            Some(goals) if ahead != self.from_goals => {
                goals.least(point, |goal| self.between(point, goal))
            }
            _ => self.between(point, if ahead { self.axes.target } else { self.origin }),
        }
    }

    /// The estimate from end to end.
    pub fn span(&self) -> u64 {
        self.towards(if self.from_goals { self.axes.target } else { self.origin }, !self.from_goals)
    }

    /// The estimate of the cost to go, weight included.
    #[inline]
    pub fn h(&self, point: Point) -> u64 {
        let ahead = self.towards(point, true);
        if self.both_ends {
            // Averaged so that the two sides' estimates add up to `span` at every cell, which is
            // what lets them stop soon after they meet.
            (ahead + self.span()).saturating_sub(self.towards(point, false)) / 2
        } else if self.weight == 1.0 {
            ahead
        } else {
            (ahead as f64 * self.weight) as u64
        }
    }

    /// Ranks cells whose keys are equal: the lowest first.
    #[inline]
    pub fn tie(&self, node: Node) -> u32 {
        let to_go = || self.axes.target - self.layout.point(node);
        match self.tie_break {
            TieBreak::Newest | TieBreak::Oldest => 0,
            TieBreak::NearGoal => (to_go().x.pow(2) + to_go().y.pow(2)) as u32,
            TieBreak::NearLine => {
                to_go().cross(self.axes.target - self.origin).unsigned_abs() as u32
            }
        }
    }
}

impl Priority for Ranking {
    #[inline]
    fn ends_at(&self, node: Node, goal: Node) -> bool {
        match &self.goals {
            Some(goals) if !self.from_goals => goals.contains(self.layout.point(node)),
            _ => node == goal,
        }
    }

    #[inline(never)]
    fn key(&self, g: u64, at: Point) -> u64 {
        match self.order {
            Order::Oldest | Order::Newest => 0,
            Order::Cost => g,
            Order::Estimate => self.h(at),
            Order::Total => g + self.h(at),
        }
    }
}
