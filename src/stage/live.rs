//! What a stage shows in place of its searches: a range, a flow field or a walker.

use super::{Status, Tone};
use crate::explain::{Words, amount, count};
use crate::grid::{Grid, Point};
use crate::motion::{Crowd, Walker};
use crate::render::Subject;
use crate::scene::{Scene, Show};
use crate::search::{Field, Outcome};

/// The most cells that anything walks in one frame.
const FASTEST: f64 = 8.0;

/// What a walker's walk is of. An edit to anything else leaves it where it is.
type Walk = (Point, Point, Option<usize>, [usize; 2]);

#[derive(Debug, Clone)]
pub(super) enum Live {
    Field { field: Box<Field>, is_whole: bool, crowd: Option<Crowd> },
    Walker { walker: Box<Walker>, walk: Walk, due: f64 },
}

impl Live {
    /// What the scene calls for, carrying on from `before` where it can.
    pub fn of(scene: &Scene, grid: &Grid, before: Option<Self>) -> Option<Self> {
        let units = &scene.units;
        let walk = (scene.start, scene.goal, units.sight, [grid.width(), grid.height()]);
        let (mut field, crowd) = match (units.show, before) {
            (Show::Path, _) => return None,
            (Show::Walker, Some(Self::Walker { mut walker, walk: same, due })) if same == walk => {
                walker.look(grid);
                return Some(Self::Walker { walker, walk, due });
            }
            (Show::Walker, _) => {
                let walker =
                    Box::new(Walker::new(grid, scene.start, scene.goal, units.sight).ok()?);
                return Some(Self::Walker { walker, walk, due: 0.0 });
            }
            (_, Some(Self::Field { field, crowd, .. })) => (field, crowd),
            _ => Default::default(),
        };
        let crowd = if units.show == Show::Range {
            field.begin_within(grid, scene.start, units.budget).ok()?;
            None
        } else {
            field
                .begin_toward(grid, &[&[scene.goal], units.other_goals.as_slice()].concat())
                .ok()?;
            Some(
                crowd
                    .filter(|crowd| crowd.size() == units.crowd)
                    .unwrap_or_else(|| Crowd::new(units.crowd)),
            )
        };
        Some(Self::Field { field, is_whole: false, crowd })
    }

    pub fn is_busy(&self) -> bool {
        match self {
            Self::Field { is_whole, .. } => !is_whole,
            Self::Walker { walker, .. } => walker.plan().is_none(),
        }
    }

    /// Whether nothing will move again unless the scene changes.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Field { crowd, .. } => crowd.as_ref().is_none_or(|crowd| crowd.size() == 0),
            Self::Walker { walker, .. } => walker.has_arrived(),
        }
    }

    pub fn work(&mut self, grid: &Grid) {
        match self {
            Self::Field { field, is_whole, .. } => *is_whole = field.advance(grid, 4096),
            Self::Walker { walker, .. } => walker.work(grid, 1024),
        }
        self.walk(grid, 0.0);
    }

    /// Lets the units walk this many cells of the cheapest ground.
    pub fn walk(&mut self, grid: &Grid, cells: f64) {
        let cells = cells.min(FASTEST);
        match self {
            Self::Field { field, is_whole: true, crowd: Some(crowd) } => {
                crowd.advance(grid, field, cells * grid.cheapest())
            }
            Self::Field { .. } => {}
            Self::Walker { walker, due, .. } => {
                *due += cells;
                (0..*due as usize).for_each(|_| walker.step(grid));
                *due = due.fract();
            }
        }
    }

    pub fn panes(&self) -> usize {
        if matches!(self, Self::Walker { .. }) { 2 } else { 1 }
    }

    pub fn subject(&self, pane: usize) -> Subject<'_> {
        match self {
            Self::Field { field, crowd, .. } => Subject::Field(field, crowd.as_ref()),
            Self::Walker { walker, .. } => Subject::Walker { walker, afresh: pane == 1 },
        }
    }

    pub fn title(&self, scene: &Scene, pane: usize) -> (&'static str, String) {
        match self {
            Self::Field { crowd: None, .. } => {
                ("Range", format!("within a cost of {}", amount(scene.units.budget)))
            }
            Self::Field { .. } => ("Flow field", "one search from the goals".to_owned()),
            Self::Walker { .. } if pane == 0 => ("D* Lite", "repairs its plan".to_owned()),
            Self::Walker { .. } => ("A*", "plans afresh".to_owned()),
        }
    }

    pub fn status(&self, scene: &Scene, grid: &Grid, pane: usize) -> Status {
        let figures = |numbers: [(usize, &'static str); 2]| {
            numbers.map(|(number, name)| (number.to_string(), name))
        };
        let (figures, tone, verdict) = match self {
            Self::Field { field, crowd: None, .. } => (
                [(field.range().len().to_string(), "in range"), Default::default()],
                Tone::Plain,
                String::new(),
            ),
            Self::Field { crowd: Some(crowd), .. } => (
                figures([(crowd.size(), "units"), (crowd.arrivals(), "arrivals")]),
                Tone::Plain,
                String::new(),
            ),
            Self::Walker { walker, .. } => {
                let ((latest, total), plans) =
                    (walker.explored()[pane.min(1)], count(walker.plans(), "plan"));
                let (tone, verdict) = match walker.plan().and_then(Words::failure) {
                    _ if walker.has_arrived() => (Tone::Good, format!("Arrived, {plans}")),
                    Some(failure) => (Tone::Plain, failure.to_owned()),
                    None => (Tone::Plain, plans),
                };
                (figures([(latest, "explored"), (total, "in all")]), tone, verdict)
            }
        };
        let verdict = self.lack_of_room(scene, grid).map_or(verdict, str::to_owned);
        Status { figures, tone: if self.is_busy() { Tone::Pending } else { tone }, verdict }
    }

    /// Where a large unit does not fit, if that keeps anything from moving.
    fn lack_of_room(&self, scene: &Scene, grid: &Grid) -> Option<&'static str> {
        let (start, goals) = match self {
            Self::Field { crowd: None, .. } => (Some(scene.start), None),
            Self::Field { .. } => (None, Some(scene.units.other_goals.as_slice())),
            Self::Walker { walker, .. } => (Some(walker.at()), Some(&[][..])),
        };
        let none_fits =
            |others: &[Point]| others.iter().chain([&scene.goal]).all(|&at| !grid.is_open(at));
        let outcome = if start.is_some_and(|at| !grid.is_open(at)) {
            Outcome::BlockedStart
        } else {
            goals.is_some_and(none_fits).then_some(Outcome::BlockedGoal)?
        };
        Words::failure_of_unit(&outcome, scene.units.size)
    }
}
