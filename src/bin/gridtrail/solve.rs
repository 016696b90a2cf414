use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use gridtrail::explain::{Cause, Verdict, Words, amount, count, fewest_walls};
use gridtrail::scene::Scene;
use gridtrail::{Grid, Named, Outcome, Path, Query, Searcher};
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
    /// `best` is the cheapest path from cell to cell, if there is one.
    pub fn new(scene: &Scene, query: Query, ended: (&Outcome, usize), best: Option<&Path>) -> Self {
        let (Scene { grid, origin, .. }, (outcome, expanded)) = (scene, ended);
        let (words, both) = (scene.words(), outcome.path().zip(best));
        let verdict = both.map(|(path, best)| Verdict::of(path, best));
        let missed = both.filter(|_| verdict != Some(Verdict::Shortest));
        Self {
            algorithm: query.method_on(grid).algorithm.id(),
            status: outcome.id(),
            cost: outcome.path().map(Path::cost),
            path: outcome.path().map_or_else(Vec::new, |path| {
                path.points().into_iter().map(|at| (at + *origin).into()).collect()
            }),
            expanded,
            optimal: verdict.and_then(Verdict::is_optimal),
            best_cost: best.map(Path::cost),
            verdict: verdict.map_or_else(
                || Words::failure(outcome).unwrap_or_default().to_owned(),
                Words::verdict,
            ),
            reason: missed.map(|(path, best)| words.cause(Cause::of(grid, query, path, best))),
        }
    }
}

/// Searches to the end, showing how much of the map has been explored.
pub fn search(grid: &Grid, query: Query, searcher: &mut Searcher) -> Result<Outcome> {
    progress::show("Searching", Some(grid.width() * grid.height() - grid.walls()), |bar| {
        loop {
            if let Some(outcome) = searcher.advance(grid, query, 1 << 16)? {
                return Ok(outcome);
            }
            bar.set_position(searcher.explored() as u64);
        }
    })
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let method = self.search.method()?;
        let mut input = self.reading.open(&self.map)?;
        self.ends.require(&mut input)?;
        let scene = &input.scene;
        let fastest = Query::new(scene.start, scene.goal);
        let (grid, query, mut searcher) = (&scene.grid, fastest.using(method), Searcher::new());
        let outcome = search(grid, query, &mut searcher)?;
        let explored = searcher.explored();
        let best = match outcome.path() {
            Some(_) if !method.is_optimal_on(grid) => search(grid, fastest, &mut searcher)?,
            _ => outcome.clone(),
        };
        let mut report = Report::new(scene, query, (&outcome, explored), best.path());
        if outcome == Outcome::NoPath {
            let walls = fewest_walls(grid, query.start, query.goal);
            report.reason = Some(scene.words().sealed(&walls));
        }

        if self.json {
            output::json(&report)?;
        } else {
            let figures = outcome.path().map(|path| {
                let (steps, turns) = (count(path.steps(), "step"), count(path.turns(), "turn"));
                let (name, cost) = (method.algorithm.label(), amount(path.cost()));
                format!("{name}: cost {cost}, {steps}, {turns}, {explored} explored")
            });
            let picture = sketch::draw(grid, query, outcome.path());
            let lines = [picture, figures, Some(report.verdict), report.reason];
            output::print(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))?;
        }
        Ok(ExitCode::from(u8::from(outcome.path().is_none())))
    }
}
