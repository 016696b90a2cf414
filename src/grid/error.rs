use std::fmt;

use super::{Cell, Grid, Point};

/// A request that makes no sense. A goal that cannot be reached is not an error: see
/// [`Outcome`](crate::Outcome).
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// The grid would be empty, or past [`Grid::MAX_SIDE`] or [`Grid::MAX_CELLS`].
    Size {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// The point is not on the grid.
    Outside {
        /// The point asked for.
        point: Point,
        /// The grid's width.
        width: usize,
        /// The grid's height.
        height: usize,
    },
    /// The cost is not in [`Cell::COSTS`].
    Cost(f64),
    /// The weight is not in [`Method::WEIGHTS`](crate::Method::WEIGHTS).
    Weight(f64),
    /// A unit cannot have this size.
    Unit(usize),
    /// The budget of a range is negative or not a number.
    Budget(f64),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size { width, height } if width == 0 || height == 0 => {
                write!(f, "a {width} × {height} grid has no cells")
            }
            Self::Size { width, height } => write!(
                f,
                "a {width} × {height} grid is past the limit of {} cells a side and {} in all",
                Grid::MAX_SIDE,
                Grid::MAX_CELLS
            ),
            Self::Outside { point, width, height } => {
                write!(f, "{point} is outside the {width} × {height} grid")
            }
            Self::Cost(cost) => {
                let (least, most) = Cell::COSTS.into_inner();
                write!(f, "a cost is from {least} to {most}, not {cost}")
            }
            Self::Unit(size) => {
                write!(f, "a unit's size is from 1 to {}, not {size}", Grid::MAX_SIDE)
            }
            Self::Budget(budget) => write!(f, "a budget is a number from 0 up, not {budget}"),
            Self::Weight(weight) => write!(f, "a weight is from 0 to 1000, not {weight}"),
        }
    }
}

impl std::error::Error for Error {}
