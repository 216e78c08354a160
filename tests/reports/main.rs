//! The report formats.

mod html;
#[path = "../gate/made.rs"]
mod made;
mod markdown;
mod schemas;
#[path = "../support/mod.rs"]
mod support;
mod text;

use dwarden::report::{Format, Report, View};
use made::{checked, failed, lost, measured, noted, skipped, verified, warned};

const ALL: View = View { all: true, colour: false };

/// A report with one of everything.
fn varied() -> Report {
    let mut findings = vec![lost("_Z8to_centsi", "cents"), warned("twin"), noted("main", "flag")];
    findings[0].finding.scope_path = vec!["block".to_owned()];
    let mut first = checked("ir/a b.ll", findings);
    first.excused.insert("function deleted".to_owned(), 1200);
    first.undecided.insert("ambiguous match".to_owned(), 2);
    let broken = failed("bad.ll", "bad.ll:3: expected a type\n  define nonsense");
    verified(vec![first, measured("b.o", 775), broken, skipped("empty.ll", "it defines no function")])
}

#[test]
fn no_format_lets_a_control_character_through() {
    let report = made::hostile();
    // JSON is data: its own escapes are enough, and it reads back the same.
    assert_eq!(Report::parse(made::saved(&report).as_bytes()).unwrap(), report);
    for format in Format::ALL.iter().filter(|format| format.name != "json") {
        let written = made::rendered(&report, format.name, ALL);
        let raw = written.chars().find(|&c| c != '\n' && (c.is_control() || c == '\u{202e}'));
        assert_eq!(raw, None, "in {}", format.name);
        assert!(!written.lines().any(|line| line.starts_with("# heading")), "in {}", format.name);
    }
}

#[test]
fn every_format_names_the_llvm_and_says_when_the_baseline_had_another() {
    let mut report = varied();
    let mut baseline = report.setup.compiler.clone();
    baseline.llvm = Some("19.1.7 (tools)".to_owned());
    report.setup.baseline = Some(baseline);
    for format in Format::ALL {
        let written = made::rendered(&report, format.name, View::default());
        assert!(written.contains("22.1.0") && written.contains("19.1.7"), "in {}", format.name);
    }
}

#[test]
fn the_json_report_has_the_promised_keys() {
    let json: serde_json::Value = serde_json::from_str(&made::saved(&varied())).unwrap();
    assert_eq!(json["schema"], 1);
    let note = json["findings"].as_array().unwrap().iter().find(|finding| finding["level"] == "note").unwrap();
    for (key, value) in [("rule", "variable-lost"), ("kind", "variable"), ("stage", "dwarf"), ("function", "main")] {
        assert_eq!(note[key], value);
    }
    assert_eq!(note.get("pass"), Some(&serde_json::Value::Null));
    let totals = serde_json::json!({
        "inputs": 2, "subprograms": 4, "inlined_instances": 0, "scopes": 0, "parameters": 6, "variables": 8,
        "scope_bytes": 1000, "covered_bytes": 775,
    });
    assert_eq!(json["totals"], totals);
}
