//! The top bar, the theme, and messages for the user.

use gridtrail::Named;
use icondata_lu::{LuGraduationCap, LuKeyboard, LuMoon, LuSun, LuX};
use sycamore::prelude::*;
use web_sys::Event;

use crate::app::App;
use crate::dom::{button, el, find, listen, open_dialog, prefers};
use crate::page::Page;
use crate::{keys, lessons, pane};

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
        .child(
            button("button.quiet.bare.wide", LuKeyboard, "Shortcuts")
                .click(|| open_dialog("shortcuts")),
        )
        .child(theme(LuMoon, "Dark theme", false))
        .child(theme(LuSun, "Light theme", true))
        .child(keys::sheet())
        .child(lessons::list(page))
        .into()
}

/// The message on show, and what only screen readers are told.
pub fn notices(page: Page) -> View {
    let notice = page.show(
        |app| app.notice.clone(),
        move |text| {
            let dismiss = page
                .on_click(button("button.quiet.bare", LuX, "Dismiss"), |app| app.notice.clear());
            (!text.is_empty())
                .then(|| el("div.notice").child(el("p").child(text)).child(dismiss).into())
                .into()
        },
    );
    let spoken = |text: View| el("div.unseen").set("aria-live", "polite").child(text);
    let alert = el("div").set("role", "alert").child(notice);
    (alert, spoken(page.text(results)), spoken(page.text(|app| app.spoken.clone()))).into()
}

fn results(app: &App) -> String {
    let result = |pane: usize| {
        let figures = pane::figures(app, pane).map(|(number, name)| format!("{number} {name}"));
        format!(
            "{}: {}, {}. ",
            app.method(pane).algorithm.label(),
            pane::badge(app, pane).1,
            figures.join(" ")
        )
    };
    (0..app.scene().panes.len()).filter(|_| app.stage.is_finished()).map(result).collect()
}
