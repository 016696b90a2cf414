//! One step of one search, in words and numbers.

use gridtrail::explain::{Line, amount, pseudocode};
use gridtrail::replay::{Moment, Side, Visit};
use gridtrail::search::{Order, Reach};
use gridtrail::{Cell, Point};
use sycamore::prelude::*;

use super::compare::first_difference;
use super::{practice, table};
use crate::app::App;
use crate::dom::{El, el, sentence};
use crate::page::Page;

/// The waiting cells that are listed.
const LISTED: usize = 6;

/// The panel closes when there is no search to inspect, but is asked once more.
fn read<T: Default>(app: &App, read: impl FnOnce(&App) -> T) -> T {
    if app.stage.has_timeline() { read(app) } else { T::default() }
}

fn moment(app: &App) -> Moment<'_> {
    app.stage.moment(app.focus.min(app.stage.panes() - 1)).expect("there is a pane")
}

pub fn view(page: Page) -> View {
    let heading = |text: View| el("h3").child(text);
    let narration = page.show(
        |app| read(app, |app| app.scene().words().step(moment(app))),
        |text| sentence(&text).into(),
    );
    // It is read out for single steps, and not sixty times a second.
    let live =
        page.watch(|app| if app.stage.playback.is_playing() { "off" } else { "polite" }.to_owned());
    // Listing the waiting cells costs more than the rest, so it is done only when they change.
    let waiting = page.show(
        |app| read(app, |app| (app.changes, moment(app).step(), moment(app).outcome().is_some())),
        move |_| table(page.peek(|app| read(app, queue))),
    );
    let waiting = el("div")
        .child(heading(page.text(|app| read(app, queue_title))))
        .child(el("div.queue").child(waiting));
    View::from(vec![
        heading(page.text(|app| {
            read(app, |app| {
                format!("Step {}", app.stage.step().min(app.stage.runs()[app.focus].steps()))
            })
        }))
        .into(),
        el("div.narration").track("aria-live", live).child(narration).into(),
        el("div.actions.compact")
            .child(practice::switch(page))
            .child(first_difference(page))
            .into(),
        practice::question(page).into(),
        page.only_if(cell(page), |app| app.practice.is_none()).into(),
        heading("The algorithm".into()).into(),
        page.show(|app| read(app, |app| pseudocode(moment(app))), outline),
        el("p.hint").child("g: the cost so far · h: the estimate to go").into(),
        page.only_if(waiting, |app| app.practice.is_none()).into(),
    ])
}

fn outline(lines: Vec<Line>) -> View {
    let line = |Line { depth, text, lit, times }| -> View {
        let line = el("li").set("style", format!("--depth:{depth}")).child(text);
        let line = if lit { line.set("aria-current", "step") } else { line };
        line.child((times > 0).then(|| el("span.times").child(format!(" ×{times}")).into())).into()
    };
    el("ol.outline").child(lines.into_iter().map(line).collect::<Vec<_>>()).into()
}

fn queue_title(app: &App) -> String {
    let moment = moment(app);
    let side = match (moment.recording().method().algorithm.recipe().1, moment.turn()) {
        (Reach::BothEnds, Side::Start) => " from the start",
        (Reach::BothEnds, Side::Goal) => " from the goal",
        _ => "",
    };
    format!("Waiting ({}), next first{side}", moment.waiting())
}

/// The numbers that a search keeps for a cell, each with its name.
fn numbers(moment: Moment<'_>, g: f64, h: f64) -> Vec<(&'static str, String)> {
    let numbers = match moment.recording().method().algorithm.recipe().0 {
        Order::Oldest | Order::Newest => vec![("g (steps)", g)],
        Order::Cost => vec![("g", g)],
        Order::Estimate => vec![("g", g), ("h", h)],
        Order::Total => vec![("g", g), ("h", h), ("g + h", g + h)],
    };
    numbers.into_iter().map(|(name, number)| (name, amount(number))).collect()
}

fn queue(app: &App) -> Vec<Vec<String>> {
    let (moment, words) = (moment(app), app.scene().words());
    let names = numbers(moment, 0.0, 0.0).into_iter().map(|number| number.0.to_owned());
    let row = |Visit { point, g, h, .. }| {
        [words.cell(point)]
            .into_iter()
            .chain(numbers(moment, g, h).into_iter().map(|number| number.1))
            .collect()
    };
    let heading = ["cell".to_owned()].into_iter().chain(names).collect();
    [heading].into_iter().chain(moment.queue(LISTED).into_iter().map(row)).collect()
}

fn facts(app: &App, point: Point) -> String {
    let words = app.scene().words();
    let Some(Cell::Open(cost)) = app.scene().grid.get(point) else {
        return "It is a wall.".to_owned();
    };
    let Some(Visit { g, h, parent, .. }) = moment(app).visit(point) else {
        return format!("It costs {} to enter, and has not been reached.", amount(cost));
    };
    let numbers =
        numbers(moment(app), g, h).into_iter().map(|(name, number)| format!("{name} = {number}"));
    let parent =
        parent.map_or("no parent".to_owned(), |parent| format!("parent {}", words.cell(parent)));
    numbers.chain([parent]).collect::<Vec<_>>().join(" · ")
}

fn cell(page: Page) -> El {
    let title = page.text(|app| {
        app.inspected()
            .map_or("A cell".to_owned(), |at| format!("Cell {}", app.scene().words().cell(at)))
    });
    let invitation = "Pick a cell to see its numbers and its way back.";
    let facts = page.show(
        |app| app.inspected().map(|point| facts(app, point)),
        move |facts| {
            facts.map_or_else(|| el("p.hint").child(invitation), |facts| sentence(&facts)).into()
        },
    );
    let jump = |name: &'static str, step_of: fn(Visit) -> Option<usize>| {
        let step = move |app: &App| {
            let (behind, moment) = app.stage.runs().get(app.focus)?.at(app.stage.step());
            let before: usize = behind.iter().map(gridtrail::replay::Recording::steps).sum();
            Some(before + step_of(moment.recording().at(usize::MAX).visit(app.inspected()?)?)?)
        };
        let label = page.text(move |app| format!("{name} at {}", step(app).unwrap_or(0)));
        let button = page.on_click(el("button.small").child(label), move |app| {
            app.stage.seek(step(app).unwrap_or(0))
        });
        page.only_if(button, move |app| step(app).is_some())
    };
    let jumps = (
        jump("Reached", |visit| Some(visit.reached_at)),
        jump("Explored", |visit| visit.explored_at),
    );
    el("div.cell").child(el("h3").child(title)).child(facts).child(el("div.actions").child(jumps))
}
