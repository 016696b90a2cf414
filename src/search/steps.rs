//! Going on to a cell's neighbours, and finding the way back afterwards.

use super::engine::{Ledger, Observer, Offer, Successors};
use super::labels::Labels;
use super::metric::Metric;
use crate::grid::moves::{Direction, STEPS, directions, has, is_diagonal};
use crate::grid::{Grid, Moves, Node, Point, UNIT, unrolled};

/// Offers each legal step in the first `N` directions.
///
/// `GUARDED` keeps explored cells closed when a cheaper way to them turns up, which only a search
/// that may overestimate can find.
pub(crate) struct Steps<'a, M, const N: usize, const GUARDED: bool> {
    pub moves: Moves<'a>,
    pub metric: M,
}

impl<M: Metric, const N: usize, const GUARDED: bool> Successors for Steps<'_, M, N, GUARDED> {
    type Ledger = Labels;

    #[inline(always)]
    fn expand<O: Observer>(
        &self,
        parent: Node,
        g: u64,
        labels: &mut Labels,
        observer: &mut O,
        mut accepted: impl FnMut(Offer, &mut O),
    ) {
        let (layout, legal) = (&self.moves.layout, self.moves.legal::<N>(parent));
        let (nodes, from) = (layout.window(parent), layout.point(parent));
        let mut window = labels.window(nodes.clone(), g + self.metric.dearest_step());
        unrolled!(for direction in 0..N {
            let place = layout.within(direction);
            let node = nodes.start + place;
            // Most neighbours are cheaper than this cell already, whatever the step would cost.
            if window.is_dearer(place, g + self.metric.cheapest_step(is_diagonal(direction)))
                && has(legal, direction)
            {
                let g = g + self.metric.step(parent, node, is_diagonal(direction));
                if window.is_dearer(place, g) && !(GUARDED && window.is_closed(place)) {
                    let is_first = window.open(place, g);
                    let (at, way) = (from + STEPS[direction], Some(direction));
                    accepted(Offer { node, at, parent, way, is_first, g }, observer);
                }
            }
        });
    }
}

/// Offers every unexplored neighbour, however it was reached before, so that the newest way wins.
pub(crate) struct Dive<'a>(pub &'a Grid);

impl Successors for Dive<'_> {
    type Ledger = Labels;

    fn expand<O: Observer>(
        &self,
        parent: Node,
        g: u64,
        labels: &mut Labels,
        observer: &mut O,
        mut accepted: impl FnMut(Offer, &mut O),
    ) {
        let legal = self.0.legal_steps(parent);
        // Backwards, so that the first direction ends on top of the stack.
        for direction in (0..8).rev().filter(|&direction| has(legal, direction)) {
            let (node, g) = (self.0.layout().neighbour(parent, direction), g + UNIT);
            if !labels.is_closed(node) {
                let is_first = labels.open(node, g);
                labels.link(node, parent, direction);
                let (at, way) = (self.0.layout().point(node), Some(direction));
                accepted(Offer { node, at, parent, way, is_first, g }, observer);
            }
        }
    }
}

/// Adds the turning points from `node`, reached at a cost of `g`, back to the origin to `corners`.
///
/// Any explored neighbour whose cost and step add up to a cell's own is as good as its parent.
/// Taking the longest straight run of those each time leaves out needless kinks.
pub(crate) fn walk_back(
    grid: &Grid,
    metric: impl Metric,
    ledger: &impl Ledger,
    (mut node, mut g): (Node, u64),
    corners: &mut Vec<Point>,
) {
    let layout = grid.layout();
    corners.push(layout.point(node));
    while g > 0 {
        let run = |direction: Direction| {
            let (mut steps, mut node, mut g) = (0, node, g);
            while has(grid.legal_steps(node), direction) {
                let behind = layout.neighbour(node, direction);
                match g.checked_sub(metric.step(behind, node, is_diagonal(direction))) {
                    Some(less) if ledger.is_closed_at(behind, less) => (node, g) = (behind, less),
                    _ => break,
                }
                steps += 1;
            }
            // Where a diagonal step counts the same as a straight one, it is the last resort.
            let preferred = !is_diagonal(direction) || !metric.counts_steps();
            ((preferred, steps), node, g)
        };
        let runs = directions(grid.legal_steps(node)).map(run).filter(|run| run.0.1 > 0);
        (_, node, g) = runs.max_by_key(|run| run.0).expect("a reached cell has an explored parent");
        corners.push(layout.point(node));
    }
}
