use crate::grid::{Cell, Error, Grid, Point};
use crate::replay::Recording;
use crate::search::{Algorithm, Outcome, Query, Replanner};

/// A unit that walks to its goal, and plans again whenever what it knows of the map changes. Each
/// time, D* Lite repairs the plan, and A* finds one afresh for comparison.
#[derive(Debug, Clone)]
pub struct Walker {
    trail: Vec<Point>,
    goal: Point,
    /// With limited sight: its radius, and the map as last seen, which is floor where it never was.
    sight: Option<(usize, Grid)>,
    seen: Vec<bool>,
    planner: Replanner,
    plan: Option<Outcome>,
    /// The cells still to be walked, the next one last.
    ahead: Vec<Point>,
    repaired: Vec<bool>,
    afresh: Recording,
    plans: usize,
    latest: usize,
    totals: [usize; 2],
}

impl Walker {
    /// A walker at the start. It knows the whole map, or what comes within `sight` cells of it.
    ///
    /// # Errors
    /// [`Error::Outside`] if an end is not on the grid.
    pub fn new(
        grid: &Grid,
        start: Point,
        goal: Point,
        sight: Option<usize>,
    ) -> Result<Self, Error> {
        let cells = grid.width() * grid.height();
        // It has to see the corners of its next step.
        let blank = |radius: usize| Ok((radius.max(2), Grid::new(grid.width(), grid.height())?));
        let mut walker = Self {
            trail: vec![start],
            goal,
            sight: sight.map(blank).transpose()?,
            seen: vec![sight.is_none(); cells],
            planner: Replanner::new(goal),
            plan: None,
            ahead: Vec::new(),
            repaired: vec![false; cells],
            afresh: Recording::begin(grid, Query::new(start, goal).using(Algorithm::AStar))?,
            plans: 0,
            latest: 0,
            totals: [0; 2],
        };
        walker.look(grid);
        Ok(walker)
    }

    /// Takes in the map, which has the size that it had, and starts on a new plan if it has changed.
    pub fn look(&mut self, grid: &Grid) {
        let at = self.at();
        if let Some((radius, known)) = &mut self.sight {
            known.set_diagonal(grid.diagonal());
            let around = (at - Point::new(1, 1) * *radius as i32).square(2 * *radius + 1);
            for cell in around.filter(|cell| cell.distance(at) <= *radius as f64 + 0.5) {
                if known.set(cell, grid.get(cell).unwrap_or(Cell::Wall)).is_ok() {
                    self.seen[cell.y as usize * grid.width() + cell.x as usize] = true;
                }
            }
        }
        let known = self.sight.as_ref().map_or(grid, |sight| &sight.1);
        if !self.afresh.is_of(known, self.afresh.query()) && !self.has_arrived() {
            self.afresh.restart(known, Query::new(at, self.goal).using(Algorithm::AStar));
            self.plan = None;
        }
    }

    /// Plans further, by up to `budget` cells for each planner.
    pub fn work(&mut self, grid: &Grid, budget: usize) {
        if self.plan.is_some() {
            return;
        }
        let (known, at) = (self.sight.as_ref().map_or(grid, |sight| &sight.1), self.at());
        self.afresh.advance(known, budget);
        if self.afresh.outcome().is_some() {
            self.plan = self.planner.advance(known, at, budget).ok().flatten();
        }
        if let Some(plan) = &self.plan {
            self.ahead = plan.path().map_or_else(Vec::new, |path| path.cells().skip(1).collect());
            self.ahead.reverse();
            self.repaired.fill(false);
            self.planner.explored().for_each(|cell| {
                self.repaired[cell.y as usize * grid.width() + cell.x as usize] = true
            });
            (self.plans, self.latest) = (self.plans + 1, self.planner.explored().count());
            self.totals = [self.totals[0] + self.latest, self.totals[1] + self.afresh.steps()];
        }
    }

    /// Takes the next step of its plan, if it has one.
    pub fn step(&mut self, grid: &Grid) {
        if let Some(next) = self.plan.is_some().then(|| self.ahead.pop()).flatten() {
            self.trail.push(next);
            self.look(grid);
        }
    }

    /// Where it is.
    pub fn at(&self) -> Point {
        self.trail[self.trail.len() - 1]
    }

    /// Whether it is at the goal.
    pub fn has_arrived(&self) -> bool {
        self.at() == self.goal
    }

    /// Every cell that it has stood on.
    pub fn trail(&self) -> &[Point] {
        &self.trail
    }

    /// The latest plan, once it is made.
    pub fn plan(&self) -> Option<&Outcome> {
        self.plan.as_ref()
    }

    /// What is left of the plan, from where it is.
    pub fn ahead(&self) -> impl Iterator<Item = Point> {
        std::iter::once(self.at()).chain(self.ahead.iter().rev().copied())
    }

    /// The search that A* made for the latest plan.
    pub fn afresh(&self) -> &Recording {
        &self.afresh
    }

    /// The number of plans so far.
    pub fn plans(&self) -> usize {
        self.plans
    }

    /// For D* Lite and for A*, the cells explored for the latest plan and for all of them.
    pub fn explored(&self) -> [(usize, usize); 2] {
        [(self.latest, self.totals[0]), (self.afresh.steps(), self.totals[1])]
    }

    /// For a cell by its place in the rows, whether it has been seen, and whether D* Lite explored
    /// it for the latest plan.
    pub(crate) fn knows(&self, cell: usize) -> (bool, bool) {
        (self.seen[cell], self.repaired[cell])
    }
}
