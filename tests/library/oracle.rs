//! Slow, plain answers that share nothing with the engine but `Grid::get`.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use gridtrail::{Cell, Diagonal, Grid, Path, Point};

pub const STEPS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

pub fn cost_at(grid: &Grid, at: Point) -> Option<f64> {
    match grid.get(at)? {
        Cell::Wall => None,
        Cell::Open(cost) => Some(cost),
    }
}

fn open_sides(grid: &Grid, from: Point, to: Point) -> usize {
    [Point::new(from.x, to.y), Point::new(to.x, from.y)]
        .iter()
        .filter_map(|&side| cost_at(grid, side))
        .count()
}

/// What one step costs, if it is legal.
pub fn step(grid: &Grid, from: Point, to: Point) -> Option<f64> {
    let cost = cost_at(grid, to)?;
    match ((to.x - from.x).abs(), (to.y - from.y).abs()) {
        (1, 0) | (0, 1) => Some(cost),
        (1, 1) => {
            let needed = match grid.diagonal() {
                Diagonal::Never => 3,
                Diagonal::NoCorners => 2,
                Diagonal::OneCorner => 1,
                Diagonal::Always => 0,
            };
            (open_sides(grid, from, to) >= needed).then_some(cost * 2f64.sqrt())
        }
        _ => None,
    }
}

pub fn steps_from(grid: &Grid, from: Point) -> impl Iterator<Item = (Point, f64)> {
    STEPS.iter().filter_map(move |&(dx, dy)| {
        let to = Point::new(from.x + dx, from.y + dy);
        Some((to, step(grid, from, to)?))
    })
}

/// Dijkstra in `f64` to every cell, with each step's cost passed through `weigh`.
pub fn distances(grid: &Grid, start: Point, weigh: fn(f64) -> f64) -> HashMap<Point, f64> {
    let mut settled = HashMap::new();
    let mut waiting = BinaryHeap::from([Reverse((0f64.to_bits(), start))]);
    while let Some(Reverse((bits, at))) = waiting.pop() {
        if settled.contains_key(&at) {
            continue;
        }
        settled.insert(at, f64::from_bits(bits));
        for (next, cost) in steps_from(grid, at) {
            waiting.push(Reverse(((f64::from_bits(bits) + weigh(cost)).to_bits(), next)));
        }
    }
    settled
}

pub fn best(grid: &Grid, start: Point, goal: Point) -> Option<f64> {
    distances(grid, start, |cost| cost).get(&goal).copied()
}

pub fn close(one: f64, other: f64) -> bool {
    (one - other).abs() <= 1e-6 * one.max(other)
}

/// The cost of a straight line, by clipping it to every cell near it. Panics if it is illegal.
fn line(grid: &Grid, from: Point, to: Point) -> f64 {
    let inside = |centre: i32, from: i32, to: i32| {
        let times =
            [-0.5, 0.5].map(|edge| (f64::from(centre - from) + edge) / f64::from(to - from));
        (times[0].min(times[1]), times[0].max(times[1]))
    };
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let mut total = 0.0;
    for y in from.y.min(to.y)..=from.y.max(to.y) {
        for x in from.x.min(to.x)..=from.x.max(to.x) {
            let (at, across, down) =
                (Point::new(x, y), inside(x, from.x, to.x), inside(y, from.y, to.y));
            let share = across.1.min(down.1).min(1.0) - across.0.max(down.0).max(0.0);
            if share > 1e-9 {
                total +=
                    share * cost_at(grid, at).unwrap_or_else(|| panic!("crosses the wall {at}"));
                if at != to && (across.1 - down.1).abs() < 1e-9 {
                    let needed = match grid.diagonal() {
                        Diagonal::Never | Diagonal::NoCorners => 2,
                        Diagonal::Always if dx.abs() == 1 && dy.abs() == 1 => 0,
                        _ => 1,
                    };
                    let next = Point::new(x + dx.signum(), y + dy.signum());
                    assert!(open_sides(grid, at, next) >= needed, "slips past the corner of {at}");
                }
            }
        }
    }
    total * f64::from(dx).hypot(f64::from(dy))
}

/// Panics unless the path joins the ends legally, at the cost that it states.
pub fn check(grid: &Grid, path: &Path, start: Point, goal: Point) {
    let points: Vec<Point> =
        if path.is_any_angle() { path.corners().to_vec() } else { path.cells().collect() };
    assert_eq!((points[0], points[points.len() - 1]), (start, goal));
    let cost = |pair: &[Point]| {
        if path.is_any_angle() {
            line(grid, pair[0], pair[1])
        } else {
            step(grid, pair[0], pair[1]).unwrap_or_else(|| panic!("illegal step {pair:?}"))
        }
    };
    let total: f64 = points.windows(2).map(cost).sum();
    assert!(close(total, path.cost()), "states {} and costs {total}", path.cost());
}
