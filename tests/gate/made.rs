//! Reports made by hand, so that the gate and the formats are tested apart from any checker.
#![allow(dead_code, reason = "each test binary uses its own part")]

use std::path::Path;

use dwarden::check::rules::{dwarf, preservation};
use dwarden::check::{Evidence, Finding, Level, SourcePlace};
use dwarden::inventory::Totals;
use dwarden::report::{Coverage, Examined, Format, Measure, Part, Report, Reported, Run, Stage, Status, View};

/// Names that mean something to one format or another.
pub const HOSTILE: [&str; 16] = [
    "<script>alert(1)</script>",
    "</script><img src=x onerror=alert(1)>",
    "<!--<script>",
    "a|b",
    "\u{1b}[31mred\u{7}\0\u{85}\u{202e}\u{ffff}",
    "two\nlines\r\n# heading",
    "]]>&amp;\"'",
    "```\n[link](target) *bold* _it_",
    "back\\slash\\",
    "-",
    "@end",
    "#hash",
    "<<<<<<< ours",
    " lead and trail ",
    "\u{feff}größe→𝔘",
    "::error::x",
];

/// An error: `name` has no value in `function` after `instcombine`.
pub fn lost(function: &str, name: &str) -> Reported {
    let finding = Finding {
        name: name.to_owned(),
        source: Some(SourcePlace { file: "src/a.c".to_owned(), line: 7, column: 3 }),
        evidence: Some(Evidence {
            ir_line: Some(12),
            before: format!("%v = add i32 %a, 1\n#dbg_value(i32 %v, {name})\nret i32 %a"),
            after: format!("#dbg_value(i32 poison, {name})\nret i32 %a"),
        }),
        ..Finding::new(&preservation::VARIABLE_LOST, function, format!("`{name}` has no value"))
    };
    let reproduce = Some("dwarden verify a.ll --passes instcombine".to_owned());
    Reported { finding, stage: Stage::Ir, pass: Some("instcombine".to_owned()), reproduce }
}

/// The same loss, shown only in the object file and too small to be an error.
pub fn noted(function: &str, name: &str) -> Reported {
    let mut reported = Reported { stage: Stage::Dwarf, pass: None, ..lost(function, name) };
    reported.finding.level = Level::Note;
    reported
}

/// A warning about `function`.
pub fn warned(function: &str) -> Reported {
    let finding = Finding::new(&dwarf::OVERLAPPING_SUBPROGRAMS, function, "it shares its code".to_owned());
    Reported { finding, stage: Stage::Dwarf, pass: None, reproduce: None }
}

/// A finding in which every text is `name`.
pub fn all_named(name: &str) -> Reported {
    let mut reported = Reported { pass: Some(name.to_owned()), reproduce: Some(name.to_owned()), ..lost(name, name) };
    reported.finding.scope_path = vec![name.to_owned()];
    reported.finding.source.as_mut().unwrap().file = name.to_owned();
    reported
}

pub fn checked(input: &str, findings: Vec<Reported>) -> Examined {
    let totals = Totals { subprograms: 2, parameters: 3, variables: 4, ..Totals::default() };
    Examined { input: input.to_owned(), findings, totals, ..Examined::default() }
}

pub fn failed(input: &str, reason: &str) -> Examined {
    Examined { input: input.to_owned(), status: Status::Failed(reason.to_owned()), ..Examined::default() }
}

pub fn skipped(input: &str, reason: &str) -> Examined {
    Examined { input: input.to_owned(), status: Status::Skipped(reason.to_owned()), ..Examined::default() }
}

/// An audited input that has values in `covered_bytes` of 1,000.
pub fn measured(input: &str, covered_bytes: u64) -> Examined {
    let measure = Measure { count: 4, with_value: 3, scope_bytes: 1000, covered_bytes, ..Measure::default() };
    let parts = vec![Part { name: input.to_owned(), measure }];
    let mut examined = checked(input, Vec::new());
    (examined.totals.scope_bytes, examined.totals.covered_bytes) = (1000, covered_bytes);
    examined.coverage = Some(Coverage {
        variables: measure,
        histogram: [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2],
        files: parts.clone(),
        functions: parts,
        top: 10,
        ..Coverage::default()
    });
    examined
}

pub fn verified(inputs: Vec<Examined>) -> Report {
    let (llvm, pipeline) = (Some("22.1.0 (tools)".to_owned()), Some("instcombine".to_owned()));
    Report::new("verify", Run { llvm, pipeline, inputs, ..Run::default() }, Path::new("/checkout"))
}

pub fn audited(inputs: Vec<Examined>) -> Report {
    Report::new("audit", Run { inputs, ..Run::default() }, Path::new("/checkout"))
}

/// A report with a hostile name in every place that holds a user's text.
pub fn hostile() -> Report {
    let inputs = HOSTILE.iter().flat_map(|&name| {
        let mut examined = Examined { findings: vec![all_named(name)], view: Some(name.into()), ..measured(name, 1) };
        examined.excused.insert(name.to_owned(), 1);
        [examined, failed(&format!("{name}1"), name), skipped(&format!("{name}2"), name)]
    });
    let mut report = verified(inputs.collect());
    report.setup.compiler.pipeline = Some(HOSTILE.concat());
    report
}

/// `count` errors, a hundred to an input and four to a function.
pub fn crowded(count: usize) -> Report {
    let finding = |at: usize| lost(&format!("f{}", at / 4), &format!("v{at}x"));
    let input = |at: usize| checked(&format!("m{at:06}.ll"), (at..count.min(at + 100)).map(finding).collect());
    verified((0..count).step_by(100).map(input).collect())
}

pub fn rendered(report: &Report, format: &str, view: View) -> String {
    let mut out = Vec::new();
    Format::named(format).unwrap().render(report, view, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

pub fn saved(report: &Report) -> String {
    rendered(report, "json", View::default())
}
