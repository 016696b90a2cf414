//! Tiled maps: which of their layers and tiles are walls.

mod document;
mod layer;
mod tiles;

use std::collections::HashMap;

use document::Element;
use layer::{Chunk, SHAPE, Unpacker};
use tiles::{Tiles, blocks};

use super::legend::spelling;
use super::names::{listed, means_walls};
use super::{Choice, Companions, Format, Legend, ReadError, Survey, Value};
use crate::grid::{Cell, Grid, Point};

/// What a layer's tiles are taken for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Walls,
    /// Whatever their properties say.
    Ground,
    Unknown,
    Ignored,
}

/// Every layer outside its groups, and whether it or a group around it is evidently walls.
fn flatten<'a>(layers: &'a [Element], in_walls: bool, flat: &mut Vec<(&'a Element, bool)>) {
    for layer in layers {
        let is_walls = blocks(layer)
            .unwrap_or(in_walls || means_walls(&layer.name) || means_walls(&layer.class));
        flat.push((layer, is_walls));
        flatten(&layer.layers, is_walls, flat);
    }
}

pub(super) fn read(
    text: &str,
    legend: &Legend,
    companions: Companions<'_>,
) -> Result<Survey, ReadError> {
    let mut map = Element::parse(text)?;
    if map.kind == "tileset" || map.layers.is_empty() && map.orientation.is_empty() {
        return Err(ReadError::new("this is a Tiled tileset: open the map that uses it"));
    } else if !["orthogonal", "isometric", "oblique", ""].contains(&map.orientation.as_str()) {
        return Err(ReadError::new(format!(
            "it is a {:.20} map, and only square grids can be searched",
            map.orientation
        )));
    }
    let tiles = Tiles::read(std::mem::take(&mut map.tilesets), companions)?;
    let mut all = Vec::new();
    flatten(&map.layers, false, &mut all);
    let is_candidate = |&(layer, is_walls): &(&Element, bool)| match layer.kind.as_str() {
        "objectgroup" => is_walls || legend.layer.as_ref() == Some(&layer.name),
        kind => kind == "tilelayer",
    };
    let layers: Vec<(&Element, bool)> = all.iter().copied().filter(is_candidate).collect();
    if layers.is_empty() {
        return Err(ReadError::new("it has no tile layer"));
    }
    let mut choice = Choice::new(
        "layer",
        layers.iter().map(|layer| layer.0.name.clone()),
        legend.layer.as_deref(),
    )?;
    let has_wall_layer = layers.iter().any(|layer| layer.1);
    let is_evident = choice.chosen.is_some() || has_wall_layer || tiles.tell_walls;
    if let (Some(cause), None, false, true) =
        (&tiles.missing, choice.chosen, has_wall_layer, legend.walls.is_empty())
    {
        return Err(ReadError::new(format!(
            "it needs {cause}. Or name the layer of walls with --layer: {}",
            choice.listed()
        )));
    }

    let (mut unpacker, mut stack) = (Unpacker { map: &map, bytes: 0 }, Vec::new());
    for (at, &(layer, is_walls)) in layers.iter().enumerate() {
        let role = match choice.chosen {
            Some(chosen) if chosen == at => Role::Walls,
            None if is_walls => Role::Walls,
            None if is_evident => Role::Ground,
            None if at == 0 => Role::Unknown,
            _ => Role::Ignored,
        };
        // An infinite map's size comes from all its layers.
        if role != Role::Ignored || map.infinite && layer.kind == "tilelayer" {
            stack.push((role, unpacker.chunks(layer)?));
        }
    }
    let mut survey = merge(&map, &stack, &tiles, legend)?;
    if !is_evident && layers.len() == 1 {
        choice.chosen = Some(0);
        if let [_, only] = &mut survey.values[..] {
            only.meaning = only.meaning.or(Some(Cell::Wall));
        }
    } else if is_evident && choice.chosen.is_none() {
        let sources = layers
            .iter()
            .filter(|layer| layer.1)
            .take(8)
            .map(|layer| format!("layer \"{:.60}\"", layer.0.name));
        let sources: Vec<String> =
            sources.chain(tiles.tell_walls.then(|| "the tiles' properties".to_owned())).collect();
        survey.notes.push(format!("the walls come from {}", sources.join(" and ")));
        survey
            .notes
            .extend(tiles.missing.as_ref().map(|cause| format!("it is read without {cause}")));
    }
    survey.notes.extend(left_out(&map, &all, &tiles, &survey.values));

    let origin = survey.origin;
    let objects = all.iter().flat_map(|layer| &layer.0.objects).flat_map(|object| {
        let [left, top, right, bottom] = layer::bounds(&map, object);
        let middle = [f64::midpoint(left, right), f64::midpoint(top, bottom)]
            .map(|at| at.floor().clamp(-1e8, 1e8) as i32);
        [&object.name, &object.kind, &object.class]
            .map(|name| (name.as_str(), Point::from(middle) - origin))
    });
    survey.mark_ends(objects);
    Ok(Survey { needs_layer: !is_evident && choice.chosen.is_none(), layers: choice, ..survey })
}

/// Notes on what may bear on a path in the game, and is not read.
fn left_out(
    map: &Element,
    layers: &[(&Element, bool)],
    tiles: &Tiles,
    values: &[Value],
) -> Vec<String> {
    let mut notes = Vec::new();
    if tiles.one_way {
        notes.push(
            "it has one-way tile properties, which are not supported and are left out".into(),
        );
    }
    let is_shaped = |value: &&Value| {
        value.cells > 0
            && value.meaning != Some(Cell::Wall)
            && value.id.parse().is_ok_and(|gid| tiles.shaped.contains(&gid))
    };
    let shaped = listed(values.iter().filter(is_shaped).map(Value::label));
    if !shaped.is_empty() {
        notes.push(format!("the collision shapes inside these tiles are not read: {shaped}"));
    }
    let is_shifted = |layer: &&Element| {
        2.0 * layer.offsetx.abs() > map.tilewidth || 2.0 * layer.offsety.abs() > map.tileheight
    };
    let shifted = listed(
        layers.iter().map(|layer| layer.0).filter(is_shifted).map(|layer| layer.name.as_str()),
    );
    if !shifted.is_empty() {
        notes.push(format!("these layers are read without their offsets: {shifted}"));
    }
    notes
}

/// The first cell, the width and the height. An infinite map's own size means nothing.
fn extent(map: &Element, stack: &[(Role, Vec<Chunk>)]) -> Result<(Point, usize, usize), ReadError> {
    if !map.infinite {
        return Ok((Point::default(), map.width as usize, map.height as usize));
    }
    let (mut low, mut high) = (Point::new(i32::MAX, i32::MAX), Point::new(i32::MIN, i32::MIN));
    for chunk in stack.iter().flat_map(|layer| &layer.1) {
        chunk.for_each_filled(|at, _| {
            (low, high) = (
                Point::new(low.x.min(at.x), low.y.min(at.y)),
                Point::new(high.x.max(at.x), high.y.max(at.y)),
            );
        });
    }
    if high < low {
        return Err(ReadError::new("it is an infinite map with no tile on it"));
    }
    Ok((low, (high.x - low.x + 1) as usize, (high.y - low.y + 1) as usize))
}

/// Gives each cell the tile that says most about it: a wall, then a cost, then the topmost.
fn merge(
    map: &Element,
    stack: &[(Role, Vec<Chunk>)],
    tiles: &Tiles,
    legend: &Legend,
) -> Result<Survey, ReadError> {
    let ((origin, width, height), stated) = (extent(map, stack)?, legend.stated()?);
    Grid::check_size(width, height)?;
    let (mut cells, mut numbers) = (vec![0u32; width * height], HashMap::new());
    let (mut values, mut ranks) = (vec![Value::new(0, "empty", Some(Cell::FLOOR))], vec![0]);
    let mut describe = |gid: u32, role: Role| {
        let (name, own) =
            tiles.known.get(&gid).map_or(("", None), |tile| (tile.0.as_str(), tile.1));
        let meaning = match role {
            Role::Walls if legend.walls.is_empty() => Some(Cell::Wall),
            Role::Ground => own.or(Some(Cell::FLOOR)),
            _ => own,
        };
        values.push(if gid == SHAPE {
            Value::new("rectangle", "", meaning)
        } else {
            Value::new(gid, name, meaning)
        });
        let rank = match [gid.to_string(), spelling(name)]
            .iter()
            .find_map(|key| stated.get(key).copied())
            .or(meaning)
        {
            Some(Cell::Wall) if legend.walls.is_empty() || meaning != Some(Cell::Wall) => 3,
            Some(Cell::Wall) => 2,
            Some(Cell::FLOOR) | None => 0,
            Some(Cell::Open(_)) => 1,
        };
        (values.len() as u32 - 1, rank)
    };
    for (role, chunks) in stack.iter().filter(|layer| layer.0 != Role::Ignored) {
        let mut latest = (0, 0);
        for chunk in chunks {
            chunk.for_each_filled(|at, gid| {
                if latest.0 != gid {
                    let number = numbers.entry((gid, *role)).or_insert_with(|| {
                        let (number, rank) = describe(gid, *role);
                        ranks.push(rank);
                        number
                    });
                    latest = (gid, *number);
                }
                let (x, y) = ((at.x - origin.x) as usize, (at.y - origin.y) as usize);
                if x < width
                    && y < height
                    && ranks[latest.1 as usize] >= ranks[cells[y * width + x] as usize]
                {
                    cells[y * width + x] = latest.1;
                }
            });
        }
    }
    Ok(Survey { origin, ..Survey::new(Format::Tiled, width, cells, values) })
}
