//! Which ways a path needs to go on from a cell, given the way it came in.
//!
//! Where all cells cost the same, many paths differ only in the order of their steps. Keeping the
//! one that takes its sweeping steps (diagonal ones, or vertical ones with four directions) as
//! early as it can leaves a few natural ways on, and others that a wall forces.

use super::Diagonal;
use super::moves::{Direction, EAST, NORTH, SOUTH, WEST, has, is_diagonal, opposite, sides};

/// For each way in and each set of open neighbours, the ways on that a wall forces.
pub(crate) type Forced = [[u8; 256]; 8];

impl Diagonal {
    /// The two straight lines that branch off each step in a sweeping direction.
    #[inline(always)]
    pub(crate) const fn branches(self, direction: Direction) -> Option<[Direction; 2]> {
        match (self, direction) {
            (Self::Never, SOUTH | NORTH) => Some([EAST, WEST]),
            _ if is_diagonal(direction) => Some(sides(direction)),
            _ => None,
        }
    }

    pub(crate) fn forced(self) -> &'static Forced {
        static FORCED: [Forced; 4] = [
            Diagonal::Never.tabulate_forced(),
            Diagonal::NoCorners.tabulate_forced(),
            Diagonal::OneCorner.tabulate_forced(),
            Diagonal::Always.tabulate_forced(),
        ];
        &FORCED[self as usize]
    }

    const fn tabulate_forced(self) -> Forced {
        let mut table = [[0; 256]; 8];
        let mut entry = 0;
        while entry < 8 * 256 {
            let (way_in, open) = (entry / 256, entry % 256);
            let forced = self.forced_beside(way_in, open as u8, 0)
                | self.forced_beside(way_in, open as u8, 1);
            table[way_in][open] = forced & self.legal()[open];
            entry += 1;
        }
        table
    }

    /// The ways forced on the left (`hand` 0) or the right (1).
    const fn forced_beside(self, way_in: Direction, open: u8, hand: usize) -> u8 {
        let cuts_corners = matches!(self, Self::OneCorner | Self::Always);
        if let Some(branches) = self.branches(way_in) {
            let (behind, ahead) = (opposite(branches[1 - hand]), branches[hand]);
            return if cuts_corners && !has(open, behind) {
                1 << between(behind, ahead)
            } else {
                0
            };
        }
        let side = (way_in + 3 + 2 * hand) % 4;
        let slant = 1 << between(side, way_in);
        if cuts_corners {
            if has(open, side) { 0 } else { slant }
        } else if has(open, between(side, opposite(way_in))) {
            0
        } else {
            1 << side | slant
        }
    }
}

/// The diagonal between two straight directions at right angles.
const fn between(one: Direction, other: Direction) -> Direction {
    4 + if (one + 1) % 4 == other { one } else { other }
}
