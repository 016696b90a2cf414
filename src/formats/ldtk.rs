//! `LDtk` projects and level files. Walls are on `IntGrid` layers.

use std::collections::HashMap;

use serde::Deserialize;

use super::names::means_walls;
use super::{Choice, Companions, Format, Legend, ReadError, Survey, Value, decode};
use crate::grid::{Cell, Grid, Point};

#[derive(Deserialize, Default)]
#[serde(default)]
struct Project {
    defs: Option<Definitions>,
    levels: Vec<Level>,
    worlds: Vec<World>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct World {
    levels: Vec<Level>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Definitions {
    layers: Vec<LayerDefinition>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct LayerDefinition {
    identifier: String,
    int_grid_values: Vec<ValueDefinition>,
}

#[derive(Deserialize)]
struct ValueDefinition {
    /// Before 0.8, values are numbered by their place.
    value: Option<u32>,
    identifier: Option<String>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct Level {
    identifier: String,
    external_rel_path: Option<String>,
    layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct Layer {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    width: usize,
    #[serde(rename = "__cHei")]
    height: usize,
    #[serde(rename = "__gridSize")]
    grid_size: f64,
    #[serde(rename = "__pxTotalOffsetX")]
    offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY")]
    offset_y: f64,
    int_grid_csv: Option<Vec<u32>>,
    /// Before 0.8, only the filled cells are listed, and their values count from 0.
    int_grid: Option<Vec<Filled>>,
    entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Filled {
    coord_id: usize,
    v: u16,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__grid")]
    cell: [f64; 2],
}

impl Layer {
    fn take_cells(&mut self) -> Result<Vec<u32>, ReadError> {
        Grid::check_size(self.width, self.height)?;
        let (count, name) = (self.width * self.height, &self.name);
        let misfit = || {
            ReadError::new(format!("layer \"{name}\" does not have the {count} cells of its size"))
        };
        if let Some(cells) = self.int_grid_csv.take() {
            return if cells.len() == count { Ok(cells) } else { Err(misfit()) };
        }
        let mut cells = vec![0; count];
        for filled in self.int_grid.iter().flatten() {
            *cells.get_mut(filled.coord_id).ok_or_else(misfit)? = u32::from(filled.v) + 1;
        }
        Ok(cells)
    }

    /// The cell of this layer at the middle of a cell of another, whose grid may differ.
    fn cell_under(&self, other: &Self, [x, y]: [f64; 2]) -> Point {
        let along = |cell: f64, shift: f64| {
            (((cell + 0.5) * other.grid_size + shift) / self.grid_size).floor() as i32
        };
        Point::new(
            along(x, other.offset_x - self.offset_x),
            along(y, other.offset_y - self.offset_y),
        )
    }
}

fn layers_of(level: Level, companions: Companions<'_>) -> Result<Vec<Layer>, ReadError> {
    let (None, Some(path)) = (&level.layer_instances, &level.external_rel_path) else {
        return Ok(level.layer_instances.unwrap_or_default());
    };
    let load = || {
        Ok::<Level, ReadError>(serde_json::from_str(&decode(
            &companions(path).map_err(ReadError::new)?,
        )?)?)
    };
    let level = load()
        .map_err(|error| ReadError::new(format!("it needs the level file {path}: {error}")))?;
    Ok(level.layer_instances.unwrap_or_default())
}

pub(super) fn read(
    text: &str,
    legend: &Legend,
    companions: Companions<'_>,
) -> Result<Survey, ReadError> {
    let Project { defs, mut levels, worlds } = serde_json::from_str(text)?;
    levels.extend(worlds.into_iter().flat_map(|world| world.levels));
    if defs.is_none() {
        levels.push(serde_json::from_str(text)?);
    }
    let mut level_choice = Choice::new(
        "level",
        levels.iter().map(|level| level.identifier.clone()),
        legend.level.as_deref(),
    )?;
    let level = levels.into_iter().nth(*level_choice.chosen.get_or_insert(0));
    let all = layers_of(level.ok_or_else(|| ReadError::new("it has no level"))?, companions)?;
    let (mut grids, others): (Vec<Layer>, Vec<Layer>) =
        all.into_iter().partition(|layer| layer.kind == "IntGrid");
    if grids.is_empty() {
        return Err(ReadError::new(
            "the level has no IntGrid layer, which is where LDtk keeps walls",
        ));
    }
    let mut layers = Choice::new(
        "IntGrid layer",
        grids.iter().map(|layer| layer.name.clone()),
        legend.layer.as_deref(),
    )?;
    let evident: Vec<usize> =
        (0..grids.len()).filter(|&at| grids.len() == 1 || means_walls(&grids[at].name)).collect();
    layers.chosen = layers.chosen.or(evident.first().copied().filter(|_| evident.len() == 1));
    let layer = &mut grids[layers.chosen.unwrap_or(0)];

    let definition = defs
        .iter()
        .flat_map(|defs| &defs.layers)
        .find(|definition| definition.identifier == layer.name);
    let (mut values, mut numbers) =
        (vec![Value::new(0, "empty", Some(Cell::FLOOR))], HashMap::from([(0, 0)]));
    let mut number = |id: u32, name: &str| {
        *numbers.entry(id).or_insert_with(|| {
            values.push(Value::new(id, name, None));
            values.len() as u32 - 1
        })
    };
    for (place, value) in
        (1..).zip(definition.iter().flat_map(|definition| &definition.int_grid_values))
    {
        number(value.value.unwrap_or(place), value.identifier.as_deref().unwrap_or_default());
    }
    let mut cells = layer.take_cells()?;
    cells.chunk_by_mut(|one, next| one == next).for_each(|run| run.fill(number(run[0], "")));
    let mut survey = Survey::new(Format::Ldtk, layer.width, cells, values);

    // With several kinds of value, some may be ladders or water, whatever the layer is called.
    let kinds = survey.values.len() - 1;
    let mut used = survey.values[1..].iter_mut().filter(|value| value.cells > 0);
    if let (Some(only), None) = (used.next(), used.next()) {
        only.meaning = (kinds == 1 || means_walls(&only.name)).then_some(Cell::Wall);
    }
    let entities =
        others.iter().flat_map(|on| on.entity_instances.iter().map(move |entity| (on, entity)));
    survey.mark_ends(
        entities.map(|(on, entity)| (entity.name.as_str(), layer.cell_under(on, entity.cell))),
    );
    if let (None, [first, _, ..]) = (&legend.level, &level_choice.names[..]) {
        survey.notes.push(format!(
            "this is the first level, \"{first}\"; --level picks among {}",
            level_choice.listed()
        ));
    }
    Ok(Survey { needs_layer: layers.chosen.is_none(), levels: level_choice, layers, ..survey })
}
