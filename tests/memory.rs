//! What a search allocates. It is a program of its own, because it replaces the allocator.

use allocation_counter::measure;
use gridtrail::generate::{Generated, Kind, generate};
use gridtrail::replay::Recording;
use gridtrail::{Algorithm, Cell, Diagonal, Grid, Named, Query, Searcher};

#[test]
fn a_warm_searcher_allocates_only_the_path() {
    for kind in [Kind::Rooms, Kind::Terrain] {
        let Generated { grid, start, goal } = generate(kind, 200, 150, 1).unwrap();
        let (grid, mut searcher) = (grid.with_diagonal(Diagonal::NoCorners), Searcher::new());
        for &algorithm in Algorithm::ALL {
            let mut find = || drop(searcher.find(&grid, Query::new(start, goal).using(algorithm)));
            find();
            assert_eq!(measure(find).count_total, 1, "{algorithm:?} on {kind:?}");
        }
    }
}

#[test]
fn a_uniform_grid_and_a_searcher_take_at_most_16_bytes_a_cell() {
    for algorithm in [Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::AStar, Algorithm::Jps] {
        let mut kept = None;
        let memory = measure(|| {
            let Generated { grid, start, .. } = generate(Kind::Rooms, 1000, 1000, 1).unwrap();
            let mut searcher = Searcher::new();
            grid.prepare();
            searcher.find(&grid, Query::new(start, start).using(algorithm)).unwrap();
            kept = Some((grid, searcher));
        });
        assert!(memory.bytes_current <= 16_000_000, "{algorithm:?}: {memory:?}");
    }
}

/// The page's four panes on its largest map then stay under a gigabyte.
#[test]
fn a_recorded_flood_takes_at_most_54_bytes_a_cell() {
    let mut grid = Grid::new(500, 500).unwrap().with_diagonal(Diagonal::NoCorners);
    for wall in [(0, 1), (1, 0)] {
        grid.set(wall, Cell::Wall).unwrap();
    }
    for algorithm in [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Dijkstra, Algorithm::AStar] {
        let memory = measure(|| {
            let query = Query::new((499, 1), (0, 0)).using(algorithm);
            assert_eq!(Recording::new(&grid, query).unwrap().steps(), 500 * 500 - 3);
        });
        assert!(memory.bytes_max <= 54 * 500 * 500, "{algorithm:?}: {memory:?}");
    }
}
