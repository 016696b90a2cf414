//! Has the worker read the files that were opened, and shows the level that it finds.

use gridtrail::formats::Legend;
use js_sys::Uint8Array;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::dom::{close_dialog, find, open_dialog};
use crate::notice::Notice;
use crate::page::Page;
use crate::tasks;
use crate::worker::{self, Job, Preview};

/// The files that were opened last, and the latest reading of them.
#[derive(Clone, Default)]
pub struct Import {
    pub names: Vec<String>,
    pub files: Vec<Uint8Array>,
    pub legend: Legend,
    pub preview: Preview,
    /// The scene file, once there is no question left.
    pub scene: Option<Uint8Array>,
    pub problem: String,
}

impl Import {
    /// Reads the files, and returns the preview's pixels.
    async fn read(&mut self) -> Result<Vec<u8>, String> {
        let answer =
            worker::ask(Job::Open(self.names.clone(), self.legend.clone()), self.files.clone())
                .await?;
        self.preview =
            serde_json::from_str(&worker::text(&answer[0])).map_err(|error| error.to_string())?;
        (self.scene, self.problem) = (answer.get(2).cloned(), String::new());
        Ok(answer.get(1).map(Uint8Array::to_vec).unwrap_or_default())
    }
}

fn show_picture(pixels: &[u8], width: u32) -> Option<()> {
    let canvas: HtmlCanvasElement = find("#preview canvas")?.unchecked_into();
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), width).ok()?;
    canvas.set_width(image.width());
    canvas.set_height(image.height());
    canvas
        .get_context("2d")
        .ok()??
        .unchecked_into::<CanvasRenderingContext2d>()
        .put_image_data(&image, 0.0, 0.0)
        .ok()
}

/// Opens files whose reading is evident, and asks about the others.
pub async fn begin(page: Page, mut import: Import) -> Result<(), String> {
    show_picture(&import.read().await?, import.preview.picture_width);
    if import.preview.name.is_empty() {
        page.update(|app| app.take_queries(import.preview.queries));
    } else if import.scene.is_some() {
        accept(page, import).await?;
    } else {
        page.update(|app| app.import = Some(import));
        open_dialog("preview");
    }
    Ok(())
}

pub async fn accept(page: Page, import: Import) -> Result<(), String> {
    let mut scene =
        worker::scene(import.scene.as_ref().ok_or("some values have no meaning yet")?).await?;
    close_dialog();
    page.update(|app| {
        if !import.preview.summary.is_empty() && app.lesson.is_none() {
            scene.panes.clone_from(&app.scene().panes);
        }
        app.open(scene);
        app.take_queries(import.preview.queries.clone());
        if !import.preview.summary.is_empty() {
            let Preview { name, summary, notes, .. } = &import.preview;
            let news = [&[format!("Opened {name} ({summary})")], notes.as_slice()].concat();
            // A problem, such as storage that is full, matters more.
            app.notice.get_or_insert(Notice::Opened(news.join("; ") + "."));
            app.import = Some(import);
        }
    });
    Ok(())
}

/// Changes the legend, and reads the files again.
pub fn reread(page: Page, change: impl FnOnce(&mut Legend, &Preview)) {
    page.update(|app| {
        if let Some(import) = &mut app.import {
            change(&mut import.legend, &import.preview);
            import.scene = None;
        }
    });
    let Some(mut import) = page.peek(|app| app.import.clone()) else { return };
    tasks::run(page, "Reading…", "", async move {
        let pixels = import.read().await.map_err(|cause| import.problem = cause);
        if page.peek(|app| {
            app.import
                .as_ref()
                .is_some_and(|now| (&now.legend, &now.names) == (&import.legend, &import.names))
        }) {
            _ = pixels.map(|pixels| show_picture(&pixels, import.preview.picture_width));
            page.update(|app| app.import = Some(import));
        }
        Ok(())
    });
}
