//! A stack of layers as one value for each cell.

use std::collections::HashMap;

use super::document::Element;
use super::layer::{Chunk, SHAPE};
use super::tiles::Tiles;
use crate::formats::legend::spelling;
use crate::formats::{Format, Legend, ReadError, Survey, Value};
use crate::grid::{Cell, Grid, Point};

/// What a layer's tiles are taken for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Walls,
    /// Whatever their properties say.
    Ground,
    Unknown,
    Ignored,
}

/// How much a tile says about its cell.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Rank {
    Floor,
    Cost,
    /// A wall by the file, which the user's own list of walls may overrule.
    Wall,
    SureWall,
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
pub(super) fn merge(
    map: &Element,
    stack: &[(Role, Vec<Chunk>)],
    tiles: &Tiles,
    legend: &Legend,
) -> Result<Survey, ReadError> {
    let ((origin, width, height), stated) = (extent(map, stack)?, legend.stated()?);
    Grid::check_size(width, height)?;
    let (mut cells, mut numbers) = (vec![0u32; width * height], HashMap::new());
    let (mut values, mut ranks) =
        (vec![Value::new(0, "empty", Some(Cell::FLOOR))], vec![Rank::Floor]);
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
            Some(Cell::Wall) if legend.walls.is_empty() || meaning != Some(Cell::Wall) => {
                Rank::SureWall
            }
            Some(Cell::Wall) => Rank::Wall,
            Some(Cell::FLOOR) | None => Rank::Floor,
            Some(Cell::Open(_)) => Rank::Cost,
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
