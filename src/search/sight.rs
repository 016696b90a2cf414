//! Theta*: a neighbour is reached straight from the cell's own parent where that is no dearer.

use super::engine::{Observer, Offer, Successors};
use super::labels::Labels;
use super::line::{any_angle_rule, line_cost};
use crate::grid::moves::directions;
use crate::grid::{Grid, Node, UNIT};

pub(crate) struct Sight<'a>(pub &'a Grid);

/// Each line is rounded by itself, so one line may seem this much dearer than its two halves.
const ROUNDING: u64 = 2;

impl Successors for Sight<'_> {
    type Ledger = Labels;

    fn expand<O: Observer>(
        &self,
        from: Node,
        g: u64,
        labels: &mut Labels,
        observer: &mut O,
        mut accepted: impl FnMut(Offer, &mut O),
    ) {
        let (grid, layout) = (self.0, self.0.layout());
        let units = |cost: f64| (cost * UNIT as f64) as u64;
        let line = |from: Node, to: Node| line_cost(grid, layout.point(from), layout.point(to));
        let behind = labels.parent(from);
        let behind_g = labels.cost_to(behind);
        let cheapest = grid.cheapest();
        let legal = any_angle_rule(grid).legal()[usize::from(grid.open_around(from))];
        for direction in directions(legal) {
            let node = layout.neighbour(from, direction);
            // Tracing a line is slow, so first see whether even the cheapest one would help.
            let at_best = units(cheapest * layout.point(behind).distance(layout.point(node)));
            if labels.is_closed(node) || !labels.is_dearer(node, behind_g + at_best) {
                continue;
            }
            let stepping = g + units(line(from, node).expect("a legal step is a clear line"));
            let (parent, g) = match line(behind, node).map(|cost| behind_g + units(cost)) {
                Some(straight) if straight <= stepping + ROUNDING => (behind, straight),
                _ => (from, stepping),
            };
            if labels.is_dearer(node, g) {
                let is_first = labels.open(node, g);
                labels.link(node, parent, direction);
                accepted(
                    Offer { node, at: layout.point(node), parent, way: None, is_first, g },
                    observer,
                );
            }
        }
    }
}
