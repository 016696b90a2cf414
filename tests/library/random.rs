//! Seeded grids, ends and methods.

use fastrand::Rng;
use gridtrail::{Algorithm, Cell, Diagonal, Grid, Heuristic, Method, Named, Point, TieBreak};

pub fn any<T: Named>(rng: &mut Rng) -> T {
    T::ALL[rng.usize(..T::ALL.len())]
}

pub fn point(rng: &mut Rng, grid: &Grid) -> Point {
    Point::new(rng.i32(0..grid.width() as i32), rng.i32(0..grid.height() as i32))
}

pub struct Case {
    pub rng: Rng,
    pub grid: Grid,
    pub start: Point,
    pub goal: Point,
}

/// Open ends on a grid of any shape, rule, clutter and kind of costs.
pub fn case(seed: u64) -> Case {
    let mut rng = Rng::with_seed(seed);
    let long = [rng.usize(54..=58), rng.usize(61..=67), rng.usize(126..=130)][rng.usize(..3)];
    let (width, height) = match rng.u8(..10) {
        0 => (1, rng.usize(1..70)),
        1 => (rng.usize(1..70), 1),
        2 => (long, rng.usize(2..7)),
        3 => (rng.usize(2..7), long),
        _ => (rng.usize(2..24), rng.usize(2..24)),
    };
    let costs: Vec<f64> = match rng.u8(..8) {
        0..=2 => vec![1.0],
        3 => vec![0.01 + rng.f64() * 20.0],
        4 => vec![1.0, 2.0, 5.0, 0.5],
        5 => vec![1.0, 0.01, 1000.0],
        6 => vec![1.0, 2.0],
        _ => (0..30).map(|_| 0.01 + rng.f64() * rng.f64() * 3.0).collect(),
    };
    let walls = [0.0, 0.02, 0.1, 0.2, 0.3, 0.4][rng.usize(..6)];
    // Costs come in patches, so that there is room to jump inside them.
    let patch = rng.i32(1..9);
    let mut grid = Grid::from_fn(width, height, |at| {
        let mut of_patch = Rng::with_seed(seed ^ ((at.x / patch) * 997 + at.y / patch) as u64);
        if rng.f64() < walls {
            Cell::Wall
        } else {
            Cell::Open(costs[of_patch.usize(..costs.len())])
        }
    })
    .unwrap()
    .with_diagonal(any::<Diagonal>(&mut rng));
    let [start, goal] = [(); 2].map(|()| point(&mut rng, &grid));
    for end in [start, goal] {
        if !grid.is_open(end) {
            grid.set(end, Cell::Open(costs[0])).unwrap();
        }
    }
    Case { rng, grid, start, goal }
}

/// Each algorithm as it comes, and again with random settings.
pub fn methods(rng: &mut Rng) -> Vec<Method> {
    let tuned = Algorithm::ALL.iter().map(|&algorithm| Method {
        algorithm,
        heuristic: rng.bool().then(|| any::<Heuristic>(rng)),
        weight: [1.0, 1.0, 1.0, 0.5, 1.5, 1000.0][rng.usize(..6)],
        tie_break: rng.bool().then(|| any::<TieBreak>(rng)),
        smooth: rng.u8(..4) == 0,
    });
    Algorithm::ALL.iter().map(|&algorithm| algorithm.into()).chain(tuned).collect()
}

/// `#` is a wall, a digit is that cost, and `r` is a road of cost 0.5.
pub fn drawn(rows: &[impl AsRef<str>]) -> Grid {
    Grid::from_fn(rows[0].as_ref().len(), rows.len(), |at| {
        match rows[at.y as usize].as_ref().as_bytes()[at.x as usize] {
            b'#' => Cell::Wall,
            b'r' => Cell::Open(0.5),
            digit @ b'1'..=b'9' => Cell::Open(f64::from(digit - b'0')),
            _ => Cell::FLOOR,
        }
    })
    .unwrap()
}
