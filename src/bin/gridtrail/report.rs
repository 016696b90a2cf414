use gridtrail::explain::Verdict;
use gridtrail::scene::{Account, Standard};
use gridtrail::{Method, Named, Path, Point};
use serde::Serialize;

/// A result, as scripts read it.
#[derive(Serialize)]
pub struct Report {
    algorithm: &'static str,
    status: &'static str,
    cost: Option<f64>,
    path: Vec<[i32; 2]>,
    expanded: usize,
    optimal: Option<bool>,
    best_cost: Option<f64>,
    verdict: String,
    reason: Option<String>,
}

impl Report {
    pub fn new(
        method: Method,
        account: Account,
        standard: &Standard,
        expanded: usize,
        origin: Point,
    ) -> Self {
        let Account { outcome, verdict, title, reason, .. } = account;
        let points = outcome.path().map(Path::points).unwrap_or_default();
        Self {
            algorithm: method.algorithm.id(),
            status: outcome.id(),
            cost: outcome.path().map(Path::cost),
            path: points.into_iter().map(|at| (at + origin).into()).collect(),
            expanded,
            optimal: verdict.and_then(Verdict::is_optimal),
            best_cost: standard.best.path().map(Path::cost),
            verdict: title,
            reason: Some(reason).filter(|reason| !reason.is_empty()),
        }
    }
}
