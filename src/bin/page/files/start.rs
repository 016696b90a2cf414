//! What the page opens on: a link, this tab's own scene, the served map, the latest scene, or a new one.

use std::hash::{DefaultHasher, Hash, Hasher};

use gridtrail::scene::{Link, Scene};
use gridtrail::stage::{Playback, Stage};
use sycamore::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::keep::{self, Document};
use crate::app::App;
use crate::dom::{find, listen, size_of};
use crate::page::Page;
use crate::worker::{self, Job};
use crate::{extras, tasks};

const TAB: &str = "gridtrail-tab";
const READ: &str = "?";

/// A first scene that fills a pane of this size with about a thousand cells.
pub fn opening([width, height]: [f64; 2]) -> Scene {
    let cell = (width * height / 1170.0).sqrt().max(14.5);
    let [columns, rows] =
        [width, height].map(|length| ((length / cell).round() as usize).clamp(8, 80));
    Scene::opening(columns, rows).expect("the size is within the limits")
}

fn served() -> String {
    find("#app").and_then(|app| app.get_attribute("data-scene")).unwrap_or_default()
}

/// Tells whether the same map is still being served.
fn fingerprint() -> String {
    let mut hasher = DefaultHasher::new();
    served().hash(&mut hasher);
    hasher.finish().to_string()
}

/// Notes what this tab shows, for a reload.
pub fn remember(app: &App) {
    // A key that this tab has only read is marked, so that a reload does not take it over.
    let key = |document: &Document| {
        document.key.clone() + if document.stamp.is_some() { "" } else { READ }
    };
    let keys = match &app.lesson {
        Some(open) => [&key(&open.own.1), open.lesson.id, &key(&app.document)].join(" "),
        None => key(&app.document),
    };
    let storage = window().session_storage().ok().flatten().filter(|_| !app.is_embedded);
    storage.map(|storage| storage.set_item(TAB, &format!("{} {keys}", fingerprint())));
}

async fn unpack(page: Page, packed: &str) -> Result<Scene, String> {
    let scene = if packed.len() <= Link::LONGEST {
        Scene::unpack(packed).map_err(|error| error.to_string())?
    } else {
        worker::scene(&extras::ask(page, Job::Unpack, vec![worker::part(packed)]).await?[0]).await?
    };
    scene.check_fits().map(|()| scene)
}

impl App {
    fn go_to(&mut self, link: &Link) {
        self.stage.playback.dial =
            link.speed.unwrap_or(self.stage.playback.dial).min(Playback::INSTANT);
        match link.step {
            Some(usize::MAX) => self.stage.playback.finish(),
            Some(step) => self.stage.playback.pause_at(step),
            None => self.play_afresh(),
        }
    }
}

/// Opens a link, or the recent scene of this key.
pub async fn open(page: Page, link: Link, kept: Option<String>) -> Result<(), String> {
    let scene = unpack(page, &link.packed).await?;
    page.update(|app| {
        app.open(scene);
        // Another tab may be on that key. With no stamp, the first edit is saved under a new one.
        if let Some(key) = kept {
            app.document = Document { key, saved: Some(app.stage.editor().version()), stamp: None };
            remember(app);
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
async fn restore(page: Page, link: &Link, document: Option<Document>) -> Result<(), String> {
    let stage = Stage::new(unpack(page, &link.packed).await?);
    page.update(|app| {
        (app.stage, app.document) = (stage, document.unwrap_or_else(|| Document::new(Some(0))));
        app.go_to(link);
    });
    Ok(())
}

async fn resume(page: Page) -> Result<(), String> {
    let tab = window()
        .session_storage()
        .ok()
        .flatten()
        .and_then(|storage| storage.get_item(TAB).ok()?)
        .unwrap_or_default();
    let tab: Vec<&str> = tab.strip_prefix(&fingerprint()).unwrap_or_default().split(' ').collect();
    let own = |at: usize| {
        let key = tab.get(at)?.trim_end_matches(READ).to_owned();
        let saved = keep::load(&key)?;
        let stamp = (key == tab[at]).then_some(saved.time);
        Some((saved.link, Some(Document { key, saved: Some(0), stamp })))
    };
    let served = Some(served())
        .filter(|packed| !packed.is_empty())
        .map(|packed| Link { packed, ..Link::default() });
    let other = || {
        served
            .or_else(|| {
                Some(
                    keep::recent()
                        .into_iter()
                        .find(|kept| tab.get(3) != Some(&kept.0.as_str()))?
                        .1
                        .link,
                )
            })
            .map(|link| (link, None))
    };
    if let Some((link, document)) = own(1).or_else(other) {
        restore(page, &link, document).await?;
    }
    if let Some(lesson) = tab.get(2) {
        let extras = extras::load(page).await?;
        page.update(|app| (extras.open_lesson)(app, lesson));
        if let Some((link, document)) = own(3) {
            restore(page, &link, document).await?;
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
    tasks::run(page, "Opening…", "Your last scene was not opened", async move {
        let resumed = if page.peek(|app| app.is_embedded) { Ok(()) } else { resume(page).await };
        follow_address(page);
        resumed
    });
    listen(&window(), "hashchange", move |_: Event| follow_address(page));
    keep::start(page);
}
