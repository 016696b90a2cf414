//! PNG: dark pixels are walls, and a green and a red spot are the ends.

use std::collections::HashMap;
use std::io::Cursor;

use super::ends::two_gaps;
use super::{Format, Legend, MAX_BYTES, ReadError, Survey, Value};
use crate::grid::{Cell, Grid, Point};

/// With more colours than this, an image's values are just dark and light.
const MOST_COLOURS: usize = 24;
const MARKS: [Shade; 2] = [Shade::Green, Shade::Red];

type Rgb = [u8; 3];

#[derive(Clone, Copy, PartialEq)]
enum Shade {
    Dark,
    Light,
    Green,
    Red,
}

fn shade(colour: Rgb) -> Shade {
    let [red, green, blue] = colour.map(u32::from);
    // Red is dark, so the ends are told first.
    if green >= 100 && 2 * green > 3 * red.max(blue) {
        Shade::Green
    } else if red >= 150 && red > 3 * green.max(blue) {
        Shade::Red
    } else if 299 * red + 587 * green + 114 * blue < 128_000 {
        Shade::Dark
    } else {
        Shade::Light
    }
}

struct Image {
    size: [usize; 2],
    pixels: Vec<Rgb>,
    shades: Vec<Shade>,
}

impl Image {
    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        let damaged = |error: png::DecodingError| {
            ReadError::new(format!("the image is cut short or damaged ({error})"))
        };
        let mut decoder =
            png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: MAX_BYTES });
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let header = decoder.read_header_info().map_err(damaged)?;
        let size = [header.width, header.height].map(|side| side as usize);
        Grid::check_size(size[0], size[1])?;
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut samples = vec![0; reader.output_buffer_size().ok_or_else(ReadError::too_long)?];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        let on_white =
            |sample: u8, alpha: u8| 255 - (u32::from(255 - sample) * u32::from(alpha) / 255) as u8;
        let pixels = samples.chunks_exact(frame.color_type.samples()).map(|pixel| match *pixel {
            [grey, alpha] => [on_white(grey, alpha); 3],
            [red, green, blue] => [red, green, blue],
            [red, green, blue, alpha] => [red, green, blue].map(|sample| on_white(sample, alpha)),
            _ => [pixel[0]; 3],
        });
        let pixels: Vec<Rgb> = pixels.collect();
        Ok(Self { size, shades: pixels.iter().map(|&pixel| shade(pixel)).collect(), pixels })
    }

    fn is_dark(&self, at: Point) -> bool {
        self.shades[at.y as usize * self.size[0] + at.x as usize] == Shade::Dark
    }

    /// The first and the last corner of the box around one shade.
    fn bounds(&self, wanted: Shade) -> Option<[Point; 2]> {
        let rows = (0..).zip(self.shades.chunks(self.size[0])).filter_map(|(y, row)| {
            let (left, right) =
                (row.iter().position(|&s| s == wanted)?, row.iter().rposition(|&s| s == wanted)?);
            Some([Point::new(left as i32, y), Point::new(right as i32, y)])
        });
        rows.reduce(|[low, high], [left, right]| {
            [Point::new(low.x.min(left.x), low.y), Point::new(high.x.max(right.x), right.y)]
        })
    }

    /// Along each axis of a box, the pixels at which the picture changes, and the box's own edges.
    fn edges(&self, [low, high]: [Point; 2], looks: impl Fn(usize) -> Rgb) -> [Vec<usize>; 2] {
        let ([left, top], [right, bottom]) =
            ([low.x as usize, low.y as usize], [high.x as usize, high.y as usize]);
        let mut changes = self.size.map(|side| vec![false; side + 1]);
        for y in top..=bottom {
            for x in left..=right {
                let at = y * self.size[0] + x;
                changes[0][x] |= x == left || looks(at) != looks(at - 1);
                changes[1][y] |= y == top || looks(at) != looks(at - self.size[0]);
            }
        }
        (changes[0][right + 1], changes[1][bottom + 1]) = (true, true);
        changes.map(|axis| (0..axis.len()).filter(|&at| axis[at]).collect())
    }

    /// Along each axis, the pixels at which cells begin, and where the last one ends.
    fn lattice(&self, spots: [Option<[Point; 2]>; 2], pixels: Option<usize>) -> [Vec<usize>; 2] {
        let whole =
            [Point::default(), Point::new(self.size[0] as i32 - 1, self.size[1] as i32 - 1)];
        let even = |[low, high]: [Point; 2], step: usize| {
            [(low.x, high.x), (low.y, high.y)].map(|(low, high)| {
                (low as usize..=high as usize).step_by(step).chain([high as usize + 1]).collect()
            })
        };
        if let Some(pixels) = pixels {
            return even(whole, pixels.max(1));
        }
        // A path could walk round a maze through its margin.
        let holds = |[low, high]: [Point; 2], [from, to]: [Point; 2]| {
            low.x <= from.x && low.y <= from.y && to.x <= high.x && to.y <= high.y
        };
        let maze = self.bounds(Shade::Dark).filter(|&walls| {
            two_gaps(walls, |at| self.is_dark(at)).is_some()
                && spots.iter().flatten().all(|&spot| holds(walls, spot))
        });
        let area = maze.unwrap_or(whole);
        if spots.iter().flatten().any(|[low, high]| low == high) {
            return even(area, 1);
        }
        let walls = self.edges(area, |at| [u8::from(self.shades[at] == Shade::Dark); 3]);
        if walls.iter().all(|edges| alternates(edges)) {
            return walls;
        }
        let edges = self.edges(area, |at| {
            if MARKS.contains(&self.shades[at]) { [255; 3] } else { self.pixels[at] }
        });
        let step =
            edges.iter().flat_map(|axis| axis.iter().map(|edge| edge - axis[0])).fold(0, gcd);
        even(area, if edges.iter().all(|axis| axis.len() > 3) { step } else { 1 })
    }
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}

/// Whether bands are walls and wider-than-a-pixel passages in turn, each kind of one width give or
/// take the pixel that scaling adds.
fn alternates(edges: &[usize]) -> bool {
    let widths =
        |first: usize| edges.windows(2).skip(first).step_by(2).map(|band| band[1] - band[0]);
    let is_even = |first: usize| widths(first).max() <= widths(first).min().map(|least| least + 1);
    edges.len() > 5
        && edges.len().is_multiple_of(2)
        && is_even(0)
        && is_even(1)
        && widths(1).min() > Some(2)
}

pub(super) fn read(bytes: &[u8], legend: &Legend) -> Result<Survey, ReadError> {
    let image = Image::decode(bytes)?;
    // A colour that is all over the picture marks no end.
    let is_spot = |[low, high]: &[Point; 2]| {
        (high.x - low.x).max(high.y - low.y) as usize <= image.size[0].max(image.size[1]) / 4
    };
    let spots = MARKS.map(|mark| image.bounds(mark).filter(is_spot));
    let [columns, rows] = image.lattice(spots, legend.pixels);
    let middles = |edges: &[usize]| {
        edges.windows(2).map(|band| usize::midpoint(band[0], band[1])).collect::<Vec<_>>()
    };
    let (xs, ys) = (middles(&columns), middles(&rows));
    let colours =
        || ys.iter().flat_map(|y| xs.iter().map(|x| image.pixels[*y * image.size[0] + x]));

    let meaning = |shade: Shade| match shade {
        Shade::Dark => ("dark", Some(Cell::Wall)),
        Shade::Light => ("light", Some(Cell::FLOOR)),
        Shade::Green => ("green", spots[0].map(|_| Cell::FLOOR)),
        Shade::Red => ("red", spots[1].map(|_| Cell::FLOOR)),
    };
    let (mut values, mut numbers, mut latest) = (Vec::new(), HashMap::new(), None);
    let each_colour = colours().map(|colour| {
        if latest.is_none_or(|(before, _)| before != colour) {
            let number = *numbers.entry(colour).or_insert_with(|| {
                let ([red, green, blue], (name, meaning)) = (colour, meaning(shade(colour)));
                values.push(Value::new(format!("#{red:02x}{green:02x}{blue:02x}"), name, meaning));
                values.len() - 1
            });
            latest = Some((colour, number));
        }
        latest.map(|(_, number)| number as u32).filter(|&number| (number as usize) < MOST_COLOURS)
    });
    let mut survey = if let Some(cells) = each_colour.collect() {
        Survey::new(Format::Png, xs.len(), cells, values)
    } else {
        let values = [Shade::Dark, Shade::Light, Shade::Green, Shade::Red].map(meaning);
        let values = values.map(|(name, meaning)| Value::new(name, "", meaning)).into();
        Survey::new(
            Format::Png,
            xs.len(),
            colours().map(|colour| shade(colour) as u32).collect(),
            values,
        )
    };

    let cell = |edges: &[usize], low: i32, high: i32| {
        edges.partition_point(|&edge| edge <= i32::midpoint(low, high) as usize) as i32 - 1
    };
    survey.ends = spots.map(|spot| {
        spot.map(|[low, high]| {
            Point::new(cell(&columns, low.x, high.x), cell(&rows, low.y, high.y))
        })
    });
    survey.find_gaps();
    if [xs.len(), ys.len()] != image.size && legend.pixels.is_none() {
        let [width, height] = image.size;
        let (columns, rows) = (xs.len(), ys.len());
        survey.notes.push(format!("its {width} × {height} pixels are read as {columns} × {rows} cells; --pixels 1 keeps each pixel"));
    }
    Ok(survey)
}
