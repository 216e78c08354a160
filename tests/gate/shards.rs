//! Joining saved reports.

use crate::Project;
use crate::made::{audited, checked, lost, measured, saved, verified};

/// The saved reports of three shards, of which the last had no input.
fn shards() -> Project {
    let project = Project::with(&[]);
    for (at, inputs) in
        [vec![checked("a.ll", vec![lost("f", "x")])], vec![checked("b.ll", vec![])], vec![]].into_iter().enumerate()
    {
        let mut report = verified(inputs);
        report.shard = Some(format!("{}/3", at + 1).parse().unwrap());
        project.write(&format!("shards/{}.JSON", at + 1), saved(&report));
    }
    project
}

#[test]
fn shards_join_in_any_order_into_the_whole() {
    let whole = saved(&verified(vec![checked("a.ll", vec![lost("f", "x")]), checked("b.ll", vec![])]));
    let project = shards();
    for command in ["shards", "shards/3.JSON shards/1.JSON shards/2.JSON", "- shards/[12].JSON < shards/3.JSON"] {
        assert_eq!(project.shell(&format!("dwarden report {command} --format json")).exits(1).stdout, whole);
    }
}

#[test]
fn a_missing_shard_or_a_repeated_input_is_no_pass() {
    let project = shards();
    project.run("report shards/2.JSON shards/3.JSON").refuses(&["shard 1/3 is missing"]);
    project.write("again.json", project.read("shards/2.JSON"));
    project.run("report shards again.json --baseline known --update-baseline").refuses(&["b.ll is in more than one"]);
    assert!(!project.path("known").exists());
}

#[test]
fn different_runs_stay_apart_in_one_report() {
    let project = shards();
    project.write("audit.json", saved(&audited(vec![measured("a.ll", 10)])));
    let joined = project.run("report shards audit.json --format json").exits(1);
    assert_eq!(joined.report().checks.keys().collect::<Vec<_>>(), ["audit", "verify instcombine"]);
    project.write("joined.json", &joined.stdout);
    assert_eq!(project.run("report joined.json --format json").stdout, joined.stdout);
    project.run("report joined.json --baseline known --update-baseline").refuses(&["baseline of its own"]);
}

#[test]
fn shards_that_found_different_inputs_are_no_pass() {
    let module = "define void @f() {\n  ret void\n}\n";
    let project = Project::with(&[("a.ll", module), ("m.ll", module), ("z.ll", module)]);
    // Neither examines m.ll.
    project.run("verify a.ll m.ll --stop-after ir --shard 1/2 -o shards/1.json").exits(0);
    project.run("verify m.ll z.ll --stop-after ir --shard 2/2 -o shards/2.json").exits(0);
    project.run("report shards").refuses(&["shards 1/2 and 2/2 did not find the same inputs"]);
}
