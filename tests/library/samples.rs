//! One small level, written in every format.

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use serde_json::json;

pub const ROWS: [&str; 3] = ["#..#", ".#..", "...#"];

/// A wall's value, or 0, for each cell.
pub fn cells(wall: u32) -> Vec<u32> {
    ROWS.concat().bytes().map(|cell| if cell == b'#' { wall } else { 0 }).collect()
}

pub fn csv(cells: &[u32]) -> String {
    cells.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

pub fn base64(cells: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = cells.iter().flat_map(|cell| cell.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => ruzstd::encoding::compress(
            &bytes[..],
            &mut packed,
            ruzstd::encoding::CompressionLevel::Fastest,
        ),
        _ => packed = bytes,
    }
    BASE64_STANDARD.encode(packed)
}

pub fn tmx(inside: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="8">{inside}</map>"#
    )
}

pub fn layer(name: &str, cells: &[u32]) -> String {
    format!(
        r#"<layer name="{name}" width="4" height="3"><data encoding="csv">{}</data></layer>"#,
        csv(cells)
    )
}

pub fn tmj(compression: &str) -> String {
    let data = base64(&cells(0x9000_0007), compression);
    let layer = json!({"type": "tilelayer", "name": "a", "width": 4, "height": 3, "encoding": "base64", "compression": compression, "data": data});
    json!({"width": 4, "height": 3, "tilewidth": 8, "orientation": "isometric", "layers": [{"type": "group", "layers": [layer]}]}).to_string()
}

pub fn ldtk_level(name: &str, cells: &[u32]) -> serde_json::Value {
    json!({"identifier": name, "pxWid": 32, "layerInstances": [
        {"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "entityInstances": [{"__identifier": "Player", "__grid": [1, 0]}]},
        {"__identifier": "Collisions", "__type": "IntGrid", "__cWid": 4, "__cHei": 3, "__gridSize": 8, "intGridCsv": cells},
    ]})
}

pub fn ldtk(levels: &[serde_json::Value]) -> String {
    let values = json!([{"value": 1, "identifier": "walls"}, {"value": 2, "identifier": "ladder"}]);
    json!({"defs": {"layers": [{"identifier": "Collisions", "intGridValues": values}]}, "levels": [], "worlds": [{"levels": levels}]}).to_string()
}

/// Walls and passages are `widths` pixels wide in turn, inside a white margin.
pub fn png(rows: &[&str], widths: [usize; 2], margin: usize) -> Vec<u8> {
    let axis = |cells: usize| {
        let inner = (0..cells).flat_map(|cell| vec![Some(cell); widths[cell % 2]]);
        [vec![None; margin], inner.collect(), vec![None; margin]].concat()
    };
    let (columns, lines) = (axis(rows[0].len()), axis(rows.len()));
    let colour =
        |x: Option<usize>, y: Option<usize>| match x.zip(y).map(|(x, y)| rows[y].as_bytes()[x]) {
            Some(b'#') => [20, 20, 20],
            Some(b'S') => [0, 200, 0],
            Some(b'G') => [220, 0, 0],
            _ => [255; 3],
        };
    let pixels: Vec<u8> =
        lines.iter().flat_map(|&y| columns.iter().flat_map(move |&x| colour(x, y))).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, columns.len() as u32, lines.len() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

pub const THIN: &str = "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n";
pub const MAZE: [&str; 7] =
    ["#.#####", "#...#.#", "###.#.#", "#.....#", "#.###.#", "#.#...#", "#####.#"];

/// Each is [`ROWS`], once it is said that 1 is a wall.
pub const MATRICES: [&str; 22] = [
    "1,0,0,1\n0,1,0,0\n0,0,0,1\n",
    "\u{feff}1;0;0;1\r\n0;1;0;0\r\n\r\n0;0;0;1\r\n;;;\r\n",
    "sep=;\r1,0;0,0;0;1\r0;1;0;0\r0;0;0;1",
    "My level,,,\n,,,\n\"1\",\"0\", 0 ,1.0,\n0,1,0,0,\n0,0,0,1,\n",
    "1\t0\t0\t1\n0\t1\t0\t0\n0\t0\t0\t1\n",
    "1 0 0 1\n0 1 0 0\n0  0 0 1 \n",
    "1001\n0100\n0001\n",
    ",0,1,2,3\n0,1,0,0,1\n1,0,1,0,0\n2,0,0,0,1\n",
    "A,B,C,D\n1,0,0,1\n0,1,0,0\n0,0,0,1\n",
    "1,,,1\n,1,,\n,,,1\n",
    "[[1,0,0,1],[0,1,0,0],[0,0,0,1]]",
    "{\"size\": [4, 3], \"grid\": [[1,0,0,1],[0,1,0,0],[0,0,0,1]]}",
    "int map[3][4] = { // rows [3]\n {1,0,0,1},\n {0,1,0,0}, /* 9 */\n {0,0,0,1},\n};",
    "let map: [[u8; 4]; 3] = [[1,0,0,1], [0,1,0,0], [0,0,0,1]];",
    "maze = np.array([[1 0 0 1]  # top\n [0 1 0 0]\n [0 0 0 1]])",
    "const map = [\n 1,0,0,1,\n 0,1,0,0,\n 0,0,0,1\n];",
    "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",1,0,0,1\n\"2\",0,1,0,0\n\"3\",0,0,0,1\n",
    "4 3\n1001\n0100\n0001\n",
    "3 4\n1 0 0 1\n0 1 0 0\n0 0 0 1\n",
    "m = [1 0 0 1; 0 1 0 0;\n0 0 0 1]",
    r#"{"tiles":[[1,0,0,1],[0,1,0,0],[0,0,0,1]],"legend":["floor tile","wall tiles"]}"#,
    "maze = ((1,0,0,1), (0,1,0,0), (0,0,0,1))",
];

/// Each is evidently [`ROWS`].
pub fn evident() -> Vec<Vec<u8>> {
    let collides = r#"<tileset firstgid="5"><tile id="1"><properties><property name="collides" value="true"/></properties></tile>
        <tile id="0"><properties><property name="collides" value="false"/></properties></tile></tileset>"#;
    let elements: Vec<String> =
        cells(3).iter().map(|gid| format!(r#"<tile gid="{gid}"/>"#)).collect();
    let boxes = [(0, 0), (48, 0), (16, 8), (48, 16)]
        .map(|(x, y)| format!(r#"<object x="{x}" y="{y}" width="16.4" height="8"/>"#));
    let sparse = [0, 3, 5, 11].map(|at| json!({"coordId": at, "v": 0}));
    let texts = [
        ROWS.join("\n"),
        format!("```text\n{} \n```\n", ROWS.join(" \n")),
        "The cellar\r\n\r\n#  #  \r\n #  \r\n   #\r\n\r\n".to_owned(),
        "# . . #\n. # . .\n. . . #\n".to_owned(),
        "#,,,#\n,#,,\n,,,#\n".to_owned(),
        "rows = [\n'#..#',\n'.#..',\n'...#']".to_owned(),
        json!(ROWS).to_string(),
        "type octile\r\nHeight 3\r\nwidth 4\r\nmap\r\n@.GT\r\nSW..\r\n...O\r\n".to_owned(),
        tmx(&layer("Tiles", &cells(9))),
        tmx(&(layer("Ground", &[1; 12]) + &layer("Collisions", &cells(2)))),
        tmx(&[collides, &layer("Ground", &cells(6)), &layer("Roof", &[5; 12])].concat()),
        tmx(&format!(
            r#"<layer name="a" width="4" height="3"><data>{}</data></layer>"#,
            elements.concat()
        )),
        tmx(&format!(
            r#"{}<objectgroup name="Walls">{}</objectgroup>"#,
            layer("Ground", &[1; 12]),
            boxes.concat()
        )),
        tmj(""),
        tmj("zlib"),
        tmj("gzip"),
        tmj("zstd"),
        ldtk(&[ldtk_level("One", &cells(1))]),
        ldtk_level("Alone", &cells(2)).to_string(),
        ldtk(&[
            json!({"layerInstances": [{"__identifier": "Collisions", "__type": "IntGrid", "__cWid": 4, "__cHei": 3, "intGrid": sparse}]}),
        ]),
    ];
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([png(&ROWS, [1, 1], 0), png(&ROWS, [5, 5], 0)])
        .collect()
}
