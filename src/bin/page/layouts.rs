//! Generated layouts.

use gridtrail::Named;
use gridtrail::generate::{self, Generated, Kind};
use gridtrail::scene::Scene;
use sycamore::prelude::View;

use crate::app::App;
use crate::dom::{El, close_menu, el, field};
use crate::page::Page;
use crate::worker::{self, Job};
use crate::{extras, tasks};

/// The latest layout that was asked for.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Layout {
    pub kind: Kind,
    pub seed: u64,
    /// The grid's revision when it was made, which tells whether it has been drawn on since.
    pub revision: Option<u64>,
}

impl App {
    /// Whether the map is a layout that nobody has drawn on.
    pub fn is_generated(&self) -> bool {
        self.layout.revision == Some(self.scene().grid.revision())
    }

    fn lay_out(&mut self, layout: Generated) {
        self.stage.edit(|editor| editor.lay_out(layout));
        self.layout.revision = Some(self.scene().grid.revision());
        self.show_new_map();
    }
}

pub fn generate(page: Page, kind: Kind, seed: u64, size: (usize, usize)) {
    extras::with(page, move |extras| (extras.generate)(page, kind, seed, size));
}

/// The part of [`generate`] that is among the extras.
pub fn make(page: Page, kind: Kind, seed: u64, (width, height): (usize, usize)) {
    page.update(|app| app.layout = Layout { kind, seed, ..app.layout });
    if width * height <= worker::SMALL {
        let layout =
            generate::generate(kind, width, height, seed).expect("the size has been checked");
        return page.update(|app| app.lay_out(layout));
    }
    let asked = move |app: &App| (app.layout, app.document.key.clone());
    let before = page.peek(asked);
    tasks::run(page, "Generating…", "There is no new layout", async move {
        let answer =
            worker::ask(Job::Generate(kind.id().to_owned(), (width, height), seed), Vec::new())
                .await?;
        let Scene { grid, start, goal, .. } = worker::scene(&answer[0]).await?;
        // Another layout may have been asked for since, or another scene opened.
        if page.peek(asked) == before {
            page.update(|app| app.lay_out(Generated { grid, start, goal }));
        }
        Ok(())
    });
}

pub fn shuffle(page: Page) {
    let (kind, size) = page.peek(|app| (app.layout.kind, app.size()));
    generate(page, kind, (js_sys::Math::random() * 1e6) as u64, size);
}

/// The menu of kinds, with the seed.
pub fn kinds(page: Page) -> El {
    let kind = |&kind: &Kind| -> View {
        let button = el("button.quiet").child(kind.label()).click(move || {
            close_menu();
            generate(page, kind, page.peek(|app| app.layout.seed), page.peek(App::size));
        });
        page.pressed(button, move |app| app.layout.kind == kind).into()
    };
    let seed = el("input")
        .set("inputmode", "numeric")
        .holding(page.watch(|app| app.layout.seed.to_string()));
    let seed = seed.entered("change", move |text| match text.trim().parse() {
        Ok(seed) => generate(page, page.peek(|app| app.layout.kind), seed, page.peek(App::size)),
        Err(_) => page.update(|app| app.warn("A seed is a whole number, such as 42.")),
    });
    el("div.menu").child(Kind::ALL.iter().map(kind).collect::<Vec<_>>()).child(field("Seed", seed))
}
