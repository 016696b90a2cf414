//! What goes on top of the cells, and the strokes that every subject is drawn with.

use super::tiles::Tiles;
use super::{Colour, Frame, Mark, Subject, Viewport, Xy};
use crate::explain::amount;
use crate::grid::Point;
use crate::scene::End;

/// The size of a cell, in CSS pixels, from which it shows its numbers.
pub(super) const NUMBERED: f64 = 34.0;
/// A route with more corners on screen than this is too slow to stroke, and colours its tiles.
const MOST_CORNERS: usize = 2500;

pub(super) fn compose(frame: &Frame<'_>, viewport: &Viewport, tiles: &mut Tiles) -> Vec<Mark> {
    let mut pen = Pen { frame, viewport, tiles, marks: Vec::new() };
    pen.border();
    match frame.subject {
        Subject::Search { moment, behind } => pen.search(moment, behind),
        Subject::Field(field, Some(crowd)) => pen.flow(field, crowd),
        Subject::Field(field, None) => pen.range(field),
        Subject::Walker { walker, .. } => pen.walker(walker),
    }
    pen.ends();
    pen.pointers();
    pen.marks
}

pub(super) struct Pen<'a> {
    pub frame: &'a Frame<'a>,
    pub viewport: &'a Viewport,
    pub tiles: &'a mut Tiles,
    pub marks: Vec<Mark>,
}

impl Pen<'_> {
    /// A share of a cell's side, kept between two sizes in CSS pixels.
    pub fn length(&self, share: f64, least: f64, most: f64) -> f64 {
        (self.viewport.cell_size() * share).clamp(least, most) * self.viewport.density
    }

    pub fn rings(&mut self, cells: &[Point], side: f64, width: f64, colour: Colour) {
        let centres = cells.iter().map(|&cell| self.viewport.centre_of(cell)).collect();
        self.rings_at(centres, side, width, colour);
    }

    /// Where cells are tiny, a ring that would fit them shrinks to a dot.
    fn rings_at(&mut self, centres: Vec<Xy>, side: f64, width: f64, colour: Colour) {
        self.marks.push(Mark::Rings { centres, side: side.max(width), width, colour });
    }

    fn border(&mut self) {
        let (palette, [[left, top], [right, bottom]]) =
            (self.frame.palette, self.viewport.bounds());
        let lines =
            vec![vec![[left, top], [right, top], [right, bottom], [left, bottom], [left, top]]];
        let colour = palette.surround.mix(palette.ink, 30);
        self.marks.push(Mark::Lines { lines, width: self.viewport.density, dash: None, colour });
    }

    /// The cells on screen that have a tile.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        let [columns, rows] = &self.tiles.cells;
        rows.iter().flat_map(move |&y| columns.iter().map(move |&x| Point::new(x, y)))
    }

    /// Text of one size, which fits a cell and is at most this `share` of its side.
    pub fn labels(&mut self, labels: Vec<(Xy, String)>, share: f64, bold: bool, colour: Colour) {
        let longest = labels.iter().map(|label| label.1.len()).max().unwrap_or(1);
        let size = self.viewport.scale * share.min(1.35 / longest as f64);
        self.marks.push(Mark::Labels { labels, size, bold, colour });
    }

    /// The outline of a unit larger than a cell, at each of these places.
    pub fn footprints(&mut self, places: &[Point], colour: Colour) {
        let size = self.frame.scene.units.size as f64;
        let middle = |place: &Point| {
            self.viewport.pixel_at([place.x, place.y].map(|at| f64::from(at) + size / 2.0))
        };
        let centres = places.iter().filter(|_| size > 1.0).map(middle).collect();
        let width = self.length(0.08, 1.0, 2.0);
        self.rings_at(centres, size * self.viewport.scale - width, width, colour);
    }

    /// A line through the middles of cells. A solid one gets a rim and a halo, to stand out on any
    /// ground and without its hue.
    pub fn route(
        &mut self,
        cells: &mut dyn Iterator<Item = Point>,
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
            let (palette, rim) = (self.frame.palette, self.length(0.09, 1.0, 1.6));
            for (width, colour) in
                [(width + 2.5 * rim, palette.floor), (width + rim, palette.way_back)]
            {
                self.marks.push(Mark::Lines { lines: lines.clone(), width, dash, colour });
            }
        }
        self.marks.push(Mark::Lines { lines, width, dash, colour });
    }

    fn ends(&mut self) {
        let Frame { scene, palette, subject, .. } = *self.frame;
        let radius = self.length(0.36, 9.0, 22.0);
        let mut discs = Vec::new();
        for (end, cell) in scene.ends_in_use().into_iter().rev() {
            discs.push(match end {
                End::Start => (cell, "S".to_owned(), palette.ink, palette.floor),
                End::Stop(at) => (cell, (at + 1).to_string(), palette.way_back, palette.floor),
                End::Goal | End::OtherGoal(_) => {
                    (cell, "G".to_owned(), palette.goal, Colour([255; 3]))
                }
            });
        }
        if let Subject::Walker { walker, .. } = subject {
            discs.push((walker.at(), "W".to_owned(), palette.path, Colour([0; 3])));
        }
        for (cell, letter, colour, on_it) in discs {
            self.footprints(&[cell], colour);
            let (centre, halo) =
                (self.viewport.centre_of(cell), radius + 1.5 * self.viewport.density);
            // An end at the picture's edge is moved in, so that it is not cut in half.
            let inside = |axis: usize| match self.viewport.size[axis] as f64 {
                length if (0.0..=length).contains(&centre[axis]) => {
                    centre[axis].min(length - radius).max(radius)
                }
                _ => centre[axis],
            };
            let centre = [inside(0), inside(1)];
            self.marks.extend([
                Mark::Disc { centre, radius: halo, colour: palette.floor },
                Mark::Disc { centre, radius, colour },
                Mark::Labels {
                    labels: vec![(centre, letter)],
                    size: 1.15 * radius,
                    bold: true,
                    colour: on_it,
                },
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
fn visible_lines(cells: &mut dyn Iterator<Item = Point>, viewport: &Viewport) -> Vec<Vec<Xy>> {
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

/// A number short enough for a cell.
pub(super) fn brief(value: f64) -> String {
    amount(match value {
        ..1.0 => value,
        ..100.0 => (value * 10.0).round() / 10.0,
        _ => value.round(),
    })
}
