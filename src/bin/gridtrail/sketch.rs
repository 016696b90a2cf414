//! A map and its path, in characters.

use std::collections::HashSet;
use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use gridtrail::formats::symbol;
use gridtrail::scene::Scene;
use gridtrail::{Path, Point};
use terminal_size::{Height, Width, terminal_size_of};

/// The columns and rows to assume where the output is not a terminal.
const PAGE: (Width, Height) = (Width(120), Height(64));

/// The picture, if it fits the terminal.
pub fn draw(scene: &Scene, path: Option<&Path>) -> Option<String> {
    let (grid, units) = (&scene.grid, &scene.units);
    let (Width(columns), Height(rows)) = terminal_size_of(std::io::stdout()).unwrap_or(PAGE);
    if grid.width() > columns.into() || grid.height() > rows.into() {
        return None;
    }
    let on_path: HashSet<Point> = path.iter().flat_map(|path| path.cells()).collect();
    let look = |at: Point| match grid.get(at).and_then(symbol).unwrap_or('~') {
        _ if at == scene.start => (AnsiColor::Green.on_default().bold(), 'S'),
        _ if at == scene.goal || units.other_goals.contains(&at) => {
            (AnsiColor::Red.on_default().bold(), 'G')
        }
        _ if units.stops.contains(&at) => (AnsiColor::Yellow.on_default().bold(), 'V'),
        _ if on_path.contains(&at) => (AnsiColor::Yellow.on_default().bold(), '*'),
        '.' => (Style::new().dimmed(), '.'),
        '#' => (Style::new(), '#'),
        ground => (AnsiColor::Cyan.on_default(), ground),
    };
    let mut picture = String::new();
    for row in grid.points().map(look).collect::<Vec<_>>().chunks(grid.width()) {
        for run in row.chunk_by(|one, next| one.0 == next.0) {
            let (style, text) = (run[0].0, run.iter().map(|cell| cell.1).collect::<String>());
            _ = write!(picture, "{style}{text}{style:#}");
        }
        picture.push('\n');
    }
    Some(picture)
}
