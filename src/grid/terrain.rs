//! What open cells cost, both as given and as the integers that searches add up.

use std::collections::BTreeMap;

use super::{Cell, Error, Node};

/// A straight step into a cell of cost 1, in search units.
///
/// Integer sums make ties exact. 3363 / 2378 is √2 to 5 parts in 10⁸, and the factor makes costs
/// of up to four decimals whole; any other cost is rounded by at most 4.3 parts in 10⁷. No search
/// follows a path over more than three cells in four, so at the limits a sum stays below 2⁶³.
pub(crate) const UNIT: u64 = 2378 * 50_000;
const DIAGONAL_UNIT: u64 = 3363 * 50_000;

/// What it costs to enter a cell, in search units.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Toll([u64; 2]);

impl Toll {
    /// For the searches that count steps and ignore both cost and length.
    pub const PER_STEP: Self = Self([UNIT; 2]);

    pub fn new(cost: f64) -> Self {
        Self([UNIT, DIAGONAL_UNIT].map(|unit| (cost * unit as f64).round() as u64))
    }

    #[inline(always)]
    pub fn step(&self, diagonal: bool) -> u64 {
        self.0[usize::from(diagonal)]
    }
}

#[derive(Debug, Clone)]
struct Kind {
    cost: f64,
    toll: Toll,
    cells: usize,
}

/// What each cell costs to enter, in the form that a search reads.
#[derive(Clone, Copy)]
pub(crate) struct Tolls<'a> {
    ids: &'a [u32],
    kinds: &'a [Kind],
    pub cheapest: Toll,
    pub dearest: Toll,
}

impl Tolls<'_> {
    /// A day for a calendar queue: a typical step, in this many parts. No step may be shorter, or
    /// each would have to be sorted into the day under way.
    pub fn day_width(&self, parts: u64) -> u64 {
        let (cheapest, dearest) = (self.cheapest.step(false), self.dearest.step(false));
        (cheapest.isqrt() * dearest.isqrt() / parts).min(cheapest)
    }

    #[inline(always)]
    pub fn of(&self, node: Node) -> &Toll {
        &self.kinds[self.ids.get(node).copied().unwrap_or(0) as usize].toll
    }
}

/// A palette of the costs in use, which knows the cheapest and the dearest after any edit.
#[derive(Debug, Clone)]
pub(crate) struct Terrain {
    /// Each cell's place in `kinds`. Empty, and so free, while every cell has the first kind.
    ids: Vec<u32>,
    len: usize,
    kinds: Vec<Kind>,
    /// Keyed by the cost's bits, which sort as positive floats do.
    in_use: BTreeMap<u64, u32>,
    vacant: Vec<u32>,
    /// Neighbouring cells mostly share a cost, so this spares most look-ups.
    latest: u32,
}

impl Terrain {
    /// A terrain for `len` nodes, none of them open yet.
    pub fn new(len: usize) -> Self {
        let kinds = vec![Kind { cost: 1.0, toll: Toll::new(1.0), cells: 0 }];
        Self { ids: Vec::new(), len, kinds, in_use: BTreeMap::new(), vacant: vec![0], latest: 0 }
    }

    #[inline(always)]
    fn id(&self, node: Node) -> u32 {
        self.ids.get(node).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn cost(&self, node: Node) -> f64 {
        self.kinds[self.id(node) as usize].cost
    }

    pub fn tolls(&self) -> Tolls<'_> {
        let toll = |id: Option<&u32>| self.kinds[id.copied().unwrap_or(0) as usize].toll;
        let (cheapest, dearest) = (self.in_use.values().next(), self.in_use.values().next_back());
        Tolls {
            ids: &self.ids,
            kinds: &self.kinds,
            cheapest: toll(cheapest),
            dearest: toll(dearest),
        }
    }

    #[inline(always)]
    pub fn same(&self, one: Node, other: Node) -> bool {
        self.id(one) == self.id(other)
    }

    /// Each cost in use with its number of cells, cheapest first.
    pub fn census(&self) -> impl DoubleEndedIterator<Item = (f64, usize)> + ExactSizeIterator {
        self.in_use.values().map(|&id| {
            let kind = &self.kinds[id as usize];
            (kind.cost, kind.cells)
        })
    }

    /// Counts a cell that was a wall as open, at this cost.
    #[inline]
    pub fn open(&mut self, node: Node, cost: f64) {
        let latest = &self.kinds[self.latest as usize];
        if latest.cost != cost || latest.cells == 0 {
            self.latest = self.intern(cost);
        }
        self.kinds[self.latest as usize].cells += 1;
        if self.id(node) != self.latest {
            if self.ids.is_empty() {
                self.ids = vec![0; self.len];
            }
            self.ids[node] = self.latest;
        }
    }

    /// Counts a row of cells that were walls, and sets `open` to 1 for each that is not.
    #[inline(never)]
    pub fn open_row(&mut self, first: Node, row: &[Cell], open: &mut [u8]) -> Result<(), Error> {
        let (mut known, mut more) = (f64::NAN, 0);
        for ((node, &cell), open) in (first..).zip(row).zip(open) {
            let Cell::Open(cost) = cell else { continue };
            *open = 1;
            if cost == known {
                more += 1;
                self.ids.get_mut(node).into_iter().for_each(|id| *id = self.latest);
            } else {
                cell.checked()?;
                self.kinds[self.latest as usize].cells += std::mem::take(&mut more);
                self.open(node, cost);
                known = cost;
            }
        }
        self.kinds[self.latest as usize].cells += more;
        Ok(())
    }

    /// Stops counting a cell that was open.
    pub fn close(&mut self, node: Node) {
        let id = self.id(node);
        let kind = &mut self.kinds[id as usize];
        kind.cells -= 1;
        if kind.cells == 0 {
            self.in_use.remove(&kind.cost.to_bits());
            self.vacant.push(id);
        }
    }

    fn intern(&mut self, cost: f64) -> u32 {
        *self.in_use.entry(cost.to_bits()).or_insert_with(|| {
            let kind = Kind { cost, toll: Toll::new(cost), cells: 0 };
            if let Some(id) = self.vacant.pop() {
                self.kinds[id as usize] = kind;
                id
            } else {
                self.kinds.push(kind);
                self.kinds.len() as u32 - 1
            }
        })
    }
}
