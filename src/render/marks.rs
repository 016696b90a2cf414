use super::Colour;

/// A place in a picture, in pixels from its top left.
pub type Xy = [f64; 2];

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
