use super::meetings::{Meeting, meetings};
use super::route::{complete, fill_in, obstacle, spent_along};
use super::{Cause, Obstacle, RouteError, same_cost};
use crate::grid::{Grid, Point};
use crate::search::{Path, Query, Search};

/// Where a route leaves the path that was found, until it meets it again.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stretch {
    /// The cell at which they part.
    pub from: Point,
    /// The cell at which they meet.
    pub to: Point,
    /// What the route costs in between.
    pub route_cost: f64,
    /// What the path found costs in between.
    pub found_cost: f64,
}

/// Why a search did not take a route.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Finding {
    /// It cannot be walked.
    Blocked(Obstacle),
    /// It costs more, and most of all on this stretch.
    Dearer(Stretch),
    /// It costs the same. This is where it first differs, unless it is the very path.
    Tie(Option<Stretch>),
    /// It costs less, and the search missed it.
    Cheaper(Cause),
}

/// A route, held against the path that a search found.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// The answer.
    pub finding: Finding,
    /// The cell at which it is decided: the obstacle, or where the two part.
    pub at: Point,
    /// Every cell of the route.
    pub route: Vec<Point>,
    /// Whether the route as given stopped short of an end, and was joined to it by a best path.
    pub completed: bool,
    /// What the route costs, unless it is blocked.
    pub route_cost: Option<f64>,
    /// The path that the search found.
    pub found: Option<Path>,
    /// On a trip with stops, the ends of the leg that all this is about.
    pub leg: Option<[Point; 2]>,
}

/// Why `query`, which gave `found`, did not go through `points`: a whole route by its cells or
/// turning points, in either direction, or any part of one down to a single cell.
///
/// # Errors
/// If the points are not a route on this grid.
pub fn why_not(
    grid: &Grid,
    query: Query,
    found: Option<&Path>,
    points: &[Point],
    search: Search<'_>,
) -> Result<Answer, RouteError> {
    let mut given = fill_in(grid, points)?;
    // Many games keep a path from its goal backwards.
    let detour = |from: Point, to: Point| detour(query, from, to);
    let (first, last) = (given[0], given[given.len() - 1]);
    if detour(last, first) < detour(first, last) {
        given.reverse();
    }
    let walkable = found.filter(|path| !path.is_any_angle());
    let route =
        obstacle(grid, &given).map_or_else(|| complete(grid, query, &given, walkable, search), Err);
    let (route, path) = match (route, found) {
        (Ok(route), Some(path)) => (route, path),
        (stopped, _) => {
            let (at, obstacle) = stopped.err().unwrap_or((first, Obstacle::Sealed(query.goal)));
            let (finding, found) = (Finding::Blocked(obstacle), found.cloned());
            return Ok(Answer {
                finding,
                at,
                route: given,
                completed: false,
                route_cost: None,
                leg: None,
                found,
            });
        }
    };

    let walked = Path::along_grid(grid, &route);
    let (route_cost, found_cost) = (walked.cost(), path.cost());
    let whole = Stretch { from: query.start, to: walked.end(), route_cost, found_cost };
    let apart = if path.is_any_angle() || path.end() != walked.end() {
        vec![whole]
    } else {
        stretches(grid, &route, path)
    };
    let excess = |stretch: &&Stretch| stretch.route_cost - stretch.found_cost;
    let by_excess = |one: &&Stretch, other: &&Stretch| excess(one).total_cmp(&excess(other));
    let (finding, stretch) = if same_cost(route_cost, found_cost) {
        (Finding::Tie(apart.first().copied()), apart.first())
    } else if route_cost > found_cost {
        let worst = apart.iter().max_by(by_excess);
        (Finding::Dearer(*worst.unwrap_or(&whole)), worst)
    } else {
        (
            Finding::Cheaper(Cause::of(grid, query, path, &walked, search)),
            apart.iter().min_by(by_excess),
        )
    };
    Ok(Answer {
        finding,
        at: stretch.map_or(path.end(), |stretch| stretch.from),
        completed: route.len() > given.len(),
        route,
        route_cost: Some(route_cost),
        found: Some(path.clone()),
        leg: None,
    })
}

/// How far it is in straight lines from the start to `from`, and from `to` to a goal.
fn detour(query: Query, from: Point, to: Point) -> f64 {
    query.start.distance(from)
        + query.goals().map(|goal| to.distance(goal)).fold(f64::INFINITY, f64::min)
}

/// [`why_not`] for a trip. A route through every stop is held against each leg in turn, and any
/// other against the leg that it is least out of the way for.
pub(crate) fn why_not_by_legs(
    grid: &Grid,
    legs: &[Query],
    found: &[Option<&Path>],
    points: &[Point],
    search: Search<'_>,
) -> Result<Answer, RouteError> {
    let mut answer = |leg: usize, part: &[Point]| {
        let answer = why_not(grid, legs[leg], found.get(leg).copied().flatten(), part, search)?;
        Ok(Answer { leg: (legs.len() > 1).then_some([legs[leg].start, legs[leg].goal]), ..answer })
    };
    let cells = fill_in(grid, points)?;
    let mut cuts = vec![0];
    for leg in &legs[1..] {
        let from = cuts[cuts.len() - 1];
        cuts.extend(cells[from..].iter().position(|&cell| cell == leg.start).map(|at| from + at));
    }
    if legs.len() == 1 || cuts.len() < legs.len() {
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let extra = |&leg: &usize| {
            detour(legs[leg], first, last) - detour(legs[leg], legs[leg].start, legs[leg].start)
        };
        return answer(
            (0..found.len()).min_by(|one, other| extra(one).total_cmp(&extra(other))).unwrap_or(0),
            &cells,
        );
    }
    cuts.push(cells.len() - 1);
    let answers = (0..found.len())
        .map(|leg| answer(leg, &cells[cuts[leg]..=cuts[leg + 1]]))
        .collect::<Result<Vec<_>, _>>()?;
    let gravity = |answer: &Answer| match answer.finding {
        Finding::Blocked(_) => 0,
        Finding::Dearer(_) | Finding::Cheaper(_) => 1,
        Finding::Tie(apart) => 2 + usize::from(apart.is_none()),
    };
    answers.into_iter().min_by_key(gravity).ok_or(RouteError::Empty)
}

/// The stretches on which two routes between the same ends differ.
fn stretches(grid: &Grid, route: &[Point], found: &Path) -> Vec<Stretch> {
    let met = meetings(grid, found, route.iter());
    let (mut stretches, mut latest) = (Vec::new(), (0, 0.0, Meeting::default()));
    for (at, (cell, spent)) in spent_along(grid, route.iter().copied()).enumerate().skip(1) {
        let ((parted, spent_then, then), is_last) = (latest, at == route.len() - 1);
        let Some(&now) = met.get(&cell).filter(|now| now.place > then.place || is_last) else {
            continue;
        };
        if (at, now.place) != (parted + 1, then.place + 1) {
            let (route_cost, found_cost) = (spent - spent_then, now.spent - then.spent);
            stretches.push(Stretch { from: route[parted], to: cell, route_cost, found_cost });
        }
        latest = (at, spent, now);
    }
    stretches
}
