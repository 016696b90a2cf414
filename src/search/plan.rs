//! Picks the parts of the search loop for a method and a grid.

use super::both_ends::Meeting;
use super::engine::{Frontier, Halt, Observer, Offer, Priority, explore};
use super::frontier::{Calendar, Heap, Line, Stack, TwoLines};
use super::jumps::{Jumps, elbow};
use super::labels::Labels;
use super::priority::{ByCost, Ranking};
use super::sight::Sight;
use super::steps::{Dive, Steps, walk_back};
use super::{Heuristic, Method, Order, Path, Query, Reach, TieBreak};
use crate::grid::{Diagonal, Grid, Node, Point, Toll};

/// The memory of a search from one end, kept from query to query.
#[derive(Debug, Clone, Default)]
pub(crate) struct Scratch {
    pub labels: Labels,
    pub heap: Heap,
    stack: Stack,
    line: Line,
    two_lines: TwoLines,
    calendar: Calendar,
}

/// The fastest queue that takes cells in exactly the method's order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Queue {
    Stack,
    Line,
    TwoLines,
    Calendar,
    Heap,
}

/// A search under way.
#[derive(Debug, Clone)]
pub(crate) struct Plan {
    pub ends: [Node; 2],
    /// For the search from the start, and for the one from the goal.
    pub rankings: [Ranking; 2],
    method: Method,
    queue: Queue,
    /// What every step costs, if that does not depend on the cell.
    even: Option<Toll>,
    meeting: Meeting,
}

impl Plan {
    /// Plans a query whose ends are on the grid.
    pub fn new(grid: &Grid, query: &Query) -> Self {
        let (method, rule) = (query.method_on(grid), grid.diagonal());
        let (order, reach) = method.algorithm.recipe();
        let ranking = Ranking::new(grid, &method, query.start, query.goal);
        let even = match order {
            Order::Oldest | Order::Newest => Some(Toll::PER_STEP),
            _ => grid.is_uniform().then(|| Toll::new(grid.cheapest())),
        };
        let keys_only_rise = ranking.is_plain() && method.never_overestimates(rule);
        let spreads = ranking.heuristic == Heuristic::None && ranking.tie_break == TieBreak::Oldest;
        let queue = match (order, reach) {
            (Order::Newest, _) => Queue::Stack,
            (Order::Oldest, _) => Queue::Line,
            (_, Reach::BothEnds | Reach::Sight) => Queue::Heap,
            _ if !keys_only_rise => Queue::Heap,
            (_, Reach::Steps) if spreads && even.is_some() && rule == Diagonal::Never => Queue::Line,
            (_, Reach::Steps) if spreads && even.is_some() => Queue::TwoLines,
            _ => Queue::Calendar,
        };
        Self {
            ends: [query.start, query.goal].map(|end| grid.layout().node(end)),
            rankings: [ranking, Ranking::new(grid, &method, query.goal, query.start)],
            method,
            queue,
            even,
            meeting: Meeting::default(),
        }
    }

    fn reach(&self) -> Reach {
        self.method.algorithm.recipe().1
    }

    fn keeps_links(&self) -> bool {
        self.queue == Queue::Stack || matches!(self.reach(), Reach::Jumps | Reach::Sight)
    }

    /// Forgets the last search, and lets the start wait (and the goal, for a search from both ends).
    pub fn begin(&self, grid: &Grid, sides: &mut [Scratch; 2], observer: &mut impl Observer) {
        let used = if self.reach() == Reach::BothEnds { 2 } else { 1 };
        for (side, scratch) in sides.iter_mut().enumerate().take(used) {
            let (node, ranking) = (self.ends[side], &self.rankings[side]);
            let key = ranking.key(0, node);
            let step = Toll::new(grid.cheapest()).step(false);
            scratch.labels.reset(grid.layout().len(), self.keeps_links());
            scratch.labels.open(node, 0);
            if self.keeps_links() {
                scratch.labels.link(node, node, 0);
            }
            match self.queue {
                Queue::Stack => {
                    scratch.stack.reset();
                    scratch.stack.push(key, node);
                }
                Queue::Line => {
                    scratch.line.reset();
                    scratch.line.push(key, node);
                }
                Queue::TwoLines => {
                    scratch.two_lines.reset(step);
                    scratch.two_lines.push(key, node);
                }
                Queue::Calendar => {
                    let dearest = grid.costs().next_back().map_or(1.0, |(cost, _)| cost);
                    let typical = Toll::new((grid.cheapest() * dearest).sqrt()).step(false);
                    let days_per_step = if self.reach() == Reach::Jumps { 8 } else { 256 };
                    scratch.calendar.reset(key, typical / days_per_step, ranking.tie_break);
                    scratch.calendar.push(key, node);
                }
                Queue::Heap => {
                    scratch.heap.reset(ranking.tie_break);
                    scratch.heap.ranked(ranking).push(key, node);
                }
            }
            observer.side(side);
            observer.reached(Offer { node, parent: node, g: 0 });
        }
    }

    /// Explores up to `budget` cells, taking them off it.
    pub fn explore(
        &mut self,
        grid: &Grid,
        sides: &mut [Scratch; 2],
        observer: &mut impl Observer,
        budget: &mut usize,
    ) -> Halt {
        if self.reach() == Reach::BothEnds {
            let mut meeting = self.meeting;
            let halt = meeting.explore(grid, self, sides, observer, budget);
            self.meeting = meeting;
            return halt;
        }
        let Scratch { labels, heap, stack, line, two_lines, calendar } = &mut sides[0];
        let (ranking, terrain) = (&self.rankings[0], grid.terrain());
        let [start, goal] = self.ends.map(|end| grid.layout().point(end));
        macro_rules! run {
            ($frontier:expr, $priority:expr, $successors:expr) => {
                explore(labels, $frontier, $priority, &$successors, observer, self.ends[1], budget)
            };
        }
        macro_rules! step {
            ($frontier:expr, $priority:expr, $metric:expr) => {
                if grid.diagonal() == Diagonal::Never {
                    run!($frontier, $priority, Steps::<_, 4, false> { grid, metric: $metric })
                } else {
                    run!($frontier, $priority, Steps::<_, 8, false> { grid, metric: $metric })
                }
            };
        }
        let heap = &mut heap.ranked(ranking);
        match (self.reach(), self.queue, self.even) {
            (Reach::Sight, ..) => run!(heap, ranking, Sight(grid)),
            (Reach::Jumps, Queue::Calendar, Some(toll)) => {
                run!(calendar, &ranking.axes, Jumps::new(grid, toll, start, goal))
            }
            (Reach::Jumps, Queue::Calendar, None) => {
                run!(calendar, &ranking.axes, Jumps::new(grid, terrain, start, goal))
            }
            (Reach::Jumps, ..) => run!(heap, ranking, Jumps::new(grid, terrain, start, goal)),
            (_, Queue::Stack, _) => run!(stack, &ByCost, Dive(grid)),
            (_, Queue::Line, Some(toll)) => step!(line, &ByCost, toll),
            (_, Queue::TwoLines, Some(metric)) => {
                run!(two_lines, &ByCost, Steps::<_, 8, false> { grid, metric })
            }
            (_, Queue::Calendar, Some(toll)) => step!(calendar, &ranking.axes, toll),
            (_, Queue::Calendar, None) => step!(calendar, &ranking.axes, terrain),
            _ => run!(heap, ranking, Steps::<_, 8, true> { grid, metric: terrain }),
        }
    }

    /// The path of a search that has found its goal. `corners` is working space.
    pub fn path(&self, grid: &Grid, sides: &[Scratch; 2], corners: &mut Vec<Point>) -> Path {
        let (labels, layout, [start, goal]) = (&sides[0].labels, grid.layout(), self.ends);
        corners.clear();
        if self.reach() == Reach::BothEnds {
            self.meeting.walk_back(grid, sides, corners);
        } else if self.keeps_links() {
            let mut node = goal;
            while node != start {
                let (child, parent) = (layout.point(node), labels.parent(node));
                corners.push(child);
                if self.reach() == Reach::Jumps {
                    corners.push(elbow(grid.diagonal(), layout.point(parent), child));
                }
                node = parent;
            }
            corners.push(layout.point(start));
        } else if let Some(toll) = self.even {
            walk_back(grid, toll, labels, goal, corners);
        } else {
            walk_back(grid, grid.terrain(), labels, goal, corners);
        }
        corners.reverse();
        let path = match self.reach() {
            Reach::Sight => Path::at_any_angle(grid, corners),
            _ => Path::along_grid(grid, corners),
        };
        if self.method.smooth { path.smoothed(grid).expect("a path just found is clear") } else { path }
    }
}
