//! The Export menu.

use gloo_timers::callback::Timeout;
use gridtrail::Named;
use gridtrail::export::{Kind, Options};
use js_sys::{Array, Uint8Array};
use sycamore::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlAnchorElement, Url};

use crate::dom::{close_menu, el, field, option};
use crate::page::Page;
use crate::tasks;
use crate::worker::{self, Job};

fn download(name: &str, bytes: &Uint8Array) -> Result<(), JsValue> {
    let url =
        Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence(&Array::of1(bytes))?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}

pub fn save(page: Page, kind: Kind) {
    close_menu();
    let loss = page.peek(|app| kind.loss(app.scene()));
    if loss.is_some_and(|loss| {
        window().confirm_with_message(&format!("{loss}. Export it all the same?")) != Ok(true)
    }) {
        return;
    }
    let (name, scene, options) = page.peek(|app| {
        let options = Options {
            step: Some(app.stage.step()).filter(|_| !app.stage.is_finished()),
            pane: app.focus,
            dark: app.dark,
            side: None,
        };
        (
            format!("{:.80}.{}", app.scene().name, kind.id()),
            worker::part(&app.scene().to_json()),
            options,
        )
    });
    tasks::run(page, "Exporting…", "Nothing was exported", async move {
        // The scene file is the last resort, so it needs nothing more from the server.
        let bytes = match kind {
            Kind::Scene => scene,
            _ => worker::ask(Job::Export(kind.id().to_owned(), options), vec![scene])
                .await?
                .remove(0),
        };
        download(&name, &bytes).map_err(|_| "the browser refused the download".to_owned())
    });
}

pub fn entries(page: Page) -> View {
    let group = |kinds: &[Kind]| {
        let entry = |&kind: &Kind| {
            el("button.quiet").child(kind.label()).click(move || save(page, kind)).into()
        };
        (kinds.iter().map(entry).collect::<Vec<View>>(), el("hr"))
    };
    let name = el("input").holding(page.watch(|app| app.scene().name.clone()));
    let name = name.entered("change", move |name| page.edit(|editor| editor.rename(&name)));
    let pane = page.show(
        |app| app.scene().panes.iter().map(|method| method.algorithm.label()).collect::<Vec<_>>(),
        move |names| {
            let options: Vec<View> =
                names.iter().enumerate().map(|(at, name)| option(&at.to_string(), name)).collect();
            let select =
                el("select").child(options).holding(page.watch(|app| app.focus.to_string()));
            field(
                "From",
                select.entered("change", move |at| {
                    page.update(|app| app.focus = at.parse().unwrap_or(0))
                }),
            )
            .into()
        },
    );
    let pictures = group(&[Kind::Png, Kind::Svg, Kind::Gif]);
    let maps = group(&[Kind::Text, Kind::Csv, Kind::MovingAi]);
    let of_pane = (pane, group(&[Kind::Path, Kind::Trace]).0);
    (field("Name", name), group(&[Kind::Scene]), pictures, maps, of_pane).into()
}
