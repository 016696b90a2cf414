//! Tiled maps: which of their layers and tiles are walls.

mod document;
mod layer;
mod merge;
mod notes;
mod tiles;

use document::Element;
use layer::Unpacker;
use merge::{Role, merge};
use tiles::{Tiles, blocks};

use super::names::means_walls;
use super::{Choice, Companions, Legend, ReadError, Survey};
use crate::grid::{Cell, Point};

/// A layer, with what it takes from the groups around it.
#[derive(Clone, Copy)]
struct Layer<'a> {
    element: &'a Element,
    is_walls: bool,
    offset: [f64; 2],
}

impl<'a> Layer<'a> {
    /// Adds every layer inside this one to `flat`.
    fn flatten(self, flat: &mut Vec<Self>) {
        for element in &self.element.layers {
            let named_so = means_walls(&element.name) || means_walls(&element.class);
            let is_walls = blocks(element).unwrap_or(self.is_walls || named_so);
            let offset = [self.offset[0] + element.offsetx, self.offset[1] + element.offsety];
            let layer = Self { element, is_walls, offset };
            flat.push(layer);
            layer.flatten(flat);
        }
    }

    fn name(&self) -> &'a str {
        &self.element.name
    }

    fn may_hold_walls(&self, legend: &Legend) -> bool {
        match self.element.kind.as_str() {
            "objectgroup" => self.is_walls || legend.layer.as_deref() == Some(self.name()),
            kind => kind == "tilelayer",
        }
    }
}

fn parse_map(text: &str) -> Result<Element, ReadError> {
    let map = Element::parse(text)?;
    if map.kind == "tileset" || map.layers.is_empty() && map.orientation.is_empty() {
        Err(ReadError::new("this is a Tiled tileset: open the map that uses it"))
    } else if ["orthogonal", "isometric", "oblique", ""].contains(&map.orientation.as_str()) {
        Ok(map)
    } else {
        let shape = &map.orientation;
        Err(ReadError::new(format!(
            "it is a {shape:.20} map, and only square grids can be searched"
        )))
    }
}

pub(super) fn read(
    text: &str,
    legend: &Legend,
    companions: Companions<'_>,
) -> Result<Survey, ReadError> {
    let mut map = parse_map(text)?;
    let tiles = Tiles::read(std::mem::take(&mut map.tilesets), companions)?;
    let mut all = Vec::new();
    Layer { element: &map, is_walls: false, offset: [0.0; 2] }.flatten(&mut all);
    let layers: Vec<Layer> =
        all.iter().copied().filter(|layer| layer.may_hold_walls(legend)).collect();
    if layers.is_empty() {
        return Err(ReadError::new("it has no tile layer"));
    }
    let names = layers.iter().map(|layer| layer.name().to_owned());
    let mut choice = Choice::new("layer", names, legend.layer.as_deref())?;
    let has_wall_layer = choice.chosen.is_some() || layers.iter().any(|layer| layer.is_walls);
    let is_evident = has_wall_layer || tiles.tell_walls;
    if let Some(cause) = &tiles.missing
        && !has_wall_layer
        && legend.walls.is_empty()
    {
        return Err(ReadError::new(format!(
            "it needs {cause}; --layer can name the layer of walls instead: {}",
            choice.listed()
        )));
    }

    let (mut unpacker, mut stack) = (Unpacker { map: &map, bytes: 0 }, Vec::new());
    for (at, layer) in layers.iter().enumerate() {
        let role = match choice.chosen {
            Some(chosen) if chosen == at => Role::Walls,
            None if layer.is_walls => Role::Walls,
            None if is_evident => Role::Ground,
            None if at == 0 => Role::Unknown,
            _ => Role::Ignored,
        };
        // An infinite map's size comes from all its layers.
        if role != Role::Ignored || map.infinite && layer.element.kind == "tilelayer" {
            stack.push((role, unpacker.chunks(layer.element)?));
        }
    }
    let mut survey = merge(&map, &stack, &tiles, legend)?;
    if !is_evident && layers.len() == 1 {
        choice.chosen = Some(0);
        if let [_, only] = &mut survey.values[..] {
            only.meaning = only.meaning.or(Some(Cell::Wall));
        }
    } else if is_evident && choice.chosen.is_none() {
        survey.notes.extend(notes::on_sources(&layers, &tiles));
    }
    survey.notes.extend(notes::on_what_is_left_out(&map, &layers, &tiles, &survey.values));

    let origin = survey.origin;
    let objects = all.iter().flat_map(|layer| &layer.element.objects).flat_map(|object| {
        let [left, top, right, bottom] = layer::bounds(&map, object);
        let middle = [f64::midpoint(left, right), f64::midpoint(top, bottom)]
            .map(|at| at.floor().clamp(-1e8, 1e8) as i32);
        [&object.name, &object.kind, &object.class]
            .map(|name| (name.as_str(), Point::from(middle) - origin))
    });
    survey.mark_ends(objects);
    Ok(Survey { needs_layer: !is_evident && choice.chosen.is_none(), layers: choice, ..survey })
}
