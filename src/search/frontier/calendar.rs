use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Tickets;
use crate::grid::Node;
use crate::search::TieBreak;
use crate::search::engine::Frontier;

const DAYS: usize = 4096;
const NONE: u32 = u32::MAX;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    /// The part of the key within its day, then the ticket.
    rank: u64,
    node: u32,
    /// The next slot of the same day, or the next free one.
    next: u32,
}

/// A calendar queue, for searches that never push a key below the one they took last.
///
/// Keys are filed unsorted under a ring of narrow ranges, the days. A day is sorted when its turn
/// comes, so the order is exact however wide the days are: their width only affects the speed.
#[derive(Debug, Clone, Default)]
pub(crate) struct Calendar {
    /// Today's entries, the next one last.
    agenda: Vec<Entry>,
    today: u64,
    day_bits: u32,
    /// The first slot of each day.
    heads: Vec<u32>,
    /// A bit for each day that has entries.
    busy: Vec<u64>,
    slots: Vec<Entry>,
    free: u32,
    /// Entries beyond the ring, with their days.
    later: BinaryHeap<Reverse<(u64, Entry)>>,
    tickets: Tickets,
}

impl Calendar {
    /// Empties the queue, for keys from `first` up and days about `width` wide.
    pub fn reset(&mut self, first: u64, width: u64, tie_break: TieBreak) {
        self.heads.resize(DAYS, NONE);
        self.busy.resize(DAYS / 64, 0);
        for (word, heads) in self.busy.iter_mut().zip(self.heads.chunks_mut(64)) {
            if std::mem::take(word) != 0 {
                heads.fill(NONE);
            }
        }
        self.agenda.clear();
        self.slots.clear();
        self.later.clear();
        self.free = NONE;
        self.day_bits = width.max(1).ilog2().min(32);
        self.today = first >> self.day_bits;
        self.tickets = Tickets::new(tie_break);
    }

    #[inline(always)]
    fn file(&mut self, day: u64, mut entry: Entry) {
        let day = day as usize % DAYS;
        entry.next = self.heads[day];
        self.busy[day / 64] |= 1 << (day % 64);
        if let Some(slot) = self.slots.get_mut(self.free as usize) {
            self.heads[day] = std::mem::replace(&mut self.free, slot.next);
            *slot = entry;
        } else {
            self.heads[day] = self.slots.len() as u32;
            self.slots.push(entry);
        }
    }

    #[inline(always)]
    fn next_busy_day(&self) -> Option<u64> {
        let mut day = self.today;
        while day <= self.today + DAYS as u64 {
            let ahead = self.busy[day as usize % DAYS / 64] >> (day % 64);
            if ahead != 0 {
                return Some(day + u64::from(ahead.trailing_zeros()));
            }
            day = (day | 63) + 1;
        }
        self.later.peek().map(|Reverse((day, _))| *day)
    }

    #[inline(always)]
    fn turn_page(&mut self) -> Option<()> {
        self.today = self.next_busy_day()?;
        while let Some(&Reverse((day, entry))) = self.later.peek()
            && day < self.today + DAYS as u64
        {
            self.later.pop();
            self.file(day, entry);
        }
        let day = self.today as usize % DAYS;
        self.busy[day / 64] &= !(1 << (day % 64));
        let mut at = std::mem::replace(&mut self.heads[day], NONE);
        while let Some(slot) = self.slots.get_mut(at as usize) {
            self.agenda.push(*slot);
            let next = std::mem::replace(&mut slot.next, self.free);
            self.free = std::mem::replace(&mut at, next);
        }
        if self.agenda.len() > 1 {
            self.agenda.sort_unstable_by_key(|entry| Reverse(entry.rank));
        }
        Some(())
    }
}

impl Frontier for Calendar {
    #[inline(always)]
    fn push(&mut self, key: u64, node: Node) {
        let day = key >> self.day_bits;
        let rank = (key - (day << self.day_bits)) << 32 | u64::from(self.tickets.take());
        let entry = Entry { rank, node: node as u32, next: NONE };
        if day == self.today {
            if self.agenda.last().is_none_or(|next| rank < next.rank) {
                self.agenda.push(entry);
            } else {
                let place = self.agenda.partition_point(|other| other.rank > rank);
                self.agenda.insert(place, entry);
            }
        } else if day - self.today < DAYS as u64 {
            self.file(day, entry);
        } else {
            self.later.push(Reverse((day, entry)));
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Node> {
        if self.agenda.is_empty() {
            self.turn_page()?;
        }
        self.agenda.pop().map(|entry| entry.node as Node)
    }
}
