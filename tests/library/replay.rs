use gridtrail::generate::{Generated, Kind, generate};
use gridtrail::replay::{Guess, Recording, Side, State, Summary};
use gridtrail::scene::Scene;
use gridtrail::stage::Stage;
use gridtrail::{Algorithm, Diagonal, Grid, Method, Named, Point, Query, Searcher, Trip};

use crate::oracle::{close, step};
use crate::random::{Case, case, methods};

fn each_search(seeds: u64, mut check: impl FnMut(&mut fastrand::Rng, &Grid, Query, Recording)) {
    for seed in 0..seeds {
        let Case { mut rng, grid, start, goal } = case(seed);
        for method in methods(&mut rng) {
            println!("seed {seed}, {method:?}");
            let query = Query::new(start, goal).using(method);
            check(&mut rng, &grid, query, Recording::new(&grid, query).unwrap());
        }
    }
}

#[test]
fn recording_gives_what_running_does() {
    let mut searcher = Searcher::new();
    each_search(300, |_, grid, query, recording| {
        assert_eq!(recording.outcome(), Some(&searcher.find(grid, query).unwrap()));
        let summary = Summary::of(
            grid,
            &Trip::new(query.start, query.goal).legs(grid).unwrap(),
            query.method.unwrap(),
        )
        .unwrap();
        assert_eq!(summary.explored, recording.steps());
        let peak = (0..=recording.steps()).map(|step| recording.at(step).waiting()).max();
        assert_eq!((Some(summary.peak_waiting), Some(recording.peak_waiting())), (peak, peak));
    });
}

#[test]
fn a_step_shows_what_a_search_stopped_there_knows() {
    each_search(200, |rng, grid, query, whole| {
        let stop = rng.usize(..=whole.steps());
        let mut stopped = Recording::begin(grid, query).unwrap();
        stopped.advance(grid, stop);
        let (shown, real) = (whole.at(stop), stopped.at(usize::MAX));
        assert_eq!((shown.step(), shown.waiting()), (real.step(), real.waiting()));
        assert_eq!(shown.queue(usize::MAX), real.queue(usize::MAX));
        assert!(shown.scans().eq(real.scans()) && shown.jumps().eq(real.jumps()));
        for at in grid.points() {
            assert_eq!((shown.state(at), shown.visit(at)), (real.state(at), real.visit(at)));
        }
    });
}

#[test]
fn the_head_of_the_queue_is_taken_next() {
    each_search(60, |_, grid, query, recording| {
        for number in 0..recording.steps() {
            let (moment, next) =
                (recording.at(number), recording.at(number + 1).current().unwrap());
            let queue = moment.queue(usize::MAX);
            assert_eq!(
                (queue[0].point, queue[0].g, queue[0].side),
                (next.point, next.g, next.side)
            );
            assert_eq!(moment.queue(3), queue[..queue.len().min(3)]);
            assert_eq!(moment.guess(next.point), Some(Guess::Right));
            if query.method_on(grid).algorithm != Algorithm::Bidirectional {
                let waiting = grid.points().filter(|&at| moment.state(at) == State::Waiting);
                assert_eq!((queue.len(), waiting.count()), (moment.waiting(), moment.waiting()));
            }
        }
    });
}

#[test]
fn a_way_back_costs_the_g_that_is_shown() {
    each_search(100, |rng, grid, query, recording| {
        let (algorithm, moment) = (recording.method().algorithm, recording.at(rng.usize(..200)));
        let visits = grid.points().filter_map(|at| moment.visit(at));
        for visit in visits.filter(|_| algorithm != Algorithm::Theta) {
            let mut cells = vec![visit.point];
            for corner in moment.way_back(&visit) {
                while let Some(&at) = cells.last().filter(|&&at| at != corner) {
                    let towards =
                        Point::new((corner.x - at.x).signum(), (corner.y - at.y).signum());
                    cells.push(at + towards);
                }
            }
            let end = if visit.side == Side::Start { query.start } else { query.goal };
            assert_eq!(cells.last(), Some(&end));
            if visit.side == Side::Start {
                cells.reverse();
            }
            let costs = cells.windows(2).map(|pair| step(grid, pair[0], pair[1]).unwrap());
            let counts_steps = matches!(algorithm, Algorithm::Bfs | Algorithm::Dfs);
            let cost: f64 = costs.map(|cost| if counts_steps { 1.0 } else { cost }).sum();
            assert!(close(cost, visit.g), "{visit:?} costs {cost}");
        }
    });
}

#[test]
fn the_final_path_follows_the_parents_that_are_shown() {
    each_search(200, |_, _, query, recording| {
        let (method, end) = (recording.method(), recording.at(usize::MAX));
        let by_steps = !matches!(method.algorithm, Algorithm::Jps | Algorithm::Bidirectional);
        if let Some(path) = end.outcome().unwrap().path().filter(|path| !path.is_any_angle())
            && by_steps
        {
            let mut back: Vec<Point> = end.way_back(&end.visit(query.goal).unwrap()).collect();
            back.dedup();
            back.reverse();
            assert_eq!(back, path.cells().collect::<Vec<_>>());
        }
    });
}

#[test]
fn a_guess_that_ties_is_accepted_and_a_miss_is_named() {
    let grid = Grid::new(9, 9).unwrap();
    let record = |method: Method| Recording::new(&grid, Query::new((4, 4), (8, 8)).using(method));
    let (astar, bfs) =
        (record(Algorithm::AStar.into()).unwrap(), record(Algorithm::Bfs.into()).unwrap());
    let guess = |recording: &Recording, at: (i32, i32)| recording.at(1).guess(at.into()).unwrap();
    assert_eq!([guess(&astar, (4, 5)), guess(&astar, (5, 4))], [Guess::Right, Guess::Tie]);
    assert!(matches!(guess(&astar, (3, 4)), Guess::Later(visit) if visit.g + visit.h == 10.0));
    assert_eq!(
        [guess(&astar, (4, 4)), guess(&astar, (9, 0))],
        [Guess::Explored(1), Guess::NotReached]
    );
    assert_eq!(guess(&bfs, (3, 4)), Guess::Tie);
    assert_eq!((astar.first_difference(&bfs), bfs.first_difference(&bfs)), (Some(2), None));
}

/// Large enough that its tables are made in slices, and that its log has many pieces.
#[test]
fn a_large_recording_made_in_slices_and_reused_is_true() {
    let Generated { grid, start, goal } = generate(Kind::Caves, 800, 700, 3).unwrap();
    let mut stage =
        Stage::new(Scene::new("", grid.with_diagonal(Diagonal::NoCorners), start, goal));
    stage.edit(|editor| editor.remove_pane(1));
    for &algorithm in Algorithm::ALL {
        stage.edit(|editor| editor.tune_pane(0, algorithm.into()));
        stage.finish_work();
        // A copy of the grid would share the jumps that were prepared in slices.
        let grid = Grid::from_fn(800, 700, |at| stage.grid().get(at).unwrap()).unwrap();
        let grid = grid.with_diagonal(Diagonal::NoCorners);
        let legs = Trip::new(start, goal).legs(&grid).unwrap();
        let run = &stage.runs()[0];
        assert_eq!(
            run.summary(),
            Summary::of(&grid, &legs, algorithm.into()).ok(),
            "{algorithm:?}"
        );
        for step in [run.steps() / 3, run.steps() - 1] {
            let moment = run.at(step).1;
            let waiting = grid.points().filter(|&at| moment.state(at) == State::Waiting).count();
            assert_eq!(moment.queue(1)[0].point, run.at(step + 1).1.current().unwrap().point);
            if algorithm != Algorithm::Bidirectional {
                assert_eq!([moment.waiting(), moment.queue(usize::MAX).len()], [waiting; 2]);
            }
        }
        let (mut searcher, query) = (Searcher::new(), Query::new(start, goal).using(algorithm));
        assert_eq!(searcher.find(stage.grid(), query).ok().as_ref(), run.outcome());
    }
}
