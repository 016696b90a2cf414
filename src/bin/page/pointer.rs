//! Mouse, touch and pen on a map.

use std::cell::RefCell;
use std::rc::Rc;

use gridtrail::render::{Viewport, Xy};
use gridtrail::scene::{Editor, End};
use gridtrail::{Cell, Point};
use sycamore::prelude::window;
use web_sys::{Element, Event, MouseEvent, PointerEvent, WheelEvent};

use crate::app::{App, Tool};
use crate::canvas::viewport;
use crate::dom::{El, target};
use crate::page::Page;

/// How far a press may move, in CSS pixels, and still be a tap.
const TAP: f64 = 5.0;

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    Stroke(Cell),
    Carry(End),
    Route,
    Pan,
}

#[derive(Default)]
struct Hands {
    /// Each pointer that is down, and where it was last.
    down: Vec<(i32, Xy)>,
    gesture: Option<Gesture>,
    /// Where the press began, until it has moved too far to be a tap.
    tap: Option<Xy>,
}

pub fn attach(canvas: El, page: Page, pane: usize) -> El {
    let hands = Rc::new(RefCell::new(Hands::default()));
    let handler = |act: fn(&mut Hands, &mut App, &PointerEvent, usize)| {
        let hands = Rc::clone(&hands);
        move |event: PointerEvent| {
            page.update(|app| act(&mut hands.borrow_mut(), app, &event, pane))
        }
    };
    let on_move = handler(Hands::moved);
    canvas
        .when("pointerdown", handler(Hands::pressed))
        .when("pointermove", move |event: PointerEvent| {
            if event.buttons() != 0 || page.peek(|app| hover(app, &event) != app.cursor) {
                on_move(event);
            }
        })
        .when("pointerup", handler(Hands::released))
        .when("pointercancel", handler(Hands::released))
        .when("lostpointercapture", handler(Hands::released))
        .when("pointerleave", handler(|_, app, _, _| app.cursor = None))
        .when("contextmenu", |event: Event| event.prevent_default())
        .when("wheel", move |event: WheelEvent| {
            if event.ctrl_key() || event.meta_key() {
                event.prevent_default();
                page.update(|app| {
                    let (view, at) = locate(app, &event);
                    let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
                    app.camera = view.moved(at, at, (-pixels.clamp(-30.0, 30.0) / 100.0).exp());
                });
            }
        })
}

fn locate(app: &App, event: &MouseEvent) -> (Viewport, Xy) {
    let canvas: Element = target(event);
    let (bounds, density) = (canvas.get_bounding_client_rect(), window().device_pixel_ratio());
    let at = [
        f64::from(event.client_x()) + 0.5 - bounds.x(),
        f64::from(event.client_y()) + 0.5 - bounds.y(),
    ];
    (viewport(app, &canvas), at.map(|along| along * density))
}

/// The cell under the pointer, after making the pointer show whether it could pick an end up.
fn hover(app: &App, event: &PointerEvent) -> Option<Point> {
    let (view, at) = locate(app, event);
    let grabs = end_at(app, &view, at, event).is_some();
    _ = target::<Element>(event).class_list().toggle_with_force("grabs", grabs);
    Some(view.cell_at(at)).filter(|&cell| app.scene().grid.get(cell).is_some())
}

fn distance(one: Xy, other: Xy) -> f64 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

fn end_at(app: &App, view: &Viewport, at: Xy, event: &PointerEvent) -> Option<End> {
    let reach = if event.pointer_type() == "touch" { 18.0 } else { 10.0 } * view.density;
    let ends = app.scene().ends_in_use();
    let away = |cell: Point| distance(at, view.centre_of(cell));
    let near =
        ends.into_iter().filter(|&(_, cell)| view.cell_at(at) == cell || away(cell) <= reach);
    let movable = !matches!(app.tool, Tool::Route | Tool::Pan) && app.practice.is_none();
    near.min_by(|one, other| away(one.1).total_cmp(&away(other.1)))
        .map(|end| end.0)
        .filter(|_| movable)
}

/// What the tool paints, if it is one that paints.
pub fn ink(app: &App) -> Option<Cell> {
    match app.tool {
        Tool::Wall => Some(Cell::Wall),
        Tool::Erase => Some(Cell::FLOOR),
        Tool::Terrain => Some(Cell::Open(app.brush)),
        _ => None,
    }
}

impl Hands {
    fn pressed(&mut self, app: &mut App, event: &PointerEvent, pane: usize) {
        _ = target::<Element>(event).set_pointer_capture(event.pointer_id());
        let (view, at) = locate(app, event);
        self.down.retain(|pointer| pointer.0 != event.pointer_id());
        self.down.push((event.pointer_id(), at));
        if self.down.len() > 1 {
            // The first finger of a pinch was not meant to draw.
            app.stage.edit(Editor::cancel_gesture);
            (self.gesture, self.tap) = (Some(Gesture::Pan), None);
            return;
        }
        // A pen's eraser is button 5.
        let erases = matches!(event.button(), 2 | 5) || event.alt_key();
        let gesture = match (end_at(app, &view, at, event), ink(app)) {
            _ if event.button() == 1 => Gesture::Pan,
            (Some(end), _) if !erases => Gesture::Carry(end),
            (_, Some(cell)) => Gesture::Stroke(if erases { Cell::FLOOR } else { cell }),
            _ if app.tool == Tool::Route => Gesture::Route,
            _ => Gesture::Pan,
        };
        if matches!(app.tool, Tool::Route | Tool::Inspect) {
            app.focus = pane;
        }
        if gesture == Gesture::Route {
            app.route.clear();
        }
        app.stage.edit(Editor::end_gesture);
        (self.gesture, self.tap) = (Some(gesture), Some(at));
        let cell = view.cell_at(at);
        let on_own_ink = Some(gesture) == app.scene().grid.get(cell).map(Gesture::Stroke);
        if !on_own_ink && !matches!(gesture, Gesture::Carry(_)) {
            self.tap = self.tap.filter(|_| gesture == Gesture::Pan);
            drag(app, gesture, &view, [at, at]);
        }
    }

    fn moved(&mut self, app: &mut App, event: &PointerEvent, _pane: usize) {
        app.cursor = hover(app, event).filter(|_| event.pointer_type() != "touch");
        let (view, to) = locate(app, event);
        let place = self.down.iter().position(|pointer| pointer.0 == event.pointer_id());
        let (Some(place), Some(gesture)) = (place, self.gesture) else { return };
        if self.tap.is_some_and(|began| distance(began, to) < TAP * view.density) {
            return;
        }
        self.tap = None;
        let from = std::mem::replace(&mut self.down[place].1, to);
        if let Some(&(_, other)) = self.down.iter().find(|pointer| pointer.0 != event.pointer_id())
        {
            let between = |at: Xy| [0, 1].map(|axis| f64::midpoint(at[axis], other[axis]));
            let factor = distance(to, other).max(1.0) / distance(from, other).max(1.0);
            app.camera = view.moved(between(from), between(to), factor);
        } else {
            drag(app, gesture, &view, [from, to]);
        }
    }

    fn released(&mut self, app: &mut App, event: &PointerEvent, _pane: usize) {
        self.down.retain(|pointer| pointer.0 != event.pointer_id());
        let view = locate(app, event).0;
        let tap = self.tap.take().filter(|_| event.type_() == "pointerup");
        match (tap, self.gesture) {
            // A tap on what the tool paints takes it away again.
            (Some(at), Some(Gesture::Stroke(_))) => {
                drag(app, Gesture::Stroke(Cell::FLOOR), &view, [at, at])
            }
            (Some(at), _) if matches!(app.tool, Tool::Inspect | Tool::Goal | Tool::Stop) => {
                app.pick(view.cell_at(at))
            }
            _ => {}
        }
        if self.down.is_empty() && self.gesture.take().is_some() {
            // The browser cancels a touch that turns out to be a scroll.
            let scrolled = event.type_() == "pointercancel" && event.pointer_type() == "touch";
            app.stage.edit(if scrolled { Editor::cancel_gesture } else { Editor::end_gesture });
        }
    }
}

fn drag(app: &mut App, gesture: Gesture, view: &Viewport, [from, to]: [Xy; 2]) {
    let (first, last) = (view.cell_at(from), view.cell_at(to));
    match gesture {
        Gesture::Stroke(cell) => {
            // Where cells are tiny, a stroke of one cell could not be seen.
            let width = (2.0 / view.cell_size()).ceil() as i32;
            app.stage.edit(|editor| editor.stroke(first, last, width, cell));
        }
        Gesture::Carry(end) => app.stage.edit(|editor| editor.move_end(end, last)),
        Gesture::Route => app.extend_route(last),
        Gesture::Pan => app.camera = view.moved(from, to, 1.0),
    }
}
