//! Finds the map among the files that were dropped, and describes it.

use gridtrail::explain::count;
use gridtrail::formats::{Format, Legend, Survey, Value, read_scenarios, survey};
use gridtrail::render::{Colour, Palette};
use gridtrail::scene::Scene;
use gridtrail::{Cell, Named};

use crate::Result;
use crate::protocol::Preview;

const MOST_VALUES: usize = 200;
/// The most pixels along a side of the preview.
const SIDE: usize = 512;

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// How unlikely a file is to be the map, if it comes with others.
fn rank(name: &str) -> usize {
    let extension = name.rsplit('.').next().unwrap_or_default().to_lowercase();
    let kinds = [
        "gridtrail",
        "tmx",
        "tmj",
        "ldtk",
        "map",
        "json",
        "ldtkl",
        "csv",
        "txt",
        "png",
        "tsx",
        "tsj",
    ];
    kinds.iter().position(|&kind| kind == extension).unwrap_or(8)
}

pub fn open(names: &[String], files: &[Vec<u8>], legend: &Legend) -> Result<Vec<Vec<u8>>> {
    let named = || names.iter().map(String::as_str).zip(files);
    let (scenarios, mut maps): (Vec<_>, Vec<_>) =
        named().partition(|file| file.0.to_lowercase().ends_with(".scen"));
    let mut preview = Preview::default();
    if let Some((name, bytes)) = scenarios.first() {
        for query in read_scenarios(bytes).map_err(|error| format!("{name}: {error}"))? {
            let [start, goal] = [query.start, query.goal].map(|end| [end.x, end.y].map(f64::from));
            preview.queries.push([start[0], start[1], goal[0], goal[1], query.cost]);
        }
    }
    // A tileset is named like a map, and only a map has layers.
    maps.sort_by_key(|(name, bytes)| {
        (rank(name), !bytes.windows(8).any(|word| word == b"\"layers\""))
    });
    let mut parts = Vec::new();
    if let Some(&(name, bytes)) = maps.first() {
        let companion = |path: &str| {
            let found = named().find(|file| file.0.eq_ignore_ascii_case(file_name(path)));
            found
                .map(|file| file.1.clone())
                .ok_or_else(|| "open that file together with this one".to_owned())
        };
        name.clone_into(&mut preview.name);
        parts = read(bytes, legend, &companion, &mut preview)
            .map_err(|error| format!("{name}: {error}"))?;
    }
    parts.insert(0, serde_json::to_vec(&preview)?);
    Ok(parts)
}

fn read(
    bytes: &[u8],
    legend: &Legend,
    companions: gridtrail::formats::Companions<'_>,
    preview: &mut Preview,
) -> Result<Vec<Vec<u8>>> {
    if let Some(scene) = Scene::read(bytes).transpose()? {
        scene.check_fits()?;
        return Ok(vec![Vec::new(), scene.to_json().into_bytes()]);
    }
    let survey = survey(bytes, legend, companions)?;
    Scene::check_room(survey.width, survey.height(), 0)?;
    let used = || survey.values.iter().filter(|value| value.cells > 0);
    let describe = |value: &Value| {
        let name = if value.name.is_empty() {
            value.id.clone()
        } else {
            format!("{} ({})", value.name, value.id).replace(" ()", "").replace(" ( )", "")
        };
        let cost = value.meaning.map(|cell| if let Cell::Open(cost) = cell { cost } else { 0.0 });
        (value.id.clone(), format!("{name}\n{}", count(value.cells, "cell")), cost)
    };
    preview.summary = format!("{}, {} × {}", survey.format.label(), survey.width, survey.height());
    (preview.levels, preview.layers, preview.needs_layer) =
        (survey.levels.clone(), survey.layers.clone(), survey.needs_layer);
    (preview.values, preview.has_more) =
        (used().take(MOST_VALUES).map(describe).collect(), used().count() > MOST_VALUES);
    preview.has_numbers = matches!(survey.format, Format::Delimited | Format::Array);
    // The preview has a control in place of each flag that a note names.
    preview.notes = survey
        .notes
        .iter()
        .map(|note| note.split("; --").next().unwrap_or(note).to_owned())
        .collect();
    let picture = picture(&survey, &mut preview.picture_width);
    let stem = preview.name.rsplit_once('.').map_or(preview.name.as_str(), |(stem, _)| stem);
    let level = survey.into_level().ok();
    if level.as_ref().is_some_and(|level| level.start.zip(level.goal).is_none())
        && preview.queries.is_empty()
    {
        preview.notes.push("an end that it does not mark is placed for you".to_owned());
    }
    let scene = level.map(|level| Scene::of_level(stem, level).to_json().into_bytes());
    Ok([picture].into_iter().chain(scene).collect())
}

/// Walls and ground as the page shows them, and a colour for each value without a meaning.
fn picture(survey: &Survey, width: &mut u32) -> Vec<u8> {
    let (palette, mut listed) = (&Palette::LIGHT, 0);
    let colour = |value: &Value| {
        listed += usize::from(value.cells > 0);
        match value.meaning {
            Some(Cell::Wall) => palette.wall,
            Some(Cell::Open(cost)) => palette.ground(cost),
            None => palette.panes[(listed + 3) % palette.panes.len()],
        }
    };
    let colours: Vec<Colour> = survey.values.iter().map(colour).collect();
    let step = survey.width.max(survey.height()).div_ceil(SIDE);
    *width = survey.width.div_ceil(step) as u32;
    let cells =
        survey.cells.chunks(survey.width).step_by(step).flat_map(|row| row.iter().step_by(step));
    cells.flat_map(|&value| colours[value as usize].0.into_iter().chain([255])).collect()
}
