use serde_json::json;

use crate::{command, finish, run, run_with};

const MUD: &str = "S9G\n...\n";

#[test]
fn solve_reports_the_path_and_its_verdict() {
    let best = run("solve - --json", MUD).json();
    assert_eq!(best["path"], json!([[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]]));
    assert_eq!(
        [&best["status"], &best["cost"], &best["optimal"]],
        [&json!("found"), &json!(4.0), &json!(true)]
    );
    let bfs = run("solve - --algorithm BFS --json", MUD).json();
    assert_eq!(
        [&bfs["cost"], &bfs["best_cost"], &bfs["optimal"]],
        [&json!(10.0), &json!(4.0), &json!(false)]
    );
    assert!(bfs["reason"].as_str().unwrap().contains("counts steps"));
    let theta = run("solve - --algorithm theta --json", "S...\n...G\n").json();
    assert_eq!([&theta["path"], &theta["optimal"]], [&json!([[0, 0], [3, 1]]), &json!(null)]);
}

#[test]
fn the_exit_status_tells_the_outcomes_apart() {
    for (flags, status, code) in [
        ("--to 0,0", "found", 0),
        ("--to 2,0", "no-path", 1),
        ("--from 1,0", "blocked-start", 1),
        ("--to 1,0", "blocked-goal", 1),
    ] {
        let ran = run(&format!("solve - --json {flags}"), "S#G");
        assert_eq!((ran.json()["status"].as_str(), ran.status), (Some(status), code));
    }
}

#[test]
fn bad_input_gets_its_cause() {
    run("solve - --to -1,0", MUD).is_refused("-1,0 is outside the map");
    run("solve - --weight nan", MUD).is_refused("a weight is from 0 to 1000");
    run("solve - --algorithm quick", MUD).is_refused("dijkstra");
    run("solve -", "...").is_refused("--from");
    run("solve -", "S..\n..\n..G").is_refused("standard input: line 2: this row has 2 cells");
    run("info missing.map", "").is_refused("cannot read missing.map");
    run("generate prim --size 16385x1 --seed 1", "").is_refused("16384");
}

#[test]
fn solve_draws_in_colour_unless_told_not_to() {
    assert!(run("solve -", MUD).out.starts_with("S9G\n***\n"));
    assert!(finish(command("solve -").env("CLICOLOR_FORCE", "1"), MUD).out.contains('\x1b'));
    let plain = finish(command("solve -").env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1"), MUD);
    assert!(plain.out.starts_with("S9G"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command("generate caves --size 900x900 --seed 1").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_generated_map_is_read_back_and_compared() {
    let map = run("generate terrain --size 30x12 --seed 5", "").out;
    let (_, folder) = run_with(&[], "generate terrain --size 30x12 --seed 5 -o a.txt");
    assert_eq!(std::fs::read_to_string(folder.path().join("a.txt")).unwrap(), map);
    let info = run("info - --json", &map).json();
    assert_eq!(
        [&info["width"], &info["height"], &info["walls"]],
        [30, 12, map.matches('#').count()]
    );
    let rows = run("compare - --algorithm dijkstra,astar --json", &map).json();
    assert_eq!(rows[0]["cost"], rows[1]["cost"]);
    assert!(rows[0]["expanded"].as_u64() > rows[1]["expanded"].as_u64());
    assert_eq!(run("compare -", &map).out.lines().count(), 9);
}

#[test]
fn why_gives_each_verdict() {
    for (route, flags, verdict, at) in [
        ("[[0,0],[2,0]]", "", "dearer", [0, 0]),
        ("[[0,0],[1,1],[2,0]]", "", "blocked", [1, 1]),
        ("[[0,0],[0,1],[2,1],[2,0]]", " --algorithm bfs", "cheaper", [0, 0]),
        ("[[1,1]]", "", "tie", [2, 0]),
    ] {
        let line = format!("why map --route route --json{flags}");
        let answer = run_with(&[("map", MUD), ("route", route)], &line).0.json();
        assert_eq!([&answer["verdict"], &answer["at"]], [&json!(verdict), &json!(at)]);
    }
}

#[test]
fn why_takes_one_cell_without_a_file() {
    let answer = run_with(&[("map", MUD)], "why map --through 1,0 --json").0.json();
    assert_eq!(answer["verdict"], "dearer");
}

#[test]
fn solve_and_compare_both_say_what_keeps_a_large_unit_off_a_short_cut() {
    let map = [("map", "S..#G.\n......\n...#..\n......\n......")];
    let solved = run_with(&map, "solve map --unit 2 --json").0.json();
    let reason = "A unit of one cell has a way that costs 6. But the gap at 3,1 is 1 cell wide, and \
                  a 2 × 2 unit needs 2.";
    assert_eq!(solved["reason"], reason);
    assert_eq!(
        run_with(&map, "compare map --unit 2 -a astar --json").0.json()[0]["reason"],
        reason
    );
}

#[test]
fn bench_counts_wrong_costs_and_blocked_ends() {
    let map = "type octile\nheight 2\nwidth 3\nmap\n...\n..@\n";
    let scen = "version 1\n0 a 3 2 0 0 1 1 1.41\n0 a 3 2 0 0 2 0 1.9\n0 a 3 2 0 0 2 1 2.41\n";
    for (flags, mismatches) in
        [("--threads 2", 1), ("--algorithm greedy", 0), ("--diagonal never", 0)]
    {
        let (ran, _) =
            run_with(&[("map", map), ("scen", scen)], &format!("bench map scen --json {flags}"));
        let figures = ran.json();
        assert_eq!(
            [&figures["queries"], &figures["mismatches"], &figures["skipped"]],
            [3, mismatches, 1]
        );
    }
}

#[test]
fn render_refuses_to_lose_costs_or_its_own_input() {
    let (ran, folder) = run_with(&[("a.txt", MUD), ("b.map", "old")], "render a.txt -o b.map");
    ran.is_refused("a cost of 9");
    assert_eq!(std::fs::read_to_string(folder.path().join("b.map")).unwrap(), "old");
    run_with(&[("a.txt", MUD)], "render a.txt -o ./a.txt").0.is_refused("the map itself");
    let (_, folder) = run_with(&[("a.txt", MUD)], "render a.txt -o b.json");
    assert_eq!(
        std::fs::read_to_string(folder.path().join("b.json")).unwrap(),
        "[[0,0],[0,1],[1,1],[2,1],[2,0]]\n"
    );
}

#[test]
fn solve_takes_units_goals_stops_and_the_closest_cell() {
    for (flags, status, cost) in [
        ("--unit 2", "no-path", json!(null)),
        ("--to 3,0 --to 0,1", "found", json!(1.0)),
        ("--via 0,1 --via 0,0", "found", json!(5.0)),
        ("--to 2,1 --closest", "partial", json!(2.0)),
    ] {
        let report = run(&format!("solve - --json {flags}"), "S..G.\n..#..\n").json();
        assert_eq!((report["status"].as_str(), &report["cost"]), (Some(status), &cost));
    }
}

#[test]
fn a_reason_holds_all_that_is_true_and_nothing_else() {
    let reason = |map: &str, flags: &str| {
        let report = run_with(&[("map", map)], &format!("solve map --json {flags}")).0.json();
        report["reason"].as_str().unwrap().to_owned()
    };
    let short = reason("S99.#G\n....##", "--closest -a bfs");
    assert!(short.contains("out of reach") && short.contains("counts steps"), "{short}");
    let narrow = reason("S..#G.\n......\n...#..", "--closest --unit 2");
    assert!(narrow.contains("out of reach") && narrow.contains("the gap at 3,1"), "{narrow}");
    for (map, flags) in [("S...#G.\n....#..", "--closest --unit 2"), ("S...G\n.....", "--unit 2")] {
        assert!(!reason(map, flags).contains("A unit of one cell"));
    }
}
