//! The tools, and the controls that change the whole map.

use gridtrail::explain::amount;
use gridtrail::generate::Kind;
use gridtrail::scene::{Editor, Scene};
use gridtrail::{Cell, Diagonal, Grid, Named};
use icondata_core::Icon;
use icondata_lu::{
    LuBrickWall, LuChevronDown, LuEllipsis, LuEraser, LuPlus, LuRedo2, LuRoute, LuScanSearch,
    LuShuffle, LuUndo2, LuUsers, LuWaves,
};
use sycamore::prelude::*;
use web_sys::Event;

use crate::app::{App, Panel, Tool};
use crate::dom::{El, button, close_menu, dropdown, el, field, icon, menu, number_input, options};
use crate::layouts::{self, generate, shuffle};
use crate::page::Page;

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
        .entered("change", move |text| {
            page.update(|app| match text.parse().map(|cost| Cell::Open(cost).checked()) {
                Ok(Ok(Cell::Open(cost))) => app.brush = cost,
                _ => app.warn(format!(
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
    let kind = |&kind: &Kind| -> View {
        let button = el("button.quiet").child(kind.label()).click(move || {
            close_menu();
            generate(page, kind, page.peek(|app| app.layout.seed), page.peek(App::size));
        });
        page.pressed(button, move |app| app.layout.kind == kind).into()
    };
    let seed = el("input")
        .set("inputmode", "numeric")
        .holding(page.watch(|app| app.layout.seed.to_string()));
    let seed = seed.entered("change", move |text| match text.trim().parse() {
        Ok(seed) => generate(page, page.peek(|app| app.layout.kind), seed, page.peek(App::size)),
        Err(_) => page.update(|app| app.warn("A seed is a whole number, such as 42.")),
    });
    let kinds = el("div.menu")
        .child(Kind::ALL.iter().map(kind).collect::<Vec<_>>())
        .child(field("Seed", seed));
    el("div.group.split")
        .child(button("button.quiet", LuShuffle, "Maze").click(move || shuffle(page)))
        .child(menu("layouts", button("button.quiet.bare", LuChevronDown, "Layouts"), kinds))
}

fn size(page: Page) -> View {
    let (sides, problem) =
        ([(); 2].map(|()| create_signal(String::new())), create_signal(String::new()));
    let resize = move |width: usize, height: usize| {
        let result = layouts::resize(page, (width, height));
        problem.set(
            result
                .map(|()| close_menu())
                .err()
                .map_or_else(String::new, |cause| format!("Too large: {cause}.")),
        );
    };
    let preset = |&(width, height): &(usize, usize)| -> View {
        el("button")
            .set("type", "button")
            .child(format!("{width} × {height}"))
            .click(move || resize(width, height))
            .into()
    };
    let presets = [(21, 15), (41, 31), (81, 61), (256, 256), (1024, 1024), (2048, 2048)];
    let side = |label, text: Signal<String>| {
        field(
            label,
            number_input(1.0, Grid::MAX_SIDE as f64, "1")
                .holding(*text)
                .entered("input", move |typed| text.set(typed)),
        )
    };
    let hint = page.text(|app| {
        if app.is_generated() {
            "It is filled with a new layout."
        } else {
            "Your map is cropped, or gains floor."
        }
        .to_owned()
    });
    let form = el("form.menu")
        .child(el("div.presets").child(presets.iter().map(preset).collect::<Vec<_>>()))
        .child((side("Width", sides[0]), side("Height", sides[1])))
        .child(el("p.problem").set("aria-live", "polite").child(problem))
        .child(el("button.primary").child("Resize"))
        .child(el("p.hint").child(hint))
        .when("beforetoggle", move |_: Event| {
            let (width, height) = page.peek(App::size);
            sides[0].set(width.to_string());
            sides[1].set(height.to_string());
            problem.set(String::new());
        })
        .when("submit", move |event: Event| {
            event.prevent_default();
            let [width, height] =
                sides.map(|side| side.get_clone().parse::<f64>().unwrap_or(0.0) as usize);
            resize(width, height);
        });
    let value = page.text(|app| format!(" {} × {}", app.size().0, app.size().1));
    let opener = el("button.size")
        .child(el("span.name").child("Size"))
        .child(value)
        .child(icon(LuChevronDown));
    menu("size", opener, form)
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
