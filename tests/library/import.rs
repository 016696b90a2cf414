use gridtrail::Cell;
use gridtrail::formats::Legend;
use gridtrail::import::{File, Opened, open};

const MAP: &[u8] =
    br#"{"width":2,"height":1,"tilewidth":8,"tilesets":[{"firstgid":1,"source":"art\\Set.json"}],
    "layers":[{"type":"tilelayer","name":"a","width":2,"height":1,"data":[1,2]}]}"#;
const TILESET: &[u8] = br#"{"tilewidth":8,"tiles":[{"id":1,"type":"rock","properties":[{"name":"collides","value":true}]}]}"#;

#[test]
fn the_map_is_found_among_its_companions_in_any_order() {
    let mut files: [File; 4] =
        [("set.json", TILESET), ("art.png", b""), ("notes.md", b"#"), ("map.json", MAP)];
    for _ in 0..files.len() {
        files.rotate_left(1);
        let Opened { findings, picture, scene } = open(&files, &Legend::default()).unwrap();
        assert_eq!((findings.name.as_deref(), scene.unwrap().grid.walls()), (Some("map.json"), 1));
        let rock = &findings.preview.unwrap().rows[1];
        assert_eq!((rock.label.as_str(), rock.meaning), ("rock (2)", Some(Cell::Wall)));
        assert_eq!(picture[4..7], rock.colour.0);
    }
}

#[test]
fn a_question_gives_no_scene_and_each_value_a_colour() {
    let opened = open(&[("a.csv", b"0,1\n2,0\n")], &Legend::default()).unwrap();
    let rows = opened.findings.preview.unwrap().rows;
    assert_eq!((opened.scene, rows.len()), (None, 3));
    assert!(rows[0].colour != rows[1].colour && rows[1].colour != rows[2].colour);
}

#[test]
fn an_error_names_its_file_and_no_flag() {
    let error = open(&[("map.json", MAP)], &Legend::default()).unwrap_err();
    assert!(
        error.starts_with("map.json: it needs the tileset") && !error.contains("--"),
        "{error}"
    );
}
