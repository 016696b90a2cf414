//! The lessons on units.

use super::Lesson;
use crate::grid::Diagonal::{Never, NoCorners};
use crate::scene::Show;
use crate::search::Algorithm::{AStar, Dijkstra};
use crate::search::Method;

pub(super) static LESSONS: [Lesson; 7] = [
    Lesson {
        id: "size",
        title: "A large unit goes the long way",
        text: "This unit covers 2 × 2 cells, and the near door is 1 cell wide. So it takes the far \
               one, and its path is more than twice as long as that of a small unit.",
        task: "Press Why? under the map. Then erase the wall just below the near door.",
        map: include_str!("maps/size.txt"),
        rule: Never,
        panes: &[Method::new(AStar)],
        units: |units| units.size = 2,
    },
    Lesson {
        id: "goals",
        title: "The cheapest of many goals",
        text: "One search serves all three goals: it stops at the first that it takes. The goal \
               that is nearest in a straight line is behind a wall, so another one wins.",
        task: "Erase the wall between the start and the nearest goal.",
        map: include_str!("maps/goals.txt"),
        rule: Never,
        panes: &[Method::new(Dijkstra), Method::new(AStar)],
        units: |_| (),
    },
    Lesson {
        id: "stops",
        title: "Stops on the way",
        text: "The path visits the stops in their order, with one search for each leg. Nothing \
               looks for a better order, so here it doubles back.",
        task: "Drag stop 1 and stop 2 to each other's places, and the path gets shorter.",
        map: include_str!("maps/stops.txt"),
        rule: Never,
        panes: &[Method::new(AStar)],
        units: |units| units.stops = vec![(15, 1).into(), (4, 9).into()],
    },
    Lesson {
        id: "closest",
        title: "As close as possible",
        text: "The goal is walled in. A unit that just stood still would look broken, so this one \
               goes to the reachable cell that is nearest to the goal in a straight line.",
        task: "Erase one wall of the room, and it goes all the way.",
        map: include_str!("maps/closest.txt"),
        rule: Never,
        panes: &[Method::new(AStar)],
        units: |units| units.closest = true,
    },
    Lesson {
        id: "range",
        title: "How far in one turn?",
        text: "A range is Dijkstra, stopped at a budget. With 6 to spend, this unit gets 6 cells \
               over open ground, and only 2 into grass that costs 3.",
        task: "Erase some of the grass, or raise the budget under Units.",
        map: include_str!("maps/range.txt"),
        rule: Never,
        panes: &[Method::new(Dijkstra)],
        units: |units| (units.show, units.budget) = (Show::Range, 6.0),
    },
    Lesson {
        id: "flow",
        title: "One field for a crowd",
        text: "One search from the goal gives every cell an arrow along a cheapest way. The 300 \
               units search nothing: each just follows the arrow under it.",
        task: "Close one of the doors, and the crowd turns to the other.",
        map: include_str!("maps/size.txt"),
        rule: NoCorners,
        panes: &[Method::new(Dijkstra)],
        units: |units| units.show = Show::Flow,
    },
    Lesson {
        id: "walker",
        title: "Repairing a plan",
        text: "The walker sees 3 cells, and takes the rest for open ground. Each wall that it finds \
               calls for a new plan. D* Lite keeps what still holds, and by the end has explored \
               fewer cells in all than A*, which starts afresh.",
        task: "Draw walls in front of it as it goes.",
        map: include_str!("maps/walker.txt"),
        rule: Never,
        panes: &[Method::new(AStar)],
        units: |units| (units.show, units.sight) = (Show::Walker, Some(3)),
    },
];
