//! The list of lessons, and the banner of the one that is open.

use gridtrail::lessons::Lesson;
use gridtrail::stage::Stage;
use icondata_lu::{LuArrowLeft, LuArrowRight};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use crate::app::App;
use crate::dom::{self, El, button, close_dialog, dialog, el, focus};
use crate::extras;
use crate::files::keep::Document;
use crate::files::start::remember;
use crate::page::Page;

pub struct OpenLesson {
    pub lesson: &'static Lesson,
    /// The user's own map, to go back to.
    pub own: (Stage, Document),
}

impl App {
    pub fn open_lesson(&mut self, id: &str) {
        let Some(lesson) = Lesson::named(id) else { return };
        self.save();
        let stage = std::mem::replace(&mut self.stage, Stage::new(lesson.scene()));
        let before = (stage, std::mem::replace(&mut self.document, Document::new(Some(0))));
        self.lesson =
            Some(OpenLesson { lesson, own: self.lesson.take().map_or(before, |open| open.own) });
        self.show_new_map();
        remember(self);
    }

    pub fn leave_lesson(&mut self) {
        self.save();
        if let Some(open) = self.lesson.take() {
            self.show_new_map();
            (self.stage, self.document) = open.own;
            remember(self);
        }
    }
}

fn open(page: Page, id: &str) {
    let id = id.to_owned();
    close_dialog();
    extras::with(page, move |extras| {
        page.update(|app| (extras.open_lesson)(app, &id));
        window().scroll_to_with_x_and_y(0.0, 0.0);
        focus(".lesson");
    });
}

/// Makes the buttons in "How it works" open their lessons.
pub fn listen(page: Page) {
    dom::listen(&document(), "click", move |event: Event| {
        let pressed = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if let Some(id) = pressed.and_then(|pressed| pressed.get_attribute("data-lesson")) {
            open(page, &id);
        }
    });
}

pub fn list(page: Page) -> El {
    let entry = |lesson: &'static Lesson| -> View {
        let button = el("button.quiet").child(lesson.title).click(move || open(page, lesson.id));
        el("li").child(button).into()
    };
    let hint = el("p.hint").child("Each is a small map that you can edit. Your own map is kept.");
    dialog(
        "lessons",
        "Lessons",
        (hint, el("ol.lessons").child(Lesson::all().map(entry).collect::<Vec<_>>())),
    )
}

pub fn banner(page: Page) -> View {
    let view = move |at: usize| -> View {
        let Some(lesson) = Lesson::all().nth(at) else { return View::new() };
        let place = el("span.hint").child(format!(" {} of {}", at + 1, Lesson::all().count()));
        let changed = page.only_if(
            el("span.hint").child(" · the text is about the scene before your changes"),
            |app| app.stage.editor().can_undo(),
        );
        let words = el("details")
            .set("open", "")
            .child(el("summary").child(el("h2").child((lesson.title, place, changed))))
            .child(el("p").child(lesson.text))
            .child(el("p").child(el("b").child("Try this: ")).child(lesson.task));
        let next = Lesson::all().nth(at + 1).map(|next| {
            button("button", LuArrowRight, "Next lesson").click(move || open(page, next.id)).into()
        });
        let back = button("button", LuArrowLeft, "Back to my map").click(move || {
            page.update(App::leave_lesson);
            focus(".top > button");
        });
        el("div.card.lesson")
            .set("tabindex", "-1")
            .child(words)
            .child(el("div.actions").child(back).child(next))
            .into()
    };
    page.show(
        |app| {
            Lesson::all().position(|lesson| {
                app.lesson.as_ref().is_some_and(|open| open.lesson.id == lesson.id)
            })
        },
        move |at| at.map(view).into(),
    )
}
