//! The panes side by side, each with its name and its figures.

use super::Options;
use crate::render::{Camera, Colour, Mark, Palette, Picture};
use crate::stage::Stage;

/// In CSS pixels.
const MARGIN: usize = 12;
const CAPTION: usize = 30;
const NARROWEST: usize = 380;

pub(super) struct Sheet {
    pub size: [usize; 2],
    pub paper: Colour,
    /// Each pane's top left corner, and its picture.
    pub panes: Vec<([usize; 2], Picture)>,
    pub captions: Vec<Mark>,
}

impl Sheet {
    /// The stage at the step on show, with `density` pixels to a CSS pixel.
    pub fn of(stage: &Stage, options: &Options, density: usize) -> Self {
        let palette = if options.dark { &Palette::DARK } else { &Palette::LIGHT };
        let (grid, count) = (&stage.scene().grid, stage.panes());
        let is_stacked = stage.scene().is_wide() && count < 4;
        let (longer, side) = (
            grid.width().max(grid.height()),
            options
                .side
                .map_or(if is_stacked { 1120 } else { 560 }, |side| side / density)
                .clamp(16, 2048),
        );
        let largest = if options.side.is_some() { usize::MAX } else { 48 };
        let scale = if longer > side / 2 {
            side as f64 / longer as f64
        } else {
            (side / longer).min(largest) as f64
        };
        let map = [grid.width(), grid.height()].map(|cells| (cells as f64 * scale).ceil() as usize);
        let slot = [map[0].max(NARROWEST) + MARGIN, map[1] + 2 * CAPTION + MARGIN];
        let columns = if is_stacked {
            1
        } else if count == 4 {
            2
        } else {
            count
        };
        // Without a path, the last picture tints regions and not explored cells.
        let legend = if stage.best().is_some() { CAPTION } else { 0 };
        let size = [columns * slot[0] + MARGIN, count.div_ceil(columns) * slot[1] + legend]
            .map(|length| length * density);

        let mut sheet =
            Self { size, paper: palette.surround, panes: Vec::new(), captions: Vec::new() };
        let viewport =
            Camera::default().viewport(grid, map.map(|length| length * density), density as f64);
        for (pane, frame) in (0..count).filter_map(|pane| Some((pane, stage.frame(pane, palette)?)))
        {
            let middle = pane % columns * slot[0] + usize::midpoint(MARGIN, slot[0]);
            let top = pane / columns * slot[1] + MARGIN / 2 + CAPTION;
            let mut picture = Picture::default();
            picture.compose(&frame, &viewport);
            sheet.panes.push(([(middle - map[0] / 2) * density, top * density], picture));
            let (name, detail) = stage.title(pane);
            for (text, y, bold) in [
                (format!("{name}  ·  {detail}"), top - CAPTION / 2, true),
                (stage.status(pane).to_string(), top + map[1] + CAPTION / 2, false),
            ] {
                let size = (1.8 * (slot[0] - MARGIN) as f64 / text.len() as f64).min(15.0)
                    * density as f64;
                let labels = vec![([middle, y].map(|at| (at * density) as f64), text)];
                sheet.captions.push(Mark::Labels { labels, size, bold, colour: palette.ink });
            }
        }
        if legend > 0 {
            sheet.add_legend(palette, density as f64);
        }
        sheet
    }

    /// What the marks mean, in the first pane's colour, along the bottom.
    fn add_legend(&mut self, palette: &Palette, density: f64) {
        let (hue, [width, height]) = (palette.panes[0], self.size.map(|length| length as f64));
        let at = |x: f64| [width / 2.0 + x * density, height - 0.7 * CAPTION as f64 * density];
        let line = |from: f64, to: f64, width: f64, colour: Colour| Mark::Lines {
            lines: vec![vec![at(from), at(to)]],
            width: width * density,
            dash: None,
            colour,
        };
        let names = [(-76.0, "Explored, early to late"), (53.0, "Waiting"), (145.0, "Path")];
        self.captions.extend([
            line(-172.0, -164.0, 11.0, palette.floor.mix(hue, 60)),
            line(-163.0, -155.0, 11.0, palette.floor.mix(hue, 180)),
            Mark::Rings {
                centres: vec![at(16.0)],
                side: 10.0 * density,
                width: 1.6 * density,
                colour: hue,
            },
            line(106.0, 122.0, 4.0, palette.path),
            Mark::Labels {
                labels: names.map(|(x, name)| (at(x), name.to_owned())).into(),
                size: 13.0 * density,
                bold: false,
                colour: palette.ink.mix(palette.surround, 60),
            },
        ]);
    }
}
