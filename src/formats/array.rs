//! An array of rows, in JSON or pasted from source code.

use super::matrix::{Matrix, Row};
use super::{Format, Legend, ReadError, Survey, text};
use crate::grid::Grid;

const DEEPEST: usize = 32;

pub(super) fn is_one(text: &str) -> bool {
    let opens = |(at, _): (usize, &str)| {
        let (before, after) = (text[..at].trim_end(), text[at + 1..].trim_start());
        before.is_empty()
            || before.ends_with('=')
            || after.starts_with(['[', '{', '"', '\''])
            || before.ends_with("= vec!")
    };
    text.match_indices(['[', '{']).take(DEEPEST).any(opens)
        || text.contains("((")
        || text.contains("= (")
}

/// A pair of brackets.
#[derive(Default)]
struct Group {
    /// Its own values, line by line.
    lines: Vec<Row>,
    /// The groups inside it that hold only values.
    rows: Vec<Row>,
    has_groups: bool,
}

/// The rows that a group would give as a map.
#[derive(Default)]
struct Candidate {
    rows: Vec<Row>,
    /// Whether each row has its own brackets.
    is_nested: bool,
}

impl Group {
    fn into_candidate(self) -> Candidate {
        Candidate {
            is_nested: self.has_groups,
            rows: if self.has_groups { self.rows } else { self.lines },
        }
    }
}

/// The next token, and whether it is quoted. Comments and commas are tokens that say nothing.
fn token(rest: &str) -> Option<(usize, Option<&str>)> {
    let until = |end: &str, from: usize| {
        rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
    };
    let is_part = |symbol: char| symbol.is_alphanumeric() || "._-+".contains(symbol);
    Some(match rest.chars().next()? {
        '/' if rest.starts_with("/*") => (until("*/", 2), None),
        '#' | '/' | '-' if ["#", "//", "-- "].iter().any(|mark| rest.starts_with(mark)) => {
            (rest.find(['\n', '\r']).unwrap_or(rest.len()), None)
        }
        '"' | '\'' if rest[1..].contains(&rest[..1]) => {
            let end = until(&rest[..1], 1);
            (end, Some(&rest[1..end - 1]))
        }
        first if is_part(first) => {
            let end = rest.find(|symbol| !is_part(symbol)).unwrap_or(rest.len());
            (end, Some(&rest[..end]))
        }
        other => (other.len_utf8(), None),
    })
}

/// Whether round brackets enclose rows, and not only the arguments of a call around the array.
fn has_tuple_rows(text: &str) -> bool {
    let follows = |mark: &str, next: &[char]| {
        text.split(mark).skip(1).any(|rest| rest.trim_start_matches([' ', '\t']).starts_with(next))
    };
    !text.contains(['[', '{']) || follows("[", &['(']) || follows("),", &['\r', '\n'])
}

pub(super) fn read(text: &str, legend: &Legend) -> Result<Survey, ReadError> {
    let (opening, closing) = if has_tuple_rows(text) { ("[{(", "]})") } else { ("[{", "]}") };
    let (mut matrix, mut open) = (Matrix::new(), Vec::<Group>::new());
    let (mut candidates, mut line, mut rest) = (Vec::<Candidate>::new(), 1, text);
    // In MATLAB, a semicolon ends a row.
    let mut row_ended = false;
    while let Some((length, value)) = token(rest) {
        let (taken, after) = rest.split_at(length);
        if let (Some(value), Some(group)) = (value, open.last_mut()) {
            if value == "..." && value.len() == length {
                return Err(ReadError::at(
                    line,
                    "\"...\" stands for cells that were left out: print the whole array",
                ));
            }
            let at = matrix.cells.len();
            matrix.push(if value == " " { "." } else { value })?;
            match group.lines.last_mut() {
                Some(row) if row.line == line && !row_ended => row.cells.end = at + 1,
                _ => group.lines.push(Row { line, cells: at..at + 1 }),
            }
            row_ended = false;
        } else if taken == ";" {
            row_ended = true;
        } else if opening.contains(taken) && length == 1 {
            if let Some(outer) = open.last_mut() {
                outer.has_groups = true;
            }
            open.push(Group::default());
        } else if closing.contains(taken) && length == 1 {
            let group =
                open.pop().ok_or_else(|| ReadError::at(line, "this bracket closes nothing"))?;
            if let (false, Some(outer), Some(first), Some(last)) =
                (group.has_groups, open.last_mut(), group.lines.first(), group.lines.last())
            {
                outer.rows.push(Row { line: first.line, cells: first.cells.start..last.cells.end });
            }
            candidates.push(group.into_candidate());
            candidates.sort_by_key(|candidate| std::cmp::Reverse(rank(&matrix, candidate)));
            candidates.truncate(2);
        }
        if open.len() > DEEPEST
            || open
                .last()
                .is_some_and(|group| group.rows.len().max(group.lines.len()) > Grid::MAX_SIDE)
        {
            return Err(ReadError::at(
                line,
                format!("it is past the limit of {} rows, or nested too deeply", Grid::MAX_SIDE),
            ));
        }
        line +=
            taken.matches('\n').count() + usize::from(taken == "\r" && !after.starts_with('\n'));
        rest = after;
    }
    if !open.is_empty() {
        return Err(ReadError::at(line, "it is cut short: a bracket is never closed"));
    }
    if let [one, other] = &candidates[..]
        && rank(&matrix, one) == rank(&matrix, other)
        && one.rows.first().map(|row| row.cells.start)
            != other.rows.first().map(|row| row.cells.start)
    {
        return Err(ReadError::new(
            "it holds several arrays of one size: keep the one that is the map",
        ));
    }
    let Candidate { rows, is_nested } = candidates.into_iter().next().unwrap_or_default();
    matrix.rows = rows;
    let is_flat = matrix.rows.len() == 1
        || !matrix.rows.is_empty() && matrix.rows.iter().all(|row| row.cells.len() == 1);
    if let Some(rows) = strings(&matrix) {
        return text::of_rows(&rows, legend);
    } else if is_flat && !(is_nested && text.trim_start().starts_with('[')) {
        return Err(ReadError::new(
            "a flat list does not say how wide the map is: put each row in brackets, or on its own line",
        ));
    }
    matrix.into_survey(Format::Array, legend)
}

/// The map is the largest table of bracketed rows, or failing that the group with the most in it.
fn rank(matrix: &Matrix, Candidate { rows, is_nested }: &Candidate) -> (bool, usize, bool) {
    let is_table = *is_nested
        && rows.len() > 1
        && rows.iter().all(|row| row.cells.len() == rows[0].cells.len() && row.cells.len() > 2)
        && matrix.id(matrix.cells[rows[0].cells.start]).len() < 3;
    let length = |cell: &u32| matrix.id(*cell).len().max(1);
    let shortest =
        rows.first().and_then(|row| matrix.row(row).iter().take(8).map(length).min()).unwrap_or(1);
    let cells = rows.iter().map(|row| row.cells.len()).sum::<usize>();
    (is_table && cells > 5, shortest * cells, *is_nested && rows.len() > 1)
}

/// The rows of a text map, where each is given as a string.
fn strings(matrix: &Matrix) -> Option<Vec<(usize, &str)>> {
    let ids = &matrix.numbering.ids;
    let cells = matrix.rows.iter().flat_map(|row| {
        matrix.cells[row.cells.clone()].iter().map(|&cell| (row.line, ids[cell as usize].as_str()))
    });
    let is_list = matrix.rows.len() == 1 || matrix.rows.iter().all(|row| row.cells.len() == 1);
    (is_list && cells.clone().next().is_some() && cells.clone().all(|(_, row)| row.len() > 1))
        .then(|| cells.collect())
}
