//! The picker for the queries of a scenario file.

use gridtrail::explain::amount;
use gridtrail::formats::Scenario;
use gridtrail::scene::End;
use icondata_lu::{LuChevronLeft, LuChevronRight, LuX};
use sycamore::prelude::*;

use crate::app::App;
use crate::dom::{el, field, number_input};
use crate::page::Page;

/// Lists the queries, and shows the last, which is usually the longest.
pub fn take(app: &mut App, queries: Vec<Scenario>) {
    app.queries = queries;
    ask(app, usize::MAX);
}

fn ask(app: &mut App, number: usize) {
    app.query = number.min(app.queries.len()).max(1);
    let Some(&Scenario { start, goal, .. }) = app.queries.get(app.query - 1) else { return };
    if app.scene().grid.is_open(start) && app.scene().grid.is_open(goal) {
        app.stage.edit(|editor| {
            editor.move_end(End::Start, start);
            editor.move_end(End::Goal, goal);
            editor.end_gesture();
        });
    } else {
        let number = app.query;
        app.warn(format!("Query {number} has an end on a wall or off this map, so the ends stay."));
    }
}

fn about(app: &App) -> Option<String> {
    let Scenario { start, goal, cost, .. } = app.queries.get(app.query - 1)?;
    Some(format!(
        "of {}: from {start} to {goal}. The file gives a cost of {}, with 8 directions around corners.",
        app.queries.len(),
        amount(*cost)
    ))
}

pub fn banner(page: Page) -> View {
    let view = move |count: usize| -> View {
        let number =
            number_input(1.0, count as f64, "1").holding(page.watch(|app| app.query.to_string()));
        let number = number
            .entered("change", move |text| page.update(|app| ask(app, text.parse().unwrap_or(1))));
        el("div.card.queries")
            .child(page.icon_button(LuChevronLeft, "Previous query", |app| ask(app, app.query - 1)))
            .child(page.icon_button(LuChevronRight, "Next query", |app| ask(app, app.query + 1)))
            .child(field("Query", number))
            .child(el("p").child(page.text(|app| about(app).unwrap_or_default())))
            .child(page.icon_button(LuX, "Close the queries", |app| app.queries.clear()))
            .into()
    };
    page.show(
        |app| Some(app.queries.len()).filter(|&count| count > 0 && app.lesson.is_none()),
        move |count| count.map(view).into(),
    )
}
