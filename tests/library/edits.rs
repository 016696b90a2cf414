use gridtrail::{Algorithm, Cell, Grid, Outcome, Query, Searcher};

use crate::oracle::{best, close, distances};
use crate::random::{Case, any, case, drawn, point};

#[test]
fn an_edited_grid_answers_as_a_fresh_one_does() {
    let mut searcher = Searcher::new();
    for seed in 0..300 {
        let Case { mut rng, mut grid, start, goal } = case(seed);
        for _ in 0..25 {
            let (at, like) = (point(&mut rng, &grid), point(&mut rng, &grid));
            match rng.u8(..20) {
                0 => grid.prepare(),
                1 => grid.set_diagonal(any(&mut rng)),
                _ if at == start || at == goal => {}
                2 => drop(grid.set(at, Cell::Open(0.25))),
                3..=8 => drop(grid.set(at, Cell::Wall)),
                _ => drop(grid.set(at, grid.get(like).unwrap())),
            }
            let fresh = Grid::from_fn(grid.width(), grid.height(), |at| grid.get(at).unwrap());
            let fresh = fresh.unwrap().with_diagonal(grid.diagonal());
            assert!(grid.costs().eq(fresh.costs()), "seed {seed}");
            let query = Query::new(start, goal).using(Algorithm::Jps);
            let outcome = searcher.find(&grid, query).unwrap();
            assert_eq!(outcome, searcher.find(&fresh, query).unwrap(), "seed {seed}");
            let cost = outcome.path().map_or(0.0, gridtrail::Path::cost);
            assert!(close(cost, best(&grid, start, goal).unwrap_or(0.0)), "seed {seed}");
        }
    }
}

#[test]
fn regions_are_what_a_flood_reaches() {
    for seed in 0..500 {
        let Case { grid, start, .. } = case(seed);
        let reached = distances(&grid, start, |cost| cost);
        for at in grid.points() {
            assert_eq!(
                grid.region(at) == grid.region(start),
                reached.contains_key(&at),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn an_unreachable_goal_floods_at_most_once_after_an_edit() {
    let mut grid = drawn(&["....#.", "....#.", "....#."]);
    let query = Query::new((0, 0), (5, 0)).using(Algorithm::Bfs);
    let mut searcher = Searcher::new();
    let mut explored = |grid: &Grid| {
        assert_eq!(searcher.find(grid, query), Ok(Outcome::NoPath));
        searcher.explored()
    };
    assert_eq!(explored(&grid), 0);
    grid.set((1, 1), Cell::Wall).unwrap();
    assert_eq!([explored(&grid), explored(&grid)], [11, 0]);
    grid.set((1, 1), Cell::FLOOR).unwrap();
    grid.prepare();
    assert_eq!(explored(&grid), 0);
}

#[test]
fn a_paused_search_notices_an_edit() {
    let mut grid = drawn(&[".....", "....."]);
    let query = Query::new((0, 0), (4, 0)).using(Algorithm::AStar);
    let mut searcher = Searcher::new();
    assert_eq!(searcher.advance(&grid, query, 3), Ok(None));
    grid.set((1, 0), Cell::Wall).unwrap();
    let outcome = searcher.advance(&grid, query, 100).unwrap().unwrap();
    assert_eq!(outcome.path().unwrap().cost(), 6.0);
}

#[test]
fn threads_share_a_grid() {
    let grid = Grid::new(50, 50).unwrap();
    std::thread::scope(|scope| {
        for x in 0..4 {
            let grid = &grid;
            scope.spawn(move || {
                let outcome = gridtrail::find_path(grid, (0, 0), (x, 49)).unwrap();
                assert_eq!(outcome.path().unwrap().cost(), f64::from(x + 49));
            });
        }
    });
}
