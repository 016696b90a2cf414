use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use gridtrail::explain::{Verdict, amount, count};
use gridtrail::scene::{Journey, Scene};
use gridtrail::{Method, Named, Outcome, Path, Searcher};
use serde::Serialize;

use crate::input::Reading;
use crate::options::{Ends, Search};
use crate::{output, progress, sketch};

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

/// A result, as scripts read it.
#[derive(Serialize)]
pub struct Report {
    algorithm: &'static str,
    status: &'static str,
    cost: Option<f64>,
    path: Vec<[i32; 2]>,
    expanded: usize,
    optimal: Option<bool>,
    best_cost: Option<f64>,
    pub verdict: String,
    reason: Option<String>,
}

impl Report {
    /// The report on the legs that a method `found`, and the whole path, given the `best` legs.
    pub fn new(
        scene: &Scene,
        journey: &Journey,
        method: Method,
        [found, best]: [&[Outcome]; 2],
        expanded: usize,
    ) -> Self {
        let (outcome, whole_best) = (journey.legs().join(found), journey.legs().join(best));
        let verdict =
            outcome.path().zip(whole_best.path()).map(|(path, best)| Verdict::of(path, best));
        let cause = journey.cause(scene, method, found, best).filter(|_| verdict.is_some());
        Self {
            algorithm: method.algorithm.id(),
            status: outcome.id(),
            cost: outcome.path().map(Path::cost),
            path: outcome
                .path()
                .iter()
                .flat_map(|path| path.points())
                .map(|at| (at + scene.origin).into())
                .collect(),
            expanded,
            optimal: verdict.and_then(Verdict::is_optimal),
            best_cost: whole_best.path().map(Path::cost),
            verdict: journey.verdict(scene, found, verdict),
            reason: cause
                .map(|cause| scene.words().cause(cause))
                .or_else(|| journey.shortfall(scene, found, &journey.gap(scene, found))),
        }
    }
}

/// Each leg's outcome and the cells explored in all, showing how much of the map that is so far.
pub fn search(
    scene: &Scene,
    journey: &Journey,
    method: Option<Method>,
) -> Result<(Vec<Outcome>, usize)> {
    let (grid, mut searcher, mut explored) = (journey.grid(scene), Searcher::new(), 0);
    let legs =
        progress::show("Searching", Some(grid.width() * grid.height() - grid.walls()), |bar| {
            journey.legs().search(method, |query| {
                loop {
                    if let Some(outcome) = searcher.advance(grid, query, 1 << 16).transpose() {
                        explored += searcher.explored();
                        return outcome;
                    }
                    bar.set_position(searcher.explored() as u64);
                }
            })
        })?;
    Ok((legs, explored))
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
        let (outcome, mut report) = (
            journey.legs().join(&found),
            Report::new(scene, journey, method, [&found, &best], explored),
        );
        if let Some((_, why)) = journey.squeeze(scene, &best) {
            report.reason =
                Some(report.reason.map_or_else(|| why.clone(), |reason| format!("{reason} {why}")));
        }
        if self.json {
            output::json(&report)?;
        } else {
            let figures = outcome.path().map(|path| {
                let (steps, turns) = (count(path.steps(), "step"), count(path.turns(), "turn"));
                let (name, cost) = (method.algorithm.label(), amount(path.cost()));
                format!("{name}: cost {cost}, {steps}, {turns}, {explored} explored")
            });
            let lines =
                [sketch::draw(scene, outcome.path()), figures, Some(report.verdict), report.reason];
            output::print(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))?;
        }
        Ok(ExitCode::from(u8::from(outcome.path().is_none())))
    }
}
