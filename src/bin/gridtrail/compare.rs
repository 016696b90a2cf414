use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use comfy_table::{CellAlignment, Table, presets};
use gridtrail::explain::{FIGURES, figures};
use gridtrail::replay::{Stopwatch, Summary};
use gridtrail::{Algorithm, Grid, Named, Query, Searcher};
use serde::Serialize;

use crate::input::Reading;
use crate::options::{Ends, Settings, choice};
use crate::solve::{Report, search};
use crate::{output, progress};

#[derive(clap::Args)]
pub struct Args {
    /// The map, or - for standard input
    map: PathBuf,
    #[command(flatten)]
    ends: Ends,
    /// The algorithms, repeated or with commas between [default: a scene's own, or all]
    #[arg(long = "algorithm", short, value_name = "NAME", value_delimiter = ',')]
    #[arg(value_parser = choice::<Algorithm>(), ignore_case = true)]
    algorithms: Vec<Algorithm>,
    #[command(flatten)]
    settings: Settings,
    /// Print the results as a JSON array
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    report: Report,
    peak_waiting: usize,
    time_us: f64,
}

fn time(grid: &Grid, query: Query) -> Result<f64> {
    let (mut stopwatch, began) = (Stopwatch::new(grid, query)?, Instant::now());
    loop {
        stopwatch.advance(grid, &|| began.elapsed().as_secs_f64());
        if let Some(seconds) = stopwatch.seconds() {
            return Ok(seconds);
        }
    }
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let mut input = self.reading.open(&self.map)?;
        self.ends.require(&mut input)?;
        let scene = &input.scene;
        let fastest = Query::new(scene.start, scene.goal);
        let (grid, mut searcher) = (&scene.grid, Searcher::new());
        let best = search(grid, fastest, &mut searcher)?.into_path();
        let methods = self.settings.methods(&self.algorithms, &input, Algorithm::ALL)?;

        let (mut rows, mut table) = (Vec::new(), Table::new());
        progress::show("Comparing", Some(methods.len()), |bar| -> Result<()> {
            for &method in bar.wrap_iter(methods.iter()) {
                let query = fastest.using(method);
                let summary = Summary::of(grid, query, &mut searcher)?;
                let seconds = time(grid, query)?;
                let ended = (&summary.outcome, summary.explored);
                let report = Report::new(scene, query, ended, best.as_ref());
                let name = [method.algorithm.label().to_owned()].into_iter();
                table.add_row(
                    name.chain(figures(&summary, seconds)).chain([report.verdict.clone()]),
                );
                rows.push(Row {
                    report,
                    peak_waiting: summary.peak_waiting,
                    time_us: seconds * 1e6,
                });
            }
            Ok(())
        })?;

        if self.json {
            output::json(&rows)?;
        } else {
            table.set_header(["Algorithm"].iter().chain(&FIGURES).chain(&["Verdict"]));
            for column in table.column_iter_mut().skip(1).take(FIGURES.len()) {
                column.set_cell_alignment(CellAlignment::Right);
            }
            output::print(table.load_style(presets::NOTHING).trim_fmt())?;
        }
        Ok(ExitCode::from(u8::from(best.is_none())))
    }
}
