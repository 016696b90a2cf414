use gridtrail::{Cell, Diagonal, Grid, Point};
use std::collections::HashMap;

pub type Parents = HashMap<Point, Point>;

/// A step costs its length times the cost of the cell entered.
pub fn step_cost(grid: &Grid, from: Point, to: Point) -> u64 {
    let Some(Cell::Open(cost)) = grid.get(to) else { unreachable!() };
    (from.distance(to) * cost * 1e6).ceil() as u64
}

/// The cost to go, if there were no walls and all ground were the cheapest.
pub fn estimate(grid: &Grid, from: Point, to: Point) -> u64 {
    let dx = f64::from((from.x - to.x).abs());
    let dy = f64::from((from.y - to.y).abs());
    let length = match grid.diagonal() {
        Diagonal::Never => dx + dy,                         // Manhattan
        _ => dx.max(dy) + (2f64.sqrt() - 1.0) * dx.min(dy), // octile
    };
    (length * grid.cheapest() * 1e6) as u64
}

/// Follows the parents from a cell to the start, which has none.
pub fn walk_back(parents: &Parents, mut cell: Point) -> Vec<Point> {
    let mut path = vec![cell];
    while let Some(&parent) = parents.get(&cell) {
        cell = parent;
        path.push(cell);
    }
    path.reverse();
    path
}
