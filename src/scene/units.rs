//! Who moves on a scene's map, and where to.

use std::ops::RangeInclusive;

use crate::grid::{Point, named_enum};

named_enum! {
    /// What a scene's panes show.
    #[derive(Default)]
    pub enum Show {
        /// Each pane's search.
        #[default]
        Path = ("path", "Path"),
        /// The cells within a budget of the start.
        Range = ("range", "Range"),
        /// A flow field to the goals, with a crowd on it.
        Flow = ("flow", "Flow field"),
        /// A walker that replans on its way to the goal.
        Walker = ("walker", "Walker"),
    }
}

/// The settings beyond one path for a unit of one cell.
#[derive(Debug, Clone, PartialEq)]
pub struct Units {
    /// The cells along a side of the unit.
    pub size: usize,
    /// The cells to pass through, in order.
    pub stops: Vec<Point>,
    /// The goals beside the scene's own.
    pub other_goals: Vec<Point>,
    /// See [`Trip::closest`](crate::Trip::closest).
    pub closest: bool,
    /// What the panes show.
    pub show: Show,
    /// What a range may cost.
    pub budget: f64,
    /// The number of units on a flow field.
    pub crowd: usize,
    /// How far the walker sees, or `None` if it knows the whole map.
    pub sight: Option<usize>,
}

impl Default for Units {
    fn default() -> Self {
        Self {
            size: 1,
            stops: Vec::new(),
            other_goals: Vec::new(),
            closest: false,
            show: Show::Path,
            budget: 10.0,
            crowd: 300,
            sight: None,
        }
    }
}

impl Units {
    /// The sizes that a scene's unit can have.
    pub const SIZES: RangeInclusive<usize> = 1..=1024;
    /// The sizes of a crowd.
    pub const CROWDS: RangeInclusive<usize> = 0..=100_000;
    /// The radii of sight.
    pub const SIGHTS: RangeInclusive<usize> = 2..=100;

    /// Whether every setting is within its range.
    ///
    /// # Errors
    /// A sentence that names the range.
    pub fn check(&self) -> Result<(), String> {
        let settings = [
            ("a unit's size", self.size, Self::SIZES),
            ("a crowd", self.crowd, Self::CROWDS),
            ("sight", self.sight.unwrap_or(2), Self::SIGHTS),
        ];
        match settings.into_iter().find(|(_, value, range)| !range.contains(value)) {
            Some((name, value, range)) => {
                Err(format!("{name} is from {} to {}, not {value}", range.start(), range.end()))
            }
            None if self.budget >= 0.0 && self.budget.is_finite() => Ok(()),
            None => Err(crate::Error::Budget(self.budget).to_string()),
        }
    }
}
