//! Text maps: `#` is a wall, `.` or a space is floor, `S` and `G` are the ends, 1 to 9 are costs.

use super::numbering::Numbering;
use super::{Format, Legend, ReadError, Survey, Value, lines};
use crate::grid::{Cell, Grid};

pub(crate) fn usually(symbol: char) -> Option<Cell> {
    match symbol {
        '#' | '█' => Some(Cell::Wall),
        '.' | ' ' | '\u{a0}' | 'S' | 's' | 'G' | 'g' => Some(Cell::FLOOR),
        '1'..='9' => symbol.to_digit(10).map(|cost| Cell::Open(f64::from(cost))),
        _ => None,
    }
}

pub(super) fn read(text: &str, legend: &Legend) -> Result<Survey, ReadError> {
    let length = |line: &str| line.chars().count();
    let is_blank = |line: &str| line.trim().is_empty();
    let filled = || lines(text).filter(|(_, line)| !is_blank(line));
    let last = length(filled().last().ok_or_else(|| ReadError::new("there is no map in it"))?.1);
    let is_title = |line: &str| length(line) != last && has_word(line, legend);
    let title =
        filled().take(8).take_while(|(_, line)| is_title(line)).last().map_or(0, |line| line.0);

    // Spaces are floor, but stray ones after some rows are not a column of it.
    let filled = || filled().filter(|line| line.0 > title);
    let width = filled().map(|(_, line)| length(line)).min().unwrap_or(0);
    if filled().any(|(_, line)| length(line.trim_end()) > width) {
        common_width(filled().map(|(at, line)| (at, length(line))), " (a space is a cell too)")?;
    }
    let rows =
        lines(text).filter(|&(at, line)| at > title && (!is_blank(line) || length(line) == width));
    Grid::check_size(width, rows.clone().count())?;
    // Where dots are floor, spaces after every row are not a column either.
    let drawn = filled().map(|(_, line)| length(line.trim_end())).max().unwrap_or(0);
    let is_padded = drawn < width && filled().any(|(_, line)| line.contains('.'));
    let mut survey =
        with_ends(&rows.collect::<Vec<_>>(), if is_padded { drawn } else { width }, legend)?;
    if drawn < width {
        let taken = if is_padded { "left out" } else { "read as floor" };
        survey.notes.push(format!("every row ends in a space, which is {taken}"));
    }
    survey
        .notes
        .extend((title > 0).then(|| format!("the map begins below the title on line {title}")));
    Ok(survey)
}

/// A map from numbered rows, which must be of one length.
pub(super) fn of_rows(rows: &[(usize, &str)], legend: &Legend) -> Result<Survey, ReadError> {
    let width = common_width(rows.iter().map(|&(at, row)| (at, row.chars().count())), "")?;
    Grid::check_size(width, rows.len())?;
    with_ends(rows, width, legend)
}

fn with_ends(rows: &[(usize, &str)], width: usize, legend: &Legend) -> Result<Survey, ReadError> {
    let mut survey = characters(Format::Text, rows, width, usually);
    // Beside a 0, a 1 is as likely to be a wall as a cost.
    if survey.values.iter().any(|value| value.id == "0") {
        survey.values.iter_mut().filter(|value| value.id == "1").for_each(|one| one.meaning = None);
    }
    survey.find_ends([&["S"], &["G"]], legend)?;
    Ok(survey)
}

/// The first `width` characters of each row, with what each `usually` means.
pub(super) fn characters(
    format: Format,
    rows: &[(usize, &str)],
    width: usize,
    usually: fn(char) -> Option<Cell>,
) -> Survey {
    let (mut numbering, mut cells) = (Numbering::new(), Vec::with_capacity(width * rows.len()));
    for (_, row) in rows {
        cells.extend(
            row.chars().take(width).map(|symbol| numbering.number(symbol.encode_utf8(&mut [0; 4]))),
        );
    }
    let value = |id: &String| {
        Value::new(id, if id == " " { "space" } else { "" }, id.chars().next().and_then(usually))
    };
    let survey = Survey::new(format, width, cells, numbering.ids.iter().map(value).collect());
    Survey { lines: rows.iter().map(|row| row.0).collect(), ..survey }
}

/// Whether two letters that mean nothing in the map stand side by side.
fn has_word(line: &str, legend: &Legend) -> bool {
    let values = || legend.walls.iter().chain(legend.costs.iter().map(|(value, _)| value));
    let is_prose = |symbol: char| {
        symbol.is_alphabetic() && usually(symbol).is_none() && !values().any(|v| v.contains(symbol))
    };
    line.chars().zip(line.chars().skip(1)).any(|(one, next)| is_prose(one) && is_prose(next))
}

/// The length that all the numbered rows have. Otherwise it blames the first whose length is not
/// the commonest.
pub(super) fn common_width(
    rows: impl Iterator<Item = (usize, usize)>,
    remark: &str,
) -> Result<usize, ReadError> {
    let rows: Vec<_> = rows.take(Grid::MAX_SIDE + 1).collect();
    let mut lengths: Vec<usize> = rows.iter().map(|row| row.1).collect();
    lengths.sort_unstable();
    let commonest = lengths
        .chunk_by(|one, other| one == other)
        .max_by_key(|run| (run.len(), run[0] == rows[0].1));
    let usual = commonest.ok_or_else(|| ReadError::new("there is no map in it"))?[0];
    match rows.iter().find(|row| row.1 != usual) {
        Some((line, length)) => Err(ReadError::at(
            *line,
            format!("this row has {length} cells and others have {usual}{remark}"),
        )),
        None => Ok(usual),
    }
}
