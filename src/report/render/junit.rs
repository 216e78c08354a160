//! JUnit XML: a suite for each check, a failed case for each new error, and a case for each input
//! that has none. It keeps to Ant's schema.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::View;
use super::text::{Palette, Room, describe};
use crate::report::saved::{Finding, Report, Status};
use crate::symbol::demangle;
use crate::words::{abridged, indented, printable};

/// The schema demands a time, and the same run must give the same bytes.
const TIMESTAMP: &str = "1970-01-01T00:00:00";

struct Case {
    class: String,
    name: String,
    outcome: Outcome,
}

enum Outcome {
    Passed,
    Skipped,
    Failure { rule: String, message: String, details: String },
    Error { message: String },
}

pub(super) fn render(report: &Report, _: View, out: &mut dyn Write) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(io::BufWriter::with_capacity(1 << 16, out), b' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").write_inner_content(|xml| {
        for (id, ((check, setup), headline)) in report.setups().zip(report.headlines()).enumerate() {
            let mut cases = cases_of(report, check);
            let mut log = vec![headline];
            if id == 0 {
                cases.extend(report.faults_of_the_run().into_iter().enumerate().map(|(at, message)| Case {
                    class: "dwarden".to_owned(),
                    name: format!("run {}", at + 1),
                    outcome: Outcome::Error { message },
                }));
                log.extend(report.skipped().iter().map(|reason| format!("Skipped: {reason}")));
                log.extend(report.notices());
                log.extend(report.facts().into_iter().map(|(label, text)| format!("{label}: {text}")));
                log.push(report.conclusion());
            }
            write_suite(xml, id, &format!("dwarden {}", check.unwrap_or(&setup.command)), &cases, &log)?;
        }
        Ok(())
    })?;
    let mut out = xml.into_inner();
    writeln!(out)?;
    out.flush()
}

fn cases_of(report: &Report, check: Option<&str>) -> Vec<Case> {
    let failing: Vec<&Finding> =
        report.findings.iter().filter(|it| it.fails() && it.check.as_deref() == check).collect();
    let with_failures: FxHashSet<&str> = failing.iter().map(|finding| finding.input.as_str()).collect();
    let inputs = report.inputs.iter().filter(|input| input.check.as_deref() == check).filter_map(|input| {
        let outcome = match input.status {
            Status::Checked if with_failures.contains(input.input.as_str()) => return None,
            Status::Checked => Outcome::Passed,
            Status::Skipped => Outcome::Skipped,
            Status::Failed => Outcome::Error { message: input.explained() },
        };
        Some(Case { class: input.input.clone(), name: input.input.clone(), outcome })
    });
    let mut cases: Vec<Case> = failing.par_iter().map(|finding| failure(finding)).collect();
    cases.extend(inputs);
    cases
}

fn failure(finding: &Finding) -> Case {
    let Finding { input, rule, function, name, fingerprint, message, .. } = finding;
    // Services drop cases whose names are alike, and follow a case from run to run by its name.
    let (function, mark) = (demangle(function), fingerprint.get(..8).unwrap_or_default());
    let parts = [rule, &abridged(&function, 200), name, &format!("({mark})")].map(String::clone);
    let name = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    let details = describe(finding, Room::ALL, Palette::default());
    Case {
        class: input.clone(),
        name,
        outcome: Outcome::Failure { rule: rule.clone(), message: message.clone(), details },
    }
}

fn write_suite(xml: &mut Writer<impl Write>, id: usize, name: &str, cases: &[Case], log: &[String]) -> io::Result<()> {
    let count = |wanted: fn(&Outcome) -> bool| cases.iter().filter(|case| wanted(&case.outcome)).count().to_string();
    let suite = xml.create_element("testsuite").with_attributes([
        ("name", &*printable(name)),
        ("package", "dwarden"),
        ("id", &id.to_string()),
        ("tests", &cases.len().to_string()),
        ("failures", &count(|outcome| matches!(outcome, Outcome::Failure { .. }))),
        ("errors", &count(|outcome| matches!(outcome, Outcome::Error { .. }))),
        ("skipped", &count(|outcome| matches!(outcome, Outcome::Skipped))),
        ("time", "0"),
        ("timestamp", TIMESTAMP),
        ("hostname", "localhost"),
    ]);
    suite.write_inner_content(|xml| {
        xml.create_element("properties").write_inner_content(|xml| {
            let version = [("name", "version"), ("value", env!("CARGO_PKG_VERSION"))];
            xml.create_element("property").with_attributes(version).write_empty().map(drop)
        })?;
        cases.iter().try_for_each(|case| write_case(xml, case))?;
        let log: Vec<_> = log.iter().map(|line| printable(line)).collect();
        xml.create_element("system-out").write_text_content(BytesText::new(&log.join("\n")))?;
        xml.create_element("system-err").write_empty().map(drop)
    })?;
    Ok(())
}

fn write_case(xml: &mut Writer<impl Write>, Case { class, name, outcome }: &Case) -> io::Result<()> {
    let (class, name) = (printable(class), printable(name));
    let case = xml.create_element("testcase").with_attributes([("classname", &*class), ("name", &name), ("time", "0")]);
    let (tag, kind, message, details) = match outcome {
        Outcome::Passed => return case.write_empty().map(drop),
        Outcome::Skipped => {
            return case.write_inner_content(|xml| xml.create_element("skipped").write_empty().map(drop)).map(drop);
        }
        Outcome::Failure { rule, message, details } => ("failure", rule.as_str(), message, details),
        Outcome::Error { message } => ("error", "could-not-check", message, &indented(message)),
    };
    case.write_inner_content(|xml| {
        let element =
            xml.create_element(tag).with_attributes([("message", &*printable(message)), ("type", &printable(kind))]);
        element.write_text_content(BytesText::new(details)).map(drop)
    })?;
    Ok(())
}
