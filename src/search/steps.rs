//! Going on to a cell's neighbours, and finding the way back afterwards.

use super::engine::{Observer, Offer, Successors};
use super::labels::Labels;
use super::metric::Metric;
use crate::grid::moves::{Direction, directions, has, is_diagonal};
use crate::grid::{Grid, Node, Point, UNIT};

/// Offers each legal step in the first `N` directions.
///
/// `GUARDED` keeps explored cells closed when a cheaper way to them turns up, which only a search
/// that may overestimate can find.
pub(crate) struct Steps<'a, M, const N: usize, const GUARDED: bool> {
    pub grid: &'a Grid,
    pub metric: M,
}

impl<M: Metric, const N: usize, const GUARDED: bool> Successors for Steps<'_, M, N, GUARDED> {
    #[inline(always)]
    fn expand<O: Observer>(
        &self,
        parent: Node,
        g: u64,
        labels: &mut Labels,
        observer: &mut O,
        mut accepted: impl FnMut(Offer, &mut O),
    ) {
        let layout = self.grid.layout();
        let offer = |direction: Direction| {
            g + self.metric.step(parent, layout.neighbour(parent, direction), is_diagonal(direction))
        };
        let legal = if N == 4 { self.grid.open_around(parent) } else { self.grid.legal_steps(parent) };
        for direction in directions(legal & labels.dearer_around::<N>(layout, parent, offer)) {
            let (node, g) = (layout.neighbour(parent, direction), offer(direction));
            if !(GUARDED && labels.is_closed(node)) {
                labels.open(node, g);
                accepted(Offer { node, parent, g }, observer);
            }
        }
    }
}

/// Offers every unexplored neighbour, however it was reached before, so that the newest way wins.
pub(crate) struct Dive<'a>(pub &'a Grid);

impl Successors for Dive<'_> {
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
                labels.open(node, g);
                labels.link(node, parent, direction);
                accepted(Offer { node, parent, g }, observer);
            }
        }
    }
}

/// Adds the turning points from `node` back to the origin to `corners`.
///
/// Any explored neighbour whose cost and step add up to a cell's own is as good as its parent.
/// Taking the longest straight run of those each time leaves out needless kinks.
pub(crate) fn walk_back(
    grid: &Grid,
    metric: impl Metric,
    labels: &Labels,
    mut node: Node,
    corners: &mut Vec<Point>,
) {
    let layout = grid.layout();
    let mut g = labels.g(node).expect("the walk starts from a reached cell");
    corners.push(layout.point(node));
    while g > 0 {
        let run = |direction: Direction| {
            let (mut steps, mut node, mut g) = (0, node, g);
            while has(grid.legal_steps(node), direction) {
                let behind = layout.neighbour(node, direction);
                match g.checked_sub(metric.step(behind, node, is_diagonal(direction))) {
                    Some(less) if labels.is_closed_at(behind, less) => (node, g) = (behind, less),
                    _ => break,
                }
                steps += 1;
            }
            (steps, node, g)
        };
        let runs = directions(grid.legal_steps(node)).map(run).filter(|run| run.0 > 0);
        (_, node, g) = runs.max_by_key(|run| run.0).expect("a reached cell has an explored parent");
        corners.push(layout.point(node));
    }
}
