use crate::generate::Random;
use crate::grid::{Cell, Grid, Point};
use crate::search::Field;

/// How many cells are tried for a unit that needs a place, in one call.
const TRIES: usize = 8;

#[derive(Debug, Clone, Copy)]
struct Unit {
    from: Point,
    to: Point,
    /// How much of the step is behind it, and how much of it one unit of cost buys.
    progress: f32,
    pace: f32,
    /// Where in its cell it walks, so that a crowd does not stand on one spot.
    offset: [f32; 2],
}

/// Units that follow a flow field. One that arrives sets out again from somewhere else.
#[derive(Debug, Clone)]
pub struct Crowd {
    units: Vec<Option<Unit>>,
    random: Random,
    arrivals: usize,
}

impl Crowd {
    /// This many units, which take their places at the first [`Crowd::advance`].
    pub fn new(units: usize) -> Self {
        Self { units: vec![None; units], random: Random::new(1), arrivals: 0 }
    }

    /// The number of units.
    pub fn size(&self) -> usize {
        self.units.len()
    }

    /// How many times a unit has reached a goal.
    pub fn arrivals(&self) -> usize {
        self.arrivals
    }

    /// Where each unit is, in cells from the map's top left corner.
    pub fn places(&self) -> impl Iterator<Item = [f32; 2]> {
        self.units.iter().flatten().map(|Unit { from, to, progress, offset, .. }| {
            let along = |from: i32, to: i32| from as f32 + (to - from) as f32 * progress;
            [along(from.x, to.x) + offset[0], along(from.y, to.y) + offset[1]]
        })
    }

    /// Lets every unit walk as far as `cost` buys. One with no way to a goal waits.
    pub fn advance(&mut self, grid: &Grid, field: &Field, cost: f64) {
        for slot in &mut self.units {
            slot.take_if(|unit| !grid.is_open(unit.from));
            if slot.is_none() {
                *slot = place(&mut self.random, grid, field);
            }
            let Some(unit) = slot else { continue };
            if !grid.is_open(unit.to) {
                (unit.to, unit.progress) = (unit.from, 1.0);
            }
            unit.progress += cost as f32 * unit.pace;
            while unit.progress >= 1.0 {
                let left = (unit.progress - 1.0) / unit.pace;
                unit.from = unit.to;
                let Some((to, Cell::Open(price))) =
                    field.next(grid, unit.from).and_then(|to| Some((to, grid.get(to)?)))
                else {
                    unit.progress = 1.0;
                    break;
                };
                unit.pace = (1.0 / (price * to.distance(unit.from))) as f32;
                (unit.to, unit.progress) = (to, left * unit.pace);
            }
            if field.cost(unit.from) == Some(0.0) {
                (*slot, self.arrivals) = (None, self.arrivals + 1);
            }
        }
    }
}

fn place(random: &mut Random, grid: &Grid, field: &Field) -> Option<Unit> {
    let mut any = |most: usize| random.between(0, most as i32 - 1);
    let mut tries = (0..TRIES).map(|_| Point::new(any(grid.width()), any(grid.height())));
    let at = tries.find(|&at| field.cost(at).is_some_and(|cost| cost > 0.0))?;
    let offset = [(); 2].map(|()| 0.2 + any(60) as f32 / 100.0);
    Some(Unit { from: at, to: at, progress: any(100) as f32 / 100.0, pace: 1.0, offset })
}
