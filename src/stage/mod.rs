//! A scene being played: a recording for each pane, kept true as the scene is edited.

mod insight;
mod playback;
mod status;

pub use insight::Insight;
pub use playback::Playback;
pub use status::{Status, Tone};

use crate::explain::{Verdict, fewest_walls};
use crate::grid::Point;
use crate::render::{Frame, Overlay, Palette};
use crate::replay::{Moment, Recording};
use crate::scene::{Editor, Scene};
use crate::search::{Outcome, Path, Query, Reach, Searcher};

/// An editor, the searches of its scene, and one timeline for them all.
///
/// An edit starts the recordings afresh, and [`Stage::work`] makes them a slice at a time. Until
/// they catch up with the timeline, a pane shows the last step that it has.
#[derive(Debug, Clone)]
pub struct Stage {
    editor: Editor,
    recordings: Vec<Recording>,
    /// The search that verdicts rest on, with the grid revision and the query that it answered.
    judge: Searcher,
    best: Option<(u64, Query, Outcome)>,
    gap: Vec<Point>,
    /// Where the timeline is, and how it moves.
    pub playback: Playback,
}

impl Stage {
    /// A stage that is paused at step 0.
    ///
    /// # Panics
    /// If an end of the scene is not on its grid, or a pane's weight is out of range.
    pub fn new(scene: Scene) -> Self {
        let (editor, playback) = (Editor::new(scene), Playback::default());
        let mut stage = Self {
            editor,
            recordings: Vec::new(),
            judge: Searcher::new(),
            best: None,
            gap: Vec::new(),
            playback,
        };
        stage.edit(|_| ());
        stage
    }

    /// The editor, to look at.
    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    /// The scene as it is now.
    pub fn scene(&self) -> &Scene {
        self.editor.scene()
    }

    /// Edits the scene. The step and the play state stay, and a finished timeline stays finished.
    ///
    /// # Panics
    /// As for [`Stage::new`].
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> T {
        let result = change(&mut self.editor);
        let scene = self.editor.scene();
        let mut old = std::mem::take(&mut self.recordings).into_iter();
        for query in scene.panes.iter().map(|&method| scene.query(method)) {
            self.recordings.push(match old.next() {
                Some(recording) if recording.is_of(&scene.grid, query) => recording,
                spent => Recording::begin(&scene.grid, query, spent).expect("the scene is valid"),
            });
        }
        let asked = (scene.grid.revision(), Query::new(scene.start, scene.goal));
        self.best.take_if(|(revision, query, _)| (*revision, *query) != asked);
        result
    }

    /// Whether there is searching left to do.
    pub fn is_busy(&self) -> bool {
        self.best.is_none() || self.recordings.iter().any(|search| search.outcome().is_none())
    }

    /// Takes each unfinished search further, by about a tenth of a millisecond's work.
    pub fn work(&mut self) {
        let Scene { grid, start, goal, .. } = self.editor.scene();
        for recording in &mut self.recordings {
            let looks_far =
                matches!(recording.method().algorithm.recipe().1, Reach::Jumps | Reach::Sight);
            recording.advance(grid, if looks_far { 32 } else { 2048 });
        }
        if self.best.is_none() {
            let query = Query::new(*start, *goal);
            let outcome = self.judge.advance(grid, query, 2048).ok().flatten();
            let sealed = outcome == Some(Outcome::NoPath);
            self.gap = if sealed { fewest_walls(grid, *start, *goal) } else { Vec::new() };
            self.best = outcome.map(|outcome| (grid.revision(), query, outcome));
        }
    }

    /// The number of steps on the timeline: those of the longest search, as far as it is recorded.
    pub fn steps(&self) -> usize {
        self.recordings.iter().map(Recording::steps).max().unwrap_or(0)
    }

    /// The step on show.
    pub fn step(&self) -> usize {
        self.playback.step().min(self.steps())
    }

    /// Whether every pane shows its result.
    pub fn is_finished(&self) -> bool {
        !self.is_busy() && self.step() == self.steps()
    }

    /// Goes to a step and pauses there.
    pub fn seek(&mut self, step: usize) {
        if step >= self.steps() && !self.is_busy() {
            self.playback.finish();
        } else {
            self.playback.pause_at(step);
        }
    }

    /// Pauses, or plays on, or from the end plays again.
    pub fn toggle_play(&mut self) {
        if self.playback.is_playing() {
            self.playback.pause_at(self.step());
        } else {
            self.playback.play_from(if self.is_finished() { 0 } else { self.step() });
        }
    }

    /// Lets time pass.
    pub fn tick(&mut self, seconds: f64) {
        self.playback.advance(seconds * self.steps_per_second());
        if self.playback.is_playing() && self.is_finished() {
            self.playback.finish();
        }
    }

    /// The speed, which is infinite at the top of the dial. The dial spans more on a larger map.
    pub fn steps_per_second(&self) -> f64 {
        self.playback.speed(self.scene().grid.width() * self.scene().grid.height())
    }

    /// The number of panes.
    pub fn panes(&self) -> usize {
        self.recordings.len()
    }

    /// Each pane's search.
    pub fn searches(&self) -> &[Recording] {
        &self.recordings
    }

    /// A pane's searches.
    pub fn recordings(&self, pane: usize) -> &[Recording] {
        self.recordings.get(pane..=pane).unwrap_or_default()
    }

    /// How a pane's search ends, once that is known, whatever the step on show.
    pub fn outcome(&self, pane: usize) -> Option<&Outcome> {
        self.recordings.get(pane)?.outcome()
    }

    /// A pane's search at the step on show.
    pub fn moment(&self, pane: usize) -> Option<Moment<'_>> {
        Some(self.recordings.get(pane)?.at(self.step()))
    }

    /// The cheapest path from cell to cell, once it is known that there is one.
    pub fn best(&self) -> Option<&Path> {
        self.best.as_ref()?.2.path()
    }

    /// The fewest walls whose removal would join the ends, once it is known that there is no path.
    pub fn gap(&self) -> &[Point] {
        if self.best.is_some() { &self.gap } else { &[] }
    }

    /// What a pane shows at the step on show.
    pub fn frame<'a>(&'a self, pane: usize, palette: &'a Palette) -> Option<Frame<'a>> {
        let moment = self.moment(pane)?;
        let regions = moment.outcome() == Some(&Outcome::NoPath);
        let overlay = Overlay {
            regions,
            flags: if regions { self.gap() } else { &[] },
            ..Overlay::default()
        };
        Some(Frame { scene: self.scene(), moment, pane, palette, overlay })
    }

    /// The verdict on a pane that has found its path by the step on show.
    pub fn verdict(&self, pane: usize) -> Option<Verdict> {
        Some(Verdict::of(self.moment(pane)?.outcome()?.path()?, self.best()?))
    }
}
