//! Units: their size, their goals and stops, and what the panes show of them.

use gridtrail::Named;
use gridtrail::scene::{Show, Units};
use icondata_lu::{LuFlag, LuMapPin};
use sycamore::prelude::*;
use web_sys::{Event, HtmlInputElement};

use crate::app::Tool;
use crate::dom::{El, button, el, field, number_input, target};
use crate::page::Page;

fn about(show: Show) -> &'static str {
    match show {
        Show::Path => {
            "A unit is placed by its top left cell. It fits only where its whole footprint is open, and pays for the dearest cell under it."
        }
        Show::Range => {
            "Every cell that the unit can reach from S within its budget. Point at one to see the way there."
        }
        Show::Flow => {
            "One search from the goals gives every cell an arrow, and a crowd of any size follows them. Draw walls as it walks."
        }
        Show::Walker => {
            "Draw in front of the walker, W. D* Lite repairs its plan, and A* starts afresh each time. The tint is the work for the latest plan."
        }
    }
}

pub fn view(page: Page) -> View {
    let choice = |&show: &Show| -> View {
        let button = page.on_click(el("button.quiet").child(show.label()), move |app| {
            app.tune_units(&|units| units.show = show);
            app.tool = Tool::Wall;
            app.play_afresh();
        });
        page.pressed(button, move |app| app.scene().units.show == show).into()
    };
    let shown_in = |shows: &'static [Show], row: El| -> View {
        page.only_if(row, |app| shows.contains(&app.scene().units.show)).into()
    };
    let number = |label,
                  [least, most]: [usize; 2],
                  get: fn(&Units) -> String,
                  set: fn(&mut Units, Option<f64>)| {
        let input = number_input(least as f64, most as f64, "any")
            .holding(page.watch(move |app| get(&app.scene().units)));
        field(
            label,
            input.set("placeholder", "The whole map").numbered(move |number| {
                page.update(|app| app.tune_units(&|units| set(units, number)))
            }),
        )
    };
    let ends = |range: std::ops::RangeInclusive<usize>| [*range.start(), *range.end()];
    let tool = |picture, label, tool: Tool| {
        let button = page.on_click(button("button", picture, label), move |app| {
            app.tool = if app.tool == tool { Tool::Wall } else { tool }
        });
        page.pressed(button, move |app| app.tool == tool)
    };
    let closest = el("input").checked(page.watch(|app| app.scene().units.closest)).when(
        "change",
        move |event: Event| {
            page.update(|app| {
                app.tune_units(&|units| {
                    units.closest = target::<HtmlInputElement>(&event).checked()
                })
            });
        },
    );
    let tools = (
        tool(LuFlag, "Add goals", Tool::Goal),
        shown_in(&[Show::Path], tool(LuMapPin, "Add stops", Tool::Stop)),
    );
    View::from(vec![
        el("div.group.shows").child(Show::ALL.iter().map(choice).collect::<Vec<_>>()).into(),
        el("p").child(page.text(|app| about(app.scene().units.show).to_owned())).into(),
        number(
            "Unit size",
            ends(Units::SIZES),
            |units| units.size.to_string(),
            |units, size| units.size = size.unwrap_or(1.0) as usize,
        )
        .into(),
        shown_in(
            &[Show::Range],
            number(
                "Budget",
                [0, 1 << 30],
                |units| units.budget.to_string(),
                |units, budget| units.budget = budget.unwrap_or(0.0),
            ),
        ),
        shown_in(
            &[Show::Flow],
            number(
                "Crowd",
                ends(Units::CROWDS),
                |units| units.crowd.to_string(),
                |units, crowd| units.crowd = crowd.unwrap_or(0.0) as usize,
            ),
        ),
        shown_in(
            &[Show::Walker],
            number(
                "Sight",
                ends(Units::SIGHTS),
                |units| units.sight.map(|sight| sight.to_string()).unwrap_or_default(),
                |units, sight| units.sight = sight.map(|cells| cells as usize),
            ),
        ),
        shown_in(&[Show::Path], field("If blocked, get as close as possible", closest)),
        shown_in(&[Show::Path, Show::Flow], el("div.actions").child(tools)),
    ])
}
