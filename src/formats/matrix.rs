//! Rows of values, from a spreadsheet or from source code: what is part of the map, and what it means.

use std::ops::Range;

use super::legend::spelling;
use super::survey::Numbering;
use super::{Format, Legend, ReadError, Survey, Value};
use crate::grid::{Cell, Grid};

const ENDS: [&[&str]; 2] = [&["S", "start"], &["G", "F", "E", "goal", "end"]];
/// The most lines of titles, and of columns that are not part of the map.
const MARGIN: usize = 16;
const EMPTY: u32 = 0;

/// A line, and its values' places in [`Matrix::cells`].
pub(super) type Row = (usize, Range<usize>);

pub(super) struct Matrix {
    pub numbering: Numbering,
    pub cells: Vec<u32>,
    pub rows: Vec<Row>,
}

impl Matrix {
    pub fn new() -> Self {
        let mut numbering = Numbering::new();
        numbering.number("");
        Self { numbering, cells: Vec::new(), rows: Vec::new() }
    }

    #[inline]
    pub fn push(&mut self, value: &str) -> Result<(), ReadError> {
        if self.cells.len() > Grid::MAX_CELLS + 2 * MARGIN * Grid::MAX_SIDE {
            return Err(ReadError::new(format!(
                "it is past the limit of {} cells",
                Grid::MAX_CELLS
            )));
        }
        self.cells.push(self.numbering.number(value));
        Ok(())
    }

    fn id(&self, cell: u32) -> &str {
        &self.numbering.ids[cell as usize]
    }

    fn row(&self, row: &Row) -> &[u32] {
        &self.cells[row.1.clone()]
    }

    /// Whether a row is a title or a row of headings: it has words that the last row does not.
    fn is_heading(&self, row: &Row, last: &[u32]) -> bool {
        let is_word = |cell: &u32| {
            let id = self.id(*cell);
            id.contains(char::is_alphabetic)
                && id.parse::<f64>().is_err()
                && !is_end(id)
                && !last.contains(cell)
        };
        let filled = || self.row(row).iter().filter(|&&cell| cell != EMPTY);
        let has_long_word =
            filled().take(MARGIN).any(|cell| is_word(cell) && self.id(*cell).len() > 1);
        has_long_word && !filled().any(|cell| last.contains(cell) && filled().count() >= last.len())
            || filled().count() > 2
                && filled().take(4).all(is_word)
                && self.row(row)[0] != *self.row(row).last().unwrap_or(&EMPTY)
    }

    /// Whether cells count up from 0 or 1, as a data frame numbers its rows and columns.
    fn counts_up(&self, mut cells: impl Iterator<Item = u32> + Clone) -> bool {
        let number = |cell: u32| self.id(cell).parse::<usize>().ok();
        let first = cells.clone().next().and_then(number).filter(|&first| first < 2);
        cells.clone().count() > 2
            && first.is_some_and(|first| {
                (first..).zip(&mut cells).all(|(n, cell)| number(cell) == Some(n))
            })
    }

    /// Leaves out what surrounds the map, and returns a note on each thing.
    fn trim(&mut self) -> Vec<String> {
        let (mut rows, mut notes) = (std::mem::take(&mut self.rows), Vec::new());
        let is_filled = |row: &Row| self.row(row).iter().any(|&cell| cell != EMPTY);
        let mut last = rows
            .iter()
            .rfind(|row| is_filled(row))
            .map_or(Vec::new(), |row| self.row(row).to_vec());
        last.retain(|&cell| cell != EMPTY);
        last.truncate(4 * MARGIN);
        let titles = rows
            .iter()
            .filter(|row| is_filled(row))
            .take(MARGIN)
            .take_while(|row| self.is_heading(row, &last));
        if let Some(&(line, _)) = titles.last() {
            rows.retain(|row| row.0 > line);
            notes.push(format!("the map begins below the heading on line {line}"));
        }
        let body: Vec<&Row> = rows.iter().filter(|row| is_filled(row)).collect();
        let has_index = body.len() > 3
            && self.row(body[0])[0] == EMPTY
            && self.counts_up(body[1..].iter().map(|row| self.row(row)[0]));
        let has_numbered_columns =
            body.len() > 1 && self.counts_up(self.row(body[0]).iter().copied()) && {
                let highest = self.cells[body[0].1.end - 1];
                !self.cells[body[1].1.start..].contains(&highest)
            };
        if has_index || has_numbered_columns {
            let line = body[0].0;
            rows.retain(|row| row.0 > line && is_filled(row));
            for row in &mut rows {
                row.1.start += usize::from(has_index);
            }
            notes.push(format!("line {line} is taken as the columns' headings"));
        }
        // Where no other value stands for floor, empty cells do, and are part of the map.
        let is_floor =
            |id: &String| id == "." || id.parse::<f64>().is_ok_and(|number| number == 0.0);
        let has_blank_inside = rows.iter().any(|row| trimmed(self.row(row)).contains(&EMPTY));
        if self.numbering.ids.iter().any(is_floor) || !has_blank_inside {
            rows.retain(is_filled);
            let blanks =
                |row: &Row| self.row(row).iter().take_while(|&&cell| cell == EMPTY).count();
            let indent = rows.iter().map(blanks).min().unwrap_or(0);
            if indent > 0 || rows.iter().all(|row| self.row(row).last() == Some(&EMPTY)) {
                notes.push("the empty columns beside the map are left out".to_owned());
            }
            for row in &mut rows {
                row.1 =
                    row.1.start + indent..row.1.start + blanks(row) + trimmed(self.row(row)).len();
            }
        }
        self.rows = rows;
        notes
    }

    pub fn into_survey(mut self, format: Format, legend: &Legend) -> Result<Survey, ReadError> {
        let is_headed_costs =
            self.cells.first().is_some_and(|&first| self.id(first).eq_ignore_ascii_case("costs"));
        let notes = if format == Format::Delimited { self.trim() } else { Vec::new() };
        let width =
            super::text::common_width(self.rows.iter().map(|row| (row.0, row.1.len())), "")?;
        Grid::check_size(width, self.rows.len())?;
        let mut spelled = Numbering::new();
        let decimal = |id: &str| {
            if id.replace(',', ".").parse::<f64>().is_ok() {
                id.replace(',', ".")
            } else {
                id.to_owned()
            }
        };
        let renumbered: Vec<u32> =
            self.numbering.ids.iter().map(|id| spelled.number(&spelling(&decimal(id)))).collect();
        let cells =
            self.rows.iter().flat_map(|row| self.row(row)).map(|&cell| renumbered[cell as usize]);
        let values = spelled
            .ids
            .iter()
            .map(|id| Value::new(id, if id.is_empty() { "empty" } else { "" }, None));
        let mut survey = Survey::new(format, width, cells.collect(), values.collect());
        (survey.notes, survey.lines) = (notes, self.rows.iter().map(|row| row.0).collect());

        let has = |survey: &Survey, id: &str| {
            survey.values.iter().any(|value| value.id == id && value.cells > 0)
        };
        let fault = |survey: &Survey, id: &str, cause: &str| {
            let at = survey
                .cells
                .iter()
                .position(|&cell| survey.values[cell as usize].id == id)
                .unwrap_or(0);
            Err(ReadError::at(
                survey.lines[at / width],
                format!("cell {} of this row {cause}", at % width + 1),
            ))
        };
        let stated = legend.stated()?;
        if has(&survey, "")
            && (has(&survey, "0") || has(&survey, "."))
            && !stated.contains_key("empty")
        {
            return fault(
                &survey,
                "",
                "is empty; fill it in, or say what \"empty\" means with --wall or --cost",
            );
        } else if has(&survey, "NaN") && !stated.contains_key("NaN") {
            return fault(&survey, "NaN", "is NaN, which is not a cost");
        }
        // Beside a `#` or a `.`, numbers cannot be walls.
        let numbers_are_costs = is_headed_costs || has(&survey, "#") || has(&survey, ".");
        for value in &mut survey.values {
            value.meaning = match value.id.as_str() {
                "#" => Some(Cell::Wall),
                id if id.is_empty() || id == "." || is_end(id) => Some(Cell::FLOOR),
                id => id
                    .parse()
                    .ok()
                    .filter(|_| numbers_are_costs)
                    .and_then(|cost| Cell::Open(cost).checked().ok()),
            };
        }
        survey.find_ends(ENDS, legend)?;
        Ok(survey)
    }
}

fn is_end(id: &str) -> bool {
    ENDS.iter().copied().flatten().any(|mark| id.eq_ignore_ascii_case(mark))
}

fn trimmed(mut row: &[u32]) -> &[u32] {
    while let [EMPTY, rest @ ..] | [rest @ .., EMPTY] = row {
        row = rest;
    }
    row
}
