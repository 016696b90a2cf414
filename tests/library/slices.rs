//! What a stage works out a slice at a time is what it would have worked out at once.

use gridtrail::generate::{Generated, Kind, generate};
use gridtrail::replay::Inquiry;
use gridtrail::scene::Scene;
use gridtrail::search::{Search, at_once};
use gridtrail::stage::{Insight, Stage};
use gridtrail::{Algorithm, Cell, Diagonal, Grid, Heuristic, Method, Outcome, Point, Searcher};

/// Checks an answer, and returns how many searches it had to wait for.
fn waits(stage: &Stage, ask: impl Fn(Search) -> Option<Insight>) -> usize {
    let mut inquiry = Inquiry::default();
    for waits in 0..10 {
        let insight = ask(&mut |grid, query| inquiry.find(grid, query));
        if !inquiry.is_open() {
            assert_eq!(insight.unwrap(), ask(&mut at_once).unwrap());
            return waits;
        }
        while inquiry.is_open() {
            stage.inquire(&mut inquiry);
        }
    }
    panic!("it keeps asking");
}

#[test]
fn an_explanation_waits_for_its_searches() {
    let Generated { grid, start, goal } = generate(Kind::Terrain, 400, 400, 2).unwrap();
    let mut scene = Scene::new("", grid.with_diagonal(Diagonal::NoCorners), start, goal);
    let heuristic = Some(Heuristic::Manhattan);
    scene.panes = vec![Method { weight: 9.0, heuristic, ..Algorithm::AStar.into() }];
    let mut stage = Stage::new(scene);
    stage.finish_work();
    let aside = stage.grid().nearest(Point::new(200, 5), |at| stage.grid().is_open(at)).unwrap();
    assert_eq!(waits(&stage, |search| stage.why_not(0, &[aside], search)), 2);
    assert_eq!(waits(&stage, |search| stage.why(0, search)), 1);
    stage.edit(|editor| editor.tune_units(|units| units.size = 2)).unwrap();
    stage.finish_work();
    assert_eq!(waits(&stage, |search| stage.why(0, search)), 2);
}

#[test]
fn the_cheapest_of_the_closest_cells_is_found_in_slices() {
    let mut grid = Grid::new(500, 500).unwrap();
    let [stop, goal] = [Point::new(480, 20), Point::new(480, 480)];
    for end in [stop, goal] {
        for wall in grid.neighbours(end).collect::<Vec<_>>() {
            grid.set(wall, Cell::Wall).unwrap();
        }
    }
    let mut stage = Stage::new(Scene::new("", grid, Point::new(3, 250), goal));
    stage.finish_work();
    let tuned = stage.edit(|editor| {
        editor.tune_units(|units| (units.closest, units.stops) = (true, vec![stop]))
    });
    tuned.unwrap();
    stage.work();
    assert!(stage.is_busy() && stage.runs().iter().all(|run| run.steps() == 0));
    stage.finish_work();
    let whole = Searcher::new().travel(stage.grid(), &stage.scene().trip(), None).unwrap();
    for run in stage.runs() {
        let Some(Outcome::Partial(path)) = run.outcome() else { panic!("{:?}", run.outcome()) };
        assert_eq!((path.end(), path.cost()), (Point::new(479, 479), 1163.0));
        assert_eq!(path.cost(), whole.path().unwrap().cost());
    }
}
