//! What a search allocates. It is a program of its own, because it replaces the allocator.

use allocation_counter::measure;
use gridtrail::generate::{Generated, Kind, generate};
use gridtrail::{Algorithm, Diagonal, Named, Query, Searcher};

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
