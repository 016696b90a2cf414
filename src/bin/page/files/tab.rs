//! What this tab shows, kept in session storage for a reload.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use gridtrail::scene::Link;
use sycamore::prelude::window;
use web_sys::Storage;

use super::store::{self, Document};
use crate::app::App;
use crate::dom::find;

/// What the tab may have on its stage.
#[derive(Clone, Copy)]
pub enum Slot {
    Own,
    Lesson,
}

impl Slot {
    /// The items for its key, and for whether this tab has written there or has only read it.
    fn items(self) -> [&'static str; 2] {
        match self {
            Self::Own => ["gridtrail-own", "gridtrail-own-written"],
            Self::Lesson => ["gridtrail-lesson", "gridtrail-lesson-written"],
        }
    }

    pub fn key(self) -> Option<String> {
        get(self.items()[0])
    }

    /// Its scene, if that has been saved. A reload does not take over a key that was only read.
    pub fn load(self) -> Option<(Link, Document)> {
        let key = self.key()?;
        let saved = store::load(&key)?;
        let stamp = get(self.items()[1]).map(|_| saved.time);
        Some((saved.link, Document { key, saved: Some(0), stamp }))
    }

    fn set(self, document: Option<&Document>) {
        let [key, written] = self.items();
        set(key, document.map(|document| document.key.as_str()));
        set(written, document.and_then(|document| document.stamp).map(|_| ""));
    }
}

const SERVED: &str = "gridtrail-served";
const LESSON_ID: &str = "gridtrail-lesson-id";

fn storage() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

/// What was noted counts only while the same map is being served.
fn get(item: &str) -> Option<String> {
    let read = |item: &str| storage()?.get_item(item).ok()?;
    read(item).filter(|_| read(SERVED) == Some(fingerprint()))
}

fn set(item: &str, value: Option<&str>) {
    storage().map(|storage| match value {
        Some(value) => storage.set_item(item, value),
        None => storage.remove_item(item),
    });
}

/// The packed scene that the command was asked to serve.
pub fn served() -> Option<String> {
    find("#app")?.get_attribute("data-scene").filter(|packed| !packed.is_empty())
}

fn fingerprint() -> String {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(served()).to_string()
}

pub fn lesson() -> Option<String> {
    get(LESSON_ID)
}

pub fn remember(app: &App) {
    if !app.is_embedded {
        let lesson = app.lesson.as_ref();
        set(SERVED, Some(&fingerprint()));
        set(LESSON_ID, lesson.map(|open| open.lesson.id));
        Slot::Own.set(Some(lesson.map_or(&app.document, |open| &open.own_document)));
        Slot::Lesson.set(lesson.map(|_| &app.document));
    }
}
