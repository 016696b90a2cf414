use super::fates::{Fate, Slot};
use super::log::Log;
use super::moment::Moment;
use super::notes::BATCH;
use super::slices::room;
use crate::grid::{Error, Grid, Layout, Point, Toll};
use crate::search::priority::Ranking;
use crate::search::query::Kept;
use crate::search::{Method, Order, Outcome, Path, Query, Reach, Searcher, grow};

/// A search and everything that it did. It can be made in slices, and reused for another search.
#[derive(Debug, Clone)]
pub struct Recording {
    pub(super) log: Log,
    /// For each node, the step at which a jump first looked at it, or 0. Empty without jumps.
    pub(super) scanned_at: Vec<u32>,
    pub(super) rankings: [Ranking; 2],
    query: Kept,
    method: Method,
    revision: u64,
    searcher: Searcher,
    outcome: Option<Outcome>,
}

impl Recording {
    /// Records a whole search. Unlike [`Searcher`], it floods all it can before it says no path.
    ///
    /// # Errors
    /// As for [`Searcher::find`].
    pub fn new(grid: &Grid, query: Query) -> Result<Self, Error> {
        let mut recording = Self::begin(grid, query)?;
        recording.advance(grid, usize::MAX);
        Ok(recording)
    }

    /// A recording at step 0.
    ///
    /// # Errors
    /// As for [`Searcher::find`].
    pub fn begin(grid: &Grid, query: Query) -> Result<Self, Error> {
        query.check(grid)?;
        let (log, scanned_at, searcher, outcome) = Default::default();
        let (rankings, method) = (Ranking::both(grid, query), query.method_on(grid));
        let mut recording = Self {
            log,
            scanned_at,
            rankings,
            query: Kept::new(query),
            method,
            revision: 0,
            searcher,
            outcome,
        };
        recording.restart(grid, query);
        Ok(recording)
    }

    /// Goes back to step 0 of another valid query, in the same memory.
    pub(crate) fn restart(&mut self, grid: &Grid, query: Query) {
        if self.method.algorithm != query.method_on(grid).algorithm {
            // Another algorithm needs other tables.
            (self.searcher, self.scanned_at) = Default::default();
        }
        (self.rankings, self.method) = (Ranking::both(grid, query), query.method_on(grid));
        (self.query, self.revision, self.outcome) = (Kept::new(query), grid.revision(), None);
        self.log.reset(*grid.layout(), self.method);
        self.scanned_at.clear();
        self.searcher.abandon();
        self.advance(grid, 0);
    }

    /// Whether this records that query on the grid as it is now.
    pub fn is_of(&self, grid: &Grid, query: Query) -> bool {
        (self.revision, self.query()) == (grid.revision(), query)
    }

    /// Records up to `budget` more steps. It does nothing if the grid has been edited.
    pub fn advance(&mut self, grid: &Grid, mut budget: usize) {
        if self.outcome.is_some()
            || self.revision != grid.revision()
            || !self.make_room(grid, budget)
        {
            return;
        }
        while self.outcome.is_none() {
            let query = self.query.get().using(Method { smooth: false, ..self.method });
            let batch = budget.min(BATCH);
            self.outcome = self.searcher.advance_observed(grid, query, batch, &mut self.log.notes);
            self.mark_scans();
            self.log.file();
            budget -= batch;
            if budget == 0 {
                break;
            }
        }
        if let Some(Outcome::Found(path)) = self.outcome.take_if(|end| end.path().is_some()) {
            self.adopt_parents(grid, &path);
            let smoothed = self.method.smooth.then(|| path.smoothed(grid)).flatten();
            self.outcome = Some(Outcome::Found(smoothed.unwrap_or(path)));
        }
    }

    /// Makes some of the tables, as much as is worth `budget` steps, and returns whether that was all.
    fn make_room(&mut self, grid: &Grid, budget: usize) -> bool {
        let most = room(budget);
        let scanned =
            if self.method.algorithm.recipe().1 == Reach::Jumps { grid.layout().len() } else { 0 };
        self.log.steps() > 0
            || self.log.notes.fates.make_room(most)
                && grow(&mut self.scanned_at, scanned, most)
                && self.searcher.make_room(grid, self.query.get(), most)
    }

    fn mark_scans(&mut self) {
        let layout = self.log.layout;
        for scan in &self.log.notes.scans {
            let (mut at, to) = (layout.point(scan.from as usize), layout.point(scan.to as usize));
            while at != to {
                at = at + (to - at).signum();
                let step = &mut self.scanned_at[layout.node(at)];
                *step = if *step == 0 { scan.step } else { *step };
            }
        }
    }

    /// Walking back takes the straightest of equally cheap ways, which may not be the first one
    /// found. The last step notes those parents, so that the arrows agree with the path.
    fn adopt_parents(&mut self, grid: &Grid, path: &Path) {
        let (order, reach) = self.method.algorithm.recipe();
        if order == Order::Newest || !matches!(reach, Reach::Steps | Reach::BothEnds) {
            return;
        }
        let (log, layout, tolls) = (&mut self.log, grid.layout(), grid.terrain().tolls());
        // The log cannot be read between noting a leap and filing it.
        let mut adopted = Vec::new();
        for (from, to) in path.cells().zip(path.cells().skip(1)) {
            let diagonal = from.x != to.x && from.y != to.y;
            let (from, to) = (layout.node(from), layout.node(to));
            let step = if order == Order::Oldest { &Toll::PER_STEP } else { tolls.of(to) };
            for (parent, child) in [(from, to), (to + layout.len(), from + layout.len())] {
                if log.fate(parent).explored_at != Fate::NEVER
                    && log.parent(child, log.steps()) != Some(parent)
                    && let Some(entry) = log.latest(child, log.steps())
                    && let Some(behind) = log.latest(parent, log.steps())
                    && behind.g + step.step(diagonal) == entry.g
                {
                    adopted.push((child, parent, entry.g));
                }
            }
        }
        adopted.into_iter().for_each(|(child, parent, g)| log.notes.leap(child, parent, g, false));
        log.file();
    }

    /// The ends, and the method as it was asked for.
    pub fn query(&self) -> Query<'_> {
        self.query.get()
    }

    /// The method in use.
    pub fn method(&self) -> Method {
        self.method
    }

    /// How the search ended, once it has been recorded to the end.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The number of steps recorded so far.
    pub fn steps(&self) -> usize {
        self.log.steps()
    }

    /// The most cells that have waited at once.
    pub fn peak_waiting(&self) -> usize {
        self.log.peak_waiting()
    }

    /// The search after `step` steps, or after its last one if it has fewer.
    pub fn at(&self, step: usize) -> Moment<'_> {
        Moment::new(self, step.min(self.steps()))
    }

    /// The first step at which two searches of one grid explore different cells, or at which just
    /// one of them goes on.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let cell = |of: &Self, step: usize| of.log.explored_by(step).map(|slot| of.point(slot));
        (1..=self.steps().max(other.steps())).find(|&step| cell(self, step) != cell(other, step))
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.log.layout
    }

    #[inline(always)]
    pub(super) fn point(&self, slot: Slot) -> Point {
        self.layout().point(slot.checked_sub(self.layout().len()).unwrap_or(slot))
    }
}
