use crate::search::Path;

/// Whether two costs are equal to within the one part in a million that searches promise.
pub fn same_cost(one: f64, other: f64) -> bool {
    (one - other).abs() <= 1e-6 * one.max(other)
}

/// How a path compares with the best one from cell to cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Verdict {
    /// No path is cheaper.
    Shortest,
    /// It is dearer than the best.
    Above {
        /// What it costs.
        cost: f64,
        /// What the best costs.
        best: f64,
    },
    /// It is made of lines at any angle, so it is neither the shortest nor a mistake.
    AnyAngle {
        /// What it costs.
        cost: f64,
        /// What the best path from cell to cell costs.
        best: f64,
    },
}

impl Verdict {
    /// Compares a path with the best between the same ends.
    pub fn of(path: &Path, best: &Path) -> Self {
        match (path.cost(), best.cost()) {
            (cost, best) if path.is_any_angle() => Self::AnyAngle { cost, best },
            (cost, best) if same_cost(cost, best) => Self::Shortest,
            (cost, best) => Self::Above { cost, best },
        }
    }

    /// Whether the path is the cheapest, where that can be said.
    pub fn is_optimal(self) -> Option<bool> {
        match self {
            Self::Shortest => Some(true),
            Self::Above { .. } => Some(false),
            Self::AnyAngle { .. } => None,
        }
    }
}
