//! The words above and below a pane.

use std::fmt;

use super::Stage;
use crate::explain::{Verdict, amount};
use crate::grid::Named;
use crate::search::{Heuristic, Order, Outcome};

/// What kind of news a status is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    /// There is no result yet.
    #[default]
    Pending,
    /// It is a plain fact.
    Plain,
    /// The result is the best.
    Good,
    /// The result cannot be ranked, and there is more to say.
    Neutral,
    /// The result is not the best, and there is a reason.
    Bad,
}

/// A pane's figures and its verdict, at the step on show.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Status {
    /// Two numbers, each with its name. Either may be empty.
    pub figures: [(String, &'static str); 2],
    /// What kind of verdict it is.
    pub tone: Tone,
    /// The verdict, which is empty until there is one.
    pub verdict: String,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<String> =
            self.figures.iter().map(|(number, name)| format!("{number} {name}")).collect();
        parts.push(self.verdict.clone());
        parts.retain(|part| !part.trim().is_empty());
        f.write_str(&parts.join(", "))
    }
}

impl Stage {
    /// A pane's name, and what sets its search apart.
    pub fn title(&self, pane: usize) -> (&'static str, String) {
        if let Some(live) = &self.live {
            return live.title(self.scene(), pane);
        }
        let Some(method) = self.scene().panes.get(pane) else { return Default::default() };
        let order = match (
            method.algorithm.recipe().0,
            method.heuristic_under(self.scene().grid.diagonal()),
        ) {
            (Order::Oldest, _) => "oldest cell first",
            (Order::Newest, _) => "newest cell first",
            (_, Heuristic::None) if method.heuristic.is_none() => "cheapest cell first",
            (_, heuristic) => heuristic.label(),
        };
        let parts = [
            Some(order.to_owned()),
            (method.weight_in_use() != 1.0).then(|| format!("weight {}", amount(method.weight))),
            method
                .tie_break
                .filter(|_| method.algorithm.takes_estimate())
                .map(|tie| tie.label().to_ascii_lowercase()),
            (self.moment(pane).is_some_and(|moment| moment.recording().method() != *method))
                .then(|| "stepping, for several goals".to_owned()),
            method.smooth.then(|| "smoothed".to_owned()),
        ];
        (method.algorithm.label(), parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }

    /// What goes under a pane.
    pub fn status(&self, pane: usize) -> Status {
        if let Some(live) = &self.live {
            return live.status(self.scene(), self.grid(), pane);
        }
        let (Some(run), Some(moment)) = (self.runs().get(pane), self.moment(pane)) else {
            return Status::default();
        };
        let outcome = self.outcome(pane);
        let second = match outcome {
            Some(outcome) => {
                outcome.path().map(|path| (amount(path.cost()), "cost")).unwrap_or_default()
            }
            None => (moment.waiting().to_string(), "waiting"),
        };
        let tone = match (self.verdict(pane), outcome) {
            (Some(Verdict::Shortest), Some(Outcome::Found(_))) if self.scene().units.size == 1 => {
                Tone::Good
            }
            (Some(Verdict::Shortest | Verdict::AnyAngle { .. }), _) => Tone::Neutral,
            (Some(Verdict::Above { .. }), _) => Tone::Bad,
            (None, outcome) if outcome.is_some_and(|outcome| outcome.path().is_none()) => Tone::Bad,
            (None, _) => Tone::Pending,
        };
        let legs = if outcome.is_some() { run.outcomes() } else { &[] };
        let verdict = self.journey.verdict(self.scene(), legs, self.verdict(pane));
        Status {
            figures: [(self.step().min(run.steps()).to_string(), "explored"), second],
            tone,
            verdict,
        }
    }
}
