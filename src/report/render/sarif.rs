//! SARIF 2.1.0, within what GitHub code scanning accepts.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Component, Path};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{View, digest};
use crate::check::rules;
use crate::report::saved::{Finding, Kind, Level, Novelty, Report, Verdict};
use crate::symbol::demangle;
use crate::words::{abridged, clipped, counted};

const MOST_RESULTS: usize = 25_000;

/// The 10 MB of a file, less room for the rules and the notifications.
const MOST_RESULT_BYTES: usize = 9_000_000;

const MOST_NOTIFICATIONS: usize = 100;
const TEXT_WIDTH: usize = 500;

/// What is escaped in the path of a URI.
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

pub(super) fn render(report: &Report, _: View, out: &mut dyn Write) -> io::Result<()> {
    let mut findings = digest::ranked(&digest::groups(report));
    findings.truncate(MOST_RESULTS);
    let has_baseline = report.has_baseline();
    let mut results: Vec<String> = findings.par_iter().map(|it| result(it, has_baseline).to_string()).collect();
    let mut bytes = 0;
    results.retain(|result| {
        bytes += result.len() + ",\n".len();
        bytes <= MOST_RESULT_BYTES
    });
    let used: BTreeSet<&str> = findings.iter().map(|finding| finding.rule.as_str()).collect();
    let tool = json!({"driver": {
        "name": "dwarden",
        "semanticVersion": env!("CARGO_PKG_VERSION"),
        "rules": rules::all().filter(|rule| used.contains(rule.id)).map(descriptor).collect::<Vec<_>>(),
    }});
    let invocation = json!({
        "executionSuccessful": report.verdict != Verdict::Unchecked,
        "toolExecutionNotifications": notifications(report, report.findings.len() - results.len()),
    });
    let properties = json!({"setup": report.headlines().iter().take(MOST_NOTIFICATIONS).map(|it| clipped(it, TEXT_WIDTH)).collect::<Vec<_>>()});
    // One result to a line, so that two files can be compared.
    writeln!(out, r#"{{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{{"#)?;
    writeln!(out, "\"tool\":{tool},\n\"invocations\":[{invocation}],\n\"properties\":{properties},")?;
    writeln!(out, "\"results\":[\n{}\n]}}]}}", results.join(",\n"))
}

fn descriptor(rule: &crate::check::Rule) -> Value {
    json!({
        "id": rule.id,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": clipped(rule.explanation, 1000)},
        "help": {"text": format!("{}\n\nWhat it cannot see: {}", rule.explanation, rule.blind_spots)},
        "defaultConfiguration": {"level": Level::from(rule.level).word()},
        "properties": {"tags": ["debug-info", Kind::from(rule.kind).word()]},
    })
}

fn notifications(report: &Report, left_out: usize) -> Vec<Value> {
    let cut = (left_out > 0).then(|| {
        format!("{} left out, the least pressing, to keep within code scanning's limits", counted(left_out, "result"))
    });
    let warnings = cut.into_iter().chain(report.notices()).take(MOST_NOTIFICATIONS).map(|text| (Level::Warning, text));
    let errors = report.errors().into_iter().take(MOST_NOTIFICATIONS).map(|text| (Level::Error, text));
    errors.chain(warnings).map(|(level, text)| json!({"level": level.word(), "message": message(&text)})).collect()
}

fn result(finding: &Finding, has_baseline: bool) -> Value {
    let function = demangle(&finding.function);
    let mut location = json!({"physicalLocation": physical_location(finding)});
    let mut place = finding.input_place();
    if !function.is_empty() {
        location["logicalLocations"] = json!([{"kind": "function", "name": abridged(&function, TEXT_WIDTH)}]);
        place = format!("{}, {place}", abridged(&function, TEXT_WIDTH / 4));
    }
    // Two checks may find the same loss, and they are two alerts.
    let fingerprint = match &finding.check {
        Some(check) => format!("{}:{check}", finding.fingerprint),
        None => finding.fingerprint.clone(),
    };
    let mut result = json!({
        "ruleId": finding.rule,
        "level": finding.level.word(),
        "message": message(&format!("{} ({place})", finding.message)),
        "locations": [location],
        // GitHub reads only the first key.
        "partialFingerprints": {"primaryLocationLineHash": fingerprint, "dwarden/v1": finding.fingerprint},
    });
    if has_baseline {
        result["baselineState"] = if finding.status == Novelty::New { "new" } else { "unchanged" }.into();
    }
    result
}

/// The source position if it is inside the checkout, or else the input.
fn physical_location(finding: &Finding) -> Value {
    let is_inside = |file: &str| {
        !file.is_empty()
            && Path::new(file).components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir))
    };
    let (file, line, column) = match &finding.source {
        Some(source) if source.line > 0 && is_inside(&source.file) => (&source.file, source.line, source.column),
        _ => (&finding.input, finding.ir_line.unwrap_or(1), 0),
    };
    let uri = utf8_percent_encode(file.trim_start_matches("./").trim_start_matches('/'), RESERVED).to_string();
    json!({
        "artifactLocation": {"uri": uri, "uriBaseId": "%SRCROOT%"},
        "region": {"startLine": line.max(1), "startColumn": column.max(1)},
    })
}

/// Viewers make a link of `[text](target)`, even in plain text.
fn message(text: &str) -> Value {
    let text = clipped(text, 2 * TEXT_WIDTH);
    let is_link = text.contains("](");
    json!({"text": if is_link { text.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]").into() } else { text }})
}
