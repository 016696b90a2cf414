//! Tiny grids, one for each kind of fault that users of other libraries have reported.

use gridtrail::{Algorithm, Diagonal, Method, Named, Point, Query, Searcher, Trip};
use serde_json::{Value, from_value, json};

use crate::{oracle, random};

#[test]
fn every_algorithm_passes_every_case() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases.json")).unwrap();
    let mut searcher = Searcher::new();
    for case in cases {
        let rule = Diagonal::from_id(case["diagonal"].as_str().unwrap()).unwrap();
        let rows: Vec<String> = from_value(case["grid"].clone()).unwrap();
        let grid = random::drawn(&rows).with_diagonal(rule);
        let [start, goal] = ["start", "goal"]
            .map(|end| Point::from(from_value::<[i32; 2]>(case[end].clone()).unwrap()));
        for method in Algorithm::ALL.iter().map(|&algorithm| Method::from(algorithm)) {
            let outcome = searcher.find(&grid, Query::new(start, goal).using(method)).unwrap();
            assert_eq!(outcome.id(), case["status"], "{method:?}: {case}");
            if let Some(path) = outcome.path() {
                oracle::check(&grid, path, start, goal);
                let best = oracle::close(path.cost(), case["cost"].as_f64().unwrap());
                assert!(best || !method.is_optimal_on(&grid), "{method:?}: {case}");
            }
            if let Some(ends) = case["closest"].as_array() {
                let trip = Trip { closest: true, ..Trip::new(start, goal) };
                let end =
                    searcher.travel(&grid, &trip, Some(method)).unwrap().path().unwrap().end();
                assert!(ends.contains(&json!([end.x, end.y])), "{method:?}: {case}");
            }
        }
    }
}
