//! Moving AI scenario files: a query on each line, with the cost of its best path.

use std::str::FromStr;

use super::{ReadError, decode, lines};
use crate::grid::{Diagonal, Grid, Point};
use crate::search::{Method, Outcome};

/// One query of a scenario file.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "visual", derive(serde::Serialize, serde::Deserialize))]
pub struct Scenario {
    /// The line that it is on, counted from 1.
    pub line: usize,
    /// The width and height of the map that it is for.
    pub map_size: (usize, usize),
    /// The start.
    pub start: Point,
    /// The goal.
    pub goal: Point,
    /// The best cost with eight directions and no corner cutting, rounded.
    pub cost: f64,
}

impl Scenario {
    /// Whether `method` on `grid` has to match the costs that scenario files give.
    pub fn gives_cost(grid: &Grid, method: Method) -> bool {
        grid.diagonal() == Diagonal::NoCorners && method.is_optimal_on(grid)
    }

    /// What is wrong with an answer to this query, if anything.
    pub fn fault(&self, grid: &Grid, method: Method, outcome: &Outcome) -> Option<String> {
        let Some(path) = outcome.path() else {
            return Some(format!("there is no path, and the file says {}", self.cost));
        };
        let ends = [path.corners().first(), path.corners().last()];
        if !path.is_clear_on(grid) || ends != [Some(&self.start), Some(&self.goal)] {
            return Some("the path is not legal".to_owned());
        }
        // The files round their costs.
        (Self::gives_cost(grid, method) && (path.cost() - self.cost).abs() > 0.01)
            .then(|| format!("the path costs {:.4}, and the file says {}", path.cost(), self.cost))
    }
}

/// Reads a scenario file. Its map column is ignored, as it is a path on someone else's machine.
///
/// # Errors
/// If a line is not a query, or there is none.
pub fn read_scenarios(bytes: &[u8]) -> Result<Vec<Scenario>, ReadError> {
    let text = decode(bytes)?;
    let is_version = |line: &str| line.trim_start().to_ascii_lowercase().starts_with("version");
    let header = lines(&text).take(8).position(|(_, line)| is_version(line)).map_or(0, |at| at + 1);
    let rows = lines(&text).skip(header).filter(|(_, line)| fields(line).next().is_some());
    let scenarios = rows.map(|(line, row)| scenario(line, row)).collect::<Result<Vec<_>, _>>()?;
    if scenarios.is_empty() {
        return Err(ReadError::new("there is no query in it"));
    }
    Ok(scenarios)
}

fn fields(row: &str) -> impl DoubleEndedIterator<Item = &str> {
    // A comma separates fields only in a row that has nothing else to: elsewhere it is a decimal
    // comma, which is refused by name.
    let commas = !row.contains(['\t', ';']) && row.matches(',').count() >= 8;
    row.split(move |symbol: char| {
        symbol.is_whitespace() || symbol == ';' || (commas && symbol == ',')
    })
    .filter(|field| !field.is_empty())
}

fn scenario(line: usize, row: &str) -> Result<Scenario, ReadError> {
    fn number<T: FromStr>(line: usize, name: &str, field: &str) -> Result<T, ReadError> {
        field
            .parse()
            .map_err(|_| ReadError::at(line, format!("{field:.40?} is not a valid {name}")))
    }
    // From the right, since the map's name may have spaces in it.
    let from_right: Vec<&str> = fields(row).rev().take(9).collect();
    let [cost, goal_y, goal_x, start_y, start_x, height, width, _, _] = from_right[..] else {
        let cause = "a query has nine fields: bucket, map, width, height, start x and y, goal x and \
                     y, and cost";
        return Err(ReadError::at(line, cause));
    };
    let point = |x: &str, y: &str| -> Result<Point, ReadError> {
        Ok(Point::new(number(line, "coordinate", x)?, number(line, "coordinate", y)?))
    };
    let scenario = Scenario {
        line,
        map_size: (number(line, "width", width)?, number(line, "height", height)?),
        start: point(start_x, start_y)?,
        goal: point(goal_x, goal_y)?,
        cost: number(line, "cost", cost)?,
    };
    if scenario.cost.is_finite() && scenario.cost >= 0.0 {
        Ok(scenario)
    } else {
        Err(ReadError::at(line, format!("{cost:.40?} is not a valid cost")))
    }
}
