use gridtrail::{Algorithm, Cell, Diagonal, Error, Grid, Method, Named, Outcome, Point};
use gridtrail::{Query, Searcher, find_path};

use crate::oracle::{best, check, close, distances};
use crate::random::{Case, case, methods};

#[test]
fn every_method_agrees_with_plain_dijkstra() {
    let mut searcher = Searcher::new();
    for seed in 0..3000 {
        let Case { mut rng, grid, start, goal } = case(seed);
        let best = best(&grid, start, goal);
        for method in methods(&mut rng) {
            let outcome = searcher.find(&grid, Query::new(start, goal).using(method)).unwrap();
            let about = format!("seed {seed}, {method:?}");
            let (Some(path), Some(best)) = (outcome.path(), best) else {
                assert_eq!((outcome, best), (Outcome::NoPath, None), "{about}");
                continue;
            };
            check(&grid, path, start, goal);
            if method.is_optimal_on(&grid) {
                assert!(close(path.cost(), best), "{about}: {} for {best}", path.cost());
            }
            let unweighted = Method { weight: 1.0, ..method };
            if method.algorithm == Algorithm::AStar && unweighted.is_optimal_on(&grid) {
                assert!(path.cost() <= best * method.weight.max(1.0) * (1.0 + 1e-6), "{about}");
            }
        }
    }
}

#[test]
fn jumps_are_exact_to_every_cell() {
    let mut searcher = Searcher::new();
    for seed in 0..400 {
        let Case { grid, start, .. } = case(seed);
        for (goal, best) in distances(&grid, start, |cost| cost) {
            let query = Query::new(start, goal).using(Algorithm::Jps);
            let cost = searcher.find(&grid, query).unwrap().path().map(gridtrail::Path::cost);
            assert!(cost.is_some_and(|cost| close(cost, best)), "seed {seed}, to {goal}");
        }
    }
}

#[test]
fn bfs_takes_the_fewest_steps() {
    for seed in 0..500 {
        let Case { grid, start, goal, .. } = case(seed);
        let outcome = Searcher::new().find(&grid, Query::new(start, goal).using(Algorithm::Bfs));
        let steps = outcome.unwrap().path().map(|path| path.steps() as f64);
        assert_eq!(steps, distances(&grid, start, |_| 1.0).get(&goal).copied(), "seed {seed}");
    }
}

#[test]
fn stepping_gives_what_running_does() {
    let (mut running, mut stepping) = (Searcher::new(), Searcher::new());
    for seed in 0..300 {
        let Case { mut rng, grid, start, goal } = case(seed);
        for method in methods(&mut rng) {
            let query = Query::new(start, goal).using(method);
            let mut allowed = 0;
            let stepped = loop {
                let budget = rng.usize(..4);
                allowed += budget;
                if let Some(outcome) = stepping.advance(&grid, query, budget).unwrap() {
                    break outcome;
                }
                assert_eq!(stepping.explored(), allowed);
            };
            assert_eq!(stepped, running.find(&grid, query).unwrap(), "seed {seed}, {method:?}");
            assert_eq!(stepping.explored(), running.explored());
        }
    }
}

#[test]
fn smoothing_never_makes_a_path_dearer() {
    for seed in 0..500 {
        let Case { grid, start, goal, .. } = case(seed);
        let Outcome::Found(path) = find_path(&grid, start, goal).unwrap() else { continue };
        let cost = |at: Point| crate::oracle::cost_at(&grid, at).unwrap();
        let cells: Vec<Point> = path.cells().collect();
        let halves = |pair: &[Point]| {
            pair[0].distance(pair[1]) * f64::midpoint(cost(pair[0]), cost(pair[1]))
        };
        let smooth = path.smoothed(&grid).unwrap();
        check(&grid, &smooth, start, goal);
        assert!(smooth.cost() <= cells.windows(2).map(halves).sum::<f64>() + 1e-6, "seed {seed}");
    }
}

#[test]
fn a_winding_corridor_of_millions_of_dear_cells_does_not_overflow() {
    let side = 2047;
    let corridor = |at: Point| at.y % 2 == 0 || at.x == if at.y % 4 == 1 { side - 1 } else { 0 };
    let cell = |at: Point| if corridor(at) { Cell::Open(1000.0) } else { Cell::Wall };
    let mut grid = Grid::from_fn(side as usize, side as usize, cell).unwrap();
    let expected = 1000.0 * f64::from(1024 * side + 1023 - 1);
    let mut searcher = Searcher::new();
    // The start's own cost is never paid, but a cheap one makes the grid uneven.
    for (first, rule) in [(1000.0, Diagonal::Never), (0.01, Diagonal::NoCorners)] {
        grid.set((0, 0), Cell::Open(first)).unwrap();
        grid.set_diagonal(rule);
        for &algorithm in Algorithm::ALL.iter().filter(|&&one| one != Algorithm::Theta) {
            let query = Query::new((0, 0), (0, side - 1)).using(algorithm);
            let path = searcher.find(&grid, query).unwrap().into_path().unwrap();
            assert_eq!(path.cost(), expected, "{algorithm:?}");
        }
    }
}

#[test]
fn nonsense_is_a_typed_error() {
    let mut grid = Grid::new(3, 2).unwrap();
    for point in [(3, 0), (0, 2), (-1, 0), (i32::MIN, i32::MAX)].map(Point::from) {
        let outside = Err(Error::Outside { point, width: 3, height: 2 });
        assert_eq!(find_path(&grid, point, (0, 0)), outside);
        assert_eq!(find_path(&grid, (0, 0), point), outside);
        assert_eq!(grid.get(point), None);
    }
    for bad in [0.0, 0.009, 1000.1, -1.0, f64::NAN, f64::INFINITY] {
        assert!(matches!(grid.set((0, 0), Cell::Open(bad)), Err(Error::Cost(_))));
    }
    for weight in [-1.0, 1001.0, f64::NAN] {
        let query = Query::new((0, 0), (1, 1)).using(Method { weight, ..Algorithm::AStar.into() });
        assert!(matches!(Searcher::new().find(&grid, query), Err(Error::Weight(_))));
    }
    for (width, height) in [(0, 1), (16385, 1), (8192, 8193), (usize::MAX, usize::MAX)] {
        assert_eq!(Grid::new(width, height), Err(Error::Size { width, height }));
    }
    assert_eq!(grid, Grid::new(3, 2).unwrap());
}
