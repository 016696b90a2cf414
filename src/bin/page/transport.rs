//! Play, step and scrub.

use std::fmt::Write;

use gridtrail::explain::count;
use gridtrail::stage::Playback;
use icondata_lu::{LuChevronLeft, LuChevronRight, LuPause, LuPlay, LuSkipBack, LuSkipForward};
use sycamore::prelude::*;
use web_sys::HtmlInputElement;

use crate::app::App;
use crate::dom::{El, el, icon};
use crate::page::Page;

/// The points on each pane's curve.
const SAMPLES: usize = 240;

pub fn view(page: Page) -> View {
    let timed = |control: El| page.only_if(control, |app| app.stage.has_timeline());
    let face = page.show(
        |app| app.stage.playback.is_playing(),
        |playing| if playing { (icon(LuPause), "Pause") } else { (icon(LuPlay), "Play") }.into(),
    );
    let buttons = el("div.buttons")
        .child(page.icon_button(LuSkipBack, "Restart", |app| app.stage.restart()))
        .child(timed(page.icon_button(LuChevronLeft, "Step back", |app| app.stage.step_by(-1))))
        .child(page.on_click(el("button.primary.play").child(face), |app| app.stage.toggle_play()))
        .child(page.icon_button(LuChevronRight, "Step", |app| app.stage.step_by(1)))
        .child(timed(page.icon_button(LuSkipForward, "Finish", |app| app.stage.playback.finish())));
    let counter = el("span.counter")
        .track(
            "style",
            page.watch(|app| format!("--digits:{}", app.stage.steps().to_string().len())),
        )
        .child(el("b").child(page.text(|app| app.stage.step().to_string())))
        .child(page.text(|app| {
            format!(" / {}{}", app.stage.steps(), if app.stage.is_busy() { "…" } else { "" })
        }));
    let card = el("div.card.transport").child((
        buttons,
        timed(timeline(page)),
        timed(counter),
        speed(page),
    ));
    page.only_if(card, |app| app.scene().units.show != gridtrail::scene::Show::Range).into()
}

fn timeline(page: Page) -> El {
    let plot = page.show(
        |app| {
            (
                app.stage.grid().revision(),
                app.stage.editor().version(),
                app.dark,
                app.stage.is_busy(),
                app.stage.steps(),
            )
        },
        move |_| {
            el("div.plot")
                .set("aria-hidden", "true")
                .dangerously_set_inner_html(page.peek(waiting_curves))
                .into()
        },
    );
    // The value must be set after the maximum, or the browser clamps it to the old one.
    let place = page.watch(|app| (app.stage.step(), app.stage.steps()));
    let slider = el("input").set("type", "range").set("aria-label", "Timeline");
    let slider = slider
        .entered("input", move |step| page.update(|app| app.stage.seek(step.parse().unwrap_or(0))));
    let input: HtmlInputElement = slider.node();
    create_effect(move || {
        let (step, steps) = place.get();
        input.set_max(&steps.to_string());
        input.set_value(&step.to_string());
    });
    el("div.timeline").set("title", "Waiting cells at each step").child(plot).child(slider)
}

/// Each pane's waiting cells over time, as SVG made of numbers alone.
fn waiting_curves(app: &App) -> String {
    let (runs, steps) = (app.stage.runs(), app.stage.steps().max(1));
    let (mut peak, mut paths) = (1, String::new());
    for (run, hue) in runs.iter().zip(app.palette().panes) {
        let last = run.steps();
        _ = write!(paths, r#"<path color="{hue}" d="M0 0"#);
        for step in (0..last).step_by(steps.div_ceil(SAMPLES)).chain([last]) {
            let waiting = run.at(step).1.waiting();
            peak = peak.max(waiting);
            _ = write!(paths, "L{step} -{waiting}");
        }
        paths.push_str(r#"V0"/>"#);
    }
    format!(r#"<svg viewBox="0 -{peak} {steps} {peak}" preserveAspectRatio="none">{paths}</svg>"#)
}

fn speed(page: Page) -> El {
    let text = page.watch(|app| match app.stage.steps_per_second() {
        f64::INFINITY => "At once".to_owned(),
        speed @ 1e6.. => format!("{}M steps/s", speed / 1e6),
        speed @ 1e4.. => format!("{}k steps/s", speed / 1e3),
        speed => format!("{}/s", count(speed as usize, "step")),
    });
    let slider = el("input")
        .set("type", "range")
        .set("aria-label", "Speed")
        .set("max", Playback::INSTANT.to_string())
        .track("aria-valuetext", text)
        .track("style", page.watch(|app| format!("--filled:{}%", app.stage.playback.dial)))
        .holding(page.watch(|app| app.stage.playback.dial.to_string()))
        .entered("input", move |dial| {
            page.update(|app| app.stage.playback.dial = dial.parse().unwrap_or(0))
        });
    el("div.speed")
        .child(el("span.name").child("Speed"))
        .child(slider)
        .child(el("span.value").child(text))
}
