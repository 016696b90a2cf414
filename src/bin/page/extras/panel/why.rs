//! "Why?" and "Why not here?".

use gridtrail::Method;
use gridtrail::explain::Words;
use gridtrail::formats::parse_route;
use icondata_lu::LuWrench;
use sycamore::prelude::*;

use crate::dom::{El, el, field, focus, icon, sentence};
use crate::page::Page;

const SEARCHING: &str = "Searching…";

pub fn result(page: Page) -> View {
    answer(page, SEARCHING).into()
}

pub fn route(page: Page) -> View {
    let problem = create_signal(String::new());
    let pasted = el("textarea").set("rows", "3").set("placeholder", "[[3,4], [4,4], [4,5]]");
    let pasted = pasted.set("spellcheck", "false").entered("input", move |text| {
        let route = parse_route(&text);
        let cause = route.as_ref().err().filter(|_| !text.trim().is_empty());
        problem.set(cause.map_or_else(String::new, |error| format!("Not a route: {error}.")));
        page.update(|app| {
            let origin = app.scene().origin;
            app.route = route.into_iter().flatten().map(|at| at - origin).collect();
        });
    });
    let invitation =
        "On the map, drag the route that you expected, or pick a cell that it should pass through.";
    let problem = el("p.problem").set("aria-live", "polite").child(problem);
    (answer(page, invitation), field("Or paste the path from your game", pasted), problem).into()
}

fn answer(page: Page, until_then: &'static str) -> El {
    let view = move |(title, text, fix): (String, String, Option<Method>)| -> View {
        let fix = fix.map(|fix| {
            let (pane, method) = page.peek(|app| (app.focus, app.method(app.focus)));
            let button = el("button.primary").child(icon(LuWrench)).child(Words::fix(method, fix));
            let apply = move || {
                page.edit(|editor| editor.tune_pane(pane, fix));
                focus(".panel .body");
            };
            button.click(apply).into()
        });
        (el("p.verdict").child(title), sentence(&text), fix).into()
    };
    let shown = page.show(
        move |app| {
            let said = app.answers.insight.as_ref();
            said.map(|said| (said.title.clone(), said.text.clone(), said.fix))
                .ok_or(if app.is_busy() && !app.route.is_empty() { SEARCHING } else { until_then })
        },
        move |said| said.map_or_else(|text| el("p").child(text).into(), view),
    );
    el("div.answer").set("aria-live", "polite").child(shown)
}
