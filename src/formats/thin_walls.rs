//! Mazes whose walls are lines between cells. Each post, wall and room becomes one of our cells.

use super::{Format, ReadError, Survey, Value, lines};
use crate::grid::{Cell, Grid, Point};

const POSTS: [char; 2] = ['+', 'o'];

fn is_ruled(line: &str) -> bool {
    line.trim_start().starts_with(POSTS)
        && line.chars().all(|symbol| "+o-= ".contains(symbol))
        && line.contains(['-', '='])
}

pub(super) fn is_one(text: &str) -> bool {
    text.contains('|') && lines(text).take(8).any(|(_, line)| is_ruled(line))
}

pub(super) fn read(text: &str) -> Result<Survey, ReadError> {
    let mut lines = lines(text).skip_while(|(_, line)| !is_ruled(line)).peekable();
    let (top, edge) = lines.peek().map_or((0, ""), |&(at, line)| (at, line.trim_end()));
    let posts: Vec<usize> =
        edge.match_indices(POSTS).map(|(at, _)| at).take(Grid::MAX_SIDE).collect();
    let width = 2 * posts.len() - 1;
    let (mut cells, mut marks, mut in_rooms, mut last) = (Vec::new(), Vec::new(), true, top);
    for (at, line) in lines.filter(|(_, line)| !line.trim().is_empty() || line.len() >= edge.len())
    {
        let symbols: Vec<char> = line.trim_end().chars().take(edge.len() + 1).collect();
        let symbol = |column: usize| symbols.get(column).copied().unwrap_or(' ');
        let has_posts = POSTS.contains(&symbol(posts[0]));
        let is_out_of_line = |(column, &symbol): (usize, &char)| {
            "|+".contains(symbol) && posts.binary_search(&column).is_err()
        };
        if symbols.len() > edge.len()
            || symbols.iter().enumerate().any(is_out_of_line)
            || has_posts && symbols.len() < edge.len()
        {
            return Err(ReadError::at(
                at,
                format!("this row's walls are not in line with the posts on line {top}"),
            ));
        } else if has_posts && !in_rooms {
            // A row of rooms that has no walls is an empty line.
            cells.resize(cells.len() + width, 0);
        }
        // A room may be drawn several lines tall.
        let is_new = has_posts || !std::mem::replace(&mut in_rooms, true);
        (in_rooms, last) = (!has_posts, at);
        let y = cells.len() / width - usize::from(!is_new);
        Grid::check_size(width, y + 1)?;
        for x in 0..width {
            let span = if x % 2 == 0 {
                posts[x / 2]..posts[x / 2] + 1
            } else {
                posts[x / 2] + 1..posts[x / 2 + 1]
            };
            let mut drawn = span.map(symbol).filter(|&symbol| symbol != ' ');
            if is_new {
                cells.push(u32::from(
                    drawn
                        .clone()
                        .any(|symbol| has_posts && "+o-=".contains(symbol) || symbol == '|'),
                ));
            }
            match drawn.find(char::is_ascii_uppercase) {
                Some('S') => marks.push(("start", Point::new(x as i32, y as i32))),
                Some('G' | 'F' | 'E') => marks.push(("goal", Point::new(x as i32, y as i32))),
                _ => {}
            }
        }
    }
    if in_rooms || cells.len() == width {
        return Err(ReadError::at(last, "it is cut short: the maze has no bottom edge"));
    }
    let values = vec![
        Value::new(" ", "space", Some(Cell::FLOOR)),
        Value::new("#", "wall", Some(Cell::Wall)),
    ];
    let mut survey = Survey::new(Format::ThinWalls, width, cells, values);
    survey.mark_ends(marks.into_iter());
    survey.find_gaps();
    Ok(survey)
}
