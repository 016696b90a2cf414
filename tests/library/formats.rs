use fastrand::Rng;
use gridtrail::formats::{Legend, Level, MapFormat, read, read_route, read_scenarios, survey};
use gridtrail::scene::Scene;
use gridtrail::{Cell, Grid, Named, Point};
use serde_json::json;

use crate::random::{Case, case, drawn};
use crate::samples::{
    MATRICES, MAZE, ROWS, THIN, base64, cells, evident, layer, ldtk, ldtk_level, png, tmj, tmx,
};

fn walls(values: &[&str]) -> Legend {
    Legend { walls: values.iter().map(|&value| value.to_owned()).collect(), ..Legend::default() }
}

fn level(bytes: impl AsRef<[u8]>, legend: &Legend) -> Level {
    read(bytes.as_ref(), legend)
        .unwrap_or_else(|error| panic!("{error}: {}", String::from_utf8_lossy(bytes.as_ref())))
}

#[track_caller]
fn refused(bytes: impl AsRef<[u8]>, legend: &Legend, cause: &str) {
    let error = read(bytes.as_ref(), legend).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

fn ends(level: &Level) -> [Option<[i32; 2]>; 2] {
    [level.start, level.goal].map(|end| end.map(Into::into))
}

#[test]
fn an_evident_level_reads_the_same_in_every_format() {
    for bytes in evident() {
        let grid = level(&bytes, &Legend::default()).grid.with_diagonal(gridtrail::Diagonal::Never);
        assert_eq!(grid, drawn(&ROWS), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_document_reads_the_same_below_a_title_or_in_a_code_fence() {
    let wrapped = |text: &str| {
        [format!("// Level 2\r\n\r\nThe cellar\r\n{text}"), format!("```json\n{text}\n```\n")]
    };
    let documents: Vec<_> =
        evident().into_iter().filter(|bytes| b"{<".contains(&bytes[0])).collect();
    assert!(documents.len() >= 3);
    for bytes in documents {
        for text in wrapped(str::from_utf8(&bytes).unwrap()) {
            assert_eq!(level(text, &Legend::default()), level(&bytes, &Legend::default()));
        }
    }
    let scene = Scene::opening(12, 9).unwrap();
    for text in wrapped(&scene.to_json()) {
        assert_eq!(Scene::read(text.as_bytes()), Some(Ok(scene.clone())));
    }
    let source = "const level =\n{\"cells\": [[1,0,0,1],[0,1,0,0],[0,0,0,1]]};";
    assert_eq!(level(source, &walls(&["1"])).grid, drawn(&ROWS));
}

#[test]
fn a_matrix_is_asked_about_and_then_reads_the_same_however_it_was_saved() {
    for text in MATRICES {
        assert_eq!(level(text, &walls(&["1"])).grid, drawn(&ROWS), "{text}");
        refused(text, &Legend::default(), "--wall");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let one = walls(&["1"]);
    refused("0,1\n\n0,1,1\n0,0\n", &one, "line 3: this row has 3 cells and others have 2");
    refused("0,1,0\n0,,1\n", &one, "line 2: cell 2 of this row is empty");
    refused("0,1\nnan,1\n", &one, "line 2: cell 1 of this row is NaN");
    refused("[[0,1],\n[0", &one, "cut short");
    for flat in ["[0,1,1,0]", r#"{"width":2,"data":[0,1,1,0]}"#, "{\"data\": [\n0,\n1,\n1,\n0\n]}"]
    {
        refused(flat, &one, "how wide");
    }
    refused("[[0 1 ... 0]\n [0 0 ... 1]]", &one, "left out");
    refused(
        tmx(r#"<objectgroup name="Walls"><object template="a.tx"/></objectgroup>"#),
        &one,
        "template",
    );
    refused("S.\n.S\n", &one, "line 2: a second start");
    refused("0,1\n-2,1\n", &Legend { numbers_are_costs: true, ..walls(&["0"]) }, "not -2");
    refused(
        "#.\n",
        &Legend { costs: vec![(".".into(), f64::NAN)], ..Legend::default() },
        "not NaN",
    );
    refused("type octile\nheight 99999\nwidth 2\nmap\n", &one, "past the limit");
    refused(&THIN[..40], &one, "cut short");
    refused(&png(&MAZE, [3, 3], 0)[..60], &one, "cut short");
    refused(tmx(&layer("a", &[1; 11])), &one, "calls for 12 cells, and it has 11");
    refused(tmj("zlib").replace("isometric", "staggered"), &one, "staggered");
    refused(tmx(&"<group>".repeat(100_000)), &one, "nested too deeply");
    refused(
        tmj("zlib")
            .replace(&base64(&cells(0x9000_0007), "zlib"), &base64(&vec![0; 1 << 20], "zlib")),
        &one,
        "it has more",
    );
}

#[test]
fn a_legend_gives_costs_and_makes_the_rest_floor() {
    let legend = Legend { costs: vec![("~".into(), 2.0)], ..walls(&["X"]) };
    assert_eq!(level("X~#a3\n", &legend).grid, drawn(&["#2..3"]));
    assert_eq!(
        level("0,5\n1,2\n", &Legend { numbers_are_costs: true, ..walls(&["0"]) }).grid,
        drawn(&["#5", ".2"])
    );
}

#[test]
fn no_row_of_a_table_is_lost_or_spread_out() {
    let costs = Legend { numbers_are_costs: true, ..Legend::default() };
    for (text, legend, rows) in [
        (",,\nS,#,G\n,,\n", &Legend::default(), &["...", ".#.", "..."][..]),
        ("S,#,G\n,#,\n,,\n", &Legend::default(), &[".#.", ".#.", "..."]),
        ("S,wall,G\nfloor,floor,floor\n", &walls(&["wall"]), &[".#.", "..."]),
        ("wall,wall,wall\nfloor,floor,floor\n", &walls(&["wall"]), &["###", "..."]),
        ("1,2,3\n1,1,1\n1,2,1\n", &costs, &[".23", "...", ".2."]),
        ("S 9 G\n1 1 1\n", &costs, &[".9.", "..."]),
        ("# # #\nS # G\n", &Legend::default(), &["###", ".#."]),
    ] {
        assert_eq!(level(text, legend).grid, drawn(rows), "{text}");
    }
}

#[test]
fn mazes_have_their_cells_and_ends() {
    let thin = level(THIN, &Legend::default());
    assert_eq!(thin.grid, drawn(&["#####", "#...#", "###.#", "#...#", "#####"]));
    assert_eq!(ends(&thin), [Some([1, 1]), Some([1, 3])]);
    for (widths, margin) in
        [([1, 1], 0), ([1, 1], 3), ([2, 2], 0), ([8, 8], 5), ([2, 14], 1), ([1, 9], 0)]
    {
        let maze = level(png(&MAZE, widths, margin), &Legend::default());
        assert_eq!(
            (&maze.grid, ends(&maze)),
            (&drawn(&MAZE), [Some([1, 0]), Some([5, 6])]),
            "{widths:?}"
        );
    }
    let marked = MAZE.map(|row| row.replace("#.....#", "#G...S#"));
    let marked = level(png(&marked.each_ref().map(String::as_str), [4, 4], 0), &Legend::default());
    assert_eq!((&marked.grid, ends(&marked)), (&drawn(&MAZE), [Some([5, 3]), Some([1, 3])]));
}

#[test]
fn tiled_layers_are_not_guessed_and_a_missing_tileset_is_named() {
    let two = tmx(&(layer("Grass", &[1; 12]) + &layer("Trees", &cells(2))));
    refused(&two, &Legend::default(), r#"--layer with one of "Grass", "Trees""#);
    assert_eq!(
        level(&two, &Legend { layer: Some("trees".into()), ..Legend::default() }).grid,
        drawn(&ROWS)
    );

    let map =
        tmx(&format!(r#"<tileset firstgid="1" source="../art.tsj"/>{}"#, layer("a", &cells(2))));
    refused(&map, &Legend::default(), "../art.tsj");
    let properties = json!([{"name": "cost", "value": 3}, {"name": "ge_collide", "value": false}, {"name": "ge_collide_up", "value": true}]);
    let tileset = json!({"tiles": [{"id": 1, "properties": properties}]}).to_string();
    let found = survey(map.as_bytes(), &Legend::default(), &|_| Ok(tileset.clone().into()))
        .unwrap()
        .into_level()
        .unwrap();
    assert_eq!(found.grid.get((0, 0)), Some(Cell::Open(3.0)));
    assert!(found.notes.iter().any(|note| note.contains("one-way")));
}

#[test]
fn tiled_shapes_and_offsets_that_are_not_read_are_noted() {
    let shape = r#"<objectgroup><object id="1" width="8" height="8"/></objectgroup>"#;
    let tileset = format!(
        r#"<tileset firstgid="1"><tile id="0">{shape}</tile><tile id="1">{shape}</tile></tileset>"#
    );
    let layers = layer("Grass", &[1; 12]) + &layer("Walls", &cells(2));
    let notes = |layers: &str| level(tmx(&(tileset.clone() + layers)), &Legend::default()).notes;
    assert_eq!(
        notes(&layers)[1..],
        [r#"the collision shapes inside these tiles are not read: "1""#]
    );
    let shifted = layers.replace(r#"name="Walls""#, r#"name="Walls" offsety="-3""#);
    assert_eq!(notes(&shifted).len(), 2);
    let shifted = format!(r#"<group offsety="-3">{shifted}</group>"#);
    assert_eq!(notes(&shifted)[2..], [r#"these layers are read without their offsets: "Walls""#]);
}

#[test]
fn an_infinite_map_keeps_its_editors_coordinates() {
    let chunk = json!({"x": -16, "y": -2, "width": 4, "height": 3, "data": cells(1)});
    let start = json!({"name": "Player start", "x": -120, "y": -16, "width": 8, "height": 8});
    let layers = json!([{"type": "tilelayer", "chunks": [chunk]}, {"type": "objectgroup", "objects": [start]}]);
    let map =
        json!({"infinite": true, "width": 99, "tilewidth": 8, "tileheight": 8, "layers": layers});
    let found = level(map.to_string(), &Legend::default());
    assert_eq!(
        (&found.grid, found.origin, found.start),
        (&drawn(&ROWS), Point::new(-16, -2), Some(Point::new(1, 0)))
    );
}

#[test]
fn ldtk_values_and_levels_are_chosen_by_name() {
    let mut ladders = cells(1);
    ladders[1] = 2;
    let project = ldtk(&[
        ldtk_level("One", &ladders),
        json!({"identifier": "Two", "externalRelPath": "two.ldtkl"}),
    ]);
    refused(&project, &Legend::default(), r#""walls", "ladder""#);
    refused(&project, &walls(&["wals"]), "no value \"wals\"");
    let first = level(&project, &walls(&["Walls"]));
    assert_eq!((&first.grid, first.start), (&drawn(&ROWS), Some(Point::new(3, 1))));
    assert!(first.notes[0].contains("first level"));
    refused(&project, &Legend { level: Some("Two".into()), ..Legend::default() }, "two.ldtkl");
}

#[test]
fn a_written_map_reads_back_unless_a_loss_is_stated() {
    for seed in 0..400 {
        let Case { grid, start, goal, .. } = case(seed);
        for &format in MapFormat::ALL {
            let back = read(format.write(&grid, [start, goal]).as_bytes(), &Legend::default());
            let back = back.unwrap_or_else(|error| panic!("seed {seed}, {format:?}: {error}")).grid;
            let is_whole = back.with_diagonal(grid.diagonal()) == grid;
            assert_eq!(
                is_whole,
                format.loss(&grid, [start, goal]).is_none(),
                "seed {seed}, {format:?}"
            );
        }
    }
}

#[test]
fn routes_and_scenarios_are_read_as_people_write_them() {
    for text in [
        "[[0,1],[-2,3]]",
        "x,y\r\n0,1\r\n-2,3.0\r\n",
        r#"[{"y":1,"x":0},{"y":3,"x":-2}]"#,
        "(0, 1) -> (-2, 3)",
        "[Vector2i(0,1), Vector2i(-2,3)]",
        r#"{"cost":4,"path":[[0,1],[-2,3]],"expanded":2}"#,
    ] {
        assert_eq!(read_route(text.as_bytes()), Ok(vec![(0, 1).into(), (-2, 3).into()]), "{text}");
    }
    for text in ["", "[[0,1],[2]]", "[[0,1,2]]", "[[0.5,1]]", "[[0,1],[2,"] {
        assert!(read_route(text.as_bytes()).is_err(), "{text}");
    }
    let [tabs, spaces] = [
        "version 1\n0\tmy map\t4\t3\t0\t1\t2\t0\t2.41\n",
        "Version 1.0\r\n0 a 4 3 0 1 2 0 2.410\r\n\r\n",
    ];
    assert_eq!(
        read_scenarios(tabs.as_bytes()).unwrap(),
        read_scenarios(spaces.as_bytes()).unwrap()
    );
}

fn mutate(rng: &mut Rng, bytes: &mut Vec<u8>) {
    const PIECES: [&str; 14] = [
        "-1",
        "0",
        "99999999999",
        "1e308",
        "\n",
        "\"",
        ",",
        "[",
        "]",
        "é",
        "null",
        "16000",
        "+",
        "  ",
    ];
    let at = rng.usize(..=bytes.len());
    let end = (at + rng.usize(..9)).min(bytes.len());
    match rng.u8(..8) {
        0 => bytes.truncate(at),
        1 => bytes.insert(at, rng.u8(..)),
        2 => bytes.extend_from_within(at..),
        3 => drop(bytes.drain(at..end)),
        _ => drop(bytes.splice(at..(at + 1).min(end), PIECES[rng.usize(..PIECES.len())].bytes())),
    }
}

/// `MUTATIONS=300000 cargo test mutated` makes a fuzzing run of it.
#[test]
fn a_mutated_file_is_read_or_refused_with_a_cause() {
    let scene = Scene::opening(9, 6).unwrap();
    let mut files = evident();
    let others =
        [THIN, "0 a 4 3 0 1 2 0 2.4\n", &scene.to_json(), &scene.pack()].map(str::to_owned);
    files.extend(MATRICES.map(str::to_owned).into_iter().chain(others).map(String::into_bytes));
    let mut accepted = 0;
    for seed in 0..std::env::var("MUTATIONS").map_or(20_000, |count| count.parse().unwrap()) {
        let mut rng = Rng::with_seed(seed);
        let mut bytes = files[rng.usize(..files.len())].clone();
        (0..rng.u8(1..4)).for_each(|_| mutate(&mut rng, &mut bytes));
        let legend = if rng.bool() { walls(&["1"]) } else { Legend::default() };
        let results = [
            read(&bytes, &legend).map(|level| level.grid),
            Scene::read(&bytes)
                .unwrap_or_else(|| Scene::unpack(&String::from_utf8_lossy(&bytes)))
                .map(|scene| scene.grid),
        ];
        for result in results {
            match result {
                Ok(grid) => {
                    accepted += usize::from(Grid::check_size(grid.width(), grid.height()).is_ok())
                }
                Err(error) => assert!(!error.cause.is_empty(), "seed {seed}"),
            }
        }
        assert!(read_route(&bytes).map_or(true, |route| !route.is_empty()));
        assert!(read_scenarios(&bytes).map_or(true, |queries| !queries.is_empty()));
    }
    assert!(accepted > 1000, "the mutations leave too little to read");
}

#[test]
fn tiles_nested_without_end_are_refused() {
    let map = format!(r#"{{"tilewidth":8,{}{}}}"#, r#""tiles":[{"#.repeat(6000), "}]".repeat(6000));
    refused(&map, &Legend::default(), "recursion limit");
}

#[test]
fn rows_may_be_tuples_with_spaces_around() {
    let legend = Legend { walls: vec!["1".into()], ..Legend::default() };
    for text in ["m = [ (0,1,0), (0,0,0) ]", "m = [\r\n (0,1,0), \r\n (0,0,0)]"] {
        assert_eq!(level(text, &legend).grid, drawn(&[".#.", "..."]));
    }
}
