//! Jobs for the worker. Each gets one of its own, so that its memory goes when it ends.

#[path = "../worker/protocol.rs"]
mod protocol;

use gridtrail::scene::Scene;
use js_sys::{Array, Promise, Uint8Array};
pub use protocol::{Job, Preview};
use sycamore::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlAnchorElement, MessageEvent, Worker};

use crate::dom::find;
use crate::page::Page;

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
    _ = JsFuture::from(Promise::new(&mut |resume, _| {
        _ = window().set_timeout_with_callback(&resume)
    }))
    .await;
    scene
}

pub async fn ask(job: Job, inputs: Parts) -> Result<Parts, String> {
    let url = |id: &str| {
        find(id).map(|link| link.unchecked_into::<HtmlAnchorElement>().href()).unwrap_or_default()
    };
    let unreachable =
        || "a part of the page could not be loaded; is its server still running?".to_owned();
    let worker = Worker::new(&url("#worker")).map_err(|_| unreachable())?;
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
    let answer = reply.map_err(|_| unreachable())?.unchecked_into::<MessageEvent>().data();
    answer
        .as_string()
        .map_or_else(|| Ok(Array::from(&answer).iter().map(JsCast::unchecked_into).collect()), Err)
}

/// Does something that takes a while, says so meanwhile, and reports its failure.
pub fn run(
    page: Page,
    doing: &'static str,
    failure: &'static str,
    task: impl Future<Output = Result<(), String>> + 'static,
) {
    let task: std::pin::Pin<Box<dyn Future<Output = _>>> = Box::pin(task);
    page.update(|app| app.tasks.push(doing));
    wasm_bindgen_futures::spawn_local(async move {
        let result = task.await;
        page.update(|app| {
            app.tasks.iter().position(|&task| task == doing).map(|at| app.tasks.remove(at));
            if let Err(cause) = result {
                app.notice = format!("{failure}: {}.", cause.trim_end_matches(['.', '?']));
            }
        });
    });
}

pub async fn pack(page: Page) -> Result<String, String> {
    let (json, is_small) = page.peek(|app| (app.scene().to_json(), app.is_small()));
    Ok(if is_small {
        Scene::pack_json(&json)
    } else {
        text(&ask(Job::Pack, vec![part(&json)]).await?[0])
    })
}
