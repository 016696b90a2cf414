use super::history::{Change, History};
use super::standing::{settle, standing_room};
use super::{Scene, Units};
use crate::generate::Generated;
use crate::grid::{Cell, Diagonal, Grid, Named, Point};
use crate::search::line::staircase;
use crate::search::{Algorithm, Method};

/// A cell that a scene marks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    /// The start.
    Start,
    /// The goal.
    Goal,
    /// One of [`Units::other_goals`].
    OtherGoal(usize),
    /// One of [`Units::stops`].
    Stop(usize),
}

/// A scene with its history. Every edit can be undone, and none leaves an end on a wall.
///
/// [`Editor::stroke`], [`Editor::move_end`] and [`Editor::tune_pane`] add to one gesture, which is
/// undone as a whole, until [`Editor::end_gesture`] is called.
#[derive(Debug, Clone)]
pub struct Editor {
    scene: Scene,
    history: History,
}

impl Editor {
    /// Begins with nothing to undo.
    pub fn new(scene: Scene) -> Self {
        Self { scene, history: History::default() }
    }

    /// The scene as it is now.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// A number that starts at 0, and grows whenever the scene changes.
    pub fn version(&self) -> u64 {
        self.history.version
    }

    /// Gives the scene another name.
    pub fn rename(&mut self, name: &str) {
        if !name.trim().is_empty() {
            self.commit(Change::Name(name.trim().to_owned()));
        }
    }

    fn commit(&mut self, change: Change) {
        self.history.close();
        self.history.apply(&mut self.scene, change);
        self.history.close();
    }

    /// Paints a line, `width` cells wide, that not even a diagonal step can slip through. Where a
    /// wall would cover an end, it leaves the end open.
    pub fn stroke(&mut self, from: Point, to: Point, width: i32, cell: Cell) {
        let (grid, ends) = (&self.scene.grid, self.scene.ends());
        let cells: Vec<_> = staircase(from, to)
            .flat_map(|centre| (centre - Point::new(width / 2, width / 2)).square(width as usize))
            .filter(|&at| cell != Cell::Wall || ends.iter().all(|end| end.1 != at))
            .filter(|&at| grid.get(at).is_some_and(|before| before != cell))
            .map(|at| (at, cell))
            .collect();
        if !cells.is_empty() && cell.checked().is_ok() {
            self.history.apply(&mut self.scene, Change::Cells(cells));
        }
    }

    /// Moves an end to the cell nearest to `to` at which the unit fits.
    pub fn move_end(&mut self, end: End, to: Point) {
        let Scene { grid, start, goal, units, .. } = &self.scene;
        let (mut start, mut goal, mut units, to) =
            (*start, *goal, units.clone(), standing_room(grid, to, units.size));
        let moved = match end {
            End::Start => Some(&mut start),
            End::Goal => Some(&mut goal),
            End::OtherGoal(at) => units.other_goals.get_mut(at),
            End::Stop(at) => units.stops.get_mut(at),
        };
        if moved.is_some_and(|at| std::mem::replace(at, to) != to) {
            self.history.apply(&mut self.scene, Change::Marks(start, goal, units));
        }
    }

    /// Changes the units' settings. The ends move to the nearest cells at which the unit fits.
    ///
    /// # Errors
    /// A sentence, if a setting is out of range or there is no room for the stops.
    pub fn tune_units(&mut self, change: impl FnOnce(&mut Units)) -> Result<(), String> {
        let (grid, mut units) = (&self.scene.grid, self.scene.units.clone());
        change(&mut units);
        units.check()?;
        Scene::check_room(grid.width(), grid.height(), units.stops.len())?;
        if units != self.scene.units {
            let [start, goal] = settle(grid, [self.scene.start, self.scene.goal], &mut units);
            self.history.apply(&mut self.scene, Change::Marks(start, goal, units));
        }
        Ok(())
    }

    /// Gives a pane another method.
    pub fn tune_pane(&mut self, pane: usize, method: Method) {
        let mut panes = self.scene.panes.clone();
        if let Some(before) = panes.get_mut(pane).filter(|before| **before != method)
            && method.checked().is_ok()
        {
            *before = method;
            self.history.apply(&mut self.scene, Change::Panes(panes));
        }
    }

    /// Makes what follows a separate step of the history.
    pub fn end_gesture(&mut self) {
        self.history.close();
    }

    /// Takes back the gesture under way.
    pub fn cancel_gesture(&mut self) {
        self.history.cancel(&mut self.scene);
    }

    /// Adds a pane, with the first algorithm that is not on show, if there is room.
    pub fn add_pane(&mut self) {
        let panes = &self.scene.panes;
        let is_new =
            |algorithm: &&Algorithm| panes.iter().all(|pane| pane.algorithm != **algorithm);
        if let Some(&algorithm) = Algorithm::ALL.iter().find(is_new)
            && panes.len() < Scene::MAX_PANES
        {
            self.commit(Change::Panes([panes.as_slice(), &[algorithm.into()]].concat()));
        }
    }

    /// Removes a pane, unless it is the last.
    pub fn remove_pane(&mut self, pane: usize) {
        let mut panes = self.scene.panes.clone();
        if panes.len() > 1 && pane < panes.len() {
            panes.remove(pane);
            self.commit(Change::Panes(panes));
        }
    }

    /// Changes the diagonal rule.
    pub fn set_rule(&mut self, rule: Diagonal) {
        if rule != self.scene.grid.diagonal() {
            self.commit(Change::Rule(rule));
        }
    }

    /// Replaces the cells and the ends with a generated layout.
    pub fn lay_out(&mut self, Generated { grid, start, goal }: Generated) {
        self.replace_map(grid, start, goal);
    }

    /// Makes every cell floor.
    #[expect(clippy::missing_panics_doc, reason = "a grid of this size exists already")]
    pub fn clear(&mut self) {
        let Scene { grid, start, goal, .. } = &self.scene;
        let floor = Grid::new(grid.width(), grid.height()).expect("the scene has this size");
        if !grid.costs().eq(floor.costs()) {
            self.replace_map(floor, *start, *goal);
        }
    }

    /// Crops the map or adds floor, at the right and the bottom.
    ///
    /// # Errors
    /// As for [`Scene::check_room`].
    pub fn resize(&mut self, width: usize, height: usize) -> Result<(), String> {
        Scene::check_room(width, height, self.scene.units.stops.len())?;
        let before = &self.scene.grid;
        if (width, height) == (before.width(), before.height()) {
            return Ok(());
        }
        let grid = Grid::from_fn(width, height, |at| before.get(at).unwrap_or(Cell::FLOOR));
        let grid = grid.map_err(|error| error.to_string())?;
        // An end needs somewhere to stand, even where only walls are left.
        let grid =
            if grid.costs().len() == 0 { Grid::new(width, height).unwrap_or(grid) } else { grid };
        let start = grid.nearest(self.scene.start, |at| grid.is_open(at)).unwrap_or_default();
        let apart = |at: Point| at != start || self.scene.start == self.scene.goal;
        let goal = grid.nearest(self.scene.goal, |at| grid.is_open(at) && apart(at));
        self.replace_map(grid, start, goal.unwrap_or(start));
        Ok(())
    }

    fn replace_map(&mut self, grid: Grid, start: Point, goal: Point) {
        let Scene { name, origin, panes, units, .. } = &self.scene;
        let mut units = units.clone();
        let [start, goal] = settle(&grid, [start, goal], &mut units);
        let grid = grid.with_diagonal(self.scene.grid.diagonal());
        self.commit(Change::Whole(Box::new(Scene {
            name: name.clone(),
            origin: *origin,
            panes: panes.clone(),
            units,
            grid,
            start,
            goal,
        })));
    }

    /// Puts another scene in this one's place.
    pub fn open(&mut self, scene: Scene) {
        self.commit(Change::Opened(Box::new(scene)));
    }

    /// Whether the next undo, or else the next redo, would bring another scene back.
    pub fn crosses_opening(&self, back: bool) -> bool {
        self.history.crosses_opening(back)
    }

    /// Takes the latest edit back.
    pub fn undo(&mut self) {
        self.history.undo(&mut self.scene);
    }

    /// Makes the edit that was undone last again.
    pub fn redo(&mut self) {
        self.history.redo(&mut self.scene);
    }

    /// Whether there is an edit to undo.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is an edit to redo.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }
}
