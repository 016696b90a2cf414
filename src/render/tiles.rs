//! The cells on screen, as colours and then as pixels.

use super::{Colour, Frame, Subject, Viewport};
use crate::grid::{Node, Point};
use crate::replay::State;
use crate::search::Outcome;

/// The sizes of a cell, in CSS pixels, from which it shows lines, and a ring when it waits.
const LINED: f64 = 7.0;
pub(super) const RINGED: f64 = 7.0;

/// So that ground is told apart by more than its colour.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// No lines at all.
    #[default]
    Solid,
    Plain,
    Hatched,
    Dotted,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tile {
    pub colour: Colour,
    pub pattern: Pattern,
}

/// A colour for each cell on screen. Where cells are smaller than a pixel, one stands for several.
#[derive(Debug, Clone, Default)]
pub struct Tiles {
    /// For each axis, the cell of each tile and the pixel edges between tiles.
    pub(super) cells: [Vec<i32>; 2],
    pub(crate) edges: [Vec<usize>; 2],
    pub(super) tiles: Vec<Tile>,
    /// The waiting cells that are left to be drawn as rings.
    pub(super) waiting: Vec<Point>,
    /// A crowd, which is too many marks to draw one by one: each middle, and their radius and colour.
    pub(crate) dots: Vec<[i32; 2]>,
    pub(crate) dot: (i32, Colour),
    pub(crate) size: [usize; 2],
    pub(super) surround: Colour,
    pub(crate) ink: Colour,
    /// The width of a line in pixels, or 0 where cells are too small for lines.
    pub(crate) line: usize,
}

impl Tiles {
    pub(super) fn compose(&mut self, frame: &Frame<'_>, viewport: &Viewport) {
        let palette = frame.palette;
        [(self.cells[0], self.edges[0]), (self.cells[1], self.edges[1])] =
            [viewport.bands(0), viewport.bands(1)];
        (self.size, self.surround, self.ink) = (viewport.size, palette.surround, palette.ink);
        self.line =
            if viewport.cell_size() < LINED { 0 } else { viewport.density.max(1.0) as usize };
        self.waiting.clear();
        self.dots.clear();

        let hue = palette.panes[frame.pane];
        match frame.subject {
            Subject::Search { moment, .. } if moment.outcome() == Some(&Outcome::NoPath) => {
                let query = moment.recording().query();
                let [start, goal] = [query.start, query.goal].map(|end| frame.ground.region(end));
                self.shade(frame, |at, _| match frame.ground.region(at) {
                    region if region == start => (hue, 100),
                    region => (palette.goal, if region == goal && goal.is_some() { 60 } else { 0 }),
                });
            }
            Subject::Search { moment, .. } => {
                let (mut waiting, ringed) =
                    (std::mem::take(&mut self.waiting), viewport.cell_size() >= RINGED);
                let per_step = (140 << 32) / moment.step().max(1) as u64;
                self.shade(frame, |at, node| match moment.state_of(node) {
                    State::Unseen => (hue, 0),
                    State::Scanned => (hue, 26),
                    State::Waiting if ringed => {
                        waiting.push(at);
                        (hue, 0)
                    }
                    State::Waiting => (hue.mix(palette.ink, 90), 256),
                    State::Explored(step) => (hue, 48 + ((step as u64 * per_step) >> 32) as u32),
                });
                self.waiting = waiting;
            }
            Subject::Field(field, _) => {
                let per_cost = 140.0 / field.farthest().max(1e-9);
                self.shade(frame, |at, _| {
                    (
                        hue,
                        field.cost(at).map_or(0, |cost| 178 - (cost * per_cost).min(140.0) as u32),
                    )
                });
            }
            Subject::Walker { walker, afresh } => {
                let (search, width) = (walker.afresh().at(usize::MAX), frame.scene.grid.width());
                let knows = |at: Point| walker.knows(at.y as usize * width + at.x as usize);
                let explored = |at: Point| {
                    if afresh {
                        matches!(search.state(at), State::Explored(_))
                    } else {
                        knows(at).1
                    }
                };
                self.shade(frame, |at, _| (hue, if explored(at) { 120 } else { 0 }));
                // What it has not seen is in fog.
                let [columns, rows] = &self.cells;
                let cells =
                    rows.iter().flat_map(|&y| columns.iter().map(move |&x| Point::new(x, y)));
                for (at, tile) in cells.zip(&mut self.tiles).filter(|(at, _)| !knows(*at).0) {
                    let fog = palette.floor.mix(palette.wall, 50);
                    tile.colour =
                        tile.colour.mix(fog, if frame.scene.grid.is_open(at) { 120 } else { 190 });
                }
            }
        }
    }

    /// Makes the tiles, moving each open one's colour some 256ths of the way to its `tint`.
    #[inline(never)]
    fn shade(&mut self, frame: &Frame<'_>, mut tint: impl FnMut(Point, Node) -> (Colour, u32)) {
        let (grid, palette, [columns, rows]) = (&frame.scene.grid, frame.palette, &self.cells);
        let (terrain, wall) =
            (grid.terrain(), Tile { colour: palette.wall, pattern: Pattern::Solid });
        let (mut cost, mut ground) = (1.0, Tile { colour: palette.floor, pattern: Pattern::Plain });
        self.tiles.resize(columns.len() * rows.len(), wall);
        for (tiles, &y) in self.tiles.chunks_mut(columns.len().max(1)).zip(rows) {
            let first = grid.layout().node(Point::new(0, y));
            for (tile, &x) in tiles.iter_mut().zip(columns) {
                let node = first + x as usize;
                if !grid.is_open_node(node) {
                    *tile = wall;
                    continue;
                }
                if terrain.cost(node) != cost {
                    cost = terrain.cost(node);
                    ground = Tile { colour: palette.ground(cost), pattern: pattern(cost) };
                }
                let (tint, share) = tint(Point::new(x, y), node);
                // Dear ground shows through more, so that it can be seen what a search waded into.
                let share = if ground.pattern == Pattern::Plain { share } else { share * 5 / 8 };
                *tile = Tile { colour: ground.colour.mix(tint, share), ..ground };
            }
        }
    }

    /// Colours the tile under a pixel, if there is one.
    pub(super) fn plotter(&mut self, colour: Colour) -> impl FnMut([f64; 2]) {
        let tile_of = self.edges.each_ref().map(|edges| {
            let tiles = edges
                .windows(2)
                .enumerate()
                .flat_map(|(at, edge)| (edge[0]..edge[1]).map(move |_| Some(at)));
            std::iter::repeat_n(None, edges[0]).chain(tiles).collect::<Vec<_>>()
        });
        move |pixel| {
            let tile = |axis: usize| *tile_of[axis].get(pixel[axis] as usize)?;
            if let Some((column, row)) = tile(0).zip(tile(1)) {
                self.tiles[row * self.cells[0].len() + column].colour = colour;
            }
        }
    }

    /// Each row's stretches of equal tiles: left, top, width and height.
    pub(crate) fn runs(&self) -> impl Iterator<Item = ([usize; 4], Tile)> {
        let [columns, rows] = &self.edges;
        self.tiles.chunks(self.cells[0].len().max(1)).zip(rows.windows(2)).flat_map(
            move |(tiles, band)| {
                tiles.chunk_by(|one, next| one == next).scan(0, move |end, run| {
                    let left = columns[std::mem::replace(end, *end + run.len())];
                    Some(([left, band[0], columns[*end] - left, band[1] - band[0]], run[0]))
                })
            },
        )
    }

    /// Fills `pixels` with red, green, blue and alpha for the whole picture, row by row.
    #[inline(never)]
    pub fn paint(&self, pixels: &mut Vec<[u8; 4]>) {
        let opaque = |Colour([red, green, blue]): Colour| [red, green, blue, 255];
        let ([width, height], [columns, rows]) = (self.size, &self.edges);
        pixels.clear();
        pixels.resize(width * rows[0], opaque(self.surround));
        let (mut plain, mut ruled) =
            (vec![opaque(self.surround); width], vec![opaque(self.surround); width]);
        for (tiles, band) in self.tiles.chunks(self.cells[0].len().max(1)).zip(rows.windows(2)) {
            let spans = || tiles.iter().zip(columns.windows(2));
            if self.line == 0 && columns[tiles.len()] - columns[0] == tiles.len() {
                let row = plain[columns[0]..].iter_mut().zip(tiles);
                row.for_each(|(pixel, tile)| *pixel = opaque(tile.colour));
            } else {
                for (tile, span) in spans() {
                    plain[span[0]..span[1]].fill(opaque(tile.colour));
                    if self.line > 0 {
                        let share = if tile.pattern == Pattern::Solid { 0 } else { 15 };
                        let line = opaque(tile.colour.mix(self.ink, share));
                        ruled[span[0]..span[1]].fill(line);
                        plain[span[0]..span[1].min(span[0] + self.line)].fill(line);
                    }
                }
            }
            let textured = |tile: &Tile| matches!(tile.pattern, Pattern::Hatched | Pattern::Dotted);
            let any_texture = self.line > 0 && tiles.iter().any(textured);
            for y in band[0]..band[1] {
                pixels.extend_from_slice(if y < band[0] + self.line { &ruled } else { &plain });
                for (tile, span) in
                    spans().take_while(|_| any_texture).filter(|(tile, _)| textured(tile))
                {
                    let (period, mark) = (6 * self.line, opaque(tile.colour.mix(self.ink, 44)));
                    if tile.pattern == Pattern::Hatched || y % period < self.line {
                        let first = (span[0] + y).next_multiple_of(period) - y;
                        let row = &mut pixels[y * width..][..span[1]];
                        for x in (first..span[1]).step_by(period) {
                            row[x..span[1].min(x + self.line)].fill(mark);
                        }
                    }
                }
            }
        }
        pixels.resize(width * height, opaque(self.surround));
        let (radius, colour) = self.dot;
        for down in -radius..=radius {
            let half = (radius * (radius + 1) - down * down).isqrt();
            for &[x, y] in
                self.dots.iter().filter(|dot| (0..height as i32).contains(&(dot[1] + down)))
            {
                let [left, right] =
                    [x - half, x + half + 1].map(|edge| edge.clamp(0, width as i32) as usize);
                pixels[(y + down) as usize * width..][left..right].fill(opaque(colour));
            }
        }
    }
}

fn pattern(cost: f64) -> Pattern {
    match cost {
        1.0 => Pattern::Plain,
        ..1.0 => Pattern::Dotted,
        _ => Pattern::Hatched,
    }
}
