//! Answers to "Why?" and "Why not here?", ready to be shown and drawn.

use super::{Searches, Stage};
use crate::explain::{Cause, Finding, Obstacle, amount};
use crate::grid::Point;
use crate::replay::Inquiry;
use crate::scene::Account;
use crate::search::{Method, Outcome, Search};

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
    /// Takes the search that an answer waits for further, by a slice.
    pub fn inquire(&self, inquiry: &mut Inquiry) {
        inquiry.advance(self.grid());
        inquiry.advance(&self.scene().grid);
    }

    /// Why a pane's result is what it is, once the searching is done.
    pub fn why(&self, pane: usize, search: Search<'_>) -> Option<Insight> {
        let (run, scene) = (self.runs().get(pane).filter(|_| !self.is_busy())?, self.scene());
        let (method, Searches { best_legs, gap, .. }) = (scene.panes[pane], &self.searches);
        let standard = self.journey.standard_with_gap(scene, best_legs, gap, search);
        let Account { outcome, title, cause, reason, .. } =
            standard.judge(method, run.outcomes(), search);
        let cost =
            |outcome: &Outcome| outcome.path().map(|path| amount(path.cost())).unwrap_or_default();
        let (own, least) = (cost(&outcome), cost(&standard.best));
        let small = standard.short_cut();
        let (text, rival) = match (cause, &outcome) {
            (Some(_), _) => (
                format!("{reason} This path costs {own}, and the dashed one {least}."),
                standard.best.path(),
            ),
            (None, Outcome::Found(_)) if small.is_none() && scene.units.size > 1 => {
                (format!("No path costs less than {least}, not even for a unit of one cell."), None)
            }
            (None, Outcome::Found(_)) => {
                (format!("No path costs less than {least}. {reason}"), small)
            }
            (None, _) => (reason, small),
        };
        Some(Insight {
            title,
            text: text.trim_end().to_owned(),
            rival: rival.map(|path| path.corners().to_vec()).unwrap_or_default(),
            flags: cause.and_then(Cause::cell).into_iter().collect(),
            fix: cause.map(|cause| cause.fix(self.grid(), method)),
        })
    }

    /// Why a pane did not take a route, once the searching is done.
    pub fn why_not(&self, pane: usize, route: &[Point], search: Search<'_>) -> Option<Insight> {
        let run = self.runs().get(pane).filter(|_| !self.is_busy() && !route.is_empty())?;
        let (grid, words, method) = (self.grid(), self.scene().words(), self.scene().panes[pane]);
        let answer = match self.journey.why_not(self.scene(), method, run.outcomes(), route, search)
        {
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
