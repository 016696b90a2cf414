//! What the user should know about how a map was read.

use super::Layer;
use super::document::Element;
use super::tiles::Tiles;
use crate::formats::Value;
use crate::formats::names::listed;
use crate::grid::Cell;

/// Where the walls came from, when the user has not said.
pub(super) fn on_sources(layers: &[Layer], tiles: &Tiles) -> Vec<String> {
    let walls = layers.iter().filter(|layer| layer.is_walls).take(8);
    let mut sources: Vec<_> =
        walls.map(|layer| format!("layer \"{:.60}\"", layer.name())).collect();
    sources.extend(tiles.tell_walls.then(|| "the tiles' properties".to_owned()));
    let mut notes = vec![format!("the walls come from {}", sources.join(" and "))];
    notes.extend(tiles.missing.as_ref().map(|cause| format!("it is read without {cause}")));
    notes
}

/// Notes on what may bear on a path in the game, and is not read.
pub(super) fn on_what_is_left_out(
    map: &Element,
    layers: &[Layer],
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
    let is_shifted = |layer: &&Layer| {
        2.0 * layer.offset[0].abs() > map.tilewidth || 2.0 * layer.offset[1].abs() > map.tileheight
    };
    let shifted = listed(layers.iter().filter(is_shifted).map(Layer::name));
    if !shifted.is_empty() {
        notes.push(format!("these layers are read without their offsets: {shifted}"));
    }
    notes
}
