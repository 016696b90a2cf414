//! The rest of the Export menu, after the scene file.

use gridtrail::Named;
use gridtrail::export::{Kind, Options};
use sycamore::prelude::*;

use super::worker;
use crate::dom::{close_menu, el, field, option};
use crate::files::download;
use crate::page::Page;
use crate::parts::{self, Job};
use crate::tasks;

fn save(page: Page, kind: Kind) {
    close_menu();
    let agrees = |loss: String| {
        window().confirm_with_message(&format!("{loss}. Export it all the same?")) == Ok(true)
    };
    if !page.peek(|app| kind.loss(app.scene())).is_none_or(agrees) {
        return;
    }
    let options = page.peek(|app| Options {
        step: Some(app.stage.step()).filter(|_| !app.stage.is_finished()),
        pane: app.focus,
        dark: app.dark,
        side: None,
    });
    let (name, json) = page.peek(|app| (download::name(app.scene(), kind), app.scene().to_json()));
    tasks::run(page, "Exporting…", download::FAILURE, async move {
        let job = Job::Export(kind.id().to_owned(), options);
        download::bytes(&name, &worker::ask(job, vec![parts::of(&json)]).await?[0])
    });
}

pub fn entries(page: Page) -> View {
    let group = |kinds: &[Kind]| {
        let entry = |&kind: &Kind| {
            el("button.quiet").child(kind.label()).click(move || save(page, kind)).into()
        };
        (kinds.iter().map(entry).collect::<Vec<View>>(), el("hr"))
    };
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
    (el("hr"), pictures, maps, of_pane).into()
}
