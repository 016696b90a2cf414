//! The page's files, as the build made them.

use std::borrow::Cow;
use std::path::PathBuf;

use anyhow::{Context, Result};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::output;

pub struct Asset {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: Cow<'static, [u8]>,
}

macro_rules! built {
    ($file:literal, $media_type:literal) => {
        built!($file, $media_type, $file)
    };
    ($file:literal, $media_type:literal, $name:expr) => {
        Asset {
            name: $name,
            media_type: $media_type,
            bytes: Cow::Borrowed(include_bytes!(concat!(env!("OUT_DIR"), "/site/", $file))),
        }
    };
}

const HTML: &str = include_str!(concat!(env!("OUT_DIR"), "/site/index.html"));

static LINKED: [Asset; 6] = [
    built!("page.js", "text/javascript"),
    built!("page.wasm", "application/wasm"),
    built!("extras.js", "text/javascript"),
    built!("split_extras.wasm", "application/wasm", env!("EXTRAS_WASM")),
    built!("worker.js", "text/javascript"),
    built!("worker.wasm", "application/wasm"),
];

fn index(html: String) -> Asset {
    let bytes = html.into_bytes().into();
    Asset { name: "index.html", media_type: "text/html; charset=utf-8", bytes }
}

/// Every file of a page that opens on a packed scene, or as usual if that is empty.
pub fn assets(packed_scene: &str) -> Vec<Asset> {
    let html = HTML.replace(r#"data-scene="""#, &format!(r#"data-scene="{packed_scene}""#));
    let linked = LINKED.iter().map(|asset| Asset { bytes: asset.bytes.clone(), ..*asset });
    linked.chain([index(html)]).collect()
}

/// A page or a script, with each file that it links to put into a data URL.
fn inline(text: &str) -> String {
    let link = |asset: &Asset| format!("\"./{}\"", asset.name);
    let linked = LINKED.iter().filter(|asset| text.contains(&link(asset)));
    linked.fold(text.to_owned(), |text, asset| {
        let script = str::from_utf8(&asset.bytes).map(inline);
        let data = BASE64_STANDARD.encode(script.as_ref().map_or(&*asset.bytes, String::as_bytes));
        text.replace(&link(asset), &format!("\"data:{};base64,{data}\"", asset.media_type))
    })
}

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write into, or FILE.html for one file that works offline
    dir: PathBuf,
    /// Write everything into one index.html, which works offline
    #[arg(long)]
    single_file: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let Self { dir, single_file: one_file } = self;
        if dir.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("html")) {
            output::save(&dir, &index(inline(HTML)).bytes)?;
        } else {
            std::fs::create_dir_all(&dir)
                .with_context(|| format!("cannot make {}", dir.display()))?;
            for asset in if one_file { vec![index(inline(HTML))] } else { assets("") } {
                output::save(&dir.join(asset.name), &asset.bytes)?;
            }
        }
        Ok(output::print(format_args!("Wrote the page to {}", dir.display()))?)
    }
}
