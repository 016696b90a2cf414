//! Sentences about results, shared by the page and the command.

use super::{Answer, Cause, Finding, Obstacle, RouteError, Stretch, Verdict};
use crate::grid::{Named, Point};
use crate::replay::Summary;
use crate::search::{Method, Outcome};

/// A cost as people read it: at most two decimals, unless that would make it look like nothing.
pub fn amount(value: f64) -> String {
    let decimals = if value.abs() < 0.005 { 6 } else { 2 };
    let text = format!("{:.decimals$}", value + 0.0);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A number with its noun, such as "1 step" or "3 steps".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A time, to about three digits.
pub fn duration(seconds: f64) -> String {
    let (value, unit) = match seconds {
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

/// The headings of [`figures`].
pub const FIGURES: [&str; 6] = ["Explored", "Peak waiting", "Cost", "Steps", "Turns", "Time"];

/// A search's row in a table that compares several.
pub fn figures(summary: &Summary, seconds: f64) -> [String; 6] {
    let [cost, steps, turns] =
        summary.outcome.path().map_or(["–"; 3].map(str::to_owned), |path| {
            [amount(path.cost()), path.steps().to_string(), path.turns().to_string()]
        });
    let [explored, peak] = [summary.explored, summary.peak_waiting].map(|cells| cells.to_string());
    [explored, peak, cost, steps, turns, duration(seconds)]
}

/// Puts explanations into English.
#[derive(Debug, Clone, Copy, Default)]
pub struct Words {
    /// What the user's editor calls the top left cell.
    pub origin: Point,
}

impl Words {
    /// A cell, as the user's editor counts.
    pub fn cell(self, point: Point) -> String {
        (point + self.origin).to_string()
    }

    /// How a search ended, in a few words, where it found no path.
    pub fn failure(outcome: &Outcome) -> Option<&'static str> {
        match outcome {
            Outcome::Found(_) | Outcome::Partial(_) => None,
            Outcome::NoPath => Some("No path"),
            Outcome::BlockedStart => Some("The start is a wall"),
            Outcome::BlockedGoal => Some("The goal is a wall"),
        }
    }

    /// The same for a unit of some size, which can be blocked where there is no wall.
    pub(crate) fn failure_of_unit(outcome: &Outcome, size: usize) -> Option<&'static str> {
        match outcome {
            Outcome::BlockedStart if size > 1 => Some("No room at the start"),
            Outcome::BlockedGoal if size > 1 => Some("No room at the goal"),
            _ => Self::failure(outcome),
        }
    }

    /// A verdict, in a few words.
    pub fn verdict(verdict: Verdict) -> String {
        match verdict {
            Verdict::Shortest => "Shortest path".to_owned(),
            Verdict::Above { cost, best } => {
                let percent = 100.0 * (cost - best) / best;
                let percent = if percent < 9.5 { amount(percent) } else { format!("{percent:.0}") };
                format!("{percent}% above the best ({})", amount(best))
            }
            Verdict::AnyAngle { best, .. } => {
                format!("Any angle; best on the grid {}", amount(best))
            }
        }
    }

    /// Why a search missed a cheaper path.
    pub fn cause(self, cause: Cause) -> String {
        match cause {
            Cause::CountsSteps { steps, best_steps } => format!(
                "Breadth-first search counts steps, not what they cost. Its path has {}, and the \
                 cheaper one has {}.",
                count(steps, "step"),
                if steps == best_steps { "just as many".to_owned() } else { best_steps.to_string() }
            ),
            Cause::Dives => "Depth-first search follows one way as far as it goes, and keeps the \
                             first path that reaches the goal. It never compares costs."
                .to_owned(),
            Cause::IgnoresCost => "Greedy search ignores the cost so far. It takes whichever cell \
                                   looks nearest to the goal, however dear the way there was."
                .to_owned(),
            Cause::Weight(weight) => format!(
                "The weight is {}, which is above 1. The estimate then counts for more than the \
                 cost so far, so the search hurries on and passes a cheaper way by.",
                amount(weight)
            ),
            Cause::Overestimate { heuristic, at, estimate, truth } => format!(
                "The {} estimate overestimates with diagonal steps. At {} it says {} to go, where \
                 {} is enough, so the cheaper way looks dearer than it is.",
                heuristic.label(),
                self.cell(at),
                amount(estimate),
                amount(truth)
            ),
            Cause::Inconsistent(heuristic) => format!(
                "The {} estimate overestimates a diagonal step, counting it as two straight ones. \
                 So some cells are explored before their cheapest way is known.",
                heuristic.label()
            ),
            Cause::AnyAngle => "This path is made of lines at any angle, each paying for its length \
                                inside every cell. It cannot be compared step for step with a path \
                                from cell to cell, and it is not sure to be the shortest of its kind."
                .to_owned(),
        }
    }

    /// What changing from one method to another amounts to, as a command.
    pub fn fix(from: Method, to: Method) -> String {
        let changes = [
            (from.heuristic != to.heuristic, "use the estimate that fits"),
            (from.weight != to.weight, "set the weight to 1"),
            (from.smooth != to.smooth, "turn smoothing off"),
        ];
        if from.algorithm != to.algorithm {
            return format!("Switch to {}", to.algorithm.label());
        }
        let changes: Vec<&str> = changes.iter().filter(|made| made.0).map(|made| made.1).collect();
        let mut text = changes.join(" and ");
        text.get_mut(..1).map(str::make_ascii_uppercase);
        text
    }

    /// The name of a finding, as scripts read it.
    pub fn finding(finding: Finding) -> &'static str {
        match finding {
            Finding::Blocked(_) => "blocked",
            Finding::Dearer(_) => "dearer",
            Finding::Tie(_) => "tie",
            Finding::Cheaper(_) => "cheaper",
        }
    }

    /// Why a search did not take a route.
    pub fn answer(self, answer: &Answer) -> String {
        let leg = answer.leg.map(|[from, to]| {
            format!("On the leg from {} to {}: ", self.cell(from), self.cell(to))
        });
        leg.unwrap_or_default() + &self.finding_in_full(answer)
    }

    fn finding_in_full(self, answer: &Answer) -> String {
        let subject = if answer.completed { "The best route through there" } else { "This route" };
        let route = answer.route_cost.unwrap_or_default();
        let found = answer.found.as_ref().map_or(0.0, crate::Path::cost);
        let (cost, gap, found) = (amount(route), amount((route - found).abs()), amount(found));
        let apart = |stretch: Stretch| (self.cell(stretch.from), self.cell(stretch.to));
        match answer.finding {
            Finding::Blocked(obstacle) => {
                format!("It is blocked: {}.", self.obstacle(answer.at, obstacle))
            }
            Finding::Dearer(stretch) => format!(
                "{subject} is dearer by {gap}: it costs {cost}, and the path found costs {found}. \
                 From {} to {} it costs {} against {}.",
                apart(stretch).0,
                apart(stretch).1,
                amount(stretch.route_cost),
                amount(stretch.found_cost)
            ),
            Finding::Tie(None) => {
                format!("{subject} is the path that it found, at a cost of {cost}.")
            }
            Finding::Tie(Some(stretch))
                if answer.found.as_ref().map(crate::Path::end) != answer.route.last().copied() =>
            {
                format!(
                    "{subject} ties with the path found: both cost {cost}. It ends at another goal, {}, and a search stops at the first that it takes.",
                    apart(stretch).1
                )
            }
            Finding::Tie(Some(stretch)) => format!(
                "{subject} ties with the path found: both cost {cost}. They part at {} and meet at \
                 {}, and a search keeps just one of the ways into a cell.",
                apart(stretch).0,
                apart(stretch).1
            ),
            Finding::Cheaper(cause) => format!(
                "{subject} is cheaper by {gap}: it costs {cost}, and the path found costs {found}. {}",
                self.cause(cause)
            ),
        }
    }

    /// What stops a route at a cell, as a clause.
    pub fn obstacle(self, at: Point, obstacle: Obstacle) -> String {
        let at = self.cell(at);
        match obstacle {
            Obstacle::Wall => format!("{at} is a wall"),
            Obstacle::Diagonal(from) => format!(
                "the step from {} to {at} is diagonal, and there are 4 directions",
                self.cell(from)
            ),
            Obstacle::Corner { from, wall } => format!(
                "the step from {} to {at} cuts the corner of the wall at {}",
                self.cell(from),
                self.cell(wall)
            ),
            Obstacle::Narrow { gap: [first, last], size } => format!(
                "the gap at {} is {} wide, and a {size} × {size} unit needs {size}",
                if first == last {
                    self.cell(first)
                } else {
                    format!("{} to {}", self.cell(first), self.cell(last))
                },
                count(first.distance(last) as usize + 1, "cell")
            ),
            Obstacle::Footprint { place, wall, size } => format!(
                "a {size} × {size} unit with its top left cell at {} would cover {}, which is a wall or off the map",
                self.cell(place),
                self.cell(wall)
            ),
            Obstacle::Sealed(end) => {
                format!("no path joins {at} and {}", self.cell(end))
            }
        }
    }

    /// Why some points are not a route.
    pub fn route_error(self, error: RouteError) -> String {
        match error {
            RouteError::Empty => "the route has no cell".to_owned(),
            RouteError::TooLong => {
                format!("the route is past the limit of {} cells", crate::Grid::MAX_CELLS)
            }
            RouteError::Outside(point) => format!("{} is outside the map", self.cell(point)),
            RouteError::Gap(from, to) => format!(
                "the route jumps from {} to {}; give the cells between them",
                self.cell(from),
                self.cell(to)
            ),
        }
    }

    /// Why there is no path, given the fewest walls that would open one.
    pub(crate) fn sealed(self, from: Point, walls: &[Point]) -> String {
        let named: Vec<String> = walls.iter().take(4).map(|&wall| self.cell(wall)).collect();
        format!(
            "The region around {} is sealed off from where the path has to go. Removing {} would join them: \
             {}{}.",
            self.cell(from),
            count(walls.len(), "wall"),
            named.join(" and "),
            if walls.len() > named.len() { " and on from there" } else { "" }
        )
    }
}
