//! A route, as a game prints it.

use super::{ReadError, decode, lines};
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
    let text = decode(bytes)?;
    let text = text.split_once("\"path\"").map_or(&*text, |(_, rest)| bracketed(rest));
    if text.matches(['[', '(', '{']).count() != text.matches([']', ')', '}']).count() {
        return Err(ReadError::new("its brackets do not match, so it may be cut short"));
    }
    let is_part = |symbol: char| symbol.is_alphanumeric() || "-._".contains(symbol);
    let (mut route, mut first, mut label, mut in_group) = (Vec::new(), None, "", 0);
    let bracket_ends_pair = text.matches([']', ')', '}']).nth(1).is_some();
    for (line, row) in lines(text) {
        let unpaired = || ReadError::at(line, "a cell is two numbers, x and y");
        for group in row.split_inclusive([']', ')', '}']) {
            for word in group
                .split(|symbol| !is_part(symbol))
                .filter(|word| word.contains(char::is_alphanumeric))
            {
                if word.starts_with(char::is_alphabetic) {
                    label = word;
                    continue;
                }
                let number = whole(word).ok_or_else(|| {
                    ReadError::at(line, format!("\"{word:.40}\" is not the number of a cell"))
                })?;
                let is_y = ["y", "row"].iter().any(|name| label.eq_ignore_ascii_case(name));
                (label, in_group) = ("", in_group + 1);
                match first.take() {
                    None => first = Some((number, is_y)),
                    Some((y, true)) if !is_y => route.push(Point::new(number, y)),
                    Some((x, _)) => route.push(Point::new(x, number)),
                }
            }
            if group.ends_with([']', ')', '}'])
                && bracket_ends_pair
                && ![0, 2].contains(&std::mem::take(&mut in_group))
            {
                return Err(unpaired());
            }
        }
        if first.is_some()
            && !text.trim_start().starts_with(['[', '(', '{', ':'])
            && !bracket_ends_pair
        {
            return Err(unpaired());
        }
    }
    match first {
        Some(_) => Err(ReadError::new("a cell is two numbers, x and y")),
        None if route.is_empty() => Err(ReadError::new("there is no cell in it")),
        None => Ok(route),
    }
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
