//! Maps as text, in the formats that other tools read.

use std::fmt::Write;

use crate::grid::{Cell, Grid, Named, Point, named_enum};

named_enum! {
    /// A format that a map can be written in. Its id is its file's extension.
    pub enum MapFormat {
        /// `#`, `.`, `S`, `G`, and digits for whole costs up to 9.
        Text = ("txt", "Text map"),
        /// `#`, `.`, `S`, `G`, and numbers for any other cost.
        Csv = ("csv", "CSV"),
        /// `@` and `.`, with no costs and no ends.
        MovingAi = ("map", "Moving AI map"),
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

impl MapFormat {
    fn holds(self, cost: f64) -> bool {
        cost == 1.0 || self == Self::Csv || self == Self::Text && symbol(Cell::Open(cost)).is_some()
    }

    /// A sentence on the costs that [`MapFormat::write`] would turn into floor, if there are any.
    pub fn loss(self, grid: &Grid, ends: [Point; 2]) -> Option<String> {
        let lost = || grid.costs().filter(|&(cost, _)| !self.holds(cost));
        let is_under_mark = |end: &&Point| matches!(grid.get(**end), Some(Cell::Open(cost)) if cost != 1.0 && self.holds(cost));
        let cause = match (lost().next(), lost().next_back()) {
            (Some((least, _)), Some((most, _))) => {
                let costs = if least == most {
                    format!("a cost of {least}")
                } else {
                    format!("costs from {least} to {most}")
                };
                format!(
                    "{costs}, so {} of the cells",
                    lost().map(|(_, cells)| cells).sum::<usize>()
                )
            }
            _ => ends
                .iter()
                .find(is_under_mark)
                .map(|_| "the cost under S or G, so that cell".to_owned())?,
        };
        Some(format!("{} cannot hold {cause} would become plain floor", self.label()))
    }

    /// The map, with the start and the goal where the format can mark them.
    pub fn write(self, grid: &Grid, [start, goal]: [Point; 2]) -> String {
        let is_plain = |at: Point| {
            !grid.is_open(at) || grid.get(at) == Some(Cell::FLOOR) && at != start && at != goal
        };
        let mut text = match self {
            Self::MovingAi => {
                format!("type octile\nheight {}\nwidth {}\nmap\n", grid.height(), grid.width())
            }
            // Bare numbers might be walls, so a reader has to be told.
            Self::Csv if !grid.points().any(is_plain) => "costs\n".to_owned(),
            _ => String::new(),
        };
        for point in grid.points() {
            match (self, grid.get(point).unwrap_or(Cell::Wall)) {
                (Self::MovingAi, cell) => text.push(if cell == Cell::Wall { '@' } else { '.' }),
                (_, Cell::Open(_)) if point == start => text.push('S'),
                (_, Cell::Open(_)) if point == goal => text.push('G'),
                (Self::Csv, Cell::Open(cost)) if cost != 1.0 => _ = write!(text, "{cost}"),
                (_, cell) => text.push(symbol(cell).unwrap_or('.')),
            }
            match point.x as usize + 1 == grid.width() {
                // Without a comma, a table of one column would read as a text map.
                true if self == Self::Csv && grid.width() == 1 => text.push_str(",\n"),
                true => text.push('\n'),
                false => text.extend((self == Self::Csv).then_some(',')),
            }
        }
        text
    }
}
