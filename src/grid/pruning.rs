//! Which ways a path needs to go on from a cell, given the way it came in.
//!
//! Where all cells cost the same, many paths differ only in the order of their steps. Keeping the
//! one that takes its sweeping steps (diagonal ones, or vertical ones with four directions) as
//! early as it can leaves a few natural ways on, and others that a wall forces.

use super::Diagonal;
use super::moves::{Direction, EAST, NORTH, SOUTH, WEST, has, is_diagonal, opposite, sides};

/// For each way in and each set of open neighbours, a set of ways on.
pub(crate) type Ways = [[u8; 256]; 8];

/// For each rule, the forced ways, and those together with the natural ones.
static TABLES: [[Ways; 2]; 4] = [
    Diagonal::Never.tabulate_ways(),
    Diagonal::NoCorners.tabulate_ways(),
    Diagonal::OneCorner.tabulate_ways(),
    Diagonal::Always.tabulate_ways(),
];

impl Diagonal {
    /// The set of sweeping directions.
    #[inline(always)]
    pub(crate) const fn sweeping(self) -> u8 {
        if matches!(self, Self::Never) { 1 << SOUTH | 1 << NORTH } else { 0xf0 }
    }

    /// The two straight lines that branch off each step in a sweeping direction.
    #[inline(always)]
    pub(crate) const fn branches(self, direction: Direction) -> [Direction; 2] {
        if matches!(self, Self::Never) { [EAST, WEST] } else { sides(direction) }
    }

    pub(crate) fn forced(self) -> &'static Ways {
        &TABLES[self as usize][0]
    }

    pub(crate) fn ways_on(self) -> &'static Ways {
        &TABLES[self as usize][1]
    }

    const fn tabulate_ways(self) -> [Ways; 2] {
        let mut tables = [[[0; 256]; 8]; 2];
        let mut entry = 0;
        while entry < 8 * 256 {
            let (way_in, open) = (entry / 256, entry % 256);
            let forced = self.forced_beside(way_in, open as u8, 0)
                | self.forced_beside(way_in, open as u8, 1);
            let [one, other] =
                if has(self.sweeping(), way_in) { self.branches(way_in) } else { [way_in; 2] };
            let natural = 1 << way_in | 1 << one | 1 << other;
            tables[0][way_in][open] = forced & self.legal()[open];
            tables[1][way_in][open] = (forced | natural) & self.legal()[open];
            entry += 1;
        }
        tables
    }

    /// The ways forced on the left (`hand` 0) or the right (1).
    const fn forced_beside(self, way_in: Direction, open: u8, hand: usize) -> u8 {
        let cuts_corners = matches!(self, Self::OneCorner | Self::Always);
        if has(self.sweeping(), way_in) || is_diagonal(way_in) {
            let branches = if is_diagonal(way_in) { sides(way_in) } else { [EAST, WEST] };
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
