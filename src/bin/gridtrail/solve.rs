use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use gridtrail::Named;
use gridtrail::explain::{amount, count};
use gridtrail::scene::Journey;
use gridtrail::search::at_once;

use crate::input::Reading;
use crate::options::{Ends, Search};
use crate::report::Report;
use crate::search::search;
use crate::{output, sketch};

#[derive(clap::Args)]
pub struct Args {
    /// The map, or - for standard input
    map: PathBuf,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    search: Search,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let method = self.search.method()?;
        let mut input = self.reading.open(&self.map)?;
        self.ends.require(&mut input)?;
        let (scene, journey) = (&input.scene, &Journey::new(&input.scene)?);
        let (found, explored) = search(scene, journey, Some(method))?;
        let best = if method.is_optimal_on(journey.grid(scene)) {
            found.clone()
        } else {
            search(scene, journey, None)?.0
        };
        let standard = journey.standard(scene, &best);
        let account = standard.judge(method, &found, &mut at_once);
        let path = account.outcome.path();
        let status = ExitCode::from(u8::from(path.is_none()));
        if self.json {
            output::json(&Report::new(method, account, &standard, explored, scene.origin))?;
        } else {
            let figures = path.map(|path| {
                let (steps, turns) = (count(path.steps(), "step"), count(path.turns(), "turn"));
                let (name, cost) = (method.algorithm.label(), amount(path.cost()));
                format!("{name}: cost {cost}, {steps}, {turns}, {explored} explored")
            });
            let lines =
                [sketch::draw(scene, path), figures, Some(account.title), Some(account.reason)];
            output::print(lines.into_iter().flatten().collect::<Vec<_>>().join("\n").trim_end())?;
        }
        Ok(status)
    }
}
