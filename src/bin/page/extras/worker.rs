//! Jobs for the worker. Each gets one of its own, so that its memory goes when it ends.

use std::cell::OnceCell;

use js_sys::{Array, Promise};
use sycamore::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlAnchorElement, MessageEvent, Response, Worker};

use crate::dom::find;
use crate::parts::{self, Job, Parts};
use crate::tasks;

thread_local! {
    /// The worker's WebAssembly, once it has been fetched.
    static CODE: OnceCell<JsValue> = const { OnceCell::new() };
}

fn url(id: &str) -> String {
    find(id).map(|link| link.unchecked_into::<HtmlAnchorElement>().href()).unwrap_or_default()
}

async fn code() -> Result<JsValue, JsValue> {
    if let Some(code) = CODE.with(|code| code.get().cloned()) {
        return Ok(code);
    }
    let reply: Response =
        JsFuture::from(window().fetch_with_str(&url("#worker-wasm"))).await?.unchecked_into();
    let bytes =
        JsFuture::from(reply.ok().then(|| reply.array_buffer()).ok_or(JsValue::NULL)??).await?;
    Ok(CODE.with(|code| code.get_or_init(|| bytes).clone()))
}

async fn exchange(job: &Job, inputs: Parts) -> Result<JsValue, JsValue> {
    let job = parts::of(&serde_json::to_string(job).unwrap_or_default());
    let message = Array::of2(&code().await?, &job);
    inputs.iter().for_each(|input| _ = message.push(input));
    let worker = Worker::new(&url("#worker"))?;
    let reply = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
    });
    _ = worker.post_message(&message);
    let reply = JsFuture::from(reply).await;
    worker.terminate();
    Ok(reply?.unchecked_into::<MessageEvent>().data())
}

pub async fn ask(job: Job, inputs: Parts) -> Result<Parts, String> {
    let answer = exchange(&job, inputs).await.map_err(|_| tasks::UNREACHABLE)?;
    match answer.as_string() {
        Some(failure) => Err(failure),
        None => Ok(Array::from(&answer).iter().map(JsCast::unchecked_into).collect()),
    }
}
