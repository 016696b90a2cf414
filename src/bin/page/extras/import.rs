//! Has the worker read the files that were opened, and shows the level that it finds.

use gridtrail::formats::Legend;
use gridtrail::import::{Findings, Preview};
use js_sys::Uint8Array;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::{queries, worker};
use crate::dom::{close_dialog, find, open_dialog};
use crate::files::open::Files;
use crate::notice::Notice;
use crate::page::{Page, Request};
use crate::parts::{self, Job};
use crate::tasks;

/// The files that were opened last, and the latest reading of them.
#[derive(Clone, Default)]
pub struct Import {
    names: Vec<String>,
    files: Vec<Uint8Array>,
    pub(super) legend: Legend,
    pub(super) findings: Findings,
    picture: Option<Uint8Array>,
    /// The scene file, once there is no question left.
    pub(super) scene: Option<Uint8Array>,
    /// Whether the legend has changed since the reading.
    is_stale: bool,
    pub(super) problem: String,
}

impl Import {
    async fn read(&mut self) -> Result<(), String> {
        let job = Job::Open(self.names.clone(), self.legend.clone());
        let answer = worker::ask(job, self.files.clone()).await?;
        self.findings =
            serde_json::from_str(&parts::text(&answer[0])).map_err(|error| error.to_string())?;
        (self.picture, self.scene) = (answer.get(1).cloned(), answer.get(2).cloned());
        Ok(())
    }

    /// Reads by a changed legend. A failure is shown in the preview, where it can be mended.
    async fn catch_up(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            self.scene = None;
            self.problem = self.read().await.err().unwrap_or_default();
        }
    }

    /// Puts it into the preview, and returns whether that was still wanted.
    fn preview(self, page: Page, request: Request) -> bool {
        page.fulfil(request, |app| _ = app.import.insert(self).show_picture())
    }

    fn show_picture(&self) -> Option<()> {
        let (pixels, width) =
            (self.picture.as_ref()?.to_vec(), self.findings.preview.as_ref()?.picture_width);
        let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), width as u32).ok()?;
        let canvas: HtmlCanvasElement = find("#preview canvas")?.unchecked_into();
        canvas.set_width(image.width());
        canvas.set_height(image.height());
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.put_image_data(&image, 0.0, 0.0).ok()
    }
}

/// Opens files whose reading is evident, and asks about the others.
pub async fn begin(page: Page, request: Request, files: Files) -> Result<(), String> {
    let (names, files) = files.into_iter().unzip();
    let mut import = Import { names, files, ..Import::default() };
    import.read().await?;
    if import.findings.name.is_none() {
        page.update(|app| queries::take(app, import.findings.queries));
    } else if import.scene.is_some() {
        accept(page, request, import).await?;
    } else if import.preview(page, request) {
        open_dialog("preview");
    }
    Ok(())
}

/// Opens the level, unless the latest change of the legend has raised a question.
pub async fn accept(page: Page, request: Request, mut import: Import) -> Result<(), String> {
    import.catch_up().await;
    let Some(file) = &import.scene else {
        import.preview(page, request);
        return Ok(());
    };
    let mut scene = parts::scene(file).await?;
    let is_shown = page.fulfil(request, |app| {
        let Findings { name, preview, queries } = import.findings.clone();
        if preview.is_some() && app.lesson.is_none() {
            scene.panes.clone_from(&app.scene().panes);
        }
        app.open(scene);
        queries::take(app, queries);
        if let Some((name, Preview { summary, notes, .. })) = name.zip(preview) {
            let news = [vec![format!("Opened {name} ({summary})")], notes].concat();
            // A problem, such as storage that is full, matters more.
            app.notice.get_or_insert(Notice::Opened(news.join("; ") + "."));
            app.import.insert(import).show_picture();
        }
    });
    if is_shown {
        close_dialog();
    }
    Ok(())
}

/// Changes the legend, and reads the files again.
pub fn reread(page: Page, change: impl FnOnce(&mut Legend, &Preview)) {
    page.update(|app| {
        if let Some(Import {
            legend,
            is_stale,
            findings: Findings { preview: Some(preview), .. },
            ..
        }) = &mut app.import
        {
            change(legend, preview);
            *is_stale = true;
        }
    });
    let Some(mut import) = page.peek(|app| app.import.clone()) else { return };
    let request = page.request();
    tasks::run(page, "Reading…", "", async move {
        import.catch_up().await;
        import.preview(page, request);
        Ok(())
    });
}
