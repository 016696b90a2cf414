//! The one search loop. Every algorithm is a choice of its four parts.

use super::labels::Labels;
use crate::grid::Node;

/// The waiting cells. A cell that is offered a cheaper way is pushed again.
pub(crate) trait Frontier {
    fn push(&mut self, key: u64, node: Node);
    fn pop(&mut self) -> Option<Node>;
}

/// Ranks a waiting cell, given its cost so far: the lowest key is taken first.
pub(crate) trait Priority {
    fn key(&self, g: u64, node: Node) -> u64;
}

/// A cheaper way to `node`, from `parent`, at a cost of `g` from the origin.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Offer {
    pub node: Node,
    pub parent: Node,
    pub g: u64,
}

/// The rule for going on from a cell.
pub(crate) trait Successors {
    /// Labels each cell to which `node` gives a better way, and passes it to `accepted`.
    fn expand<O: Observer>(
        &self,
        node: Node,
        g: u64,
        labels: &mut Labels,
        observer: &mut O,
        accepted: impl FnMut(Offer, &mut O),
    );
}

/// Watches a search. `()` watches nothing and compiles to nothing.
pub(crate) trait Observer {
    /// What follows belongs to the search from the start (0) or the one from the goal (1).
    fn side(&mut self, _side: usize) {}
    fn explored(&mut self, _node: Node, _g: u64) {}
    fn reached(&mut self, _offer: Offer) {}
    /// A jump looked at the cells in a straight line after `from`, up to and including `to`.
    fn scanned(&mut self, _from: Node, _to: Node) {}
}

impl Observer for () {}

/// Why the loop returned.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Halt {
    Found,
    Exhausted,
    Paused,
}

/// Explores up to `budget` cells, taking them off it. All state is in `labels` and `frontier`, so
/// calling again goes on where it paused.
#[inline(never)]
pub(crate) fn explore<O: Observer>(
    labels: &mut Labels,
    frontier: &mut impl Frontier,
    priority: &impl Priority,
    successors: &impl Successors,
    observer: &mut O,
    goal: Node,
    budget: &mut usize,
) -> Halt {
    while *budget > 0 {
        let Some(node) = frontier.pop() else { return Halt::Exhausted };
        // A cell that was pushed twice has already been explored by its cheaper way.
        let Some(g) = labels.close(node) else { continue };
        *budget -= 1;
        observer.explored(node, g);
        if node == goal {
            return Halt::Found;
        }
        successors.expand(
            node,
            g,
            labels,
            observer,
            #[inline(always)]
            |offer, observer| {
                frontier.push(priority.key(offer.g, offer.node), offer.node);
                observer.reached(offer);
            },
        );
    }
    Halt::Paused
}
