//! Handing a file to the user.

use gloo_timers::callback::Timeout;
use gridtrail::Named;
use gridtrail::export::Kind;
use gridtrail::scene::Scene;
use js_sys::{Array, Uint8Array};
use sycamore::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlAnchorElement, Url};

use crate::page::Page;
use crate::{parts, tasks};

pub const FAILURE: &str = "Nothing was exported";

pub fn name(scene: &Scene, kind: Kind) -> String {
    format!("{:.80}.{}", scene.name, kind.id())
}

pub fn bytes(name: &str, bytes: &Uint8Array) -> Result<(), String> {
    let offer = || -> Result<(), JsValue> {
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(bytes))?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
        Ok(())
    };
    offer().map_err(|_| "the browser refused the download".to_owned())
}

/// The scene file is the last resort, so it needs nothing more from the server.
pub fn scene(page: Page) {
    let (name, json) = page.peek(|app| (name(app.scene(), Kind::Scene), app.scene().to_json()));
    tasks::run(page, "Exporting…", FAILURE, async move { bytes(&name, &parts::of(&json)) });
}
