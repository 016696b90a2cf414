//! A pane: one search, its map and its figures.

use gridtrail::explain::{Verdict, Words, amount};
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
            move |app| pane < app.scene().panes.len(),
            move |shown| shown.then(|| view(page, pane)).into(),
        )
    };
    el("div.panes")
        .track("data-count", page.watch(|app| app.scene().panes.len().to_string()))
        .toggle("data-pans", page.watch(|app| app.tool == Tool::Pan))
        .child((0..gridtrail::scene::Scene::MAX_PANES).map(slot).collect::<Vec<_>>())
}

/// A square in a pane's colour.
pub fn swatch(page: Page, pane: usize) -> El {
    el("span.swatch")
        .track("style", page.watch(move |app| format!("--hue:{}", app.palette().panes[pane])))
}

fn view(page: Page, pane: usize) -> View {
    let name = page.watch(move |app| app.method(pane).algorithm.label().to_owned());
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
        .child(el("span.detail").child(page.text(move |app| settings::summary(app, pane))))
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

/// Two numbers, each with its name. The second is empty where a search has ended without a path.
pub fn figures(app: &App, pane: usize) -> [(String, &'static str); 2] {
    let Some(moment) = app.stage.moment(pane) else { return Default::default() };
    let second = match moment.outcome() {
        Some(outcome) => {
            outcome.path().map(|path| (amount(path.cost()), "cost")).unwrap_or_default()
        }
        None => (moment.waiting().to_string(), "waiting"),
    };
    [(moment.step().to_string(), "explored"), second]
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Pending,
    Good,
    Neutral,
    Bad,
}

pub fn badge(app: &App, pane: usize) -> (Tone, String) {
    let outcome = app.stage.moment(pane).and_then(gridtrail::replay::Moment::outcome);
    match (app.stage.verdict(pane), outcome.and_then(Words::failure)) {
        (Some(verdict @ Verdict::Shortest), _) => (Tone::Good, Words::verdict(verdict)),
        (Some(verdict @ Verdict::AnyAngle { .. }), _) => (Tone::Neutral, Words::verdict(verdict)),
        (Some(verdict), _) => (Tone::Bad, Words::verdict(verdict)),
        (_, Some(failure)) => (Tone::Bad, failure.to_owned()),
        _ if app.stage.playback.is_playing() || app.stage.is_busy() => {
            (Tone::Pending, "Searching…".to_owned())
        }
        _ => (Tone::Pending, "Paused".to_owned()),
    }
}

fn status(page: Page, pane: usize) -> El {
    let figure = |at: usize| {
        let number = page.text(move |app| figures(app, pane)[at].0.clone());
        let name = page.text(move |app| format!(" {} ", figures(app, pane)[at].1));
        el("span.figure").child(el("b").child(number)).child(name)
    };
    let verdict = page.show(
        move |app| badge(app, pane).0,
        move |tone| {
            let text = el("span").child(page.text(move |app| badge(app, pane).1));
            let why = |button: El| {
                page.on_click(button, move |app| {
                    app.focus = pane;
                    app.open_panel(Some(Panel::Why));
                })
            };
            match tone {
                Tone::Pending => el("span.pending").child(text),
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
        verdict,
    ))
}
