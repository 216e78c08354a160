//! One page that needs no other file. The summary and charts are markup; the findings are data,
//! which the page's script filters and shows a few at a time.

mod charts;

use std::borrow::Cow;
use std::io::{self, Write};

use quick_xml::escape::escape;
use rayon::prelude::*;
use serde::Serialize;

use super::View;
use super::digest::{self, Group};
use super::excerpt::WIDE;
use crate::report::saved::{Finding, Report};
use crate::words::{clipped, counted, indented, number, printable};

/// No name in a report can make the page load or send anything.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// The longest list or table that is markup.
const MOST_ROWS: usize = 200;
const NAME_WIDTH: usize = 400;
const MOST_VIEW_LINES: usize = 5000;

/// One finding, as `page.js` reads it.
#[derive(Serialize)]
struct Row<'r> {
    level: &'static str,
    status: &'static str,
    rule: Cow<'r, str>,
    pass: Cow<'r, str>,
    message: Cow<'r, str>,
    fields: Vec<(&'static str, String)>,
    diff: Vec<String>,
    reproduce: Cow<'r, str>,
}

pub(super) fn render(report: &Report, _: View, out: &mut dyn Write) -> io::Result<()> {
    let conclusion = report.conclusion();
    writeln!(out, "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">")?;
    writeln!(out, "<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">")?;
    writeln!(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
    writeln!(out, "<title>dwarden: {conclusion}</title>\n<style>\n{}</style>\n</head>", include_str!("page.css"))?;
    writeln!(out, "<body>\n<header data-verdict=\"{}\">\n<h1>{conclusion}</h1>", report.verdict as u8)?;
    for headline in report.headlines() {
        writeln!(out, "<p>{}</p>", text(&headline))?;
    }
    writeln!(out, "</header>\n<main>\n<dl>")?;
    for (label, fact) in report.facts() {
        writeln!(out, "<dt>{label}</dt><dd>{}</dd>", text(&fact))?;
    }
    writeln!(out, "</dl>")?;
    list("Errors", &report.errors(), true, out)?;
    list("Warnings", &report.notices(), true, out)?;
    let groups = digest::groups(report);
    summary(&groups, out)?;
    charts::write(report, out)?;
    list("Fixed", &report.fixed.iter().map(|fixed| fixed.described()).collect::<Vec<_>>(), false, out)?;
    list("Skipped", &report.skipped(), false, out)?;
    changed_functions(report, out)?;
    let mut findings = digest::ranked(&groups);
    findings.extend(&report.suppressed);
    if !findings.is_empty() {
        out.write_all(include_bytes!("findings.html"))?;
        data(&findings, out)?;
        writeln!(out, "<script>\n{}</script>", include_str!("page.js"))?;
    }
    writeln!(out, "</main>\n</body>\n</html>")
}

/// `raw` as the text of an element or the value of an attribute.
fn text(raw: &str) -> String {
    escape(clipped(raw, WIDE)).into_owned()
}

fn list(title: &str, entries: &[String], is_open: bool, out: &mut dyn Write) -> io::Result<()> {
    if entries.is_empty() {
        return Ok(());
    }
    let open = if is_open { " open" } else { "" };
    writeln!(out, "<details class=\"list\"{open}><summary>{title} ({})</summary><ul>", number(entries.len()))?;
    for entry in entries.iter().take(MOST_ROWS) {
        writeln!(out, "<li>{}</li>", escape(indented(entry)))?;
    }
    if entries.len() > MOST_ROWS {
        writeln!(out, "<li>and {} more, which the JSON report lists</li>", number(entries.len() - MOST_ROWS))?;
    }
    writeln!(out, "</ul></details>")
}

fn summary(groups: &[Group], out: &mut dyn Write) -> io::Result<()> {
    let Some(largest) = groups.iter().map(|group| group.new.len() + group.known.len()).max() else { return Ok(()) };
    writeln!(out, "<section><h2>By rule and pass</h2><div class=\"scroll\"><table id=\"groups\">")?;
    writeln!(out, "<tr><th>Level<th>Rule<th>Stage<th>Pass<th class=\"n\">New<th class=\"n\">Known<th>")?;
    for Group { level, rule, stage, pass, new, known } in groups.iter().take(MOST_ROWS) {
        let (level, rule, stage, pass) = (level.word(), text(rule), stage.word(), text(pass.unwrap_or_default()));
        write!(out, "<tr><td><span class=\"level {level}\">{level}</span><td>")?;
        write!(out, "<button data-level=\"{level}\" data-rule=\"{rule}\" data-pass=\"{pass}\">{rule}</button>")?;
        write!(
            out,
            "<td>{stage}<td>{pass}<td class=\"n\">{}<td class=\"n\">{}",
            number(new.len()),
            number(known.len())
        )?;
        let share = 100.0 * (new.len() + known.len()) as f64 / largest as f64;
        writeln!(out, "<td class=\"wide\">{}", charts::bar(share, level))?;
    }
    writeln!(out, "</table></div></section>")
}

fn changed_functions(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let total = report.view_lines().count();
    if total == 0 {
        return Ok(());
    }
    write!(out, "<details class=\"list\"><summary>Changed functions</summary><pre>")?;
    for line in report.view_lines().take(MOST_VIEW_LINES) {
        write!(out, "<span data-sign=\"{}\">{}\n</span>", text(line.get(..1).unwrap_or_default()), text(line))?;
    }
    if total > MOST_VIEW_LINES {
        write!(out, "and {}, which the JSON report has", counted(total - MOST_VIEW_LINES, "more line"))?;
    }
    writeln!(out, "</pre></details>")
}

fn data(findings: &[&Finding], out: &mut dyn Write) -> io::Result<()> {
    write!(out, "<script type=\"application/json\" id=\"data\">[")?;
    let mut separator = "\n";
    for batch in findings.chunks(1 << 12) {
        let rows: Result<Vec<String>, _> = batch.par_iter().map(|it| serde_json::to_string(&row(it))).collect();
        for row in rows? {
            // With no `<` in it, nothing can end the element or open a comment.
            write!(out, "{}{}", std::mem::replace(&mut separator, ",\n"), row.replace('<', "\\u003c"))?;
        }
    }
    writeln!(out, "\n]</script>")
}

fn row(finding: &Finding) -> Row<'_> {
    Row {
        level: finding.level.word(),
        status: if finding.reason.is_some() { "suppressed" } else { finding.status.word() },
        rule: clipped(&finding.rule, WIDE),
        pass: clipped(finding.pass.as_deref().unwrap_or_default(), WIDE),
        message: clipped(&finding.message, WIDE),
        fields: finding.fields(NAME_WIDTH),
        diff: finding.diff(WIDE),
        reproduce: printable(finding.reproduce.as_deref().unwrap_or_default()),
    }
}
