//! What the page and its worker say to each other. A message is a list of byte arrays.

use gridtrail::export::Options;
use gridtrail::formats::{Choice, Legend};
use serde::{Deserialize, Serialize};

/// The first part of a message to the worker, as JSON.
#[derive(Serialize, Deserialize)]
pub enum Job {
    /// A kind, a size and a seed. The answer is a scene file.
    Generate(String, (usize, usize), u64),
    /// The files of these names follow. The answer is a [`Preview`], its picture, and a scene file
    /// unless there is a question.
    Open(Vec<String>, Legend),
    /// A kind of file. A scene file follows, and the answer is the export.
    Export(String, Options),
    /// A scene file follows, and the answer is the packed scene.
    Pack,
    /// A packed scene follows, and the answer is a scene file.
    Unpack,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// The file that is the map, or nothing if there were only queries.
    pub name: String,
    /// Its format and its size.
    pub summary: String,
    pub levels: Choice,
    pub layers: Choice,
    pub needs_layer: bool,
    /// Each value's id, its description, and its cost, which is 0 for a wall.
    pub values: Vec<(String, String, Option<f64>)>,
    /// Whether there are more values than those listed, and whether any is a number.
    pub has_more: bool,
    pub has_numbers: bool,
    pub notes: Vec<String>,
    pub picture_width: u32,
    /// Each query's start, goal and cost.
    pub queries: Vec<[f64; 5]>,
}
