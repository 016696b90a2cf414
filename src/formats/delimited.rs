//! CSV and its kin.

use super::matrix::{Matrix, Row};
use super::{Format, Legend, ReadError, Survey, lines};
use crate::grid::Grid;

/// What separates the values, if this is a table and not a text map.
pub(super) fn separator(text: &str) -> Option<u8> {
    let last = lines(text).map(|(_, line)| line).filter(|line| !line.trim().is_empty()).last()?;
    // A text map may use any of these as a cell, but it has walls or floor side by side too.
    if ["##", "..", "#.", ".#"].iter().any(|run| last.contains(run)) {
        return None;
    }
    let is_value = |word: &str| {
        word.parse::<f64>().is_ok() && !word.ends_with('.') || ["S", "G", "F", "E"].contains(&word)
    };
    let words = str::split_ascii_whitespace;
    // A text map has spaces too, but not between every two cells.
    let is_spread = |line: &str| {
        line.split_ascii_whitespace().all(|word| word.len() == 1)
            && line.trim_end().len() + 1 == 2 * words(last).count()
    };
    let rows = || lines(text).map(|(_, line)| line).filter(|line| !line.trim().is_empty());
    let is_spaced = words(last).nth(1).is_some()
        && (words(last).all(is_value) && text.contains('0') && !text.contains('#')
            || rows().nth(1).is_some()
                && rows().skip(usize::from(rows().nth(2).is_some())).all(is_spread)
                && text.contains(|symbol| !"# \r\n".contains(symbol)));
    let tabbed = last.trim_end().contains('\t') || last.contains("\t\t");
    let found = [
        (b'\t', tabbed),
        (b';', last.contains(';')),
        (b',', last.contains(',')),
        (b'|', last.contains('|')),
        (b' ', is_spaced),
    ];
    found.into_iter().find_map(|(separator, found)| found.then_some(separator))
}

pub(super) fn read(text: &str, separator: u8, legend: &Legend) -> Result<Survey, ReadError> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut matrix, mut record) = (Matrix::new(), csv::StringRecord::new());
    let mut numbered = lines(text).peekable();
    while reader.read_record(&mut record).map_err(|error| ReadError::new(error.to_string()))? {
        // The reader counts only line feeds, and not the empty lines before a row.
        let begins = text[record.position().map_or(0, |at| at.byte() as usize)..]
            .trim_start_matches(['\r', '\n']);
        while numbered.next_if(|(_, line)| line.as_ptr() < begins.as_ptr()).is_some() {}
        let (line, first) = (numbered.peek().map_or(0, |line| line.0), matrix.cells.len());
        if record.len() > 2 * Grid::MAX_SIDE {
            Grid::check_size(record.iter().filter(|value| !value.is_empty()).count().max(1), 1)?;
        }
        for value in record.iter().filter(|value| separator != b' ' || !value.is_empty()) {
            matrix.push(value.trim().trim_matches('"'))?;
        }
        if record.len() > 1 || !record[0].trim().is_empty() {
            matrix.rows.push(Row { line, cells: first..matrix.cells.len() });
        }
    }
    matrix.into_survey(Format::Delimited, legend)
}
