//! Undo and redo. A change holds what it would put in place, and trades places with the scene.

use std::collections::VecDeque;
use std::mem::{discriminant, swap};

use super::{Scene, Units};
use crate::grid::{Cell, Diagonal, Point};
use crate::search::Method;

/// The oldest changes are forgotten once all of them hold more than this.
const MAX_BYTES: usize = 128 << 20;

#[derive(Debug, Clone)]
pub(super) enum Change {
    Cells(Vec<(Point, Cell)>),
    /// The start, the goal and the units.
    Marks(Point, Point, Units),
    Rule(Diagonal),
    Panes(Vec<Method>),
    Name(String),
    Whole(Box<Scene>),
    /// Another document altogether.
    Opened(Box<Scene>),
}

impl Change {
    /// Applies the change, and becomes the change that takes it back.
    fn trade(&mut self, scene: &mut Scene) {
        match self {
            Self::Cells(cells) => {
                // Reversed, so that a cell that is named twice ends as it began.
                cells.reverse();
                for (point, cell) in cells {
                    *cell = scene.grid.set(*point, *cell).expect("the editor checks each cell");
                }
            }
            Self::Marks(start, goal, units) => {
                swap(units, &mut scene.units);
                swap(start, &mut scene.start);
                swap(goal, &mut scene.goal);
            }
            Self::Rule(rule) => {
                let before = scene.grid.diagonal();
                scene.grid.set_diagonal(*rule);
                *rule = before;
            }
            Self::Panes(panes) => swap(panes, &mut scene.panes),
            Self::Name(name) => swap(name, &mut scene.name),
            Self::Whole(other) | Self::Opened(other) => swap(&mut **other, scene),
        }
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Cells(cells) => size_of_val(cells.as_slice()),
                Self::Whole(scene) | Self::Opened(scene) => scene.grid.bytes(),
                _ => 0,
            }
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct History {
    done: VecDeque<Change>,
    undone: Vec<Change>,
    bytes: usize,
    /// Whether the latest change belongs to a gesture that is still going on.
    open: bool,
    /// Counts every change, undo and redo.
    pub version: u64,
}

impl History {
    /// Makes a change. One that goes on with the open gesture is undone together with it.
    pub fn apply(&mut self, scene: &mut Scene, mut change: Change) {
        change.trade(scene);
        self.version += 1;
        let alike = |latest: &&mut Change| discriminant(*latest) == discriminant(&change);
        match (self.done.back_mut().filter(|_| self.open).filter(alike), change) {
            (Some(Change::Cells(earlier)), Change::Cells(cells)) => {
                self.bytes += size_of_val(cells.as_slice());
                earlier.extend(cells);
            }
            (Some(_), _) => {}
            (None, change) => {
                self.bytes += change.bytes();
                self.done.push_back(change);
            }
        }
        self.open = true;
        while self.bytes > MAX_BYTES && self.done.len() > 1 {
            self.bytes -= self.done.pop_front().map_or(0, |oldest| oldest.bytes());
        }
    }

    pub fn close(&mut self) {
        // Until now the gesture might have been cancelled, and then Redo must still be there.
        if std::mem::take(&mut self.open) {
            self.undone.clear();
        }
    }

    /// Takes the open gesture back, as if it had never been made.
    pub fn cancel(&mut self, scene: &mut Scene) {
        if std::mem::take(&mut self.open) {
            self.undo(scene);
            self.undone.pop();
        }
    }

    pub fn undo(&mut self, scene: &mut Scene) {
        self.close();
        if let Some(mut change) = self.done.pop_back() {
            self.bytes = self.bytes.saturating_sub(change.bytes());
            change.trade(scene);
            self.version += 1;
            self.undone.push(change);
        }
    }

    pub fn redo(&mut self, scene: &mut Scene) {
        self.close();
        if let Some(mut change) = self.undone.pop() {
            change.trade(scene);
            self.version += 1;
            self.bytes += change.bytes();
            self.done.push_back(change);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.open && !self.undone.is_empty()
    }

    pub fn crosses_opening(&self, back: bool) -> bool {
        matches!(
            if back { self.done.back() } else { self.undone.last().filter(|_| !self.open) },
            Some(Change::Opened(_))
        )
    }
}
