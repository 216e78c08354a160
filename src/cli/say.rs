//! Messages on standard error, and whether to use colour.

use std::io::Write;

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;

use crate::words::indented;

/// What kind of message it is.
#[derive(Debug, Clone, Copy)]
pub(super) enum Tone {
    Error,
    Warning,
    Note,
}

/// Prints `message`. With standard error gone there is nobody left to tell, so that is no failure.
pub(super) fn line(tone: Tone, message: &str) {
    let (label, colour) = match tone {
        Tone::Error => ("error", AnsiColor::Red),
        Tone::Warning => ("warning", AnsiColor::Yellow),
        Tone::Note => ("note", AnsiColor::Cyan),
    };
    let style = colour.on_default().bold();
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#}: {}", indented(message));
}

/// Overrides what the terminal and the environment say about colour.
pub(super) fn choose_colour(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Auto => {}
        clap::ColorChoice::Always => ColorChoice::Always.write_global(),
        clap::ColorChoice::Never => ColorChoice::Never.write_global(),
    }
}

pub(super) fn is_output_coloured() -> bool {
    AutoStream::choice(&std::io::stdout()) != ColorChoice::Never
}
