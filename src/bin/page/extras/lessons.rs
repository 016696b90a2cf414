//! The list of lessons, and the banner of the one that is open.

use gridtrail::lessons::Lesson;
use icondata_lu::{LuArrowLeft, LuArrowRight};
use sycamore::prelude::*;

use crate::app::App;
use crate::dom::{El, button, close_dialog, dialog, el, focus};
use crate::page::Page;

pub fn open(app: &mut App, id: &str) {
    if let Some(lesson) = Lesson::named(id) {
        app.open_lesson(lesson);
    }
}

/// Opens a lesson, and brings it into view.
pub fn show(page: Page, id: &str) {
    close_dialog();
    page.fulfil(page.request(), |app| open(app, id));
    window().scroll_to_with_x_and_y(0.0, 0.0);
    focus(".lesson");
}

pub fn list(page: Page) -> El {
    let entry = |lesson: &'static Lesson| -> View {
        let button = el("button.quiet").child(lesson.title).click(move || show(page, lesson.id));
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
            button("button", LuArrowRight, "Next lesson").click(move || show(page, next.id)).into()
        });
        let back = button("button", LuArrowLeft, "Back to my map").click(move || {
            page.fulfil(page.request(), App::leave_lesson);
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
