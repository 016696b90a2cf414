//! Messages for the user.

use gloo_timers::callback::Timeout;
use icondata_lu::LuX;
use sycamore::prelude::*;

use crate::app::App;
use crate::dom::{button, el, open_dialog};
use crate::page::Page;

/// How long news stays, in milliseconds.
const NEWS: u32 = 12_000;

#[derive(Clone, PartialEq)]
pub enum Notice {
    /// It stays until it is dismissed, or an edit works.
    Problem(String),
    /// How a level was read. It goes by itself.
    Opened(String),
}

impl App {
    pub fn warn(&mut self, problem: impl Into<String>) {
        self.notice = Some(Notice::Problem(problem.into()));
    }

    /// Storage that has failed is a problem until it works again.
    pub fn forget_problem(&mut self) {
        self.notice.take_if(|notice| matches!(notice, Notice::Problem(_)) && !self.storage_failed);
    }
}

/// The message on show, and what only screen readers are told.
pub fn view(page: Page) -> View {
    let shown = page.show(
        |app| (app.tasks.last().copied(), app.notice.clone()),
        move |state| match state {
            (Some(task), _) => el("div.notice.task").child(task).into(),
            (None, notice) => notice.map(|notice| message(page, notice)).into(),
        },
    );
    let spoken = |text: View| el("div.unseen").set("aria-live", "polite").child(text);
    let alert = el("div").set("role", "alert").child(shown);
    (alert, spoken(page.text(results)), spoken(page.text(|app| app.spoken.clone()))).into()
}

fn message(page: Page, notice: Notice) -> View {
    let dismiss = move || page.update(|app| app.notice = None);
    let card = match notice {
        Notice::Problem(text) => el("div.notice").child(el("p").child(text)),
        Notice::Opened(text) => {
            let timer = Timeout::new(NEWS, dismiss);
            on_cleanup(move || drop(timer));
            let change = el("button.quiet.again").child("Change").click(move || {
                dismiss();
                open_dialog("preview");
            });
            el("div.notice").child(el("p").child(text)).child(change)
        }
    };
    card.child(button("button.quiet.bare", LuX, "Dismiss").click(dismiss)).into()
}

fn results(app: &App) -> String {
    let result = |pane: usize| {
        [app.stage.title(pane).0, ": ", &app.stage.status(pane).to_string(), ". "].concat()
    };
    (0..app.stage.panes()).filter(|_| app.stage.is_finished()).map(result).collect()
}
