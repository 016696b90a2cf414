//! What every reader makes: a value for each cell, with what each value means if that is known.

use std::collections::HashMap;

use super::names::listed;
use super::{Format, Level, ReadError};
use crate::grid::{Cell, Diagonal, Grid, Point};

/// One of the values that a file's cells have.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Value {
    /// The number or character that stands for it.
    pub id: String,
    /// Its name in the file, or nothing.
    pub name: String,
    /// How many cells have it.
    pub cells: usize,
    /// What it means, unless the user has yet to say.
    pub meaning: Option<Cell>,
}

impl Value {
    pub(super) fn new(id: impl std::fmt::Display, name: &str, meaning: Option<Cell>) -> Self {
        Self { id: id.to_string(), name: name.to_owned(), cells: 0, meaning }
    }

    /// Its name if it has one, and otherwise its id.
    pub fn label(&self) -> &str {
        if self.name.is_empty() { &self.id } else { &self.name }
    }
}

/// A file's levels or layers.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Choice {
    /// All their names.
    pub names: Vec<String>,
    /// The one that was read, if it was just one.
    pub chosen: Option<usize>,
}

impl Choice {
    /// Numbers the names that are repeated, so that each can be asked for, and finds the `wanted` one.
    pub(super) fn new(
        kind: &str,
        names: impl Iterator<Item = String>,
        wanted: Option<&str>,
    ) -> Result<Self, ReadError> {
        let mut seen: HashMap<String, usize> = HashMap::new();
        let distinct =
            |name: String| match *seen.entry(name.clone()).and_modify(|n| *n += 1).or_insert(1) {
                1 => name,
                number => format!("{name} ({number})"),
            };
        let mut choice = Self { names: names.map(distinct).collect(), chosen: None };
        if let Some(wanted) = wanted {
            let find = |same: fn(&str, &str) -> bool| {
                choice.names.iter().position(|name| same(name, wanted))
            };
            choice.chosen =
                find(|one, other| one == other).or_else(|| find(str::eq_ignore_ascii_case));
            if choice.chosen.is_none() {
                return Err(ReadError::new(format!(
                    "it has no {kind} \"{wanted}\", only {}",
                    choice.listed()
                )));
            }
        }
        Ok(choice)
    }

    pub(super) fn listed(&self) -> String {
        listed(self.names.iter().map(String::as_str))
    }
}

/// A map file as it was found, before every value has a meaning.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Survey {
    /// What the file was read as.
    pub format: Format,
    /// The number of columns.
    pub width: usize,
    /// For each cell, row by row, its place in `values`.
    pub cells: Vec<u32>,
    /// The values.
    pub values: Vec<Value>,
    /// The file's levels, if its format has any.
    pub levels: Choice,
    /// The level's layers, if its format has any.
    pub layers: Choice,
    /// Whether the user has to pick a layer. The cells are then those of the first.
    pub needs_layer: bool,
    /// What the reader chose or passed over.
    pub notes: Vec<String>,
    pub(super) origin: Point,
    pub(super) ends: [Option<Point>; 2],
    /// Each row's line, in the formats that have lines.
    pub(super) lines: Vec<usize>,
}

impl Survey {
    pub(super) fn new(
        format: Format,
        width: usize,
        cells: Vec<u32>,
        mut values: Vec<Value>,
    ) -> Self {
        for run in cells.chunk_by(|one, next| one == next) {
            values[run[0] as usize].cells += run.len();
        }
        Self {
            format,
            width,
            cells,
            values,
            levels: Choice::default(),
            layers: Choice::default(),
            needs_layer: false,
            notes: Vec::new(),
            origin: Point::default(),
            ends: [None; 2],
            lines: Vec::new(),
        }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    fn point(&self, at: usize) -> Point {
        Point::new((at % self.width) as i32, (at / self.width) as i32)
    }

    fn error_at(&self, at: usize, cause: String) -> ReadError {
        ReadError { line: self.lines.get(at / self.width).copied(), cause }
    }

    /// Takes each end from the one cell that has any of its letters.
    pub(super) fn find_ends(
        &mut self,
        letters: [&[&str]; 2],
        legend: &super::Legend,
    ) -> Result<(), ReadError> {
        for (end, name) in ["start", "goal"].into_iter().enumerate() {
            let is_mark = |value: &Value| {
                letters[end].iter().any(|letter| value.id.eq_ignore_ascii_case(letter))
                    && !legend.walls.contains(&value.id)
            };
            let marks: Vec<bool> = self.values.iter().map(is_mark).collect();
            let mut marked = (0..self.cells.len()).filter(|&at| marks[self.cells[at] as usize]);
            let first = marked.next().map(|at| self.point(at));
            if let Some((first, second)) = first.zip(marked.next()) {
                return Err(
                    self.error_at(second, format!("a second {name}; the first is at {first}"))
                );
            }
            self.ends[end] = first;
        }
        Ok(())
    }

    /// Takes each end from the first thing that marks it.
    pub(super) fn mark_ends<'a>(&mut self, things: impl Iterator<Item = (&'a str, Point)>) {
        for (name, at) in things {
            let Some(end) = super::names::end(name) else { continue };
            let note = format!(
                "several things mark the {}, and the first is used",
                ["start", "goal"][end]
            );
            if *self.ends[end].get_or_insert(at) != at && !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
    }

    /// Takes ends that are not marked from the border, if it is a wall with exactly two gaps.
    pub(super) fn find_gaps(&mut self) {
        let is_wall = |at: Point| {
            self.values[self.cells[at.y as usize * self.width + at.x as usize] as usize].meaning
                == Some(Cell::Wall)
        };
        let corner = Point::new(self.width as i32 - 1, self.height() as i32 - 1);
        if let (Some(gaps), [None, None]) =
            (two_gaps([Point::default(), corner], is_wall), self.ends)
        {
            self.ends = gaps.map(Some);
        }
    }

    /// The level.
    ///
    /// # Errors
    /// If a layer has yet to be picked, or a value has no meaning. The cause names the candidates.
    pub fn into_level(mut self) -> Result<Level, ReadError> {
        if self.needs_layer {
            let cause = format!(
                "which layer has the walls? Give --layer with one of {}",
                self.layers.listed()
            );
            return Err(ReadError::new(cause));
        }
        let is_unknown = |value: &Value| value.meaning.is_none() && value.cells > 0;
        let unknown: Vec<&str> =
            self.values.iter().filter(|value| is_unknown(value)).map(Value::label).collect();
        if !unknown.is_empty() {
            let at = self
                .cells
                .iter()
                .position(|&id| is_unknown(&self.values[id as usize]))
                .unwrap_or(0);
            let question = if unknown.len() == 1 {
                "is this a wall or floor"
            } else {
                "which of these are walls"
            };
            let whole_layer = match (self.format, self.layers.chosen) {
                (Format::Tiled, Some(layer)) => {
                    format!(" --layer \"{}\" makes every tile a wall.", self.layers.names[layer])
                }
                _ => String::new(),
            };
            let cause = format!(
                "{question}: {}?{whole_layer} Name every wall with --wall VALUE, or give costs with --cost VALUE=COST",
                listed(unknown.into_iter())
            );
            return Err(self.error_at(at, cause));
        }
        let meanings: Vec<Cell> =
            self.values.iter().map(|value| value.meaning.unwrap_or(Cell::Wall)).collect();
        let grid = Grid::from_rows(self.width, self.height(), &mut |y, row| {
            row.extend(
                self.cells[y * self.width..][..self.width].iter().map(|&id| meanings[id as usize]),
            );
            Ok::<(), ReadError>(())
        })?;
        for (end, name) in self.ends.iter_mut().zip(["start", "goal"]) {
            if end.take_if(|at| grid.get(*at).is_none()).is_some() {
                self.notes.push(format!("the {name} that it marks is off the map"));
            }
        }
        let rule =
            if self.format == Format::MovingAi { Diagonal::NoCorners } else { Diagonal::Never };
        let Self { origin, ends: [start, goal], format, notes, .. } = self;
        Ok(Level { grid: grid.with_diagonal(rule), origin, start, goal, format, notes })
    }
}

/// The middles of the gaps in a rectangle's border, if it is mostly wall and has exactly two.
pub(super) fn two_gaps(
    [low, high]: [Point; 2],
    is_wall: impl Fn(Point) -> bool,
) -> Option<[Point; 2]> {
    let mut border: Vec<Point> = (low.x..high.x).map(|x| Point::new(x, low.y)).collect();
    border.extend((low.y..high.y).map(|y| Point::new(high.x, y)));
    border.extend((low.x..high.x).rev().map(|x| Point::new(x + 1, high.y)));
    border.extend((low.y..high.y).rev().map(|y| Point::new(low.x, y + 1)));
    let first_wall = border.iter().position(|&at| is_wall(at))?;
    border.rotate_left(first_wall);
    let gaps: Vec<&[Point]> =
        border.split(|&at| is_wall(at)).filter(|gap| !gap.is_empty()).collect();
    let [one, other] = gaps[..] else { return None };
    let mut ends = [one, other].map(|gap| gap[gap.len() / 2]);
    ends.sort_by_key(|end| (end.y, end.x));
    (3 * (one.len() + other.len()) < border.len()).then_some(ends)
}

/// Numbers the distinct values of a file as they turn up.
pub(super) struct Numbering {
    /// Most values are one byte, and need no hashing.
    bytes: [Option<u32>; 128],
    others: HashMap<String, u32>,
    pub ids: Vec<String>,
}

impl Numbering {
    pub fn new() -> Self {
        Self { bytes: [None; 128], others: HashMap::new(), ids: Vec::new() }
    }

    #[inline]
    pub fn number(&mut self, id: &str) -> u32 {
        let mut add = || {
            self.ids.push(id.to_owned());
            self.ids.len() as u32 - 1
        };
        match id.as_bytes() {
            &[byte] => *self.bytes[usize::from(byte % 128)].get_or_insert_with(add),
            _ => self
                .others
                .get(id)
                .copied()
                .unwrap_or_else(|| *self.others.entry(id.to_owned()).or_insert(add())),
        }
    }
}
