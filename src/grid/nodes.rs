//! The searches' view of a grid, by node.

use std::ops::Range;

use super::moves::{EAST, directions, has};
use super::regions::Regions;
use super::stops::Stops;
use super::{Cell, Error, Grid, Layout, Node, Point, Terrain};

impl Grid {
    #[inline(always)]
    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    #[inline(always)]
    pub(crate) fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    #[inline(always)]
    pub(crate) fn node(&self, point: Point) -> Result<Node, Error> {
        if self.layout.contains(point) {
            Ok(self.layout.node(point))
        } else {
            Err(Error::Outside { point, width: self.width(), height: self.height() })
        }
    }

    #[inline(always)]
    pub(crate) fn cell(&self, node: Node) -> Cell {
        if self.is_open_node(node) { Cell::Open(self.terrain.cost(node)) } else { Cell::Wall }
    }

    #[inline(always)]
    pub(crate) fn is_open_node(&self, node: Node) -> bool {
        has(self.open_around[node - 1], EAST)
    }

    #[inline(always)]
    pub(crate) fn open_around(&self, node: Node) -> u8 {
        self.open_around[node]
    }

    pub(crate) fn moves(&self) -> Moves<'_> {
        Moves { layout: self.layout, open_around: &self.open_around, legal: self.diagonal.legal() }
    }

    #[inline(always)]
    pub(crate) fn legal_steps(&self, node: Node) -> u8 {
        self.diagonal.legal()[usize::from(self.open_around[node])]
    }

    pub(crate) fn borders_other_cost(&self, node: Node) -> bool {
        directions(self.open_around[node])
            .any(|direction| !self.terrain.same(node, self.layout.neighbour(node, direction)))
    }

    /// The stretches of open cells in row `y`.
    pub(crate) fn runs(&self, y: i32) -> impl Iterator<Item = Range<Node>> {
        let mut at = self.layout.node(Point::new(0, y));
        let end = at + self.width();
        std::iter::from_fn(move || {
            let next = |from: Node, open: bool| {
                let row = &self.open_around[from - 1..end];
                row.iter().position(|&around| has(around, EAST) == open).map(|steps| from + steps)
            };
            let start = next(at, true)?;
            at = next(start, false)?;
            Some(start..at)
        })
    }

    /// The stretches of equal cells in row `y`, each with its length.
    #[cfg(feature = "visual")]
    #[inline(always)]
    pub(crate) fn stretches(&self, y: i32) -> impl Iterator<Item = (Cell, usize)> {
        let (mut at, even) = (self.layout.node(Point::new(0, y)), self.is_uniform());
        let end = at + self.width();
        std::iter::from_fn(move || {
            let (first, open) = (at, self.is_open_node(Some(at).filter(|&at| at < end)?));
            let alike = |node: Node| even || !open || self.terrain.same(first, node);
            while at < end && self.is_open_node(at) == open && alike(at) {
                at += 1;
            }
            Some((self.cell(first), at - first))
        })
    }

    pub(crate) fn regions(&self) -> &Regions {
        self.regions.get_or_init(|| Regions::new(self))
    }

    /// Whether the regions show that no path joins two open cells.
    pub(crate) fn known_apart(&self, one: Node, other: Node) -> bool {
        let regions = if self.changing { self.regions.get() } else { Some(self.regions()) };
        regions.is_some_and(|regions| regions.of(one) != regions.of(other))
    }

    /// Roughly the memory that it holds.
    #[cfg(feature = "visual")]
    pub(crate) fn bytes(&self) -> usize {
        self.layout.len() * if self.is_uniform() { 2 } else { 6 }
    }

    #[cfg(feature = "visual")]
    pub(crate) fn has_stops(&self) -> bool {
        self.stops.get().is_some()
    }

    pub(crate) fn stops(&self) -> &Stops {
        self.stops.get_or_init(|| Stops::new(self))
    }
}

/// What a search's inner loop needs of a grid, copied out so that it can stay in registers.
#[derive(Clone, Copy)]
pub(crate) struct Moves<'a> {
    pub layout: Layout,
    open_around: &'a [u8],
    legal: &'static [u8; 256],
}

impl Moves<'_> {
    /// A set whose first `N` directions are the legal steps from `node`.
    #[inline(always)]
    pub fn legal<const N: usize>(&self, node: Node) -> u8 {
        let open = self.open_around[node];
        if N == 4 { open } else { self.legal[usize::from(open)] }
    }
}
