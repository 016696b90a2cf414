use gridtrail::{Grid, Point};

pub fn smooth(grid: &Grid, path: &[Point]) -> Vec<Point> {
    // A blocked line is dearer than any other.
    let line = |from: Point, to: Point| grid.line_cost(from, to).unwrap_or(f64::INFINITY);
    let mut taut = Vec::new();
    for &next in path {
        while let [.., before, corner] = taut[..]
            && line(before, next) <= line(before, corner) + line(corner, next) + 1e-9
        {
            taut.pop();
        }
        taut.push(next);
    }
    taut
}
