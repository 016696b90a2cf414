//! The whole search as a GIF.

use std::collections::HashMap;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::sheet::Sheet;
use super::{Options, raster};
use crate::stage::Stage;

const MOST_FRAMES: usize = 72;
/// In hundredths of a second: the time of the search, and of the pause on its result.
const PLAYING: usize = 500;
const PAUSE: u16 = 250;
/// A pixel that is as it was in the frame before.
const UNCHANGED: u8 = 255;

pub(super) fn gif(stage: &mut Stage, options: &Options) -> Result<Vec<u8>, EncodingError> {
    let steps = stage.steps();
    let frames = if stage.has_timeline() {
        steps.clamp(1, MOST_FRAMES)
    } else if stage.is_finished() {
        1
    } else {
        MOST_FRAMES
    };
    let mut picture = |frame: usize| {
        if stage.has_timeline() {
            stage.seek(steps * frame / frames);
        } else if frame == 0 {
            stage.restart();
        } else {
            stage.playback.play_from(0);
            stage.tick(0.14);
        }
        stage.finish_work();
        raster::paint(&Sheet::of(stage, options, 1))
    };
    // One palette for all frames keeps colours from flickering. Each colour is learnt from about
    // equally, or the paper would take most of the places.
    let samples = [picture(frames / 2), picture(frames)];
    let mut seen: HashMap<[u8; 4], usize> = HashMap::new();
    let pixels = samples.iter().flat_map(|sample| sample.data().as_chunks::<4>().0);
    let lessons = pixels
        .filter(|&&pixel| *seen.entry(pixel).and_modify(|times| *times += 1).or_default() < 300);
    let palette =
        NeuQuant::new(1, usize::from(UNCHANGED), &lessons.flatten().copied().collect::<Vec<u8>>());

    let (width, height) = (samples[0].width() as u16, samples[0].height() as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &palette.color_map_rgb())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let (mut shown, mut latest) =
        (vec![UNCHANGED; usize::from(width) * usize::from(height)], ([0; 4], 0));
    for frame in 0..=frames {
        let picture = picture(frame);
        let change = |(&pixel, shown): (&[u8; 4], &mut u8)| {
            if pixel != latest.0 {
                latest = (pixel, palette.index_of(&pixel) as u8);
            }
            if std::mem::replace(shown, latest.1) == latest.1 { UNCHANGED } else { latest.1 }
        };
        let changes: Vec<u8> =
            picture.data().as_chunks().0.iter().zip(&mut shown).map(change).collect();
        encoder.write_frame(&Frame {
            delay: if frame == frames { PAUSE } else { (PLAYING / frames).min(40) as u16 },
            dispose: DisposalMethod::Keep,
            ..Frame::from_indexed_pixels(width, height, changes, Some(UNCHANGED))
        })?;
    }
    encoder.into_inner()
}
