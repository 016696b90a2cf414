//! The page: DOM, input and the frame loop. What it shows comes from the library.

mod app;
mod canvas;
mod dom;
mod frames;
mod header;
mod keys;
mod legend;
mod lessons;
mod page;
mod pane;
mod panel;
mod pointer;
mod settings;
mod toolbar;
mod transport;

use gridtrail::scene::Scene;
use gridtrail::stage::Stage;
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
            let page = Page::new(App::new(opening([30.0; 2]), header::is_dark()));
            on_mount(move || start(page));
            layout(page)
        },
        &root,
    );
}

fn layout(page: Page) -> View {
    let board = el("div.board").child(pane::all(page)).child(panel::view(page));
    View::from(vec![
        header::view(page),
        toolbar::view(page),
        lessons::banner(page),
        board.into(),
        transport::view(page),
        legend::view(page),
        header::notices(page),
    ])
}

/// A first scene that fills a pane of this size with about a thousand cells.
fn opening([width, height]: [f64; 2]) -> Scene {
    let cell = (width * height / 1170.0).sqrt().max(14.5);
    let [columns, rows] =
        [width, height].map(|length| ((length / cell).round() as usize).clamp(8, 80));
    Scene::opening(columns, rows).expect("the size is within the limits")
}

fn start(page: Page) {
    let room = find("canvas").map_or([0.0; 2], |canvas| dom::size_of(&canvas));
    let served = find("#app").and_then(|app| app.get_attribute("data-scene"));
    let served = served.and_then(|packed| Scene::unpack(&packed).ok());
    page.update(|app| {
        let is_opening = served.is_none();
        app.stage = Stage::new(served.unwrap_or_else(|| opening(room)));
        app.layout.revision = is_opening.then(|| app.stage.scene().grid.revision());
        app.play_afresh();
    });
    keys::listen(page);
    lessons::listen(page);
    frames::run(page);
}
