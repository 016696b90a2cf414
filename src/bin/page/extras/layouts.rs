//! Makes a layout, here if it is small and otherwise in the worker.

use gridtrail::Named;
use gridtrail::generate::{Generated, generate};
use gridtrail::scene::Scene;

use super::worker;
use crate::app::{App, SMALL};
use crate::layouts::Order;
use crate::page::Page;
use crate::parts::{self, Job};
use crate::tasks;

fn show(app: &mut App, layout: Generated) {
    app.stage.edit(|editor| editor.lay_out(layout));
    app.layout.revision = Some(app.scene().grid.revision());
    app.show_new_map();
}

pub fn make(page: Page, Order { kind, seed, size }: Order) {
    let request = page.request();
    page.update(|app| (app.layout.kind, app.layout.seed) = (kind, seed));
    if size.0 * size.1 <= SMALL {
        let layout = generate(kind, size.0, size.1, seed).expect("the size has been checked");
        return page.update(|app| show(app, layout));
    }
    tasks::run(page, "Generating…", "There is no new layout", async move {
        let answer = worker::ask(Job::Generate(kind.id().to_owned(), size, seed), vec![]).await?;
        let Scene { grid, start, goal, .. } = parts::scene(&answer[0]).await?;
        page.fulfil(request, |app| show(app, Generated { grid, start, goal }));
        Ok(())
    });
}
