//! The one search loop. Every algorithm is a choice of its parts.

use crate::grid::moves::Direction;
use crate::grid::{Node, Point};

/// The waiting cells. A cell that is offered a cheaper way is pushed again.
pub(crate) trait Frontier {
    fn push(&mut self, key: u64, node: Node);
    /// The cell with the lowest key. A queue may skip those that `ledger` shows to be explored.
    fn pop(&mut self, ledger: &impl Ledger) -> Option<Node>;
}

/// What is known about each cell.
pub(crate) trait Ledger {
    /// Marks a reached cell as explored and returns its cost so far, unless it already is.
    fn close(&mut self, node: Node) -> Option<u64>;
    /// Whether a reached cell has been explored, where that is known.
    fn is_spent(&self, _node: Node) -> bool {
        false
    }
    /// Whether a neighbour of a reached cell has been explored at a cost of `g`.
    fn is_closed_at(&self, node: Node, g: u64) -> bool;
}

/// Ranks a waiting cell, given its cost so far: the lowest key is taken first.
pub(crate) trait Priority {
    fn key(&self, g: u64, at: Point) -> u64;

    /// Whether the search ends at `node`. A ranking may know of more goals than the one.
    #[inline(always)]
    fn ends_at(&self, node: Node, goal: Node) -> bool {
        node == goal
    }
}

/// A cheaper way to `node`, from `parent`, at a cost of `g` from the origin.
#[derive(Debug, Clone, Copy)]
#[cfg_attr(not(feature = "visual"), allow(dead_code, reason = "only a recording reads it all"))]
pub(crate) struct Offer {
    pub node: Node,
    pub at: Point,
    pub parent: Node,
    /// The direction, if this is a step from the cell being explored to a neighbour.
    pub way: Option<Direction>,
    /// Whether the cell had no way before.
    pub is_first: bool,
    pub g: u64,
}

impl Offer {
    /// To a cell where a search begins.
    pub fn origin(node: Node, at: Point) -> Self {
        Self { node, at, parent: node, way: None, is_first: true, g: 0 }
    }
}

/// The rule for going on from a cell.
pub(crate) trait Successors {
    type Ledger: Ledger;

    /// Labels each cell to which `node` gives a better way, and passes it to `accepted`.
    fn expand<O: Observer>(
        &self,
        node: Node,
        g: u64,
        ledger: &mut Self::Ledger,
        observer: &mut O,
        accepted: impl FnMut(Offer, &mut O),
    );
}

/// Watches a search. `()` watches nothing and compiles to nothing.
pub(crate) trait Observer {
    /// Whether to make the scans that are known to end at a wall, so that they can be seen.
    const SEES_SCANS: bool = false;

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
    /// At this goal.
    Found(Node),
    Exhausted,
    Paused,
}

/// Explores up to `budget` cells, taking them off it. All state is in `ledger` and `frontier`, so
/// calling again goes on where it paused.
#[inline(never)]
pub(crate) fn explore<S: Successors, O: Observer>(
    ledger: &mut S::Ledger,
    frontier: &mut impl Frontier,
    priority: &impl Priority,
    successors: &S,
    observer: &mut O,
    goal: Node,
    budget: &mut usize,
) -> Halt {
    let mut left = *budget;
    let halt = loop {
        if left == 0 {
            break Halt::Paused;
        }
        let Some(node) = frontier.pop(ledger) else { break Halt::Exhausted };
        // A cell that was pushed twice has already been explored by its cheaper way.
        let Some(g) = ledger.close(node) else { continue };
        left -= 1;
        observer.explored(node, g);
        if priority.ends_at(node, goal) {
            break Halt::Found(node);
        }
        successors.expand(
            node,
            g,
            ledger,
            observer,
            #[inline(always)]
            |offer, observer| {
                frontier.push(priority.key(offer.g, offer.at), offer.node);
                observer.reached(offer);
            },
        );
    };
    *budget = left;
    halt
}
