//! The gate around real runs of `verify`, `audit` and `diff`.

use dwarden::report::Format;

use crate::Project;
use crate::support::in_checkout;

const CHECKS: &str = "
[[suppress]]
function = 'nothing_is_called_this'
reason = 'it is stale'

[check.merge]
inputs = ['ir/[st]*.ll', 'ir/weak.ll']
passes = 'function(sroa),mergefunc'
llvm = 'rust'
baseline = 'known/merge'

[check.objects]
command = 'audit'
inputs = ['old']
baseline = 'known/objects'

[check.release]
command = 'diff'
inputs = ['old', 'new']
baseline = 'known/release'
";

/// Three modules, and two builds of three objects, of which the second has lost its variables.
fn project() -> Project {
    let project = Project::with(&[("dwarden.toml", CHECKS)]);
    let programs = shlex::try_quote(in_checkout("corpora/programs").to_str().unwrap()).unwrap().into_owned();
    let build =
        "for f in shop/*.c; do o=$(basename $f .c).o; gcc -c -O1 -g $f -o old/$o; gcc -c -O1 -g1 $f -o new/$o; done";
    let copy = format!("cp {programs}/records/{{twins,structs,weak}}.ll ir; cp -r {programs}/source/shop .");
    project.shell(&format!("set -e; mkdir ir old new; {copy}; {build}")).exits(0);
    project
}

/// The report of `command` in every format.
fn every_format(project: &Project, command: &str, code: i32) -> Vec<String> {
    let also: String = Format::ALL.iter().map(|format| format!(" --also {0}=out/{0}", format.name)).collect();
    project.run(&format!("{command} --all{also}")).exits(code);
    Format::ALL.iter().map(|format| project.read(&format!("out/{}", format.name))).collect()
}

#[track_caller]
fn assert_same(expected: &[String], found: &[String]) {
    for (expected, found) in expected.iter().zip(found) {
        let difference = similar::TextDiff::from_lines(expected, found).unified_diff().to_string();
        assert!(expected == found, "{difference}");
    }
}

#[test]
fn reports_are_the_same_bytes_for_any_jobs_folder_or_sharding() {
    let (here, there) = (project(), project());
    for (command, code) in [("verify ir --passes mergefunc --llvm rust", 1), ("audit old", 0), ("diff old new", 1)] {
        let expected = every_format(&here, &format!("{command} -j1"), code);
        assert_same(&expected, &every_format(&there, &format!("{command} -j5"), code));
        // The fourth shard has no input.
        for shard in 1..=4 {
            assert_ne!(there.run(&format!("{command} --shard {shard}/4 -o shards/{shard}.json")).code, Some(2));
        }
        assert_same(&expected, &every_format(&there, "report shards", code));
    }
}

#[test]
fn named_checks_are_accepted_sharded_and_run_from_any_folder() {
    let project = project();
    project.run("check").refuses(&["[merge] the baseline known/merge does not exist"]);
    project.run("check --update-baseline").exits(0);
    let baselines = || ["merge", "objects", "release"].map(|name| project.read(&format!("known/{name}")));
    let accepted = baselines();
    let expected = every_format(&project, "check", 0);
    assert!(expected[0].contains("stale suppression"));
    project.shell("cd ir && dwarden check -o here.json").exits(0);
    assert_eq!(project.read("ir/here.json"), expected[1]);
    assert!(!project.run("check objects").exits(0).stdout.contains("stale"));

    for shard in 1..=2 {
        project.run(&format!("check --shard {shard}/2 -o shards/{shard}.json")).exits(0);
    }
    assert_same(&expected, &every_format(&project, "report shards", 0));
    project.shell("rm -r known && cd ir && dwarden report ../shards --update-baseline").exits(0);
    assert_eq!(baselines(), accepted);
    project.run("check --shard 2/2 --update-baseline").exits(0);
    assert_eq!(baselines(), accepted);

    // One check fails to start, and another finds that coverage has fallen.
    let report = project.shell("rm ir/[st]*.ll; cp new/main.o old; dwarden check --format json").exits(2).report();
    assert_eq!(report.problems, ["[merge] no file matches ir/[st]*.ll"]);
    let failing: Vec<_> = report.findings.iter().filter(|it| it.fails()).map(|it| (&*it.rule, &*it.input)).collect();
    assert_eq!(failing, [("coverage-below-baseline", "old/main.o")]);
}

#[test]
fn a_shard_of_nothing_is_no_pass() {
    let project = Project::with(&[("dwarden.toml", "check.a.inputs = 'empty'")]);
    std::fs::create_dir(project.path("empty")).unwrap();
    for command in ["verify empty", "audit empty", "check"] {
        project.run(&format!("{command} --shard 1/2")).refuses(&["nothing was checked"]);
    }
}

#[test]
fn a_report_never_replaces_an_input() {
    let project = project();
    for command in
        ["verify ir -o ir/weak.ll", "audit old/main.o -o old/main.o", "diff old/main.o new/main.o -o new/main.o"]
    {
        project.run(command).refuses(&["would overwrite"]);
    }
}

#[test]
fn progress_shows_only_on_a_terminal() {
    let project = project();
    assert!(project.shell(r#"TERM=xterm script -qec "$0 verify ir/weak.ll" /dev/null"#).stdout.contains("] 0/1"));
    assert_eq!(project.run("verify ir/weak.ll").stderr, "");
}
