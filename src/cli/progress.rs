//! The progress bar.

use std::io::IsTerminal;
use std::sync::OnceLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::report::Progress;
use crate::words::printable;

/// A bar on standard error, drawn only on a terminal.
#[derive(Debug, Default)]
pub(super) struct Bar(OnceLock<ProgressBar>);

impl Bar {
    /// Takes the bar off the screen.
    pub fn clear(&self) {
        if let Some(bar) = self.0.get() {
            bar.finish_and_clear();
        }
    }
}

impl Progress for Bar {
    fn started(&self, inputs: usize) {
        if std::io::stderr().is_terminal() {
            let style = ProgressStyle::with_template("{spinner} [{bar:30}] {pos}/{len} {elapsed} {wide_msg}")
                .expect("the template is well formed")
                .progress_chars("=> ");
            let bar = self.0.get_or_init(|| ProgressBar::new(inputs as u64).with_style(style));
            bar.enable_steady_tick(Duration::from_millis(100));
        }
    }

    fn finished(&self, input: &str) {
        if let Some(bar) = self.0.get() {
            bar.set_message(printable(input).into_owned());
            bar.inc(1);
        }
    }
}
