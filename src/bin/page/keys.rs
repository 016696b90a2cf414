//! The keyboard: shortcuts for the page, and a cursor on each map.

use gridtrail::explain::amount;
use gridtrail::render::Camera;
use gridtrail::scene::{Editor, End};
use gridtrail::{Cell, Point};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::app::{App, Tool};
use crate::canvas::viewport;
use crate::dom::{self, El, find, target};
use crate::legend::zoom;
use crate::page::Page;
use crate::pointer::ink;
use crate::toolbar::TOOLS;

/// Whether an event is meant for a field or a dialog, and not for the page.
pub fn is_typing(event: &Event) -> bool {
    is_within(event, "input:not([type=range]), textarea, select, dialog, [popover]")
}

fn is_within(event: &Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| element.closest(selector).ok().flatten().is_some())
}

pub fn listen(page: Page) {
    dom::listen(&document(), "keydown", move |event: KeyboardEvent| {
        let app_in_view =
            find(".board").is_some_and(|board| board.get_bounding_client_rect().bottom() > 200.0);
        // No option begins with a question mark.
        let is_typed = is_typing(&event) && !(event.key() == "?" && is_within(&event, "select"));
        if event.default_prevented() || is_typed || event.alt_key() || !app_in_view {
            return;
        }
        let key = event.key().to_ascii_lowercase();
        let action: &dyn Fn(&mut App) = match (event.ctrl_key() || event.meta_key(), key.as_str()) {
            (true, "z") if !event.shift_key() => &|app| app.travel(true),
            (true, "z" | "y") => &|app| app.travel(false),
            (true, _) => return,
            (_, " ") if !is_within(&event, "button, summary") => &|app| app.stage.toggle_play(),
            (_, ",") => &|app| app.stage.step_by(-1),
            (_, ".") => &|app| app.stage.step_by(1),
            (_, "r") => &|app| app.stage.restart(),
            (_, "f") => &|app| app.stage.playback.finish(),
            (_, "m") => return crate::layouts::shuffle(page),
            (_, "+" | "=") => &|app| zoom(app, 1.5),
            (_, "-") => &|app| zoom(app, 1.0 / 1.5),
            (_, "0") => &|app| app.camera = Camera::default(),
            (_, "1" | "2" | "3" | "4" | "5") => {
                &|app| app.choose_tool(TOOLS[usize::from(key.as_bytes()[0] - b'1')].0)
            }
            (_, "escape") if find(":popover-open").is_none() => &|app| app.open_panel(None),
            (_, "?") => return crate::extras::open_dialog(page, "shortcuts"),
            _ => return,
        };
        event.prevent_default();
        page.update(action);
    });
}

pub fn attach(canvas: El, page: Page, pane: usize) -> El {
    canvas
        .when("keydown", move |event: KeyboardEvent| page.update(|app| on_map(app, &event, pane)))
        .when("keyup", move |event: KeyboardEvent| {
            if event.key() == "Shift" {
                page.edit(|_| ());
            }
        })
        .when("focus", move |event: Event| {
            if target::<Element>(&event).matches(":focus-visible").unwrap_or(false) {
                page.update(|app| {
                    app.cursor = app.cursor.or(app.picked).or(Some(app.scene().start))
                });
            }
        })
}

fn on_map(app: &mut App, event: &KeyboardEvent, pane: usize) {
    let (view, key) = (viewport(app, &target(event)), event.key().to_ascii_lowercase());
    let on_grid = |cell: &Point| app.scene().grid.get(*cell).is_some();
    let from = app.cursor.filter(on_grid).unwrap_or(app.scene().start);
    let arrows = [
        ("arrowleft", (-1, 0)),
        ("arrowright", (1, 0)),
        ("arrowup", (0, -1)),
        ("arrowdown", (0, 1)),
    ];
    let step = arrows.iter().find(|arrow| arrow.0 == key).map(|arrow| Point::from(arrow.1));
    let to = step.map(|step| from + step).filter(on_grid).unwrap_or(from);
    let modified = event.ctrl_key() || event.meta_key() || event.alt_key();
    let paint =
        |app: &mut App, cell: Cell| app.stage.edit(|editor| editor.stroke(from, to, 1, cell));
    match (step, key.as_str(), ink(app)) {
        (Some(step), ..) if modified => {
            let by = [step.x, step.y].map(|along| -80.0 * view.density * f64::from(along));
            app.camera = view.moved([0.0; 2], by, 1.0);
            return event.prevent_default();
        }
        _ if modified => return,
        (Some(_), _, Some(cell)) if event.shift_key() => paint(app, cell),
        (Some(_), ..) if event.shift_key() && app.tool == Tool::Route => {
            app.extend_route(from);
            app.extend_route(to);
        }
        (Some(_), ..) => {}
        (_, "enter", Some(cell)) if app.scene().grid.get(to) != Some(cell) => paint(app, cell),
        (_, "enter", Some(_)) | (_, "delete" | "backspace", _) => paint(app, Cell::FLOOR),
        (_, "enter", None) if app.tool == Tool::Route => app.route = vec![to],
        (_, "enter", None) => app.pick(to),
        (_, "s", _) => app.stage.edit(|editor| editor.move_end(End::Start, to)),
        (_, "g", _) => app.stage.edit(|editor| editor.move_end(End::Goal, to)),
        _ => return,
    }
    event.prevent_default();
    if !event.shift_key() || step.is_none() {
        app.stage.edit(Editor::end_gesture);
    }
    (app.cursor, app.focus, app.camera) = (Some(to), pane, view.revealing(to));
    app.spoken = describe(app, to);
}

fn describe(app: &App, cell: Point) -> String {
    let scene = app.scene();
    let what = match scene.grid.get(cell) {
        _ if cell == scene.start => "start".to_owned(),
        _ if cell == scene.goal => "goal".to_owned(),
        Some(Cell::FLOOR) => "open".to_owned(),
        Some(Cell::Open(cost)) => format!("cost {}", amount(cost)),
        _ => "wall".to_owned(),
    };
    format!("{}, {what}", scene.words().cell(cell))
}
