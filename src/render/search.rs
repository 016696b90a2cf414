//! Marks for a recorded search.

use super::pen::{NUMBERED, Pen, brief};
use super::tiles::RINGED;
use super::{Mark, Xy};
use crate::grid::Point;
use crate::replay::{Moment, Recording, Visit};
use crate::search::{Order, Outcome, Path};

const MOST_JUMPS: usize = 1500;
/// Depth-first search can have a way back of millions of cells, which would hold every frame up.
const LONGEST_WAY_BACK: usize = 100_000;
const MOST_FOOTPRINTS: usize = 200;

impl Pen<'_> {
    pub(super) fn search(&mut self, moment: Moment<'_>, behind: &[Recording]) {
        self.waiting(moment);
        self.routes(moment, behind);
        if self.viewport.cell_size() >= NUMBERED {
            self.numbers(moment);
        }
    }

    fn waiting(&mut self, moment: Moment<'_>) {
        let (hue, thin) = (self.frame.palette.panes[self.frame.pane], self.length(0.08, 1.0, 2.0));
        let place = |cell: Point| self.viewport.centre_of(cell);
        let jumps = moment.jumps().take(MOST_JUMPS).map(|jump| jump.map(place).into()).collect();
        let scans = moment.scans().take(MOST_JUMPS).map(|scan| scan.map(place).into()).collect();
        self.marks.push(Mark::Lines {
            lines: scans,
            width: thin,
            dash: Some([thin, 2.5 * thin]),
            colour: hue,
        });
        self.marks.push(Mark::Lines { lines: jumps, width: thin, dash: None, colour: hue });
        let (waiting, inset) =
            (std::mem::take(&mut self.tiles.waiting), self.length(0.24, 2.5, 5.0));
        self.rings(
            &waiting,
            self.viewport.scale - inset,
            thin,
            hue.mix(self.frame.palette.ink, 40),
        );
    }

    fn routes(&mut self, moment: Moment<'_>, behind: &[Recording]) {
        let (palette, overlay) = (self.frame.palette, self.frame.overlay);
        let (bold, fine) = (self.length(0.24, 2.2, 5.0), self.length(0.11, 1.5, 2.5));
        let paths = behind
            .iter()
            .filter_map(Recording::outcome)
            .chain(moment.outcome())
            .filter_map(Outcome::path);
        let corners = || paths.clone().flat_map(Path::corners).copied();
        self.footprints(&corners().take(MOST_FOOTPRINTS).collect::<Vec<_>>(), palette.path);
        self.route(&mut corners(), bold, None, palette.path);
        let current = moment.current().filter(|_| moment.outcome().is_none());
        if let Some(from) = overlay.inspected.and_then(|cell| moment.visit(cell)).or(current) {
            self.route(
                &mut moment.way_back(&from).take(LONGEST_WAY_BACK),
                fine,
                Some([0.8 * fine, 2.2 * fine]),
                palette.way_back,
            );
        }
        self.route(
            &mut overlay.rival.iter().copied(),
            0.75 * bold,
            Some([1.4 * bold, 1.6 * bold]),
            palette.rival,
        );
        if let Some(current) = current {
            self.rings(
                &[current.point],
                self.viewport.scale.max(RINGED * self.viewport.density),
                fine,
                palette.ink,
            );
            self.footprints(&[current.point], palette.ink);
        }
    }

    fn numbers(&mut self, moment: Moment<'_>) {
        let (palette, order, scale) = (
            self.frame.palette,
            moment.recording().method().algorithm.recipe().0,
            self.viewport.scale,
        );
        let (mut keys, mut sums, mut arrows) = (Vec::new(), Vec::new(), Vec::new());
        for Visit { point, g, h, parent, .. } in self.cells().filter_map(|cell| moment.visit(cell))
        {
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
        let ([columns, rows], path) = (&self.tiles.cells, moment.outcome().and_then(Outcome::path));
        let shown =
            |at: &Point| columns.binary_search(&at.x).is_ok() && rows.binary_search(&at.y).is_ok();
        let on_path = path.iter().flat_map(|path| path.cells()).filter(shown);
        self.marks.extend(on_path.filter(|&at| moment.visit(at).is_some()).map(|at| Mark::Disc {
            centre: self.viewport.centre_of(at),
            radius: scale * if order == Order::Total { 0.38 } else { 0.28 },
            colour: palette.floor.mix(palette.path, 70),
        }));
        let (colour, width) = (palette.ink.mix(palette.floor, 40), self.length(0.03, 1.2, 2.0));
        self.marks.push(Mark::Lines {
            lines: arrows,
            width,
            dash: None,
            colour: colour.mix(palette.floor, 40),
        });
        self.labels(keys, 0.3, true, palette.ink);
        self.labels(sums, 0.21, false, colour);
    }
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
