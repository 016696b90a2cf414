//! A layer's cells, from any of Tiled's encodings or from its rectangles.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::document::Element;
use crate::formats::{MAX_BYTES, ReadError};
use crate::grid::{Grid, Point};

/// The top four bits of a tile id say how it is flipped.
const ID_BITS: u32 = (1 << 28) - 1;
/// Stands for a tile in the cells that a rectangle covers.
pub(super) const SHAPE: u32 = u32::MAX;

/// A rectangle of tile ids, in which 0 is an empty cell.
pub(super) struct Chunk {
    corner: Point,
    width: usize,
    gids: Vec<u32>,
}

impl Chunk {
    pub fn for_each_filled(&self, mut visit: impl FnMut(Point, u32)) {
        for (y, row) in (self.corner.y..).zip(self.gids.chunks(self.width)) {
            (self.corner.x..)
                .zip(row)
                .filter(|cell| *cell.1 != 0)
                .for_each(|(x, &gid)| visit(Point::new(x, y), gid));
        }
    }
}

/// Unpacks a map's layers, within one limit for them all.
pub(super) struct Unpacker<'a> {
    pub map: &'a Element,
    pub bytes: usize,
}

impl Unpacker<'_> {
    /// The corner, the width and the number of cells of a chunk that is within the limits.
    fn claim(
        &mut self,
        [x, y, width, height]: [f64; 4],
    ) -> Result<(Point, usize, usize), ReadError> {
        let (width, height) = (width as usize, height as usize);
        Grid::check_size(width, height)?;
        self.bytes += 4 * width * height;
        if self.bytes > MAX_BYTES {
            return Err(ReadError::new(format!(
                "its layers unpack to more than the limit of {} MiB",
                MAX_BYTES >> 20
            )));
        } else if !(x.abs() < 1e8 && y.abs() < 1e8) {
            return Err(ReadError::new("a chunk is impossibly far out"));
        }
        Ok((Point::new(x as i32, y as i32), width, width * height))
    }

    pub fn chunks(&mut self, layer: &Element) -> Result<Vec<Chunk>, ReadError> {
        let chunks = match (layer.kind.as_str(), self.map.infinite) {
            ("objectgroup", _) => layer
                .objects
                .iter()
                .filter_map(|object| self.rectangle(object).transpose())
                .collect(),
            (_, true) => layer.chunks.iter().map(|chunk| self.tiles(layer, chunk)).collect(),
            (_, false) => self.tiles(layer, layer).map(|chunk| vec![chunk]),
        };
        chunks.map_err(|error: ReadError| {
            ReadError::new(format!("layer \"{:.60}\": {error}", layer.name))
        })
    }

    fn tiles(&mut self, layer: &Element, chunk: &Element) -> Result<Chunk, ReadError> {
        let (corner, width, count) = self.claim([chunk.x, chunk.y, chunk.width, chunk.height])?;
        let mut gids: Vec<u32> = if layer.encoding == "base64" {
            let bytes =
                inflate(&chunk.data, &layer.compression, 4 * count + 4).map_err(ReadError::new)?;
            bytes.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect()
        } else {
            let fields =
                chunk.data.split(',').map(str::trim_ascii).filter(|field| !field.is_empty());
            let gid = |field: &str| {
                field.parse().map_err(|_| ReadError::new(format!("\"{field:.20}\" is not a tile")))
            };
            fields.take(count + 1).map(gid).collect::<Result<_, _>>()?
        };
        if gids.len() != count {
            let found = if gids.len() > count { "more".to_owned() } else { gids.len().to_string() };
            return Err(ReadError::new(format!(
                "its size calls for {count} cells, and it has {found}"
            )));
        }
        for gid in &mut gids {
            *gid &= ID_BITS;
        }
        Ok(Chunk { corner, width, gids })
    }

    /// The cells that a rectangle overlaps, or `None` if it has no area on the map.
    fn rectangle(&mut self, object: &Element) -> Result<Option<Chunk>, ReadError> {
        if !object.template.is_empty() {
            return Err(ReadError::new(format!(
                "object {} takes its shape from a template: detach it in Tiled",
                object.id
            )));
        } else if object.ellipse || object.polygon.is_some() || object.rotation != 0.0 {
            return Err(ReadError::new(format!(
                "object {} is not an upright rectangle, and only those can be walls",
                object.id
            )));
        }
        let [left, top, right, bottom] = bounds(self.map, object);
        // A rectangle drawn by hand may overshoot a cell's edge by a pixel or so.
        let [mut left, mut top, mut right, mut bottom] = [
            (left + 0.1).floor(),
            (top + 0.1).floor(),
            (right - 0.1).ceil(),
            (bottom - 0.1).ceil(),
        ];
        if !self.map.infinite {
            (left, top, right, bottom) = (
                left.max(0.0),
                top.max(0.0),
                right.min(self.map.width),
                bottom.min(self.map.height),
            );
        }
        if object.width * object.height <= 0.0 || right <= left || bottom <= top {
            return Ok(None);
        }
        let (corner, width, count) = self.claim([left, top, right - left, bottom - top])?;
        Ok(Some(Chunk { corner, width, gids: vec![SHAPE; count] }))
    }
}

/// An object's left, top, right and bottom, in cells.
pub(super) fn bounds(map: &Element, object: &Element) -> [f64; 4] {
    // An isometric map measures both axes in tile heights, and a tile object stands on its place.
    let isometric = map.orientation == "isometric";
    let across = if isometric { map.tileheight } else { map.tilewidth };
    let (x, y, width, height) = match (object.gid, isometric) {
        (0, _) => (object.x, object.y, object.width, object.height),
        (_, false) => (object.x, object.y - object.height, object.width, object.height),
        (_, true) => (object.x - across, object.y - across, across, across),
    };
    [x / across, y / map.tileheight, (x + width) / across, (y + height) / map.tileheight]
}

/// At most `most` bytes of base64 data.
fn inflate(data: &str, compression: &str, most: usize) -> Result<Vec<u8>, String> {
    let damaged =
        |error: &dyn std::fmt::Display| format!("its data is cut short or damaged ({error})");
    let packed = BASE64_STANDARD
        .decode(data.split_ascii_whitespace().collect::<String>())
        .map_err(|error| damaged(&error))?;
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed.as_slice()),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed.as_slice())),
        "gzip" => Box::new(flate2::read::GzDecoder::new(packed.as_slice())),
        "zstd" => Box::new(
            ruzstd::decoding::StreamingDecoder::new(packed.as_slice())
                .map_err(|error| damaged(&error))?,
        ),
        other => return Err(format!("\"{other:.20}\" is not a compression that Tiled has")),
    };
    let mut bytes = Vec::new();
    reader.take(most as u64).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
