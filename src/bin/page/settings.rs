//! A pane's settings.

use gridtrail::{Heuristic, Method, Named, TieBreak};
use icondata_lu::LuSlidersHorizontal;
use sycamore::prelude::*;
use web_sys::{Event, HtmlInputElement};

use crate::dom::{El, button, el, field, menu, number_input, option, options, target};
use crate::page::Page;

pub fn view(page: Page, pane: usize) -> View {
    let tune = move |change: &dyn Fn(&mut Method)| {
        let mut method = page.peek(|app| app.method(pane));
        change(&mut method);
        match method.checked() {
            Ok(method) => page.edit(|editor| editor.tune_pane(pane, method)),
            Err(error) => page.update(|app| app.warn(format!("Nothing changed: {error}."))),
        }
    };
    let select = |choices: Vec<View>, chosen: fn(Method) -> Option<&'static str>| {
        let value = page.watch(move |app| chosen(app.method(pane)).unwrap_or_default().to_owned());
        el("select").child(option("", "The one that fits")).child(choices).holding(value)
    };
    let estimate = select(options::<Heuristic>(), |method| method.heuristic.map(Named::id))
        .entered("change", move |id| tune(&|method| method.heuristic = Heuristic::from_id(&id)));
    let ties = select(options::<TieBreak>(), |method| method.tie_break.map(Named::id))
        .entered("change", move |id| tune(&|method| method.tie_break = TieBreak::from_id(&id)));
    let weight = number_input(*Method::WEIGHTS.start(), *Method::WEIGHTS.end(), "any")
        .holding(page.watch(move |app| app.method(pane).weight.to_string()))
        .numbered(move |weight| tune(&|method| method.weight = weight.unwrap_or(1.0)));
    let smooth = el("input").checked(page.watch(move |app| app.method(pane).smooth));
    let smooth = smooth.when("change", move |event: Event| {
        tune(&|method| method.smooth = target::<HtmlInputElement>(&event).checked());
    });
    let estimating =
        |row: El| page.only_if(row, move |app| app.method(pane).algorithm.takes_estimate());
    let rows =
        el("div.menu")
            .child(estimating(field("Estimate", estimate)))
            .child(page.only_if(field("Weight", weight), move |app| {
                app.method(pane).algorithm.takes_weight()
            }))
            .child(estimating(field("Tie-break", ties)))
            .child(field("Smooth the path", smooth));
    menu(
        &format!("settings-{pane}"),
        button("button.quiet.bare", LuSlidersHorizontal, "Settings"),
        rows,
    )
}
