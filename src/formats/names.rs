//! The names by which level editors' users say what a thing is.

/// Its letters in lower case, so that `Player_Start` and `playerStart 2` are one name.
fn plain(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_lowercase()
}

/// Whether a layer or a value of this name evidently blocks the way.
pub(super) fn means_walls(name: &str) -> bool {
    let name = plain(name);
    let names = ["wall", "obstacle", "blocked", "blocking", "blocker", "solid", "impassable"];
    let collides = ["collision", "collide"].iter().any(|word| name.contains(word));
    names.contains(&name.trim_end_matches('s'))
        || collides && !name.contains("nocoll") && !name.contains("noncoll")
}

/// For a property that says whether a tile blocks the way, the value with which it does.
pub(super) fn blocks_when(property: &str) -> Option<bool> {
    match plain(property).as_str() {
        "collide" | "collides" | "gecollide" | "collision" | "collidable" | "solid" | "blocked"
        | "wall" | "iswall" | "obstacle" => Some(true),
        "walkable" | "passable" => Some(false),
        _ => None,
    }
}

pub(super) fn is_cost(property: &str) -> bool {
    ["cost", "gecost", "movecost", "movementcost"].contains(&plain(property).as_str())
}

pub(super) fn is_one_way(property: &str) -> bool {
    let name = plain(property);
    let sided = ["up", "down", "left", "right"].iter().any(|side| name.ends_with(side));
    name.contains("oneway") || sided && (name.contains("collide") || name.contains("cost"))
}

/// 0 for a thing that marks the start, and 1 for one that marks the goal.
pub(super) fn end(name: &str) -> Option<usize> {
    let name = plain(name);
    match name.trim_end_matches("point") {
        "start" | "spawn" | "player" | "playerstart" | "playerspawn" | "hero" => Some(0),
        "goal" | "end" | "exit" | "finish" | "target" => Some(1),
        _ => None,
    }
}

/// Names for a message: quoted, and cut short if there are many.
pub(super) fn listed<'a>(mut names: impl Iterator<Item = &'a str>) -> String {
    const MOST: usize = 24;
    let quoted: Vec<String> =
        names.by_ref().take(MOST).map(|name| format!("\"{name:.60}\"")).collect();
    let more = names.count();
    quoted.join(", ") + &if more > 0 { format!(" and {more} more") } else { String::new() }
}
