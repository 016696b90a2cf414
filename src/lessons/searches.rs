//! The lessons on searching.

use super::Lesson;
use crate::grid::Diagonal::{Never, NoCorners};
use crate::search::Algorithm::{AStar, Bfs, Bidirectional, Dfs, Dijkstra, Greedy, Jps, Theta};
use crate::search::{Heuristic, Method, TieBreak};

pub(super) static LESSONS: [Lesson; 12] = [
    Lesson {
        id: "rings",
        title: "BFS spreads in rings",
        text: "Breadth-first search explores every cell that is one step away, then every cell \
               that is two steps away, and so on. So the first time it takes the goal, no path has \
               fewer steps.",
        task: "Draw a wall near the start, and watch the rings bend around it.",
        map: include_str!("maps/rings.txt"),
        rule: Never,
        panes: &[Method::new(Bfs)],
        units: |_| (),
    },
    Lesson {
        id: "leans",
        title: "Why A* beats BFS",
        text: "Breadth-first search spreads evenly, since it does not know where the goal is. A* \
               leans towards it, by an estimate of the cost to go. It finds a path that is just \
               as short, and explores less than a quarter as many cells.",
        task: "Make the wall taller. The worse the estimate fits, the wider A* spreads.",
        map: include_str!("maps/leans.txt"),
        rule: Never,
        panes: &[Method::new(Bfs), Method::new(AStar)],
        units: |_| (),
    },
    Lesson {
        id: "mud",
        title: "Mud fools BFS",
        text: "A step into the mud costs 5. Breadth-first search counts only steps, so it wades \
               straight through. Dijkstra adds up costs, and goes around in more steps for less.",
        task: "Erase the mud between the start and the goal, and both take the gap.",
        map: include_str!("maps/mud.txt"),
        rule: Never,
        panes: &[Method::new(Bfs), Method::new(Dijkstra)],
        units: |_| (),
    },
    Lesson {
        id: "trap",
        title: "A trap for greedy search",
        text: "Greedy search always takes the cell that looks nearest to the goal. It runs into \
               the pocket, and leaves by the long way. A* also counts the cost so far, and \
               finds a shorter way.",
        task: "Erase the cell of the pocket's far wall that is in line with the goal.",
        map: include_str!("maps/trap.txt"),
        rule: Never,
        panes: &[Method::new(Greedy), Method::new(AStar)],
        units: |_| (),
    },
    Lesson {
        id: "overestimate",
        title: "An estimate that is too high",
        text: "Manhattan distance counts a diagonal step as 2, and it costs only 1.41. With that \
               estimate A* explores fewer cells, but misses the shortest path. Octile distance \
               is never too high.",
        task: "Press Why? under the first pane, to see where the estimate goes wrong.",
        map: include_str!("maps/overestimate.txt"),
        rule: NoCorners,
        panes: &[
            Method { heuristic: Some(Heuristic::Manhattan), ..Method::new(AStar) },
            Method::new(AStar),
        ],
        units: |_| (),
    },
    Lesson {
        id: "weight",
        title: "Trading cost for speed",
        text: "A weight of 3 makes the estimate count three times over. The search explores fewer \
               cells and its path costs more, though never more than three times the best.",
        task: "Lower the weight in the first pane's settings until its path is the shortest.",
        map: include_str!("maps/trap.txt"),
        rule: Never,
        panes: &[Method { weight: 3.0, ..Method::new(AStar) }, Method::new(AStar)],
        units: |_| (),
    },
    Lesson {
        id: "ties",
        title: "Ties decide the work",
        text: "Every cell in the rectangle between the ends has the same g + h. Taking the oldest \
               of them first explores the whole rectangle. Taking the newest explores only the \
               path. The cost is the same.",
        task: "Try the other tie-breaks in a pane's settings.",
        map: include_str!("maps/ties.txt"),
        rule: Never,
        panes: &[
            Method { tie_break: Some(TieBreak::Oldest), ..Method::new(AStar) },
            Method::new(AStar),
        ],
        units: |_| (),
    },
    Lesson {
        id: "maze",
        title: "Where A* gains little",
        text: "The goal is two cells from the start, but the way there is long. The estimate \
               knows nothing of walls, so A* explores more than nine tenths of what Dijkstra does.",
        task: "Move the goal to a cell that the start can see, and A* pulls ahead.",
        map: include_str!("maps/maze.txt"),
        rule: Never,
        panes: &[Method::new(Dijkstra), Method::new(AStar)],
        units: |_| (),
    },
    Lesson {
        id: "dive",
        title: "Depth-first wanders",
        text: "Depth-first search always goes on from the cell that it reached last. It does find \
               the goal, by a path more than three times as long as the shortest.",
        task: "Move the goal straight to the right of the start, where it looks first.",
        map: include_str!("maps/dive.txt"),
        rule: Never,
        panes: &[Method::new(Dfs), Method::new(Bfs)],
        units: |_| (),
    },
    Lesson {
        id: "middle",
        title: "Meeting in the middle",
        text: "Two small circles cover less ground than one large one. Searching from both ends \
               finds a path that is just as short, and explores less than two thirds as many cells.",
        task: "Draw a wall between the ends, and see where the two searches meet now.",
        map: include_str!("maps/middle.txt"),
        rule: NoCorners,
        panes: &[Method::new(Dijkstra), Method::new(Bidirectional)],
        units: |_| (),
    },
    Lesson {
        id: "jumps",
        title: "Jumping over open ground",
        text: "Jump point search scans along straight lines, and lets a cell wait only where a \
               path may have to turn. It finds a path as short as that of A*, and explores less \
               than a tenth as many cells.",
        task: "Scatter some single walls. Each corner gives it another place to stop.",
        map: include_str!("maps/jumps.txt"),
        rule: NoCorners,
        panes: &[Method::new(AStar), Method::new(Jps)],
        units: |_| (),
    },
    Lesson {
        id: "angles",
        title: "Paths at any angle",
        text: "A* can head in only eight directions. Theta* joins a cell straight to an earlier \
               one that it can see, so its path cuts across at any angle, and is a little shorter.",
        task: "Turn on smoothing in the settings of A*, and compare the costs.",
        map: include_str!("maps/angles.txt"),
        rule: NoCorners,
        panes: &[Method::new(AStar), Method::new(Theta)],
        units: |_| (),
    },
];
