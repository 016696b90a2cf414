//! Small scenes that each make one point. The tests hold every claim against the engine.

mod searches;
mod units;

use crate::formats::text::usually;
use crate::grid::{Cell, Diagonal, Grid, Point};
use crate::scene::{Scene, Units};
use crate::search::Method;

/// A scene, with what to see in it.
#[derive(Debug, Clone, Copy)]
pub struct Lesson {
    /// Its stable name.
    pub id: &'static str,
    /// Its point, in a few words.
    pub title: &'static str,
    /// What happens on the map as it comes.
    pub text: &'static str,
    /// Something to try.
    pub task: &'static str,
    map: &'static str,
    rule: Diagonal,
    panes: &'static [Method],
    units: fn(&mut Units),
}

impl Lesson {
    /// Every lesson, in the order in which to take them.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        searches::LESSONS.iter().chain(&units::LESSONS)
    }

    /// The lesson with this [`id`](Self::id).
    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().find(|lesson| lesson.id == id)
    }

    /// Its scene.
    #[expect(clippy::missing_panics_doc, reason = "the tests read every lesson's map")]
    pub fn scene(&self) -> Scene {
        // Going through `formats::read` would put every reader into the page's first download.
        let rows: Vec<&[u8]> = self.map.lines().map(str::as_bytes).collect();
        let symbol = |at: Point| char::from(rows[at.y as usize][at.x as usize]);
        let grid = Grid::from_fn(rows[0].len(), rows.len(), |at| {
            usually(symbol(at)).unwrap_or(Cell::Wall)
        });
        let grid = grid.expect("the map is small").with_diagonal(self.rule);
        let [starts, goals] = ['S', 'G']
            .map(|mark| grid.points().filter(|&at| symbol(at) == mark).collect::<Vec<_>>());
        let mut units = Units { other_goals: goals[1..].to_vec(), ..Units::default() };
        (self.units)(&mut units);
        Scene {
            panes: self.panes.into(),
            units,
            ..Scene::new(self.title, grid, starts[0], goals[0])
        }
    }
}
