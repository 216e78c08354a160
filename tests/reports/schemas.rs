//! JSON, SARIF and JUnit against their published schemas.

use std::path::{Path, PathBuf};

use dwarden::report::{Baseline, Piece, Report, View};
use serde_json::Value;

use crate::made::{checked, crowded, hostile, lost, rendered, verified};
use crate::support::{folder_with, in_checkout, tool};
use crate::varied;

/// A file of a published crate, which cargo fetches the first time. Nothing of the crate is built.
fn published(name: &str, version: &str, file: &str) -> PathBuf {
    let home =
        std::env::var_os("CARGO_HOME").map_or_else(|| std::env::home_dir().unwrap().join(".cargo"), PathBuf::from);
    let find = || {
        let registries = home.join("registry/src").read_dir().ok()?.flatten();
        registries.map(|it| it.path().join(format!("{name}-{version}/{file}"))).find(|path| path.exists())
    };
    find().unwrap_or_else(|| {
        tool(&std::env::temp_dir(), env!("CARGO"), ["info", &format!("{name}@{version}")]).exits(0);
        find().expect("`cargo info` unpacks the crate")
    })
}

/// A folder with reports of every shape in `format`, and the names of their files.
fn samples(format: &str) -> (tempfile::TempDir, Vec<String>) {
    let mut compared = varied();
    let old = verified(vec![checked("b.o", vec![lost("gone", "x")])]);
    Baseline::default().updated(&old).updated(&verified(Vec::new())).compare(&mut compared, 0.5);
    let piece = |name: &str, report| Piece { check: Some(name.to_owned()), report };
    let checks = Report::of_pieces(vec![piece("one", varied()), piece("two", compared.clone())]);
    let reports =
        [varied(), hostile(), verified(Vec::new()), verified(vec![checked("a.ll", vec![])]), compared, checks];
    let folder = folder_with(&[]);
    let write = |(at, report): (usize, &Report)| {
        let name = format!("{at}.{format}");
        std::fs::write(folder.path().join(&name), rendered(report, format, View::default())).unwrap();
        name
    };
    let names = reports.iter().enumerate().map(write).collect();
    (folder, names)
}

fn validate_json(format: &str, schema: &Path) {
    let (folder, names) = samples(format);
    let instances = names.iter().flat_map(|name| ["--instance", name]);
    tool(folder.path(), "/usr/bin/jsonschema", instances.chain(schema.to_str())).exits(0);
    std::fs::write(folder.path().join("wrong"), "{}").unwrap();
    tool(folder.path(), "/usr/bin/jsonschema", ["--instance", "wrong", schema.to_str().unwrap()]).exits(1);
}

fn sarif_run(report: &Report) -> (Value, usize) {
    let written = rendered(report, "sarif", View::default());
    (serde_json::from_str::<Value>(&written).unwrap()["runs"][0].take(), written.len())
}

#[test]
fn json_is_valid() {
    validate_json("json", &in_checkout("docs/report.schema.json"));
}

#[test]
fn sarif_is_valid() {
    validate_json("sarif", &published("serde-sarif", "0.8.0", "src/schema.json"));
}

#[test]
fn junit_is_valid_and_counts_its_cases() {
    let schema = published("junit-report", "0.9.1", "tests/JUnit.xsd");
    let (folder, names) = samples("junit");
    let arguments = ["--noout", "--schema", schema.to_str().unwrap()];
    tool(folder.path(), "xmllint", arguments.into_iter().chain(names.iter().map(String::as_str))).exits(0);
    let ask = |file: &str, path: &str| tool(folder.path(), "xmllint", ["--xpath", path, file]).exits(0).stdout;
    let counts = "concat(//@tests, ' ', //@failures, ' ', //@errors, ' ', //@skipped, ' ', count(//testcase))";
    assert_eq!(ask("0.junit", counts).trim(), "4 1 1 1 4");
    assert_eq!(ask("2.junit", counts).trim(), "1 0 1 0 1", "a run that checked nothing is no pass");
    assert_eq!(ask("1.junit", "count(//testcase[@classname='<script>alert(1)</script>']/failure)").trim(), "1");
}

#[test]
fn sarif_points_inside_the_checkout() {
    let place = |file: &str| {
        let mut reported = lost("f", "x");
        reported.finding.source.as_mut().unwrap().file = file.to_owned();
        let (mut run, _) = sarif_run(&verified(vec![checked("ir/a b#.ll", vec![reported])]));
        let result = run["results"][0].take();
        assert_eq!(result["partialFingerprints"]["primaryLocationLineHash"].as_str().unwrap().len(), 32);
        let place = &result["locations"][0]["physicalLocation"];
        format!("{}:{}", place["artifactLocation"]["uri"].as_str().unwrap(), place["region"]["startLine"])
    };
    assert_eq!(place("/checkout/src/a.c"), "src/a.c:7");
    assert_eq!(place("./src/a.c"), "src/a.c:7");
    assert_eq!(place("/usr/include/stdio.h"), "ir/a%20b%23.ll:12");
    assert_eq!(place("../other/a.c"), "ir/a%20b%23.ll:12");
}

#[test]
fn sarif_keeps_to_code_scannings_limits_and_drops_the_least_pressing() {
    let mut report = crowded(26_000);
    report.findings[..25_990].iter_mut().for_each(|finding| finding.level = dwarden::report::saved::Level::Note);
    let (run, bytes) = sarif_run(&report);
    let results = run["results"].as_array().unwrap();
    assert!((15_000..=25_000).contains(&results.len()) && bytes < 10_000_000, "{} in {bytes}", results.len());
    assert_eq!(results.iter().filter(|result| result["level"] == "error").count(), 10);
    let notice = run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"].as_str().unwrap();
    assert!(notice.replace(',', "").starts_with(&format!("{} results left out", 26_000 - results.len())), "{notice}");
}
