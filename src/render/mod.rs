//! Pictures of a search. The page and every export draw the same [`Picture`].
//!
//! A picture is a function of a scene, a step and a viewport, and costs what is on screen: the
//! cells become one buffer of pixels, and lines and text are marks on top.

mod marks;
mod palette;
mod pen;
mod search;
mod tiles;
mod units;
mod viewport;

pub use marks::{Mark, Xy};
pub use palette::{Colour, Palette};
pub(crate) use tiles::Pattern;
pub use tiles::Tiles;
pub use viewport::{Camera, Viewport};

use crate::grid::{Grid, Point};
use crate::motion::{Crowd, Walker};
use crate::replay::{Moment, Recording};
use crate::scene::Scene;
use crate::search::Field;

/// The fonts of labels, as CSS lists them.
pub const FONTS: &str = "Inter, system-ui, sans-serif";

/// What is drawn over a search to explain it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Overlay<'a> {
    /// A line to compare with the path: the best one, or the user's own.
    pub rival: &'a [Point],
    /// The cells that an explanation names.
    pub flags: &'a [Point],
    /// The cell under the pointer or the keyboard's cursor.
    pub cursor: Option<Point>,
    /// The cell whose way back is shown, in place of the current cell's.
    pub inspected: Option<Point>,
}

/// What a pane is a picture of.
#[derive(Debug, Clone, Copy)]
pub enum Subject<'a> {
    /// A search.
    Search {
        /// The leg under way, at the step to show.
        moment: Moment<'a>,
        /// The legs that are over.
        behind: &'a [Recording],
    },
    /// A flow field with its crowd, or a range.
    Field(&'a Field, Option<&'a Crowd>),
    /// A walker, with the cells that its latest plan explored.
    Walker {
        /// The walker.
        walker: &'a Walker,
        /// Whether those are the cells of A*, and not of D* Lite.
        afresh: bool,
    },
}

/// Everything that one pane shows.
#[derive(Debug, Clone, Copy)]
pub struct Frame<'a> {
    /// The map and its ends.
    pub scene: &'a Scene,
    /// The map as the scene's unit sees it.
    pub ground: &'a Grid,
    /// What is going on.
    pub subject: Subject<'a>,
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
        self.marks = pen::compose(frame, viewport, &mut self.tiles);
    }
}
