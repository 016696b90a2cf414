use gridtrail::Named;
use gridtrail::render::{Camera, Mark, Palette, Picture};
use gridtrail::scene::{Scene, Show, Units};
use gridtrail::stage::Stage;

use crate::random::{Case, case, methods};

fn numbers(mark: &Mark) -> (Vec<f64>, Vec<[f64; 2]>) {
    match mark.clone() {
        Mark::Lines { lines, width, dash, .. } => {
            ([width].into_iter().chain(dash.into_iter().flatten()).collect(), lines.concat())
        }
        Mark::Rings { centres, side, width, .. } => {
            (vec![side, width, Mark::rounding(side)], centres)
        }
        Mark::Disc { centre, radius, .. } => (vec![radius], vec![centre]),
        Mark::Labels { labels, size, .. } => {
            (vec![size], labels.iter().map(|label| label.0).collect())
        }
    }
}

/// A canvas throws on a negative radius.
#[test]
fn marks_have_real_places_and_positive_sizes_at_any_scale() {
    let (mut picture, mut pixels) = (Picture::default(), Vec::new());
    for seed in 0..400 {
        let Case { mut rng, grid, start, goal } = case(seed);
        let units = Units {
            size: rng.usize(1..4),
            show: *rng.choice(Show::ALL).unwrap(),
            ..Units::default()
        };
        let panes =
            vec![rng.choice(methods(&mut rng.clone()).into_iter().collect::<Vec<_>>()).unwrap()];
        let mut stage = Stage::new(Scene { units, panes, ..Scene::new("", grid, start, goal) });
        stage.finish_work();
        stage.seek(rng.usize(..=2 * stage.steps()));
        for side in [1, 3, 10, 60, 300] {
            let size = [side, rng.usize(1..=side)];
            let viewport = Camera::default().viewport(stage.grid(), size, 0.5 + 3.0 * rng.f64());
            picture.compose(&stage.frame(0, &Palette::LIGHT).unwrap(), &viewport);
            picture.tiles.paint(&mut pixels);
            assert_eq!(pixels.len(), size[0] * size[1]);
            for (lengths, places) in picture.marks.iter().map(numbers) {
                assert!(lengths.iter().all(|&length| length > 0.0), "seed {seed}: {lengths:?}");
                assert!(places.as_flattened().iter().all(|at| at.is_finite()), "seed {seed}");
            }
        }
    }
}
