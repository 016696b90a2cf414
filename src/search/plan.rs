//! Picks the parts of the search loop for a method and a grid.

use super::both_ends::Meeting;
use super::engine::{Frontier, Halt, Observer, Offer, Priority, explore};
use super::jumps::{Jumps, elbow};
use super::labels::Labels;
use super::priority::{ByCost, Ranking};
use super::rings::Rings;
use super::scratch::Scratch;
use super::sight::Sight;
use super::steps::{Dive, Steps, walk_back};
use super::{Heuristic, Method, Order, Path, Query, Reach, TieBreak};
use crate::grid::{Diagonal, Grid, Node, Point, Toll};

/// The fastest queue that takes cells in exactly the method's order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Queue {
    Stack,
    Line,
    TwoLines,
    TwoStacks,
    Calendar,
    Heap,
}

/// A search under way.
#[derive(Debug, Clone)]
pub(crate) struct Plan {
    ends: [Node; 2],
    /// For the search from the start, and for the one from the goal.
    rankings: [Ranking; 2],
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
        let rankings = Ranking::both(grid, *query);
        let ranking = &rankings[0];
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
            // Each of the many equal keys would have to be filed behind all the others.
            _ if !spreads && ranking.tie_break == TieBreak::Oldest => Queue::Heap,
            (_, Reach::Steps) if spreads && even.is_some() && rule == Diagonal::Never => {
                Queue::Line
            }
            (_, Reach::Steps) if spreads && even.is_some() => Queue::TwoLines,
            (_, Reach::Steps) if ranking.heuristic == Heuristic::Manhattan && even.is_some() => {
                Queue::TwoStacks
            }
            _ => Queue::Calendar,
        };
        Self {
            ends: [query.start, query.goal].map(|end| grid.layout().node(end)),
            rankings,
            method,
            queue,
            even,
            meeting: Meeting::default(),
        }
    }

    pub fn reach(&self) -> Reach {
        self.method.algorithm.recipe().1
    }

    fn keeps_links(&self) -> bool {
        self.queue == Queue::Stack || matches!(self.reach(), Reach::Jumps | Reach::Sight)
    }

    /// As [`grow`](super::grow), for the tables that [`Plan::begin`] would make.
    #[cfg(feature = "visual")]
    pub fn make_room(&self, len: usize, [own, other]: &mut [Scratch; 2], most: usize) -> bool {
        if self.queue == Queue::Line {
            return own.line.make_room(len, most);
        }
        own.labels.make_room(len, self.keeps_links(), most)
            && (self.reach() != Reach::BothEnds || other.labels.make_room(len, false, most))
    }

    /// Forgets the last search, and lets the start wait (and the goal, for a search from both ends).
    pub fn begin(&self, grid: &Grid, sides: &mut [Scratch; 2], observer: &mut impl Observer) {
        let (len, [scratch, from_goal]) = (grid.layout().len(), sides);
        let (node, ranking) = (self.ends[0], &self.rankings[0]);
        let at = grid.layout().point(node);
        let (key, step) = (ranking.key(0, at), self.even.map_or(0, |toll| toll.step(false)));
        if self.queue != Queue::Line {
            scratch.labels.reset(len, self.keeps_links());
            scratch.labels.open(node, 0);
        }
        if self.keeps_links() {
            scratch.labels.link(node, node, 0);
        }
        match self.queue {
            Queue::Stack => {
                scratch.stack.reset();
                scratch.stack.push(key, node);
            }
            Queue::Line => {
                scratch.marks.reset(len, scratch.line.history(), node, step);
                scratch.line.reset(len);
                scratch.line.push(key, node);
            }
            Queue::TwoLines => {
                scratch.two_lines.reset(step);
                scratch.two_lines.push(key, node);
            }
            Queue::TwoStacks => {
                // A step away from the goal costs one step, and adds one to the estimate.
                scratch.two_stacks.reset(key, 2 * step);
                scratch.two_stacks.push(key, node);
            }
            Queue::Calendar => {
                let day_width = grid.terrain().tolls().day_width(if self.reach() == Reach::Jumps {
                    1
                } else {
                    8
                });
                scratch.calendar.reset(key, day_width, ranking.tie_break);
                scratch.calendar.push(key, node);
            }
            Queue::Heap => {
                scratch.heap.reset(ranking.tie_break);
                scratch.heap.ranked(ranking).push(key, node);
            }
        }
        observer.side(0);
        observer.reached(Offer::origin(node, at));

        if self.reach() == Reach::BothEnds {
            let (ranking, only) = (&self.rankings[1], [grid.layout().point(self.ends[1])]);
            from_goal.labels.reset(len, false);
            from_goal.heap.reset(ranking.tie_break);
            observer.side(1);
            for &at in ranking.goals.as_ref().map_or(&only[..], |goals| goals.all()) {
                let node = grid.layout().node(at);
                from_goal.labels.open(node, 0);
                from_goal.heap.ranked(ranking).push(ranking.key(0, at), node);
                observer.reached(Offer::origin(node, at));
            }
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
            return self.meeting.explore(
                grid,
                (&self.rankings, self.ends),
                sides,
                observer,
                budget,
            );
        }
        let Scratch { labels, marks, heap, stack, line, two_lines, two_stacks, calendar } =
            &mut sides[0];
        let (ranking, terrain, moves) = (&self.rankings[0], grid.terrain().tolls(), grid.moves());
        let [start, goal] = self.ends.map(|end| grid.layout().point(end));
        macro_rules! run {
            ($frontier:expr, $priority:expr, $successors:expr) => {
                run!(labels, $frontier, $priority, $successors)
            };
            ($ledger:expr, $frontier:expr, $priority:expr, $successors:expr) => {
                explore($ledger, $frontier, $priority, &$successors, observer, self.ends[1], budget)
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
            (_, Queue::Stack, _) => run!(stack, ranking, Dive(grid)),
            (_, Queue::Line, _) if ranking.goals.is_some() => {
                run!(marks, line, ranking, Rings::<8>(moves))
            }
            (_, Queue::Line, _) if grid.diagonal() == Diagonal::Never => {
                run!(marks, line, &ByCost, Rings::<4>(moves))
            }
            (_, Queue::Line, _) => run!(marks, line, &ByCost, Rings::<8>(moves)),
            (_, Queue::TwoLines, Some(metric)) => {
                run!(two_lines, &ByCost, Steps::<_, 8, false> { moves, metric })
            }
            (_, Queue::TwoStacks, Some(metric)) => {
                let priority = &ranking.axes.as_manhattan();
                run!(two_stacks, priority, Steps::<_, 4, false> { moves, metric })
            }
            (_, Queue::Calendar, _) if grid.diagonal() == Diagonal::Never => {
                run!(calendar, &ranking.axes, Steps::<_, 4, false> { moves, metric: terrain })
            }
            (_, Queue::Calendar, Some(metric)) => {
                run!(calendar, &ranking.axes, Steps::<_, 8, false> { moves, metric })
            }
            (_, Queue::Calendar, None) => {
                run!(calendar, &ranking.axes, Steps::<_, 8, false> { moves, metric: terrain })
            }
            _ => run!(heap, ranking, Steps::<_, 8, true> { moves, metric: terrain }),
        }
    }

    /// The path of a search that has found its goal. `corners` is working space.
    pub fn path(
        &self,
        grid: &Grid,
        sides: &[Scratch; 2],
        goal: Node,
        corners: &mut Vec<Point>,
    ) -> Path {
        let labels = &sides[0].labels;
        corners.clear();
        if self.reach() == Reach::BothEnds {
            self.meeting.walk_back(grid, sides, corners);
        } else if self.keeps_links() {
            self.follow_links(grid, labels, goal, corners);
        } else if let (Queue::Line, Some(toll)) = (self.queue, self.even) {
            walk_back(grid, toll, &sides[0].marks, (goal, sides[0].marks.g()), corners);
        } else {
            walk_back(grid, grid.terrain().tolls(), labels, (goal, labels.cost_to(goal)), corners);
        }
        corners.reverse();
        let path = match self.reach() {
            Reach::Sight => Path::at_any_angle(grid, corners),
            _ => Path::along_grid(grid, corners),
        };
        if self.method.smooth {
            path.smoothed(grid).expect("a path just found is clear")
        } else {
            path
        }
    }

    /// Adds the turning points from `node` back to the start to `corners`.
    fn follow_links(&self, grid: &Grid, labels: &Labels, mut node: Node, corners: &mut Vec<Point>) {
        let (layout, reach, mut way_out) = (grid.layout(), self.reach(), None);
        while node != self.ends[0] {
            let (parent, way_in) = (labels.parent(node), Some(labels.way_in(node)));
            // A dive may go through millions of cells, and turn at few of them.
            if reach != Reach::Steps || way_in != way_out {
                corners.push(layout.point(node));
            }
            if reach == Reach::Jumps {
                corners.push(elbow(grid.diagonal(), layout.point(parent), layout.point(node)));
            }
            (node, way_out) = (parent, way_in);
        }
        corners.push(layout.point(node));
    }
}
