//! A scene as text that fits in a URL's fragment: its file, compressed.

use std::fmt;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::Scene;
use crate::formats::{MAX_BYTES, ReadError, check_length};

impl Scene {
    /// The scene as letters, digits, `-` and `_`.
    pub fn pack(&self) -> String {
        Self::pack_json(&self.to_json())
    }

    /// The same, from what [`Scene::to_json`] wrote.
    pub fn pack_json(json: &str) -> String {
        // The best compression takes seconds on the largest maps, which fit in no link anyway.
        let level = if json.len() < 1 << 14 { 9 } else { 3 };
        BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), level))
    }

    /// Reads what [`Scene::pack`] wrote.
    ///
    /// # Errors
    /// If it is damaged, past a limit, or from a newer version.
    pub fn unpack(packed: &str) -> Result<Self, ReadError> {
        let damaged = || ReadError::new("it is cut short or damaged");
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
        let json = decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES + 1).map_err(|error| {
            check_length(error.output.len() as u64).err().unwrap_or_else(damaged)
        })?;
        check_length(json.len() as u64)?;
        Self::from_json(str::from_utf8(&json).map_err(|_| damaged())?)
    }
}

/// What follows the `#` of a link to the page.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Link {
    /// What [`Scene::pack`] wrote.
    pub packed: String,
    /// The step to pause at, or `None` to play. [`usize::MAX`] is the end.
    pub step: Option<usize>,
    /// The speed dial.
    pub speed: Option<u8>,
    /// The lesson that the scene is from, if it has not been edited.
    pub lesson: Option<String>,
}

impl Link {
    /// The most characters of a packed scene that other programs can be trusted to pass on.
    pub const LONGEST: usize = 30_000;

    /// Reads a URL or its fragment, if it holds a scene.
    pub fn parse(url: &str) -> Option<Self> {
        let value =
            |key: &str| url.trim().split(['#', '&']).find_map(|part| part.strip_prefix(key));
        Some(Self {
            packed: value("scene=")?.to_owned(),
            step: value("step=").map(|step| step.parse().unwrap_or(usize::MAX)),
            speed: value("speed=").and_then(|speed| speed.parse().ok()),
            lesson: value("lesson=").map(str::to_owned),
        })
    }
}

impl fmt::Display for Link {
    /// The scene comes last, so that a link that is cut short fails its checksum.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.step {
            Some(usize::MAX) => f.write_str("step=end&")?,
            Some(step) => write!(f, "step={step}&")?,
            None => {}
        }
        self.speed.iter().try_for_each(|speed| write!(f, "speed={speed}&"))?;
        self.lesson.iter().try_for_each(|lesson| write!(f, "lesson={lesson}&"))?;
        write!(f, "scene={}", self.packed)
    }
}
