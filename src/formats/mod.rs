//! Reading and writing map files. Readers take bytes, and never touch a file system.
//!
//! ```
//! use gridtrail::formats::{Legend, read};
//!
//! let level = read(b"S.#.\n...G\n", &Legend::default())?;
//! assert_eq!((level.grid.width(), level.grid.walls()), (4, 1));
//! assert_eq!(level.goal, Some((3, 1).into()));
//! # Ok::<(), gridtrail::formats::ReadError>(())
//! ```

mod legend;
mod moving_ai;
mod route;
mod scenario;
mod text;

use std::borrow::Cow;
use std::fmt;

pub use legend::Legend;
pub use route::read_route;
pub use scenario::{Scenario, read_scenarios};
pub use text::{symbol, write_text};

use crate::grid::{self, Grid, Point, named_enum};

/// The most bytes that a file can have.
pub const MAX_BYTES: usize = 256 << 20;

named_enum! {
    /// A kind of map file.
    pub enum Format {
        /// A character for each cell.
        Text = ("text", "Text map"),
        /// The format of the Moving AI benchmarks.
        MovingAi = ("moving-ai", "Moving AI map"),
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
    /// What the reader passed over, for the user to know.
    pub notes: Vec<String>,
}

/// Why a file was refused.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReadError {
    /// The line at fault, counted from 1, if there is one.
    pub line: Option<usize>,
    /// What is wrong, and how to mend it.
    pub cause: String,
}

impl ReadError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    pub(crate) fn too_long() -> Self {
        Self::new(format!("it is past the limit of {} MiB", MAX_BYTES >> 20))
    }

    fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }
}

impl From<grid::Error> for ReadError {
    fn from(error: grid::Error) -> Self {
        Self::new(error.to_string())
    }
}

impl From<serde_json::Error> for ReadError {
    fn from(error: serde_json::Error) -> Self {
        let text = error.to_string();
        let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
        let cause = if error.is_eof() { "it is cut short" } else { cause };
        Self { line: Some(error.line()).filter(|&line| line > 0), cause: format!("{cause:.200}") }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for ReadError {}

/// Reads a map, telling its format from its contents.
///
/// # Errors
/// If the file is malformed, ambiguous or past a limit.
pub fn read(bytes: &[u8], legend: &Legend) -> Result<Level, ReadError> {
    let text = decode(bytes)?;
    if moving_ai::has_header(&text) {
        moving_ai::read(&text, legend)
    } else {
        text::read(&text, legend)
    }
}

/// Whether a file of this many bytes can be read.
///
/// # Errors
/// If it is past [`MAX_BYTES`].
pub fn check_length(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_BYTES as u64 { Err(ReadError::too_long()) } else { Ok(()) }
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    check_length(bytes.len() as u64)?;
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(ReadError::new("this is not a text file"));
    }
    Ok(text)
}

/// The lines that are not empty, with their numbers, whichever of LF, CRLF and CR ends them.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r'))).filter(|(_, line)| !line.is_empty())
}
