use gridtrail::explain::Words;
use gridtrail::motion::{Crowd, Walker};
use gridtrail::replay::Recording;
use gridtrail::scene::{Journey, Scene, Show, Units};
use gridtrail::search::at_once;
use gridtrail::stage::Stage;
use gridtrail::{
    Algorithm, Cell, Field, Grid, Outcome, Path, Point, Query, Replanner, Searcher, Trip,
};

use crate::oracle::{best, check, close, cost_at, distances, step};
use crate::random::{Case, any, case, drawn, methods, point};

fn cost(outcome: &Outcome) -> Option<f64> {
    outcome.path().map(Path::cost)
}

#[track_caller]
fn same(one: Option<f64>, other: Option<f64>, seed: u64) {
    assert!(
        one.zip(other).map_or(one == other, |(one, other)| close(one, other)),
        "seed {seed}: {one:?}, {other:?}"
    );
}

#[test]
fn a_unit_fits_where_its_footprint_is_open_and_pays_for_the_dearest_cell() {
    for seed in 0..400 {
        let Case { mut rng, grid, .. } = case(seed);
        let size = rng.i32(1..if seed % 8 == 0 { 40 } else { 8 });
        let seen = grid.for_unit(size as usize).unwrap();
        for at in grid.points() {
            let mut under =
                (0..size * size).map(|n| cost_at(&grid, at + Point::new(n % size, n / size)));
            let expected = under
                .try_fold(0.0, |most: f64, cost| Some(most.max(cost?)))
                .map_or(Cell::Wall, Cell::Open);
            assert_eq!(
                (seen.get(at), grid.footprint(at, size as usize)),
                (Some(expected), expected),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn one_search_finds_the_cheapest_of_many_goals() {
    let mut searcher = Searcher::new();
    for seed in 0..700 {
        let Case { mut rng, grid, start, .. } = case(seed);
        let goals: Vec<Point> =
            (0..[2, 3, 50][rng.usize(..3)]).map(|_| point(&mut rng, &grid)).collect();
        let costs = distances(&grid, start, |cost| cost);
        let cheapest = goals.iter().filter_map(|goal| costs.get(goal).copied()).reduce(f64::min);
        for method in methods(&mut rng) {
            let query = Query::new(start, goals[0]).or_any_of(&goals[1..]).using(method);
            let outcome = searcher.find(&grid, query).unwrap();
            assert_eq!(
                Recording::new(&grid, query).unwrap().outcome(),
                Some(&outcome),
                "seed {seed}"
            );
            assert_eq!(outcome.path().is_some(), cheapest.is_some(), "seed {seed}");
            if let Some(path) = outcome.path() {
                assert!(goals.contains(&path.end()));
                check(&grid, path, start, path.end());
            }
            if method.is_optimal_on(&grid) {
                same(cost(&outcome), cheapest, seed);
            }
        }
    }
}

#[test]
fn a_trip_passes_its_stops_in_order() {
    for seed in 0..500 {
        let Case { mut rng, grid, start, goal } = case(seed);
        let stops = vec![point(&mut rng, &grid), point(&mut rng, &grid)];
        let ends = [start, stops[0], stops[1], goal];
        let outcome =
            Searcher::new().travel(&grid, &Trip { stops, ..Trip::new(start, goal) }, None).unwrap();
        same(cost(&outcome), ends.windows(2).map(|leg| best(&grid, leg[0], leg[1])).sum(), seed);
        if let Some(path) = outcome.path() {
            check(&grid, path, start, goal);
            let mut cells = path.cells().peekable();
            assert!(ends.iter().all(|end| {
                while cells.next_if(|cell| cell != end).is_some() {}
                cells.peek().is_some()
            }));
        }
    }
}

#[test]
fn the_closest_cell_is_the_nearest_and_then_the_cheapest() {
    for seed in 0..1500 {
        let Case { mut rng, grid, start, .. } = case(seed);
        let goals: Vec<Point> = (0..rng.usize(1..3)).map(|_| point(&mut rng, &grid)).collect();
        let trip =
            Trip { other_goals: goals[1..].to_vec(), closest: true, ..Trip::new(start, goals[0]) };
        let outcome = Searcher::new().travel(&grid, &trip, None).unwrap();
        let away = |at: Point| goals.iter().map(|goal| goal.distance(at)).fold(f64::MAX, f64::min);
        let ranks =
            distances(&grid, start, |cost| cost).into_iter().map(|(at, cost)| (away(at), cost));
        let (nearest, cheapest) =
            ranks.min_by(|one, other| one.partial_cmp(other).unwrap()).unwrap();
        assert_eq!(
            (away(outcome.path().unwrap().end()), matches!(outcome, Outcome::Partial(_))),
            (nearest, nearest > 0.0),
            "seed {seed}"
        );
        same(cost(&outcome), Some(cheapest), seed);
    }
}

#[test]
fn a_range_holds_the_cells_within_its_budget() {
    for seed in 0..500 {
        let Case { mut rng, grid, start, .. } = case(seed);
        let (budget, costs) = (f64::from(rng.u8(..30)) / 2.0, distances(&grid, start, |cost| cost));
        let range = Field::within(&grid, start, budget).unwrap();
        for at in grid.points() {
            same(
                range.cost(at),
                costs.get(&at).copied().filter(|&cost| cost <= budget + 1e-9),
                seed,
            );
        }
        assert_eq!(
            range.range().len(),
            grid.points().filter(|&at| range.cost(at).is_some()).count()
        );
    }
}

#[test]
fn following_a_flow_field_costs_the_least() {
    for seed in 0..400 {
        let Case { mut rng, grid, start, goal } = case(seed);
        let goals = [goal, point(&mut rng, &grid), goal];
        let field = Field::toward(&grid, &goals).unwrap();
        let cheapest = goals.iter().filter_map(|&goal| best(&grid, start, goal)).reduce(f64::min);
        let walk: Vec<Point> =
            std::iter::successors(Some(start), |&at| field.next(&grid, at)).collect();
        let spent = walk.windows(2).map(|pair| step(&grid, pair[0], pair[1]).unwrap()).sum();
        same(field.cost(start), cheapest, seed);
        same(goals.contains(&walk[walk.len() - 1]).then_some(spent), cheapest, seed);
    }
}

#[test]
fn a_crowd_arrives_and_stays_off_the_walls() {
    let grid = drawn(&["....#....", "....#....", ".........", "....#...."]);
    let (field, mut crowd) = (Field::toward(&grid, &[(8, 0).into()]).unwrap(), Crowd::new(50));
    for _ in 0..100 {
        crowd.advance(&grid, &field, 0.3);
        assert!(crowd.places().all(|[x, y]| grid.is_open((x as i32, y as i32))));
    }
    assert!(crowd.arrivals() >= 100);
}

#[test]
fn a_repaired_plan_costs_the_same_as_a_fresh_one() {
    for seed in 0..500 {
        let Case { mut rng, mut grid, start: mut at, goal } = case(seed);
        let mut planner = Replanner::new(goal);
        for _ in 0..30 {
            for _ in 0..rng.u8(..4) {
                let (cell, like) =
                    (point(&mut rng, &grid), grid.get(point(&mut rng, &grid)).unwrap());
                grid.set(
                    cell,
                    [Cell::Wall, like, like, Cell::Open(0.2 + 3.0 * rng.f64())][rng.usize(..4)],
                )
                .unwrap();
            }
            match rng.u8(..30) {
                0 => grid.set_diagonal(any(&mut rng)),
                1..4 => at = point(&mut rng, &grid),
                4..10 => drop(planner.advance(&grid, at, 3)),
                _ => {}
            }
            let outcome = planner.plan(&grid, at).unwrap();
            same(cost(&outcome), best(&grid, at, goal).filter(|_| grid.is_open(at)), seed);
            if let Some(path) = outcome.path() {
                check(&grid, path, at, goal);
                at = path.cells().take(3).last().unwrap();
            }
        }
    }
}

pub fn walk(grid: &Grid, mut walker: Walker) -> Walker {
    loop {
        walker.work(grid, usize::MAX);
        if walker.has_arrived() || walker.plan().unwrap().path().is_none() {
            return walker;
        }
        walker.step(grid);
    }
}

#[test]
fn a_walker_that_sees_little_still_arrives_by_legal_steps() {
    for seed in 0..300 {
        let Case { grid, start, goal, .. } = case(seed);
        let walker = walk(&grid, Walker::new(&grid, start, goal, Some(2)).unwrap());
        assert!(
            walker.trail().windows(2).all(|pair| step(&grid, pair[0], pair[1]).is_some()),
            "seed {seed}"
        );
        assert_eq!(walker.has_arrived(), best(&grid, start, goal).is_some(), "seed {seed}");
    }
}

#[test]
fn why_not_names_the_gap_and_the_leg() {
    let grid = drawn(&["...#...", ".......", "...#...", "...#...", ".......", "......."]);
    let mut scene = Scene::new("", grid, (0, 1).into(), (5, 1).into());
    let answer = |scene: &Scene, route: &[(i32, i32)]| {
        let (journey, method) = (Journey::new(scene).unwrap(), Algorithm::AStar.into());
        let found = journey
            .legs()
            .search(Some(method), |query| Searcher::new().find(journey.grid(scene), query))
            .unwrap();
        let route: Vec<Point> = route.iter().map(|&cell| cell.into()).collect();
        Words::default()
            .answer(&journey.why_not(scene, method, &found, &route, &mut at_once).unwrap())
    };
    scene.units.size = 2;
    for route in [&[(0, 1), (5, 1)][..], &[(3, 1)]] {
        assert_eq!(
            answer(&scene, route),
            "It is blocked: the gap at 3,1 is 1 cell wide, and a 2 × 2 unit needs 2."
        );
    }
    (scene.units.size, scene.units.stops) = (1, vec![(2, 1).into()]);
    assert!(
        answer(&scene, &[(0, 1), (4, 1), (4, 0), (5, 0), (5, 1)])
            .starts_with("On the leg from 2,1 to 5,1: This route is dearer by 2")
    );
}

#[test]
fn every_view_says_where_a_large_unit_has_no_room() {
    let grid = drawn(&["..#..", ".#.#.", "....."]);
    for (show, end) in [
        (Show::Path, "start"),
        (Show::Range, "start"),
        (Show::Walker, "start"),
        (Show::Flow, "goal"),
    ] {
        let units = Units { size: 2, show, ..Units::default() };
        let mut stage = Stage::new(Scene {
            units,
            ..Scene::new("", grid.clone(), (0, 0).into(), (3, 0).into())
        });
        stage.finish_work();
        assert_eq!(stage.status(0).verdict, format!("No room at the {end}"));
    }
}
