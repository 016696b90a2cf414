//! Works out what the panel shows, once the searching is done.

use gridtrail::replay::{Inquiry, Stopwatch};
use gridtrail::stage::{Insight, Run, Stage};
use gridtrail::{Grid, Point, Query};

use crate::app::{App, Panel};
use crate::dom::now;

/// How long a call may search, in seconds.
const WORK: f64 = 0.008;

/// The editor's version, the panel, its pane and the user's route.
type Question = (u64, Option<Panel>, usize, Vec<Point>);

#[derive(Default)]
pub struct Answers {
    question: Option<Question>,
    pub inquiry: Inquiry,
    pub insight: Option<Insight>,
    /// For each pane, one for each leg.
    pub stopwatches: Vec<Vec<Stopwatch>>,
}

impl Answers {
    pub fn are_pending(&self) -> bool {
        self.inquiry.is_open()
            || self.stopwatches.iter().flatten().any(|watch| watch.seconds().is_none())
    }

    /// Answers as far as the searches that have been made allow.
    fn attempt(&mut self, stage: &Stage) {
        let search = &mut |grid: &Grid, query: Query| self.inquiry.find(grid, query);
        let watches = |run: &Run| {
            let legs = run.legs().iter();
            legs.filter_map(|leg| Stopwatch::new(stage.grid(), leg.query()).ok()).collect()
        };
        match &self.question {
            Some((_, Some(Panel::Why), pane, _)) => self.insight = stage.why(*pane, search),
            Some((_, Some(Panel::WhyNot), pane, route)) => {
                self.insight = stage.why_not(*pane, route, search)
            }
            Some((_, Some(Panel::Compare), ..)) => {
                self.stopwatches = stage.runs().iter().map(watches).collect()
            }
            _ => {}
        }
        if self.inquiry.is_open() {
            self.insight = None;
        } else {
            // Its tables are large.
            self.inquiry = Inquiry::default();
        }
    }
}

pub fn refresh(app: &mut App) {
    let (App { stage, panel, focus, route, answers, changes, .. }, began) = (app, now());
    let question =
        (!stage.is_busy()).then(|| (stage.editor().version(), *panel, *focus, route.clone()));
    if question != answers.question {
        *answers = Answers { question, ..Answers::default() };
        answers.attempt(stage);
        *changes += 1;
    }
    while answers.inquiry.is_open() && now() < began + WORK {
        stage.inquire(&mut answers.inquiry);
        if !answers.inquiry.is_open() {
            answers.attempt(stage);
            *changes += 1;
        }
    }
    let mut watches = answers.stopwatches.iter_mut().flatten();
    if let Some(watch) = watches.find(|watch| watch.seconds().is_none()) {
        watch.advance(stage.grid(), &now);
    }
}
