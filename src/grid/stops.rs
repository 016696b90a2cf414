//! What jump point search prepares: bit grids that let a straight scan cross 56 cells at a time,
//! and a mask for each cell that says which scans are worth making.

use super::moves::{Direction, EAST, NORTH, SOUTH, STEPS, WEST, directions, has, opposite};
use super::{Grid, Node, Point};

#[derive(Debug, Clone)]
pub(crate) struct Stops {
    /// For each straight direction, a bit for each cell at which a scan must stop: a wall, or a
    /// turn, which has a forced way on or lies beside another cost. Each direction is laid out so
    /// that its scans run upwards.
    bits: Vec<u8>,
    /// For each direction, where the cell 0,0 lies, and what a column and a row add to that.
    axes: [[isize; 3]; 4],
    /// For each node, the straight directions in which a turn comes before a wall, and above
    /// those the [`halt`] of each sweep that may end there.
    masks: Vec<u8>,
}

/// The bit of a mask that is set where a sweep in this direction may end.
pub(crate) const fn halt(sweep: Direction) -> u8 {
    16 << (sweep % 4)
}

/// [`Stops`] that are being made: down the rows of the map and its ring, and then up them again.
#[derive(Debug, Clone)]
pub(crate) struct Draft {
    stops: Stops,
    /// For each node, the directions in which it is a turn.
    turns: Vec<u8>,
    rows_done: i32,
    #[cfg(feature = "visual")]
    revision: u64,
}

impl Draft {
    pub fn new(grid: &Grid) -> Self {
        let layout = grid.layout();
        let (columns, rows) = (layout.width as isize + 2, layout.height as isize + 2);
        let plane = columns * rows;
        let axes = [
            [columns + 1, 1, columns],
            [plane + rows + 1, rows, 1],
            [2 * plane + 2 * columns - 2, -1, columns],
            [3 * plane + 2 * rows - 2, rows, -1],
        ];
        let (bits, masks) = (vec![0; plane as usize / 2 + 9], vec![0; layout.len()]);
        Self {
            stops: Stops { bits, axes, masks },
            turns: vec![0; layout.len()],
            rows_done: 0,
            #[cfg(feature = "visual")]
            revision: grid.revision(),
        }
    }

    /// Does the next row, and returns whether there was one.
    #[inline(never)]
    fn next_row(&mut self, grid: &Grid) -> bool {
        let (layout, even) = (grid.layout(), grid.is_uniform());
        let (height, done) = (layout.height as i32, self.rows_done);
        let Self { stops, turns, .. } = self;
        let y = if done <= height + 1 { done - 1 } else { 2 * height + 1 - done };
        if done <= height + 1 {
            for x in -1..=layout.width as i32 {
                let node = layout.node(Point::new(x, y));
                let around = grid.open_around(node);
                // Most cells are deep inside a wall or far from one.
                if around != 0 && (around != u8::MAX || !even || !grid.is_open_node(node)) {
                    turns[node] = stops.mark(grid, Point::new(x, y), even);
                }
            }
        }
        if (0..height).contains(&y) {
            let mut lead = |node: Node, ways: [Direction; 2]| {
                let leads = |way: Direction| {
                    let next = layout.neighbour(node, way);
                    (turns[next] | stops.masks[next]) & 1 << way
                };
                stops.masks[node] |= (leads(ways[0]) | leads(ways[1])) & grid.open_around(node);
            };
            let first = layout.node(Point::new(0, y));
            if done <= height {
                (first..first + layout.width).for_each(|node| lead(node, [WEST, NORTH]));
            } else {
                (first..first + layout.width).rev().for_each(|node| lead(node, [EAST, SOUTH]));
            }
        }
        self.rows_done += 1;
        done <= 2 * height + 1
    }
}

#[cfg(feature = "visual")]
impl Draft {
    pub fn is_of(&self, grid: &Grid) -> bool {
        self.revision == grid.revision()
    }

    /// Goes over about this many cells. Once it is whole, it is given to the grid.
    pub fn advance(mut self, grid: &Grid, cells: usize) -> Option<Self> {
        if (0..=cells / grid.width()).all(|_| self.next_row(grid)) {
            return Some(self);
        }
        _ = grid.stops.set(self.stops);
        None
    }
}

impl Stops {
    pub fn new(grid: &Grid) -> Self {
        let mut draft = Draft::new(grid);
        while draft.next_row(grid) {}
        draft.stops
    }

    /// Catches up with a change to one cell. It touches three rows and three columns at most.
    pub fn refresh(&mut self, grid: &Grid, changed: Point) {
        let (layout, even) = (grid.layout(), grid.is_uniform());
        let mut marked = [(changed, 0); 9];
        for (place, point) in marked.iter_mut().zip((changed - Point::new(1, 1)).square(3)) {
            *place = (point, self.mark(grid, point, even));
        }
        for (point, turns) in marked {
            for (direction, &step) in STEPS[..4].iter().enumerate() {
                let leads =
                    grid.is_open(point) && has(turns | self.masks[layout.node(point)], direction);
                let mut at = point - step;
                while layout.contains(at) && has(self.masks[layout.node(at)], direction) != leads {
                    self.masks[layout.node(at)] ^= 1 << direction;
                    let bit = self.position(at, direction);
                    if !grid.is_open(at) || has(self.bits[bit / 8], bit % 8) {
                        break;
                    }
                    at = at - step;
                }
            }
        }
    }

    /// Works out what depends on the 3 × 3 cells around a cell, which may be in the ring around the
    /// map, and returns the directions in which it is a turn.
    #[inline]
    fn mark(&mut self, grid: &Grid, point: Point, even: bool) -> u8 {
        let (node, rule) = (grid.layout().node(point), grid.diagonal());
        let (around, open) = (grid.open_around(node), grid.is_open(point));
        let on_border = open && !even && grid.borders_other_cost(node);
        let turning = |way: Direction| on_border || rule.forced()[way][usize::from(around)] != 0;
        let mut turns = 0;
        for direction in 0..4 {
            let stop = has(around, opposite(direction)) && (!open || turning(direction));
            let at = self.position(point, direction);
            let byte = &mut self.bits[at / 8];
            *byte = *byte & !(1 << (at % 8)) | u8::from(stop) << (at % 8);
            turns |= u8::from(stop && open) << direction;
        }
        self.masks[node] &= 0xf;
        for sweep in directions(rule.sweeping()) {
            if turning(sweep) || !has(grid.legal_steps(node), sweep) {
                self.masks[node] |= halt(sweep);
            }
        }
        turns
    }

    /// Where `point` lies in the bit grid of `direction`.
    #[inline(always)]
    pub fn position(&self, point: Point, direction: Direction) -> usize {
        let [first, column, row] = self.axes[direction % 4];
        (first + point.x as isize * column + point.y as isize * row) as usize
    }

    #[inline(always)]
    pub fn masks(&self) -> &[u8] {
        &self.masks
    }

    /// The number of steps from the open cell at `position` to the next stop.
    #[inline(always)]
    pub fn scan(&self, position: usize) -> usize {
        let mut at = position + 1;
        loop {
            let bytes = self.bits[at / 8..at / 8 + 8].try_into().expect("eight bytes were sliced");
            let word = u64::from_le_bytes(bytes) >> (at % 8);
            if word != 0 {
                return at + word.trailing_zeros() as usize - position;
            }
            at += 56;
        }
    }
}
