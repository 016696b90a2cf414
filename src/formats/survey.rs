//! What every reader makes: a value for each cell, with what each value means if that is known.

use super::names::listed;
use super::{Choice, Format, Level, ReadError};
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

    pub(super) fn point(&self, at: usize) -> Point {
        Point::new((at % self.width) as i32, (at / self.width) as i32)
    }

    pub(super) fn error_at(&self, at: usize, cause: String) -> ReadError {
        ReadError { line: self.lines.get(at / self.width).copied(), cause }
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
