//! Autosave. Each scene has its own key in local storage, and a tab writes only to a key of its
//! own, so opening something else or a second tab overwrites nothing.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use gridtrail::scene::{Autosave, Editor, Link, Scene};
use sycamore::prelude::*;
use web_sys::{Event, Storage};

use crate::app::App;
use crate::dom::listen;
use crate::page::Page;
use crate::worker::{self, Job};
use crate::{extras, tasks};

const PREFIX: &str = "gridtrail-scene-";

/// Where a stage's scene is kept.
#[derive(Clone)]
pub struct Document {
    pub key: String,
    /// The editor's version that needs no saving, if there is one.
    pub saved: Option<u64>,
    /// The time on what this tab last read or wrote there.
    pub stamp: Option<u64>,
}

impl Document {
    pub fn new(saved: Option<u64>) -> Self {
        Self {
            key: format!("{PREFIX}{}", (js_sys::Math::random() * 1e15) as u64),
            saved,
            stamp: None,
        }
    }
}

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn load(key: &str) -> Option<Autosave> {
    Autosave::parse(&storage()?.get_item(key).ok()??)
}

pub fn forget(key: &str) {
    storage().map(|storage| storage.remove_item(key));
}

/// Every kept scene with its key, the latest first.
pub fn recent() -> Vec<(String, Autosave)> {
    let keys = storage()
        .into_iter()
        .flat_map(|storage| (0..).map_while(move |at| storage.key(at).ok().flatten()));
    let mut scenes: Vec<(String, Autosave)> = Vec::new();
    for (key, saved) in keys
        .filter(|key| key.starts_with(PREFIX))
        .filter_map(|key| load(&key).map(|saved| (key, saved)))
    {
        scenes.insert(scenes.partition_point(|other| other.1.time > saved.time), (key, saved));
    }
    scenes
}

impl App {
    fn is_saved(&self) -> bool {
        self.is_embedded || self.document.saved == Some(self.stage.editor().version())
    }

    /// The scene's link, at the step on show.
    pub fn link(&self, packed: String) -> Link {
        let step = if self.stage.is_finished() { usize::MAX } else { self.stage.step() };
        Link { packed, step: Some(step), speed: Some(self.stage.playback.dial) }
    }

    /// Saves now, before the scene is put aside.
    pub fn save(&mut self) {
        if !self.is_saved() {
            self.store(self.scene().pack(), self.stage.editor().version());
        }
    }

    /// Shows another scene. The one before stays among the recent ones, and Undo brings it back.
    pub fn open(&mut self, scene: Scene) {
        self.leave_lesson();
        self.save();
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

    fn store(&mut self, packed: String, version: u64) {
        // A duplicate of this tab has the same key, and may have written to it.
        if load(&self.document.key).is_some_and(|stored| Some(stored.time) != self.document.stamp) {
            self.document = Document::new(None);
        }
        let title = format!("{:.80}, {} × {}", self.scene().name, self.size().0, self.size().1);
        let mut saved =
            Autosave { time: js_sys::Date::now() as u64, title, link: self.link(packed) };
        saved.link.step.take_if(|_| self.stage.playback.is_playing());
        let written = storage().is_some_and(|storage| {
            storage.set_item(&self.document.key, &saved.to_string()).is_ok()
        });
        if written {
            (self.document.saved, self.document.stamp) = (Some(version), Some(saved.time));
        } else if !self.storage_failed {
            self.warn("This scene is not being saved: the browser's storage is full or blocked. Export it as a \
             scene file, or delete recent scenes under Open.");
        }
        self.storage_failed = !written;
        super::start::remember(self);
    }

    /// Saves the step and the speed too, which are not worth a write each time they change.
    fn save_place(&mut self) {
        match load(&self.document.key)
            .filter(|stored| Some(stored.time) == self.document.stamp && self.is_saved())
        {
            Some(stored) => self.store(stored.link.packed, self.stage.editor().version()),
            None => self.save(),
        }
    }
}

/// The scene as a link holds it.
pub async fn pack(page: Page) -> Result<String, String> {
    let (json, is_small) = page.peek(|app| (app.scene().to_json(), app.is_small()));
    if is_small {
        return Ok(Scene::pack_json(&json));
    }
    tasks::breathe().await;
    Ok(worker::text(&extras::ask(page, Job::Pack, vec![worker::part(&json)]).await?[0]))
}

pub fn start(page: Page) {
    let state = |app: &App| (app.stage.editor().version(), app.document.key.clone());
    let (unsaved, timer) =
        (page.watch(move |app| (!app.is_saved()).then(|| state(app))), RefCell::new(None));
    create_effect(move || {
        let delay = if page.peek(App::is_small) { 250 } else { 1500 };
        let save = move |began: (u64, String)| async move {
            if let Ok(packed) = pack(page).await
                && page.peek(state) == began
            {
                page.apply(&mut |app| app.store(packed.clone(), began.0));
            }
        };
        timer.replace(unsaved.get_clone().map(|began| {
            Timeout::new(delay, move || wasm_bindgen_futures::spawn_local(save(began)))
        }));
    });
    listen(&document(), "visibilitychange", move |_: Event| {
        if document().hidden() {
            page.apply(&mut App::save_place);
        }
    });
    listen(&window(), "beforeunload", move |event: Event| {
        page.apply(&mut App::save_place);
        let set_aside = |app: &App| {
            app.lesson
                .as_ref()
                .is_some_and(|open| open.own.1.saved != Some(open.own.0.editor().version()))
        };
        if page.peek(|app| !app.is_saved() || set_aside(app)) {
            event.prevent_default();
        }
    });
}
