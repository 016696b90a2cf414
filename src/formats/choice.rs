use std::collections::HashMap;

use super::ReadError;
use super::names::listed;

/// A file's levels or layers.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Choice {
    /// All their names.
    pub names: Vec<String>,
    /// The one that was read, if it was just one.
    pub chosen: Option<usize>,
}

impl Choice {
    /// Numbers the names that are repeated, so that each can be asked for, and finds the `wanted` one.
    pub(super) fn new(
        kind: &str,
        names: impl Iterator<Item = String>,
        wanted: Option<&str>,
    ) -> Result<Self, ReadError> {
        let mut seen: HashMap<String, usize> = HashMap::new();
        let distinct =
            |name: String| match *seen.entry(name.clone()).and_modify(|n| *n += 1).or_insert(1) {
                1 => name,
                number => format!("{name} ({number})"),
            };
        let mut choice = Self { names: names.map(distinct).collect(), chosen: None };
        if let Some(wanted) = wanted {
            let find = |same: fn(&str, &str) -> bool| {
                choice.names.iter().position(|name| same(name, wanted))
            };
            choice.chosen =
                find(|one, other| one == other).or_else(|| find(str::eq_ignore_ascii_case));
            if choice.chosen.is_none() {
                return Err(ReadError::new(format!(
                    "it has no {kind} \"{wanted}\", only {}",
                    choice.listed()
                )));
            }
        }
        Ok(choice)
    }

    pub(super) fn listed(&self) -> String {
        listed(self.names.iter().map(String::as_str))
    }
}
