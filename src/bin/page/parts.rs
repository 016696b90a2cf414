//! The byte arrays that go to the worker and come back.

#[path = "../worker/protocol.rs"]
mod protocol;

use gridtrail::scene::Scene;
use js_sys::Uint8Array;
pub use protocol::Job;

use crate::tasks;

pub type Parts = Vec<Uint8Array>;

pub fn of(text: &str) -> Uint8Array {
    text.as_bytes().into()
}

pub fn text(part: &Uint8Array) -> String {
    String::from_utf8(part.to_vec()).unwrap_or_default()
}

/// Reads a scene file, in a task of its own, since a large one takes most of a task's time.
pub async fn scene(part: &Uint8Array) -> Result<Scene, String> {
    let json = text(part);
    tasks::breathe().await;
    let scene = Scene::from_json(&json).map_err(|error| error.to_string());
    tasks::breathe().await;
    scene
}
