//! Accepting findings, and what a later run makes of that.

use dwarden::report::saved::Novelty;
use dwarden::report::{Baseline, Examined, Report, Reported, Stage};
use proptest::prelude::*;

use crate::Project;
use crate::made::{HOSTILE, all_named, audited, checked, failed, lost, measured, noted, skipped, verified};

const ACCEPT: &str = "--baseline known --update-baseline";
const COMPARE: &str = "--baseline known --format json";

fn one(findings: Vec<Reported>) -> Report {
    verified(vec![checked("a.ll", findings)])
}

fn accepting(report: &Report) -> Project {
    let project = Project::with(&[]);
    project.judge(report, ACCEPT).exits(0);
    project
}

fn entries(project: &Project) -> Vec<String> {
    let text = project.read("known");
    text.lines().filter(|line| !line.is_empty() && !line.starts_with(['#', '@'])).map(str::to_owned).collect()
}

fn new_names(report: &Report) -> Vec<&str> {
    report.findings.iter().filter(|finding| finding.status == Novelty::New).map(|it| it.name.as_str()).collect()
}

#[test]
fn the_file_is_sorted_readable_and_versioned() {
    let mut nested = lost("_ZN4shop5total17h0123456789abcdefE", "sum");
    nested.finding.scope_path = vec!["block".to_owned()];
    let inputs = vec![checked("z z.ll", vec![nested]), checked("a.ll", vec![noted("f", "x"), lost("f", "x")])];
    insta::assert_snapshot!(accepting(&verified(inputs)).read("known"), @r#"
    # Findings that are accepted. dwarden writes this file when given --update-baseline.
    # INPUT FUNCTION RULE WHAT STAGE [note] [#OCCURRENCE]
    @dwarden-baseline 1
    @llvm "22.1.0 (tools)"
    @pipeline instcombine

    "z z.ll" shop::total variable-lost "block > sum" ir
    a.ll f variable-lost x dwarf note #1
    a.ll f variable-lost x ir

    @end
    "#);
}

#[test]
fn findings_are_new_known_or_fixed_and_only_an_update_writes() {
    let old = one(vec![lost("f", "stays"), lost("f", "goes")]);
    let project = accepting(&old);
    let before = project.read("known");
    project.judge(&old, COMPARE).exits(0);
    let report = project.judge(&one(vec![lost("f", "stays"), lost("f", "comes")]), COMPARE).exits(1).report();
    assert_eq!(new_names(&report), ["comes"]);
    assert_eq!(report.conclusion(), "Failed: 1 new error, 1 known, 1 fixed");
    assert_eq!(report.fixed[0].fingerprint, old.findings[0].fingerprint);
    assert_eq!(project.read("known"), before);
}

#[test]
fn fingerprints_ignore_lines_hashes_and_the_pass_and_never_change() {
    let mut moved = Reported { pass: None, ..lost("_ZN1a1b17hfedcba9876543210E", "x") };
    moved.finding.source.as_mut().unwrap().line += 40;
    let fingerprint = |reported| one(vec![reported]).findings.remove(0).fingerprint;
    assert_eq!(fingerprint(moved), fingerprint(lost("_ZN1a1b17h0123456789abcdefE", "x")));
    assert_eq!(fingerprint(lost("f", "x")), "f4817ac0bad074f1e3e3435378e3281c");
}

#[test]
fn fingerprints_ignore_what_compilers_number_or_place() {
    let fingerprint = |function: &str, frame: &str| {
        let mut reported = lost(function, "x");
        reported.finding.scope_path = vec![frame.to_owned()];
        one(vec![reported]).findings.remove(0).fingerprint
    };
    for (before, after) in [
        ("_ZN1a1b17h0123456789abcdefE", "_ZN1a1b17hfedcba9876543210E"),
        ("_ZZ4mainENK3$_9clEv", "_ZZ4mainENK4$_10clEv"),
        ("sort<(lambda at /a/x.cpp:6:70)>", "sort<(lambda at /b/x.cpp:9:2)>"),
        ("~(unnamed struct at x.cpp:6:1)", "~(unnamed struct at x.cpp:8:1)"),
        ("map<a::{impl#0}::go::{closure_env#0}>", "map<a::{impl#1}::go::{closure_env#0}>"),
        ("__cxx_global_var_init", "__cxx_global_var_init.12"),
        ("walk.constprop.0.isra.0", "walk.constprop.3.isra.1"),
    ] {
        assert_eq!(fingerprint(before, before), fingerprint(after, after), "{before}");
    }
    for (one, other) in [("f1", "f2"), ("_Z1fi", "_Z1fl"), ("f", "f.clone"), ("operator<", "operator<=")] {
        assert_ne!(fingerprint(one, "g"), fingerprint(other, "g"));
        assert_ne!(fingerprint("g", one), fingerprint("g", other));
    }
}

#[test]
fn one_more_lookalike_is_new_and_an_accepted_note_covers_no_error() {
    let project = accepting(&one(vec![lost("f", "twice"), noted("f", "slight")]));
    let grave = Reported { stage: Stage::Dwarf, ..lost("f", "slight") };
    let later = one(vec![lost("f", "twice"), lost("f", "twice"), grave, noted("f", "slight")]);
    let report = project.judge(&later, COMPARE).exits(1).report();
    assert_eq!(report.conclusion(), "Failed: 2 new errors, 2 known");
}

#[test]
fn raising_a_level_leaves_known_findings_known() {
    let report = one(vec![noted("f", "x")]);
    accepting(&report).judge(&report, "--baseline known --deny variable-lost").exits(0);
}

#[test]
fn a_partial_run_neither_fixes_nor_drops_what_it_did_not_examine() {
    let whole =
        verified(vec![checked("a.ll", vec![lost("f", "x"), noted("f", "y")]), checked("b.ll", vec![lost("g", "z")])]);
    let only_a = || one(vec![lost("f", "x"), noted("f", "y")]);
    let mut ir_only = one(vec![lost("f", "x")]);
    ir_only.setup.stopped_after_ir = true;
    let mut filtered = one(Vec::new());
    filtered.setup.filtered = true;
    let crashed = verified(vec![failed("a.ll", "LLVM crashed"), checked("b.ll", vec![lost("g", "z")])]);
    let project = accepting(&whole);
    let before = project.read("known");
    for (partial, code) in [(only_a(), 0), (ir_only, 0), (filtered, 0), (crashed, 2), (verified(Vec::new()), 2)] {
        assert_eq!(project.judge(&partial, COMPARE).exits(code).report().fixed, []);
        project.judge(&partial, ACCEPT).exits(code);
        assert_eq!(project.read("known"), before);
    }
    project.judge(&one(Vec::new()), ACCEPT).exits(0);
    assert_eq!(entries(&project), ["b.ll g variable-lost z ir"]);
}

#[test]
fn updates_at_the_same_time_lose_nothing() {
    let project = Project::with(&[]);
    for at in 0..8 {
        project.write(
            &format!("{at}.json"),
            crate::made::saved(&verified(vec![checked(&format!("{at}.ll"), vec![lost("f", "x")])])),
        );
    }
    project.shell(&format!("for saved in *.json; do dwarden report $saved {ACCEPT} & done; wait")).exits(0);
    assert_eq!(entries(&project).len(), 8);
}

#[test]
fn a_suppressed_finding_is_not_taken_in_nor_dropped_nor_called_fixed() {
    let project = accepting(&one(vec![lost("f", "old")]));
    let later = one(vec![lost("f", "old"), lost("f", "new")]);
    assert_eq!(project.judge(&later, &format!("{COMPARE} --allow variable-lost")).exits(0).report().fixed, []);
    project.judge(&later, &format!("{ACCEPT} --allow variable-lost")).exits(0);
    assert_eq!(entries(&project), ["a.ll f variable-lost old ir"]);
}

#[test]
fn coverage_may_fall_only_by_the_tolerance() {
    let with = |app: Examined| audited(vec![app, measured("other", 100)]);
    let project = accepting(&with(measured("app", 800)));
    assert_eq!(entries(&project), ["app @coverage 800/1000 80.00%", "other @coverage 100/1000 10.00%"]);
    project.judge(&with(measured("app", 795)), COMPARE).exits(0);
    let report = project.judge(&with(measured("app", 794)), COMPARE).exits(1).report();
    assert_eq!((&*report.findings[0].rule, &*report.findings[0].input), ("coverage-below-baseline", "app"));
    project.judge(&with(measured("app", 700)), &format!("{COMPARE} --coverage-tolerance 10")).exits(0);
    project.judge(&with(skipped("app", "it is stripped")), COMPARE).exits(1);
    // The fall is accepted as a new figure, never as a finding, which would cover every later fall.
    project.judge(&report, ACCEPT).exits(0);
    project.judge(&with(measured("app", 700)), COMPARE).exits(1);
}

#[test]
fn a_missing_baseline_is_no_pass() {
    let project = Project::with(&[]);
    project.judge(&one(Vec::new()), COMPARE).refuses(&["known does not exist", "--update-baseline"]);
    project.judge(&one(Vec::new()), "--update-baseline").refuses(&["needs --baseline"]);
}

fn text_of(baseline: &Baseline) -> Vec<u8> {
    let mut text = Vec::new();
    baseline.write(&mut text).unwrap();
    text
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_names_are_one_line_each_and_read_back_the_same(
        names in prop::collection::btree_set(prop_oneof![prop::sample::select(&HOSTILE[..]).prop_map(String::from), "(?s).{0,6}"], 1..6)
    ) {
        let mut report = audited(names.iter().map(|name| Examined { findings: vec![all_named(name)], ..measured(name, 1) }).collect());
        let baseline = Baseline::default().updated(&report);
        let text = text_of(&baseline);
        prop_assert_eq!(text.iter().filter(|&&byte| byte == b'\n').count(), 6 + 2 * names.len());
        prop_assert_eq!(&Baseline::parse(&text).unwrap(), &baseline);
        baseline.compare(&mut report, 0.0);
        prop_assert_eq!((new_names(&report).len(), report.fixed.len()), (0, 0));
    }
}
