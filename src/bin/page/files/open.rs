//! The Open dialog, and files that are picked, dropped or pasted.

use gridtrail::formats::check_length;
use gridtrail::scene::{Autosave, Link};
use icondata_lu::{LuFileUp, LuTrash2};
use js_sys::{Date, Uint8Array};
use sycamore::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File, FileList, HtmlInputElement};

use super::import::Import;
use super::{keep, start};
use crate::dom::{self, El, button, close_dialog, dialog, el, field, find, open_dialog, target};
use crate::keys::is_typing;
use crate::page::Page;
use crate::{extras, tasks, worker};

const FAILURE: &str = "Nothing was opened";

async fn read(page: Page, files: Import) -> Result<(), String> {
    (extras::load(page).await?.import)(page, files).await
}

fn open_files(page: Page, list: &FileList) {
    let files: Vec<File> = (0..list.length()).filter_map(|at| list.get(at)).collect();
    close_dialog();
    tasks::run(page, "Reading…", FAILURE, async move {
        let mut import = Import::default();
        for file in files {
            check_length(file.size() as u64)
                .map_err(|error| format!("{}: {error}", file.name()))?;
            let bytes = JsFuture::from(file.array_buffer())
                .await
                .map_err(|_| format!("{} cannot be read", file.name()))?;
            import.names.push(file.name());
            import.files.push(Uint8Array::new(&bytes));
        }
        read(page, import).await
    });
}

fn open_text(page: Page, text: &str) {
    close_dialog();
    if let Some(link) = Link::parse(text).filter(|_| !text.trim().contains(char::is_whitespace)) {
        tasks::run(page, "Opening…", "The link was not opened", start::open(page, link, None));
    } else if !text.trim().is_empty() {
        let import = Import {
            names: vec!["Pasted map".to_owned()],
            files: vec![worker::part(text)],
            ..Import::default()
        };
        tasks::run(page, "Reading…", FAILURE, read(page, import));
    }
}

fn receive(page: Page, event: &Event, data: Option<DataTransfer>) {
    let Some(data) = data else { return };
    match data.files().filter(|files| files.length() > 0) {
        Some(files) => open_files(page, &files),
        None if is_typing(event) => return,
        None => open_text(page, &data.get_data("text/plain").unwrap_or_default()),
    }
    event.prevent_default();
}

pub fn listen(page: Page) {
    let highlight =
        |on: bool| _ = find("#app").map(|app| app.toggle_attribute_with_force("data-dropping", on));
    dom::listen(&document(), "dragover", move |event: DragEvent| {
        event.prevent_default();
        highlight(true);
    });
    dom::listen(&document(), "dragleave", move |_: Event| highlight(false));
    dom::listen(&document(), "drop", move |event: DragEvent| {
        highlight(false);
        receive(page, &event, event.data_transfer());
    });
    dom::listen(&document(), "paste", move |event: ClipboardEvent| {
        receive(page, &event, event.clipboard_data())
    });
}

pub fn view(page: Page) -> El {
    let picker = el("input").set("type", "file").set("multiple", "").set("hidden", "").when(
        "change",
        move |event: Event| {
            let input: HtmlInputElement = target(&event);
            input
                .files()
                .filter(|files| files.length() > 0)
                .inspect(|files| open_files(page, files));
            input.set_value("");
        },
    );
    let input: HtmlInputElement = picker.node();
    let formats = "Tiled, LDtk, PNG, CSV, text mazes, arrays, Moving AI maps and scenarios, or a gridtrail \
                   scene. Pick a map together with the files that it refers to. Nothing leaves this browser.";
    let drop_zone = el("div.drop")
        .child(button("button.primary", LuFileUp, "Choose files").click(move || input.click()))
        .child(el("p").child("or drop them anywhere"))
        .child(el("p.hint").child(formats))
        .child(picker);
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
            keep::recent().into_iter().map(|scene| entry(page, scene, listed)).collect::<Vec<_>>()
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
            if let Some(saved) = keep::load(&stored) {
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
            keep::forget(&key);
            listed.set(());
        }
    });
    el("li").child(open).child(delete).into()
}
