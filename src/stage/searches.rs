//! Each pane's search, leg by leg, and the best path that their verdicts rest on.

use crate::explain::Breach;
use crate::grid::{Grid, Point};
use crate::replay::{Moment, Recording, Scout, Summary, slice};
use crate::scene::{Journey, Scene};
use crate::search::{Algorithm, Legs, Method, Outcome};

/// The cells that the search for a gap takes at a time.
const BREACH_SLICE: usize = 1 << 14;

/// One pane: a recording for each leg, played one after another.
#[derive(Debug, Clone, Default)]
pub struct Run {
    recordings: Vec<Recording>,
    /// Once it is known, the outcome of the whole and of each leg that is played.
    ended: Option<(Outcome, Vec<Outcome>)>,
}

impl Run {
    fn follow(&mut self, grid: &Grid, legs: &Legs, method: Method) {
        self.recordings.truncate(legs.queries(None).len());
        for (leg, query) in legs.queries(Some(method)).enumerate() {
            match self.recordings.get_mut(leg) {
                Some(recording) if recording.is_of(grid, query) => continue,
                Some(recording) => recording.restart(grid, query),
                None => {
                    self.recordings.push(Recording::begin(grid, query).expect("the scene is valid"))
                }
            }
            self.ended = None;
        }
    }

    fn work(&mut self, grid: &Grid, legs: &Legs) {
        let played = self.legs().len();
        let recording = &mut self.recordings[played - 1];
        recording.advance(grid, slice(recording.method()));
        if self.legs().iter().all(|leg| leg.outcome().is_some()) {
            let each: Vec<_> = self.legs().iter().filter_map(Recording::outcome).cloned().collect();
            self.ended = Some((legs.join(&each), each));
        }
    }

    /// The legs that are played so far: up to the first that is unfinished or has no path.
    pub fn legs(&self) -> &[Recording] {
        let found = self
            .recordings
            .iter()
            .take_while(|leg| leg.outcome().is_some_and(|end| end.path().is_some()))
            .count();
        &self.recordings[..self.recordings.len().min(found + 1)]
    }

    /// The number of steps recorded so far.
    pub fn steps(&self) -> usize {
        self.legs().iter().map(Recording::steps).sum()
    }

    /// How the whole trip ends, once that is known.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.ended.as_ref().map(|ended| &ended.0)
    }

    /// How each leg ends, once the last is known.
    pub fn outcomes(&self) -> &[Outcome] {
        self.ended.as_ref().map_or(&[], |ended| &ended.1)
    }

    /// The figures of the whole trip, once it has been recorded.
    pub fn summary(&self) -> Option<Summary> {
        let ((outcome, legs), peak_waiting) = (self.ended.clone()?, self.peak_waiting());
        Some(Summary { outcome, legs, explored: self.steps(), peak_waiting })
    }

    /// The most cells that have waited at once.
    pub fn peak_waiting(&self) -> usize {
        self.legs().iter().map(Recording::peak_waiting).max().unwrap_or(0)
    }

    /// The legs that are over by a step, and the search that is under way then.
    pub fn at(&self, mut step: usize) -> (&[Recording], Moment<'_>) {
        let (legs, mut leg) = (self.legs(), 0);
        while leg + 1 < legs.len()
            && step >= legs[leg].steps() + usize::from(legs[leg + 1].steps() > 0)
        {
            (step, leg) = (step - legs[leg].steps(), leg + 1);
        }
        (&legs[..leg], legs[leg].at(step))
    }

    /// The first step at which two panes explore different cells.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let mut before = 0;
        self.legs().iter().zip(other.legs()).find_map(|(own, other)| {
            before += own.steps();
            Some(before - own.steps() + own.first_difference(other)?)
        })
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Searches {
    pub runs: Vec<Run>,
    judge: Scout,
    breach: Option<Breach>,
    /// The best path of each leg so far, and then of the whole.
    pub best_legs: Vec<Outcome>,
    pub best: Option<Outcome>,
    pub gap: Vec<Point>,
}

impl Searches {
    pub fn follow(&mut self, scene: &Scene, journey: &Journey, is_new: bool) {
        self.runs.resize_with(scene.panes.len(), Run::default);
        for (run, &method) in self.runs.iter_mut().zip(&scene.panes) {
            run.ended.take_if(|_| is_new);
            run.follow(journey.grid(scene), journey.legs(), method);
        }
        if is_new {
            (self.best_legs, self.best, self.breach, self.gap) = Default::default();
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.runs.is_empty()
            && (self.best.is_none() || self.runs.iter().any(|run| run.ended.is_none()))
    }

    pub fn work(&mut self, scene: &Scene, journey: &Journey) {
        let (grid, legs) = (journey.grid(scene), journey.legs());
        // One pane at a time keeps a slice short, and the one that lags keeps them abreast.
        if let Some(run) =
            self.runs.iter_mut().filter(|run| run.ended.is_none()).min_by_key(|run| run.steps())
        {
            return run.work(grid, legs);
        } else if self.best.is_some() {
            return;
        }
        // A pane that is sure to be best spares a search, and so does one that found no path.
        let is_sure = |&(run, method): &(&Run, &Method)| {
            method.is_optimal_on(grid) || run.outcomes()[0].path().is_none()
        };
        if self.best_legs.is_empty()
            && let Some((run, _)) = self.runs.iter().zip(&scene.panes).find(is_sure)
        {
            self.best_legs = run.outcomes().to_vec();
        }
        let goes_on = self.best_legs.last().is_none_or(|leg| leg.path().is_some());
        if let Some(query) = legs
            .queries(Some(Algorithm::AStar.into()))
            .nth(self.best_legs.len())
            .filter(|_| goes_on)
        {
            return self.best_legs.extend(self.judge.advance(grid, query));
        }
        if let Some(query) = journey.sealed_leg(&self.best_legs) {
            let breach = self.breach.get_or_insert_with(|| Breach::new(grid, query));
            let Some(gap) = breach.advance(grid, BREACH_SLICE) else { return };
            (self.gap, self.breach) = (gap, None);
        }
        self.best = Some(legs.join(&self.best_legs));
    }
}
