//! The words above and below a pane.

use std::fmt;

use super::Stage;
use crate::explain::{Verdict, Words, amount};
use crate::grid::Named;
use crate::search::{Heuristic, Order};

/// What kind of news a status is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    /// There is no result yet.
    #[default]
    Pending,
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
            method.smooth.then(|| "smoothed".to_owned()),
        ];
        (method.algorithm.label(), parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }

    /// What goes under a pane.
    pub fn status(&self, pane: usize) -> Status {
        let Some(moment) = self.moment(pane) else { return Status::default() };
        let second = match moment.outcome() {
            Some(outcome) => {
                outcome.path().map(|path| (amount(path.cost()), "cost")).unwrap_or_default()
            }
            None => (moment.waiting().to_string(), "waiting"),
        };
        let (tone, verdict) = match (self.verdict(pane), moment.outcome().and_then(Words::failure))
        {
            (Some(verdict @ Verdict::Shortest), _) => (Tone::Good, Words::verdict(verdict)),
            (Some(verdict @ Verdict::AnyAngle { .. }), _) => {
                (Tone::Neutral, Words::verdict(verdict))
            }
            (Some(verdict), _) => (Tone::Bad, Words::verdict(verdict)),
            (_, Some(failure)) => (Tone::Bad, failure.to_owned()),
            _ => Default::default(),
        };
        Status { figures: [(moment.step().to_string(), "explored"), second], tone, verdict }
    }
}
