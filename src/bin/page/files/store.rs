//! The scenes in local storage. Each has its own key, and a tab writes only to a key of its own,
//! so opening something else or a second tab overwrites nothing.

use gridtrail::scene::Autosave;
use sycamore::prelude::window;
use web_sys::Storage;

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
        let key = format!("{PREFIX}{}", (js_sys::Math::random() * 1e15) as u64);
        Self { key, saved, stamp: None }
    }
}

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn load(key: &str) -> Option<Autosave> {
    Autosave::parse(&storage()?.get_item(key).ok()??)
}

/// Returns whether there was room.
pub fn write(key: &str, scene: &Autosave) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, &scene.to_string()).is_ok())
}

pub fn forget(key: &str) {
    storage().map(|storage| storage.remove_item(key));
}

/// Every kept scene with its key, the latest first.
pub fn recent() -> Vec<(String, Autosave)> {
    let mut scenes: Vec<(String, Autosave)> = Vec::new();
    let keys = (0..).map_while(|at| storage()?.key(at).ok()?);
    for key in keys.filter(|key| key.starts_with(PREFIX)) {
        if let Some(saved) = load(&key) {
            scenes.insert(scenes.partition_point(|other| other.1.time > saved.time), (key, saved));
        }
    }
    scenes
}
