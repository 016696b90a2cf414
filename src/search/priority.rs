//! Estimates, and the keys that rank waiting cells.

use std::f64::consts::SQRT_2;

use super::engine::Priority;
use super::{Heuristic, Method, Order, Reach, TieBreak};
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

/// The ranking of any method. The other priorities are short cuts that give the same keys.
#[derive(Debug, Clone, Copy)]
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
}

impl Ranking {
    pub fn new(grid: &Grid, method: &Method, origin: Point, target: Point) -> Self {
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
        Self {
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
        }
    }

    /// Whether [`Self::axes`] alone gives the same order, with the newest or oldest among equals.
    pub fn is_plain(&self) -> bool {
        self.order != Order::Estimate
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

    /// The estimate from end to end.
    pub fn span(&self) -> u64 {
        self.between(self.origin, self.axes.target)
    }

    /// The estimate of the cost to go, weight included.
    #[inline]
    pub fn h(&self, point: Point) -> u64 {
        let ahead = self.between(point, self.axes.target);
        if self.both_ends {
            // Averaged so that the two sides' estimates add up to `span` at every cell, which is
            // what lets them stop soon after they meet.
            (ahead + self.span()).saturating_sub(self.between(point, self.origin)) / 2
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
    fn key(&self, g: u64, at: Point) -> u64 {
        match self.order {
            Order::Oldest | Order::Newest => 0,
            Order::Cost => g,
            Order::Estimate => self.h(at),
            Order::Total => g + self.h(at),
        }
    }
}
