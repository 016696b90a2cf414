//! What to say about how a journey's searches ended.

use super::{Journey, Scene};
use crate::explain::{Cause, Obstacle, Verdict, Words, amount, fewest_walls, same_cost};
use crate::grid::Point;
use crate::search::{Algorithm, Method, Outcome, Path, Query, Search, Trip, at_once};

/// All that can be said of a journey before any method is judged on it.
#[derive(Debug, Clone)]
pub struct Standard<'a> {
    scene: &'a Scene,
    journey: &'a Journey,
    legs: &'a [Outcome],
    /// How the whole trip ends at best.
    pub best: Outcome,
    /// Why even that has no path, or falls short of the goal.
    shortfall: Option<String>,
    squeeze: Option<Squeeze>,
}

/// The better path of a unit of one cell, and what keeps a larger unit off it.
#[derive(Debug, Clone)]
struct Squeeze {
    path: Path,
    reason: String,
}

/// One method's result, held against the [`Standard`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Account {
    /// How the whole trip ended.
    pub outcome: Outcome,
    /// The verdict on its path, if it has one.
    pub verdict: Option<Verdict>,
    /// That, or why there is no path, in a few words.
    pub title: String,
    /// Why its path is not the best one.
    pub cause: Option<Cause>,
    /// The reasons in full. Empty for a shortest path with nothing more to it.
    pub reason: String,
}

impl Standard<'_> {
    /// The path of a unit of one cell, if it does better than the scene's unit.
    pub fn short_cut(&self) -> Option<&Path> {
        self.squeeze.as_ref().map(|squeeze| &squeeze.path)
    }

    /// Judges the legs that a method `found`.
    pub fn judge(&self, method: Method, found: &[Outcome], search: Search<'_>) -> Account {
        let Self { scene, journey, .. } = *self;
        let outcome = journey.legs.join(found);
        let verdict =
            outcome.path().zip(self.best.path()).map(|(path, best)| Verdict::of(path, best));
        let cause = verdict.and_then(|_| journey.cause(scene, method, found, self.legs, search));
        let reasons = [
            self.shortfall.clone(),
            cause.map(|cause| scene.words().cause(cause)),
            self.squeeze.as_ref().map(|squeeze| squeeze.reason.clone()),
        ];
        let reason = reasons.into_iter().flatten().collect::<Vec<_>>().join(" ");
        Account { outcome, verdict, title: journey.verdict(scene, found, verdict), cause, reason }
    }
}

impl Journey {
    /// The standard that is set by the `best` legs, which have been searched.
    pub fn standard<'a>(&'a self, scene: &'a Scene, best: &'a [Outcome]) -> Standard<'a> {
        let gap = self.sealed_leg(best).map(|query| fewest_walls(&scene.grid, query));
        self.standard_with_gap(scene, best, &gap.unwrap_or_default(), &mut at_once)
    }

    /// The same, given the fewest walls that close the [`Journey::sealed_leg`].
    pub(crate) fn standard_with_gap<'a>(
        &'a self,
        scene: &'a Scene,
        best: &'a [Outcome],
        gap: &[Point],
        search: Search<'_>,
    ) -> Standard<'a> {
        let whole = self.legs.join(best);
        let shortfall = self.shortfall(scene, best.len(), &whole, gap);
        let squeeze = self.ground.as_ref().and_then(|_| Squeeze::of(scene, &whole, search));
        Standard { scene, journey: self, legs: best, best: whole, shortfall, squeeze }
    }

    /// How the legs ended, in a few words, given the verdict on their path if they have one.
    pub(crate) fn verdict(
        &self,
        scene: &Scene,
        legs: &[Outcome],
        verdict: Option<Verdict>,
    ) -> String {
        let is_stop = legs.len() < self.legs.queries(None).len();
        match (verdict, legs.last(), scene.units.size > 1) {
            (Some(Verdict::Shortest), ..) if self.legs.is_partial() => "As close as possible",
            (Some(verdict), ..) => return Words::verdict(verdict),
            (_, Some(Outcome::BlockedGoal), true) if is_stop => "No room at a stop",
            (_, Some(Outcome::BlockedGoal), false) if is_stop => "A stop is a wall",
            (_, outcome, _) => outcome
                .and_then(|outcome| Words::failure_of_unit(outcome, scene.units.size))
                .unwrap_or_default(),
        }
        .to_owned()
    }

    /// For a unit of one cell, the last of these legs if walls keep it from its goal.
    pub(crate) fn sealed_leg(&self, legs: &[Outcome]) -> Option<Query<'_>> {
        let sealed = legs.last() == Some(&Outcome::NoPath) && self.ground.is_none();
        self.legs.queries(None).nth(legs.len().saturating_sub(1)).filter(|_| sealed)
    }

    /// Why the trip, of which so many legs were searched, ends without a path or short of the goal.
    fn shortfall(
        &self,
        scene: &Scene,
        legs: usize,
        whole: &Outcome,
        gap: &[Point],
    ) -> Option<String> {
        let (words, size) = (scene.words(), scene.units.size);
        let query = self.legs.queries(None).nth(legs.checked_sub(1)?)?;
        Some(match whole {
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
                let at = words.cell(if *blocked == Outcome::BlockedStart {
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

    /// Why the legs that a method `found` are not the `best` ones, if they are not.
    fn cause(
        &self,
        scene: &Scene,
        method: Method,
        found: &[Outcome],
        best: &[Outcome],
        search: Search<'_>,
    ) -> Option<Cause> {
        let paths = found.iter().zip(best).map_while(|(found, best)| found.path().zip(best.path()));
        let mut legs = self.legs.queries(Some(method)).zip(paths);
        let (query, (found, best)) =
            legs.find(|(_, (found, best))| Verdict::of(found, best) != Verdict::Shortest)?;
        Some(Cause::of(self.grid(scene), query, found, best, search))
    }
}

impl Squeeze {
    /// That of a scene's large unit, if one of one cell would do better than its `best`.
    fn of(scene: &Scene, best: &Outcome, search: Search<'_>) -> Option<Self> {
        let cost = match best {
            Outcome::Found(path) => Some(path.cost()),
            Outcome::Partial(_) | Outcome::NoPath => None,
            Outcome::BlockedStart | Outcome::BlockedGoal => return None,
        };
        let legs = Trip { closest: false, ..scene.trip() }.legs(&scene.grid).ok()?;
        let leg = |query: Query| search(&scene.grid, query).map(Outcome::Found).ok_or(());
        let small =
            legs.join(&legs.search(Some(Algorithm::AStar.into()), leg).ok()?).into_path()?;
        if cost.is_some_and(|cost| cost < small.cost() || same_cost(cost, small.cost())) {
            return None;
        }
        let ground = if scene.grid.is_uniform() { "" } else { " and dear ground" };
        let why = Obstacle::narrow(&scene.grid, small.cells(), scene.units.size).map_or_else(
            || format!("This unit has to keep further from walls{ground}."),
            |gap| format!("But {}.", scene.words().obstacle(scene.start, gap)),
        );
        let reason =
            format!("A unit of one cell has a way that costs {}. {why}", amount(small.cost()));
        Some(Self { path: small, reason })
    }
}
