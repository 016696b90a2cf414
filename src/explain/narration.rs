//! Sentences about one step of a recorded search.

use super::{Words, amount, count};
use crate::grid::Named;
use crate::replay::{Guess, Moment, Side, Visit};
use crate::search::{Order, Outcome, Reach};

impl Words {
    /// What a search did in this step, and why.
    pub fn step(self, moment: Moment<'_>) -> String {
        let (query, method) = (moment.recording().query(), moment.recording().method());
        let (order, reach) = method.algorithm.recipe();
        let Some(visit) = moment.current() else {
            return match moment.outcome().and_then(Self::failure) {
                Some(failure) => format!("{failure}, so there is nothing to search."),
                None if reach == Reach::BothEnds => {
                    "The start and the goal are waiting.".to_owned()
                }
                None => format!("Only the start, {}, is waiting.", self.cell(query.start)),
            };
        };
        let who = match visit.side {
            _ if reach != Reach::BothEnds => method.algorithm.label(),
            Side::Start => "The search from the start",
            Side::Goal => "The search from the goal",
        };
        let rule = match order {
            Order::Oldest => "it has waited longest",
            Order::Newest => "it was reached last",
            Order::Cost => "no waiting cell is cheaper",
            Order::Estimate => "no waiting cell looks nearer to the goal",
            Order::Total => "no waiting cell has a lower total",
        };
        let then = match moment.outcome() {
            Some(Outcome::Found(_)) if reach == Reach::BothEnds => {
                "The two searches have met, and no cheaper meeting is left to find.".to_owned()
            }
            Some(Outcome::Found(_)) if reach == Reach::Steps && order != Order::Newest => {
                "It is the goal, so the search walks back, the straightest way where ways tie."
                    .to_owned()
            }
            Some(Outcome::Found(_)) => "It is the goal, so the search walks back.".to_owned(),
            Some(_) => "Nothing is left to take, so there is no path.".to_owned(),
            None => reached(order, moment.reached()),
        };
        let (cell, merit) = (self.cell(visit.point), merit(order, &visit));
        format!("{who} takes {cell} because {rule}: {merit}. {then}")
    }

    /// How a guess at the cell after this step turned out.
    pub fn guess(self, moment: Moment<'_>, guess: Guess) -> String {
        let order = moment.recording().method().algorithm.recipe().0;
        let Some(next) = moment.queue(1).pop() else { return String::new() };
        let (cell, best) = (self.cell(next.point), merit(order, &next));
        match guess {
            Guess::Right => format!("Right: {cell} was next ({best})."),
            Guess::Tie => format!("Right: it ties with {cell} ({best}), which the tie-break took."),
            Guess::Later(_) if order == Order::Newest => {
                "Not yet: it is waiting, but another cell was reached more recently.".to_owned()
            }
            Guess::Later(visit) => format!(
                "Not yet: it is waiting ({}), but another cell comes first ({best}).",
                merit(order, &visit)
            ),
            Guess::Explored(step) => {
                format!("No: it was explored at step {step}, and a cell is taken only once.")
            }
            Guess::NotReached if moment.turn() == Side::Goal => {
                "No: it is the goal's turn, and that cell is not waiting on its side.".to_owned()
            }
            Guess::NotReached => "No: the search has no way there yet. Only a waiting cell, drawn \
                                  as a ring, can be next."
                .to_owned(),
        }
    }
}

/// The numbers by which a cell is ranked.
fn merit(order: Order, visit: &Visit) -> String {
    let (g, h) = (amount(visit.g), amount(visit.h));
    match order {
        Order::Oldest | Order::Newest => format!("{} from the start", count(visit.g as _, "step")),
        Order::Cost => format!("{g} spent"),
        Order::Estimate => format!("{h} still to go"),
        Order::Total => format!("{g} spent + {h} still to go = {}", amount(visit.g + visit.h)),
    }
}

fn reached(order: Order, (new, again): (usize, usize)) -> String {
    let way = if order == Order::Newest { "a newer way" } else { "a cheaper way" };
    match (new, again) {
        (0, 0) => "It reaches nothing new.".to_owned(),
        (_, 0) => format!("It reaches {}.", count(new, "new cell")),
        (0, _) => format!("It finds {way} to {}.", count(again, "cell")),
        _ => format!("It reaches {}, and finds {way} to {again} more.", count(new, "new cell")),
    }
}
