//! Autosave.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use gridtrail::scene::{Autosave, Link, Scene};
use sycamore::prelude::*;
use web_sys::Event;

use super::store::{self, Document, load};
use super::tab;
use crate::app::App;
use crate::dom::listen;
use crate::page::Page;
use crate::parts::{self, Job};
use crate::{extras, tasks};

impl App {
    fn is_saved(&self) -> bool {
        self.is_embedded || self.document.saved == Some(self.stage.editor().version())
    }

    /// The scene's link, at the step on show.
    pub fn link(&self, packed: String) -> Link {
        let step = if self.stage.is_finished() { usize::MAX } else { self.stage.step() };
        Link { packed, step: Some(step), speed: Some(self.stage.playback.dial), lesson: None }
    }

    /// Saves now, before the scene is put aside.
    pub fn save(&mut self) {
        if !self.is_saved() {
            self.store(self.scene().pack(), self.stage.editor().version());
        }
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
        let written = store::write(&self.document.key, &saved);
        if written {
            (self.document.saved, self.document.stamp) = (Some(version), Some(saved.time));
        } else if !self.storage_failed {
            self.warn("This scene is not being saved: the browser's storage is full or blocked. Export it as a \
             scene file, or delete recent scenes under Open.");
        }
        self.storage_failed = !written;
        tab::remember(self);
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
    Ok(parts::text(&extras::ask(page, Job::Pack, vec![parts::of(&json)]).await?[0]))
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
            app.lesson.as_ref().is_some_and(|open| {
                open.own_document.saved != Some(open.own_stage.editor().version())
            })
        };
        if page.peek(|app| !app.is_saved() || set_aside(app)) {
            event.prevent_default();
        }
    });
}
