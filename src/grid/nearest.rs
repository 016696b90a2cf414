use super::{Grid, Point};

impl Grid {
    /// The cell nearest to `point` in a straight line that `suits`, looking outwards so that
    /// a near one is found at once. A point outside the grid counts from the nearest cell on its edge.
    pub fn nearest(&self, point: Point, suits: impl Fn(Point) -> bool) -> Option<Point> {
        let (right, bottom) = (self.width() as i32 - 1, self.height() as i32 - 1);
        let centre = Point::new(point.x.clamp(0, right), point.y.clamp(0, bottom));
        let mut best: Option<(i32, Point)> = None;
        for ring in 0..=right.max(bottom) {
            if best.is_some_and(|(squared, _)| squared <= ring * ring) {
                break;
            }
            let mut consider = |x: i32, y: i32| {
                let (at, squared) =
                    (Point::new(x, y), (x - centre.x).pow(2) + (y - centre.y).pow(2));
                if best.is_none_or(|(least, _)| squared < least) && suits(at) {
                    best = Some((squared, at));
                }
            };
            let span = |middle: i32, last: i32| (middle - ring).max(0)..=(middle + ring).min(last);
            for y in
                [centre.y - ring, centre.y + ring].into_iter().filter(|y| (0..=bottom).contains(y))
            {
                span(centre.x, right).for_each(|x| consider(x, y));
            }
            for x in
                [centre.x - ring, centre.x + ring].into_iter().filter(|x| (0..=right).contains(x))
            {
                span(centre.y, bottom).for_each(|y| consider(x, y));
            }
        }
        best.map(|(_, at)| at)
    }
}
