//! Puts a pane's picture on its canvas.

use std::f64::consts::TAU;

use gridtrail::render::{FONTS, Mark, Picture, Viewport};
use sycamore::prelude::window;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData, ResizeObserver};

use crate::app::App;
use crate::dom::size_of;

pub fn selector(pane: usize) -> String {
    format!("#map-{pane}")
}

/// Where the map's cells fall on a canvas, in device pixels.
pub fn viewport(app: &App, canvas: &Element) -> Viewport {
    let density = window().device_pixel_ratio();
    let size = size_of(canvas).map(|length| (length * density).round() as usize);
    app.camera.viewport(&app.scene().grid, size, density)
}

/// The changes, the step and whether the result showed, and the viewport.
type Drawn = (u64, Option<(usize, bool)>, Viewport);

#[derive(Default)]
pub struct Surface {
    canvas: Option<(HtmlCanvasElement, CanvasRenderingContext2d)>,
    picture: Picture,
    pixels: Vec<[u8; 4]>,
    drawn: Option<Drawn>,
}

impl Surface {
    pub fn attach(&mut self, canvas: HtmlCanvasElement, resizes: &ResizeObserver) {
        if self.canvas.as_ref().is_some_and(|(attached, _)| *attached == canvas) {
            return;
        }
        self.canvas.iter().for_each(|(old, _)| resizes.unobserve(old));
        resizes.observe(&canvas);
        let context = canvas.get_context("2d").ok().flatten();
        (self.canvas, self.drawn) =
            (context.map(|context| (canvas, context.unchecked_into())), None);
    }

    pub fn draw(&mut self, app: &App, pane: usize) {
        let (Some((canvas, context)), Some(frame)) = (&self.canvas, app.frame(pane)) else {
            return;
        };
        let viewport = viewport(app, canvas);
        // A search's picture changes only with its step. Units move without one.
        let run = app.stage.runs().get(pane);
        let step = run.map(|run| {
            (
                app.stage.step().min(run.steps()),
                app.stage.outcome(pane).is_some() && !app.stage.is_busy(),
            )
        });
        let wanted = Some((app.changes, step, viewport));
        if std::mem::replace(&mut self.drawn, wanted) == wanted && step.is_some()
            || viewport.size.contains(&0)
        {
            return;
        }
        let [width, height] = viewport.size.map(|length| length as u32);
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        self.picture.compose(&frame, &viewport);
        self.picture.tiles.paint(&mut self.pixels);
        paint(context, self.pixels.as_flattened(), width, &self.picture.marks)
            .expect("the picture fits its canvas");
    }
}

fn paint(
    context: &CanvasRenderingContext2d,
    pixels: &[u8],
    width: u32,
    marks: &[Mark],
) -> Result<(), JsValue> {
    context.put_image_data(
        &ImageData::new_with_u8_clamped_array(Clamped(pixels), width)?,
        0.0,
        0.0,
    )?;
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_text_align("center");
    marks.iter().try_for_each(|mark| draw_mark(context, mark))
}

fn draw_mark(context: &CanvasRenderingContext2d, mark: &Mark) -> Result<(), JsValue> {
    let stroke = |width: f64, dash: &[f64], colour: String| {
        context.set_line_width(width);
        context.set_stroke_style_str(&colour);
        context.set_line_dash(
            &dash.iter().map(|&length| JsValue::from(length)).collect::<js_sys::Array>(),
        )?;
        context.stroke();
        Ok(())
    };
    context.begin_path();
    match mark {
        Mark::Lines { lines, width, dash, colour } => {
            for line in lines {
                context.move_to(line[0][0], line[0][1]);
                line[1..].iter().for_each(|&[x, y]| context.line_to(x, y));
            }
            stroke(*width, dash.as_slice().as_flattened(), colour.to_string())
        }
        Mark::Rings { centres, side, width, colour } => {
            for [x, y] in centres {
                context.round_rect_with_f64(
                    x - side / 2.0,
                    y - side / 2.0,
                    *side,
                    *side,
                    Mark::rounding(*side),
                )?;
            }
            stroke(*width, &[], colour.to_string())
        }
        Mark::Disc { centre: [x, y], radius, colour } => {
            context.set_fill_style_str(&colour.to_string());
            context.arc(*x, *y, *radius, 0.0, TAU)?;
            context.fill();
            Ok(())
        }
        Mark::Labels { labels, size, bold, colour } => {
            context.set_fill_style_str(&colour.to_string());
            context.set_font(&format!("{} {size:.1}px {FONTS}", if *bold { 650 } else { 450 }));
            labels.iter().try_for_each(|([x, y], text)| {
                context.fill_text(text, *x, y + Mark::BASELINE * size)
            })
        }
    }
}
