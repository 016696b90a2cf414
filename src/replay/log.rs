//! All that a search did, to be looked up by step or by cell.

use std::sync::OnceLock;

use orx_split_vec::{Collection, Linear, PinnedVec, SplitVec};

use super::notes::{Entry, Notes, Scan, Slot, Step};
use crate::search::grow;

/// How many offers share an entry in [`Log::blocks`].
const BLOCK: usize = 32;

const PIECE_BITS: usize = 11;

/// It grows in equal pieces. Doubling would copy hundreds of megabytes in one frame, and leave as
/// much again in holes, which WebAssembly never returns.
type List<T> = SplitVec<T, Linear>;

fn list<T>() -> List<T> {
    SplitVec::with_linear_growth(PIECE_BITS)
}

/// The number of items at the head of a list that pass a test.
fn count_while<T>(list: &List<T>, test: impl Fn(&T) -> bool) -> usize {
    let pieces = list.fragments();
    let whole = pieces.partition_point(|piece| piece.as_slice().last().is_some_and(&test));
    (whole << PIECE_BITS).min(list.len())
        + pieces.get(whole).map_or(0, |piece| piece.as_slice().partition_point(test))
}

/// What became of a slot. Both count from 1, and 0 means never.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Fate {
    pub first_offer: u32,
    pub explored_at: u32,
}

/// An offer to a slot that had had one.
#[derive(Debug, Clone, Copy)]
struct Repeat {
    offer: u32,
    /// The slot's repeat before this one, counted from 1.
    earlier: u32,
}

#[derive(Debug, Clone)]
pub(super) struct Log {
    pub nodes: usize,
    pub offers: List<Entry>,
    steps: List<Step>,
    scans: List<Scan>,
    repeats: List<Repeat>,
    /// For each offer that is a first, its slot's latest repeat. Empty while there is none.
    repeated: List<u32>,
    /// Each search counts on from `base`, which forgets those before in constant time.
    fates: Vec<Fate>,
    base: u32,
    slots: usize,
    /// For each block of offers, the last step after which one of their cells waited.
    blocks: OnceLock<Vec<u32>>,
    peak: OnceLock<usize>,
}

impl Default for Log {
    fn default() -> Self {
        Self {
            nodes: 0,
            offers: list(),
            steps: list(),
            scans: list(),
            repeats: list(),
            repeated: list(),
            fates: Vec::new(),
            base: 0,
            slots: 0,
            blocks: OnceLock::new(),
            peak: OnceLock::new(),
        }
    }
}

impl Log {
    /// Forgets the search before. Nothing can be filed until [`Log::make_room`] says so.
    pub fn reset(&mut self, nodes: usize, sides: usize) {
        // No search makes 2³¹ offers, or takes more steps than it makes offers.
        let (slots, base) = (nodes * sides, self.base + self.offers.len() as u32);
        let kept = slots == self.slots && base <= u32::MAX / 2;
        let (fates, base) =
            if kept { (std::mem::take(&mut self.fates), base) } else { (vec![], 0) };
        *self = Self { nodes, fates, base, slots, ..Self::default() };
    }

    /// As [`grow`], for the table of slots.
    pub fn make_room(&mut self, most: usize) -> bool {
        grow(&mut self.fates, self.slots, most)
    }

    /// Moves what is in the notes into the log.
    #[inline(never)]
    pub fn file(&mut self, notes: &mut Notes) {
        let (offers, steps) = (self.offers.len() as u32, self.steps.len() as u32);
        let (fates, base) = (self.fates.as_mut_slice(), self.base);
        let mut again = Vec::new();
        for (offer, entry) in (offers..).zip(&notes.offers) {
            let first_offer = &mut fates[entry.slot as Slot].first_offer;
            match first_offer.checked_sub(base + 1) {
                Some(first) => again.push((offer, first)),
                None => *first_offer = base + offer + 1,
            }
        }
        for (number, step) in (base + steps + 1..).zip(&mut notes.steps) {
            fates[step.slot as Slot].explored_at = number;
            step.offers_before += offers;
        }
        notes.scans.iter_mut().for_each(|scan| scan.step += steps);
        self.offers.extend_from_slice(&notes.offers);
        self.steps.extend_from_slice(&notes.steps);
        self.scans.extend_from_slice(&notes.scans);
        self.chain(&again);
        notes.clear();
        (self.blocks, self.peak) = Default::default();
    }

    /// Files repeats, each given with its slot's first offer.
    fn chain(&mut self, repeats: &[(u32, u32)]) {
        while !repeats.is_empty() && self.repeated.len() < self.offers.len() {
            self.repeated.extend_from_slice(&[0; 512]);
        }
        let link = |(&(offer, first), number): (&(u32, u32), u32)| Repeat {
            offer,
            earlier: std::mem::replace(&mut self.repeated[first as usize], number),
        };
        let linked: Vec<_> =
            repeats.iter().zip(self.repeats.len() as u32 + 1..).map(link).collect();
        self.repeats.extend_from_slice(&linked);
    }

    /// What became of a slot, or `None` if there is no such slot.
    #[inline(always)]
    pub fn fate(&self, slot: Slot) -> Option<Fate> {
        self.fates.get(slot).map(|fate| Fate {
            first_offer: fate.first_offer.saturating_sub(self.base),
            explored_at: fate.explored_at.saturating_sub(self.base),
        })
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// The slot that a step explored.
    pub fn explored_by(&self, step: usize) -> Option<Slot> {
        Some(self.steps.get(step.checked_sub(1)?)?.slot as Slot)
    }

    pub fn scans_of(&self, step: usize) -> impl Iterator<Item = Scan> {
        let until = |step: usize| count_while(&self.scans, |scan| (scan.step as usize) < step);
        (until(step)..until(step + 1)).map(|at| self.scans[at])
    }

    /// The number of offers once a step is over.
    pub fn offers_after(&self, step: usize) -> usize {
        self.steps.get(step).map_or(self.offers.len(), |next| next.offers_before as usize)
    }

    pub fn step_of(&self, offer: usize) -> usize {
        count_while(&self.steps, |step| step.offers_before as usize <= offer)
    }

    /// The number of slots that have had an offer once a step is over.
    pub fn reached_after(&self, step: usize) -> usize {
        let offers = self.offers_after(step);
        offers - count_while(&self.repeats, |repeat| (repeat.offer as usize) < offers)
    }

    pub fn peak_waiting(&self) -> usize {
        *self.peak.get_or_init(|| {
            let (mut repeats, mut repeated) = (self.repeats.iter().peekable(), 0);
            let offers = self.steps.iter().map(|step| step.offers_before);
            let waiting =
                offers.chain([self.offers.len() as u32]).zip(0..).map(|(offers, step)| {
                    while repeats.next_if(|repeat| repeat.offer < offers).is_some() {
                        repeated += 1;
                    }
                    offers - repeated - step
                });
            waiting.fold(0, u32::max) as usize
        })
    }

    /// The offers made to a slot, newest first.
    #[inline(always)]
    pub fn offers_to(&self, slot: Slot) -> impl Iterator<Item = usize> {
        let first = self.fate(slot).and_then(|fate| (fate.first_offer as usize).checked_sub(1));
        let repeat = |number: u32| self.repeats.get((number as usize).checked_sub(1)?);
        let latest = first.and_then(|first| repeat(*self.repeated.get(first)?));
        let repeats = std::iter::successors(latest, move |later| repeat(later.earlier));
        repeats.map(|repeat| repeat.offer as usize).chain(first)
    }

    /// The slots that wait once a step is over, found without looking at most of the others.
    pub fn waiting_after(&self, step: usize) -> impl Iterator<Item = Slot> {
        let fate = |entry: &Entry| self.fate(entry.slot as Slot).unwrap_or_default();
        let last_waits = move |entry: &Entry| fate(entry).explored_at.wrapping_sub(1);
        let blocks =
            || self.offers.fragments().iter().flat_map(|piece| piece.as_slice().chunks(BLOCK));
        let lasts = self.blocks.get_or_init(|| {
            blocks().map(|block| block.iter().map(last_waits).fold(0, u32::max)).collect()
        });
        let made = self.offers_after(step);
        (0..made)
            .step_by(BLOCK)
            .zip(blocks().zip(lasts))
            .filter(move |(_, (_, last))| **last as usize >= step)
            .flat_map(move |(first, (block, _))| (first..made).zip(block))
            .filter(move |&(offer, entry)| {
                fate(entry).first_offer as usize == offer + 1 && last_waits(entry) as usize >= step
            })
            .map(|(_, entry)| entry.slot as Slot)
    }
}
