//! The `.gridtrail` file, as docs/formats.md describes it.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::{Scene, Units};
use crate::formats::wrapping::{below_title, is_object, unfenced};
use crate::formats::{ReadError, decode};
use crate::grid::{Cell, Grid, Named, Point};
use crate::search::Method;

const VERSION: u64 = 1;

/// What every version begins with.
#[derive(Deserialize)]
struct Header {
    gridtrail: u64,
}

#[derive(Serialize, Deserialize)]
struct File {
    gridtrail: u64,
    #[serde(default)]
    name: String,
    width: usize,
    height: usize,
    #[serde(default)]
    origin: [i32; 2],
    start: [i32; 2],
    goal: [i32; 2],
    diagonal: String,
    panes: Vec<Pane>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    units: Option<UnitsPart>,
    rows: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pane {
    algorithm: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    heuristic: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tie_break: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    smooth: Option<bool>,
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct UnitsPart {
    show: String,
    size: usize,
    stops: Vec<[i32; 2]>,
    other_goals: Vec<[i32; 2]>,
    closest: bool,
    budget: f64,
    crowd: usize,
    sight: Option<usize>,
}

impl Default for UnitsPart {
    fn default() -> Self {
        Self::of(&Units::default(), Point::default())
    }
}

impl UnitsPart {
    fn of(units: &Units, origin: Point) -> Self {
        let Units { size, closest, budget, crowd, sight, .. } = *units;
        let [stops, other_goals] = [&units.stops, &units.other_goals]
            .map(|cells| cells.iter().map(|&at| (at + origin).into()).collect());
        Self {
            show: units.show.id().to_owned(),
            size,
            stops,
            other_goals,
            closest,
            budget,
            crowd,
            sight,
        }
    }

    fn units(
        &self,
        cell: &dyn Fn(&[i32; 2]) -> Result<Point, ReadError>,
    ) -> Result<Units, ReadError> {
        let Self { size, closest, budget, crowd, sight, .. } = *self;
        let cells = |points: &[[i32; 2]]| points.iter().map(cell).collect::<Result<Vec<_>, _>>();
        let (stops, other_goals) = (cells(&self.stops)?, cells(&self.other_goals)?);
        let units = Units {
            size,
            stops,
            other_goals,
            closest,
            show: named(&self.show)?,
            budget,
            crowd,
            sight,
        };
        units.check().map(|()| units).map_err(ReadError::new)
    }
}

impl From<&Method> for Pane {
    fn from(method: &Method) -> Self {
        Self {
            algorithm: method.algorithm.id().to_owned(),
            heuristic: method.heuristic.map(|chosen| chosen.id().to_owned()),
            weight: Some(method.weight).filter(|&weight| weight != 1.0),
            tie_break: method.tie_break.map(|chosen| chosen.id().to_owned()),
            smooth: method.smooth.then_some(true),
        }
    }
}

impl Pane {
    fn method(&self) -> Result<Method, ReadError> {
        let method = Method {
            algorithm: named(&self.algorithm)?,
            heuristic: self.heuristic.as_deref().map(named).transpose()?,
            weight: self.weight.unwrap_or(1.0),
            tie_break: self.tie_break.as_deref().map(named).transpose()?,
            smooth: self.smooth.unwrap_or(false),
        };
        Ok(method.checked()?)
    }
}

fn named<T: Named>(id: &str) -> Result<T, ReadError> {
    T::from_id(id).ok_or_else(|| {
        let ids: Vec<&str> = T::ALL.iter().map(|choice| choice.id()).collect();
        ReadError::new(format!("\"{id:.40}\" is not one of {}", ids.join(", ")))
    })
}

impl Scene {
    /// The scene as the text of a `.gridtrail` file.
    pub fn to_json(&self) -> String {
        let file = File {
            gridtrail: VERSION,
            name: self.name.clone(),
            width: self.grid.width(),
            height: self.grid.height(),
            origin: self.origin.into(),
            start: (self.start + self.origin).into(),
            goal: (self.goal + self.origin).into(),
            diagonal: self.grid.diagonal().id().to_owned(),
            panes: self.panes.iter().map(Pane::from).collect(),
            units: (self.units != Units::default())
                .then(|| UnitsPart::of(&self.units, self.origin)),
            rows: (0..self.grid.height() as i32).map(|y| write_row(&self.grid, y)).collect(),
        };
        // Growing to tens of megabytes would take longer than writing them.
        let mut json =
            Vec::with_capacity(file.rows.iter().map(|row| row.len() + 8).sum::<usize>() + 4096);
        _ = serde_json::to_writer_pretty(&mut json, &file);
        String::from_utf8(json).unwrap_or_default() + "\n"
    }

    /// Reads a file if it is a `.gridtrail` file, and gives `None` if it is anything else.
    pub fn read(bytes: &[u8]) -> Option<Result<Self, ReadError>> {
        // Most files are maps, which are not worth decoding twice.
        let text =
            bytes.iter().take(4096).any(|&byte| byte == b'{').then(|| decode(bytes).ok())??;
        let text = below_title(unfenced(&text), is_object)?;
        let has_key =
            text.split("\"gridtrail\"").skip(1).any(|rest| rest.trim_start().starts_with(':'));
        has_key.then(|| Self::from_json(text))
    }

    /// Reads the text of a `.gridtrail` file.
    ///
    /// # Errors
    /// If it is malformed, past a limit, or from a newer version.
    pub fn from_json(text: &str) -> Result<Self, ReadError> {
        let version = serde_json::from_str::<Header>(text)?.gridtrail;
        if version != VERSION {
            return Err(ReadError::new(format!(
                "this scene has format version {version}, and this gridtrail reads version \
                 {VERSION}: open it with a newer one"
            )));
        }
        let file: File = serde_json::from_str(text)?;
        if !(1..=Self::MAX_PANES).contains(&file.panes.len()) {
            return Err(ReadError::new(format!("a scene has 1 to {} panes", Self::MAX_PANES)));
        }
        if file.origin.iter().any(|at| at.unsigned_abs() > 1 << 29) {
            return Err(ReadError::new("its origin is impossibly far out"));
        }
        let (grid, origin) =
            (read_rows(&file)?.with_diagonal(named(&file.diagonal)?), Point::from(file.origin));
        let cell = |&[x, y]: &[i32; 2]| {
            let at = Point::new(x.saturating_sub(origin.x), y.saturating_sub(origin.y));
            grid.get(at)
                .map(|_| at)
                .ok_or_else(|| ReadError::new(format!("{x},{y} is outside its map")))
        };
        let (start, goal, units) =
            (cell(&file.start)?, cell(&file.goal)?, file.units.unwrap_or_default().units(&cell)?);
        let panes = file.panes.iter().map(Pane::method).collect::<Result<_, _>>()?;
        Ok(Self { name: file.name, grid, origin, start, goal, panes, units })
    }
}

/// Runs of equal cells, such as `1*12 # 2.5*3`.
#[inline(never)]
fn write_row(grid: &Grid, y: i32) -> String {
    let mut row = String::new();
    for (cell, length) in grid.stretches(y) {
        match cell {
            Cell::Wall => row.push('#'),
            Cell::FLOOR => row.push('1'),
            Cell::Open(cost) => _ = write!(row, "{cost}"),
        }
        match length {
            1 => {}
            ..10 => row.extend(['*', char::from(b'0' + length as u8)]),
            _ => _ = write!(row, "*{length}"),
        }
        row.push(' ');
    }
    row.pop();
    row
}

fn read_run(run: &str) -> Option<(Cell, usize)> {
    let star = run.bytes().position(|byte| byte == b'*');
    let (cell, length) = star.map_or((run, Some(1)), |at| (&run[..at], run[at + 1..].parse().ok()));
    let cell = match cell.as_bytes() {
        b"#" => Cell::Wall,
        &[digit @ b'1'..=b'9'] => Cell::Open(f64::from(digit - b'0')),
        // The parser is there already, and the standard library's would add 10 KB to the page.
        _ => Cell::Open(serde_json::from_str(cell).ok()?),
    };
    Some((cell, length.filter(|length| (1..=Grid::MAX_SIDE).contains(length))?))
}

fn read_rows(file: &File) -> Result<Grid, ReadError> {
    let File { width, height, ref rows, .. } = *file;
    Grid::check_size(width, height)?;
    if rows.len() != height {
        return Err(ReadError::new(format!(
            "it has {} rows, and a height of {height}",
            rows.len()
        )));
    }
    Grid::from_rows(width, height, &mut |y, cells| {
        read_row(&rows[y], width, cells)
            .map_err(|fault| ReadError::new(format!("row {} {fault}", y + 1)))
    })
}

#[inline(never)]
fn read_row(row: &str, width: usize, cells: &mut Vec<Cell>) -> Result<(), String> {
    for run in row.split_ascii_whitespace() {
        let (cell, length) = read_run(run)
            .ok_or_else(|| format!("has \"{run:.40}\", which is not a run of cells"))?;
        cells.resize((cells.len() + length).min(width + 1), cell);
    }
    if cells.len() == width { Ok(()) } else { Err(format!("does not have {width} cells")) }
}
