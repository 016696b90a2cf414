//! The document: a map, its ends and the searches to show. It can be edited, saved and linked to.

mod account;
mod autosave;
mod editor;
mod file;
mod history;
mod journey;
mod link;
mod standing;
mod units;

pub use account::{Account, Standard};
pub use autosave::Autosave;
pub use editor::{Editor, End};
pub use journey::Journey;
pub use link::Link;
pub use units::{Show, Units};

use crate::explain::{Words, count};
use crate::formats::Level;
use crate::generate::{Generated, far_apart, scatter};
use crate::grid::{Error, Grid, Point};
use crate::replay::Scout;
use crate::search::{Algorithm, Method, Query, Trip};

/// A map with two ends, and a method for each pane.
#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    /// What the user calls it.
    pub name: String,
    /// The cells and the diagonal rule.
    pub grid: Grid,
    /// What the user's editor calls the top left cell. It changes only how points are written.
    pub origin: Point,
    /// The start.
    pub start: Point,
    /// The goal.
    pub goal: Point,
    /// From one method up to [`Scene::MAX_PANES`].
    pub panes: Vec<Method>,
    /// Who moves, and where else to.
    pub units: Units,
}

impl Scene {
    /// The most panes.
    pub const MAX_PANES: usize = 4;
    /// The most cells that the page shows.
    pub const MAX_CELLS: usize = 2048 * 2048;

    /// Breadth-first search and A* on a map.
    pub fn new(name: &str, grid: Grid, start: Point, goal: Point) -> Self {
        let panes = vec![Algorithm::Bfs.into(), Algorithm::AStar.into()];
        Self {
            name: name.to_owned(),
            grid,
            origin: Point::default(),
            start,
            goal,
            panes,
            units: Units::default(),
        }
    }

    /// A first scene of this size: open ground on which A* is led astray for a while, and still
    /// does far less than breadth-first search.
    ///
    /// # Errors
    /// [`Error::Size`] if the grid would be empty or past the limits.
    pub fn opening(width: usize, height: usize) -> Result<Self, Error> {
        let mut scout = Scout::default();
        let mut layout = |seed: u64| {
            let Generated { grid, start, goal } = scatter((width, height), seed)?;
            let [bfs, astar] = [Algorithm::Bfs, Algorithm::AStar]
                .map(|algorithm| scout.find(&grid, Query::new(start, goal).using(algorithm)).1);
            Ok((bfs.abs_diff(5 * astar), Self::new("Untitled", grid, start, goal)))
        };
        let mut best = layout(0)?;
        for seed in 1..24 {
            best = std::cmp::min_by_key(best, layout(seed)?, |tried| tried.0);
        }
        Ok(best.1)
    }

    /// The three classic searches on a level. Ends that it does not mark are put far apart.
    pub fn of_level(name: &str, level: Level) -> Self {
        let marked = [level.start.is_some(), level.goal.is_some()];
        Self::as_marked(name, level).with_ends_apart(marked)
    }

    /// The same, but an end that it does not mark is left at the first cell.
    pub fn as_marked(name: &str, level: Level) -> Self {
        let [start, goal] = [level.start, level.goal].map(Option::unwrap_or_default);
        let panes =
            [Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::AStar].map(Method::from).into();
        Self { panes, origin: level.origin, ..Self::new(name, level.grid, start, goal) }
    }

    /// Moves the start and the goal far apart, except those that are to be `kept`.
    #[must_use]
    pub fn with_ends_apart(mut self, kept: [bool; 2]) -> Self {
        let Some([one, other]) = kept.contains(&false).then(|| far_apart(&self.grid)).flatten()
        else {
            return self;
        };
        let farther =
            |from: Point| if from.distance(one) > from.distance(other) { one } else { other };
        match kept {
            [true, _] => self.goal = farther(self.start),
            [_, true] => self.start = farther(self.goal),
            _ => (self.start, self.goal) = (one, other),
        }
        self
    }

    fn check_size(width: usize, height: usize) -> Result<(), String> {
        if width.saturating_mul(height) > Self::MAX_CELLS {
            let most = Self::MAX_CELLS;
            return Err(format!(
                "a {width} × {height} grid is past the page's limit of {most} cells (2048 × 2048)"
            ));
        }
        Grid::check_size(width, height).map_err(|error| error.to_string())
    }

    /// Whether the page can show this scene at this size. It keeps a recording of every leg.
    ///
    /// # Errors
    /// A sentence that names the limit.
    pub fn check_room(width: usize, height: usize, stops: usize) -> Result<(), String> {
        Self::check_size(width, height)?;
        let most = (Self::MAX_CELLS / (width * height) - 1).min(99);
        if stops > most {
            return Err(format!(
                "the page has room for {} on a {width} × {height} grid",
                count(most, "stop")
            ));
        }
        Ok(())
    }

    /// Whether the page can show this scene.
    ///
    /// # Errors
    /// As for [`Scene::check_room`].
    pub fn check_fits(&self) -> Result<(), String> {
        Self::check_room(self.grid.width(), self.grid.height(), self.units.stops.len())
    }

    /// Whether the map is so wide that panes show it best one above another.
    pub fn is_wide(&self) -> bool {
        self.grid.width() >= 3 * self.grid.height()
    }

    /// The start, the goals and the stops.
    pub fn ends(&self) -> Vec<(End, Point)> {
        let others =
            self.units.other_goals.iter().enumerate().map(|(at, &goal)| (End::OtherGoal(at), goal));
        let stops = self.units.stops.iter().enumerate().map(|(at, &stop)| (End::Stop(at), stop));
        [(End::Start, self.start), (End::Goal, self.goal)]
            .into_iter()
            .chain(others)
            .chain(stops)
            .collect()
    }

    /// Those of them that matter to what is on show.
    pub fn ends_in_use(&self) -> Vec<(End, Point)> {
        let mut ends = self.ends();
        ends.retain(|(end, _)| match self.units.show {
            Show::Path => true,
            Show::Range => *end == End::Start,
            Show::Flow => matches!(end, End::Goal | End::OtherGoal(_)),
            Show::Walker => matches!(end, End::Start | End::Goal),
        });
        ends
    }

    /// The whole trip.
    pub fn trip(&self) -> Trip {
        let Units { stops, other_goals, closest, .. } = self.units.clone();
        Trip { start: self.start, stops, goal: self.goal, other_goals, closest }
    }

    /// The search between the ends with this method.
    pub fn query(&self, method: Method) -> Query<'static> {
        Query::new(self.start, self.goal).using(method)
    }

    /// Wording that counts cells from this scene's origin.
    pub fn words(&self) -> Words {
        Words { origin: self.origin }
    }
}
