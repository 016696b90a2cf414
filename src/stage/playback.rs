/// A place on a timeline, and how fast it moves.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Playback {
    /// Infinite at the end, so that it stays there when an edit makes the timeline longer.
    position: f64,
    playing: bool,
    /// The speed dial, from 0 for a step a second to [`Playback::INSTANT`].
    pub dial: u8,
}

/// Where the dial plays a flood of the whole map, or a walk across it, in about ten seconds.
const COMFORTABLE: u8 = 65;

impl Default for Playback {
    fn default() -> Self {
        Self { position: 0.0, playing: false, dial: COMFORTABLE }
    }
}

impl Playback {
    /// The top of the dial: the whole search at once.
    pub const INSTANT: u8 = 100;

    /// Whether it moves.
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Plays from a step.
    pub fn play_from(&mut self, step: usize) {
        (self.position, self.playing) = (step as f64, true);
    }

    /// Stops at a step.
    pub fn pause_at(&mut self, step: usize) {
        (self.position, self.playing) = (step as f64, false);
    }

    /// Goes back to step 0, and plays on if it was playing.
    pub fn restart(&mut self) {
        self.position = 0.0;
    }

    /// Stops at the end, wherever that comes to be.
    pub fn finish(&mut self) {
        (self.position, self.playing) = (f64::INFINITY, false);
    }

    pub(super) fn step(&self) -> usize {
        self.position as usize
    }

    pub(super) fn advance(&mut self, steps: f64) {
        if self.playing && !steps.is_nan() {
            self.position += steps;
        }
    }

    /// Steps a second, to two digits, where this many would be comfortable.
    pub(super) fn speed(&self, comfortable: f64) -> f64 {
        if self.dial >= Self::INSTANT {
            return f64::INFINITY;
        }
        // `powf` and `log10` would add their code to the page's first load.
        let speed = (comfortable.ln() * f64::from(self.dial) / f64::from(COMFORTABLE)).exp();
        let unit = 10u64.pow((speed as u64).max(10).ilog10() - 1) as f64;
        (speed / unit).round() * unit
    }
}
