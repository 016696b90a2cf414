use gridtrail::generate::{Kind, far_apart, generate};
use gridtrail::{Algorithm, Named, Point, Query, Searcher};

use crate::oracle::{best, distances, steps_from};
use crate::random::{Case, case, drawn};

fn sizes() -> impl Iterator<Item = (usize, usize)> {
    let small = (1..=9).flat_map(|width| (1..=9).map(move |height| (width, height)));
    small.chain([(40, 30), (39, 31), (300, 1), (2, 300), (400, 6), (7, 401)])
}

#[test]
fn every_kind_is_solvable_at_every_size() {
    for &kind in Kind::ALL {
        for (width, height) in sizes() {
            for seed in 0..4 {
                let made = generate(kind, width, height, seed).unwrap();
                let about = format!("{kind:?} {width}x{height} seed {seed}");
                assert_eq!((made.grid.width(), made.grid.height()), (width, height), "{about}");
                assert!(made.grid.is_open(made.start), "{about}");
                assert!(best(&made.grid, made.start, made.goal).is_some(), "{about}");
                assert_eq!(made.start == made.goal, width * height == 1, "{about}");
            }
        }
    }
}

#[test]
fn perfect_mazes_have_one_way_between_any_two_cells() {
    for kind in [Kind::Backtracker, Kind::Prim, Kind::Wilson, Kind::Division] {
        for (width, height) in sizes().filter(|&(width, height)| width.max(height) > 2) {
            let made = generate(kind, width, height, 3).unwrap();
            let reached = distances(&made.grid, made.start, |cost| cost);
            let links: usize = reached.keys().map(|&at| steps_from(&made.grid, at).count()).sum();
            assert_eq!(
                reached.len(),
                width * height - made.grid.walls(),
                "{kind:?} {width}x{height}"
            );
            assert_eq!(links / 2, reached.len() - 1, "{kind:?} {width}x{height}");
        }
    }
}

#[test]
fn a_seed_decides_the_layout() {
    for &kind in Kind::ALL {
        let made = |seed| generate(kind, 31, 24, seed).unwrap();
        assert_eq!(made(1), made(1));
        assert_ne!(made(1).grid, made(2).grid);
    }
}

#[test]
fn the_default_layout_tells_bfs_from_a_star() {
    let mut searcher = Searcher::new();
    for (width, height) in [(39, 29), (25, 15)] {
        let shares: Vec<f64> = (0..200)
            .map(|seed| {
                let made = generate(Kind::default(), width, height, seed).unwrap();
                let [bfs, a_star] = [Algorithm::Bfs, Algorithm::AStar].map(|algorithm| {
                    searcher
                        .find(&made.grid, Query::new(made.start, made.goal).using(algorithm))
                        .unwrap();
                    searcher.explored() as f64
                });
                a_star / bfs
            })
            .collect();
        assert!(shares.iter().sum::<f64>() / 200.0 < 0.45, "{shares:?}");
        assert!(shares.iter().all(|&share| share < 0.8), "{shares:?}");
    }
}

#[test]
fn the_nearest_cell_is_the_nearest() {
    for seed in 0..300 {
        let Case { grid, start, .. } = case(seed);
        let walls = grid.points().filter(|&at| !grid.is_open(at));
        let found = grid.nearest(start, |at| !grid.is_open(at));
        assert_eq!(
            found.map(|at| at.distance(start)),
            walls.map(|at| at.distance(start)).reduce(f64::min)
        );
    }
}

#[test]
fn far_apart_ends_lie_in_the_largest_region() {
    assert_eq!(far_apart(&drawn(&[".#...", "####."])), Some([Point::new(2, 0), Point::new(4, 1)]));
    assert_eq!(far_apart(&drawn(&["##"])), None);
}
