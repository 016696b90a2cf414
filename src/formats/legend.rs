use super::ReadError;
use crate::grid::{Cell, Grid, Point};

/// What a file's values mean, where the user knows better than the format.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Legend {
    /// The values that are walls. Once there is one, other values are floor unless they have a cost.
    pub walls: Vec<String>,
    /// Values with the cost of entering them.
    pub costs: Vec<(String, f64)>,
}

impl Legend {
    /// Builds a grid from numbered rows of `width` characters, which mean what the legend says or
    /// else what they `usually` do.
    pub(super) fn grid(
        &self,
        rows: &[(usize, &str)],
        width: usize,
        usually: fn(char) -> Option<Cell>,
    ) -> Result<Grid, ReadError> {
        let stated = self.characters()?;
        let meaning = |symbol: char| match stated.iter().find(|(value, _)| *value == symbol) {
            Some(&(_, cell)) => Some(cell),
            None if self.walls.is_empty() => usually(symbol),
            None => usually(symbol).filter(|&cell| cell != Cell::Wall).or(Some(Cell::FLOOR)),
        };
        let ascii: [Option<Cell>; 128] =
            std::array::from_fn(|code| meaning(char::from(code as u8)));
        let mut symbols = "".chars();
        let mut unknown: Option<(Point, char)> = None;
        let grid = Grid::from_fn(width, rows.len(), |point| {
            if point.x == 0 {
                symbols = rows[point.y as usize].1.chars();
            }
            let symbol = symbols.next().expect("rows have been measured");
            ascii.get(symbol as usize).copied().unwrap_or_else(|| meaning(symbol)).unwrap_or_else(
                || {
                    unknown.get_or_insert((point, symbol));
                    Cell::Wall
                },
            )
        })?;
        unknown.map_or(Ok(grid), |(point, symbol)| {
            let cause = format!(
                "is {symbol:?} (column {}) a wall or floor? Name every wall with --wall, or give it \
                 a cost with --cost",
                point.x + 1
            );
            Err(ReadError::at(rows[point.y as usize].0, cause))
        })
    }

    fn characters(&self) -> Result<Vec<(char, Cell)>, ReadError> {
        let walls = self.walls.iter().map(|value| (value, Cell::Wall));
        let costs = self.costs.iter().map(|(value, cost)| (value, Cell::Open(*cost)));
        let mut stated: Vec<(char, Cell)> = Vec::new();
        for (value, cell) in walls.chain(costs) {
            let symbol = value.parse().map_err(|_| {
                ReadError::new(format!("{value:?} is not one character, as this map's values are"))
            })?;
            if stated.iter().any(|&(other, meaning)| other == symbol && meaning != cell) {
                return Err(ReadError::new(format!("{value:?} is given two meanings")));
            }
            stated.push((symbol, cell.checked()?));
        }
        Ok(stated)
    }
}
