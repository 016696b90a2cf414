//! The panes' figures side by side.

use gridtrail::Named;
use gridtrail::explain::{FIGURES, figures};
use gridtrail::replay::Summary;
use icondata_lu::LuGitFork;
use sycamore::prelude::*;

use super::table;
use crate::app::App;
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
    for (pane, recording) in app.stage.searches().iter().enumerate() {
        let figures =
            figures(&Summary::recorded(recording)?, app.stopwatches.get(pane)?.seconds()?);
        let column = [recording.method().algorithm.label().to_owned()].into_iter().chain(figures);
        rows.iter_mut().zip(column).for_each(|(row, cell)| row.push(cell));
    }
    Some(rows)
}

pub fn first_difference(page: Page) -> El {
    let go = page.on_click(button("button", LuGitFork, "Go to where they first differ"), |app| {
        let recordings = app.stage.searches();
        let own = &recordings[app.focus];
        match recordings.iter().filter_map(|other| own.first_difference(other)).min() {
            Some(step) => app.stage.seek(step),
            None => "They explore the same cells in the same order.".clone_into(&mut app.notice),
        }
    });
    page.only_if(page.enabled_if(go, |app| !app.stage.is_busy()), |app| app.scene().panes.len() > 1)
}
