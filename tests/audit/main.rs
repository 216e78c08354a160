//! The `audit` command, on files that real compilers and linkers make and on damaged ones.

mod bad_input;
mod companions;
mod containers;
mod coverage;
mod integrity;
#[path = "../support/matrix.rs"]
mod matrix;
mod peers;
#[path = "../support/mod.rs"]
mod support;
mod tiny;

use std::path::Path;

use support::{Ran, dwarden};

/// Runs `audit` for a JSON report. `arguments` are split at spaces.
#[track_caller]
fn audit(folder: &Path, arguments: &str) -> Ran {
    dwarden(folder, ["audit", "--format", "json"].into_iter().chain(arguments.split(' ')))
}

/// The totals of an audit that passes.
#[track_caller]
fn totals(folder: &Path, arguments: &str) -> serde_json::Value {
    audit(folder, arguments).exits(0).json()["totals"].take()
}

/// Checks that `audit` cannot examine its input, and says each of `words`.
#[track_caller]
fn refuses(folder: &Path, arguments: &str, words: &[&str]) {
    let Ran { stderr, .. } = audit(folder, arguments).exits(2);
    assert!(words.iter().all(|word| stderr.contains(word)), "expected {words:?} in: {stderr}");
}
