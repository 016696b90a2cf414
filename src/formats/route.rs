//! A route, as a game prints it.

use super::{ReadError, decode};
use crate::grid::Point;

/// Reads a list of cells: `[[0,1],[2,1]]`, `(0, 1) (2, 1)`, `{"y":1,"x":0}`, a pair on each line,
/// or what `gridtrail solve --json` prints.
///
/// ```
/// let route = gridtrail::formats::read_route(b"[Point { x: 0, y: 1 }, Point { x: 2, y: 1 }]")?;
/// assert_eq!(route, [(0, 1).into(), (2, 1).into()]);
/// # Ok::<(), gridtrail::formats::ReadError>(())
/// ```
///
/// # Errors
/// If the numbers are not whole, or do not come in pairs.
pub fn read_route(bytes: &[u8]) -> Result<Vec<Point>, ReadError> {
    parse_route(&decode(bytes)?)
}

/// [`read_route`], for text.
///
/// # Errors
/// As for [`read_route`].
pub fn parse_route(text: &str) -> Result<Vec<Point>, ReadError> {
    const CLOSING: [char; 3] = [']', ')', '}'];
    let text = text.split_once("\"path\"").map_or(text, |(_, rest)| bracketed(rest));
    if text.matches(['[', '(', '{']).count() != text.matches(CLOSING).count() {
        return Err(ReadError::new("its brackets do not match, so it may be cut short"));
    }
    let ends_cell: &[char] = if text.contains(CLOSING) { &CLOSING } else { &['\n', '\r', '>'] };
    let cells = text.split(ends_cell).filter_map(|part| cell(part).transpose());
    let route = cells.collect::<Result<Vec<_>, _>>()?;
    if route.is_empty() { Err(ReadError::new("there is no cell in it")) } else { Ok(route) }
}

/// The cell that a piece of text names, if it has any number in it.
fn cell(part: &str) -> Result<Option<Point>, ReadError> {
    let part = part.rsplit(['[', '(', '{']).next().unwrap_or(part);
    let words =
        || part.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !"-._".contains(symbol));
    let is_number = |word: &&str| {
        word.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
    };
    let after = |labels: [&str; 2]| {
        words()
            .skip_while(|word| !labels.iter().any(|label| word.eq_ignore_ascii_case(label)))
            .find(is_number)
    };
    let numbers: Vec<&str> = words().filter(is_number).take(3).collect();
    let pair = match (after(["x", "col"]).zip(after(["y", "row"])), &numbers[..]) {
        (_, []) => return Ok(None),
        (Some((x, y)), _) | (None, &[x, y]) => whole(x).zip(whole(y)),
        _ => None,
    };
    let cause = || format!("a cell is two whole numbers, x and y, and not \"{:.40}\"", part.trim());
    pair.map(|pair| Some(pair.into())).ok_or_else(|| ReadError::new(cause()))
}

/// Up to where the first square bracket closes.
fn bracketed(text: &str) -> &str {
    let mut depth = 0;
    let close = text.find(|symbol: char| {
        depth += i32::from(symbol == '[') - i32::from(symbol == ']');
        symbol == ']' && depth == 0
    });
    &text[..close.map_or(text.len(), |at| at + 1)]
}

fn whole(word: &str) -> Option<i32> {
    let number = word.parse::<f64>().ok();
    number.filter(|n| n.fract() == 0.0 && n.abs() < f64::from(1 << 29)).map(|n| n as i32)
}
