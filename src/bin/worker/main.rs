//! The page's worker. Readers, exporters and long jobs live here, so that the page loads quickly
//! and never stalls.

mod protocol;

use gridtrail::Named;
use gridtrail::export::{self, export};
use gridtrail::formats::Legend;
use gridtrail::generate::{Generated, Kind, generate};
use gridtrail::import::{self, Opened};
use gridtrail::scene::Scene;
use js_sys::Uint8Array;
use protocol::Job;
use wasm_bindgen::prelude::wasm_bindgen;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {}

/// Does a job.
///
/// # Errors
/// A sentence for the user.
#[wasm_bindgen]
pub fn answer(parts: Vec<Uint8Array>) -> std::result::Result<Vec<Uint8Array>, String> {
    let parts: Vec<Vec<u8>> = parts.into_iter().map(|part| part.to_vec()).collect();
    let answer = run(&parts[0], &parts[1..]).map_err(|error| error.to_string())?;
    Ok(answer.iter().map(|part| part.as_slice().into()).collect())
}

fn open(names: &[String], files: &[Vec<u8>], legend: &Legend) -> Result<Vec<Vec<u8>>> {
    let files: Vec<_> = names.iter().zip(files).map(|(name, bytes)| (&**name, &**bytes)).collect();
    let Opened { findings, picture, scene } = import::open(&files, legend)?;
    let scene = scene.map(|scene| scene.to_json().into_bytes());
    Ok([serde_json::to_vec(&findings)?, picture].into_iter().chain(scene).collect())
}

fn run(job: &[u8], inputs: &[Vec<u8>]) -> Result<Vec<Vec<u8>>> {
    let text = || str::from_utf8(&inputs[0]);
    let answer = match serde_json::from_slice(job)? {
        Job::Open(names, legend) => return open(&names, inputs, &legend),
        Job::Generate(kind, (width, height), seed) => {
            let Generated { grid, start, goal } =
                generate(Kind::from_id(&kind).unwrap_or_default(), width, height, seed)?;
            Scene::new("", grid, start, goal).to_json().into_bytes()
        }
        Job::Export(kind, options) => export(
            &Scene::from_json(text()?)?,
            export::Kind::from_id(&kind).ok_or("no such export")?,
            &options,
        )?,
        Job::Pack => Scene::pack_json(text()?).into_bytes(),
        Job::Unpack => Scene::unpack(text()?)?.to_json().into_bytes(),
    };
    Ok(vec![answer])
}
