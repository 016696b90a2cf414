use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::Result;
use gridtrail::Named;
use gridtrail::export::{self, Options};
use gridtrail::formats::MapFormat;
use gridtrail::generate::{Generated, Kind, generate};
use gridtrail::scene::Scene;

use crate::options::choice;
use crate::{output, progress, render};

#[derive(clap::Args)]
pub struct Args {
    /// The kind of layout
    #[arg(value_parser = choice::<Kind>(), ignore_case = true)]
    kind: Kind,
    /// Columns and rows
    #[arg(long, value_name = "WxH", value_parser = size, default_value = "41x21")]
    size: (usize, usize),
    /// The same seed gives the same layout [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Where to write it: as text, or as the name ends, such as .gridtrail, .csv or .map [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write it even if the format cannot hold its costs
    #[arg(long)]
    drop_costs: bool,
}

pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let size =
        sides.and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()));
    size.ok_or("a size is two whole numbers, such as 41x21")
}

impl Args {
    pub fn run(self) -> Result<()> {
        let seed = self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) % 1_000_000;
            output::remark("note", format_args!("the seed is {seed}"));
            seed
        });
        let (width, height) = self.size;
        let Generated { grid, start, goal } =
            progress::show("Generating", None, |_| generate(self.kind, width, height, seed))?;
        let (scene, options) =
            (Scene::new(self.kind.label(), grid, start, goal), Options::default());
        if let Some(path) = &self.output {
            let kind = export::Kind::of_file(&path.to_string_lossy()).unwrap_or(export::Kind::Text);
            return render::write(&scene, kind, &options, path, self.drop_costs);
        }
        Ok(output::bytes(MapFormat::Text.write(&scene.grid, [start, goal]).as_bytes())?)
    }
}
