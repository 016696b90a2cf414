//! Putting another scene on the stage, without losing the one that was there.

use gridtrail::lessons::Lesson;
use gridtrail::scene::{Editor, Link, Scene};
use gridtrail::stage::{Playback, Stage};

use super::store::Document;
use super::tab::remember;
use crate::app::{App, OpenLesson};

impl App {
    /// Shows another scene. The one before stays among the recent ones, and Undo brings it back.
    pub fn open(&mut self, scene: Scene) {
        self.leave_lesson();
        self.stage.edit(|editor| editor.open(scene));
        (self.document, self.import) = (Document::new(None), None);
        self.queries.clear();
        self.show_new_map();
    }

    /// Undoes, or else redoes. A scene that comes back from before an opening gets a key of its own.
    pub fn travel(&mut self, back: bool) {
        if self.stage.editor().crosses_opening(back) {
            self.save();
            self.document = Document::new(None);
        }
        self.stage.edit(if back { Editor::undo } else { Editor::redo });
    }

    pub fn open_lesson(&mut self, lesson: &'static Lesson) {
        self.leave_lesson();
        let own_stage = std::mem::replace(&mut self.stage, Stage::new(lesson.scene()));
        let own_document = std::mem::replace(&mut self.document, Document::new(Some(0)));
        self.lesson = Some(OpenLesson { lesson, own_stage, own_document });
        self.show_new_map();
        remember(self);
    }

    /// Goes back to the user's own map, if a lesson is open, and leaves both saved.
    pub fn leave_lesson(&mut self) {
        self.save();
        if let Some(open) = self.lesson.take() {
            self.show_new_map();
            (self.stage, self.document) = (open.own_stage, open.own_document);
            self.save();
            remember(self);
        }
    }

    /// Takes the step and the speed of a link.
    pub fn go_to(&mut self, link: &Link) {
        let playback = &mut self.stage.playback;
        playback.dial = link.speed.unwrap_or(playback.dial).min(Playback::INSTANT);
        match link.step {
            Some(usize::MAX) => playback.finish(),
            Some(step) => playback.pause_at(step),
            None => self.play_afresh(),
        }
    }
}
