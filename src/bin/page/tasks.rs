//! Things that take a while.

use std::pin::Pin;

use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;

use crate::page::Page;

pub const UNREACHABLE: &str =
    "a part of the page could not be loaded; is its server still running?";

/// It may fail with a cause for the user.
pub type Task<T> = Pin<Box<dyn Future<Output = Result<T, String>>>>;

/// Does a task, says so meanwhile, and reports its failure.
pub fn run(
    page: Page,
    doing: &'static str,
    failure: &'static str,
    task: impl Future<Output = Result<(), String>> + 'static,
) {
    run_boxed(page, doing, failure, Box::pin(task));
}

fn run_boxed(page: Page, doing: &'static str, failure: &'static str, task: Task<()>) {
    page.update(|app| app.tasks.push(doing));
    spawn_local(async move {
        let result = task.await;
        page.update(|app| {
            app.tasks.iter().position(|&task| task == doing).map(|at| app.tasks.remove(at));
            if let Err(cause) = result {
                let stop = if cause.ends_with(['.', '?']) { "" } else { "." };
                app.warn(format!("{failure}: {cause}{stop}"));
            }
        });
    });
}

/// Lets the browser draw and take input, between two long pieces of work.
pub async fn breathe() {
    TimeoutFuture::new(0).await;
}
