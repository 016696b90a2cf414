//! The page: DOM, input and the frame loop. What it shows comes from the library.

mod app;
mod canvas;
mod dom;
mod extras;
mod files;
mod frames;
mod guide;
mod header;
mod keys;
mod layouts;
mod legend;
mod notice;
mod page;
mod pane;
mod parts;
mod pointer;
mod settings;
mod size;
mod tasks;
mod toolbar;
mod transport;

use sycamore::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use app::App;
use dom::{el, find};
use page::Page;

#[wasm_bindgen]
extern "C" {
    /// In page/index.html.
    #[wasm_bindgen(js_name = showFailure)]
    fn show_failure(cause: &str);
}

fn main() {
    std::panic::set_hook(Box::new(|panic| show_failure(&panic.to_string())));
    let root = find("#app").expect("index.html has it");
    sycamore::render_to(
        || {
            let page = Page::new(App::new(files::start::opening([30.0; 2]), header::is_dark()));
            on_mount(move || start(page));
            layout(page)
        },
        &root,
    );
}

fn layout(page: Page) -> View {
    let board = el("div.board")
        .track(
            "data-worked",
            page.watch(
                |app| if app.stage.is_busy() { String::new() } else { app.worked.to_string() },
            ),
        )
        .child(pane::all(page))
        .child(extras::slot(page, |extras| extras.panel));
    View::from(vec![
        header::view(page),
        toolbar::view(page),
        extras::slot(page, |extras| extras.banners),
        board.into(),
        transport::view(page),
        legend::view(page),
        notice::view(page),
    ])
}

fn start(page: Page) {
    files::start::begin(page);
    files::open::listen(page);
    extras::listen(page);
    keys::listen(page);
    guide::listen(page);
    frames::run(page);
}
