//! The maps and queries to time.

use std::fs;
use std::path::Path;

use gridtrail::formats::{Legend, read, read_scenarios};
use gridtrail::generate::{Kind, generate};
use gridtrail::{Cell, Grid, Named, Point};

const QUERIES: usize = 100;

pub struct Map {
    pub name: String,
    pub grid: Grid,
    pub queries: Vec<(Point, Point)>,
}

/// Every Moving AI map in `folder` that has a scenario file, with queries spread evenly by length.
pub fn from_folder(folder: &Path) -> Vec<Map> {
    let entries = fs::read_dir(folder).expect("the folder of maps can be listed");
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "scen"));
    files.sort();
    let load = |file: &Path| {
        let map = file.with_extension("");
        let grid = read(&fs::read(&map).unwrap(), &Legend::default()).unwrap().grid;
        let mut scenarios = read_scenarios(&fs::read(file).unwrap()).unwrap();
        scenarios.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        let spread = (0..QUERIES).map(|n| scenarios[(2 * n + 1) * scenarios.len() / (2 * QUERIES)]);
        Map {
            name: map.file_stem().unwrap().to_string_lossy().into_owned(),
            grid,
            queries: spread.map(|scenario| (scenario.start, scenario.goal)).collect(),
        }
    };
    files.iter().map(|file| load(file)).collect()
}

/// Generated maps, with random queries that have a path.
pub fn generated() -> Vec<Map> {
    let make = |kind: Kind| {
        let made = generate(kind, 384, 384, 1).unwrap();
        let region = made.grid.region(made.start);
        let open: Vec<_> =
            made.grid.points().filter(|&at| made.grid.region(at) == region).collect();
        let mut random = fastrand::Rng::with_seed(1);
        let mut any = || open[random.usize(..open.len())];
        let queries = (0..QUERIES).map(|_| (any(), any())).collect();
        Map { name: kind.id().to_owned(), grid: made.grid, queries }
    };
    [Kind::Rooms, Kind::Caves, Kind::Scatter, Kind::Braided].map(make).into()
}

/// The same walls, on generated ground that costs from 1 to 9.
pub fn with_terrain(grid: &Grid) -> Grid {
    let ground = generate(Kind::Terrain, grid.width(), grid.height(), 1).unwrap().grid;
    let cell = |at: Point| match ground.get(at) {
        _ if !grid.is_open(at) => Cell::Wall,
        Some(Cell::Open(cost)) => Cell::Open(cost),
        _ => Cell::Open(9.0),
    };
    Grid::from_fn(grid.width(), grid.height(), cell).unwrap()
}
