//! The `diff` command: what it finds, and what it must not invent.

mod losses;
#[path = "../support/matrix.rs"]
mod matrix;
mod namesakes;
mod sides;
mod silence;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;

use support::{Ran, dwarden};

/// Runs `diff` for a JSON report. `arguments` are split at spaces.
#[track_caller]
fn diff(folder: &Path, arguments: &str) -> Ran {
    dwarden(folder, ["diff", "--format", "json"].into_iter().chain(arguments.split(' ')))
}

/// The findings of a `diff` that could compare its sides, largest first.
#[track_caller]
fn found(folder: &Path, arguments: &str) -> Vec<String> {
    let ran = diff(folder, arguments);
    let findings = matrix::findings(&ran.json());
    ran.exits(findings.iter().any(|finding| finding.starts_with("error")).into());
    findings
}

const NOTHING: [&str; 0] = [];
