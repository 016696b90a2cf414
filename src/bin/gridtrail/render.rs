use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use gridtrail::export::{Kind, Options, export};
use gridtrail::scene::Scene;
use gridtrail::{Algorithm, Named};

use crate::input::Reading;
use crate::options::{Ends, Searches};
use crate::{output, progress};

#[derive(clap::Args)]
pub struct Args {
    /// The map, or - for standard input
    map: PathBuf,
    /// The file: .png, .svg, .gif or .trace.json; .json for the path; .gridtrail, .txt, .csv or .map for the map
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    searches: Searches,
    /// The step to draw [default: the last]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// The most pixels along a side of each map
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u16).range(32..=2048))]
    side: Option<u16>,
    /// Use the dark theme
    #[arg(long)]
    dark: bool,
    /// Write a map even if its format cannot hold its costs
    #[arg(long)]
    drop_costs: bool,
    #[command(flatten)]
    reading: Reading,
}

pub fn write(
    scene: &Scene,
    kind: Kind,
    options: &Options,
    path: &Path,
    drop_costs: bool,
) -> Result<()> {
    if let Some(loss) = kind.loss(scene).filter(|_| !drop_costs) {
        bail!("{loss}. Write a .gridtrail file, or give --drop-costs");
    }
    let bytes = progress::show("Writing", None, |_| export(scene, kind, options))
        .map_err(|cause| anyhow!(cause))?;
    output::save(path, &bytes)
}

impl Args {
    pub fn run(self) -> Result<()> {
        let endings: Vec<&str> = Kind::ALL.iter().map(|kind| kind.id()).collect();
        let kind = Kind::of_file(&self.output.to_string_lossy()).with_context(|| {
            format!(
                "the name {} must end in one of .{}",
                self.output.display(),
                endings.join(", .")
            )
        })?;
        if self.searches.algorithms.len() > Scene::MAX_PANES {
            bail!("there is room for {} algorithms", Scene::MAX_PANES);
        } else if self
            .map
            .canonicalize()
            .ok()
            .is_some_and(|map| self.output.canonicalize().ok() == Some(map))
        {
            bail!("{} is the map itself: write to another file", self.output.display());
        }
        let mut input = self.reading.open(&self.map)?;
        self.ends.place(&mut input)?;
        let panes = self.searches.methods(&input, &[Algorithm::AStar])?;
        let scene = Scene { panes, ..input.into_scene() };
        let options =
            Options { step: self.step, pane: 0, dark: self.dark, side: self.side.map(usize::from) };
        write(&scene, kind, &options, &self.output, self.drop_costs)
    }
}
