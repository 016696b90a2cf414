use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use gridtrail::explain::{count, duration};
use gridtrail::formats::{Scenario, read_scenarios};
use gridtrail::{Grid, Method, Named, Query, Searcher};
use rayon::prelude::*;
use serde_json::json;

use crate::input::{self, Reading};
use crate::options::Search;
use crate::output::{self, remark};
use crate::progress;

/// The most mismatches that are reported one by one.
const LISTED: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// The map, or - for standard input
    map: PathBuf,
    /// The scenario file
    scen: PathBuf,
    #[command(flatten)]
    search: Search,
    /// How many threads share the queries
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: u16,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

/// A query's time in seconds, and what is wrong with its result.
type Trial = (f64, Option<String>);

fn trial(
    grid: &Grid,
    method: Method,
    scenario: &Scenario,
    searcher: &mut Searcher,
) -> Result<Trial> {
    let began = Instant::now();
    let outcome = searcher.find(grid, Query::new(scenario.start, scenario.goal).using(method))?;
    let seconds = began.elapsed().as_secs_f64();
    let fault = scenario.fault(grid, method, &outcome);
    Ok((seconds, fault.map(|fault| format!("line {}: {fault}", scenario.line))))
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (method, file) = (self.search.method()?, input::name(&self.scen));
        let grid = &self.reading.open(&self.map)?.scene.grid;
        let scenarios = input::parse(&self.scen, read_scenarios)?;
        let size = (grid.width(), grid.height());
        if let Some(Scenario { line, map_size: (width, height), .. }) =
            scenarios.iter().find(|scenario| scenario.map_size != size)
        {
            let cause = format!("it is for a {width} × {height} map, not {} × {}", size.0, size.1);
            remark("warning", format_args!("{file}: line {line}: {cause}"));
        }
        let (runnable, skipped): (Vec<&Scenario>, Vec<_>) = scenarios
            .iter()
            .partition(|query| grid.is_open(query.start) && grid.is_open(query.goal));
        if let Some(Scenario { line, .. }) = skipped.first() {
            let cause = "an end is on a wall or off the map, so it is skipped";
            remark(
                "warning",
                format_args!("{file}: line {line}: {cause} ({} in all)", skipped.len()),
            );
        }

        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.into()).build()?;
        let began = Instant::now();
        grid.prepare();
        let prepared = began.elapsed().as_secs_f64();
        let trials: Vec<Trial> = progress::show("Searching", Some(runnable.len()), |bar| {
            // A bridge hands queries out one by one, so each thread keeps a single searcher.
            let queries = bar.wrap_iter(runnable.iter()).par_bridge();
            let run =
                |searcher: &mut Searcher, query: &&Scenario| trial(grid, method, query, searcher);
            pool.install(|| queries.map_init(Searcher::new, run).collect::<Result<_>>())
        })?;
        let elapsed = began.elapsed().as_secs_f64() - prepared;

        let mean =
            trials.iter().map(|trial| trial.0).sum::<f64>() / trials.len().max(1) as f64 + 0.0;
        let faults: Vec<&String> = trials.iter().filter_map(|trial| trial.1.as_ref()).collect();
        for fault in faults.iter().take(LISTED) {
            remark("mismatch", format_args!("{file}: {fault}"));
        }
        if self.json {
            return output::json(&json!({
                "queries": scenarios.len(),
                "mismatches": faults.len(),
                "skipped": skipped.len(),
                "mean_us": mean * 1e6,
                "prepare_us": prepared * 1e6,
                "total_us": elapsed * 1e6,
            }));
        }
        let checked = if Scenario::gives_cost(grid, method) { "costs" } else { "legality only" };
        Ok(output::print(format_args!(
            "{}: {} queries, {} mismatches ({checked}), {} skipped\n\
             {} a query, {} in all on {}, after {} to prepare",
            method.algorithm.label(),
            scenarios.len(),
            faults.len(),
            skipped.len(),
            duration(mean),
            duration(elapsed),
            count(self.threads.into(), "thread"),
            duration(prepared),
        ))?)
    }
}
