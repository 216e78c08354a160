//! Baselines, saved reports and configuration that are damaged, or only saved in another way.

use dwarden::cli::Config;
use dwarden::report::{Baseline, Format, Report, View};

use crate::Project;
use crate::made::{checked, lost, measured, noted, rendered, saved, verified};

const CONFIG: &str = "version = 1\n[rules]\nscope-lost = 'warn'\n[[suppress]]\nfunction = 'gé*'\nreason = 'why'\n\
                      [check.a]\ncommand = 'audit'\ninputs = ['x']\ncoverage-tolerance = 1.5\n";

fn sample() -> Report {
    verified(vec![checked("a b.ll", vec![lost("f", "x"), lost("géant", "y"), noted("f", "x")]), measured("c.o", 5)])
}

/// A project with all three files, which passes only if each of them is understood.
fn project() -> Project {
    let project = Project::with(&[("dwarden.toml", CONFIG)]);
    project.judge(&sample(), "--baseline known --update-baseline").exits(0);
    project
}

#[test]
fn another_way_of_saving_gives_the_same_result() {
    let project = project();
    let judge = || project.run("report saved.json --baseline known --format json").exits(0).stdout;
    let expected = judge();
    for name in ["known", "saved.json", "dwarden.toml"] {
        let clean = project.read(name);
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let spaced = clean.replace('\n', " \t\n\n");
        for variant in [windows.into_bytes(), utf16, spaced.into_bytes(), clean.trim_end().into(), clean.into()] {
            project.write(name, variant);
            assert_eq!(judge(), expected, "{name}");
        }
    }
}

#[test]
fn a_baseline_may_end_its_lines_with_carriage_returns() {
    let known = project().read("known");
    assert_eq!(Baseline::parse(known.replace('\n', "\r").as_bytes()), Baseline::parse(known.as_bytes()));
}

#[test]
fn a_baseline_merged_by_keeping_both_sides_accepts_each_finding_once() {
    let known = project().read("known");
    let entries = known.lines().rev().filter(|line| line.starts_with('"')).collect::<Vec<_>>().join("\n");
    assert_eq!(Baseline::parse(format!("{known}{entries}").as_bytes()), Baseline::parse(known.as_bytes()));
}

#[test]
fn a_damaged_baseline_is_named_and_never_replaced() {
    let project = project();
    let known = project.read("known");
    for (contents, cause) in [
        (known.replace("@end\n", ""), "cut short"),
        (known.replace("baseline 1", "baseline 2"), "newer dwarden"),
        (known.replace(" ir\n", " lr\n"), "line 8"),
        (known.replace("\n\n@end", "\n<<<<<<< HEAD\n@end"), "merge conflict"),
        ("define void @f() {\n".to_owned(), "not a baseline"),
    ] {
        project.write("known", &contents);
        project.run("report saved.json --baseline known").refuses(&["baseline known", cause]);
        project.run("report saved.json --baseline known --update-baseline").refuses(&[cause]);
        assert_eq!(project.read("known"), contents);
    }
    project.write("known", "");
    project.run("report saved.json --baseline known").refuses(&["known", "empty"]);
    project.run("report saved.json --baseline known --update-baseline").exits(0);
    project.run("report saved.json --baseline .").refuses(&["directory"]);
}

#[test]
fn a_damaged_saved_report_is_named() {
    let project = Project::with(&[]);
    let good = saved(&sample());
    for (contents, cause) in [
        (String::new(), "empty"),
        (good[..200].to_owned(), "cut short"),
        (good.replace("\"schema\": 1", "\"schema\": 2"), "newer dwarden"),
        (r#"{"schema": 7, "results": {}}"#.to_owned(), "newer dwarden"),
        (good.replace("\"error\"", "\"fatal\""), "damaged"),
        (good.replace("\"occurrence\": 1", "\"check\": \"x\""), "damaged"),
        (rendered(&sample(), "sarif", View::default()), "not a report"),
        (rendered(&sample(), "text", View::default()), "not a report"),
        (format!("{{\"a\":{}", "[".repeat(100_000)), "recursion limit"),
    ] {
        project.write("bad.json", contents);
        project.run("report bad.json").refuses(&["bad.json", cause]);
    }
    project.run("report absent.json").refuses(&["absent.json"]);
}

#[test]
fn a_saved_verdict_is_not_trusted_and_unknown_keys_are_passed_over() {
    let edited = saved(&sample()).replace("\"verdict\": \"failed\"", "\"verdict\": \"passed\", \"added_later\": [1]");
    Project::with(&[("saved.json", &edited)]).run("report saved.json").exits(1);
}

#[test]
fn a_file_over_its_limit_is_refused_unread() {
    let project = project();
    std::fs::File::create(project.path("huge")).unwrap().set_len(1 << 40).unwrap();
    for arguments in ["huge", "saved.json --baseline huge", "saved.json --config huge"] {
        project.run(&format!("report {arguments}")).refuses(&["huge", "over the limit"]);
    }
    project.write("dwarden.toml", format!("a = {}", "[".repeat(100_000)));
    project.run("report saved.json").refuses(&["dwarden.toml"]);
}

#[test]
fn no_mutation_makes_a_reader_or_a_format_panic() {
    let project = project();
    let pieces = ["18446744073709551615", "4294967295", "0", "\"", "-", "\n", "\u{1}", "é", "[", "*", ""];
    let mut random = fastrand::Rng::with_seed(1);
    let mut understood = 0;
    for name in ["known", "saved.json", "dwarden.toml"] {
        let clean = project.read(name).into_bytes();
        for _ in 0..600 {
            let mut bytes = clean.clone();
            let at = random.usize(..bytes.len());
            bytes.splice(at..bytes.len().min(at + random.usize(..3)), random.choice(pieces).unwrap().bytes());
            understood += usize::from(Config::parse(&bytes).is_ok());
            let mut report = Report::parse(&bytes).ok();
            if let Ok(baseline) = Baseline::parse(&bytes) {
                baseline.compare(report.insert(sample()), 0.5);
            }
            let Some(report) = report else { continue };
            understood += 1;
            let report = Report::of_pieces(Report::regroup(vec![report]));
            for format in Format::ALL {
                rendered(&report, format.name, View { all: true, colour: false });
            }
        }
    }
    assert!(understood > 300, "only {understood} mutants got past a reader");
}
