//! The report for a terminal.

use std::io::{self, Write};

use super::Detail;
use crate::report::words::counted;
use crate::report::{Report, printable};

pub(super) fn render(report: &Report, _: Detail, out: &mut dyn Write) -> io::Result<()> {
    for finding in &report.findings {
        let line = format!(
            "{}[{}] {}: {}: {}",
            finding.level.word(),
            finding.rule,
            finding.input,
            finding.function,
            finding.message
        );
        writeln!(out, "{}", printable(&line))?;
    }
    for input in &report.inputs {
        if let Some(reason) = &input.reason {
            writeln!(out, "{} {}: {}", input.status.word(), printable(&input.input), printable(reason))?;
        }
    }
    writeln!(
        out,
        "{:?}: {} in {}",
        report.verdict,
        counted(report.findings.len(), "finding"),
        counted(report.totals.inputs, "input")
    )
}
