//! A sheet as pixels.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};
use ttf_parser::{Face, OutlineBuilder};

use super::sheet::Sheet;
use crate::render::{Colour, Mark, Xy};

pub(super) fn png(sheet: &Sheet) -> Result<Vec<u8>, png::EncodingError> {
    let (pixmap, mut bytes) = (paint(sheet), Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(pixmap.data())?;
    Ok(bytes)
}

fn opaque(Colour([red, green, blue]): Colour) -> Color {
    Color::from_rgba8(red, green, blue, 255)
}

pub(super) fn paint(sheet: &Sheet) -> Pixmap {
    let mut pixmap =
        Pixmap::new(sheet.size[0] as u32, sheet.size[1] as u32).expect("a sheet has a size");
    let font = Face::parse(epaint_default_fonts::UBUNTU_LIGHT, 0).expect("the font is well formed");
    let mut pixels = Vec::new();
    pixmap.fill(opaque(sheet.paper));
    for ([left, top], picture) in &sheet.panes {
        picture.tiles.paint(&mut pixels);
        let rows = pixmap.data_mut().chunks_mut(4 * sheet.size[0]).skip(*top);
        for (row, cells) in rows.zip(pixels.chunks(picture.tiles.size[0])) {
            row[4 * left..][..4 * cells.len()].copy_from_slice(cells.as_flattened());
        }
        let place = Transform::from_translate(*left as f32, *top as f32);
        picture.marks.iter().for_each(|mark| draw(&mut pixmap, mark, place, &font));
    }
    sheet.captions.iter().for_each(|mark| draw(&mut pixmap, mark, Transform::identity(), &font));
    pixmap
}

fn draw(pixmap: &mut Pixmap, mark: &Mark, place: Transform, font: &Face<'_>) {
    let mut pen = Pen { path: PathBuilder::new(), origin: [0.0; 2], scale: [1.0; 2] };
    let (colour, filled, width, dash) = match mark {
        Mark::Lines { lines, width, dash, colour } => {
            for (at, &[x, y]) in lines.iter().flat_map(|line| line.iter().enumerate()) {
                if at == 0 {
                    pen.move_to(x as f32, y as f32)
                } else {
                    pen.line_to(x as f32, y as f32)
                }
            }
            (colour, false, *width, *dash)
        }
        Mark::Rings { centres, side, width, colour } => {
            centres.iter().for_each(|&centre| pen.ring(centre, *side));
            (colour, false, *width, None)
        }
        Mark::Disc { centre: [x, y], radius, colour } => {
            pen.path.push_circle(*x as f32, *y as f32, *radius as f32);
            (colour, true, 0.0, None)
        }
        // The font is a light one, so an outline gives it weight.
        Mark::Labels { labels, size, bold, colour } => {
            labels.iter().for_each(|(centre, text)| pen.text(*centre, text, *size, font));
            (colour, true, size * if *bold { 0.06 } else { 0.02 }, None)
        }
    };
    let (Some(path), mut paint) = (pen.path.finish(), Paint::default()) else { return };
    paint.set_color(opaque(*colour));
    if filled {
        pixmap.fill_path(&path, &paint, FillRule::Winding, place, None);
    }
    if width > 0.0 {
        let dash = dash
            .and_then(|lengths| StrokeDash::new(lengths.map(|length| length as f32).into(), 0.0));
        let stroke = Stroke {
            width: width as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash,
            ..Stroke::default()
        };
        pixmap.stroke_path(&path, &paint, &stroke, place, None);
    }
}

/// Builds a path from shapes that have their own origin and scale.
struct Pen {
    path: PathBuilder,
    origin: [f32; 2],
    scale: [f32; 2],
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        (self.origin[0] + x * self.scale[0], self.origin[1] + y * self.scale[1])
    }

    fn ring(&mut self, centre: Xy, side: f64) {
        (self.origin, self.scale) = (centre.map(|at| at as f32), [side as f32 / 2.0; 2]);
        let flat = 1.0 - (2.0 * Mark::rounding(side) / side) as f32;
        self.move_to(-flat, -1.0);
        for [x, y] in [[1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]] {
            let (mut from, mut to) = ([x * flat, y], [x, y * flat]);
            if x == y {
                (from, to) = (to, from);
            }
            self.line_to(from[0], from[1]);
            self.quad_to(x, y, to[0], to[1]);
        }
        self.close();
    }

    fn text(&mut self, [x, y]: Xy, text: &str, size: f64, font: &Face<'_>) {
        let scale = size as f32 / f32::from(font.units_per_em());
        let glyphs = || text.chars().filter_map(|symbol| font.glyph_index(symbol));
        let advance = |glyph| f32::from(font.glyph_hor_advance(glyph).unwrap_or(0)) * scale * 1.03;
        let left = x as f32 - glyphs().map(advance).sum::<f32>() / 2.0;
        (self.origin, self.scale) = ([left, (y + Mark::BASELINE * size) as f32], [scale, -scale]);
        for glyph in glyphs() {
            font.outline_glyph(glyph, self);
            self.origin[0] += advance(glyph);
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
