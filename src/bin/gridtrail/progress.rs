//! Progress on a terminal, for work that turns out to be long.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Does `work`, showing a bar of `length` after half a second, or a spinner if there is no length.
pub fn show<T>(task: &str, length: Option<usize>, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let bar = ProgressBar::with_draw_target(length.map(|n| n as u64), ProgressDrawTarget::hidden());
    let gauge = if length.is_some() { "{wide_bar} {pos}/{len}" } else { "{spinner}" };
    let style = ProgressStyle::with_template(&format!("{task} {gauge} {{elapsed}}"));
    bar.set_style(style.expect("the template is well formed"));
    let (working, ended) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        let bar = &bar;
        scope.spawn(move || {
            if ended.recv_timeout(Duration::from_millis(500)) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(100));
            }
        });
        let _working = working;
        work(bar)
    });
    bar.finish_and_clear();
    result
}
