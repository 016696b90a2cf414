//! Fits a maze to any size. A maze is carved on a lattice with odd sides, whose junctions have even
//! coordinates and whose walls lie between them.

use super::random::Random;
use super::sketch::{Sketch, WALL};
use crate::grid::Point;

pub(super) fn maze(
    size: Point,
    random: &mut Random,
    carve: fn(&mut Sketch, &mut Random),
) -> Sketch {
    let (columns, across) = fit(size.x, random);
    let (rows, down) = fit(size.y, random);
    let mut lattice = Sketch::filled(Point::new(across, down), WALL);
    carve(&mut lattice, random);
    Sketch::from_fn(size, |at| lattice.get(Point::new(columns[at.x as usize], rows[at.y as usize])))
}

/// The lattice line that each cell along one side shows, and the number of lines.
///
/// A side with room for it gets a border. An even side shows one line of walls twice, which makes
/// some passages longer and adds no loop.
fn fit(side: i32, random: &mut Random) -> (Vec<i32>, i32) {
    let border = i32::from(side >= 5);
    let inside = side - 2 * border;
    let lines = inside - (1 - inside % 2);
    let mut shown: Vec<i32> = (-border..lines + border).collect();
    if lines < inside {
        let twice = 2 * random.below(lines as usize / 2) as i32 + 1;
        shown.insert((twice + border) as usize, twice);
    }
    (shown, lines)
}
