//! The Open dialog: files, pasted text and recent scenes.

use gridtrail::scene::Autosave;
use icondata_lu::{LuFileUp, LuTrash2};
use js_sys::Date;
use sycamore::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlInputElement};

use crate::dom::{El, button, close_dialog, dialog, el, field, find, open_dialog};
use crate::files::open::{FAILURE, open_text};
use crate::files::{start, store};
use crate::page::Page;
use crate::tasks;

pub fn view(page: Page) -> El {
    let choose =
        || _ = find("#picker").map(|picker| picker.unchecked_into::<HtmlInputElement>().click());
    let formats = "Tiled, LDtk, PNG, CSV, text mazes, arrays, Moving AI maps and scenarios, or a gridtrail \
                   scene. Pick a map together with the files that it refers to. Nothing leaves this browser.";
    let drop_zone = el("div.drop")
        .child(button("button.primary", LuFileUp, "Choose files").click(choose))
        .child(el("p").child("or drop them anywhere"))
        .child(el("p.hint").child(formats));
    let pasted = el("textarea")
        .set("rows", "3")
        .set("wrap", "off")
        .set("spellcheck", "false")
        .set("placeholder", "S..#\n.#.G");
    let area: HtmlInputElement = pasted.node();
    let read = el("button").child("Read this text").click(move || open_text(page, &area.value()));
    let again =
        el("button").child("Change how the last file is read").click(|| open_dialog("preview"));
    let actions =
        el("div.actions").child(read).child(page.only_if(again, |app| app.import.is_some()));

    let listed = create_signal(());
    let list = View::from_dynamic(move || {
        listed.track();
        untrack(|| {
            store::recent().into_iter().map(|scene| entry(page, scene, listed)).collect::<Vec<_>>()
        })
    });
    let recent =
        el("div.recent").child(el("h3").child("Recent scenes")).child(el("ul").child(list));
    let body = el("div.stack").child((
        drop_zone,
        field("Or paste a map or a link", pasted),
        actions,
        recent,
    ));
    dialog("open", "Open", body).when("beforetoggle", move |_: Event| {
        page.update(crate::app::App::save);
        listed.set(());
    })
}

fn entry(
    page: Page,
    (key, Autosave { time, title, .. }): (String, Autosave),
    listed: Signal<()>,
) -> View {
    let when: String = Date::new(&JsValue::from(time as f64))
        .to_locale_string("default", &JsValue::UNDEFINED)
        .into();
    let (stored, question) = (key.clone(), format!("Delete \"{title}\" from this browser?"));
    let open = el("button.quiet")
        .child(el("span").child(title))
        .child(el("span.hint").child(when))
        .click(move || {
            close_dialog();
            if let Some(saved) = store::load(&stored) {
                tasks::run(
                    page,
                    "Opening…",
                    FAILURE,
                    start::open(page, saved.link, Some(stored.clone())),
                );
            }
        });
    let delete = button("button.quiet.bare", LuTrash2, "Delete").click(move || {
        if window().confirm_with_message(&question).unwrap_or(false) {
            store::forget(&key);
            listed.set(());
        }
    });
    el("li").child(open).child(delete).into()
}
