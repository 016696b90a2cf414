//! Works out what the panel shows, once the searching is done.

use gridtrail::Point;
use gridtrail::replay::Stopwatch;
use gridtrail::stage::{Insight, Run};

use crate::app::{App, Panel};
use crate::dom::now;

/// The editor's version, the panel, its pane and the user's route.
type Question = (u64, Option<Panel>, usize, Vec<Point>);

#[derive(Default)]
pub struct Answers {
    question: Option<Question>,
    pub insight: Option<Insight>,
    /// For each pane, one for each leg.
    pub stopwatches: Vec<Vec<Stopwatch>>,
}

impl Answers {
    pub fn are_pending(&self) -> bool {
        self.stopwatches.iter().flatten().any(|watch| watch.seconds().is_none())
    }
}

pub fn refresh(app: &mut App) {
    let App { stage, panel, focus, route, answers, .. } = app;
    let question =
        (!stage.is_busy()).then(|| (stage.editor().version(), *panel, *focus, route.clone()));
    if question != answers.question {
        let watches = |run: &Run| {
            let legs = run.legs().iter();
            legs.filter_map(|leg| Stopwatch::new(stage.grid(), leg.query()).ok()).collect()
        };
        *answers = Answers { question, ..Answers::default() };
        match panel.filter(|_| !stage.is_busy()) {
            Some(Panel::Why) => answers.insight = stage.why(*focus),
            Some(Panel::WhyNot) => answers.insight = stage.why_not(*focus, route),
            Some(Panel::Compare) => {
                answers.stopwatches = stage.runs().iter().map(watches).collect()
            }
            _ => {}
        }
        app.changes += 1;
    }
    let mut watches = answers.stopwatches.iter_mut().flatten();
    if let Some(watch) = watches.find(|watch| watch.seconds().is_none()) {
        watch.advance(stage.grid(), &now);
    }
}
