//! What the first screen can do without: the side panel, the dialogs, the lessons, new layouts and
//! the worker. The build moves all code that is reached only through [`Extras`] into a module of
//! its own, which is why the modules here are private.

mod chooser;
mod export;
mod import;
mod layouts;
mod lessons;
mod panel;
mod preview;
mod queries;
mod share;
mod shortcuts;
mod worker;

use gloo_events::EventListener;
use gridtrail::Point;
pub use import::Import;
pub use panel::answers::Answers;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::Event;

use crate::app::App;
use crate::dom;
use crate::files::open::Files;
use crate::layouts::Order;
use crate::page::{Page, Request};
use crate::parts::{Job, Parts};
use crate::tasks::{self, Task};

pub struct Extras {
    pub banners: fn(Page) -> View,
    pub dialogs: fn(Page) -> View,
    pub exports: fn(Page) -> View,
    pub panel: fn(Page) -> View,
    pub refresh_answers: fn(&mut App),
    pub guess: fn(&mut App, Point),
    pub import: fn(Page, Request, Files) -> Task<()>,
    pub generate: fn(Page, Order),
    pub share: fn(Page),
    pub ask: fn(Job, Parts) -> Task<Parts>,
    pub open_lesson: fn(&mut App, &str),
    pub show_lesson: fn(Page, &str),
}

#[wasm_split(extras, fallible)]
#[allow(clippy::unnecessary_wraps, reason = "the macro adds the failure to load")]
fn fetch() -> Result<&'static Extras, SplitLoaderError> {
    Ok(&Extras {
        banners: |page| (lessons::banner(page), queries::banner(page)).into(),
        dialogs: |page| {
            let files = (chooser::view(page), preview::view(page), share::view(page));
            (files, lessons::list(page), shortcuts::sheet()).into()
        },
        exports: export::entries,
        panel: panel::view,
        refresh_answers: panel::answers::refresh,
        guess: panel::practice::guess,
        import: |page, request, files| Box::pin(import::begin(page, request, files)),
        generate: layouts::make,
        share: share::begin,
        ask: |job, inputs| Box::pin(worker::ask(job, inputs)),
        open_lesson: lessons::open,
        show_lesson: lessons::show,
    })
}

/// The extras, once their views are on the page.
pub async fn load(page: Page) -> Result<&'static Extras, String> {
    let extras = fetch().await.map_err(|_| tasks::UNREACHABLE)?;
    page.apply(&mut |app| app.extras = Some(extras));
    Ok(extras)
}

/// Does something with the extras, or says why it cannot.
pub fn with(page: Page, action: impl FnOnce(&Extras) + 'static) {
    with_boxed(page, Box::new(action));
}

fn with_boxed(page: Page, action: Box<dyn FnOnce(&Extras)>) {
    match page.peek(|app| app.extras) {
        Some(extras) => action(extras),
        None => tasks::run(page, "Loading…", "That is not available yet", async move {
            let extras = load(page).await?;
            page.apply(&mut App::forget_problem);
            action(extras);
            Ok(())
        }),
    }
}

pub fn open_dialog(page: Page, id: &'static str) {
    with(page, move |_| dom::open_dialog(id));
}

/// Gives the worker a job.
pub async fn ask(page: Page, job: Job, inputs: Parts) -> Result<Parts, String> {
    (load(page).await?.ask)(job, inputs).await
}

/// A view that is empty until the extras are there.
pub fn slot(page: Page, view: fn(&Extras) -> fn(Page) -> View) -> View {
    page.show(
        |app| app.extras.is_some(),
        move |_| page.peek(|app| app.extras).map(|extras| view(extras)(page)).into(),
    )
}

/// Fetches them at the first sign of use, so that they are seldom waited for.
pub fn listen(page: Page) {
    for sign in ["pointermove", "pointerdown", "keydown"] {
        let fetch = move |_: &Event| spawn_local(async move { _ = load(page).await });
        EventListener::once(&document(), sign, fetch).forget();
    }
    let panel = page.watch(|app| app.panel.filter(|_| app.extras.is_none()));
    create_effect(move || {
        if panel.get().is_some() {
            sycamore::web::queue_microtask(move || with(page, |_| ()));
        }
    });
}
