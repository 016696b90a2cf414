//! Answers to "Why?" and "Why not here?", ready to be shown and drawn.

use super::Stage;
use crate::explain::{Cause, Finding, Obstacle, Verdict, Words, amount, why_not};
use crate::grid::Point;
use crate::search::{Method, Outcome};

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
        let recording = self.recordings.get(pane).filter(|_| !self.is_busy())?;
        let (grid, words, outcome) =
            (&self.scene().grid, self.scene().words(), recording.outcome()?);
        let (Some(path), Some(best)) = (outcome.path(), self.best()) else {
            let title = Words::failure(outcome)?.to_owned();
            let text = match outcome {
                Outcome::NoPath => words.sealed(self.gap()),
                _ => "Move it to an open cell, or erase the wall.".to_owned(),
            };
            return Some(Insight { title, text, ..Insight::default() });
        };
        let verdict = Verdict::of(path, best);
        let title = Words::verdict(verdict);
        if verdict == Verdict::Shortest {
            let text = format!("No path costs less than {}.", amount(best.cost()));
            return Some(Insight { title, text, ..Insight::default() });
        }
        let cause = Cause::of(grid, recording.query(), path, best);
        let (cost, least) = (amount(path.cost()), amount(best.cost()));
        Some(Insight {
            title,
            text: format!(
                "{} This path costs {cost}, and the dashed one {least}.",
                words.cause(cause)
            ),
            rival: best.corners().to_vec(),
            flags: cause.cell().into_iter().collect(),
            fix: Some(cause.fix(grid, recording.method())),
        })
    }

    /// Why a pane did not take a route, once the searching is done.
    pub fn why_not(&self, pane: usize, route: &[Point]) -> Option<Insight> {
        let recording =
            self.recordings.get(pane).filter(|_| !self.is_busy() && !route.is_empty())?;
        let (grid, words) = (&self.scene().grid, self.scene().words());
        let answer = match why_not(grid, recording.query(), recording.outcome()?.path(), route) {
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
            Finding::Blocked(Obstacle::Corner { wall, .. }) => ("Blocked", Some(wall), None),
            Finding::Blocked(_) => ("Blocked", None, None),
            Finding::Dearer(stretch) => ("Dearer", Some(stretch.to), None),
            Finding::Tie(stretch) => ("A tie", stretch.map(|stretch| stretch.to), None),
            Finding::Cheaper(cause) => {
                ("Cheaper", cause.cell(), Some(cause.fix(grid, recording.method())))
            }
        };
        let (text, flags) = (words.answer(&answer), other.into_iter().chain([answer.at]).collect());
        Some(Insight { title: title.to_owned(), text, rival: answer.route, flags, fix })
    }
}
