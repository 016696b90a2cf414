//! What goes on top of the cells: rings, routes, numbers and the ends.

use super::tiles::{RINGED, Tiles};
use super::{Colour, Frame, Viewport};
use crate::explain::amount;
use crate::grid::Point;
use crate::replay::Visit;
use crate::search::Order;

/// A place in a picture, in pixels from its top left.
pub type Xy = [f64; 2];

/// The size of a cell, in CSS pixels, from which it shows its numbers.
const NUMBERED: f64 = 34.0;
/// A route with more corners on screen than this is too slow to stroke, and colours its tiles.
const MOST_CORNERS: usize = 2500;
const MOST_JUMPS: usize = 1500;

/// A shape or a piece of text. Lengths are in pixels.
#[derive(Debug, Clone, PartialEq)]
pub enum Mark {
    /// Lines with round ends and joins.
    Lines {
        /// The corners of each line.
        lines: Vec<Vec<Xy>>,
        /// The width of the stroke.
        width: f64,
        /// The lengths of a dash and of a gap, if it is dashed.
        dash: Option<[f64; 2]>,
        /// Its colour.
        colour: Colour,
    },
    /// Outlines of squares, with [rounded](Mark::rounding) corners.
    Rings {
        /// The middle of each.
        centres: Vec<Xy>,
        /// The length of a side.
        side: f64,
        /// The width of the stroke.
        width: f64,
        /// Its colour.
        colour: Colour,
    },
    /// A filled circle.
    Disc {
        /// Its middle.
        centre: Xy,
        /// Its radius.
        radius: f64,
        /// Its colour.
        colour: Colour,
    },
    /// Pieces of text.
    Labels {
        /// The middle of each, and what it says.
        labels: Vec<(Xy, String)>,
        /// The size of the font.
        size: f64,
        /// Whether it is bold.
        bold: bool,
        /// Its colour.
        colour: Colour,
    },
}

impl Mark {
    /// How far a label's baseline lies below its middle, as a share of its size.
    pub const BASELINE: f64 = 0.36;

    /// The radius of a ring's corners.
    pub fn rounding(side: f64) -> f64 {
        (side / 4.0).min(side.sqrt() * 0.8)
    }
}

pub(super) fn compose(frame: &Frame<'_>, viewport: &Viewport, tiles: &mut Tiles) -> Vec<Mark> {
    let mut pen = Pen { frame, viewport, tiles, marks: Vec::new() };
    pen.border();
    pen.search();
    pen.routes();
    if viewport.cell_size() >= NUMBERED && !frame.overlay.no_numbers {
        pen.numbers();
    }
    pen.ends();
    pen.pointers();
    pen.marks
}

struct Pen<'a> {
    frame: &'a Frame<'a>,
    viewport: &'a Viewport,
    tiles: &'a mut Tiles,
    marks: Vec<Mark>,
}

impl Pen<'_> {
    /// A share of a cell's side, kept between two sizes in CSS pixels.
    fn length(&self, share: f64, least: f64, most: f64) -> f64 {
        (self.viewport.cell_size() * share).clamp(least, most) * self.viewport.density
    }

    fn rings(&mut self, cells: &[Point], side: f64, width: f64, colour: Colour) {
        let centres = cells.iter().map(|&cell| self.viewport.centre_of(cell)).collect();
        self.marks.push(Mark::Rings { centres, side, width, colour });
    }

    fn border(&mut self) {
        let (palette, [[left, top], [right, bottom]]) =
            (self.frame.palette, self.viewport.bounds());
        let lines =
            vec![vec![[left, top], [right, top], [right, bottom], [left, bottom], [left, top]]];
        let colour = palette.surround.mix(palette.ink, 30);
        self.marks.push(Mark::Lines { lines, width: self.viewport.density, dash: None, colour });
    }

    fn search(&mut self) {
        let Frame { moment, palette, pane, .. } = *self.frame;
        let (hue, thin) = (palette.panes[pane], self.length(0.08, 1.0, 2.0));
        let place = |cell: Point| self.viewport.centre_of(cell);
        let jumps = moment.jumps().take(MOST_JUMPS).map(|jump| jump.map(place).into()).collect();
        let scans = moment.scans().take(MOST_JUMPS).map(|scan| scan.map(place).into()).collect();
        let dash = Some([thin, 2.5 * thin]);
        self.marks.push(Mark::Lines { lines: scans, width: thin, dash, colour: hue });
        self.marks.push(Mark::Lines { lines: jumps, width: thin, dash: None, colour: hue });
        let (waiting, inset) =
            (std::mem::take(&mut self.tiles.waiting), self.length(0.24, 2.5, 5.0));
        self.rings(&waiting, self.viewport.scale - inset, thin, hue);
    }

    fn routes(&mut self) {
        let Frame { moment, palette, overlay, .. } = *self.frame;
        let (bold, fine) = (self.length(0.24, 2.2, 5.0), self.length(0.11, 1.5, 2.5));
        if let Some(path) = moment.outcome().and_then(|outcome| outcome.path()) {
            self.route(path.corners().iter().copied(), bold, None, palette.path);
        }
        let current = moment.current().filter(|_| moment.outcome().is_none());
        if let Some(from) = overlay.inspected.and_then(|cell| moment.visit(cell)).or(current) {
            self.route(
                moment.way_back(&from),
                fine,
                Some([0.8 * fine, 2.2 * fine]),
                palette.way_back,
            );
        }
        let dash = Some([1.4 * bold, 1.6 * bold]);
        self.route(overlay.rival.iter().copied(), 0.75 * bold, dash, palette.rival);
        if let Some(current) = current {
            let side = self.viewport.scale.max(RINGED * self.viewport.density);
            self.rings(&[current.point], side, fine, palette.ink);
        }
    }

    /// A line through the middles of cells. A solid one gets a halo, to stand out on any ground.
    fn route(
        &mut self,
        cells: impl Iterator<Item = Point>,
        width: f64,
        dash: Option<[f64; 2]>,
        colour: Colour,
    ) {
        let lines = visible_lines(cells, self.viewport);
        if lines.iter().map(Vec::len).sum::<usize>() > MOST_CORNERS {
            let mut plot = self.tiles.plotter(colour);
            for pair in lines.iter().flat_map(|line| line.windows(2)) {
                let offset = [pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]];
                let dots =
                    (offset[0].abs().max(offset[1].abs()) / self.viewport.scale.max(1.0)).ceil();
                for share in (0..=dots as u32).map(|dot| f64::from(dot) / dots) {
                    plot([pair[0][0] + offset[0] * share, pair[0][1] + offset[1] * share]);
                }
            }
            return;
        }
        if dash.is_none() {
            let (width, colour) = (width + self.length(0.16, 1.5, 3.0), self.frame.palette.floor);
            self.marks.push(Mark::Lines { lines: lines.clone(), width, dash, colour });
        }
        self.marks.push(Mark::Lines { lines, width, dash, colour });
    }

    fn numbers(&mut self) {
        let Frame { moment, palette, scene, .. } = *self.frame;
        let (order, scale) =
            (moment.recording().method().algorithm.recipe().0, self.viewport.scale);
        let [columns, rows] = &self.tiles.cells;
        let cells = rows.iter().flat_map(|&y| columns.iter().map(move |&x| Point::new(x, y)));
        let cells = cells.filter(|cell| ![scene.start, scene.goal].contains(cell));
        let (mut keys, mut sums, mut arrows) = (Vec::new(), Vec::new(), Vec::new());
        for Visit { point, g, h, parent, .. } in cells.filter_map(|cell| moment.visit(cell)) {
            let [x, y] = self.viewport.centre_of(point);
            if order == Order::Total {
                keys.push(([x, y - 0.1 * scale], brief(g + h)));
                sums.push(([x, y + 0.19 * scale], format!("{}+{}", brief(g), brief(h))));
            } else {
                keys.push(([x, y], brief(if order == Order::Estimate { h } else { g })));
            }
            arrows.extend(parent.map(|parent| arrow([x, y], parent - point, scale)));
        }
        // The path would strike its own numbers out.
        let path = moment.outcome().and_then(|outcome| outcome.path());
        let shown =
            |at: &Point| columns.binary_search(&at.x).is_ok() && rows.binary_search(&at.y).is_ok();
        let on_path = path.iter().flat_map(|path| path.cells()).filter(shown);
        self.marks.extend(on_path.filter(|&at| moment.visit(at).is_some()).map(|at| Mark::Disc {
            centre: self.viewport.centre_of(at),
            radius: scale * if order == Order::Total { 0.38 } else { 0.28 },
            colour: palette.floor.mix(palette.path, 70),
        }));
        let size = |labels: &[(Xy, String)], most: f64| {
            let longest = labels.iter().map(|label| label.1.len()).max().unwrap_or(1);
            scale * most.min(1.35 / longest as f64)
        };
        let (colour, width) = (palette.ink.mix(palette.floor, 40), self.length(0.03, 1.2, 2.0));
        self.marks.extend([
            Mark::Lines { lines: arrows, width, dash: None, colour: colour.mix(palette.floor, 40) },
            Mark::Labels { size: size(&keys, 0.3), labels: keys, bold: true, colour: palette.ink },
            Mark::Labels { size: size(&sums, 0.21), labels: sums, bold: false, colour },
        ]);
    }

    fn ends(&mut self) {
        let Frame { scene, palette, .. } = *self.frame;
        let radius = self.length(0.36, 9.0, 22.0);
        let ends = [
            (scene.goal, "G", palette.goal, Colour([255; 3])),
            (scene.start, "S", palette.ink, palette.floor),
        ];
        for (cell, letter, colour, on_it) in ends {
            let (centre, halo) =
                (self.viewport.centre_of(cell), radius + 1.5 * self.viewport.density);
            let labels = vec![(centre, letter.to_owned())];
            self.marks.extend([
                Mark::Disc { centre, radius: halo, colour: palette.floor },
                Mark::Disc { centre, radius, colour },
                Mark::Labels { labels, size: 1.15 * radius, bold: true, colour: on_it },
            ]);
        }
    }

    fn pointers(&mut self) {
        let Frame { overlay, palette, .. } = *self.frame;
        let (side, width) = (self.length(1.0, 12.0, f64::MAX), self.length(0.14, 2.0, 3.0));
        for (cells, colour) in
            [(overlay.flags, palette.goal), (overlay.cursor.as_slice(), palette.ink)]
        {
            self.rings(cells, side, 2.0 * width, palette.floor);
            self.rings(cells, side, width, colour);
        }
    }
}

/// The parts of a line that may be on screen, without the corners that add nothing to it.
fn visible_lines(mut cells: impl Iterator<Item = Point>, viewport: &Viewport) -> Vec<Vec<Xy>> {
    let low = viewport.cell_at([0.0; 2]) - Point::new(1, 1);
    let high = viewport.cell_at(viewport.size.map(|length| length as f64)) + Point::new(1, 1);
    let beyond = |at: Point| [at.x < low.x, at.y < low.y, at.x > high.x, at.y > high.y];
    let least = (1.0 / viewport.scale) as u32;
    let (mut lines, mut heading): (Vec<Vec<Point>>, _) = (Vec::new(), None);
    let Some(mut from) = cells.next() else { return Vec::new() };
    for to in cells {
        let offset = to - from;
        if offset.x.unsigned_abs().max(offset.y.unsigned_abs()) <= least {
            continue;
        }
        match lines.last_mut().zip(heading) {
            _ if beyond(from).iter().zip(beyond(to)).any(|(&one, other)| one && other) => {
                (from, heading) = (to, None);
                continue;
            }
            Some((line, before)) if before == offset => *line.last_mut().expect("it has ends") = to,
            Some((line, _)) => line.push(to),
            None => lines.push(vec![from, to]),
        }
        (from, heading) = (to, Some(offset));
    }
    lines.iter().map(|line| line.iter().map(|&cell| viewport.centre_of(cell)).collect()).collect()
}

/// An arrowhead on a cell's edge, pointing `towards` its parent.
fn arrow([x, y]: Xy, towards: Point, scale: f64) -> Vec<Xy> {
    let offset = [f64::from(towards.x), f64::from(towards.y)];
    let (length, longer) =
        (Point::default().distance(towards), offset[0].abs().max(offset[1].abs()));
    let [dx, dy] = offset.map(|along| along / length * 0.07 * scale);
    let tip = [x + offset[0] / longer * 0.48 * scale, y + offset[1] / longer * 0.48 * scale];
    vec![[tip[0] - dx - dy, tip[1] - dy + dx], tip, [tip[0] - dx + dy, tip[1] - dy - dx]]
}

/// A number short enough for a cell.
fn brief(value: f64) -> String {
    amount(match value {
        ..1.0 => value,
        ..100.0 => (value * 10.0).round() / 10.0,
        _ => value.round(),
    })
}
