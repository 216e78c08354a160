//! Runs each file of `corpora/cases` as its header says; that folder's README gives the format.

#[path = "../support/mod.rs"]
mod support;

use std::collections::BTreeSet;
use std::path::Path;

use libtest_mimic::{Arguments, Failed, Trial};
use support::{dwarden, in_checkout};

/// One `; llvm ...` line, for one of its versions.
struct Expectation {
    version: String,
    findings: BTreeSet<String>,
}

fn main() {
    let files = dwarden::files::walk(&in_checkout("corpora/cases"), dwarden::files::is_ir).unwrap();
    assert!(!files.is_empty(), "corpora/cases holds no case");
    let trials = files.iter().flat_map(|file| trials_of(&file.path)).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trials_of(path: &Path) -> Vec<Trial> {
    let text = std::fs::read_to_string(path).unwrap();
    let header = |key: &'static str| text.lines().filter_map(move |line| line.strip_prefix(key));
    let options = header("; verify ").next().and_then(shlex::split);
    let options = options.unwrap_or_else(|| panic!("{} has no `; verify` line", path.display()));
    let expectations: Vec<Expectation> = header("; llvm ").flat_map(parse_expectation).collect();
    assert!(!expectations.is_empty(), "{} has no `; llvm` line", path.display());
    let trial = |expected: Expectation| {
        let name = format!("{}::llvm{}", path.file_stem().unwrap().display(), expected.version);
        let (path, options) = (path.to_owned(), options.clone());
        Trial::test(name, move || run(&path, &options, &expected))
    };
    expectations.into_iter().map(trial).collect()
}

fn parse_expectation(line: &str) -> Vec<Expectation> {
    let (versions, findings) = line.split_once(": ").unwrap_or_else(|| panic!("no `: ` in `; llvm {line}`"));
    let findings: BTreeSet<String> = findings.split(", ").filter(|&it| it != "clean").map(str::to_owned).collect();
    versions.split(' ').map(|version| Expectation { version: version.to_owned(), findings: findings.clone() }).collect()
}

fn run(path: &Path, options: &[String], expected: &Expectation) -> Result<(), Failed> {
    let fixed = ["verify", path.to_str().unwrap(), "--format", "json", "--llvm", &expected.version];
    let ran = dwarden(&in_checkout(""), fixed.into_iter().chain(options.iter().map(String::as_str)));
    if !matches!(ran.code, Some(0 | 1)) {
        return Err(format!("exit code {:?}: {}", ran.code, ran.stderr).into());
    }
    let report = ran.json();
    let above_notes = report["findings"].as_array().unwrap().iter().filter(|finding| finding["level"] != "note");
    let text = |finding: &serde_json::Value, key: &str| finding[key].as_str().unwrap().to_owned();
    let found: BTreeSet<String> =
        above_notes.map(|it| format!("{} {} @{}", text(it, "stage"), text(it, "rule"), text(it, "function"))).collect();
    if found == expected.findings {
        Ok(())
    } else {
        Err(format!("expected {:?}, found {found:?}", expected.findings).into())
    }
}
