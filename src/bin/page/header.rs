//! The top bar, and the theme.

use icondata_lu::{LuFolderOpen, LuGraduationCap, LuKeyboard, LuMoon, LuSun};
use sycamore::prelude::*;
use web_sys::Event;

use crate::app::App;
use crate::dom::{button, el, find, listen, open_dialog, prefers};
use crate::page::Page;
use crate::{extras, files, keys};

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
    let lessons = button("button.quiet", LuGraduationCap, "Lessons")
        .click(move || extras::with(page, |_| open_dialog("lessons")));
    el("div.top")
        .child(el("h1").child(el("span.logo")).child("gridtrail"))
        .child(el("p.tagline").child("See how a search finds its way"))
        .child(lessons)
        .child(button("button.quiet", LuFolderOpen, "Open").click(|| open_dialog("open")))
        .child((files::export::view(page), files::share::view(page)))
        .child(
            button("button.quiet.bare.wide", LuKeyboard, "Shortcuts")
                .click(|| open_dialog("shortcuts")),
        )
        .child(theme(LuMoon, "Dark theme", false))
        .child(theme(LuSun, "Light theme", true))
        .child(keys::sheet())
        .child((files::open::view(page), extras::slot(page, |extras| extras.dialogs)))
        .into()
}
