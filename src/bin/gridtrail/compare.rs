use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use comfy_table::{CellAlignment, Table, presets};
use gridtrail::explain::{FIGURES, figures};
use gridtrail::replay::{Stopwatch, Summary};
use gridtrail::scene::Journey;
use gridtrail::search::at_once;
use gridtrail::{Algorithm, Grid, Named, Query};
use serde::Serialize;

use crate::input::Reading;
use crate::options::{Ends, Searches};
use crate::report::Report;
use crate::search::search;
use crate::{output, progress};

#[derive(clap::Args)]
pub struct Args {
    /// The map, or - for standard input
    map: PathBuf,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    searches: Searches,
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
        let (scene, journey) = (&input.scene, &Journey::new(&input.scene)?);
        let (grid, best) = (journey.grid(scene), search(scene, journey, None)?.0);
        let methods = self.searches.methods(&input, Algorithm::ALL)?;
        let standard = journey.standard(scene, &best);

        let (mut rows, mut table) = (Vec::new(), Table::new());
        progress::show("Comparing", Some(methods.len()), |bar| -> Result<()> {
            for &method in bar.wrap_iter(methods.iter()) {
                let summary = Summary::of(grid, journey.legs(), method)?;
                let legs = journey.legs().queries(Some(method)).take(summary.legs.len());
                let seconds = legs.map(|query| time(grid, query)).sum::<Result<f64>>()?;
                let account = standard.judge(method, &summary.legs, &mut at_once);
                let name = [method.algorithm.label().to_owned()].into_iter();
                table
                    .add_row(name.chain(figures(&summary, seconds)).chain([account.title.clone()]));
                let report =
                    Report::new(method, account, &standard, summary.explored, scene.origin);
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
        Ok(ExitCode::from(u8::from(standard.best.path().is_none())))
    }
}
