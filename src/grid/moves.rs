//! Directions, and which of them a rule allows. A set of directions is a byte, one bit for each.

use super::{Point, named_enum};

/// An index into [`STEPS`].
pub(crate) type Direction = usize;

pub(crate) const EAST: Direction = 0;
pub(crate) const SOUTH: Direction = 1;
pub(crate) const WEST: Direction = 2;
pub(crate) const NORTH: Direction = 3;

/// The straight steps clockwise, then the diagonal ones: `4 + d` lies between `d` and `d + 1`.
pub(crate) const STEPS: [Point; 8] = [
    Point::new(1, 0),
    Point::new(0, 1),
    Point::new(-1, 0),
    Point::new(0, -1),
    Point::new(1, 1),
    Point::new(-1, 1),
    Point::new(-1, -1),
    Point::new(1, -1),
];

pub(crate) const fn is_diagonal(direction: Direction) -> bool {
    direction >= 4
}

pub(crate) const fn opposite(direction: Direction) -> Direction {
    direction ^ 2
}

/// The two straight directions beside a diagonal one.
pub(crate) const fn sides(diagonal: Direction) -> [Direction; 2] {
    [diagonal % 4, (diagonal + 1) % 4]
}

pub(crate) const fn has(set: u8, direction: Direction) -> bool {
    set >> direction & 1 == 1
}

/// The members of a set, in the order of [`STEPS`].
#[inline(always)]
pub(crate) fn directions(mut set: u8) -> impl Iterator<Item = Direction> {
    std::iter::from_fn(move || {
        let direction = (set != 0).then(|| set.trailing_zeros() as Direction);
        set &= set.wrapping_sub(1);
        direction
    })
}

named_enum! {
    /// When a diagonal step is allowed.
    #[derive(Default)]
    pub enum Diagonal {
        /// Four directions only.
        #[default]
        Never = ("never", "4 directions"),
        /// When both cells beside the step are open.
        NoCorners = ("no-corners", "8, around corners"),
        /// When at least one cell beside the step is open.
        OneCorner = ("one-corner", "8, cutting corners"),
        /// Even between two walls that touch.
        Always = ("always", "8, through gaps"),
    }
}

impl Diagonal {
    /// Whether a diagonal step may pass between two cells, given which of them are open.
    pub const fn allows(self, one_side: bool, other_side: bool) -> bool {
        match self {
            Self::Never => false,
            Self::NoCorners => one_side && other_side,
            Self::OneCorner => one_side || other_side,
            Self::Always => true,
        }
    }

    /// The legal steps, for each set of open neighbours.
    pub(crate) const fn legal(self) -> &'static [u8; 256] {
        static LEGAL: [[u8; 256]; 4] = [
            Diagonal::Never.tabulate(),
            Diagonal::NoCorners.tabulate(),
            Diagonal::OneCorner.tabulate(),
            Diagonal::Always.tabulate(),
        ];
        &LEGAL[self as usize]
    }

    const fn tabulate(self) -> [u8; 256] {
        let mut table = [0; 256];
        let mut open = 0;
        while open < 256 {
            table[open] = open as u8;
            let mut diagonal = 4;
            while diagonal < 8 {
                let [one, other] = sides(diagonal);
                if !self.allows(has(open as u8, one), has(open as u8, other)) {
                    table[open] &= !(1 << diagonal);
                }
                diagonal += 1;
            }
            open += 1;
        }
        table
    }
}
