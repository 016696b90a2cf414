//! Files and standard input, and the options that say how to read a map.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use gridtrail::Diagonal;
use gridtrail::formats::{self, Legend, Level, MAX_BYTES, ReadError};

use crate::options::choice;
use crate::output::remark;
use crate::progress;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the map")]
pub struct Reading {
    /// When a diagonal step is allowed [default: never; no-corners for Moving AI maps]
    #[arg(long, value_name = "RULE", value_parser = choice::<Diagonal>(), ignore_case = true)]
    diagonal: Option<Diagonal>,
    /// A value that is a wall; other values are then floor unless they have a cost (repeatable)
    #[arg(long = "wall", value_name = "VALUE", allow_negative_numbers = true)]
    walls: Vec<String>,
    /// What it costs to enter a value, from 0.01 to 1000 (repeatable)
    #[arg(long = "cost", value_name = "VALUE=COST", value_parser = cost, allow_hyphen_values = true)]
    costs: Vec<(String, f64)>,
}

fn cost(text: &str) -> Result<(String, f64), &'static str> {
    let parsed = text.rsplit_once('=').and_then(|(value, cost)| Some((value, cost.parse().ok()?)));
    let (value, cost) = parsed.ok_or("give a value and its cost, such as ~=2.5")?;
    Ok((value.to_owned(), cost))
}

impl Reading {
    pub fn level(&self, path: &Path) -> Result<Level> {
        let legend = Legend { walls: self.walls.clone(), costs: self.costs.clone() };
        let read =
            |bytes: &[u8]| progress::show("Reading", None, |_| formats::read(bytes, &legend));
        let mut level = parse(path, read)?;
        for note in &level.notes {
            remark("note", format_args!("{}: {note}", name(path)));
        }
        level.grid.set_diagonal(self.diagonal.unwrap_or(level.grid.diagonal()));
        Ok(level)
    }
}

pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// Reads a file, or standard input for `-`, and blames it by name for any error.
pub fn parse<T>(path: &Path, read: impl FnOnce(&[u8]) -> Result<T, ReadError>) -> Result<T> {
    let bytes = bytes(path).with_context(|| format!("cannot read {}", name(path)))?;
    read(&bytes).map_err(|error| anyhow!("{}: {error}", name(path)))
}

fn bytes(path: &Path) -> Result<Vec<u8>> {
    let (source, length): (Box<dyn Read>, u64) = if path == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        (Box::new(file), length)
    };
    formats::check_length(length)?;
    let mut bytes = Vec::with_capacity(length as usize);
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
