//! What each lesson says is so, and its task does what it promises.

use gridtrail::lessons::Lesson;
use gridtrail::motion::Walker;
use gridtrail::replay::Recording;
use gridtrail::scene::Scene;
use gridtrail::{Cell, Field, Path, Point, Searcher};

use crate::oracle::{best, close};
use crate::units::walk;

struct Pane {
    explored: usize,
    cost: f64,
    path: Path,
    recording: Recording,
}

fn panes<const N: usize>(id: &str, change: impl Fn(&mut Scene)) -> ([Pane; N], f64) {
    let mut scene = Lesson::named(id).unwrap().scene();
    change(&mut scene);
    assert_eq!(scene.panes.len(), N);
    let panes = std::array::from_fn(|pane| {
        let recording = Recording::new(&scene.grid, scene.query(scene.panes[pane])).unwrap();
        let path = recording.outcome().unwrap().path().unwrap().clone();
        Pane { explored: recording.steps(), cost: path.cost(), path, recording }
    });
    (panes, best(&scene.grid, scene.start, scene.goal).unwrap())
}

fn holds_of_units(id: &str) -> Option<bool> {
    let scene = Lesson::named(id).unwrap().scene();
    let (grid, start, goal) = (&scene.grid, scene.start, scene.goal);
    let travel = |erased: &[(i32, i32)], change: fn(&mut Scene)| {
        let mut scene = scene.clone();
        erased.iter().for_each(|&at| _ = scene.grid.set(at, Cell::FLOOR));
        change(&mut scene);
        Searcher::new()
            .travel(&scene.grid.for_unit(scene.units.size).unwrap(), &scene.trip(), None)
            .unwrap()
    };
    let path = |erased: &[(i32, i32)], change| travel(erased, change).into_path().unwrap();
    let as_it_comes = path(&[], |_| ());
    Some(match id {
        "size" => {
            let small = path(&[], |scene| scene.units.size = 1).cost();
            as_it_comes.cost() > 2.0 * small && path(&[(10, 3)], |_| ()).cost() == small
        }
        "goals" => {
            let goals: Vec<Point> = scene.units.other_goals.iter().copied().chain([goal]).collect();
            let nearest = *goals.iter().min_by_key(|goal| goal.distance(start).to_bits()).unwrap();
            goals.len() == 3
                && as_it_comes.end() != nearest
                && path(&[(4, 7)], |_| ()).end() == nearest
        }
        "stops" => path(&[], |scene| scene.units.stops.reverse()).cost() < as_it_comes.cost(),
        "closest" => {
            best(grid, start, goal).is_none()
                && as_it_comes.end().distance(goal) == 2.0
                && path(&[(11, 5)], |_| ()).end() == goal
        }
        "range" => {
            let range = Field::within(grid, start, scene.units.budget).unwrap();
            [-7, -6, 2, 3].map(|x| range.cost(start + Point::new(x, 0)).is_some())
                == [false, true, true, false]
        }
        "flow" => {
            let mut closed = grid.clone();
            closed.set((10, 2), Cell::Wall).unwrap();
            scene.units.crowd == 300
                && Field::toward(&closed, &[goal]).unwrap().cost(start)
                    > Field::toward(grid, &[goal]).unwrap().cost(start)
        }
        "walker" => {
            let walker = walk(grid, Walker::new(grid, start, goal, scene.units.sight).unwrap());
            let [(_, repaired), (_, afresh)] = walker.explored();
            assert!(repaired < afresh, "{repaired} and {afresh}");
            walker.has_arrived() && scene.units.sight == Some(3)
        }
        _ => return None,
    })
}

fn holds(id: &str) -> bool {
    if id == "rings" {
        let ([bfs], best) = panes(id, |_| ());
        let rings = (1..=bfs.explored).map(|step| bfs.recording.at(step).current().unwrap().g);
        return rings.is_sorted() && bfs.cost == best;
    }
    let ([one, other], best) = panes(id, |_| ());
    let both_best = close(one.cost, best) && close(other.cost, best);
    let only_second_best = one.cost > best + 0.1 && close(other.cost, best);
    let erased = |cells: &[(i32, i32)]| {
        panes(id, |scene| cells.iter().for_each(|&at| _ = scene.grid.set(at, Cell::FLOOR)))
    };
    let moved = |goal: (i32, i32)| panes(id, |scene| scene.goal = Point::from(goal));
    match id {
        "leans" => both_best && 4 * other.explored < one.explored,
        "mud" => {
            let ([bfs, dijkstra], _) = erased(&[(5, 6), (6, 6), (7, 6), (8, 6), (9, 6)]);
            only_second_best
                && one.path.turns() == 0
                && other.path.steps() > one.path.steps()
                && bfs.path == dijkstra.path
        }
        "trap" => {
            let ([greedy, _], best) = erased(&[(15, 7)]);
            only_second_best
                && one.path.cells().any(|at| at == (14, 12).into())
                && greedy.cost == best
        }
        "overestimate" => only_second_best && one.explored < other.explored,
        "weight" => only_second_best && one.explored < other.explored && one.cost <= 3.0 * best,
        "ties" => both_best && (one.explored, other.explored) == (13 * 9, other.path.steps() + 1),
        "maze" => {
            let ([dijkstra, astar], _) = moved((7, 7));
            let ends = one.recording.query();
            10 * other.explored > 9 * one.explored
                && ends.start.distance(ends.goal) == 2.0
                && astar.explored < dijkstra.explored
        }
        "dive" => {
            let ([dfs, _], best_now) = moved((14, 5));
            one.cost > 3.0 * best && dfs.cost == best_now
        }
        "middle" => both_best && 3 * other.explored < 2 * one.explored,
        "jumps" => both_best && 10 * other.explored < one.explored,
        "angles" => {
            let slants = other.path.corners().windows(2).map(|line| line[1] - line[0]);
            slants.into_iter().any(|by| by.x * by.y != 0 && by.x.abs() != by.y.abs())
                && (0.9..1.0).contains(&(other.cost / one.cost))
        }
        _ => false,
    }
}

#[test]
fn every_lesson_is_true() {
    let untrue: Vec<_> = Lesson::all()
        .map(|lesson| lesson.id)
        .filter(|id| !holds_of_units(id).unwrap_or_else(|| holds(id)))
        .collect();
    assert_eq!(untrue, [""; 0]);
}
