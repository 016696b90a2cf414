//! The side panel, which is a sheet on a phone.

pub mod answers;
mod compare;
mod inspect;
pub mod practice;
mod units;
mod why;

use gridtrail::Named;
use gridtrail::scene::Scene;
use icondata_lu::LuX;
use sycamore::prelude::*;
use sycamore::web::queue_microtask;

use crate::app::Panel;
use crate::dom::{El, button, el, focus, refocus};
use crate::page::Page;
use crate::pane::swatch;

pub fn view(page: Page) -> View {
    let frame = move |panel: Panel| -> View {
        let (title, body) = match panel {
            Panel::Inspect => ("Inspect", inspect::view(page)),
            Panel::Why => ("Why?", why::result(page)),
            Panel::WhyNot => ("Why not here?", why::route(page)),
            Panel::Units => ("Units", units::view(page)),
            Panel::Compare => ("Compare", compare::view(page)),
        };
        // The panel takes the focus, which also brings it into view, unless the map is being used.
        let opener = document().active_element().filter(|element| element.tag_name() != "CANVAS");
        if opener.is_some() {
            queue_microtask(|| focus(".panel"));
        }
        let close =
            page.on_click(button("button.quiet.bare", LuX, "Close"), |app| app.open_panel(None));
        on_cleanup(move || queue_microtask(move || refocus(opener)));
        let head = el("div.head").child(el("h2").child(title)).child(close);
        let tabs = (!matches!(panel, Panel::Compare | Panel::Units)).then(|| tabs(page).into());
        let body = el("div.body").set("tabindex", "0").child(tabs).child(body);
        el("aside.card.panel")
            .set("tabindex", "-1")
            .set("aria-label", title)
            .child(head)
            .child(body)
            .into()
    };
    page.show(|app| app.panel, move |panel| panel.map(frame).into())
}

/// Chooses the pane that the panel is about.
fn tabs(page: Page) -> El {
    let tab = |pane: usize| -> View {
        let name = page.text(move |app| app.method(pane).algorithm.label().to_owned());
        let button = page
            .on_click(el("button.quiet").child(swatch(page, pane)).child(name), move |app| {
                app.focus = pane
            });
        let button = page.pressed(button, move |app| app.focus == pane);
        page.only_if(button, move |app| pane < app.scene().panes.len()).into()
    };
    el("div.tabs").child((0..Scene::MAX_PANES).map(tab).collect::<Vec<_>>())
}

/// A table whose first row and first column are headings.
fn table(rows: Vec<Vec<String>>) -> View {
    let row = |(y, cells): (usize, Vec<String>)| -> View {
        let cell = |(x, text): (usize, String)| {
            el(if x == 0 || y == 0 { "th" } else { "td" }).child(text).into()
        };
        el("tr").child(cells.into_iter().enumerate().map(cell).collect::<Vec<View>>()).into()
    };
    el("table").child(rows.into_iter().enumerate().map(row).collect::<Vec<_>>()).into()
}
