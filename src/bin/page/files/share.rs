//! A link to the scene, and a snippet that embeds it.

use gridtrail::export::Kind;
use gridtrail::scene::Link;
use icondata_lu::{LuCopy, LuLink};
use sycamore::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlInputElement;

use crate::dom::{El, button, dialog, el, field, open_dialog};
use crate::page::Page;
use crate::{tasks, worker};

/// The page's own address.
fn address() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().to_owned()
}

fn copy(text: String, said: Signal<&'static str>) {
    spawn_local(async move {
        // The clipboard is there only on a secure page.
        let copied = window().is_secure_context()
            && JsFuture::from(window().navigator().clipboard().write_text(&text)).await.is_ok();
        said.set(if copied { "Copied." } else { "Select the text, and copy it." });
    });
}

pub fn view(page: Page) -> View {
    let (link, snippet, said) =
        (create_signal(String::new()), create_signal(String::new()), create_signal(""));
    let share = move || {
        tasks::run(page, "Packing…", "There is no link", async move {
            let place = page.peek(|app| app.link(String::new()));
            let made = Link { packed: worker::pack(page).await?, ..place };
            let fits = made.packed.len() <= Link::LONGEST;
            link.set(if fits { format!("{}#{made}", address()) } else { String::new() });
            let source = format!("{}#embed&{}", address(), Link { step: None, ..made })
                .replace('&', "&amp;")
                .replace('"', "%22");
            snippet.set(format!(r#"<iframe src="{source}" title="Pathfinding in gridtrail" width="100%" height="480" loading="lazy" style="border:0"></iframe>"#));
            said.set("");
            open_dialog("share");
            if fits {
                copy(link.get_clone(), said);
            }
            Ok(())
        });
    };
    let row = |label: &'static str, action: &'static str, text: Signal<String>| -> El {
        let shown = el("input").set("readonly", "").holding(*text);
        let input: HtmlInputElement = shown.node();
        let copy = button("button", LuCopy, action).click(move || copy(text.get_clone(), said));
        el("div.copy").child(field(label, shown.click(move || input.select()))).child(copy)
    };
    let is_local = ["127.0.0.1", "localhost", ""]
        .contains(&window().location().hostname().unwrap_or_default().as_str());
    let local = "This page runs on your own computer, so others cannot follow its address. They can paste the link \
                 into their own gridtrail, or you can publish the page with the command gridtrail site.";
    let links = el("div.stack")
        .toggle("hidden", link.map(String::is_empty))
        .child(el("p").child(
            "The link holds the whole scene and this step. There is no server and no account.",
        ))
        .child((
            row("Link", "Copy link", link),
            row("For a blog or a course page", "Copy snippet", snippet),
        ))
        .child(is_local.then(|| el("p.hint").child(local).into()))
        .child(el("p.said").set("aria-live", "polite").child(said));
    let save = el("button.primary")
        .child("Save a scene file")
        .click(move || super::export::save(page, Kind::Scene));
    let too_large = el("div.stack")
        .toggle("hidden", link.map(|link| !link.is_empty()))
        .child(el("p").child("This scene is too large for a link. Send it as a file."))
        .child(el("div.actions").child(save));
    (
        button("button.quiet", LuLink, "Share").click(share),
        dialog("share", "Share", (links, too_large)),
    )
        .into()
}

/// In an embedded page, the way to the whole one.
pub fn way_out() -> El {
    let href = window().location().href().unwrap_or_default().replace("embed&", "");
    el("a.way-out").set("href", href).set("target", "_blank").child("Open in gridtrail")
}
