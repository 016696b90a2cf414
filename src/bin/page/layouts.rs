//! Asking for a generated layout.

use gridtrail::Named;
use gridtrail::generate::Kind;
use sycamore::prelude::View;

use crate::app::App;
use crate::dom::{El, close_menu, el, field};
use crate::extras;
use crate::page::Page;

#[derive(Clone, Copy)]
pub struct Order {
    pub kind: Kind,
    pub seed: u64,
    pub size: (usize, usize),
}

/// Makes a layout like the latest, but for a `change`.
pub fn generate(page: Page, change: impl FnOnce(&mut Order) + 'static) {
    let document = |app: &App| app.document.key.clone();
    let meant_for = page.peek(document);
    extras::with(page, move |extras| {
        let mut order = page.peek(|app| Order {
            kind: app.layout.kind,
            seed: app.layout.seed,
            size: app.size(),
        });
        change(&mut order);
        // Another scene may have been opened while the extras were on their way.
        if page.peek(document) == meant_for {
            (extras.generate)(page, order);
        }
    });
}

pub fn shuffle(page: Page) {
    generate(page, |order| order.seed = (js_sys::Math::random() * 1e6) as u64);
}

/// The menu of kinds, with the seed.
pub fn kinds(page: Page) -> El {
    let kind = |&kind: &Kind| -> View {
        let button = el("button.quiet").child(kind.label()).click(move || {
            close_menu();
            generate(page, move |order| order.kind = kind);
        });
        page.pressed(button, move |app| app.layout.kind == kind).into()
    };
    let seed = el("input")
        .set("inputmode", "numeric")
        .holding(page.watch(|app| app.layout.seed.to_string()));
    let seed = seed.entered("change", move |text| match text.trim().parse() {
        Ok(seed) => generate(page, move |order| order.seed = seed),
        Err(_) => page.update(|app| app.warn("A seed is a whole number, such as 42.")),
    });
    el("div.menu").child(Kind::ALL.iter().map(kind).collect::<Vec<_>>()).child(field("Seed", seed))
}
