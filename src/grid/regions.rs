//! Connected regions, labelled by runs of open cells so that they take little time and memory.

use std::ops::Range;

use super::{Diagonal, Grid, Node};

/// A stretch of open cells in a row, and its number.
type Run = (Range<Node>, u32);

#[derive(Debug, Clone)]
pub(crate) struct Regions {
    /// A bit for each node at which a run begins.
    starts: Vec<u64>,
    /// The number of runs that begin before each word of `starts`.
    runs_before: Vec<u32>,
    /// For each run, the first run of its region.
    labels: Vec<u32>,
}

impl Regions {
    pub fn new(grid: &Grid) -> Self {
        let layout = grid.layout();
        let mut starts = vec![0u64; layout.len().div_ceil(64)];
        let (mut labels, mut above) = (Vec::new(), Vec::new());
        for y in 0..layout.height as i32 {
            above = join_row(grid, y, &above, &mut labels, &mut starts);
        }
        // A run points to an earlier one, which by now points to its root.
        for run in 0..labels.len() {
            labels[run] = labels[labels[run] as usize];
        }
        labels.shrink_to_fit();
        let mut total = 0;
        let runs_before = starts
            .iter()
            .map(|word| {
                total += word.count_ones();
                total - word.count_ones()
            })
            .collect();
        Self { starts, runs_before, labels }
    }

    /// The region of an open cell.
    pub fn of(&self, node: Node) -> u32 {
        let begun = (self.starts[node / 64] << (63 - node % 64)).count_ones();
        self.labels[(self.runs_before[node / 64] + begun - 1) as usize]
    }
}

/// Labels the runs of a row, joins them to those that they touch above, and returns them.
#[inline(never)]
fn join_row(
    grid: &Grid,
    y: i32,
    above: &[Run],
    labels: &mut Vec<u32>,
    starts: &mut [u64],
) -> Vec<Run> {
    // Under every other rule, a diagonal step can be replaced by two straight ones.
    let (reach, stride) = (usize::from(grid.diagonal() == Diagonal::Always), grid.layout().stride);
    let (mut row, mut touching) = (Vec::with_capacity(above.len()), 0);
    for run in grid.runs(y) {
        let id = labels.len() as u32;
        labels.push(id);
        starts[run.start / 64] |= 1 << (run.start % 64);
        let span = run.start - stride - reach..run.end - stride + reach;
        touching += above[touching..].iter().take_while(|a| a.0.end <= span.start).count();
        for (_, other) in above[touching..].iter().take_while(|a| a.0.start < span.end) {
            let (one, other) = (root(labels, id), root(labels, *other));
            labels[one.max(other) as usize] = one.min(other);
        }
        row.push((run, id));
    }
    row
}

fn root(labels: &mut [u32], mut run: u32) -> u32 {
    while labels[run as usize] != run {
        labels[run as usize] = labels[labels[run as usize] as usize];
        run = labels[run as usize];
    }
    run
}
