//! A scene as text that fits in a URL's fragment: its file, compressed.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::Scene;
use crate::formats::{MAX_BYTES, ReadError};

impl Scene {
    /// The scene as letters, digits, `-` and `_`.
    pub fn pack(&self) -> String {
        let json = self.to_json();
        // The best compression takes seconds on the largest maps, which fit in no link anyway.
        let level = if json.len() < 1 << 18 { 9 } else { 1 };
        BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), level))
    }

    /// Reads what [`Scene::pack`] wrote.
    ///
    /// # Errors
    /// If it is damaged, past a limit, or from a newer version.
    pub fn unpack(packed: &str) -> Result<Self, ReadError> {
        let damaged = || ReadError::new("it is cut short or damaged");
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
        let json = decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES).map_err(|error| {
            if error.status == TINFLStatus::HasMoreOutput {
                ReadError::too_long()
            } else {
                damaged()
            }
        })?;
        Self::from_json(&String::from_utf8(json).map_err(|_| damaged())?)
    }
}
