//! Times gridtrail beside the `pathfinding` crate, in one run and on the same queries.
//!
//! `cargo bench` uses generated maps, and `cargo bench -- FOLDER` the Moving AI maps in a folder.
//! Any other argument keeps only the maps or the searches of that name.

mod maps;
mod peer;
mod units;

use std::path::Path;
use std::time::Instant;

use gridtrail::Algorithm::{AStar, Bfs, Dijkstra, Jps};
use gridtrail::Diagonal::{Never, NoCorners};
use gridtrail::{Algorithm, Diagonal, Point, Query, Searcher};
use maps::Map;
use peer::Peer;

const ROUNDS: usize = 3;

/// A name, our algorithm, the rule, and whether cells have costs. The crate has no jump point
/// search, so ours runs against its A*.
type Search = (&'static str, Algorithm, Diagonal, bool);

const SEARCHES: [Search; 8] = [
    ("bfs", Bfs, Never, false),
    ("dijkstra", Dijkstra, NoCorners, false),
    ("astar", AStar, NoCorners, false),
    ("jps", Jps, NoCorners, false),
    ("dijkstra-4", Dijkstra, Never, false),
    ("astar-4", AStar, Never, false),
    ("dijkstra-terrain", Dijkstra, NoCorners, true),
    ("astar-terrain", AStar, NoCorners, true),
];

fn main() {
    keep_pages();
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let folder = arguments.iter().map(Path::new).find(|path| path.is_dir());
    let maps =
        named(folder.map_or_else(maps::generated, maps::from_folder), &arguments, |m| &m.name);
    println!("| Search | Map | Reference µs | gridtrail µs | ns a cell | Times faster |");
    println!("|---|---|--:|--:|--:|--:|");
    let names =
        SEARCHES.iter().map(|search| search.0).chain(units::TRIALS.iter().map(|trial| trial.0));
    for name in named(names.collect(), &arguments, |name| name) {
        let ratio = |map: &Map| {
            if let Some(&search) = SEARCHES.iter().find(|search| search.0 == name) {
                return race(search, map);
            }
            let trial = units::TRIALS.iter().find(|trial| trial.0 == name).unwrap().1;
            let [theirs, ours] = trial(&units::grid(map), map).map(|seconds| seconds * 1e6);
            println!(
                "| {name} | {} | {theirs:.1} | {ours:.1} | | {:.2} |",
                map.name,
                theirs / ours
            );
            theirs / ours
        };
        // On a cluttered map, a large unit may have no query to run.
        let logs: Vec<f64> =
            maps.iter().map(|map| ratio(map).ln()).filter(|log| log.is_finite()).collect();
        let mean = (logs.iter().sum::<f64>() / logs.len() as f64).exp();
        println!("| {name} | **geometric mean** | | | | **{mean:.2}** |");
    }
}

/// The items that `arguments` names, or all of them if it names none.
fn named<T>(mut items: Vec<T>, arguments: &[String], name: impl Fn(&T) -> &str) -> Vec<T> {
    let is_named = |item: &T| arguments.iter().any(|argument| argument == name(item));
    if items.iter().any(is_named) {
        items.retain(is_named);
    }
    items
}

/// Prints one row, and returns how many times faster we were.
fn race((name, algorithm, rule, terrain): Search, map: &Map) -> f64 {
    let grid = if terrain { maps::with_terrain(&map.grid) } else { map.grid.clone() };
    let grid = grid.with_diagonal(rule);
    grid.prepare();
    let (peer, mut searcher) = (Peer::new(&grid), Searcher::new());
    let (mut theirs, mut ours, mut explored) = (f64::MAX, f64::MAX, 0);
    for _ in 0..ROUNDS {
        let (their_time, their_costs) = time(map, |start, goal| peer.find(algorithm, start, goal));
        let (our_time, our_costs) = time(map, |start, goal| {
            let outcome = searcher.find(&grid, Query::new(start, goal).using(algorithm)).unwrap();
            explored += searcher.explored();
            outcome.path().map(gridtrail::Path::cost)
        });
        for (theirs, ours) in their_costs.iter().zip(&our_costs) {
            assert!(
                (theirs - ours).abs() <= 1e-6 * ours,
                "{name}, {}: {theirs} ≠ {ours}",
                map.name
            );
        }
        (theirs, ours) = (theirs.min(their_time), ours.min(our_time));
    }
    let per_cell = 1e3 * ours * (ROUNDS * map.queries.len()) as f64 / explored as f64;
    let ratio = theirs / ours;
    println!("| {name} | {} | {theirs:.0} | {ours:.1} | {per_cell:.1} | {ratio:.1} |", map.name);
    ratio
}

/// The mean time of a query in microseconds, and each query's cost.
fn time(map: &Map, mut find: impl FnMut(Point, Point) -> Option<f64>) -> (f64, Vec<f64>) {
    let began = Instant::now();
    let found = map.queries.iter().map(|&(start, goal)| find(start, goal));
    let costs: Vec<f64> = found.map(|cost| cost.expect("every query has a path")).collect();
    (began.elapsed().as_secs_f64() * 1e6 / costs.len() as f64, costs)
}

/// Runs again with glibc told to keep freed pages. Otherwise the crate faults its tables in anew
/// for each query and runs up to twice as slowly, which would flatter us.
fn keep_pages() {
    if cfg!(target_env = "gnu") && std::env::var_os("MALLOC_TRIM_THRESHOLD_").is_none() {
        let status = std::process::Command::new(std::env::current_exe().unwrap())
            .args(std::env::args().skip(1))
            .env("MALLOC_TRIM_THRESHOLD_", "4000000000")
            .env("MALLOC_MMAP_THRESHOLD_", "33554432")
            .status()
            .expect("the benchmark can start itself");
        std::process::exit(status.code().unwrap_or(1));
    }
}
