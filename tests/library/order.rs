//! The fast queues take cells in exactly the order of a textbook search over a plain list.

use std::collections::{HashMap, HashSet};

use gridtrail::replay::Recording;
use gridtrail::{Algorithm, Diagonal, Grid, Method, Point, Query, TieBreak};

use crate::oracle::{cost_at, steps_from};
use crate::random::{Case, case};

/// The engine's own rational for √2, so that ties are exact here too.
const STRAIGHT: i64 = 2378;
const DIAGONAL: i64 = 3363;

fn textbook(grid: &Grid, start: Point, goal: Point, method: Method) -> Vec<Point> {
    let hundredths = |cost: f64| (cost * 100.0).round() as i64;
    let estimate = |at: Point| {
        let (dx, dy) = (i64::from((at.x - goal.x).abs()), i64::from((at.y - goal.y).abs()));
        let saved = if grid.diagonal() == Diagonal::Never { 0 } else { 2 * STRAIGHT - DIAGONAL };
        hundredths(grid.cheapest()) * (STRAIGHT * (dx + dy) - saved * dx.min(dy))
    };
    let guided = method.algorithm == Algorithm::AStar;
    let newest = guided && method.tie_break != Some(TieBreak::Oldest);
    let (mut g, mut waiting) = (HashMap::from([(start, 0)]), vec![start]);
    let (mut order, mut explored) = (Vec::new(), HashSet::new());
    while !waiting.is_empty() {
        let key = |at: &Point| g[at] + if guided { estimate(*at) } else { 0 };
        let lowest = waiting.iter().map(key).min();
        let mut ties = (0..waiting.len()).filter(|&place| Some(key(&waiting[place])) == lowest);
        let at = waiting.remove(if newest { ties.next_back() } else { ties.next() }.unwrap());
        order.push(at);
        explored.insert(at);
        if at == goal {
            break;
        }
        for (next, _) in steps_from(grid, at).filter(|(next, _)| !explored.contains(next)) {
            let length = if next.x != at.x && next.y != at.y { DIAGONAL } else { STRAIGHT };
            let step = length * hundredths(cost_at(grid, next).unwrap());
            let offer = g[&at] + if method.algorithm == Algorithm::Bfs { 1 } else { step };
            if g.get(&next).is_none_or(|&known| offer < known) {
                g.insert(next, offer);
                waiting.retain(|&other| other != next);
                waiting.push(next);
            }
        }
    }
    order
}

#[test]
fn cells_are_taken_in_textbook_order() {
    let oldest = Method { tie_break: Some(TieBreak::Oldest), ..Algorithm::AStar.into() };
    let classic = [Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::AStar].map(Method::from);
    let mut compared = 0;
    for seed in 0..900 {
        let Case { grid, start, goal, .. } = case(seed);
        if grid.costs().any(|(cost, _)| (cost * 100.0).fract() != 0.0) {
            continue;
        }
        for method in classic.into_iter().chain([oldest]) {
            let recording = Recording::new(&grid, Query::new(start, goal).using(method)).unwrap();
            let taken = (1..=recording.steps()).map(|step| recording.at(step).current().unwrap());
            let taken: Vec<Point> = taken.map(|visit| visit.point).collect();
            assert_eq!(taken, textbook(&grid, start, goal, method), "seed {seed}, {method:?}");
            compared += 1;
        }
    }
    assert!(compared > 2000);
}
