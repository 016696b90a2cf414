//! Changing the map's size.

use gridtrail::Grid;
use gridtrail::render::Camera;
use gridtrail::scene::Scene;
use sycamore::prelude::*;
use web_sys::{Event, HtmlInputElement};

use crate::app::App;
use crate::dom::{El, close_menu, el, field, number_input};
use crate::layouts::generate;
use crate::page::Page;

const PRESETS: [(usize, usize); 6] =
    [(21, 15), (41, 31), (81, 61), (256, 256), (1024, 1024), (2048, 2048)];

fn resize(page: Page, size: (usize, usize)) -> Result<(), String> {
    Scene::check_room(size.0, size.1, page.peek(|app| app.scene().units.stops.len()))?;
    let mut result = Ok(());
    if page.peek(|app| app.is_generated() && app.size() != size) {
        generate(page, move |order| order.size = size);
    } else {
        page.fulfil(page.request(), |app| {
            app.camera = Camera::default();
            result = app.stage.edit(|editor| editor.resize(size.0, size.1));
        });
    }
    result
}

fn hint(app: &App) -> &'static str {
    if app.is_generated() {
        "It is filled with a new layout."
    } else {
        "Your map is cropped, or gains floor."
    }
}

pub fn form(page: Page) -> El {
    let problem = create_signal(String::new());
    let choose = move |size: (usize, usize)| match resize(page, size) {
        Ok(()) => close_menu(),
        Err(cause) => problem.set(format!("Too large: {cause}.")),
    };
    let preset = |(width, height): (usize, usize)| -> View {
        let button = el("button").set("type", "button").child(format!("{width} × {height}"));
        button.click(move || choose((width, height))).into()
    };
    let [width, height] = [(); 2].map(|()| number_input(1.0, Grid::MAX_SIDE as f64, "1"));
    let sides: [HtmlInputElement; 2] = [width.node(), height.node()];
    let typed = sides.clone();
    el("form.menu")
        .child(el("div.presets").child(Vec::from(PRESETS.map(preset))))
        .child(field("Width", width))
        .child(field("Height", height))
        .child(el("p.problem").set("aria-live", "polite").child(problem))
        .child(el("button.primary").child("Resize"))
        .child(el("p.hint").child(page.text(|app| hint(app).to_owned())))
        .when("beforetoggle", move |_: Event| {
            let (width, height) = page.peek(App::size);
            sides[0].set_value(&width.to_string());
            sides[1].set_value(&height.to_string());
            problem.set(String::new());
        })
        .when("submit", move |event: Event| {
            event.prevent_default();
            choose(typed.each_ref().map(|side| side.value_as_number() as usize).into());
        })
}
