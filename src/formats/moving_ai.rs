//! Moving AI maps: a header that gives the size, then a character for each cell.

use super::{Format, ReadError, Survey, lines, text};
use crate::grid::{Cell, Grid};

/// As a ground unit sees it: `S` is swamp and can be crossed, while trees and water cannot.
fn usually(symbol: char) -> Option<Cell> {
    match symbol.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(Cell::FLOOR),
        '@' | 'O' | 'T' | 'W' => Some(Cell::Wall),
        _ => None,
    }
}

/// What follows `key` on a header line that begins with it.
fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (word, rest) = line.trim().split_once(char::is_whitespace)?;
    word.eq_ignore_ascii_case(key).then(|| rest.trim())
}

pub(super) fn has_header(text: &str) -> bool {
    let keys = ["type", "height", "width"];
    let has = |key: &&&str| {
        lines(text)
            .take(8)
            .any(|(_, line)| value(line, key).is_some_and(|rest| !rest.contains('=')))
    };
    keys.iter().filter(has).count() > 1
}

pub(super) fn read(text: &str) -> Result<Survey, ReadError> {
    let mut lines =
        lines(text).map(|(at, line)| (at, line.trim())).filter(|line| !line.1.is_empty());
    let (mut width, mut height) = (None, None);
    let map_line = loop {
        let (at, line) =
            lines.next().ok_or_else(|| ReadError::new("the header has no `map` line"))?;
        for (key, side) in [("width", &mut width), ("height", &mut height)] {
            if let Some(number) = value(line, key) {
                let cause = || format!("the {key} is not a whole number up to {}", Grid::MAX_SIDE);
                *side = Some(number.parse::<usize>().map_err(|_| ReadError::at(at, cause()))?);
            }
        }
        if line.eq_ignore_ascii_case("map") {
            break at;
        }
    };
    let (width, height) = width.zip(height).ok_or_else(|| {
        ReadError::at(map_line, "the header above needs a `height` and a `width`")
    })?;
    Grid::check_size(width, height).map_err(|error| ReadError::at(map_line, error.to_string()))?;

    let rows: Vec<_> = lines.take(height + 1).collect();
    if let Some((at, row)) = rows.iter().take(height).find(|row| row.1.chars().count() != width) {
        let cause =
            format!("this row has {} cells, and the header says {width}", row.chars().count());
        return Err(ReadError::at(*at, cause));
    }
    let last = rows.last().map_or(map_line, |row| row.0);
    if rows.len() > height {
        return Err(ReadError::at(last, format!("more rows than the header's {height}")));
    } else if rows.len() < height {
        return Err(ReadError::at(last, format!("it ends after {} of {height} rows", rows.len())));
    }
    Ok(text::characters(Format::MovingAi, &rows, width, usually))
}
