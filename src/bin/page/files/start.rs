//! What the page opens on: a link, this tab's own scene, the served map, the latest scene, or a new one.

use gridtrail::scene::{Link, Scene};
use gridtrail::stage::Stage;
use sycamore::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::keep;
use super::store::{self, Document};
use super::tab::{self, Slot};
use crate::app::App;
use crate::dom::{find, listen, size_of};
use crate::page::{Page, Request};
use crate::parts::{self, Job};
use crate::{extras, tasks};

/// A first scene that fills a pane of this size with about a thousand cells.
pub fn opening([width, height]: [f64; 2]) -> Scene {
    let cell = (width * height / 1170.0).sqrt().max(14.5);
    let [columns, rows] =
        [width, height].map(|length| ((length / cell).round() as usize).clamp(8, 80));
    Scene::opening(columns, rows).expect("the size is within the limits")
}

async fn unpack(page: Page, packed: &str) -> Result<Scene, String> {
    let scene = if packed.len() <= Link::LONGEST {
        Scene::unpack(packed).map_err(|error| error.to_string())?
    } else {
        parts::scene(&extras::ask(page, Job::Unpack, vec![parts::of(packed)]).await?[0]).await?
    };
    scene.check_fits().map(|()| scene)
}

/// Opens a link, or the recent scene of this key.
pub async fn open(page: Page, link: Link, kept: Option<String>) -> Result<(), String> {
    let (request, scene) = (page.request(), unpack(page, &link.packed).await?);
    let extras = if link.lesson.is_some() { extras::load(page).await.ok() } else { None };
    page.fulfil(request, |app| {
        if let Some((extras, id)) = extras.zip(link.lesson.as_ref()) {
            (extras.open_lesson)(app, id);
        }
        // The lesson may have changed since the link was made.
        if link.lesson.is_none() || app.lesson.is_none() || *app.scene() != scene {
            app.open(scene);
        }
        // Another tab may be on that key. With no stamp, the first edit is saved under a new one.
        if let Some(key) = kept {
            app.document = Document { key, saved: Some(app.stage.editor().version()), stamp: None };
            tab::remember(app);
        }
        app.go_to(&link);
    });
    Ok(())
}

/// Takes the link out of the address, so that a reload shows the edits made since.
fn follow_address(page: Page) {
    let location = window().location();
    let Some(link) = Link::parse(&location.hash().unwrap_or_default()) else { return };
    tasks::run(page, "Opening…", "The link was not opened", async move {
        open(page, link, None).await?;
        page.update(App::save);
        if page.peek(|app| !app.is_embedded && !app.storage_failed) {
            let bare = location.href().unwrap_or_default();
            _ = window().history().map(|history| {
                history.replace_state_with_url(&JsValue::NULL, "", bare.split('#').next())
            });
        }
        Ok(())
    });
}

/// Puts a scene on a fresh stage, with nothing to undo.
async fn restore(
    page: Page,
    request: Request,
    (link, document): (Link, Document),
) -> Result<(), String> {
    let stage = Stage::new(unpack(page, &link.packed).await?);
    page.fulfil(request, |app| {
        app.save();
        (app.stage, app.document) = (stage, document);
        app.go_to(&link);
    });
    Ok(())
}

/// The served map, or else the latest scene that is not this tab's lesson.
fn borrowed() -> Option<(Link, Document)> {
    let latest = || {
        let lesson = Slot::Lesson.key();
        let kept = store::recent().into_iter().find(|(key, _)| lesson.as_ref() != Some(key));
        kept.map(|(_, saved)| saved.link)
    };
    let link = tab::served().map(|packed| Link { packed, ..Link::default() }).or_else(latest)?;
    Some((link, Document::new(Some(0))))
}

async fn resume(page: Page) -> Result<(), String> {
    let (request, lesson, edited_lesson) = (page.request(), tab::lesson(), Slot::Lesson.load());
    if let Some(own) = Slot::Own.load().or_else(borrowed) {
        restore(page, request, own).await?;
    }
    if let Some(id) = lesson {
        let extras = extras::load(page).await?;
        page.fulfil(request, |app| (extras.open_lesson)(app, &id));
        if let Some(edited) = edited_lesson {
            restore(page, request, edited).await?;
        }
    }
    Ok(())
}

pub fn begin(page: Page) {
    page.update(|app| {
        app.stage = Stage::new(opening(
            find(&crate::canvas::selector(0)).map_or([0.0; 2], |canvas| size_of(&canvas)),
        ));
        app.layout.revision = Some(app.scene().grid.revision());
        app.play_afresh();
    });
    // What is drawn on a map that only stands in for a saved one would vanish with it.
    let set_inert =
        |on: bool| _ = find(".board").map(|board| board.toggle_attribute_with_force("inert", on));
    set_inert(true);
    tasks::run(page, "Opening…", "Your last scene was not opened", async move {
        let resumed = if page.peek(|app| app.is_embedded) { Ok(()) } else { resume(page).await };
        set_inert(false);
        follow_address(page);
        resumed
    });
    listen(&window(), "hashchange", move |_: Event| follow_address(page));
    keep::start(page);
}
