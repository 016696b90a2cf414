//! The tools, and the controls that change the whole map.

use gridtrail::explain::amount;
use gridtrail::scene::{Editor, Scene};
use gridtrail::{Cell, Diagonal, Named};
use icondata_core::Icon;
use icondata_lu::{
    LuBrickWall, LuChevronDown, LuEllipsis, LuEraser, LuPlus, LuRedo2, LuRoute, LuScanSearch,
    LuShuffle, LuUndo2, LuUsers, LuWaves,
};
use sycamore::prelude::*;

use crate::app::{Panel, Tool};
use crate::dom::{El, button, dropdown, el, field, icon, menu, number_input, options};
use crate::page::Page;
use crate::{layouts, size};

pub const TOOLS: [(Tool, Icon, &str); 5] = [
    (Tool::Wall, LuBrickWall, "Wall"),
    (Tool::Erase, LuEraser, "Erase"),
    (Tool::Terrain, LuWaves, "Terrain"),
    (Tool::Route, LuRoute, "Why not here?"),
    (Tool::Inspect, LuScanSearch, "Inspect"),
];

pub fn view(page: Page) -> View {
    // On a narrow screen, the less common controls wait behind a button.
    let expanded = create_signal(false);
    let more = button("button.quiet.bare.more", LuEllipsis, "More controls")
        .track("aria-expanded", expanded.map(bool::to_string))
        .click(move || expanded.set(!expanded.get()));
    let history = |picture, label, back: bool, can: fn(&Editor) -> bool| {
        let button = button("button.quiet.bare", picture, label)
            .click(move || page.update(|app| app.travel(back)));
        page.enabled_if(button, move |app| can(app.stage.editor()))
    };
    let add = button("button.add", LuPlus, "Add pane").click(move || page.edit(Editor::add_pane));
    let units = page.on_click(button("button.units", LuUsers, "Units"), |app| {
        app.open_panel((app.panel != Some(Panel::Units)).then_some(Panel::Units))
    });
    let rest = el("div.rest")
        .child(history(LuRedo2, "Redo", false, Editor::can_redo))
        .child(el("button.clear").child("Clear").click(move || page.edit(Editor::clear)))
        .child(page.pressed(units, |app| app.panel == Some(Panel::Units)))
        .child(size(page))
        .child(moves(page))
        .child(page.enabled_if(add, |app| {
            app.stage.has_timeline() && app.stage.panes() < Scene::MAX_PANES
        }));
    el("div.toolbar")
        .child(tools(page))
        .child(maze(page))
        .child(history(LuUndo2, "Undo", true, Editor::can_undo))
        .child(more)
        .child(rest)
        .into()
}

fn tools(page: Page) -> El {
    let tool = |&(tool, picture, label): &(Tool, Icon, &'static str)| -> View {
        let button = page.on_click(button("button.quiet", picture, label), move |app| {
            if app.tool == tool && matches!(app.panel, Some(Panel::Inspect | Panel::WhyNot)) {
                app.open_panel(None);
            } else {
                app.choose_tool(tool);
            }
        });
        let button = page.enabled_if(button, move |app| {
            app.stage.has_timeline() || !matches!(tool, Tool::Route | Tool::Inspect)
        });
        page.pressed(button, move |app| app.tool == tool).into()
    };
    let buttons: Vec<View> = TOOLS.iter().map(tool).collect();
    el("div.group.tools").set("role", "group").set("aria-label", "Tools").child(buttons)
}

/// The cost that the terrain tool paints.
pub fn brush(page: Page) -> El {
    let preset = |name: &'static str, cost: f64| {
        let swatch = el("span.swatch")
            .track("style", page.watch(move |app| format!("--hue:{}", app.palette().ground(cost))));
        let button = el("button.quiet").child(swatch).child(format!("{name} {cost}"));
        page.pressed(page.on_click(button, move |app| app.brush = cost), move |app| {
            app.brush == cost
        })
    };
    let cost = number_input(*Cell::COSTS.start(), *Cell::COSTS.end(), "any")
        .holding(page.watch(|app| amount(app.brush)))
        .numbered(move |cost| {
            page.update(|app| match cost.filter(|cost| Cell::COSTS.contains(cost)) {
                Some(cost) => app.brush = cost,
                None => app.warn(format!(
                    "A cost is from 0.01 to 1000. The brush stays at {}.",
                    app.brush
                )),
            });
        });
    let presets = (preset("Road", 0.5), preset("Grass", 2.0), preset("Mud", 5.0));
    page.only_if(el("div.brush").child(presets).child(field("Cost", cost)), |app| {
        app.tool == Tool::Terrain
    })
}

fn maze(page: Page) -> El {
    let opener = button("button.quiet.bare", LuChevronDown, "Layouts");
    el("div.group.split")
        .child(button("button.quiet", LuShuffle, "Maze").click(move || layouts::shuffle(page)))
        .child(menu("layouts", opener, layouts::kinds(page)))
}

fn size(page: Page) -> View {
    let value = page.text(|app| format!(" {} × {}", app.size().0, app.size().1));
    let opener = el("button.size").child(el("span.name").child("Size")).child(value);
    menu("size", opener.child(icon(LuChevronDown)), size::form(page))
}

fn moves(page: Page) -> El {
    let select = el("select")
        .set("aria-label", "Moves")
        .child(options::<Diagonal>())
        .holding(page.watch(|app| app.scene().grid.diagonal().id().to_owned()))
        .entered("change", move |id| {
            page.update(|app| {
                let untouched = app.is_generated();
                app.stage
                    .edit(|editor| editor.set_rule(Diagonal::from_id(&id).unwrap_or_default()));
                app.layout.revision = untouched.then(|| app.scene().grid.revision());
            });
        });
    let value = page.text(|app| app.scene().grid.diagonal().label().to_owned());
    dropdown("div.dropdown.boxed", (el("span.name").child("Moves"), value), select)
}
