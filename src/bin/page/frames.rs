//! The frame loop. It runs only while something plays or searches, and once after each change.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gridtrail::scene::Scene;
use sycamore::prelude::*;
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{Event, ResizeObserver};

use crate::canvas::{self, Surface};
use crate::dom::{find, listen, now};
use crate::page::Page;

/// How long a frame may search, in seconds.
const WORK: f64 = 0.008;
/// A longer gap between frames is a hidden tab, and not time in which to play.
const LONGEST_FRAME: f64 = 1.0;

struct Frames {
    page: Page,
    scope: NodeHandle,
    requested: Cell<bool>,
    /// When the frame before began, if the timeline was moving then.
    previous: Cell<Option<f64>>,
    surfaces: RefCell<[Surface; Scene::MAX_PANES]>,
    resizes: ResizeObserver,
}

pub fn run(page: Page) {
    let scope = use_global_scope();
    let redraw = move || scope.run_in(|| page.apply(&mut |_| ()));
    let on_resize = Closure::<dyn Fn()>::new(redraw).into_js_value();
    let resizes = ResizeObserver::new(on_resize.unchecked_ref()).expect("it is given a function");
    // Zooming the browser changes the pixel density, and no element's size.
    listen(&window(), "resize", move |_: Event| redraw());
    let frames = Rc::new(Frames {
        page,
        scope,
        requested: Cell::new(false),
        previous: Cell::new(None),
        surfaces: RefCell::default(),
        resizes,
    });
    page.observe(move || frames.request());
}

impl Frames {
    fn request(self: &Rc<Self>) {
        if !self.requested.replace(true) {
            let frames = Rc::clone(self);
            let callback = Closure::once_into_js(move || frames.scope.run_in(|| frames.frame()));
            _ = window().request_animation_frame(callback.unchecked_ref());
        }
    }

    fn frame(self: &Rc<Self>) {
        let (page, began) = (self.page, now());
        let is_moving = || page.peek(|app| app.stage.playback.is_playing() || app.is_busy());
        if is_moving() {
            let elapsed = self.previous.get().map_or(0.0, |previous| began - previous);
            page.apply(&mut |app| {
                app.work(WORK);
                app.stage.tick(elapsed.min(LONGEST_FRAME));
            });
        }
        for (pane, surface) in self.surfaces.borrow_mut().iter_mut().enumerate() {
            if let Some(element) = find(&canvas::selector(pane)) {
                surface.attach(element.unchecked_into(), &self.resizes);
                page.peek(|app| surface.draw(app, pane));
            }
        }
        self.requested.set(false);
        self.previous.set(is_moving().then_some(began));
        if is_moving() {
            self.request();
        }
    }
}
