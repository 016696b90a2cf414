//! What users stored with format version 1 opens whole. The files in `tests/stored` never change.

use gridtrail::scene::{Autosave, Link, Scene, Show, Units};
use gridtrail::{Algorithm, Diagonal, Heuristic, Method, TieBreak};

use crate::random::drawn;

const FILE: &str = include_str!("../stored/v1.gridtrail");

fn expected() -> Scene {
    let tuned = Method {
        algorithm: Algorithm::AStar,
        heuristic: Some(Heuristic::Euclidean),
        weight: 1.5,
        tie_break: Some(TieBreak::NearLine),
        smooth: true,
    };
    let (stops, other_goals) = (vec![(0, 2).into()], vec![(4, 2).into()]);
    Scene {
        name: "Cellar é".to_owned(),
        grid: drawn(&["..#..", ".55r.", "....."]).with_diagonal(Diagonal::OneCorner),
        origin: (-2, 3).into(),
        start: (0, 0).into(),
        goal: (4, 0).into(),
        panes: vec![Algorithm::Bfs.into(), tuned],
        units: Units {
            size: 2,
            stops,
            other_goals,
            closest: true,
            show: Show::Walker,
            budget: 2.5,
            crowd: 7,
            sight: Some(3),
        },
    }
}

#[test]
fn a_version_1_file_link_and_autosave_open_whole() {
    assert_eq!(Scene::read(FILE.as_bytes()), Some(Ok(expected())));
    let saved = Autosave::parse(include_str!("../stored/v1.autosave")).unwrap();
    assert_eq!((saved.time, saved.title.as_str()), (1_799_000_000_000, "Cellar é, 5 × 3"));
    for (link, step) in
        [(Link::parse(include_str!("../stored/v1.link")).unwrap(), 4), (saved.link, usize::MAX)]
    {
        assert_eq!(
            (Scene::unpack(&link.packed), link.step, link.speed),
            (Ok(expected()), Some(step), Some(40))
        );
    }
}

#[test]
fn a_newer_version_is_refused_by_name() {
    let error =
        Scene::from_json(&FILE.replace("\"gridtrail\": 1", "\"gridtrail\": 2")).unwrap_err();
    assert!(error.cause.contains("format version 2"), "{error}");
}
