//! Levels and suppressions, from `dwarden.toml` and from the command line.

use dwarden::report::saved::Level;
use dwarden::report::{Report, Reported};

use crate::Project;
use crate::made::{checked, failed, lost, verified, warned};

fn sample() -> Report {
    let by_pass = Reported { pass: Some("loop(licm<allowspeculation>)".to_owned()), ..lost("hoisted", "c") };
    verified(vec![
        checked("ir/a.ll", vec![lost("_ZN4shop5totalEi", "a"), by_pass, warned("twin")]),
        checked("ir/vendor/deep/b.ll", vec![lost("_ZN3VecixEi", "b")]),
    ])
}

fn configured(config: &str) -> Project {
    Project::with(&[("dwarden.toml", config)])
}

#[test]
fn levels_decide_the_verdict_and_the_command_line_has_the_last_word() {
    let project = configured("[rules]\nvariable-lost = 'warn'");
    let report = project.judge(&sample(), "--format json").exits(0).report();
    assert!(report.findings.iter().all(|finding| finding.level == Level::Warning));
    project.judge(&sample(), "--no-config").exits(1);
    project.judge(&sample(), "--deny variable-lost").exits(1);
    project.judge(&sample(), "--deny overlapping-subprograms").exits(1);
    let report = project.judge(&sample(), "--allow variable-lost,overlapping-subprograms --format json").exits(0);
    assert_eq!(report.report().conclusion(), "Passed: no findings, 4 suppressed");
}

#[test]
fn a_suppression_sets_aside_what_matches_all_its_parts() {
    for (parts, expected) in [
        ("rule = 'variable-lost'", "abc"),
        ("function = '_ZN4shop5totalEi'", "a"),
        ("function = 'shop::total'", "a"),
        ("function = 'shop::*'", "a"),
        ("function = 'Vec::operator[](int)'", "b"),
        ("function = 'shop'", ""),
        ("path = 'ir/vendor'", "b"),
        ("path = './ir/vendor/'", "b"),
        ("path = '**/b.ll'", "b"),
        ("path = 'ir/*.ll'", "ac"),
        ("path = 'src/a.c'", "abc"),
        ("pass = '*licm*'", "c"),
        ("pass = 'instcombine'\npath = 'ir/a.ll'", "a"),
    ] {
        let project = configured(&format!("[[suppress]]\n{parts}\nreason = 'why'"));
        let report = project.judge(&sample(), "--format json").report();
        let mut names: Vec<&str> = report.suppressed.iter().map(|finding| finding.name.as_str()).collect();
        names.sort_unstable();
        assert_eq!(names.concat(), expected, "{parts}");
        assert!(report.suppressed.iter().all(|finding| finding.reason.as_deref() == Some("why")));
        assert_eq!(report.stale_suppressions.len(), usize::from(expected.is_empty()), "{parts}");
    }
}

#[test]
fn only_a_run_that_could_have_matched_calls_a_suppression_stale() {
    let project = configured("\n[[suppress]]\npath = 'a.ll'\nreason = 'an old bug'");
    let ran = project.judge(&verified(vec![checked("a.ll", Vec::new())]), "").exits(0);
    assert!(ran.stdout.contains("stale suppression: line 2 of the configuration matches no finding (an old bug)"));
    for partial in [checked("b.ll", Vec::new()), failed("a.ll", "LLVM crashed")] {
        assert!(!project.judge(&verified(vec![partial]), "").stdout.contains("stale"));
    }
}

#[test]
fn it_is_found_from_a_folder_below_and_its_paths_start_beside_it() {
    let project = configured("[[suppress]]\npath = 'build/ir'\nreason = 'why'");
    project.write("build/saved.json", crate::made::saved(&sample()));
    project.shell("cd build && dwarden report saved.json").exits(0);
    project.shell("cd build && mkdir .git && dwarden report saved.json").exits(1);
    project.shell("cd build && dwarden report saved.json --config ../dwarden.toml").exits(0);
}

#[test]
fn a_mistake_is_an_error_with_its_line_and_a_suggestion() {
    for (config, words) in [
        ("\n[rule]", &["line 2", "did you mean `rules`?"][..]),
        ("[rules]\nvariable-lots = 'warn'", &["line 2", "did you mean `variable-lost`?"]),
        ("[rules]\nvariable-lost = 'denny'", &["did you mean `deny`?"]),
        ("[rules]\nvariable-lost = 1", &["must be a string"]),
        ("[[suppress]]\nfunciton = 'f'", &["line 2", "did you mean `function`?"]),
        ("[[suppress]]\nfunction = 'f'\nreason = ' '", &["line 1", "needs a `reason`"]),
        ("[[suppress]]\nreason = 'all'", &["at least one of"]),
        ("[[suppress]]\npath = 'a['\nreason = 'r'", &["line 2", "`path`"]),
        ("[check.a]\ninputs = 'x'\nbasline = 'b'", &["line 3", "did you mean `baseline`?"]),
        ("[check.a]\ninputs = 'x'\noutput = 'b'", &["unknown key `output`"]),
        ("[check.a]\ncommand = 'audti'", &["did you mean `audit`?"]),
        ("[check.a]", &["needs `inputs`"]),
        ("[check.a]\ninputs = 'x'\ndeny = ['scope-lots']", &["in the check `a`", "did you mean `scope-lost`?"]),
        ("[check.'a] b']\ninputs = 'x'", &["letters, digits"]),
        ("check.a = { inputs = 'x', baseline = 'k' }\ncheck.b = { inputs = 'x', baseline = './k' }", &["own baseline"]),
        ("version = 2\n[future]", &["newer dwarden"]),
        ("[rules\n", &["line 1"]),
    ] {
        configured(config).judge(&sample(), "").refuses(&[&["dwarden.toml"], words].concat());
    }
    let project = Project::with(&[]);
    project.judge(&sample(), "--allow variable-lots").refuses(&["did you mean `variable-lost`?"]);
    project.judge(&sample(), "--config absent.toml").refuses(&["absent.toml"]);
    project.run("check").refuses(&["no dwarden.toml"]);
    configured("check.a.inputs = 'x'").run("check --update-baseline").refuses(&["has a `baseline`"]);
    configured("").run("check").refuses(&["names no check"]);
    configured("check.fast.inputs = 'x'").run("check fats").refuses(&["did you mean `fast`?"]);
}
