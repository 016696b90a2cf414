//! Reading and writing map files. Readers take bytes, and never touch a file system.
//!
//! ```
//! use gridtrail::formats::{Legend, read};
//!
//! let level = read(b"S.#.\n...G\n", &Legend::default())?;
//! assert_eq!((level.grid.width(), level.grid.walls()), (4, 1));
//! assert_eq!(level.goal, Some((3, 1).into()));
//!
//! // Libraries disagree on whether 0 or 1 is the wall, so a matrix has to be told.
//! assert!(read(b"0,1\n0,0\n", &Legend::default()).is_err());
//! let legend = Legend { walls: vec!["1".into()], ..Legend::default() };
//! assert_eq!(read(b"0,1\n0,0\n", &legend)?.grid.walls(), 1);
//! # Ok::<(), gridtrail::formats::ReadError>(())
//! ```

mod array;
mod choice;
mod delimited;
mod ends;
mod error;
mod image;
mod ldtk;
mod legend;
mod margins;
mod matrix;
mod moving_ai;
mod names;
mod numbering;
mod route;
mod scenario;
mod survey;
pub(crate) mod text;
mod thin_walls;
mod tiled;
pub(crate) mod wrapping;
mod write;

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::IgnoredAny;

pub use choice::Choice;
pub use error::ReadError;
#[cfg(feature = "visual")]
pub(crate) use error::without_flags;
pub use legend::Legend;
pub use route::{parse_route, read_route};
pub use scenario::{Scenario, read_scenarios};
pub use survey::{Survey, Value};
use wrapping::{below_title, is_object, unfenced};
pub use write::{MapFormat, symbol};

use crate::grid::{Grid, Point, named_enum};

/// The most bytes that a file can have, and that it can unpack to.
pub const MAX_BYTES: usize = 256 << 20;

/// A spreadsheet may save all its 2²⁰ rows, each with CR and LF.
const MOST_LINE_ENDS: usize = 1 << 21;

named_enum! {
    /// A kind of map file.
    pub enum Format {
        /// A character for each cell.
        Text = ("text", "Text map"),
        /// A maze drawn with `+`, `-` and `|`.
        ThinWalls = ("thin-walls", "Thin-wall maze"),
        /// The format of the Moving AI benchmarks.
        MovingAi = ("moving-ai", "Moving AI map"),
        /// Rows of values, as a spreadsheet saves them.
        Delimited = ("csv", "Table of values"),
        /// Rows of values in JSON or source code.
        Array = ("array", "Array"),
        /// A picture.
        Png = ("png", "PNG image"),
        /// A map from the Tiled editor, as XML or JSON.
        Tiled = ("tiled", "Tiled map"),
        /// A project or a level from the `LDtk` editor.
        Ldtk = ("ldtk", "LDtk level"),
        /// A `.gridtrail` file.
        Scene = ("gridtrail", "gridtrail scene"),
    }
}

/// What a map file holds.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// The cells, under the diagonal rule that is usual for the format.
    pub grid: Grid,
    /// What the user's editor calls the top left cell. The ends count from that cell as 0,0.
    pub origin: Point,
    /// The start, if the file marks one.
    pub start: Option<Point>,
    /// The goal, if the file marks one.
    pub goal: Option<Point>,
    /// What the file was read as.
    pub format: Format,
    /// What the reader chose or passed over, for the user to know.
    pub notes: Vec<String>,
}

/// Fetches a file that a map refers to, by the path that the map gives, or says why it cannot.
pub type Companions<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

/// Reads a map that refers to no other file, telling its format from its contents.
///
/// # Errors
/// If the file is malformed, ambiguous or past a limit.
pub fn read(bytes: &[u8], legend: &Legend) -> Result<Level, ReadError> {
    survey(bytes, legend, &|_| Err("it was not given".to_owned()))?.into_level()
}

/// Looks at a map, even one whose meaning the user has yet to settle.
///
/// # Errors
/// If the file is malformed or past a limit, or the legend does not fit it.
pub fn survey(
    bytes: &[u8],
    legend: &Legend,
    companions: Companions<'_>,
) -> Result<Survey, ReadError> {
    check_length(bytes.len() as u64)?;
    let mut survey = if bytes.starts_with(b"\x89PNG") {
        image::read(bytes, legend)?
    } else {
        survey_text(&decode(bytes)?, legend, companions)?
    };
    legend.apply(&mut survey)?;
    Ok(survey)
}

/// The keys that tell one kind of JSON file from another.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Keys {
    gridtrail: Option<IgnoredAny>,
    tilewidth: Option<IgnoredAny>,
    defs: Option<IgnoredAny>,
    px_wid: Option<IgnoredAny>,
}

fn survey_text(
    text: &str,
    legend: &Legend,
    companions: Companions<'_>,
) -> Result<Survey, ReadError> {
    let text = unfenced(text);
    if let Some(json) = below_title(text, is_object).filter(|json| json.contains(':')) {
        match serde_json::from_str(json) {
            Ok(Keys { gridtrail: Some(_), .. }) => {
                return Err(ReadError::new("this is a scene, and not a map"));
            }
            Ok(Keys { tilewidth: Some(_), .. }) => return tiled::read(json, legend, companions),
            Ok(Keys { defs: Some(_), .. } | Keys { px_wid: Some(_), .. }) => {
                return ldtk::read(json, legend, companions);
            }
            // Below other lines, it may be a part of some source code.
            Err(error) if is_object(text.trim_start()) => return Err(error.into()),
            _ => {}
        }
    }
    let is_xml =
        |text: &str| ["<?xml", "<map", "<tileset", "<!"].iter().any(|tag| text.starts_with(tag));
    if let Some(xml) = below_title(text, is_xml) {
        tiled::read(xml, legend, companions)
    } else if array::is_one(text) {
        array::read(text, legend)
    } else if text.bytes().filter(|byte| b"\r\n".contains(byte)).nth(MOST_LINE_ENDS).is_some() {
        Err(ReadError::new(format!("it is past the limit of {} rows", Grid::MAX_SIDE)))
    } else if moving_ai::has_header(text) {
        moving_ai::read(text)
    } else if thin_walls::is_one(text) {
        thin_walls::read(text)
    } else {
        let below = below_size(text);
        let text = below.unwrap_or(text);
        let mut survey = match delimited::separator(text) {
            Some(separator) => delimited::read(text, separator, legend)?,
            None => text::read(text, legend)?,
        };
        survey.notes.extend(below.map(|_| "its first line is taken as its size".to_owned()));
        Ok(survey)
    }
}

/// What follows the first line, if that is two numbers and one of them counts the other lines.
fn below_size(text: &str) -> Option<&str> {
    let (first, below) = text.split_at(text.find(['\r', '\n'])?);
    let (one, other) = first.trim().split_once(' ')?;
    let (size, rows) =
        ([one.parse().ok()?, other.trim().parse().ok()?], || lines(below).map(|line| line.1));
    (size.contains(&rows().count()) && rows().any(|row| row.split_whitespace().count() != 2))
        .then_some(below)
}

/// Whether a file of this many bytes can be read.
///
/// # Errors
/// If it is past [`MAX_BYTES`].
pub fn check_length(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_BYTES as u64 { Err(ReadError::too_long()) } else { Ok(()) }
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    check_length(bytes.len() as u64)?;
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(ReadError::new("this is neither text nor a PNG image"));
    }
    Ok(text)
}

/// The lines that are not empty, with their numbers, whichever of LF, CRLF and CR ends them.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r'))).filter(|(_, line)| !line.is_empty())
}
