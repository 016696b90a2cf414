//! Everything that the page remembers, and what its controls do to that.

use std::rc::Rc;

use gridtrail::formats::Scenario;
use gridtrail::generate::Kind;
use gridtrail::lessons::Lesson;
use gridtrail::render::{Camera, Frame, Palette};
use gridtrail::scene::{Editor, Link, Scene, Units};
use gridtrail::stage::Stage;
use gridtrail::{Method, Point};

use crate::dom::{find, now, prefers};
use crate::extras::{Answers, Extras, Import};
use crate::files::store::Document;
use crate::notice::Notice;

/// Up to this many cells, the page does a job itself within a frame or two.
pub const SMALL: usize = 1 << 17;

/// What a press on the map does.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Wall,
    Erase,
    Terrain,
    Route,
    Inspect,
    Pan,
    Goal,
    Stop,
}

/// What the side panel shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Inspect,
    Why,
    WhyNot,
    Compare,
    Units,
}

/// The latest layout that was asked for.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Layout {
    pub kind: Kind,
    pub seed: u64,
    /// The grid's revision when it was made, which tells whether it has been drawn on since.
    pub revision: Option<u64>,
}

pub struct OpenLesson {
    pub lesson: &'static Lesson,
    /// The user's own map, to go back to.
    pub own_stage: Stage,
    pub own_document: Document,
}

pub struct App {
    pub stage: Stage,
    pub extras: Option<&'static Extras>,
    pub camera: Camera,
    pub dark: bool,
    pub tool: Tool,
    /// The cost that the terrain tool paints.
    pub brush: f64,
    pub layout: Layout,
    pub panel: Option<Panel>,
    /// The pane that the panel is about.
    pub focus: usize,
    /// The cell under the pointer or the keyboard's cursor, and the one last picked to inspect.
    pub cursor: Option<Point>,
    pub picked: Option<Point>,
    pub route: Vec<Point>,
    pub answers: Answers,
    /// In practice, what was said about the latest guess.
    pub practice: Option<String>,
    pub lesson: Option<OpenLesson>,
    pub document: Document,
    pub storage_failed: bool,
    pub is_embedded: bool,
    pub import: Option<Import>,
    /// The link that the Share dialog shows.
    pub shared: Option<Rc<Link>>,
    /// The queries of a scenario file, and the one on show, counted from 1.
    pub queries: Vec<Scenario>,
    pub query: usize,
    /// What the page is waiting for.
    pub tasks: Vec<&'static str>,
    pub requests: u64,
    pub notice: Option<Notice>,
    /// What a screen reader is told about the cursor.
    pub spoken: String,
    /// Counts the changes other than the passing of time.
    pub changes: u64,
    /// The seconds spent on edits and on recording, for the benchmark.
    pub worked: f64,
}

impl App {
    pub fn new(scene: Scene, dark: bool) -> Self {
        Self {
            stage: Stage::new(scene),
            extras: None,
            camera: Camera::default(),
            dark,
            tool: Tool::Wall,
            brush: 5.0,
            layout: Layout { seed: 1, ..Layout::default() },
            panel: None,
            focus: 0,
            cursor: None,
            picked: None,
            route: Vec::new(),
            answers: Answers::default(),
            practice: None,
            lesson: None,
            document: Document::new(Some(0)),
            storage_failed: false,
            is_embedded: find("[data-embed]").is_some(),
            import: None,
            shared: None,
            queries: Vec::new(),
            query: 1,
            tasks: Vec::new(),
            requests: 0,
            notice: None,
            spoken: String::new(),
            changes: 0,
            worked: 0.0,
        }
    }

    pub fn scene(&self) -> &Scene {
        self.stage.scene()
    }

    pub fn size(&self) -> (usize, usize) {
        (self.scene().grid.width(), self.scene().grid.height())
    }

    pub fn is_small(&self) -> bool {
        self.size().0 * self.size().1 <= SMALL
    }

    /// Whether the map is a layout that nobody has drawn on.
    pub fn is_generated(&self) -> bool {
        self.layout.revision == Some(self.scene().grid.revision())
    }

    /// A pane's method. A pane that has just been removed may still ask.
    pub fn method(&self, pane: usize) -> Method {
        *self.scene().panes.get(pane).unwrap_or(&self.scene().panes[0])
    }

    pub fn palette(&self) -> &'static Palette {
        if self.dark { &Palette::DARK } else { &Palette::LIGHT }
    }

    /// The cell that the inspector describes.
    pub fn inspected(&self) -> Option<Point> {
        self.cursor.or(self.picked).filter(|_| self.panel == Some(Panel::Inspect))
    }

    pub fn frame(&self, pane: usize) -> Option<Frame<'_>> {
        let mut frame = self.stage.frame(pane, self.palette())?;
        let overlay = &mut frame.overlay;
        (overlay.cursor, overlay.inspected) = (self.inspected().or(self.cursor), self.inspected());
        match &self.answers.insight {
            _ if pane != self.focus => {}
            Some(insight) if !insight.rival.is_empty() => {
                (overlay.rival, overlay.flags) = (&insight.rival, &insight.flags);
            }
            _ => overlay.rival = &self.route,
        }
        Some(frame)
    }

    pub fn is_busy(&self) -> bool {
        self.stage.is_busy() || self.answers.are_pending()
    }

    /// Searches for up to about this long, and then lets the panel catch up.
    pub fn work(&mut self, seconds: f64) {
        let began = now();
        while self.stage.is_busy() && now() < began + seconds {
            self.stage.work();
        }
        self.worked += now() - began;
        self.focus = self.focus.min(self.stage.panes() - 1);
        if !self.stage.has_timeline() && self.panel.is_some_and(|panel| panel != Panel::Units) {
            self.open_panel(None);
        }
        if let Some(extras) = self.extras {
            (extras.refresh_answers)(self);
        }
    }

    /// Plays from the first step, or shows the result to those who ask for less motion.
    pub fn play_afresh(&mut self) {
        if prefers("(prefers-reduced-motion: reduce)") {
            self.stage.playback.finish();
        } else {
            self.stage.playback.play_from(0);
        }
    }

    /// Forgets what belonged to the map before.
    pub fn show_new_map(&mut self) {
        (self.camera, self.cursor, self.picked) = (Camera::default(), None, None);
        self.route.clear();
        if !self.storage_failed {
            self.notice = None;
        }
        // Another stage may have the same version.
        self.answers = Answers::default();
        self.stage.restart();
        self.play_afresh();
    }

    pub fn extend_route(&mut self, to: Point) {
        gridtrail::explain::drag_route(&self.stage.scene().grid, &mut self.route, to);
    }

    pub fn choose_tool(&mut self, tool: Tool) {
        match tool {
            Tool::Inspect => self.open_panel(Some(Panel::Inspect)),
            Tool::Route => self.open_panel(Some(Panel::WhyNot)),
            _ => self.tool = tool,
        }
    }

    pub fn open_panel(&mut self, panel: Option<Panel>) {
        self.tool = match (panel, self.tool) {
            (Some(Panel::Inspect), _) => Tool::Inspect,
            (Some(Panel::WhyNot), _) => Tool::Route,
            (_, Tool::Inspect | Tool::Route | Tool::Goal | Tool::Stop) => Tool::Wall,
            (_, tool) => tool,
        };
        if self.panel != panel {
            (self.panel, self.practice, self.picked) = (panel, None, None);
            self.route.clear();
        }
        if panel == Some(Panel::WhyNot) {
            self.stage.playback.finish();
        }
    }

    pub fn tune_units(&mut self, change: &dyn Fn(&mut Units)) {
        if let Err(cause) = self.stage.edit(|editor| editor.tune_units(change)) {
            self.warn(format!("Nothing changed: {cause}."));
        }
        self.stage.edit(Editor::end_gesture);
    }

    /// Adds or removes a goal or a stop, inspects a cell, or in practice takes it as a guess.
    pub fn pick(&mut self, cell: Point) {
        let point = self.scene().grid.get(cell).map(|_| cell);
        if let (Tool::Goal | Tool::Stop, Some(cell)) = (self.tool, point) {
            let is_stop = self.tool == Tool::Stop;
            return self.tune_units(&|units| {
                let marks = if is_stop { &mut units.stops } else { &mut units.other_goals };
                match marks.iter().position(|&mark| mark == cell) {
                    Some(at) => _ = marks.remove(at),
                    None => marks.push(cell),
                }
            });
        }
        match self.extras.filter(|_| self.practice.is_some()) {
            Some(extras) => (extras.guess)(self, cell),
            None => self.picked = point,
        }
    }
}
