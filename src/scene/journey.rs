//! A scene's trip for its unit: the grid and the legs to search.

use super::Scene;
use crate::explain::{Answer, RouteError, why_not_by_legs};
use crate::grid::{Error, Grid, Point};
use crate::replay::Inquiry;
use crate::search::{Algorithm, Legs, Method, Outcome, Path, Query, Search, Trip};

/// Above this size, making a unit's grid afresh is quicker than patching it.
const PATCHED: usize = 8;

/// What searching a scene comes down to. Its methods take the scene that it was made from.
#[derive(Debug, Clone)]
pub struct Journey {
    /// The grid for a unit larger than a cell.
    pub(super) ground: Option<Grid>,
    /// The revision of the scene's grid, the unit's size and the trip that it was made for.
    made_for: (u64, usize, Trip),
    pub(super) legs: Legs,
    /// Finds the cheapest of several cells that are equally close. The legs are void while it is open.
    inquiry: Inquiry,
}

impl Journey {
    /// The journey of a scene.
    ///
    /// # Errors
    /// If a point of the scene is not on its grid, or its unit has no size.
    pub fn new(scene: &Scene) -> Result<Self, Error> {
        let mut journey = Self::begin(scene)?;
        while journey.is_pending() {
            journey.work(scene);
        }
        Ok(journey)
    }

    /// The same, but it may be pending.
    pub(crate) fn begin(scene: &Scene) -> Result<Self, Error> {
        let ground =
            (scene.units.size != 1).then(|| scene.grid.for_unit(scene.units.size)).transpose()?;
        Self::on(scene, ground, Inquiry::default())
    }

    fn on(scene: &Scene, ground: Option<Grid>, mut inquiry: Inquiry) -> Result<Self, Error> {
        let search =
            &mut |grid: &Grid, query: Query| inquiry.find(grid, query.using(Algorithm::AStar));
        let legs = scene.trip().legs_with(ground.as_ref().unwrap_or(&scene.grid), search)?;
        // Its tables are large.
        let inquiry = if inquiry.is_open() { inquiry } else { Inquiry::default() };
        let made_for = (scene.grid.revision(), scene.units.size, scene.trip());
        Ok(Self { ground, made_for, legs, inquiry })
    }

    /// Whether it takes more searching to know the legs.
    pub(crate) fn is_pending(&self) -> bool {
        self.inquiry.is_open()
    }

    /// Does a slice of that.
    pub(crate) fn work(&mut self, scene: &Scene) {
        self.inquiry.advance(self.ground.as_ref().unwrap_or(&scene.grid));
        if !self.is_pending() {
            let (ground, inquiry) = (self.ground.take(), std::mem::take(&mut self.inquiry));
            *self = Self::on(scene, ground, inquiry).expect("it was made from this scene");
        }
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
                Self::on(scene, Some(ground), Inquiry::default())?
            }
            None => Self::begin(scene)?,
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
        search: Search<'_>,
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
        Ok(why_not_by_legs(self.grid(scene), &queries, &paths, route, search)?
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
}
