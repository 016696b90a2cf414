//! A scene being played: its searches or its units, kept true as the scene is edited.

mod insight;
mod live;
mod playback;
mod searches;
mod status;

pub use insight::Insight;
use live::Live;
pub use playback::Playback;
pub use searches::Run;
use searches::Searches;
pub use status::{Status, Tone};

use crate::explain::Verdict;
use crate::grid::Grid;
use crate::render::{Frame, Overlay, Palette, Subject};
use crate::replay::Moment;
use crate::scene::{Editor, Journey, Scene};
use crate::search::{Outcome, Path};

/// An editor, the searches of its scene, and one timeline for them all.
///
/// An edit starts the recordings afresh, and [`Stage::work`] makes them a slice at a time. Until
/// they catch up with the timeline, a pane shows the last step that it has.
#[derive(Debug, Clone)]
pub struct Stage {
    editor: Editor,
    journey: Journey,
    searches: Searches,
    /// What is shown in place of the searches, if anything. It has no timeline.
    live: Option<Live>,
    /// Where the timeline is, and how it moves.
    pub playback: Playback,
}

impl Stage {
    /// A stage that is paused at step 0.
    ///
    /// # Panics
    /// If a point of the scene is not on its grid, or a setting is out of range.
    pub fn new(scene: Scene) -> Self {
        let journey = Journey::begin(&scene).expect("the scene is valid");
        let (editor, searches, playback) =
            (Editor::new(scene), Searches::default(), Playback::default());
        let mut stage = Self { editor, journey, searches, live: None, playback };
        stage.follow();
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

    /// The grid as the scene's unit sees it.
    pub fn grid(&self) -> &Grid {
        self.journey.grid(self.scene())
    }

    /// Edits the scene. The step and the play state stay, and a finished timeline stays finished.
    ///
    /// # Panics
    /// As for [`Stage::new`].
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> T {
        let version = self.editor.version();
        let result = change(&mut self.editor);
        if self.editor.version() != version {
            self.follow();
        }
        result
    }

    fn follow(&mut self) {
        let scene = self.editor.scene();
        let is_new = self.journey.follow(scene).expect("the scene is valid");
        self.live = Live::of(scene, self.journey.grid(scene), self.live.take());
        match self.live {
            Some(_) => self.searches = Searches::default(),
            None => self.searches.follow(scene, &self.journey, is_new),
        }
    }

    /// Whether there is searching left to do.
    pub fn is_busy(&self) -> bool {
        self.live.as_ref().map_or_else(|| self.searches.is_busy(), Live::is_busy)
    }

    /// Takes an unfinished search further, by about a tenth of a millisecond's work.
    pub fn work(&mut self) {
        let scene = self.editor.scene();
        match &mut self.live {
            Some(live) => live.work(self.journey.grid(scene)),
            None if self.journey.is_pending() => {
                self.journey.work(scene);
                if !self.journey.is_pending() {
                    self.searches.follow(scene, &self.journey, true);
                }
            }
            None => self.searches.work(scene, &self.journey),
        }
    }

    /// Does all the searching that is left.
    pub fn finish_work(&mut self) {
        while self.is_busy() {
            self.work();
        }
    }

    /// Whether the panes show searches, which have a timeline.
    pub fn has_timeline(&self) -> bool {
        self.live.is_none()
    }

    /// The number of steps on the timeline: those of the longest search, as far as it is recorded.
    pub fn steps(&self) -> usize {
        self.runs().iter().map(Run::steps).max().unwrap_or(0)
    }

    /// The step on show.
    pub fn step(&self) -> usize {
        self.playback.step().min(self.steps())
    }

    /// Whether every pane shows its result.
    pub fn is_finished(&self) -> bool {
        !self.is_busy()
            && self.live.as_ref().map_or_else(|| self.step() == self.steps(), Live::is_over)
    }

    /// Goes to a step and pauses there.
    pub fn seek(&mut self, step: usize) {
        if step >= self.steps() && !self.is_busy() {
            self.playback.finish();
        } else {
            self.playback.pause_at(step);
        }
    }

    /// Pauses some steps on or back. Units can only go on.
    pub fn step_by(&mut self, steps: isize) {
        self.seek(self.step().saturating_add_signed(steps));
        self.walk(steps.max(0) as f64);
    }

    /// Goes back to the beginning, and plays on if it was playing.
    pub fn restart(&mut self) {
        self.playback.restart();
        if self.live.take().is_some() {
            self.follow();
        }
    }

    /// Pauses, or plays on, or from the end plays again.
    pub fn toggle_play(&mut self) {
        if self.playback.is_playing() {
            return self.playback.pause_at(self.step());
        } else if self.is_finished() {
            self.restart();
        }
        self.playback.play_from(self.step());
    }

    /// Lets time pass.
    pub fn tick(&mut self, seconds: f64) {
        if self.playback.is_playing() && seconds > 0.0 {
            self.playback.advance(seconds * self.steps_per_second());
            self.walk(seconds * self.steps_per_second());
        }
        if self.playback.is_playing() && self.is_finished() {
            self.playback.finish();
        }
    }

    fn walk(&mut self, cells: f64) {
        if let Some(live) = &mut self.live {
            live.walk(self.journey.grid(self.editor.scene()), cells);
        }
    }

    /// The speed, which is infinite at the top of the dial. The dial spans more on a larger map.
    pub fn steps_per_second(&self) -> f64 {
        let (width, height) = (self.grid().width() as f64, self.grid().height() as f64);
        // Counting walls takes as long as there are costs.
        let walls = if self.grid().costs().len() <= 64 { self.grid().walls() } else { 0 };
        let open = width * height - walls as f64;
        self.playback.speed(if self.has_timeline() {
            (open / 10.0).max(10.0)
        } else {
            (width.max(height) / 8.0).max(4.0)
        })
    }

    /// The number of panes.
    pub fn panes(&self) -> usize {
        self.live.as_ref().map_or(self.runs().len(), Live::panes)
    }

    /// Each pane's search, where there is a timeline.
    pub fn runs(&self) -> &[Run] {
        &self.searches.runs
    }

    /// A pane's search at the step on show.
    pub fn moment(&self, pane: usize) -> Option<Moment<'_>> {
        Some(self.runs().get(pane)?.at(self.step()).1)
    }

    /// How a pane's trip ended, if it has by the step on show.
    pub fn outcome(&self, pane: usize) -> Option<&Outcome> {
        self.runs().get(pane).filter(|run| self.step() >= run.steps())?.outcome()
    }

    /// The cheapest path from cell to cell, once it is known that there is one.
    pub fn best(&self) -> Option<&Path> {
        self.searches.best.as_ref()?.path()
    }

    /// What a pane shows at the step on show.
    pub fn frame<'a>(&'a self, pane: usize, palette: &'a Palette) -> Option<Frame<'a>> {
        let subject = if let Some(live) = &self.live {
            live.subject(pane)
        } else {
            let (behind, moment) = self.runs().get(pane)?.at(self.step());
            Subject::Search { moment, behind }
        };
        let flags = if self.outcome(pane).is_some() { self.searches.gap.as_slice() } else { &[] };
        let overlay = Overlay { flags, ..Overlay::default() };
        Some(Frame { scene: self.scene(), ground: self.grid(), subject, pane, palette, overlay })
    }

    /// The verdict on a pane that has found its path by the step on show.
    pub fn verdict(&self, pane: usize) -> Option<Verdict> {
        Some(Verdict::of(self.outcome(pane)?.path()?, self.best()?))
    }
}
