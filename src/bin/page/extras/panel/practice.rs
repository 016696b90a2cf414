//! Guessing which cell a search takes next.

use gridtrail::Point;
use gridtrail::replay::Guess;
use icondata_lu::LuTarget;

use crate::app::App;
use crate::canvas;
use crate::dom::{El, button, el, focus, sentence};
use crate::page::Page;

pub fn guess(app: &mut App, cell: Point) {
    let Some(moment) = app.stage.moment(app.focus) else { return };
    let Some(guess) = moment.guess(cell) else { return };
    app.practice = Some(app.scene().words().guess(moment, guess));
    if matches!(guess, Guess::Right | Guess::Tie) {
        app.stage.step_by(1);
    }
}

fn is_over(app: &App) -> bool {
    app.stage.moment(app.focus).is_some_and(|moment| moment.outcome().is_some())
}

pub fn question(page: Page) -> El {
    let over = "The search is over. Restart it to go on guessing.";
    let said = page.show(
        move |app| {
            if is_over(app) { over.to_owned() } else { app.practice.clone().unwrap_or_default() }
        },
        |text| sentence(&text).into(),
    );
    let question = el("div.practice")
        .set("aria-live", "polite")
        .child(el("p.verdict").child("Which cell is next?"));
    page.only_if(question.child(said), |app| app.practice.is_some())
}

fn toggle(app: &mut App) {
    if app.practice.take().is_none() {
        let step = if is_over(app) { 1 } else { app.stage.step().max(1) };
        app.stage.playback.pause_at(step);
        app.open_panel(app.panel);
        app.practice = Some("Pick it on the map. Any cell that ties with it counts.".to_owned());
    }
}

pub fn switch(page: Page) -> El {
    let switch = button("button", LuTarget, "Practise").click(move || {
        page.update(toggle);
        if page.peek(|app| app.practice.is_some()) {
            focus(&canvas::selector(page.peek(|app| app.focus)));
        }
    });
    page.pressed(switch, |app| app.practice.is_some())
}
