//! A scene's trip for its unit: the grid and the legs to search, and what to say about the results.

use super::Scene;
use crate::explain::{
    Answer, Cause, Obstacle, RouteError, Verdict, Words, amount, fewest_walls, same_cost,
    why_not_by_legs,
};
use crate::grid::{Error, Grid, Point};
use crate::replay::Scout;
use crate::search::{Algorithm, Legs, Method, Outcome, Path, Query, Searcher, Trip};

/// Above this size, making a unit's grid afresh is quicker than patching it.
const PATCHED: usize = 8;

/// What searching a scene comes down to. Its methods take the scene that it was made from.
#[derive(Debug, Clone)]
pub struct Journey {
    /// The grid for a unit larger than a cell.
    ground: Option<Grid>,
    /// The revision of the scene's grid, the unit's size and the trip that it was made for.
    made_for: (u64, usize, Trip),
    legs: Legs,
}

impl Journey {
    /// The journey of a scene.
    ///
    /// # Errors
    /// If a point of the scene is not on its grid, or its unit has no size.
    pub fn new(scene: &Scene) -> Result<Self, Error> {
        let ground =
            (scene.units.size != 1).then(|| scene.grid.for_unit(scene.units.size)).transpose()?;
        Self::on(scene, ground)
    }

    fn on(scene: &Scene, ground: Option<Grid>) -> Result<Self, Error> {
        let grid = ground.as_ref().unwrap_or(&scene.grid);
        let search =
            &mut |query: Query| Some(Scout::default().find(grid, query.using(Algorithm::AStar)).0);
        let legs = scene.trip().legs_with(grid, search)?;
        Ok(Self { ground, made_for: (scene.grid.revision(), scene.units.size, scene.trip()), legs })
    }

    /// Catches up with edits to the scene, and returns whether any mattered.
    pub(crate) fn follow(&mut self, scene: &Scene) -> Result<bool, Error> {
        let (revision, size, ref trip) = self.made_for;
        if (revision, size, trip) == (scene.grid.revision(), scene.units.size, &scene.trip()) {
            return Ok(false);
        }
        let changes = scene
            .grid
            .changes_since(revision)
            .filter(|_| size == scene.units.size && size <= PATCHED);
        *self = match self.ground.take().zip(changes) {
            Some((mut ground, changes)) => {
                for corner in changes.flat_map(|changed| {
                    (changed - Point::new(1, 1) * (size as i32 - 1)).square(size)
                }) {
                    _ = ground.set(corner, scene.grid.footprint(corner, size));
                }
                Self::on(scene, Some(ground))?
            }
            None => Self::new(scene)?,
        };
        Ok(true)
    }

    /// The grid as the unit sees it.
    pub fn grid<'a>(&'a self, scene: &'a Scene) -> &'a Grid {
        self.ground.as_ref().unwrap_or(&scene.grid)
    }

    /// The searches to make.
    pub fn legs(&self) -> &Legs {
        &self.legs
    }

    /// Why the legs that a method `found` are not the `best` ones, if they are not.
    pub fn cause(
        &self,
        scene: &Scene,
        method: Method,
        found: &[Outcome],
        best: &[Outcome],
    ) -> Option<Cause> {
        let paths = found.iter().zip(best).map_while(|(found, best)| found.path().zip(best.path()));
        let mut legs = self.legs.queries(Some(method)).zip(paths);
        let (query, (found, best)) =
            legs.find(|(_, (found, best))| Verdict::of(found, best) != Verdict::Shortest)?;
        Some(Cause::of(self.grid(scene), query, found, best))
    }

    /// Why a method, which `found` these legs, did not take a route.
    ///
    /// # Errors
    /// If the points are not a route on this map.
    pub fn why_not(
        &self,
        scene: &Scene,
        method: Method,
        found: &[Outcome],
        route: &[Point],
    ) -> Result<Answer, RouteError> {
        let paths: Vec<Option<&Path>> = found.iter().map(Outcome::path).collect();
        let queries: Vec<_> = self.legs.queries(Some(method)).collect();
        // One cell is asked about as one that any part of the unit might pass over.
        let over = if let [cell] = *route {
            self.place_over(scene, cell, &paths).map(|place| [place])
        } else {
            None
        };
        let route = over.as_ref().map_or(route, |place| &place[..]);
        Ok(why_not_by_legs(self.grid(scene), &queries, &paths, route)?
            .for_unit(&scene.grid, scene.units.size))
    }

    /// A place from which the unit covers `cell`: on its path if there is one, or else where it fits.
    fn place_over(&self, scene: &Scene, cell: Point, paths: &[Option<&Path>]) -> Option<Point> {
        let (size, ground) =
            (scene.units.size as i32, self.ground.as_ref().filter(|_| scene.grid.is_open(cell))?);
        let covers = |place: &Point| {
            (0..size).contains(&(cell.x - place.x)) && (0..size).contains(&(cell.y - place.y))
        };
        let walked = paths.iter().flatten().flat_map(|path| path.cells()).find(covers);
        walked.or_else(|| {
            (cell - Point::new(size - 1, size - 1))
                .square(size as usize)
                .filter(|&place| ground.is_open(place))
                .last()
        })
    }

    /// If a unit of one cell would do better than these `best` legs: its path, and what keeps this
    /// unit off it.
    pub fn squeeze(&self, scene: &Scene, best: &[Outcome]) -> Option<(Path, String)> {
        self.ground.as_ref()?;
        let small = Searcher::new()
            .travel(&scene.grid, &scene.trip(), Some(Algorithm::AStar.into()))
            .ok()?
            .into_path()?;
        let cost = self.legs.join(best).path().map(Path::cost);
        if cost.is_some_and(|cost| cost < small.cost() || same_cost(cost, small.cost())) {
            return None;
        }
        let why = Obstacle::narrow(&scene.grid, small.cells(), scene.units.size).map_or_else(
            || "This unit has to keep further from walls and dear ground.".to_owned(),
            |gap| scene.words().obstacle(scene.start, gap).replace("It is blocked:", "But"),
        );
        let text =
            format!("A unit of one cell has a way that costs {}. {why}", amount(small.cost()));
        Some((small, text))
    }

    /// How the legs ended, in a few words, given the verdict on their path if they have one.
    pub fn verdict(&self, scene: &Scene, legs: &[Outcome], verdict: Option<Verdict>) -> String {
        let is_stop = legs.len() < self.legs.queries(None).len();
        match (verdict, legs.last(), scene.units.size > 1) {
            (Some(Verdict::Shortest), ..) if self.legs.is_partial() => "As close as possible",
            (Some(verdict), ..) => return Words::verdict(verdict),
            (_, Some(Outcome::BlockedStart), true) => "No room at the start",
            (_, Some(Outcome::BlockedGoal), true) if is_stop => "No room at a stop",
            (_, Some(Outcome::BlockedGoal), true) => "No room at the goal",
            (_, Some(Outcome::BlockedGoal), false) if is_stop => "A stop is a wall",
            (_, outcome, _) => outcome.and_then(Words::failure).unwrap_or_default(),
        }
        .to_owned()
    }

    /// For a unit of one cell, the last of these legs if walls keep it from its goal.
    pub(crate) fn sealed_leg(&self, legs: &[Outcome]) -> Option<Query<'_>> {
        let sealed = legs.last() == Some(&Outcome::NoPath) && self.ground.is_none();
        self.legs.queries(None).nth(legs.len().saturating_sub(1)).filter(|_| sealed)
    }

    /// The fewest walls that seal such a leg off.
    pub fn gap(&self, scene: &Scene, legs: &[Outcome]) -> Vec<Point> {
        self.sealed_leg(legs).map_or_else(Vec::new, |query| fewest_walls(&scene.grid, query))
    }

    /// Why the legs end without a path or short of the goal, given the [`Journey::gap`].
    pub fn shortfall(&self, scene: &Scene, legs: &[Outcome], gap: &[Point]) -> Option<String> {
        let (words, size) = (scene.words(), scene.units.size);
        let query = self.legs.queries(None).nth(legs.len().checked_sub(1)?)?;
        Some(match self.legs.join(legs) {
            Outcome::Found(_) => return None,
            Outcome::Partial(path) => format!(
                "A stop or the goal is out of reach, so the path makes do with the reachable cell that is nearest in a straight line. It ends at {}.",
                words.cell(path.end())
            ),
            Outcome::NoPath if size > 1 => format!(
                "No way from {} to {} is wide enough for a {size} × {size} unit.",
                words.cell(query.start),
                words.cell(query.goal)
            ),
            Outcome::NoPath => words.sealed(query.start, gap),
            blocked => {
                let at = words.cell(if blocked == Outcome::BlockedStart {
                    query.start
                } else {
                    query.goal
                });
                if size > 1 {
                    format!(
                        "A {size} × {size} unit with its top left cell at {at} would cover a wall, or hang off the map."
                    )
                } else {
                    format!("{at} is a wall.")
                }
            }
        })
    }
}
