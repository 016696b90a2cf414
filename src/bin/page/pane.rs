//! A pane: one search, its map and its figures.

use gridtrail::stage::Tone;
use gridtrail::{Algorithm, Named};
use icondata_lu::{LuCheck, LuTriangleAlert, LuX};
use sycamore::prelude::*;

use crate::app::{App, Panel, Tool};
use crate::dom::{El, button, dropdown, el, focus, icon, options};
use crate::page::Page;
use crate::{keys, pointer, settings};

pub fn all(page: Page) -> El {
    let slot = |pane: usize| {
        page.show(
            move |app| pane < app.stage.panes(),
            move |shown| shown.then(|| view(page, pane)).into(),
        )
    };
    el("div.panes")
        .track("data-count", page.watch(|app| app.stage.panes().to_string()))
        .toggle("data-wide", page.watch(|app| app.scene().is_wide()))
        .toggle("data-live", page.watch(|app| !app.stage.has_timeline()))
        .toggle("data-pans", page.watch(|app| app.tool == Tool::Pan))
        .child((0..gridtrail::scene::Scene::MAX_PANES).map(slot).collect::<Vec<_>>())
}

/// A square in a pane's colour.
pub fn swatch(page: Page, pane: usize) -> El {
    el("span.swatch")
        .track("style", page.watch(move |app| format!("--hue:{}", app.palette().panes[pane])))
}

fn view(page: Page, pane: usize) -> View {
    let name = page.watch(move |app| app.stage.title(pane).0.to_owned());
    let select = el("select")
        .set("aria-label", "Algorithm")
        .child(options::<Algorithm>())
        .holding(page.watch(move |app| app.method(pane).algorithm.id().to_owned()))
        .entered("change", move |id| {
            page.edit(|editor| {
                editor.tune_pane(pane, Algorithm::from_id(&id).unwrap_or_default().into())
            });
        });
    let remove = button("button.quiet.bare", LuX, "Remove pane").click(move || {
        page.edit(|editor| editor.remove_pane(pane));
        focus(".pane select");
    });
    let head = el("div.head")
        .child(swatch(page, pane))
        .child(dropdown("div.dropdown", name, select))
        .child(el("span.detail").child(page.text(move |app| app.stage.title(pane).1)))
        .child(settings::view(page, pane))
        .child(page.only_if(remove, |app| app.scene().panes.len() > 1));
    let canvas = el("canvas")
        .set("id", format!("map-{pane}"))
        .set("tabindex", "0")
        .set("role", "application")
        .set("aria-label", "Map. The arrow keys move a cursor, and Enter uses the tool.");
    el("section.card.pane")
        .track("aria-label", name)
        .toggle("data-focus", page.watch(move |app| app.focus == pane))
        .child(head)
        .child(el("div.map").child(keys::attach(pointer::attach(canvas, page, pane), page, pane)))
        .child(status(page, pane))
        .into()
}

fn verdict(app: &App, pane: usize) -> String {
    match app.stage.status(pane) {
        status if status.tone != Tone::Pending => status.verdict,
        _ if app.stage.playback.is_playing() || app.stage.is_busy() => "Searching…".to_owned(),
        _ => "Paused".to_owned(),
    }
}

fn status(page: Page, pane: usize) -> El {
    let figure = |at: usize| {
        let number = page.text(move |app| app.stage.status(pane).figures[at].0.clone());
        let name = page.text(move |app| format!(" {} ", app.stage.status(pane).figures[at].1));
        el("span.figure").child(el("b").child(number)).child(name)
    };
    let badge = page.show(
        move |app| app.stage.status(pane).tone,
        move |tone| {
            let text = el("span").child(page.text(move |app| verdict(app, pane)));
            let why = |button: El| {
                page.on_click(button, move |app| {
                    app.focus = pane;
                    app.open_panel(Some(Panel::Why));
                })
            };
            match tone {
                Tone::Pending | Tone::Plain => el("span.pending").child(text),
                Tone::Good => el("span.badge.good").child(icon(LuCheck)).child(text),
                Tone::Neutral => why(el("button.badge").child(text.child(". Why?"))),
                Tone::Bad => why(el("button.badge.bad")
                    .child(icon(LuTriangleAlert))
                    .child(text.child(". Why?"))),
            }
            .into()
        },
    );
    // It changes on every frame, so only the results are announced, by the page as a whole.
    el("div.status").set("role", "status").set("aria-live", "off").child((
        figure(0),
        figure(1),
        badge,
    ))
}
