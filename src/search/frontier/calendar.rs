use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::Node;
use crate::search::TieBreak;
use crate::search::engine::{Frontier, Ledger};

const DAYS: usize = 256;

/// The part of a key within its day in the high half, and a node in the low half.
type Entry = u64;

fn time(entry: Entry) -> u32 {
    (entry >> 32) as u32
}

/// A calendar queue, for searches that never push a key below the one they took last.
///
/// Keys are filed unsorted under a ring of ranges, the days. A day is sorted when its turn comes,
/// so the order is exact however wide the days are: their width only affects the speed.
#[derive(Debug, Clone)]
pub(crate) struct Calendar {
    /// Today's entries, the next one last.
    agenda: Vec<Entry>,
    /// The key at which today begins.
    dawn: u64,
    today: usize,
    day_bits: u32,
    /// Each day's entries, in the order in which they came.
    days: Box<[Vec<Entry>; DAYS]>,
    /// Keys beyond the ring, each with its place in the order of arrival and its node.
    later: BinaryHeap<Reverse<(u64, u32, u32)>>,
    postponed: u32,
    newest_first: bool,
}

impl Default for Calendar {
    fn default() -> Self {
        Self {
            agenda: Vec::new(),
            dawn: 0,
            today: 0,
            day_bits: 0,
            days: Box::new([const { Vec::new() }; DAYS]),
            later: BinaryHeap::new(),
            postponed: 0,
            newest_first: true,
        }
    }
}

impl Calendar {
    /// Empties the queue, for keys from `first` up and days about `width` wide.
    pub fn reset(&mut self, first: u64, width: u64, tie_break: TieBreak) {
        self.days.iter_mut().for_each(Vec::clear);
        self.agenda.clear();
        self.later.clear();
        (self.dawn, self.today, self.postponed) = (first, 0, 0);
        self.day_bits = width.max(1).ilog2().min(32);
        self.newest_first = tie_break != TieBreak::Oldest;
    }

    /// How many days ahead a key is due, and its entry.
    #[inline(always)]
    fn date(&self, key: u64, node: Node) -> (u64, Entry) {
        let wait = key - self.dawn;
        (wait >> self.day_bits, (wait & ((1 << self.day_bits) - 1)) << 32 | node as u64)
    }

    #[inline(never)]
    fn squeeze_in(&mut self, entry: Entry) {
        let after = self.agenda.iter().rposition(|&other| {
            u64::from(time(other)) + u64::from(self.newest_first) > u64::from(time(entry))
        });
        self.agenda.insert(after.map_or(0, |at| at + 1), entry);
    }

    #[inline(never)]
    fn postpone(&mut self, key: u64, node: Node) {
        self.postponed += 1;
        self.later.push(Reverse((key, self.postponed, node as u32)));
    }

    /// Moves on to the next day that has entries, and sorts those that are still waiting.
    #[inline(never)]
    fn turn_page(&mut self, ledger: &impl Ledger) -> Option<()> {
        if let Some(ahead) =
            (1..DAYS).find(|ahead| !self.days[(self.today + ahead) % DAYS].is_empty())
        {
            self.today = (self.today + ahead) % DAYS;
            self.dawn += (ahead as u64) << self.day_bits;
        } else {
            self.dawn = self.later.peek()?.0.0;
        }
        while let Some(&Reverse((key, _, node))) = self.later.peek()
            && let (ahead, entry) = self.date(key, node as Node)
            && ahead < DAYS as u64
        {
            self.later.pop();
            self.days[(self.today + ahead as usize) % DAYS].push(entry);
        }
        let due = &mut self.days[self.today % DAYS];
        // To sort by time and then by arrival, an entry's place stands in for its node meanwhile.
        let flip = if self.newest_first { u64::from(u32::MAX) << 32 } else { u64::MAX };
        self.agenda.resize(due.len(), 0);
        let agenda = self.agenda.as_mut_slice();
        let mut kept = 0;
        for (place, &entry) in due.iter().enumerate() {
            agenda[kept] = (entry >> 32 << 32 | place as u64) ^ flip;
            kept += usize::from(!ledger.is_spent(entry as u32 as Node));
        }
        self.agenda.truncate(kept);
        self.agenda.sort_unstable();
        for entry in &mut self.agenda {
            *entry = due[(*entry ^ flip) as u32 as usize];
        }
        due.clear();
        Some(())
    }
}

impl Frontier for Calendar {
    #[inline(always)]
    fn push(&mut self, key: u64, node: Node) {
        match self.date(key, node) {
            (0, entry) => match self.agenda.last() {
                Some(&next)
                    if u64::from(time(next)) + u64::from(self.newest_first)
                        <= u64::from(time(entry)) =>
                {
                    self.squeeze_in(entry);
                }
                _ => self.agenda.push(entry),
            },
            (ahead, entry) if ahead < DAYS as u64 => {
                self.days[(self.today + ahead as usize) % DAYS].push(entry);
            }
            _ => self.postpone(key, node),
        }
    }

    #[inline(always)]
    fn pop(&mut self, ledger: &impl Ledger) -> Option<Node> {
        loop {
            if let Some(entry) = self.agenda.pop() {
                return Some(entry as u32 as Node);
            }
            self.turn_page(ledger)?;
        }
    }
}
