//! How a level is read: its picture, its levels and layers, and what each value means.

use gridtrail::Cell;
use gridtrail::formats::{Choice, Legend};
use sycamore::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::import::{accept, reread};
use crate::app::App;
use crate::dom::{El, dialog, el, field, number_input, option, target};
use crate::page::Page;
use crate::tasks;
use crate::worker::Preview;

/// Gives a value a cost, or with 0 makes it a wall.
fn settle(page: Page, id: &str, cost: f64) {
    reread(page, |legend, preview| {
        let walls = preview
            .values
            .iter()
            .filter(|value| value.2 == Some(0.0))
            .map(|value| value.0.as_str());
        legend.settle(id, if cost == 0.0 { Cell::Wall } else { Cell::Open(cost) }, walls);
    });
}

fn read<T: Default>(app: &App, read: impl FnOnce(&Preview) -> T) -> T {
    app.import.as_ref().map(|import| read(&import.preview)).unwrap_or_default()
}

fn chooser(
    page: Page,
    label: &'static str,
    of: fn(&Preview) -> &Choice,
    choose: fn(Legend, Option<String>) -> Legend,
) -> View {
    page.show(
        move |app| read(app, |preview| of(preview).names.clone()),
        move |names| {
            let chosen = page.watch(move |app| {
                read(app, |preview| {
                    of(preview).chosen.map(|at| of(preview).names[at].clone()).unwrap_or_default()
                })
            });
            let options: Vec<View> = names.iter().map(|name| option(name, name)).collect();
            let select = el("select")
                .child((label == "Layer").then(|| option("", "As the file says")))
                .child(options)
                .holding(chosen);
            let select = select.entered("change", move |name| {
                reread(page, |legend, _| {
                    *legend = choose(legend.clone(), Some(name).filter(|name| !name.is_empty()))
                })
            });
            (!names.is_empty()).then(|| field(label, select).into()).into()
        },
    )
}

fn value_row(page: Page, at: usize, id: String, description: &str) -> View {
    let cost =
        move |app: &App| read(app, |preview| preview.values.get(at).and_then(|value| value.2));
    let (name, cells) = description.rsplit_once('\n').unwrap_or_default();
    let colour = page.watch(move |app| {
        let palette = &gridtrail::render::Palette::LIGHT;
        let known = |cost: f64| if cost == 0.0 { palette.wall } else { palette.ground(cost) };
        format!("--hue:{}", cost(app).map_or(palette.panes[at % palette.panes.len()], known))
    });
    let choice = |label: &'static str, wall: bool| {
        let id = id.clone();
        let button = el("button.quiet")
            .child(label)
            .click(move || settle(page, &id, if wall { 0.0 } else { 1.0 }));
        page.pressed(button, move |app| cost(app).is_some_and(|cost| (cost == 0.0) == wall))
    };
    let choices = el("div.group").child((choice("Wall", true), choice("Floor", false)));
    let price = number_input(*Cell::COSTS.start(), *Cell::COSTS.end(), "any")
        .holding(page.watch(move |app| {
            cost(app).filter(|&cost| cost > 0.0).map(|cost| cost.to_string()).unwrap_or_default()
        }))
        .numbered(move |cost| settle(page, &id, cost.unwrap_or(1.0)));
    let words = el("span.what")
        .child(el("b").child(name.to_owned()))
        .child(el("span.hint").child(format!(" {cells}")));
    let row = el("div.value").set("role", "group").set("aria-label", format!("Value {name}"));
    row.child((el("span.swatch").track("style", colour), words, choices, field("Cost", price)))
        .into()
}

pub fn view(page: Page) -> El {
    let values = page.show(
        |app| {
            read(app, |preview| {
                preview
                    .values
                    .iter()
                    .filter(|_| !preview.needs_layer)
                    .map(|value| (value.0.clone(), value.1.clone()))
                    .collect::<Vec<_>>()
            })
        },
        move |values| {
            values
                .into_iter()
                .enumerate()
                .map(|(at, (id, description))| value_row(page, at, id, &description))
                .collect::<Vec<_>>()
                .into()
        },
    );
    let numbers =
        el("input").checked(page.watch(|app| {
            app.import.as_ref().is_some_and(|import| import.legend.numbers_are_costs)
        }));
    let numbers = numbers.when("change", move |event: Event| {
        reread(page, |legend, _| {
            legend.numbers_are_costs = target::<HtmlInputElement>(&event).checked()
        })
    });
    let pixels = number_input(1.0, 4096.0, "1")
        .set("placeholder", "As it looks")
        .entered("change", move |text| reread(page, |legend, _| legend.pixels = text.parse().ok()));
    let controls = el("div.stack")
        .child(chooser(
            page,
            "Level",
            |preview| &preview.levels,
            |legend, level| Legend { level, ..legend },
        ))
        .child(chooser(
            page,
            "Layer",
            |preview| &preview.layers,
            |legend, layer| Legend { level: legend.level, layer, ..Legend::default() },
        ))
        .child(page.only_if(field("Pixels to a cell", pixels), |app| {
            read(app, |preview| preview.summary.starts_with("PNG"))
        }))
        .child(el("div.values").child(values))
        .child(page.only_if(field("Other numbers are costs", numbers), |app| {
            read(app, |preview| preview.has_numbers)
        }));
    let about =
        page.text(|app| read(app, |preview| format!("{}: {}", preview.name, preview.summary)));
    let notes = page.text(|app| {
        read(app, |preview| {
            preview.notes.join("; ")
                + if preview.has_more { " Only the first values are listed." } else { "" }
        })
    });
    let picture = el("div.stack")
        .child(el("canvas").set("role", "img").set("aria-label", "The level"))
        .child(el("p").child(about))
        .child(el("p.hint").child(notes));
    let question = page.text(|app| match &app.import {
        Some(import) if !import.problem.is_empty() => import.problem.clone(),
        Some(import) if import.preview.needs_layer => "Which layer has the walls?".to_owned(),
        Some(import) if import.preview.values.iter().any(|value| value.2.is_none()) => {
            "Which values are walls?".to_owned()
        }
        _ => String::new(),
    });
    let use_it = el("button.primary").child("Use this level").click(move || {
        if let Some(import) = page.peek(|app| app.import.clone()) {
            tasks::run(page, "Opening…", "Nothing was opened", accept(page, import));
        }
    });
    let use_it = page
        .enabled_if(use_it, |app| app.import.as_ref().is_some_and(|import| import.scene.is_some()));
    let foot = el("div.foot")
        .child(el("p.problem").set("aria-live", "polite").child(question))
        .child(use_it);
    dialog("preview", "How to read it", (el("div.columns").child((picture, controls)), foot))
}
