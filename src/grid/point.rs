use std::fmt;
use std::ops::{Add, Mul, Sub};

/// A cell's position, counted from the top left. Anything that takes one also takes `(x, y)`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "visual", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing downwards.
    pub y: i32,
}

impl Point {
    /// The point in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The straight-line distance to `other`.
    pub fn distance(self, other: Self) -> f64 {
        let dx = f64::from(self.x) - f64::from(other.x);
        let dy = f64::from(self.y) - f64::from(other.y);
        // Unlike `hypot`, `sqrt` rounds the same way on every platform.
        (dx * dx + dy * dy).sqrt()
    }

    /// The cells of a square of this side that has this one at its top left, row by row.
    pub(crate) fn square(self, side: usize) -> impl Iterator<Item = Self> + Clone {
        (0..side as i32).flat_map(move |y| (0..side as i32).map(move |x| self + Self::new(x, y)))
    }

    /// The single step that points the same way as this offset.
    pub(crate) fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// The area spanned by two offsets: zero when they are parallel.
    pub(crate) fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
