//! Generated layouts, and changes of size.

use gridtrail::Named;
use gridtrail::generate::{self, Generated, Kind};
use gridtrail::render::Camera;
use gridtrail::scene::Scene;

use crate::app::App;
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

pub fn generate(page: Page, kind: Kind, seed: u64, (width, height): (usize, usize)) {
    page.update(|app| app.layout = Layout { kind, seed, ..app.layout });
    if width * height <= worker::SMALL {
        let layout =
            generate::generate(kind, width, height, seed).expect("the size has been checked");
        return page.update(|app| app.lay_out(layout));
    }
    let asked = move |app: &App| (app.layout, app.document.key.clone());
    let before = page.peek(asked);
    tasks::run(page, "Generating…", "There is no new layout", async move {
        let answer = extras::ask(
            page,
            Job::Generate(kind.id().to_owned(), (width, height), seed),
            Vec::new(),
        )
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

pub fn resize(page: Page, size: (usize, usize)) -> Result<(), String> {
    let mut result =
        Scene::check_room(size.0, size.1, page.peek(|app| app.scene().units.stops.len()));
    match page.peek(|app| (app.is_generated() && app.size() != size).then_some(app.layout)) {
        _ if result.is_err() => {}
        Some(layout) => generate(page, layout.kind, layout.seed, size),
        None => page.update(|app| {
            app.camera = Camera::default();
            result = app.stage.edit(|editor| editor.resize(size.0, size.1));
        }),
    }
    result
}
