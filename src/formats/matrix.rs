//! Rows of values, from a spreadsheet or from source code: what is part of the map, and what it means.

use std::ops::Range;

use super::legend::spelling;
use super::numbering::Numbering;
use super::{Format, Legend, ReadError, Survey, Value};
use crate::grid::{Cell, Grid};

const ENDS: [&[&str]; 2] = [&["S", "start"], &["G", "F", "E", "goal", "end"]];
/// The most lines of titles, and of columns that are not part of the map.
pub(super) const MARGIN: usize = 16;
pub(super) const EMPTY: u32 = 0;

/// A line, and its values' places in [`Matrix::cells`].
#[derive(Clone)]
pub(super) struct Row {
    pub line: usize,
    pub cells: Range<usize>,
}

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

    pub fn id(&self, cell: u32) -> &str {
        &self.numbering.ids[cell as usize]
    }

    pub fn row(&self, row: &Row) -> &[u32] {
        &self.cells[row.cells.clone()]
    }

    pub fn into_survey(mut self, format: Format, legend: &Legend) -> Result<Survey, ReadError> {
        let is_headed_costs =
            self.cells.first().is_some_and(|&first| self.id(first).eq_ignore_ascii_case("costs"));
        let notes = if format == Format::Delimited { self.trim(legend) } else { Vec::new() };
        let width =
            super::text::common_width(self.rows.iter().map(|row| (row.line, row.cells.len())), "")?;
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
        (survey.notes, survey.lines) = (notes, self.rows.iter().map(|row| row.line).collect());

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
                "is empty, so fill it in; --wall or --cost can say what \"empty\" means",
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

pub(super) fn is_end(id: &str) -> bool {
    ENDS.iter().copied().flatten().any(|mark| id.eq_ignore_ascii_case(mark))
}
