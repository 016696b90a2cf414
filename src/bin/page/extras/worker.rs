//! Jobs for the worker. Each gets one of its own, so that its memory goes when it ends.

use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlAnchorElement, MessageEvent, Worker};

use crate::dom::find;
use crate::parts::{self, Job, Parts};
use crate::tasks;

pub async fn ask(job: Job, inputs: Parts) -> Result<Parts, String> {
    let url = |id: &str| {
        find(id).map(|link| link.unchecked_into::<HtmlAnchorElement>().href()).unwrap_or_default()
    };
    let worker = Worker::new(&url("#worker")).map_err(|_| tasks::UNREACHABLE)?;
    let reply = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
    });
    let job = parts::of(&serde_json::to_string(&job).unwrap_or_default());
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
