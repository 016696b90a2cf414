use fastrand::Rng;
use gridtrail::generate::{Kind, generate};
use gridtrail::scene::{Editor, End, Scene};
use gridtrail::stage::{Playback, Stage};
use gridtrail::{Cell, Diagonal, Grid, Outcome, Point, Searcher, find_path};

use crate::random::{Case, any, case, methods};

fn open_ground() -> Scene {
    Scene::new("", Grid::new(20, 12).unwrap(), (2, 6).into(), (17, 6).into())
}

fn any_edit(rng: &mut Rng, editor: &mut Editor) {
    let near = |rng: &mut Rng| Point::new(rng.i32(-3..28), rng.i32(-3..28));
    let cell = [Cell::Wall, Cell::Wall, Cell::FLOOR, Cell::Open(2.5)][rng.usize(..4)];
    match rng.u8(..14) {
        0 => editor.lay_out(
            generate(any::<Kind>(rng), rng.usize(1..20), rng.usize(1..20), rng.u64(..)).unwrap(),
        ),
        1 => editor.clear(),
        2 => editor.resize(rng.usize(1..25), rng.usize(1..25)).unwrap(),
        3 => editor.set_rule(any::<Diagonal>(rng)),
        4 => editor.add_pane(),
        5 => editor.remove_pane(rng.usize(..4)),
        6 => editor.tune_pane(rng.usize(..4), methods(rng)[rng.usize(..16)]),
        7 => (0..3).for_each(|_| editor.move_end(End::Start, near(rng))),
        9 => {
            let (change, at) = (rng.u8(..6), near(rng));
            let tuned = editor.tune_units(|units| match change {
                0 => units.stops.push(at),
                1 => units.other_goals.push(at),
                2 => units.closest ^= true,
                _ => units.size = usize::from(change) - 2,
            });
            tuned.unwrap();
        }
        8 => editor.move_end(End::Goal, near(rng)),
        _ => (0..3).for_each(|_| editor.stroke(near(rng), near(rng), rng.i32(1..4), cell)),
    }
    editor.end_gesture();
}

#[test]
fn every_edit_is_undone_and_redone_and_leaves_the_ends_open() {
    for seed in 0..100 {
        let (mut rng, mut editor) = (Rng::with_seed(seed), Editor::new(open_ground()));
        let mut states = vec![open_ground()];
        for _ in 0..40 {
            any_edit(&mut rng, &mut editor);
            let scene = editor.scene();
            assert!(scene.ends().iter().all(|end| scene.grid.is_open(end.1)));
            assert_eq!(Scene::unpack(&scene.pack()).as_ref(), Ok(scene));
            states.push(scene.clone());
        }
        states.dedup();
        let mut travel = |go: fn(&mut Editor), can: fn(&Editor) -> bool| {
            let mut seen = vec![editor.scene().clone()];
            while can(&editor) {
                go(&mut editor);
                seen.push(editor.scene().clone());
            }
            seen.dedup();
            seen
        };
        assert!(travel(Editor::undo, Editor::can_undo).iter().eq(states.iter().rev()), "{seed}");
        assert_eq!(travel(Editor::redo, Editor::can_redo), states, "seed {seed}");
    }
}

#[test]
fn a_cancelled_gesture_leaves_redo_as_it_was() {
    let mut editor = Editor::new(open_ground());
    editor.stroke((5, 0).into(), (5, 2).into(), 1, Cell::Wall);
    editor.undo();
    editor.stroke((9, 9).into(), (9, 9).into(), 1, Cell::Wall);
    assert!(!editor.can_redo());
    editor.cancel_gesture();
    editor.redo();
    assert_eq!((editor.scene().grid.walls(), editor.can_redo()), (3, false));
}

#[test]
fn a_stroke_leaves_no_gap_for_any_rule() {
    for bottom in 3..17 {
        let mut editor = Editor::new(open_ground());
        editor.set_rule(Diagonal::Always);
        editor.stroke((5, 0).into(), (bottom, 11).into(), 1, Cell::Wall);
        let Scene { grid, start, goal, .. } = editor.scene();
        assert_eq!(find_path(grid, *start, *goal), Ok(Outcome::NoPath));
    }
}

#[test]
fn an_end_dropped_on_a_wall_snaps_to_the_nearest_open_cell() {
    let mut editor = Editor::new(open_ground());
    editor.stroke((10, 0).into(), (10, 11).into(), 3, Cell::Wall);
    editor.move_end(End::Goal, (11, 4).into());
    assert_eq!(editor.scene().goal, Point::new(12, 4));
}

#[test]
fn panes_show_the_scene_as_it_is_after_any_edit() {
    for seed in 0..30 {
        let (mut rng, mut stage) = (Rng::with_seed(seed), Stage::new(open_ground()));
        stage.playback.finish();
        for _ in 0..40 {
            stage.edit(
                |editor| if rng.u8(..5) == 0 { editor.undo() } else { any_edit(&mut rng, editor) },
            );
            stage.finish_work();
            let scene = stage.scene();
            for (pane, &method) in scene.panes.iter().enumerate() {
                let fresh = Searcher::new()
                    .travel(
                        &scene.grid.for_unit(scene.units.size).unwrap(),
                        &scene.trip(),
                        Some(method),
                    )
                    .unwrap();
                assert_eq!(stage.outcome(pane), Some(&fresh));
                assert_eq!(stage.verdict(pane).is_some(), fresh.path().is_some());
            }
        }
    }
}

#[test]
fn speed_does_not_depend_on_the_frame_rate() {
    for frames in [4, 32, 256] {
        let mut stage = Stage::new(open_ground());
        stage.finish_work();
        stage.playback.dial = 0;
        stage.toggle_play();
        (0..5 * frames).for_each(|_| stage.tick(1.0 / f64::from(frames)));
        stage.edit(|editor| editor.stroke((9, 0).into(), (9, 9).into(), 1, Cell::Wall));
        stage.finish_work();
        assert_eq!((stage.step(), stage.playback.is_playing()), (5, true));
        stage.playback.dial = Playback::INSTANT;
        stage.tick(1.0 / f64::from(frames));
        assert!(stage.is_finished() && !stage.playback.is_playing());
    }
}

#[test]
fn a_scene_survives_its_file_and_its_link() {
    for seed in 0..200 {
        let Case { mut rng, grid, start, goal } = case(seed);
        let panes = methods(&mut rng)[rng.usize(..12)..][..4].to_vec();
        let origin = Point::new(rng.i32(-50..50), rng.i32(-50..50));
        let scene = Scene {
            units: gridtrail::scene::Units::default(),
            name: "<\"é\n".to_owned(),
            grid,
            origin,
            start,
            goal,
            panes,
        };
        assert_eq!(Scene::from_json(&scene.to_json()).as_ref(), Ok(&scene));
        assert_eq!(Scene::unpack(&scene.pack()), Ok(scene));
    }
}

#[test]
fn an_end_moves_up_to_128_cells_to_where_its_unit_fits() {
    for (room, start) in [(120, 120), (140, 0)] {
        let cell = |at: Point| if at.y == 0 || at.x >= room { Cell::FLOOR } else { Cell::Wall };
        let grid = Grid::from_fn(200, 2, cell).unwrap();
        let mut editor = Editor::new(Scene::new("", grid, Point::new(0, 0), Point::new(199, 0)));
        editor.tune_units(|units| units.size = 2).unwrap();
        assert_eq!([editor.scene().start.x, editor.scene().goal.x], [start, 198]);
    }
}
