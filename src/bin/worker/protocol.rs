//! What the page and its worker say to each other. A message is a list of byte arrays.

use gridtrail::export::Options;
use gridtrail::formats::Legend;
use serde::{Deserialize, Serialize};

/// The first part of a message to the worker, as JSON.
#[derive(Serialize, Deserialize)]
pub enum Job {
    /// A kind, a size and a seed. The answer is a scene file.
    Generate(String, (usize, usize), u64),
    /// The files of these names follow. The answer is the findings, the picture, and a scene file
    /// unless there is a question.
    Open(Vec<String>, Legend),
    /// A kind of file. A scene file follows, and the answer is the export.
    Export(String, Options),
    /// A scene file follows, and the answer is the packed scene.
    Pack,
    /// A packed scene follows, and the answer is a scene file.
    Unpack,
}
