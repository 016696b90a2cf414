//! Files and text that are picked, dropped or pasted.

use gridtrail::formats::check_length;
use gridtrail::scene::Link;
use js_sys::Uint8Array;
use sycamore::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File, FileList, HtmlInputElement};

use super::start;
use crate::dom::{self, El, close_dialog, el, find, target};
use crate::keys::is_typing;
use crate::page::Page;
use crate::{extras, parts, tasks};

pub const FAILURE: &str = "Nothing was opened";

/// Each file's name and bytes.
pub type Files = Vec<(String, Uint8Array)>;

fn read(page: Page, files: impl Future<Output = Result<Files, String>> + 'static) {
    let request = page.request();
    tasks::run(page, "Reading…", FAILURE, async move {
        let files = files.await?;
        (extras::load(page).await?.import)(page, request, files).await
    });
}

fn open_files(page: Page, list: &FileList) {
    let list: Vec<File> = (0..list.length()).filter_map(|at| list.get(at)).collect();
    close_dialog();
    read(page, async move {
        let mut files = Files::new();
        for file in list {
            let name = file.name();
            check_length(file.size() as u64).map_err(|error| format!("{name}: {error}"))?;
            let bytes = JsFuture::from(file.array_buffer()).await;
            let bytes = bytes.map_err(|_| format!("{name} cannot be read"))?;
            files.push((name, Uint8Array::new(&bytes)));
        }
        Ok(files)
    });
}

pub fn open_text(page: Page, text: &str) {
    close_dialog();
    if let Some(link) = Link::parse(text).filter(|_| !text.trim().contains(char::is_whitespace)) {
        tasks::run(page, "Opening…", "The link was not opened", start::open(page, link, None));
    } else if !text.trim().is_empty() {
        read(page, std::future::ready(Ok(vec![("Pasted map".to_owned(), parts::of(text))])));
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

/// The input behind "Choose files".
pub fn picker(page: Page) -> El {
    let input = el("input").set("id", "picker").set("type", "file");
    input.set("multiple", "").set("hidden", "").when("change", move |event: Event| {
        let input: HtmlInputElement = target(&event);
        if let Some(files) = input.files().filter(|files| files.length() > 0) {
            open_files(page, &files);
        }
        input.set_value("");
    })
}
