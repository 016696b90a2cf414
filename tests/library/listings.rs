//! The Rust that the page prints agrees with the engine.

#[path = "../../page/listings/mod.rs"]
mod printed;

use gridtrail::{Algorithm, Cell, Grid, Path, Point, Query, Searcher};
use printed::{astar, bfs, bidirectional, dfs, dijkstra, greedy, jps, smooth, theta};

use crate::oracle::step;
use crate::random::{Case, case};

fn engine(grid: &Grid, start: Point, goal: Point, algorithm: Algorithm) -> Option<Path> {
    Searcher::new().find(grid, Query::new(start, goal).using(algorithm)).unwrap().into_path()
}

#[test]
fn each_listing_finds_what_the_engine_does() {
    for seed in 0..600 {
        let Case { grid, start, goal, .. } = case(seed);
        let found = [
            bfs::bfs(&grid, start, goal),
            dfs::dfs(&grid, start, goal),
            greedy::greedy(&grid, start, goal),
            dijkstra::dijkstra(&grid, start, goal),
            astar::astar(&grid, start, goal, 1),
            bidirectional::bidirectional(&grid, start, goal),
            astar::astar(&grid, start, goal, 3),
            theta::theta(&grid, start, goal),
        ];
        let Some(best) = engine(&grid, start, goal, Algorithm::Dijkstra) else {
            assert!(found.iter().all(Option::is_none), "seed {seed}");
            continue;
        };
        let found = found.map(Option::unwrap);
        assert!(found.iter().all(|path| (path[0], path[path.len() - 1]) == (start, goal)));
        let [bfs, dfs, greedy, dijkstra, astar, both, weighted, theta] = found;
        let cost = |path: &[Point]| -> f64 {
            path.windows(2).map(|pair| step(&grid, pair[0], pair[1]).unwrap()).sum()
        };
        let lines = |path: &[Point]| -> f64 {
            path.windows(2).map(|pair| grid.line_cost(pair[0], pair[1]).unwrap()).sum()
        };
        let of = |algorithm| engine(&grid, start, goal, algorithm).unwrap();
        for optimal in [&dijkstra, &astar, &both] {
            assert!((cost(optimal) - best.cost()).abs() < 1e-3, "seed {seed}");
        }
        assert_eq!(bfs.len() - 1, of(Algorithm::Bfs).steps(), "seed {seed}");
        assert_eq!(dfs, of(Algorithm::Dfs).points(), "seed {seed}");
        assert!([cost(&bfs), cost(&greedy)].iter().all(|&cost| cost > best.cost() - 1e-6));
        assert!(cost(&weighted) <= 3.0 * best.cost() + 1e-3, "seed {seed}");
        assert!(lines(&smooth::smooth(&grid, &astar)) <= lines(&astar) + 1e-6, "seed {seed}");
        assert!(lines(&theta) <= lines(&astar) + 1e-3, "seed {seed}");
    }
}

#[test]
fn the_jump_listing_is_exact_with_four_directions() {
    for seed in 0..1500 {
        let Case { grid, start, goal, .. } = case(seed);
        let plain = |at| if grid.is_open(at) { Cell::FLOOR } else { Cell::Wall };
        let grid = Grid::from_fn(grid.width(), grid.height(), plain).unwrap();
        let cost = jps::jps(&grid, start, goal).map(|jumps| {
            jumps.windows(2).map(|pair| grid.line_cost(pair[0], pair[1]).unwrap()).sum::<f64>()
        });
        let best = engine(&grid, start, goal, Algorithm::Jps).map(|path| path.cost());
        assert_eq!(cost, best, "seed {seed}");
    }
}
