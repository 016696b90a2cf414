use std::fmt;

use super::MAX_BYTES;
use crate::grid;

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

    pub(super) fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }
}

/// A note or a cause may end by naming a flag of the command. This is the part for everyone.
#[cfg(feature = "visual")]
pub(crate) fn without_flags(text: &str) -> &str {
    text.split_once("; --").map_or(text, |(general, _)| general)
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
