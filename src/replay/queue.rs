//! The waiting cells of a step, in their order.

use super::fates::Slot;
use super::log::Entry;
use super::{Moment, Side, Visit};
use crate::grid::Point;
use crate::search::engine::Priority;
use crate::search::{Order, Reach, TieBreak};

/// How a guess at the next cell turned out.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Guess {
    /// It is the next one.
    Right,
    /// It is as good as the next one, and only the tie-break sets them apart.
    Tie,
    /// It waits, but ranks behind the next one.
    Later(Visit),
    /// It was explored at this step.
    Explored(usize),
    /// It is not waiting.
    NotReached,
}

impl Moment<'_> {
    /// The end whose search takes the next step.
    pub fn turn(self) -> Side {
        let both = self.recording.method().algorithm.recipe().1 == Reach::BothEnds;
        if both && self.step() % 2 == 1 { Side::Goal } else { Side::Start }
    }

    /// Up to `most` cells that wait on the side whose [turn](Self::turn) it is, in the order in
    /// which they would be taken if no other cell joined them.
    pub fn queue(self, most: usize) -> Vec<Visit> {
        let (turn, waiting) = (self.turn(), self.log.waiting_after(self.step()));
        let waiting = waiting.filter(|&slot| self.side(slot) == turn);
        let mut waiting: Vec<_> = waiting.map(|slot| (self.rank(slot), slot)).collect();
        if waiting.len() > most {
            waiting.select_nth_unstable(most);
            waiting.truncate(most);
        }
        waiting.sort_unstable();
        waiting.iter().filter_map(|&(_, slot)| self.visit_slot(slot)).collect()
    }

    /// Whether the search takes `point` next, or `None` if it has no next step.
    pub fn guess(self, point: Point) -> Option<Guess> {
        let next = self.log.explored_by(self.step() + 1)?;
        let on_grid = self.recording.layout().contains(point);
        let slot = on_grid.then(|| self.slot_on(self.turn(), point));
        Some(match slot.and_then(|slot| Some((slot, self.visit_slot(slot)?))) {
            None => Guess::NotReached,
            Some((slot, _)) if slot == next => Guess::Right,
            Some((_, Visit { explored_at: Some(step), .. })) => Guess::Explored(step),
            Some((slot, _)) if self.merit(slot) == self.merit(next) => Guess::Tie,
            Some((_, visit)) => Guess::Later(visit),
        })
    }

    /// A cell is queued once for each offer, and is taken when the first of those comes up.
    fn rank(self, slot: Slot) -> (u64, u32, u64) {
        let ranking = &self.recording.rankings[self.side(slot) as usize];
        let point = self.recording.point(slot);
        let (tie, mut first) = (ranking.tie(ranking.layout.node(point)), (u64::MAX, 0, 0));
        self.log.offers_to(slot, self.step(), &mut |Entry { time, g, .. }| {
            let arrival = if ranking.tie_break == TieBreak::Oldest { time } else { !time };
            first = first.min((ranking.key(g, point), tie, arrival));
        });
        first
    }

    /// Equal for cells that the algorithm itself does not tell apart: those of one ring, those
    /// reached by one step of a dive, or those with one key.
    fn merit(self, slot: Slot) -> Option<u64> {
        let latest = self.log.latest(slot, self.step())?;
        Some(match self.recording.method().algorithm.recipe().0 {
            Order::Oldest => latest.g,
            Order::Newest => latest.parent as u64,
            _ => self.rank(slot).0,
        })
    }
}
