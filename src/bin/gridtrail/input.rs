//! Files and standard input, and the options that say how to read a map.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use gridtrail::Diagonal;
use gridtrail::formats::{self, Format, Legend, MAX_BYTES, ReadError};
use gridtrail::scene::Scene;

use crate::options::choice;
use crate::output::remark;
use crate::progress;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the map")]
pub struct Reading {
    /// When a diagonal step is allowed [default: never; no-corners for Moving AI maps]
    #[arg(long, value_name = "RULE", value_parser = choice::<Diagonal>(), ignore_case = true)]
    diagonal: Option<Diagonal>,
    /// The level of a project [default: the first]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// The layer that has the walls; in Tiled, every tile on it is one unless --wall says which
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
    /// A value that is a wall; other values are then floor unless they have a cost (repeatable)
    #[arg(long = "wall", value_name = "VALUE", allow_negative_numbers = true)]
    walls: Vec<String>,
    /// What it costs to enter a value, from 0.01 to 1000 (repeatable)
    #[arg(long = "cost", value_name = "VALUE=COST", value_parser = cost, allow_hyphen_values = true)]
    costs: Vec<(String, f64)>,
    /// Read each number that is not a wall as its own cost
    #[arg(long)]
    numbers_are_costs: bool,
    /// An image's pixels to a cell [default: told from the image]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    pixels: Option<u16>,
}

fn cost(text: &str) -> Result<(String, f64), &'static str> {
    let parsed = text.rsplit_once('=').and_then(|(value, cost)| Some((value, cost.parse().ok()?)));
    let (value, cost) = parsed.ok_or("give a value and its cost, such as ~=2.5")?;
    Ok((value.to_owned(), cost))
}

/// A map or a scene file.
pub struct Input {
    pub scene: Scene,
    /// Whether the scene's start and goal have been given, by the file or by an option.
    pub marked: [bool; 2],
    pub format: Format,
    pub notes: Vec<String>,
}

impl Input {
    /// The scene, with the ends that were not given put far apart.
    pub fn into_scene(self) -> Scene {
        self.scene.with_ends_apart(self.marked)
    }
}

impl Reading {
    fn read(&self, path: &Path, bytes: &[u8]) -> Result<Input, ReadError> {
        let legend = Legend {
            level: self.level.clone(),
            layer: self.layer.clone(),
            walls: self.walls.clone(),
            costs: self.costs.clone(),
            numbers_are_costs: self.numbers_are_costs,
            pixels: self.pixels.map(usize::from),
        };
        if let Some(scene) = Scene::read(bytes).transpose()? {
            let ignored =
                "a scene has its walls and costs already, so the options for reading do nothing";
            let notes =
                (legend != Legend::default()).then(|| ignored.to_owned()).into_iter().collect();
            return Ok(Input { scene, marked: [true; 2], format: Format::Scene, notes });
        }
        let companions = |name: &str| {
            companion(&path.with_file_name(name.replace('\\', "/")))
                .map_err(|error| error.to_string())
        };
        let level = formats::survey(bytes, &legend, &companions)?.into_level()?;
        let (marked, format, notes) =
            ([level.start.is_some(), level.goal.is_some()], level.format, level.notes.clone());
        let name = path
            .file_stem()
            .filter(|_| path != "-")
            .map_or("Untitled".into(), |stem| stem.to_string_lossy());
        Ok(Input { scene: Scene::as_marked(&name, level), marked, format, notes })
    }

    pub fn open(&self, path: &Path) -> Result<Input> {
        let mut input =
            parse(path, |bytes| progress::show("Reading", None, |_| self.read(path, bytes)))?;
        for note in &input.notes {
            remark("note", format_args!("{}: {note}", name(path)));
        }
        let grid = &mut input.scene.grid;
        grid.set_diagonal(self.diagonal.unwrap_or(grid.diagonal()));
        Ok(input)
    }
}

pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// Reads a file, or standard input for `-`, and blames it by name for any error.
pub fn parse<T>(path: &Path, read: impl FnOnce(&[u8]) -> Result<T, ReadError>) -> Result<T> {
    let bytes = if path == "-" { within_limit(io::stdin()) } else { file(path) };
    let bytes = bytes.with_context(|| format!("cannot read {}", name(path)))?;
    read(&bytes).map_err(|error| anyhow!("{}: {error}", name(path)))
}

/// A map may name any path, and a pipe or a device would never end.
fn companion(path: &Path) -> Result<Vec<u8>> {
    ensure!(path.metadata()?.is_file(), "it is not a file");
    file(path)
}

fn file(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    formats::check_length(file.metadata()?.len())?;
    within_limit(file)
}

fn within_limit(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    formats::check_length(bytes.len() as u64)?;
    Ok(bytes)
}
