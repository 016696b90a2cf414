//! The row under the panes: what the colours mean, what the tool does, and the view's controls.

use gridtrail::explain::amount;
use gridtrail::render::Camera;
use gridtrail::scene::Show;
use icondata_lu::{LuHand, LuMaximize, LuTable2, LuZoomIn, LuZoomOut};
use sycamore::prelude::*;

use crate::app::{App, Panel, Tool};
use crate::dom::{El, button, el, find};
use crate::page::Page;
use crate::{canvas, toolbar};

/// Zooms about the cursor, or else about the middle.
pub fn zoom(app: &mut App, factor: f64) {
    if let Some(canvas) = find(&canvas::selector(app.focus)) {
        let view = canvas::viewport(app, &canvas);
        let about = app.cursor.map_or(view.middle(), |cell| view.centre_of(cell));
        app.camera = view.moved(about, about, factor);
    }
}

pub fn view(page: Page) -> View {
    let key = |look: &'static str, text: View| el("span.key").child(el(look)).child(text);
    let ground = |look: &'static str, name: &'static str, wanted: fn(&f64) -> bool| {
        let text = page.text(move |app| format!("{name}, cost {}", costs(app, wanted)));
        page.only_if(key(look, text), move |app| !costs(app, wanted).is_empty())
    };
    let hues = page.watch(|app| {
        let (palette, road, mud) =
            (app.palette(), app.palette().ground(0.5), app.palette().ground(5.0));
        format!("--hue:{};--path:{};--road:{road};--mud:{mud}", palette.panes[0], palette.path)
    });
    let keys = el("div.keys-to-map")
        .track("style", hues)
        .child(key("span.explored", page.text(|app| tint(app).to_owned())))
        .child(page.only_if(key("span.waiting", "Waiting".into()), |app| app.stage.has_timeline()))
        .child(page.only_if(key("span.path", "Path".into()), |app| {
            matches!(app.scene().units.show, Show::Path | Show::Walker)
        }))
        .child(ground("span.road", "Road", |&cost| cost < 1.0))
        .child(ground("span.mud", "Mud", |&cost| cost > 1.0));
    let is_touch = crate::dom::prefers("(pointer: coarse)");
    let hint = el("p.hint").child(page.text(move |app| hint(app, is_touch).to_owned()));
    let hint = page.only_if(hint, |app| app.tool != Tool::Terrain);
    el("div.legend").child((keys, hint, toolbar::brush(page), controls(page), way_out())).into()
}

fn tint(app: &App) -> &'static str {
    match app.scene().units.show {
        Show::Path => "Explored, early to late",
        Show::Range => "In range, dear to cheap",
        Show::Flow => "Cost to a goal, high to low",
        Show::Walker => "Explored for the latest plan",
    }
}

fn costs(app: &App, wanted: fn(&f64) -> bool) -> String {
    let costs = || app.scene().grid.costs().map(|(cost, _)| cost);
    // The costs are sorted, so a few from each end decide it even where there are millions.
    match (costs().take(64).find(wanted), costs().rev().take(64).find(wanted)) {
        (Some(least), Some(most)) if least != most => {
            format!("{} to {}", amount(least), amount(most))
        }
        (Some(only), Some(_)) => amount(only),
        (Some(least), None) => format!("from {}", amount(least)),
        (None, Some(most)) => format!("up to {}", amount(most)),
        (None, None) => String::new(),
    }
}

fn hint(app: &App, is_touch: bool) -> &'static str {
    match app.tool {
        Tool::Wall if is_touch => "Drag to draw · drag S or G to move them · pinch to zoom",
        Tool::Wall | Tool::Terrain => {
            "Drag to draw walls · drag S or G to move them · Ctrl+wheel to zoom"
        }
        Tool::Erase => "Erase: drag over walls and terrain",
        Tool::Route => "Why not here? Drag the route that you expected, or pick one cell",
        Tool::Inspect => "Inspect: pick a cell · drag to pan · zoom in for numbers",
        Tool::Pan => "Drag to pan",
        Tool::Goal | Tool::Stop => {
            "Pick a cell to add one, and again to remove it · drag one to move it"
        }
    }
}

fn controls(page: Page) -> El {
    let pan = page.icon_button(LuHand, "Pan", |app| {
        app.tool = if app.tool == Tool::Pan { Tool::Wall } else { Tool::Pan }
    });
    let compare = page.on_click(button("button.quiet", LuTable2, "Compare"), |app| {
        app.open_panel((app.panel != Some(Panel::Compare)).then_some(Panel::Compare));
    });
    el("div.view")
        .child(
            page.only_if(page.pressed(compare, |app| app.panel == Some(Panel::Compare)), |app| {
                app.stage.has_timeline()
            }),
        )
        .child(page.pressed(pan, |app| app.tool == Tool::Pan))
        .child(page.icon_button(LuZoomOut, "Zoom out", |app| zoom(app, 1.0 / 1.5)))
        .child(page.icon_button(LuZoomIn, "Zoom in", |app| zoom(app, 1.5)))
        .child(page.icon_button(LuMaximize, "Fit", |app| app.camera = Camera::default()))
}

/// In an embedded page, the way to the whole one.
fn way_out() -> El {
    let href = window().location().href().unwrap_or_default().replace("embed&", "");
    el("a.way-out").set("href", href).set("target", "_blank").child("Open in gridtrail")
}
