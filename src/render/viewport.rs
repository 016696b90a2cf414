use super::Xy;
use crate::grid::{Grid, Point};

/// The largest that a cell is shown, in CSS pixels, unless the whole map fits at that.
const LARGEST_CELL: f64 = 120.0;

/// The part of a map that is looked at. Panes of any size can share one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    /// What is in the middle, as a share of the map's width and height.
    centre: Xy,
    zoom: f64,
}

impl Default for Camera {
    /// The whole map.
    fn default() -> Self {
        Self { centre: [0.5; 2], zoom: 1.0 }
    }
}

/// Where a map's cells fall in a picture.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    /// The picture's width and height, in pixels.
    pub size: [usize; 2],
    /// Pixels to a CSS pixel.
    pub density: f64,
    /// Pixels to a cell.
    pub scale: f64,
    /// The map's top left corner.
    corner: Xy,
    cells: Xy,
    zoom: f64,
}

impl Camera {
    /// What it sees of `grid` in a picture of `size` pixels. The map never leaves the picture.
    pub fn viewport(self, grid: &Grid, size: [usize; 2], density: f64) -> Viewport {
        let (cells, room) =
            ([grid.width() as f64, grid.height() as f64], size.map(|n| n.max(1) as f64));
        let fit = (room[0] / cells[0]).min(room[1] / cells[1]);
        let zoom = self.zoom.min(LARGEST_CELL * density / fit).max(1.0);
        let corner = [0, 1].map(|axis| {
            let length = cells[axis] * fit * zoom;
            let (spare, wanted) =
                (room[axis] - length, room[axis] / 2.0 - self.centre[axis] * length);
            if spare >= 0.0 { spare / 2.0 } else { wanted.clamp(spare, 0.0) }
        });
        Viewport { size, density, scale: fit * zoom, corner, cells, zoom }
    }
}

impl Viewport {
    /// The camera after zooming by `factor` about the pixel `from`, and moving that pixel to `to`.
    pub fn moved(&self, from: Xy, to: Xy, factor: f64) -> Camera {
        let factor = factor.min(LARGEST_CELL * self.density / self.scale).max(1.0 / self.zoom);
        let centre = [0, 1].map(|axis| {
            let corner = to[axis] - (from[axis] - self.corner[axis]) * factor;
            (self.size[axis] as f64 / 2.0 - corner) / (self.cells[axis] * self.scale * factor)
        });
        let zoom = self.zoom * factor;
        if zoom > 1.001 { Camera { centre, zoom } } else { Camera::default() }
    }

    /// The camera after the least move that shows `cell` with a margin around it.
    pub fn revealing(&self, cell: Point) -> Camera {
        let at = self.centre_of(cell);
        let wanted = [0, 1].map(|axis| {
            let room = self.size[axis] as f64;
            let margin = (1.5 * self.scale).max(room / 10.0).min(room / 2.0);
            at[axis].clamp(margin, room - margin)
        });
        self.moved(at, wanted, 1.0)
    }

    /// The middle of the picture.
    pub fn middle(&self) -> Xy {
        self.size.map(|length| length as f64 / 2.0)
    }

    /// The cell at a pixel, which may be off the map.
    pub fn cell_at(&self, pixel: Xy) -> Point {
        let far = 2.0 * Grid::MAX_SIDE as f64;
        let cell = |axis: usize| ((pixel[axis] - self.corner[axis]) / self.scale).floor();
        [0, 1].map(|axis| cell(axis).clamp(-far, far) as i32).into()
    }

    /// The middle of a cell.
    pub fn centre_of(&self, cell: Point) -> Xy {
        let middle = |axis: usize, at: i32| {
            if self.scale < 4.0 {
                self.corner[axis] + (f64::from(at) + 0.5) * self.scale
            } else {
                f64::midpoint(self.edge(axis, at), self.edge(axis, at + 1))
            }
        };
        [middle(0, cell.x), middle(1, cell.y)]
    }

    /// The pixel at a place that is measured in cells from the map's top left corner.
    pub(super) fn pixel_at(&self, place: Xy) -> Xy {
        [0, 1].map(|axis| self.corner[axis] + place[axis] * self.scale)
    }

    /// A cell's side in CSS pixels.
    pub fn cell_size(&self) -> f64 {
        self.scale / self.density
    }

    /// The corners of the map, a little way out, or else just off the picture.
    pub(super) fn bounds(&self) -> [Xy; 2] {
        let near = |axis: usize, edge: f64| edge.clamp(-9.0, self.size[axis] as f64 + 9.0);
        let out = self.density / 2.0;
        [
            [0, 1].map(|axis| near(axis, self.edge(axis, 0) - out)),
            [0, 1].map(|axis| near(axis, self.edge(axis, self.cells[axis] as i32) + out)),
        ]
    }

    fn edge(&self, axis: usize, cell: i32) -> f64 {
        (self.corner[axis] + f64::from(cell) * self.scale).round()
    }

    /// Along an axis, each visible cell that gets a pixel, and the edges around those.
    pub(super) fn bands(&self, axis: usize) -> (Vec<i32>, Vec<usize>) {
        let edge = |cell: i32| self.edge(axis, cell).clamp(0.0, self.size[axis] as f64) as usize;
        let first = (-self.corner[axis] / self.scale).max(0.0) as i32;
        let cells =
            (first..self.cells[axis] as i32).take_while(|&cell| edge(cell) < self.size[axis]);
        let cells: Vec<i32> = cells.filter(|&cell| edge(cell) < edge(cell + 1)).collect();
        let last = cells.last().map_or(0, |&cell| edge(cell + 1));
        let edges = cells.iter().map(|&cell| edge(cell)).chain([last]).collect();
        (cells, edges)
    }
}
