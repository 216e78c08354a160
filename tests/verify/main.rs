//! The `verify` command from end to end.

mod blame;
mod inputs;
mod second_runs;
mod stages;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;

use serde_json::Value;
use support::{Ran, in_checkout};

/// Runs `dwarden verify` with a JSON report. The arguments are split at spaces.
#[track_caller]
fn verify(folder: &Path, args: &str) -> Ran {
    support::dwarden(folder, ["verify", "--format", "json"].into_iter().chain(args.split(' ')))
}

/// As [`verify`], in `corpora/programs`.
#[track_caller]
fn verify_programs(args: &str) -> Ran {
    verify(&in_checkout("corpora/programs"), args)
}

fn program(path: &str) -> String {
    std::fs::read_to_string(in_checkout("corpora/programs").join(path)).unwrap()
}

/// The errors and warnings of a run.
#[track_caller]
fn losses(ran: &Ran) -> Vec<Value> {
    ran.json()["findings"].as_array().unwrap().iter().filter(|finding| finding["level"] != "note").cloned().collect()
}

/// One text field of each finding.
fn each<'a>(findings: &'a [Value], key: &str) -> Vec<&'a str> {
    findings.iter().map(|finding| finding[key].as_str().unwrap_or("null")).collect()
}
