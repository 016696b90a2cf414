//! Files that were picked together: which of them is the map, how it reads, and what to ask.
//!
//! ```
//! use gridtrail::formats::Legend;
//!
//! let opened = gridtrail::import::open(&[("cellar.txt", b"S.#\n..G\n")], &Legend::default()).unwrap();
//! assert_eq!(opened.scene.unwrap().name, "cellar");
//! ```

use serde::{Deserialize, Serialize};

use crate::formats::{
    Choice, Companions, Format, Legend, ReadError, Scenario, Survey, Value, read_scenarios, survey,
    without_flags,
};
use crate::grid::{Cell, Named};
use crate::render::{Colour, Palette};
use crate::scene::Scene;

const MOST_ROWS: usize = 200;
/// The most pixels along a side of the picture.
const SIDE: usize = 512;

/// A file's name and its bytes.
pub type File<'a> = (&'a str, &'a [u8]);

/// What some files hold.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Opened {
    /// What there is to tell and to ask.
    pub findings: Findings,
    /// The level as red, green, blue and alpha, [`Preview::picture_width`] pixels to a row.
    pub picture: Vec<u8>,
    /// The scene, unless there is no map or there is a question.
    pub scene: Option<Scene>,
}

/// What was found among some files.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// The file that is the map, if one is.
    pub name: Option<String>,
    /// How that was read, unless it is a scene file.
    pub preview: Option<Preview>,
    /// The queries of a scenario file.
    pub queries: Vec<Scenario>,
}

/// How a level was read.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// Its format and its size.
    pub summary: String,
    /// See [`Survey::levels`].
    pub levels: Choice,
    /// See [`Survey::layers`].
    pub layers: Choice,
    /// See [`Survey::needs_layer`].
    pub needs_layer: bool,
    /// The values that are in use.
    pub rows: Vec<Row>,
    /// Whether [`Legend::numbers_are_costs`] applies.
    pub takes_numbers: bool,
    /// Whether [`Legend::pixels`] applies.
    pub takes_pixels: bool,
    /// What the reader chose or passed over.
    pub notes: Vec<String>,
    /// The width of [`Opened::picture`].
    pub picture_width: usize,
}

/// A [`Value`], as a preview lists it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// What a [`Legend`] calls it.
    pub id: String,
    /// What people call it.
    pub label: String,
    /// How many cells have it.
    pub cells: usize,
    /// What it means, unless the user has yet to say.
    pub meaning: Option<Cell>,
    /// Its colour in the picture.
    pub colour: Colour,
}

/// Reads the map and the scenario file among `files`, with the files that the map refers to.
///
/// # Errors
/// A sentence that names the file at fault.
pub fn open(files: &[File<'_>], legend: &Legend) -> Result<Opened, String> {
    let blame =
        |name: &str, error: ReadError| format!("{name}: {}", without_flags(&error.to_string()));
    let (scenarios, maps): (Vec<File>, Vec<File>) =
        files.iter().partition(|file| ending(file.0) == "scen");
    let mut opened = Opened::default();
    if let Some(&(name, bytes)) = scenarios.first() {
        opened.findings.queries = read_scenarios(bytes).map_err(|error| blame(name, error))?;
    }
    if let Some(&(name, bytes)) = maps.iter().min_by_key(|file| unlikeliness(file)) {
        let companion = |path: &str| {
            let wanted = path.rsplit(['/', '\\']).next().unwrap_or(path);
            let found = files.iter().find(|file| file.0.eq_ignore_ascii_case(wanted));
            found
                .map(|file| file.1.to_vec())
                .ok_or_else(|| "open that file together with this one".to_owned())
        };
        opened.read((name, bytes), legend, &companion).map_err(|error| blame(name, error))?;
    }
    Ok(opened)
}

fn ending(name: &str) -> String {
    name.rsplit('.').next().unwrap_or_default().to_lowercase()
}

/// Orders the files that may be the map, the likeliest first.
fn unlikeliness(&(name, bytes): &File<'_>) -> (Option<usize>, bool) {
    const OTHER: &str = "";
    let endings = [
        "gridtrail",
        "tmx",
        "tmj",
        "ldtk",
        "map",
        "json",
        "ldtkl",
        "csv",
        "txt",
        OTHER,
        "png",
        "tsx",
        "tsj",
    ];
    let place = |ending: &str| endings.iter().position(|&known| known == ending);
    // A tileset may be named like a map, and only a map has layers.
    (place(&ending(name)).or(place(OTHER)), !bytes.windows(8).any(|word| word == b"\"layers\""))
}

impl Opened {
    fn read(
        &mut self,
        (name, bytes): File<'_>,
        legend: &Legend,
        companions: Companions<'_>,
    ) -> Result<(), ReadError> {
        self.findings.name = Some(name.to_owned());
        if let Some(scene) = Scene::read(bytes).transpose()? {
            scene.check_fits().map_err(ReadError::new)?;
            self.scene = Some(scene);
            return Ok(());
        }
        let survey = survey(bytes, legend, companions)?;
        Scene::check_room(survey.width, survey.height(), 0).map_err(ReadError::new)?;
        let (colours, step) =
            (colours(&survey.values), survey.width.max(survey.height()).div_ceil(SIDE));
        let mut preview = Preview::of(&survey, &colours, survey.width.div_ceil(step));
        let cells = survey
            .cells
            .chunks(survey.width)
            .step_by(step)
            .flat_map(|row| row.iter().step_by(step));
        self.picture =
            cells.flat_map(|&value| colours[value as usize].0.into_iter().chain([255])).collect();
        if let Ok(level) = survey.into_level() {
            if level.start.zip(level.goal).is_none() && self.findings.queries.is_empty() {
                preview.notes.push("an end that it does not mark is placed for you".to_owned());
            }
            self.scene =
                Some(Scene::of_level(name.rsplit_once('.').map_or(name, |(stem, _)| stem), level));
        }
        self.findings.preview = Some(preview);
        Ok(())
    }
}

/// Walls and ground as the page shows them, and the panes' colours by turns for the other values.
fn colours(values: &[Value]) -> Vec<Colour> {
    let palette = &Palette::LIGHT;
    let mut spare = palette.panes.into_iter().cycle();
    let colour = |value: &Value| match value.meaning {
        Some(Cell::Open(cost)) => palette.ground(cost),
        None if value.cells > 0 => spare.next().unwrap_or_default(),
        _ => palette.wall,
    };
    values.iter().map(colour).collect()
}

impl Preview {
    fn of(survey: &Survey, colours: &[Colour], picture_width: usize) -> Self {
        let row = |(value, &colour): (&Value, &Colour)| {
            let Value { id, name, cells, meaning, .. } = value.clone();
            let has_both = !name.is_empty() && !id.trim().is_empty();
            let label = if has_both { format!("{name} ({id})") } else { value.label().to_owned() };
            Row { id, label, cells, meaning, colour }
        };
        let mut used = survey.values.iter().zip(colours).filter(|(value, _)| value.cells > 0);
        let rows = used.by_ref().take(MOST_ROWS).map(row).collect();
        let cut = used.next().map(|_| "only the first values are listed");
        let notes = survey.notes.iter().map(|note| without_flags(note)).chain(cut);
        Self {
            summary: format!("{}, {} × {}", survey.format.label(), survey.width, survey.height()),
            levels: survey.levels.clone(),
            layers: survey.layers.clone(),
            needs_layer: survey.needs_layer,
            rows,
            takes_numbers: matches!(survey.format, Format::Delimited | Format::Array),
            takes_pixels: survey.format == Format::Png,
            notes: notes.map(str::to_owned).collect(),
            picture_width,
        }
    }
}
