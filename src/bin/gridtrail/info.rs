use std::path::PathBuf;

use anyhow::Result;
use gridtrail::explain::count;
use gridtrail::{Named, Point};
use serde_json::json;

use crate::input::{Input, Reading};
use crate::output;

/// The most costs that are listed one by one.
const LISTED: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    /// The map, or - for standard input
    map: PathBuf,
    /// Print it as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let Input { scene, marked, format, notes } = self.reading.open(&self.map)?;
        let (start, goal) = (marked[0].then_some(scene.start), marked[1].then_some(scene.goal));
        let (grid, words) = (&scene.grid, scene.words());
        if self.json {
            let place = |at: Point| <[i32; 2]>::from(at + scene.origin);
            let costs = grid.costs().map(|(cost, cells)| json!({ "cost": cost, "cells": cells }));
            return output::json(&json!({
                "format": format.id(),
                "width": grid.width(),
                "height": grid.height(),
                "origin": place(Point::default()),
                "walls": grid.walls(),
                "costs": costs.collect::<Vec<_>>(),
                "diagonal": grid.diagonal().id(),
                "start": start.map(place),
                "goal": goal.map(place),
                "notes": notes,
            }));
        }
        let end = |end: Option<Point>| end.map_or("not marked".to_owned(), |at| words.cell(at));
        let mut rows = vec![
            ("Format", format.label().to_owned()),
            ("Size", format!("{} × {}, from {}", grid.width(), grid.height(), scene.origin)),
            ("Moves", format!("{} ({})", grid.diagonal().label(), grid.diagonal().id())),
            ("Start", end(start)),
            ("Goal", end(goal)),
            ("Walls", grid.walls().to_string()),
        ];
        let costs =
            grid.costs().map(|(cost, cells)| format!("{} of cost {cost}", count(cells, "cell")));
        rows.extend(costs.take(LISTED).map(|text| ("Open", text)));
        if grid.costs().len() > LISTED {
            rows.push(("", format!("and {}", count(grid.costs().len() - LISTED, "dearer cost"))));
        }
        let lines: Vec<_> = rows.iter().map(|(name, value)| format!("{name:8}{value}")).collect();
        Ok(output::print(lines.join("\n"))?)
    }
}
