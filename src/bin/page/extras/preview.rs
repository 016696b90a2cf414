//! How a level is read: its picture, its levels and layers, and what each value means.

use gridtrail::Cell;
use gridtrail::explain::count;
use gridtrail::formats::{Choice, Legend};
use gridtrail::import::{Preview, Row};
use gridtrail::render::Colour;
use sycamore::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::import::{Import, accept, reread};
use crate::app::App;
use crate::dom::{El, dialog, el, field, number_input, option, target};
use crate::files::open::FAILURE;
use crate::page::Page;
use crate::tasks;

fn import<T: Default>(app: &App, read: impl FnOnce(&Import) -> T) -> T {
    app.import.as_ref().map(read).unwrap_or_default()
}

fn read<T: Default>(app: &App, read: impl FnOnce(&Preview) -> T) -> T {
    import(app, |import| import.findings.preview.as_ref().map(read).unwrap_or_default())
}

fn settle(page: Page, id: &str, meaning: Cell) {
    reread(page, |legend, preview| {
        let walls = preview.rows.iter().filter(|row| row.meaning == Some(Cell::Wall));
        legend.settle(id, meaning, walls.map(|row| row.id.as_str()));
    });
}

/// A menu of levels or layers.
#[derive(Clone, Copy)]
struct Menu {
    label: &'static str,
    /// The entry that chooses none, if there is one.
    none: Option<&'static str>,
    of: fn(&Preview) -> &Choice,
    choose: fn(Legend, Option<String>) -> Legend,
}

const MENUS: [Menu; 2] = [
    Menu {
        label: "Level",
        none: None,
        of: |preview| &preview.levels,
        choose: |legend, level| Legend { level, ..legend },
    },
    Menu {
        label: "Layer",
        none: Some("As the file says"),
        of: |preview| &preview.layers,
        choose: |legend, layer| Legend { level: legend.level, layer, ..Legend::default() },
    },
];

fn menu(page: Page, Menu { label, none, of, choose }: Menu) -> View {
    let chosen =
        move |preview: &Preview| of(preview).chosen.map(|at| of(preview).names[at].clone());
    let view = move |names: Vec<String>| {
        let select = el("select")
            .child(none.map(|text| option("", text)))
            .child(names.iter().map(|name| option(name, name)).collect::<Vec<_>>())
            .holding(page.watch(move |app| read(app, chosen).unwrap_or_default()))
            .entered("change", move |name| {
                let name = Some(name).filter(|name| !name.is_empty());
                reread(page, |legend, _| *legend = choose(legend.clone(), name));
            });
        (!names.is_empty()).then(|| field(label, select).into()).into()
    };
    page.show(move |app| read(app, |preview| of(preview).names.clone()), view)
}

fn value(page: Page, at: usize, Row { id, label, cells, .. }: Row) -> View {
    let meaning = move |app: &App| read(app, |preview| preview.rows.get(at)?.meaning);
    let colour = page.watch(move |app| {
        let colour = read(app, |preview| preview.rows.get(at).map(|row| row.colour));
        format!("--hue:{}", colour.unwrap_or_default())
    });
    let choice = |text: &'static str, cell: Cell| {
        let id = id.clone();
        let button = el("button.quiet").child(text).click(move || settle(page, &id, cell));
        let is_alike = move |meaning: Cell| (meaning == Cell::Wall) == (cell == Cell::Wall);
        page.pressed(button, move |app| meaning(app).is_some_and(is_alike))
    };
    let choices = (choice("Wall", Cell::Wall), choice("Floor", Cell::FLOOR));
    let cost = number_input(*Cell::COSTS.start(), *Cell::COSTS.end(), "any")
        .holding(page.watch(move |app| match meaning(app) {
            Some(Cell::Open(cost)) => cost.to_string(),
            _ => String::new(),
        }))
        .numbered(move |cost| {
            settle(
                page,
                &id,
                if cost == Some(0.0) { Cell::Wall } else { Cell::Open(cost.unwrap_or(1.0)) },
            )
        });
    let tally = el("span.hint").child(format!(" {}", count(cells, "cell")));
    el("div.value")
        .set("role", "group")
        .set("aria-label", format!("Value {label}"))
        .child(el("span.swatch").track("style", colour))
        .child(el("span.what").child(el("b").child(label)).child(tally))
        .child(el("div.group").child(choices))
        .child(field("Cost", cost))
        .into()
}

/// The rows without what the user changes, so that they keep the focus when that does.
fn outline(preview: &Preview) -> Vec<Row> {
    let rows = preview.rows.iter().filter(|_| !preview.needs_layer).cloned();
    rows.map(|row| Row { meaning: None, colour: Colour::default(), ..row }).collect()
}

fn controls(page: Page) -> El {
    let values = page.show(
        |app| read(app, outline),
        move |rows| {
            (0..).zip(rows).map(|(at, row)| value(page, at, row)).collect::<Vec<_>>().into()
        },
    );
    let numbers = el("input")
        .checked(page.watch(|app| import(app, |import| import.legend.numbers_are_costs)))
        .when("change", move |event: Event| {
            let is_checked = target::<HtmlInputElement>(&event).checked();
            reread(page, |legend, _| legend.numbers_are_costs = is_checked);
        });
    let pixels = number_input(1.0, 4096.0, "1")
        .set("placeholder", "As it looks")
        .holding(page.watch(|app| {
            import(app, |import| import.legend.pixels).map(|n| n.to_string()).unwrap_or_default()
        }))
        .entered("change", move |text| reread(page, |legend, _| legend.pixels = text.parse().ok()));
    let (pixels, numbers) =
        (field("Pixels to a cell", pixels), field("Other numbers are costs", numbers));
    el("div.stack")
        .child(Vec::from(MENUS.map(|each| menu(page, each))))
        .child(page.only_if(pixels, |app| read(app, |preview| preview.takes_pixels)))
        .child(el("div.values").child(values))
        .child(page.only_if(numbers, |app| read(app, |preview| preview.takes_numbers)))
}

fn question(import: &Import) -> String {
    match &import.findings.preview {
        _ if !import.problem.is_empty() => &import.problem,
        Some(preview) if preview.needs_layer => "Which layer has the walls?",
        Some(preview) if preview.rows.iter().any(|row| row.meaning.is_none()) => {
            "Which values are walls?"
        }
        _ => "",
    }
    .to_owned()
}

pub fn view(page: Page) -> El {
    let about = page.text(|app| {
        let name = import(app, |import| import.findings.name.clone()).unwrap_or_default();
        read(app, |preview| format!("{name}: {}", preview.summary))
    });
    let picture = el("div.stack")
        .child(el("canvas").set("role", "img").set("aria-label", "The level"))
        .child(el("p").child(about))
        .child(el("p.hint").child(page.text(|app| read(app, |preview| preview.notes.join("; ")))));
    let use_it = el("button.primary").child("Use this level").click(move || {
        if let Some(import) = page.peek(|app| app.import.clone()) {
            tasks::run(page, "Opening…", FAILURE, accept(page, page.request(), import));
        }
    });
    let question = page.text(|app| import(app, question));
    let foot = el("div.foot")
        .child(el("p.problem").set("aria-live", "polite").child(question))
        .child(page.enabled_if(use_it, |app| import(app, |import| import.scene.is_some())));
    dialog("preview", "How to read it", (el("div.columns").child((picture, controls(page))), foot))
}
