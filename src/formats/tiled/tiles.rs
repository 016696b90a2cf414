//! What a map's tilesets say about its tiles.

use std::collections::{HashMap, HashSet};

use super::document::Element;
use crate::formats::names::{blocks_when, is_cost, is_one_way};
use crate::formats::{Companions, ReadError, decode};
use crate::grid::Cell;

#[derive(Default)]
pub(super) struct Tiles {
    /// For each tile id, its class and what its properties make it.
    pub known: HashMap<u32, (String, Option<Cell>)>,
    /// Whether any tile says if it blocks the way, even to say that it does not.
    pub tell_walls: bool,
    pub one_way: bool,
    /// The tiles that have collision shapes.
    pub shaped: HashSet<u32>,
    /// Why a tileset could not be read. That matters only if its properties are needed.
    pub missing: Option<String>,
}

/// Whether an element's properties say that it blocks the way, if they speak of that.
pub(super) fn blocks(element: &Element) -> Option<bool> {
    let answer = |(name, value): (&str, String)| {
        Some(blocks_when(name)? != ["false", "0", "no"].contains(&value.as_str()))
    };
    element.properties().into_iter().filter_map(answer).max()
}

impl Tiles {
    pub fn read(tilesets: Vec<Element>, companions: Companions<'_>) -> Result<Self, ReadError> {
        let mut firsts: Vec<u32> = tilesets.iter().map(|tileset| tileset.firstgid).collect();
        firsts.sort_unstable();
        let mut tiles = Self::default();
        for mut tileset in tilesets {
            let first = tileset.firstgid;
            if !tileset.source.is_empty() {
                let path = tileset.source;
                match companions(&path)
                    .map_err(ReadError::new)
                    .and_then(|bytes| Element::parse(&decode(&bytes)?))
                {
                    Ok(external) => tileset = external,
                    Err(error) => {
                        tiles.missing.get_or_insert(format!("the tileset {path}: {error}"));
                        continue;
                    }
                }
            }
            // An id belongs to the tileset with the largest first id at or below it.
            let next = firsts
                .get(firsts.partition_point(|&other| other <= first))
                .copied()
                .unwrap_or(u32::MAX);
            for tile in tileset.into_tiles().filter(|tile| tile.id < next - first) {
                tiles.add(first + tile.id, &tile)?;
            }
        }
        Ok(tiles)
    }

    fn add(&mut self, gid: u32, tile: &Element) -> Result<(), ReadError> {
        let (properties, blocks) = (tile.properties(), blocks(tile));
        self.tell_walls |= blocks.is_some();
        self.one_way |= properties.iter().any(|(name, value)| is_one_way(name) && value != "false");
        self.shaped.extend(
            tile.objectgroup.iter().filter(|shapes| !shapes.objects.is_empty()).map(|_| gid),
        );
        let meaning = match properties.iter().find(|property| is_cost(property.0)) {
            _ if blocks == Some(true) => Some(Cell::Wall),
            Some((name, cost)) => {
                let cell = Cell::Open(cost.parse().unwrap_or(f64::NAN)).checked();
                Some(cell.map_err(|error| {
                    ReadError::new(format!("the {name:.20} of tile {gid}: {error}"))
                })?)
            }
            None => None,
        };
        self.known.insert(
            gid,
            (if tile.class.is_empty() { &tile.kind } else { &tile.class }.clone(), meaning),
        );
        Ok(())
    }
}
