//! Open layouts, as games have them.

use super::random::Random;
use super::sketch::{FLOOR, Sketch, WALL};
use crate::grid::Point;
use crate::grid::moves::STEPS;

/// Noise, smoothed by letting each cell follow the majority of the nine around it.
pub(super) fn caves(size: Point, random: &mut Random) -> Sketch {
    let mut cave = Sketch::from_fn(size, |_| if random.percent(42) { WALL } else { FLOOR });
    for _ in 0..3 {
        let three = |sketch: &Sketch, at: Point, step: Point| {
            sketch.get(at - step) + sketch[at] + sketch.get(at + step)
        };
        let across = Sketch::from_fn(size, |at| three(&cave, at, STEPS[0]));
        cave =
            Sketch::from_fn(size, |at| if three(&across, at, STEPS[1]) < 5 { WALL } else { FLOOR });
    }
    cave
}

pub(super) fn scatter(size: Point, random: &mut Random) -> Sketch {
    let mut ground = Sketch::filled(size, FLOOR);
    for _ in 0..size.x * size.y / 24 {
        let from = Point::new(random.between(0, size.x - 1), random.between(0, size.y - 1));
        let step = STEPS[random.below(4)];
        for at in (0..random.between(2, 7)).map(|n| from + step * n) {
            if ground.contains(at) {
                ground[at] = WALL;
            }
        }
    }
    ground
}

/// Rolling heights: low ground is cheap, high ground is dear, and the peaks are walls.
pub(super) fn terrain(size: Point, random: &mut Random) -> Sketch {
    let broad = (size.x.max(size.y) / 7).clamp(3, 48);
    let (hills, bumps) = (Noise::new(size, broad, random), Noise::new(size, broad / 2 + 1, random));
    Sketch::from_fn(size, |at| match (2 * hills.at(at) + bumps.at(at)) / 3 {
        ..=130 => FLOOR,
        131..=152 => 2,
        153..=178 => 5,
        179..=200 => 9,
        _ => WALL,
    })
}

/// Random heights from 0 to 255 at posts `spacing` apart, blended in between.
struct Noise {
    posts: Sketch,
    spacing: i32,
}

impl Noise {
    fn new(size: Point, spacing: i32, random: &mut Random) -> Self {
        let posts = Point::new(size.x / spacing + 2, size.y / spacing + 2);
        Self { posts: Sketch::from_fn(posts, |_| random.below(256) as u8), spacing }
    }

    fn at(&self, point: Point) -> i32 {
        let post = Point::new(point.x / self.spacing, point.y / self.spacing);
        let past = point - post * self.spacing;
        let blend = |one: i32, other: i32, share: i32| one * (self.spacing - share) + other * share;
        let row = |y: i32| {
            let height = |x: i32| i32::from(self.posts[post + Point::new(x, y)]);
            blend(height(0), height(1), past.x)
        };
        blend(row(0), row(1), past.y) / self.spacing.pow(2)
    }
}
