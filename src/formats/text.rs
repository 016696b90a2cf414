//! Text maps: `#` is a wall, `.` or a space is floor, `S` and `G` are the ends, 1 to 9 are costs.

use super::{Format, Legend, Level, ReadError, lines};
use crate::grid::{Cell, Grid, Point};

fn usually(symbol: char) -> Option<Cell> {
    match symbol {
        '#' => Some(Cell::Wall),
        '.' | ' ' | '\u{a0}' | 'S' | 's' | 'G' | 'g' => Some(Cell::FLOOR),
        '1'..='9' => symbol.to_digit(10).map(|cost| Cell::Open(f64::from(cost))),
        _ => None,
    }
}

/// The character for a cell, if text can hold it.
pub fn symbol(cell: Cell) -> Option<char> {
    match cell {
        Cell::Wall => Some('#'),
        Cell::FLOOR => Some('.'),
        Cell::Open(cost) if cost.fract() == 0.0 => char::from_digit(cost as u32, 10),
        Cell::Open(_) => None,
    }
}

/// A grid as a text map, or `None` if it has a cost other than 1 to 9. The ends are written as
/// floor, and where they are one cell, as the start.
pub fn write_text(grid: &Grid, start: Point, goal: Point) -> Option<String> {
    let mut text = String::with_capacity((grid.width() + 1) * grid.height());
    for point in grid.points() {
        text.push(match point {
            _ if point == start => 'S',
            _ if point == goal => 'G',
            _ => symbol(grid.get(point)?)?,
        });
        if point.x as usize == grid.width() - 1 {
            text.push('\n');
        }
    }
    Some(text)
}

pub(super) fn read(text: &str, legend: &Legend) -> Result<Level, ReadError> {
    let length = |line: &str| line.chars().count();
    let is_blank = |line: &str| line.trim().is_empty();
    let (_, last) = lines(text)
        .filter(|(_, line)| !is_blank(line))
        .last()
        .ok_or_else(|| ReadError::new("there is no map in it"))?;
    let is_title = |line: &str| length(line) != length(last) && has_word(line, legend);
    let titles: Vec<_> = lines(text).take_while(|(_, line)| is_title(line)).take(8).collect();
    let body = lines(text).skip(titles.len());

    // Spaces are floor, but stray ones after some rows are not a column of it.
    let filled = body.clone().filter(|(_, line)| !is_blank(line));
    let width = filled.clone().map(|(_, line)| length(line)).min().unwrap_or(0);
    let rows = body.filter(|(_, line)| !is_blank(line) || length(line) == width);
    if filled.clone().any(|(_, line)| length(line.trim_end()) > width) {
        return Err(ragged(filled));
    }
    Grid::check_size(width, rows.clone().count())?;
    let rows: Vec<_> = rows.collect();

    let grid = legend.grid(&rows, width, usually)?;
    Ok(Level {
        start: end(&rows, &grid, ['S', 's'], "start")?,
        goal: end(&rows, &grid, ['G', 'g'], "goal")?,
        grid,
        origin: Point::default(),
        format: Format::Text,
        notes: titles.iter().map(|(line, _)| format!("line {line} is taken as a title")).collect(),
    })
}

/// Whether two letters that mean nothing in the map stand side by side.
fn has_word(line: &str, legend: &Legend) -> bool {
    let values = || legend.walls.iter().chain(legend.costs.iter().map(|(value, _)| value));
    let is_prose = |symbol: char| {
        symbol.is_alphabetic() && usually(symbol).is_none() && !values().any(|v| v.contains(symbol))
    };
    line.chars().zip(line.chars().skip(1)).any(|(one, next)| is_prose(one) && is_prose(next))
}

/// Blames the first row whose length is not the commonest.
fn ragged<'a>(rows: impl Iterator<Item = (usize, &'a str)>) -> ReadError {
    let rows: Vec<_> =
        rows.take(Grid::MAX_SIDE).map(|(at, row)| (at, row.chars().count())).collect();
    let mut lengths: Vec<usize> = rows.iter().map(|row| row.1).collect();
    lengths.sort_unstable();
    let runs = lengths.chunk_by(|one, other| one == other);
    let usual = runs.max_by_key(|run| (run.len(), run[0] == rows[0].1)).map_or(0, |run| run[0]);
    match rows.iter().find(|row| row.1 != usual) {
        Some((line, length)) => ReadError::at(
            *line,
            format!("this row has {length} cells and others have {usual} (a space is a cell too)"),
        ),
        None => ReadError::new(format!("it is past the limit of {} rows", Grid::MAX_SIDE)),
    }
}

/// The one open cell that has either mark.
fn end(
    rows: &[(usize, &str)],
    grid: &Grid,
    marks: [char; 2],
    name: &str,
) -> Result<Option<Point>, ReadError> {
    let marked_rows = (0..).zip(rows).filter(|(_, row)| marks.iter().any(|&m| row.1.contains(m)));
    let mut found = marked_rows.flat_map(|(y, &(line, row))| {
        let marked = (0..).zip(row.chars()).filter(|(_, symbol)| marks.contains(symbol));
        marked.map(move |(x, _)| (line, Point::new(x, y))).filter(|&(_, point)| grid.is_open(point))
    });
    match (found.next(), found.next()) {
        (Some((first, _)), Some((line, _))) => {
            Err(ReadError::at(line, format!("a second {name}; the first is on line {first}")))
        }
        (first, _) => Ok(first.map(|(_, point)| point)),
    }
}
