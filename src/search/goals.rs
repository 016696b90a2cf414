use crate::grid::Point;

/// Up to this many goals, an estimate looks at each. Beyond, it looks at the box around them.
const FEW: usize = 32;

/// The goals of a search that has several.
#[derive(Debug)]
pub(crate) struct Goals {
    sorted: Vec<Point>,
    low: Point,
    high: Point,
}

impl Goals {
    pub fn new(goals: impl Iterator<Item = Point>) -> Self {
        // As plain numbers, they share the queue's sort, which is large for a download.
        let mut numbers: Vec<u64> = goals.map(|at| (at.x as u64) << 32 | at.y as u64).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let sorted: Vec<_> =
            numbers.iter().map(|&at| Point::new((at >> 32) as i32, at as i32)).collect();
        let corner = |pick: fn(i32, i32) -> i32| {
            sorted
                .iter()
                .copied()
                .reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
                .unwrap_or_default()
        };
        Self { low: corner(i32::min), high: corner(i32::max), sorted }
    }

    pub fn all(&self) -> &[Point] {
        &self.sorted
    }

    pub fn contains(&self, point: Point) -> bool {
        self.sorted.binary_search(&point).is_ok()
    }

    /// No more than the least `distance` to a goal from `point`.
    pub fn least(&self, point: Point, distance: impl Fn(Point) -> u64) -> u64 {
        if self.sorted.len() <= FEW {
            self.sorted.iter().map(|&goal| distance(goal)).min().unwrap_or(0)
        } else {
            distance(Point::new(
                point.x.clamp(self.low.x, self.high.x),
                point.y.clamp(self.low.y, self.high.y),
            ))
        }
    }
}
