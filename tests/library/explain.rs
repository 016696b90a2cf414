//! Each reason that is stated holds.

use std::collections::{HashMap, VecDeque};

use gridtrail::explain::{
    Cause, Finding, Obstacle, RouteError, Verdict, Words, fewest_walls, why_not,
};
use gridtrail::search::at_once;
use gridtrail::{
    Algorithm, Cell, Diagonal, Grid, Heuristic, Method, Path, Point, Query, Searcher, find_path,
};

use crate::oracle::{STEPS, best, close, step, steps_from};
use crate::random::{Case, case, drawn, methods, point};

fn path(grid: &Grid, query: Query) -> Option<Path> {
    Searcher::new().find(grid, query).unwrap().into_path()
}

#[test]
fn a_cause_holds_and_its_fix_finds_the_best() {
    let mut causes = HashMap::new();
    for seed in 0..2500 {
        let Case { mut rng, grid, start, goal } = case(seed);
        let Some(shortest) = find_path(&grid, start, goal).unwrap().into_path() else { continue };
        let least = best(&grid, start, goal).unwrap();
        let manhattan = Method { heuristic: Some(Heuristic::Manhattan), ..Algorithm::AStar.into() };
        for method in methods(&mut rng).into_iter().chain([manhattan]) {
            let (query, about) =
                (Query::new(start, goal).using(method), format!("{seed} {method:?}"));
            let found = path(&grid, query).unwrap();
            let optimal = Verdict::of(&found, &shortest).is_optimal();
            assert_eq!(optimal, (!method.is_any_angle()).then(|| close(found.cost(), least)));
            if optimal == Some(true) {
                continue;
            }
            let cause = Cause::of(&grid, query, &found, &shortest, &mut at_once);
            let holds = match cause {
                Cause::CountsSteps { steps, best_steps } => steps <= best_steps,
                Cause::Dives => method.algorithm == Algorithm::Dfs,
                Cause::IgnoresCost => method.algorithm == Algorithm::Greedy,
                Cause::Weight(weight) => {
                    let plain = path(&grid, query.using(Method { weight: 1.0, ..method })).unwrap();
                    weight > 1.0 && close(plain.cost(), least)
                }
                Cause::Overestimate { at, estimate, truth, .. } => {
                    let distance = f64::from((at.x - goal.x).abs() + (at.y - goal.y).abs());
                    let left = best(&grid, at, goal).unwrap();
                    let weight = method.weight_in_use().min(1.0);
                    close(estimate, distance * grid.cheapest() * weight)
                        && (truth - left).abs() <= 1e-6 * least
                        && estimate > left
                }
                Cause::Inconsistent(heuristic) => {
                    heuristic == Heuristic::Manhattan && grid.diagonal() != Diagonal::Never
                }
                _ => method.is_any_angle(),
            };
            assert!(holds, "{about}: {cause:?}");
            let fixed = path(&grid, query.using(cause.fix(&grid, method))).unwrap();
            assert!(close(fixed.cost(), least) && !fixed.is_any_angle(), "{about}");
            assert_ne!(Words::fix(method, cause.fix(&grid, method)), "", "{about}");
            *causes.entry(std::mem::discriminant(&cause)).or_insert(0) += 1;
        }
    }
    assert_eq!(causes.len(), 7, "every cause comes up");
}

#[test]
fn an_answer_about_a_route_holds() {
    let mut findings = HashMap::new();
    for seed in 0..1500 {
        let Case { mut rng, grid, start, goal } = case(seed);
        let algorithm = [Algorithm::AStar, Algorithm::Bfs, Algorithm::Greedy][rng.usize(..3)];
        let query = Query::new(start, goal).using(algorithm);
        let mut given = vec![point(&mut rng, &grid)];
        for _ in 0..rng.usize(..4) {
            let next = given[given.len() - 1] + STEPS[rng.usize(..8)].into();
            given.extend(grid.get(next).map(|_| next));
        }
        let found = path(&grid, query);
        let answer = why_not(&grid, query, found.as_ref(), &given, &mut at_once).unwrap();
        let cost = |cells: &[Point]| -> Option<f64> {
            cells.windows(2).map(|pair| step(&grid, pair[0], pair[1])).sum()
        };
        *findings.entry(Words::finding(answer.finding)).or_insert(0) += 1;
        if let Finding::Blocked(obstacle) = answer.finding {
            let holds = match obstacle {
                Obstacle::Wall => !grid.is_open(answer.at),
                Obstacle::Diagonal(from) => step(&grid, from, answer.at).is_none(),
                Obstacle::Corner { from, wall } => {
                    step(&grid, from, answer.at).is_none() && !grid.is_open(wall)
                }
                Obstacle::Sealed(end) => best(&grid, answer.at, end).is_none(),
                _ => false,
            };
            assert!(holds && given.contains(&answer.at), "seed {seed}: {answer:?}");
            continue;
        }
        let (route, found) = (cost(&answer.route).unwrap(), found.unwrap());
        assert_eq!((answer.route[0], answer.route[answer.route.len() - 1]), (start, goal));
        assert!(close(route, answer.route_cost.unwrap()), "seed {seed}");
        if let [via] = given[..] {
            let least = best(&grid, start, via).unwrap() + best(&grid, via, goal).unwrap();
            assert!((route - least).abs() <= 3e-6 * least, "seed {seed}");
        }
        let holds = match answer.finding {
            Finding::Dearer(on) => route > found.cost() && on.route_cost > on.found_cost,
            Finding::Tie(None) => found.cells().eq(answer.route.iter().copied()),
            Finding::Tie(Some(_)) => close(route, found.cost()),
            _ => route < found.cost() && algorithm != Algorithm::AStar,
        };
        assert!(holds && answer.route.contains(&answer.at), "seed {seed}: {answer:?}");
    }
    assert_eq!(findings.len(), 4, "every finding comes up");
}

#[test]
fn a_route_may_be_turning_points_in_either_direction() {
    let grid = drawn(&[".55.", "...."]);
    let query = Query::new((0, 0), (3, 0));
    let ask = |points: &[(i32, i32)]| {
        let points: Vec<Point> = points.iter().map(|&point| point.into()).collect();
        why_not(&grid, query, path(&grid, query).as_ref(), &points, &mut at_once)
    };
    let answer = ask(&[(0, 0), (3, 0)]).unwrap();
    assert_eq!(
        Words::default().answer(&answer),
        "This route is dearer by 6: it costs 11, and the path found costs 5. From 0,0 to 3,0 it \
         costs 11 against 5."
    );
    assert_eq!(ask(&[(3, 0), (2, 0), (2, 0), (0, 0)]), Ok(answer));
    assert_eq!(ask(&[(2, 1)]).unwrap().finding, Finding::Tie(None));
    assert_eq!(ask(&[(0, 0), (2, 1)]), Err(RouteError::Gap((0, 0).into(), (2, 1).into())));
    assert_eq!(ask(&[(i32::MIN, 0)]), Err(RouteError::Outside((i32::MIN, 0).into())));
    assert_eq!(ask(&[]), Err(RouteError::Empty));
}

/// Relaxes until nothing changes, where a step may be taken once its cells have been paid for.
fn least_removals(grid: &Grid, start: Point, goal: Point) -> usize {
    let open = Grid::new(grid.width(), grid.height()).unwrap();
    let open = if grid.diagonal() == Diagonal::Always {
        open.with_diagonal(Diagonal::Always)
    } else {
        open
    };
    let (mut least, mut changed) = (HashMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(at) = changed.pop_front() {
        for (next, _) in steps_from(&open, at) {
            let offer = least[&at] + usize::from(!grid.is_open(next));
            if least.get(&next).is_none_or(|&known| offer < known) {
                least.insert(next, offer);
                changed.push_back(next);
            }
        }
    }
    least[&goal]
}

#[test]
fn removing_the_fewest_walls_joins_the_ends() {
    for seed in 0..1500 {
        let Case { mut grid, start, goal, .. } = case(seed);
        let walls = fewest_walls(&grid, Query::new(start, goal));
        assert_eq!(walls.is_empty(), best(&grid, start, goal).is_some(), "seed {seed}");
        assert_eq!(walls.len(), least_removals(&grid, start, goal), "seed {seed}");
        for wall in walls {
            assert_eq!(grid.set(wall, Cell::FLOOR), Ok(Cell::Wall));
        }
        assert!(best(&grid, start, goal).is_some(), "seed {seed}");
    }
}

#[test]
fn a_goal_that_is_a_wall_counts_among_the_fewest_walls() {
    let grid = drawn(&[".#.#."]);
    for [goal, other] in [[(3, 0), (2, 0)], [(2, 0), (3, 0)]] {
        let others = [other.into()];
        let walls = fewest_walls(&grid, Query::new((0, 0), goal).or_any_of(&others));
        assert_eq!(walls, [Point::new(1, 0)]);
    }
}
