//! Pictures of a search. The page and every export draw the same [`Picture`].
//!
//! A picture is a function of a scene, a step and a viewport, and costs what is on screen: the
//! cells become one buffer of pixels, and lines and text are marks on top.

mod marks;
mod palette;
mod tiles;
mod viewport;

pub use marks::{Mark, Xy};
pub use palette::{Colour, Palette};
pub(crate) use tiles::Pattern;
pub use tiles::Tiles;
pub use viewport::{Camera, Viewport};

use crate::grid::Point;
use crate::replay::Moment;
use crate::scene::Scene;

/// The fonts of labels, as CSS lists them.
pub const FONTS: &str = "Inter, system-ui, sans-serif";

/// What is drawn over a search to explain it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Overlay<'a> {
    /// A line to compare with the path: the best one, or the user's own.
    pub rival: &'a [Point],
    /// The cells that an explanation names.
    pub flags: &'a [Point],
    /// Whether to tint the regions of the start and of the goal.
    pub regions: bool,
    /// The cell under the pointer or the keyboard's cursor.
    pub cursor: Option<Point>,
    /// The cell whose way back is shown, in place of the current cell's.
    pub inspected: Option<Point>,
    /// Whether to leave out the numbers that cells show when they are large.
    pub no_numbers: bool,
}

/// Everything that one pane shows.
#[derive(Debug, Clone, Copy)]
pub struct Frame<'a> {
    /// The map and its ends.
    pub scene: &'a Scene,
    /// The search, at the step to show.
    pub moment: Moment<'a>,
    /// The pane's place, which picks its colour.
    pub pane: usize,
    /// The theme.
    pub palette: &'a Palette,
    /// What is drawn on top.
    pub overlay: Overlay<'a>,
}

/// A pane, ready to be drawn. It keeps its memory from one frame to the next.
#[derive(Debug, Clone, Default)]
pub struct Picture {
    /// The cells.
    pub tiles: Tiles,
    /// What goes on top, bottom first.
    pub marks: Vec<Mark>,
}

impl Picture {
    /// Makes this the picture of `frame`.
    pub fn compose(&mut self, frame: &Frame<'_>, viewport: &Viewport) {
        self.tiles.compose(frame, viewport);
        self.marks = marks::compose(frame, viewport, &mut self.tiles);
    }
}
