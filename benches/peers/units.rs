//! Flow fields, large units and repairs.

use std::hint::black_box;
use std::time::Instant;

use gridtrail::{Algorithm, Cell, Diagonal, Field, Grid, Point, Query, Replanner, Searcher};

use crate::maps::Map;
use crate::peer::Peer;

/// What is measured, and what gives the time of the reference and our own, in seconds.
pub type Trial = (&'static str, fn(&Grid, &Map) -> [f64; 2]);

pub const TRIALS: [Trial; 3] = [("field", field), ("unit", unit), ("repair", repair)];

pub fn grid(map: &Map) -> Grid {
    map.grid.clone().with_diagonal(Diagonal::NoCorners)
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed().as_secs_f64(), result)
}

/// A whole field: the crate's `dijkstra_all`, and ours in memory that it keeps.
fn field(grid: &Grid, map: &Map) -> [f64; 2] {
    let (peer, mut field, mut total) =
        (Peer::new(grid), Field::toward(grid, &[map.queries[0].0]).unwrap(), [0.0; 2]);
    let queries = || map.queries.iter().step_by(10);
    for &(start, goal) in queries() {
        let (theirs, cost) = timed(|| peer.flood(goal, start));
        let (ours, _) =
            timed(|| field.begin_toward(grid, &[goal]).map(|()| field.advance(grid, usize::MAX)));
        assert!((field.cost(start).unwrap() - cost).abs() <= 1e-6 * cost);
        total = [total[0] + theirs, total[1] + ours];
    }
    total.map(|sum| sum / queries().count() as f64)
}

/// The time of A* for a thousand explored cells: a unit of one cell, and one of 2 × 2.
fn unit(grid: &Grid, map: &Map) -> [f64; 2] {
    let (large, mut searcher) = (grid.for_unit(2).unwrap(), Searcher::new());
    let fits = |query: &&(Point, Point)| {
        large.region(query.0).is_some_and(|region| Some(region) == large.region(query.1))
    };
    [grid, &large].map(|grid| {
        let mut run = || {
            let explored = map.queries.iter().filter(fits).map(|&(start, goal)| {
                black_box(
                    searcher.find(grid, Query::new(start, goal).using(Algorithm::AStar)).unwrap(),
                );
                searcher.explored()
            });
            explored.sum::<usize>()
        };
        run();
        let (seconds, explored) = timed(run);
        1e3 * seconds / explored as f64
    })
}

/// The median plan after a wall appears five cells ahead of a walker: A* afresh, and D* Lite.
fn repair(grid: &Grid, map: &Map) -> [f64; 2] {
    let (mut searcher, mut times) = (Searcher::new(), [Vec::new(), Vec::new()]);
    for &(start, goal) in &map.queries {
        let (mut grid, mut planner) = (grid.clone(), Replanner::new(goal));
        let cells = planner.plan(&grid, start).unwrap().path().unwrap().points();
        let [_, _, _, at, _, _, _, _, ahead, _, _, ..] = cells[..] else { continue };
        grid.prepare();
        for offset in [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)] {
            _ = grid.set(ahead + offset.into(), Cell::Wall);
        }
        let (fresh, found) =
            timed(|| searcher.find(&grid, Query::new(at, goal).using(Algorithm::AStar)));
        let (repaired, planned) = timed(|| planner.plan(&grid, at));
        let [found, planned] = [found, planned]
            .map(|outcome| outcome.unwrap().path().map_or(0.0, gridtrail::Path::cost));
        assert!((found - planned).abs() <= 1e-6 * found);
        times[0].push(fresh);
        times[1].push(repaired);
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}
