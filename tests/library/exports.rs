use gridtrail::export::{Kind, Options, export};
use gridtrail::generate::{self, Generated};
use gridtrail::replay::Recording;
use gridtrail::scene::{Link, Scene};
use gridtrail::{Algorithm, Named};
use serde_json::Value;

use crate::random::drawn;

const WALL: [u8; 3] = [0x2b, 0x33, 0x45];
const PATH: [u8; 3] = [0xf5, 0x9e, 0x0b];

fn scene() -> Scene {
    Scene::new("<script>&\0", drawn(&["..#..", ".5#..", "....."]), (0, 0).into(), (4, 0).into())
}

/// The last eighth of a picture is left out, as the legend there has every colour.
fn count(pixels: &[u8], colour: [u8; 3]) -> usize {
    pixels[..pixels.len() / 32 * 28]
        .chunks(4)
        .filter(|pixel| pixel[3] == 255 && (0..3).all(|at| pixel[at].abs_diff(colour[at]) < 12))
        .count()
}

#[test]
fn a_picture_shows_the_walls_and_at_the_end_the_path() {
    for (step, has_path) in [(Some(0), false), (None, true)] {
        let bytes = export(&scene(), Kind::Png, &Options { step, ..Options::default() }).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        assert!(count(&pixels, WALL) >= 4 * 96 * 96);
        assert_eq!(count(&pixels, PATH) > 100, has_path);
    }
}

#[test]
fn a_name_stays_text_in_an_svg() {
    let svg = String::from_utf8(export(&scene(), Kind::Svg, &Options::default()).unwrap()).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<&str> = document.descendants().filter_map(|node| node.text()).collect();
    assert!(texts.contains(&"<script>& "));
    assert!(texts.iter().any(|text| text.ends_with("8 cost, Shortest path")));
}

#[test]
fn an_animation_has_a_frame_for_each_step_and_ends_on_the_path() {
    let bytes = export(
        &Scene { panes: vec![Algorithm::Dijkstra.into()], ..scene() },
        Kind::Gif,
        &Options::default(),
    )
    .unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames: Vec<_> =
        options.read_info(bytes.as_slice()).unwrap().into_iter().map(Result::unwrap).collect();
    let steps =
        Recording::new(&scene().grid, scene().query(Algorithm::Dijkstra.into())).unwrap().steps();
    assert_eq!(frames.len(), steps + 1);
    assert!(count(&frames[0].buffer, PATH) == 0 && count(&frames[steps].buffer, PATH) > 100);
}

#[test]
fn a_trace_has_each_step_and_knows_every_parent() {
    for &algorithm in Algorithm::ALL {
        let scene = Scene { panes: vec![algorithm.into()], ..scene() };
        let trace: Value =
            serde_json::from_slice(&export(&scene, Kind::Trace, &Options::default()).unwrap())
                .unwrap();
        let events = trace["events"].as_array().unwrap();
        let steps = Recording::new(&scene.grid, scene.query(algorithm.into())).unwrap().steps();
        assert_eq!(events.iter().filter(|event| event["type"] == "expanding").count(), steps);
        for (at, event) in events.iter().enumerate() {
            assert_ne!(event["id"], 0);
            assert!(
                event["pId"].is_null()
                    || events[..at].iter().any(|earlier| earlier["id"] == event["pId"])
            );
        }
        assert_eq!([&trace["version"], &events[events.len() - 1]["type"]], ["1.4.0", "end"]);
    }
}

#[test]
fn a_layout_of_the_usual_size_fits_a_short_link() {
    for &kind in generate::Kind::ALL {
        let Generated { grid, start, goal } = generate::generate(kind, 40, 30, 1).unwrap();
        let link = Link {
            lesson: Some("mud".to_owned()),
            packed: Scene::new("Untitled", grid, start, goal).pack(),
            step: Some(1000),
            speed: Some(65),
        };
        assert!(link.to_string().len() < 1900, "{kind:?}");
        assert_eq!(Link::parse(&format!("https://example.org/a/#embed&{link}")), Some(link));
    }
}
