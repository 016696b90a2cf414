use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::names::listed;
use super::{Format, ReadError, Survey, Value};
use crate::grid::Cell;

/// How to read a file, where the user knows better than the format. A value is given by its
/// number, its character or its name in the file.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Legend {
    /// The level, or `None` for the first.
    pub level: Option<String>,
    /// The layer, or `None` for the evident one. Every tile on a Tiled layer is a wall, unless
    /// `walls` names some.
    pub layer: Option<String>,
    /// The values that are walls. Once there is one, other values are floor unless they have a cost.
    pub walls: Vec<String>,
    /// Values with the cost of entering them.
    pub costs: Vec<(String, f64)>,
    /// Whether a number that is not named as a wall is its own cost.
    pub numbers_are_costs: bool,
    /// An image's pixels to a cell, or `None` to tell that from the image.
    pub pixels: Option<usize>,
}

/// One spelling for a value: a word in lower case, and a number as Rust prints it. A single
/// character keeps its case, as a text map may use both.
pub(super) fn spelling(value: &str) -> String {
    match value.trim().parse::<f64>() {
        Ok(number) => (number + 0.0).to_string(),
        _ if value.chars().count() == 1 => value.to_owned(),
        _ => value.trim().to_lowercase(),
    }
}

impl Legend {
    /// Gives one value a meaning. Naming a wall makes other values floor, so those that are
    /// `walls` so far are named too.
    pub fn settle<'a>(&mut self, value: &str, meaning: Cell, walls: impl Iterator<Item = &'a str>) {
        for wall in walls {
            if !self
                .walls
                .iter()
                .chain(self.costs.iter().map(|cost| &cost.0))
                .any(|named| named == wall)
            {
                self.walls.push(wall.to_owned());
            }
        }
        self.walls.retain(|wall| wall != value);
        self.costs.retain(|cost| cost.0 != value);
        match meaning {
            Cell::Wall => self.walls.push(value.to_owned()),
            Cell::Open(cost) => self.costs.push((value.to_owned(), cost)),
        }
    }

    /// Each value that it names, with its meaning.
    pub(super) fn stated(&self) -> Result<HashMap<String, Cell>, ReadError> {
        let walls = self.walls.iter().map(|value| (value, Cell::Wall));
        let costs = self.costs.iter().map(|(value, cost)| (value, Cell::Open(*cost)));
        let mut stated = HashMap::new();
        for (value, cell) in walls.chain(costs) {
            if stated.insert(spelling(value), cell.checked()?).is_some_and(|other| other != cell) {
                return Err(ReadError::new(format!("\"{value}\" is given two meanings")));
            }
        }
        Ok(stated)
    }

    pub(super) fn apply(&self, survey: &mut Survey) -> Result<(), ReadError> {
        for (kind, asked, choice) in
            [("level", &self.level, &survey.levels), ("layer", &self.layer, &survey.layers)]
        {
            if asked.is_some() && choice.names.is_empty() {
                survey.notes.push(format!("it has no {kind}s; --{kind} does nothing"));
            }
        }
        let stated = self.stated()?;
        let (mut unused, mut floored) = (stated.clone(), Vec::new());
        for value in &mut survey.values {
            let spellings = [spelling(&value.id), spelling(&value.name)];
            let number = value.id.parse::<f64>().ok().filter(|_| value.cells > 0);
            value.meaning =
                match (spellings.iter().find_map(|key| stated.get(key)), number, value.meaning) {
                    (Some(&cell), ..) => Some(cell),
                    (_, Some(cost), _) if self.numbers_are_costs => {
                        Some(Cell::Open(cost).checked()?)
                    }
                    (.., usual) if self.walls.is_empty() => usual,
                    (.., Some(Cell::Open(cost))) => Some(Cell::Open(cost)),
                    _ => {
                        floored.extend(
                            number
                                .filter(|&number| number != 0.0 && number != 1.0)
                                .map(|_| value.id.clone()),
                        );
                        Some(Cell::FLOOR)
                    }
                };
            for key in &spellings {
                unused.remove(key);
            }
        }
        if !floored.is_empty() && matches!(survey.format, Format::Delimited | Format::Array) {
            let values = listed(floored.iter().map(String::as_str));
            survey.notes.push(format!(
                "read as floor: {values}; --numbers-are-costs reads each as its cost"
            ));
        }
        let mut unused: Vec<String> = unused.into_keys().filter(|_| !survey.needs_layer).collect();
        unused.sort();
        for value in unused {
            let values = listed(survey.values.iter().map(Value::label));
            let remark = format!("it has no value \"{value}\", only {values}");
            // A script may name a character or a number for many maps, but a word is a slip.
            if value.chars().count() > 1 && value.parse::<f64>().is_err() {
                return Err(ReadError::new(remark));
            }
            survey.notes.push(remark);
        }
        Ok(())
    }
}
