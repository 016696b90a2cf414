//! The top bar, the theme, and messages for the user.

use gloo_timers::callback::Timeout;
use icondata_lu::{LuFolderOpen, LuGraduationCap, LuKeyboard, LuMoon, LuSun, LuX};
use sycamore::prelude::*;
use web_sys::Event;

use crate::app::App;
use crate::dom::{button, el, find, listen, open_dialog, prefers};
use crate::page::Page;
use crate::{files, keys, lessons};

const DARK: &str = "(prefers-color-scheme: dark)";
/// index.html reads it too, before the first paint.
const THEME_KEY: &str = "gridtrail-theme";

pub fn is_dark() -> bool {
    let chosen = find("html").and_then(|root| root.get_attribute("data-theme"));
    chosen.map_or_else(|| prefers(DARK), |theme| theme == "dark")
}

fn switch_theme(app: &mut App) {
    app.dark = !app.dark;
    let theme = if app.dark { "dark" } else { "light" };
    find("html").map(|root| root.set_attribute("data-theme", theme));
    window().local_storage().ok().flatten().map(|storage| storage.set_item(THEME_KEY, theme));
}

pub fn view(page: Page) -> View {
    if let Ok(Some(scheme)) = window().match_media(DARK) {
        listen(&scheme, "change", move |_: Event| page.update(|app| app.dark = is_dark()));
    }
    let theme = |picture, label, dark: bool| {
        let button = button("button.quiet.bare", picture, label).click(move || {
            page.update(switch_theme);
            crate::dom::focus(".top > button.bare:not([hidden], .wide)");
        });
        page.only_if(button, move |app| app.dark == dark)
    };
    el("div.top")
        .child(el("h1").child(el("span.logo")).child("gridtrail"))
        .child(el("p.tagline").child("See how a search finds its way"))
        .child(button("button.quiet", LuGraduationCap, "Lessons").click(|| open_dialog("lessons")))
        .child(button("button.quiet", LuFolderOpen, "Open").click(|| open_dialog("open")))
        .child((files::export::view(page), files::share::view(page)))
        .child(
            button("button.quiet.bare.wide", LuKeyboard, "Shortcuts")
                .click(|| open_dialog("shortcuts")),
        )
        .child(theme(LuMoon, "Dark theme", false))
        .child(theme(LuSun, "Light theme", true))
        .child(keys::sheet())
        .child((lessons::list(page), files::open::view(page), files::preview::view(page)))
        .into()
}

/// The message on show, and what only screen readers are told.
pub fn notices(page: Page) -> View {
    let view = move |(text, task): (String, Option<&'static str>)| -> View {
        if let Some(task) = task {
            return el("div.notice.task").child(task).into();
        }
        let dismiss = move || page.update(|app| app.notice.clear());
        let is_news = text.starts_with("Opened ");
        let again = el("button.quiet.again").child("Change").click(move || {
            dismiss();
            open_dialog("preview");
        });
        // A problem stays until it is dismissed. News goes by itself.
        let timer = is_news.then(|| Timeout::new(12_000, dismiss));
        on_cleanup(move || drop(timer));
        let buttons = (
            is_news.then(|| again.into()),
            button("button.quiet.bare", LuX, "Dismiss").click(dismiss),
        );
        (!text.is_empty())
            .then(|| el("div.notice").child(el("p").child(text)).child(buttons).into())
            .into()
    };
    let notice = page.show(|app| (app.notice.clone(), app.tasks.last().copied()), view);
    let spoken = |text: View| el("div.unseen").set("aria-live", "polite").child(text);
    let alert = el("div").set("role", "alert").child(notice);
    (alert, spoken(page.text(results)), spoken(page.text(|app| app.spoken.clone()))).into()
}

fn results(app: &App) -> String {
    let result = |pane: usize| {
        [app.stage.title(pane).0, ": ", &app.stage.status(pane).to_string(), ". "].concat()
    };
    (0..app.stage.panes()).filter(|_| app.stage.is_finished()).map(result).collect()
}
