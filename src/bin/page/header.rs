//! The top bar, and the theme.

use gridtrail::Named;
use gridtrail::export::Kind;
use icondata_lu::{LuDownload, LuFolderOpen, LuGraduationCap, LuKeyboard, LuLink, LuMoon, LuSun};
use sycamore::prelude::*;
use web_sys::Event;

use crate::app::App;
use crate::dom::{button, close_menu, el, field, find, listen, menu, prefers};
use crate::page::Page;
use crate::{extras, files};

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

fn export(page: Page) -> View {
    let name = el("input").holding(page.watch(|app| app.scene().name.clone()));
    let name = name.entered("change", move |name| page.edit(|editor| editor.rename(&name)));
    let scene = el("button.quiet").child(Kind::Scene.label()).click(move || {
        close_menu();
        files::download::scene(page);
    });
    let entries = el("div.menu").child(field("Name", name)).child(scene);
    let opener = button("button.quiet", LuDownload, "Export");
    let opener = opener.click(move || extras::with(page, |_| ()));
    menu("export", opener, entries.child(extras::slot(page, |extras| extras.exports)))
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
    let opener = |selector, picture, label, id: &'static str| {
        button(selector, picture, label).click(move || extras::open_dialog(page, id))
    };
    let share = button("button.quiet", LuLink, "Share")
        .click(move || extras::with(page, move |extras| (extras.share)(page)));
    el("div.top")
        .child(el("h1").child(el("span.logo")).child("gridtrail"))
        .child(el("p.tagline").child("See how a search finds its way"))
        .child(opener("button.quiet", LuGraduationCap, "Lessons", "lessons"))
        .child(opener("button.quiet", LuFolderOpen, "Open", "open"))
        .child(export(page))
        .child(share)
        .child(opener("button.quiet.bare.wide", LuKeyboard, "Shortcuts", "shortcuts"))
        .child(theme(LuMoon, "Dark theme", false))
        .child(theme(LuSun, "Light theme", true))
        .child(files::open::picker(page))
        .child(extras::slot(page, |extras| extras.dialogs))
        .into()
}
