//! Jobs for the worker. Each gets one of its own, so that its memory goes when it ends.

#[path = "../worker/protocol.rs"]
mod protocol;

use gridtrail::scene::Scene;
use js_sys::{Array, Promise, Uint8Array};
pub use protocol::{Job, Preview};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlAnchorElement, MessageEvent, Worker};

use crate::dom::find;
use crate::tasks;

/// Up to this many cells, the page does a job itself within a frame or two.
pub const SMALL: usize = 1 << 17;

pub type Parts = Vec<Uint8Array>;

pub fn part(text: &str) -> Uint8Array {
    text.as_bytes().into()
}

pub fn text(part: &Uint8Array) -> String {
    String::from_utf8(part.to_vec()).unwrap_or_default()
}

pub async fn scene(part: &Uint8Array) -> Result<Scene, String> {
    let scene = Scene::from_json(&text(part)).map_err(|error| error.to_string());
    // Reading a large scene and starting its searches would be one long task.
    tasks::breathe().await;
    scene
}

pub async fn ask(job: Job, inputs: Parts) -> Result<Parts, String> {
    let url = |id: &str| {
        find(id).map(|link| link.unchecked_into::<HtmlAnchorElement>().href()).unwrap_or_default()
    };
    let worker = Worker::new(&url("#worker")).map_err(|_| tasks::UNREACHABLE)?;
    let reply = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
    });
    let job = part(&serde_json::to_string(&job).unwrap_or_default());
    let message: Array = [url("#worker-wasm").into(), job.into()]
        .into_iter()
        .chain(inputs.into_iter().map(JsValue::from))
        .collect();
    _ = worker.post_message(&message);
    let reply = JsFuture::from(reply).await;
    worker.terminate();
    let answer = reply.map_err(|_| tasks::UNREACHABLE)?.unchecked_into::<MessageEvent>().data();
    answer
        .as_string()
        .map_or_else(|| Ok(Array::from(&answer).iter().map(JsCast::unchecked_into).collect()), Err)
}
