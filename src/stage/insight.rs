//! Answers to "Why?" and "Why not here?", ready to be shown and drawn.

use super::Stage;
use crate::explain::{Finding, Obstacle, Verdict, Words, amount};
use crate::grid::Point;
use crate::search::Method;

/// An explanation of one pane's result.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Insight {
    /// The answer in a word or two.
    pub title: String,
    /// The answer in full.
    pub text: String,
    /// The line to draw beside the path: the best one, or the user's route.
    pub rival: Vec<Point>,
    /// The cells that the text names.
    pub flags: Vec<Point>,
    /// A method that finds the best path, where the pane's own does not.
    pub fix: Option<Method>,
}

impl Stage {
    /// Why a pane's result is what it is, once the searching is done.
    pub fn why(&self, pane: usize) -> Option<Insight> {
        let (run, scene) = (self.runs().get(pane).filter(|_| !self.is_busy())?, self.scene());
        let (method, legs) = (scene.panes[pane], run.outcomes());
        let paths = run.outcome()?.path().zip(self.best());
        if let Some(((path, best), cause)) =
            paths.zip(self.journey.cause(scene, method, legs, &self.searches.best_legs))
        {
            let (cost, least) = (amount(path.cost()), amount(best.cost()));
            return Some(Insight {
                title: Words::verdict(Verdict::of(path, best)),
                text: format!(
                    "{} This path costs {cost}, and the dashed one {least}.",
                    scene.words().cause(cause)
                ),
                rival: best.corners().to_vec(),
                flags: cause.cell().into_iter().collect(),
                fix: Some(cause.fix(self.grid(), method)),
            });
        }
        let title =
            self.journey.verdict(scene, legs, paths.map(|(path, best)| Verdict::of(path, best)));
        let shortest = || Some(format!("No path costs less than {}.", amount(self.best()?.cost())));
        let text = self.journey.shortfall(scene, legs, &self.searches.gap).or_else(shortest)?;
        Some(match self.journey.squeeze(scene, legs) {
            Some((small, why)) => Insight {
                title,
                text: format!("{text} {why}"),
                rival: small.corners().to_vec(),
                ..Insight::default()
            },
            None => Insight { title, text, ..Insight::default() },
        })
    }

    /// Why a pane did not take a route, once the searching is done.
    pub fn why_not(&self, pane: usize, route: &[Point]) -> Option<Insight> {
        let run = self.runs().get(pane).filter(|_| !self.is_busy() && !route.is_empty())?;
        let (grid, words, method) = (self.grid(), self.scene().words(), self.scene().panes[pane]);
        let answer = match self.journey.why_not(self.scene(), method, run.outcomes(), route) {
            Ok(answer) => answer,
            Err(error) => {
                let text = format!("It cannot be followed: {}.", words.route_error(error));
                return Some(Insight {
                    title: "Not a route".to_owned(),
                    text,
                    ..Insight::default()
                });
            }
        };
        let (title, other, fix) = match answer.finding {
            Finding::Blocked(Obstacle::Narrow { gap, .. }) => ("Too narrow", Some(gap[0]), None),
            Finding::Blocked(Obstacle::Corner { wall, .. } | Obstacle::Footprint { wall, .. }) => {
                ("Blocked", Some(wall), None)
            }
            Finding::Blocked(_) => ("Blocked", None, None),
            Finding::Dearer(stretch) => ("Dearer", Some(stretch.to), None),
            Finding::Tie(Some(stretch)) => ("A tie", Some(stretch.to), None),
            Finding::Tie(None) => ("It does go here", None, None),
            Finding::Cheaper(cause) => ("Cheaper", cause.cell(), Some(cause.fix(grid, method))),
        };
        let (text, flags) = (words.answer(&answer), other.into_iter().chain([answer.at]).collect());
        Some(Insight { title: title.to_owned(), text, rival: answer.route, flags, fix })
    }
}
