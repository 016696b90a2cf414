//! The panes' figures side by side.

use gridtrail::explain::{FIGURES, figures};
use gridtrail::replay::Stopwatch;
use icondata_lu::LuGitFork;
use sycamore::prelude::*;

use super::table;
use crate::app::{App, Panel};
use crate::dom::{El, button, el};
use crate::page::Page;

pub fn view(page: Page) -> View {
    let summary = page.show(
        |app| (app.changes, app.is_busy()),
        move |_| page.peek(rows).map_or_else(|| el("p.hint").child("Timing…").into(), table),
    );
    let method = "These are for the whole search. Time is the mean of runs in this browser, with \
                  nothing recorded or drawn.";
    (el("div.summary").child(summary), el("p.hint").child(method), first_difference(page)).into()
}

fn rows(app: &App) -> Option<Vec<Vec<String>>> {
    let mut rows: Vec<_> =
        ["Search"].iter().chain(&FIGURES).map(|&name| vec![name.to_owned()]).collect();
    for (pane, run) in app.stage.runs().iter().enumerate() {
        let seconds = app
            .answers
            .stopwatches
            .get(pane)?
            .iter()
            .map(Stopwatch::seconds)
            .sum::<Option<f64>>()?;
        let column = [app.stage.title(pane).0.to_owned()]
            .into_iter()
            .chain(figures(&run.summary()?, seconds));
        rows.iter_mut().zip(column).for_each(|(row, cell)| row.push(cell));
    }
    Some(rows)
}

pub fn first_difference(page: Page) -> El {
    let go = page.on_click(button("button", LuGitFork, "Go to where they first differ"), |app| {
        let runs = app.stage.runs();
        let own = &runs[app.focus];
        match runs.iter().filter_map(|other| own.first_difference(other)).min() {
            Some(step) => {
                app.stage.seek(step);
                app.open_panel(Some(Panel::Inspect));
            }
            None => app.warn("They explore the same cells in the same order."),
        }
    });
    page.only_if(page.enabled_if(go, |app| !app.stage.is_busy()), |app| app.scene().panes.len() > 1)
}
