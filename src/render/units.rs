//! Marks for fields and walkers.

use super::pen::{NUMBERED, Pen, brief};
use super::{Mark, Xy};
use crate::grid::Point;
use crate::motion::{Crowd, Walker};
use crate::search::Field;

/// The least distance between arrows, in CSS pixels.
const ARROWS_APART: f64 = 15.0;

impl Pen<'_> {
    pub(super) fn flow(&mut self, field: &Field, crowd: &Crowd) {
        let (viewport, palette) = (self.viewport, self.frame.palette);
        let every = (ARROWS_APART / viewport.cell_size()).ceil() as usize;
        let (length, [columns, rows]) =
            (self.length(0.26 * every as f64, 4.0, 12.0), &self.tiles.cells);
        let spaced = |cells: &[i32]| {
            Some(
                (cells.first()?.cast_unsigned().next_multiple_of(every as u32) as i32
                    ..=*cells.last()?)
                    .step_by(every),
            )
        };
        let cells = spaced(rows)
            .into_iter()
            .flatten()
            .flat_map(|y| spaced(columns).into_iter().flatten().map(move |x| Point::new(x, y)));
        let arrow = |cell: Point| {
            let (step, [x, y]) =
                (field.next(self.frame.ground, cell)? - cell, viewport.centre_of(cell));
            let [dx, dy] = [step.x, step.y]
                .map(|along| f64::from(along) / step.distance(Point::default()) * length);
            let barb = |side: f64| -> Xy { [x + 0.35 * dx - side * dy, y + 0.35 * dy + side * dx] };
            Some([
                vec![[x - dx, y - dy], [x + dx, y + dy]],
                vec![barb(0.55), [x + dx, y + dy], barb(-0.55)],
            ])
        };
        let (lines, colour) =
            (cells.filter_map(arrow).flatten().collect(), palette.ink.mix(palette.floor, 70));
        self.marks.push(Mark::Lines {
            lines,
            width: self.length(0.04, 1.0, 2.0),
            dash: None,
            colour,
        });

        let size = self.frame.scene.units.size as f64;
        let places = crowd
            .places()
            .map(|place| viewport.pixel_at(place.map(|at| f64::from(at) + (size - 1.0) / 2.0)));
        self.tiles.dots.extend(places.map(|pixel| pixel.map(|at| at.floor() as i32)));
        self.tiles.dot = ((self.length(0.13 * size, 0.9, 12.0)) as i32, palette.way_back);
    }

    pub(super) fn range(&mut self, field: &Field) {
        let (palette, fine) = (self.frame.palette, self.length(0.11, 1.5, 2.5));
        let pointed = self.frame.overlay.cursor.filter(|&cell| field.cost(cell).is_some());
        let way_back = std::iter::successors(pointed, |&cell| field.next(self.frame.ground, cell));
        self.route(
            &mut way_back.collect::<Vec<_>>().into_iter(),
            fine,
            Some([0.8 * fine, 2.2 * fine]),
            palette.way_back,
        );
        if self.viewport.cell_size() >= NUMBERED / 2.0 {
            let costs = self
                .cells()
                .filter_map(|cell| Some((self.viewport.centre_of(cell), brief(field.cost(cell)?))))
                .collect();
            self.labels(costs, 0.42, false, palette.ink);
        }
    }

    pub(super) fn walker(&mut self, walker: &Walker) {
        let (palette, bold, fine) =
            (self.frame.palette, self.length(0.24, 2.2, 5.0), self.length(0.11, 1.5, 2.5));
        self.route(
            &mut walker.trail().iter().copied(),
            fine,
            Some([0.8 * fine, 2.2 * fine]),
            palette.way_back,
        );
        if walker.plan().is_some() {
            self.route(&mut walker.ahead(), bold, None, palette.path);
        }
    }
}
