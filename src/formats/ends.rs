//! Finding the start and the goal that a file marks.

use super::{Legend, ReadError, Survey, Value, names};
use crate::grid::{Cell, Point};

impl Survey {
    /// Takes each end from the one cell that has any of its letters.
    pub(super) fn find_ends(
        &mut self,
        letters: [&[&str]; 2],
        legend: &Legend,
    ) -> Result<(), ReadError> {
        for (end, name) in ["start", "goal"].into_iter().enumerate() {
            let is_mark = |value: &Value| {
                letters[end].iter().any(|letter| value.id.eq_ignore_ascii_case(letter))
                    && !legend.walls.contains(&value.id)
            };
            let marks: Vec<bool> = self.values.iter().map(is_mark).collect();
            let mut marked = (0..self.cells.len()).filter(|&at| marks[self.cells[at] as usize]);
            let first = marked.next().map(|at| self.point(at));
            if let Some((first, second)) = first.zip(marked.next()) {
                return Err(
                    self.error_at(second, format!("a second {name}; the first is at {first}"))
                );
            }
            self.ends[end] = first;
        }
        Ok(())
    }

    /// Takes each end from the first thing that marks it.
    pub(super) fn mark_ends<'a>(&mut self, things: impl Iterator<Item = (&'a str, Point)>) {
        for (name, at) in things {
            let Some(end) = names::end(name) else { continue };
            let note = format!(
                "several things mark the {}, and the first is used",
                ["start", "goal"][end]
            );
            if *self.ends[end].get_or_insert(at) != at && !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
    }

    /// Takes ends that are not marked from the border, if it is a wall with exactly two gaps.
    pub(super) fn find_gaps(&mut self) {
        let is_wall = |at: Point| {
            self.values[self.cells[at.y as usize * self.width + at.x as usize] as usize].meaning
                == Some(Cell::Wall)
        };
        let corner = Point::new(self.width as i32 - 1, self.height() as i32 - 1);
        if let (Some(gaps), [None, None]) =
            (two_gaps([Point::default(), corner], is_wall), self.ends)
        {
            self.ends = gaps.map(Some);
        }
    }
}

/// The middles of the gaps in a rectangle's border, if it is mostly wall and has exactly two.
pub(super) fn two_gaps(
    [low, high]: [Point; 2],
    is_wall: impl Fn(Point) -> bool,
) -> Option<[Point; 2]> {
    let mut border: Vec<Point> = (low.x..high.x).map(|x| Point::new(x, low.y)).collect();
    border.extend((low.y..high.y).map(|y| Point::new(high.x, y)));
    border.extend((low.x..high.x).rev().map(|x| Point::new(x + 1, high.y)));
    border.extend((low.y..high.y).rev().map(|y| Point::new(low.x, y + 1)));
    let first_wall = border.iter().position(|&at| is_wall(at))?;
    border.rotate_left(first_wall);
    let gaps: Vec<&[Point]> =
        border.split(|&at| is_wall(at)).filter(|gap| !gap.is_empty()).collect();
    let [one, other] = gaps[..] else { return None };
    let mut ends = [one, other].map(|gap| gap[gap.len() / 2]);
    ends.sort_by_key(|end| (end.y, end.x));
    (3 * (one.len() + other.len()) < border.len()).then_some(ends)
}
