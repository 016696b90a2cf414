//! The buttons in "How it works" that open a lesson.

use sycamore::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use crate::page::Page;
use crate::{dom, extras};

pub fn listen(page: Page) {
    dom::listen(&document(), "click", move |event: Event| {
        let pressed = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if let Some(id) = pressed.and_then(|pressed| pressed.get_attribute("data-lesson")) {
            extras::with(page, move |extras| (extras.show_lesson)(page, &id));
        }
    });
}
