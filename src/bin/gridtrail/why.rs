use std::path::PathBuf;

use anyhow::{Result, anyhow};
use gridtrail::explain::Words;
use gridtrail::formats::read_route;
use gridtrail::scene::Journey;
use gridtrail::search::at_once;
use gridtrail::{Path, Point};
use serde_json::json;

use crate::input::{self, Reading};
use crate::options::{Ends, Search, point};
use crate::output;
use crate::search::search;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("expected").args(["route", "through"]).required(true)))]
pub struct Args {
    /// The map, or - for standard input
    map: PathBuf,
    /// The route that you expected, as [[x,y],...]: its cells, its turning points, or one cell
    #[arg(long, value_name = "FILE")]
    route: Option<PathBuf>,
    /// Or one cell that you expected it to pass
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    through: Option<Point>,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    search: Search,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let method = self.search.method()?;
        let mut input = self.reading.open(&self.map)?;
        let (origin, words) = (input.scene.origin, input.scene.words());
        let (source, route) = match &self.route {
            Some(file) => (input::name(file), input::parse(file, read_route)?),
            None => ("--through".to_owned(), self.through.into_iter().collect()),
        };
        let route: Vec<Point> = route.into_iter().map(|at| at - origin).collect();
        if let [first, .., last] = route[..] {
            input.scene.start = if input.marked[0] { input.scene.start } else { first };
            input.scene.goal = if input.marked[1] { input.scene.goal } else { last };
            input.marked = [true; 2];
        }
        self.ends.require(&mut input)?;
        let (scene, journey) = (&input.scene, Journey::new(&input.scene)?);
        let (found, _) = search(scene, &journey, Some(method))?;
        let answer = journey
            .why_not(scene, method, &found, &route, &mut at_once)
            .map_err(|error| anyhow!("{source}: {}", words.route_error(error)))?;
        if !self.json {
            return Ok(output::print(words.answer(&answer))?);
        }
        output::json(&json!({
            "verdict": Words::finding(answer.finding),
            "at": <[i32; 2]>::from(answer.at + origin),
            "route_cost": answer.route_cost,
            "found_cost": answer.found.as_ref().map(Path::cost),
            "reason": words.answer(&answer),
        }))
    }
}
