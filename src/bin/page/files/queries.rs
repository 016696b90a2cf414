//! The picker for the queries of a scenario file.

use gridtrail::Point;
use gridtrail::explain::amount;
use gridtrail::scene::{Editor, End};
use icondata_lu::{LuChevronLeft, LuChevronRight, LuX};
use sycamore::prelude::*;

use crate::app::App;
use crate::dom::{button, el, field, number_input};
use crate::page::Page;

impl App {
    /// Lists the queries, and shows the last, which is usually the longest.
    pub fn take_queries(&mut self, queries: Vec<[f64; 5]>) {
        self.queries = queries;
        self.ask_query(usize::MAX);
    }

    fn ask_query(&mut self, number: usize) {
        self.query = number.min(self.queries.len()).max(1);
        let Some(&[x0, y0, x1, y1, _]) = self.queries.get(self.query - 1) else { return };
        let [start, goal] = [[x0, y0], [x1, y1]].map(|end| Point::from(end.map(|at| at as i32)));
        if self.scene().grid.is_open(start) && self.scene().grid.is_open(goal) {
            self.stage.edit(|editor| {
                [(End::Start, start), (End::Goal, goal)].map(|(end, to)| editor.move_end(end, to))
            });
            self.stage.edit(Editor::end_gesture);
        } else {
            self.warn(format!(
                "Query {} has an end on a wall or off this map, so the ends stay.",
                self.query
            ));
        }
    }
}

pub fn banner(page: Page) -> View {
    let view = move |count: usize| -> View {
        let number =
            number_input(1.0, count as f64, "1").holding(page.watch(|app| app.query.to_string()));
        let number = number.entered("change", move |text| {
            page.update(|app| app.ask_query(text.parse().unwrap_or(1)))
        });
        let about = page.text(move |app| {
            let [x0, y0, x1, y1, cost] = app.queries.get(app.query - 1).copied().unwrap_or_default();
            format!("of {count}: from {x0},{y0} to {x1},{y1}. The file gives a cost of {}, with 8 directions around corners.", amount(cost))
        });
        el("div.card.queries")
            .child(
                page.on_click(
                    button("button.quiet.bare", LuChevronLeft, "Previous query"),
                    |app| app.ask_query(app.query - 1),
                ),
            )
            .child(
                page.on_click(button("button.quiet.bare", LuChevronRight, "Next query"), |app| {
                    app.ask_query(app.query + 1)
                }),
            )
            .child((field("Query", number), el("p").child(about)))
            .child(page.on_click(button("button.quiet.bare", LuX, "Close the queries"), |app| {
                app.queries.clear()
            }))
            .into()
    };
    page.show(
        |app| Some(app.queries.len()).filter(|&count| count > 0 && app.lesson.is_none()),
        move |count| count.map(view).into(),
    )
}
