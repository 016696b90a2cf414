//! A scene as a file: a picture, an animation, a trace, a path, a map, or the scene itself.
//!
//! ```
//! use gridtrail::export::{Kind, Options, export};
//! use gridtrail::scene::Scene;
//!
//! let svg = export(&Scene::opening(20, 12)?, Kind::Svg, &Options::default()).unwrap();
//! assert!(svg.starts_with(b"<svg"));
//! # Ok::<(), gridtrail::Error>(())
//! ```

mod animation;
mod raster;
mod sheet;
mod svg;
mod trace;

use serde::{Deserialize, Serialize};
use sheet::Sheet;

use crate::formats::MapFormat;
use crate::grid::{Named, named_enum};
use crate::scene::{Scene, Show, Units};
use crate::stage::Stage;

named_enum! {
    /// A kind of file. Its id is how its name ends.
    pub enum Kind {
        /// The whole scene.
        Scene = ("gridtrail", "Scene file"),
        /// The panes at one step.
        Png = ("png", "PNG picture"),
        /// The same, as vectors.
        Svg = ("svg", "SVG picture"),
        /// The panes from the first step to the last.
        Gif = ("gif", "Animated GIF"),
        /// One pane's search, for the Posthoc viewer.
        Trace = ("trace.json", "Posthoc trace"),
        /// One pane's path, as `[[x,y],...]`.
        Path = ("json", "Path as JSON"),
        /// See [`MapFormat::Text`].
        Text = ("txt", "Map as text"),
        /// See [`MapFormat::Csv`].
        Csv = ("csv", "Map as CSV"),
        /// See [`MapFormat::MovingAi`].
        MovingAi = ("map", "Map for Moving AI"),
    }
}

impl Kind {
    /// The kind that a file's name calls for.
    pub fn of_file(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|kind| name.to_lowercase().ends_with(&format!(".{}", kind.id())))
    }

    /// A sentence on the costs that this kind of file would lose, if there are any.
    pub fn loss(self, scene: &Scene) -> Option<String> {
        MapFormat::from_id(self.id())?.loss(&scene.grid, [scene.start, scene.goal])
    }
}

/// What an export shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The step of a picture, or `None` for the last.
    pub step: Option<usize>,
    /// The pane of a path or a trace.
    pub pane: usize,
    /// Whether to use the dark theme.
    pub dark: bool,
    /// The most pixels along a side of each map, or `None` for what suits the map.
    pub side: Option<usize>,
}

/// The bytes of a file. Ask [`Kind::loss`] first.
///
/// # Errors
/// A sentence, if there is no path to write or a trace would be past the limit on files.
pub fn export(scene: &Scene, kind: Kind, options: &Options) -> Result<Vec<u8>, String> {
    let staged = |scene: Scene| {
        let mut stage = Stage::new(scene);
        stage.finish_work();
        stage.seek(options.step.unwrap_or(usize::MAX));
        stage
    };
    let one_pane = || {
        let method = *scene.panes.get(options.pane).ok_or("there is no such pane")?;
        let units = Units { show: Show::Path, ..scene.units.clone() };
        Ok::<Stage, String>(staged(Scene { panes: vec![method], units, ..scene.clone() }))
    };
    let map = |format: MapFormat| format.write(&scene.grid, [scene.start, scene.goal]).into_bytes();
    Ok(match kind {
        Kind::Scene => scene.to_json().into_bytes(),
        Kind::Png => raster::png(&Sheet::of(&staged(scene.clone()), options, 2))
            .map_err(|error| error.to_string())?,
        Kind::Svg => {
            svg::write(&Sheet::of(&staged(scene.clone()), options, 1), &scene.name).into_bytes()
        }
        Kind::Gif => animation::gif(&mut staged(scene.clone()), options)
            .map_err(|error| error.to_string())?,
        Kind::Trace => trace::write(&one_pane()?)?.into_bytes(),
        Kind::Path => {
            let stage = one_pane()?;
            let path = stage.runs()[0]
                .outcome()
                .and_then(|outcome| outcome.path())
                .ok_or("there is no path to write")?;
            let cells: Vec<[i32; 2]> =
                path.points().into_iter().map(|at| (at + scene.origin).into()).collect();
            (serde_json::json!(cells).to_string() + "\n").into_bytes()
        }
        Kind::Text => map(MapFormat::Text),
        Kind::Csv => map(MapFormat::Csv),
        Kind::MovingAi => map(MapFormat::MovingAi),
    })
}
