//! The sheet that lists the shortcuts.

use sycamore::prelude::*;

use crate::dom::{El, dialog, el};

const ANYWHERE: [(&str, &str); 10] = [
    ("Space", "Play or pause"),
    (", .", "One step back or on"),
    ("R F", "Restart or finish"),
    ("M", "New maze"),
    ("1 2 3 4 5", "Choose a tool"),
    ("Ctrl+Z", "Undo"),
    ("Ctrl+Y", "Redo"),
    ("+ − 0", "Zoom in, out or to fit"),
    ("Esc", "Close the side panel"),
    ("?", "This sheet"),
];

const ON_A_MAP: [(&str, &str); 9] = [
    ("← ↑ → ↓", "Move the cursor"),
    ("Enter", "Use the tool on the cell"),
    ("Shift+arrows", "Draw while moving"),
    ("Delete", "Erase the cell"),
    ("S G", "Put the start or the goal there"),
    ("Ctrl+arrows", "Pan"),
    ("Right-drag", "Erase"),
    ("Middle-drag", "Pan, as two fingers do"),
    ("Ctrl+wheel", "Zoom, as a pinch does"),
];

pub fn sheet() -> El {
    let list = |title: &'static str, rows: &[(&'static str, &'static str)]| {
        let row = |&(keys, action): &(&'static str, &'static str)| -> View {
            let keys: Vec<View> = keys.split(' ').map(|key| el("kbd").child(key).into()).collect();
            (el("dt").child(keys), el("dd").child(action)).into()
        };
        let rows = el("dl.keys").child(rows.iter().map(row).collect::<Vec<_>>());
        el("div").child(el("h3").child(title)).child(rows)
    };
    let lists =
        el("div.columns").child(list("Anywhere", &ANYWHERE)).child(list("On a map", &ON_A_MAP));
    dialog("shortcuts", "Shortcuts", lists)
}
