//! Bidirectional search: two ordinary searches take turns, and the cheapest meeting wins.

use super::engine::{Halt, Observer, Offer, Priority, explore};
use super::labels::Labels;
use super::metric::Directed;
use super::priority::Ranking;
use super::scratch::Scratch;
use super::steps::{Steps, walk_back};
use crate::grid::{Grid, Node, Point};

/// How far the two searches have come.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Meeting {
    /// The cheapest whole path so far, and the cell at which its halves join.
    best: Option<(u64, Node)>,
    /// The key that each side took last, below which it has nothing waiting.
    keys: [u64; 2],
    turn: usize,
}

impl Meeting {
    pub fn explore(
        &mut self,
        grid: &Grid,
        (rankings, ends): (&[Ranking; 2], [Node; 2]),
        sides: &mut [Scratch; 2],
        observer: &mut impl Observer,
        budget: &mut usize,
    ) -> Halt {
        while *budget > 0 {
            let side = self.turn;
            let [from_start, from_goal] = &mut *sides;
            let (own, other) =
                if side == 0 { (from_start, from_goal) } else { (from_goal, from_start) };
            let ranking = &rankings[side];
            let steps = Steps::<_, 8, true> { moves: grid.moves(), metric: metric(grid, side) };
            observer.side(side);
            let mut lookout = Lookout { meeting: self, other: &other.labels, ranking, observer };
            let frontier = &mut own.heap.ranked(ranking);
            let target = ends[1 - side];
            let halt =
                explore(&mut own.labels, frontier, ranking, &steps, &mut lookout, target, &mut 1);
            *budget -= usize::from(halt != Halt::Exhausted);
            self.turn = 1 - side;
            // A path not yet seen has a waiting cell on each side, so it costs at least both keys
            // less the estimates in them.
            let unseen = self.keys[0].saturating_add(self.keys[1]).saturating_sub(ranking.span());
            match self.best {
                Some((best, joint)) if best <= unseen || halt != Halt::Paused => {
                    return Halt::Found(joint);
                }
                None if halt != Halt::Paused => return Halt::Exhausted,
                _ => {}
            }
        }
        Halt::Paused
    }

    /// Adds the turning points from the goal back to the start to `corners`.
    pub fn walk_back(&self, grid: &Grid, sides: &[Scratch; 2], corners: &mut Vec<Point>) {
        let (_, joint) = self.best.expect("the searches have met");
        let half = |side: usize, corners: &mut Vec<Point>| {
            let labels = &sides[side].labels;
            walk_back(grid, metric(grid, side), labels, (joint, labels.cost_to(joint)), corners);
        };
        half(1, corners);
        corners.reverse();
        half(0, corners);
    }
}

fn metric(grid: &Grid, side: usize) -> Directed<'_> {
    Directed { tolls: grid.terrain().tolls(), backwards: side == 1 }
}

/// Watches one side for cells that the other has reached.
struct Lookout<'a, O> {
    meeting: &'a mut Meeting,
    other: &'a Labels,
    ranking: &'a Ranking,
    observer: &'a mut O,
}

impl<O> Lookout<'_, O> {
    fn meet(&mut self, node: Node, g: u64) {
        if let Some(total) = self.other.g(node).map(|rest| g + rest)
            && self.meeting.best.is_none_or(|(best, _)| total < best)
        {
            self.meeting.best = Some((total, node));
        }
    }
}

impl<O: Observer> Observer for Lookout<'_, O> {
    fn explored(&mut self, node: Node, g: u64) {
        self.meeting.keys[self.meeting.turn] = self.ranking.key(g, self.ranking.layout.point(node));
        self.meet(node, g);
        self.observer.explored(node, g);
    }

    fn reached(&mut self, offer: Offer) {
        self.meet(offer.node, offer.g);
        self.observer.reached(offer);
    }
}
