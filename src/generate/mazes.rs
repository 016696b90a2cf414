//! Ways to carve a maze into a lattice of walls.

use super::random::Random;
use super::sketch::{FLOOR, Sketch, WALL};
use crate::grid::Point;
use crate::grid::moves::STEPS;

fn junctions(lattice: &Sketch) -> impl Iterator<Item = Point> + use<> {
    let size = lattice.size;
    (0..size.y).step_by(2).flat_map(move |y| (0..size.x).step_by(2).map(move |x| Point::new(x, y)))
}

fn any_junction(lattice: &Sketch, random: &mut Random) -> Point {
    Point::new(random.between(0, lattice.size.x / 2), random.between(0, lattice.size.y / 2)) * 2
}

/// The steps from a junction towards the junctions beside it.
fn ways(lattice: &Sketch, from: Point) -> impl Iterator<Item = Point> {
    STEPS.into_iter().take(4).filter(move |&step| lattice.contains(from + step * 2))
}

fn tunnel(lattice: &mut Sketch, from: Point, step: Point) {
    for n in 0..3 {
        lattice[from + step * n] = FLOOR;
    }
}

pub(super) fn backtracker(lattice: &mut Sketch, random: &mut Random) {
    let mut trail = vec![any_junction(lattice, random)];
    lattice[trail[0]] = FLOOR;
    while let Some(&at) = trail.last() {
        if let Some(step) = random.pick(ways(lattice, at).filter(|&s| lattice[at + s * 2] == WALL))
        {
            tunnel(lattice, at, step);
            trail.push(at + step * 2);
        } else {
            trail.pop();
        }
    }
}

pub(super) fn prim(lattice: &mut Sketch, random: &mut Random) {
    const FRINGE: u8 = 2;
    let mut fringe = vec![any_junction(lattice, random)];
    while !fringe.is_empty() {
        let at = fringe.swap_remove(random.below(fringe.len()));
        lattice[at] = FLOOR;
        if let Some(step) = random.pick(ways(lattice, at).filter(|&s| lattice[at + s * 2] == FLOOR))
        {
            tunnel(lattice, at, step);
        }
        let known = fringe.len();
        fringe.extend(ways(lattice, at).map(|s| at + s * 2).filter(|&next| lattice[next] == WALL));
        for &next in &fringe[known..] {
            lattice[next] = FRINGE;
        }
    }
}

pub(super) fn wilson(lattice: &mut Sketch, random: &mut Random) {
    // A random walk takes n² steps to cross n junctions, so a long strip is made of stretches of
    // bounded shape, each an even draw, joined end to end.
    let size = lattice.size;
    let longest = 2 * (8 * size.x.min(size.y)).max(64);
    let along = if size.x > size.y { Point::new(1, 0) } else { Point::new(0, 1) };
    let mut corner = Point::default();
    while lattice.contains(corner) {
        let left = size - corner;
        let mut stretch =
            Sketch::filled(Point::new(left.x.min(longest - 1), left.y.min(longest - 1)), WALL);
        loop_erased_walks(&mut stretch, random);
        for y in 0..stretch.size.y {
            for x in 0..stretch.size.x {
                lattice[corner + Point::new(x, y)] = stretch[Point::new(x, y)];
            }
        }
        if corner != Point::default() {
            let door = any_junction(&stretch, random);
            lattice[corner - along + Point::new(door.x * along.y, door.y * along.x)] = FLOOR;
        }
        corner = corner + along * longest;
    }
}

fn loop_erased_walks(lattice: &mut Sketch, random: &mut Random) {
    /// A junction on the walk holds this plus the way by which it was last left, so that following
    /// those ways skips every loop.
    const LEFT_BY: u8 = 2;
    let middle = Point::new(lattice.size.x / 4, lattice.size.y / 4) * 2;
    lattice[middle] = FLOOR;
    for origin in junctions(lattice) {
        let mut at = origin;
        while lattice[at] != FLOOR {
            let way = random.below(4);
            if lattice.contains(at + STEPS[way] * 2) {
                lattice[at] = LEFT_BY + way as u8;
                at = at + STEPS[way] * 2;
            }
        }
        at = origin;
        while lattice[at] != FLOOR {
            let step = STEPS[usize::from(lattice[at] - LEFT_BY)];
            (lattice[at], lattice[at + step]) = (FLOOR, FLOOR);
            at = at + step * 2;
        }
    }
}

pub(super) fn braided(lattice: &mut Sketch, random: &mut Random) {
    prim(lattice, random);
    for at in junctions(lattice) {
        if ways(lattice, at).filter(|&step| lattice[at + step] == FLOOR).count() == 1
            && let Some(step) = random.pick(ways(lattice, at).filter(|&s| lattice[at + s] == WALL))
        {
            tunnel(lattice, at, step);
        }
    }
}

pub(super) fn division(lattice: &mut Sketch, random: &mut Random) {
    divide(lattice, random, 1, i32::MAX);
}

pub(super) fn rooms(lattice: &mut Sketch, random: &mut Random) {
    divide(lattice, random, 3, 5);
}

/// Splits open ground with walls until no room can be halved into two that are `least` junctions
/// across. A wall has a door, and another for every `door_every` junctions along it.
fn divide(lattice: &mut Sketch, random: &mut Random, least: i32, door_every: i32) {
    *lattice = Sketch::filled(lattice.size, FLOOR);
    // Each room's first junction, and its width and height in junctions.
    let mut rooms = vec![(Point::default(), [lattice.size.x / 2 + 1, lattice.size.y / 2 + 1])];
    while let Some((corner, sides)) = rooms.pop() {
        let axis = usize::from(sides[1] > sides[0] || (sides[0] == sides[1] && random.percent(50)));
        let (span, length) = (sides[axis], sides[1 - axis]);
        if span < 2 * least || length == 1 {
            continue;
        }
        let (across, along) = (STEPS[axis], STEPS[1 - axis]);
        let first = random.between(least, span - least);
        let wall = corner + across * (2 * first - 1);
        for n in 0..2 * length - 1 {
            lattice[wall + along * n] = WALL;
        }
        for _ in 0..=length / door_every {
            lattice[wall + along * (2 * random.between(0, length - 1))] = FLOOR;
        }
        for (corner, span) in [(corner, first), (wall + across, span - first)] {
            rooms.push((corner, if axis == 0 { [span, length] } else { [length, span] }));
        }
    }
}
