//! A link to the scene, and a snippet that embeds it.

use std::rc::Rc;

use gridtrail::scene::Link;
use icondata_lu::LuCopy;
use sycamore::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, HtmlInputElement};

use crate::dom::{El, button, dialog, el, field, open_dialog};
use crate::files::{download, keep};
use crate::page::Page;
use crate::tasks;

/// The page's own address.
fn address() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().to_owned()
}

fn copy(text: String, said: Signal<&'static str>) {
    spawn_local(async move {
        // The clipboard is there only on a secure page.
        let copied = window().is_secure_context()
            && JsFuture::from(window().navigator().clipboard().write_text(&text)).await.is_ok();
        if said.is_alive() {
            said.set(if copied { "Copied." } else { "Select the text, and copy it." });
        }
    });
}

pub fn begin(page: Page) {
    tasks::run(page, "Packing…", "There is no link", async move {
        let place = page.peek(|app| app.link(String::new()));
        let lesson = page.peek(|app| {
            app.lesson
                .as_ref()
                .filter(|_| !app.stage.editor().can_undo())
                .map(|open| open.lesson.id.to_owned())
        });
        let link = Link { packed: keep::pack(page).await?, lesson, ..place };
        page.update(|app| app.shared = Some(Rc::new(link)));
        open_dialog("share");
        Ok(())
    });
}

pub fn view(page: Page) -> El {
    let body = move |link: Rc<Link>| {
        if link.packed.len() <= Link::LONGEST { links(&link) } else { too_large(page) }.into()
    };
    dialog("share", "Share", page.show(|app| app.shared.clone(), move |link| link.map(body).into()))
        .when("close", move |_: Event| page.update(|app| app.shared = None))
}

fn links(link: &Link) -> El {
    let (url, said) = (format!("{}#{link}", address()), create_signal(""));
    let source =
        format!("{}#embed&{}", address(), Link { step: None, lesson: None, ..link.clone() });
    let snippet = format!(
        r#"<iframe src="{}" title="Pathfinding in gridtrail" width="100%" height="480" loading="lazy" style="border:0"></iframe>"#,
        source.replace('&', "&amp;").replace('"', "%22")
    );
    copy(url.clone(), said);
    let row = |label: &'static str, action: &'static str, text: String| {
        let shown = el("input").set("readonly", "").set("value", &text);
        let input: HtmlInputElement = shown.node();
        let copy = button("button", LuCopy, action).click(move || copy(text.clone(), said));
        el("div.copy").child(field(label, shown.click(move || input.select()))).child(copy)
    };
    let host = window().location().hostname().unwrap_or_default();
    let local = "This page runs on your own computer, so others cannot follow its address. They can \
                 paste the link into their own gridtrail, or you can publish the page with the \
                 command gridtrail site.";
    let is_local = ["127.0.0.1", "localhost", ""].contains(&host.as_str());
    let about = "The link holds the whole scene and this step. There is no server and no account.";
    el("div.stack")
        .child(el("p").child(about))
        .child(row("Link", "Copy link", url))
        .child(row("For a blog or a course page", "Copy snippet", snippet))
        .child(is_local.then(|| el("p.hint").child(local).into()))
        .child(el("p.said").set("aria-live", "polite").child(said))
}

fn too_large(page: Page) -> El {
    let save = el("button.primary").child("Save a scene file").click(move || download::scene(page));
    el("div.stack")
        .child(el("p").child("This scene is too large for a link. Send it as a file."))
        .child(el("div.actions").child(save))
}
