//! What surrounds the map in a spreadsheet: titles, headings, row numbers and empty cells.

use super::Legend;
use super::legend::spelling;
use super::matrix::{EMPTY, MARGIN, Matrix, Row, is_end};

impl Matrix {
    /// Leaves out what surrounds the map, and returns a note on each thing.
    pub(super) fn trim(&mut self, legend: &Legend) -> Vec<String> {
        let (mut rows, mut notes) = (std::mem::take(&mut self.rows), Vec::new());
        if let Some((line, has_index)) = self.heading(&rows, legend) {
            rows.retain(|row| row.line > line && (!has_index || self.is_filled(row)));
            rows.iter_mut().for_each(|row| row.cells.start += usize::from(has_index));
            let index = if has_index { ", and beside the rows' numbers" } else { "" };
            notes.push(format!("the map begins below the heading on line {line}{index}"));
        }
        if !self.is_blank_floor(&rows) {
            let before = rows.iter().map(|row| row.cells.len()).sum::<usize>();
            rows.retain(|row| self.is_filled(row));
            let indent = rows.iter().map(|row| self.span(row).0).min().unwrap_or(0);
            for row in &mut rows {
                row.cells = row.cells.start + indent..row.cells.start + self.span(row).1;
            }
            if rows.iter().map(|row| row.cells.len()).sum::<usize>() < before {
                notes.push("its empty rows and columns are left out".to_owned());
            }
        }
        self.rows = rows;
        notes
    }

    fn is_filled(&self, row: &Row) -> bool {
        self.row(row).iter().any(|&cell| cell != EMPTY)
    }

    /// The places of a row's first filled cell, and of the cell after its last.
    fn span(&self, row: &Row) -> (usize, usize) {
        let (cells, filled) = (self.row(row), |&cell: &u32| cell != EMPTY);
        (
            cells.iter().position(filled).unwrap_or(0),
            cells.iter().rposition(filled).map_or(0, |at| at + 1),
        )
    }

    /// Whether empty cells are floor: no other value is, and walls are drawn or the filled cells
    /// make no rectangle.
    fn is_blank_floor(&self, rows: &[Row]) -> bool {
        let mut used = vec![false; self.numbering.ids.len()];
        rows.iter().flat_map(|row| self.row(row)).for_each(|&cell| used[cell as usize] = true);
        let has = |wanted: fn(&str) -> bool| {
            self.numbering.ids.iter().zip(&used).any(|(id, &used)| used && wanted(id))
        };
        let filled = || rows.iter().filter(|row| self.is_filled(row));
        let first = filled().next().map(|row| self.span(row));
        let is_whole = |row: &Row| {
            Some(self.span(row)) == first
                && !self.row(row)[self.span(row).0..self.span(row).1].contains(&EMPTY)
        };
        let has_number = has(|id| id.parse::<f64>().is_ok());
        !has(|id| id == "." || id.parse() == Ok(0.0))
            && (!filled().all(is_whole) || has(|id| id == "#") && !has_number)
    }

    /// The last line above the map, and whether the rows below it begin with their numbers.
    fn heading(&self, rows: &[Row], legend: &Legend) -> Option<(usize, bool)> {
        let filled: Vec<&Row> = rows.iter().filter(|row| self.is_filled(row)).collect();
        let last: Vec<u32> = self
            .row(filled.last()?)
            .iter()
            .copied()
            .filter(|&cell| cell != EMPTY)
            .take(4 * MARGIN)
            .collect();
        let titles =
            filled.iter().take(MARGIN).take_while(|row| self.is_title(row, &last, legend)).count();
        let is_indexed = |heading: usize, least: usize| {
            let numbers = filled[heading + 1..].iter().map(|row| self.row(row)[0]);
            self.row(filled[heading])[0] == EMPTY && self.counts_up(numbers, least)
        };
        let (first, next) = (filled.get(titles)?, filled.get(titles + 1));
        // A data frame may number its columns, in which case the highest number is not a value.
        let numbers_columns = !legend.numbers_are_costs
            && self.counts_up(self.row(first).iter().copied(), 3)
            && next.is_some_and(|next| {
                !self.cells[next.cells.start..].contains(&self.cells[first.cells.end - 1])
            });
        if numbers_columns || is_indexed(titles, 3) {
            return Some((first.line, !numbers_columns));
        }
        titles.checked_sub(1).map(|title| (filled[title].line, is_indexed(title, 2)))
    }

    /// Whether a row is a title or a row of headings: it has words that mean nothing in the map.
    fn is_title(&self, row: &Row, last: &[u32], legend: &Legend) -> bool {
        let cells: Vec<u32> =
            self.row(row).iter().copied().filter(|&cell| cell != EMPTY).take(4 * MARGIN).collect();
        let stated = legend.stated().unwrap_or_default();
        let has_meaning =
            |cell: &u32| last.contains(cell) || stated.contains_key(&spelling(self.id(*cell)));
        let is_word = |cell: &u32| {
            let id = self.id(*cell);
            id.contains(char::is_alphabetic)
                && id.parse::<f64>().is_err()
                && !is_end(id)
                && !has_meaning(cell)
        };
        let is_short = cells.len() < last.len() || cells.len() == 1;
        let are_headings =
            cells.iter().take(4).all(is_word) && cells.windows(2).all(|pair| pair[0] != pair[1]);
        let has_long_word = cells.iter().any(|cell| is_word(cell) && self.id(*cell).len() > 1);
        has_long_word && is_short || are_headings && (has_long_word || cells.len() > 2)
    }

    /// Whether at least `least` cells count up from 0 or 1.
    fn counts_up(&self, mut cells: impl Iterator<Item = u32> + Clone, least: usize) -> bool {
        let number = |cell: u32| self.id(cell).parse::<usize>().ok();
        let first = cells.clone().next().and_then(number).filter(|&first| first < 2);
        cells.clone().count() >= least
            && first.is_some_and(|first| {
                (first..).zip(&mut cells).all(|(n, cell)| number(cell) == Some(n))
            })
    }
}
