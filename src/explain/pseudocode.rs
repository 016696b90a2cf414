use crate::replay::Moment;
use crate::search::{Order, Outcome, Reach};

/// A line of an algorithm's outline.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Line {
    /// How deeply it is nested.
    pub depth: usize,
    /// What it says.
    pub text: &'static str,
    /// Whether it is what this step came down to.
    pub lit: bool,
    /// For the lines that give a cell a way, how many times they ran in this step.
    pub times: usize,
}

/// The outline of a search, with the line that matches this step lit.
pub fn pseudocode(moment: Moment<'_>) -> Vec<Line> {
    let (order, reach) = moment.recording().method().algorithm.recipe();
    let take = match order {
        Order::Oldest => "take the oldest one",
        Order::Newest => "take the newest one",
        Order::Cost => "take the lowest g",
        Order::Estimate => "take the lowest h",
        Order::Total => "take the lowest g + h",
    };
    let (begin, repeat, stop) = match reach {
        Reach::BothEnds => (
            "let both ends wait",
            "while cells wait, in turns:",
            "if no meeting can win, walk back",
        ),
        _ => ("let the start wait", "while cells are waiting:", "if it is the goal, walk back"),
    };
    let each = match reach {
        Reach::Steps | Reach::BothEnds => "for each neighbour:",
        Reach::Jumps => "for each jump point ahead:",
        Reach::Sight => "for each neighbour, by sight:",
    };
    let test = match order {
        Order::Oldest => "if it is new:",
        Order::Newest => "if it is not explored:",
        _ => "if this way is cheaper:",
    };
    let found = matches!(moment.outcome(), Some(Outcome::Found(_)));
    let (begun, ended) = (moment.step() > 0, moment.outcome().is_some());
    let (new, again) = if ended { (0, 0) } else { moment.reached() };
    let line = |depth: usize, text: &'static str, lit: bool| Line { depth, text, lit, times: 0 };
    vec![
        line(0, begin, !begun && !ended),
        line(0, repeat, false),
        line(1, take, begun && !ended),
        line(1, stop, found),
        line(1, each, false),
        line(2, test, false),
        Line { times: new + again, ..line(3, "note g and parent", false) },
        Line { times: new, ..line(3, "let it wait", false) },
        line(0, "there is no path", ended && !found),
    ]
}
