//! Markdown for a CI step's summary or a pull request.

use std::io::{self, Write};

use super::View;
use super::digest::{self, Group};
use crate::report::coverage::shown;
use crate::report::saved::{Finding, Novelty, Report};
use crate::report::{Coverage, Measure};
use crate::words::{clipped, counted, number};

/// GitHub drops a summary of more than 1 MiB. This leaves room for the last line.
const MOST_BYTES: usize = 1_000_000;

const BRIEF_FINDINGS: usize = 20;
const MOST_ROWS: usize = 50;
const WIDTH: usize = 300;

pub(super) fn render(report: &Report, view: View, out: &mut dyn Write) -> io::Result<()> {
    let groups = digest::groups(report);
    let mut blocks = vec![format!("## dwarden: {}\n", report.conclusion())];
    blocks.push(list(report.headlines().iter().map(|headline| plain(headline))));
    blocks.push(summary(&groups));
    blocks.push(list(report.facts().iter().map(|(label, text)| format!("**{label}:** {}", plain(text)))));
    blocks.extend(report.coverage().as_ref().map(coverage));
    let fixed = report.fixed.iter().map(|fixed| fixed.described()).collect();
    let lists =
        [("Errors", report.errors()), ("Warnings", report.notices()), ("Fixed", fixed), ("Skipped", report.skipped())];
    for (title, entries) in lists.into_iter().filter(|(_, entries)| !entries.is_empty()) {
        blocks.push(format!("### {title}\n\n{}", list(entries.iter().map(|entry| prose(&entry.replace('\n', " "))))));
    }
    let findings = if view.all { digest::ranked(&groups) } else { digest::sample(&groups, BRIEF_FINDINGS) };
    blocks.extend((!findings.is_empty()).then(|| "### Findings\n".to_owned()));
    blocks.retain(|block| !block.is_empty());

    let mut bytes = 0;
    let preamble = blocks.len();
    let fitting = blocks.into_iter().chain(findings.into_iter().map(details)).take_while(|block| {
        bytes += block.len() + 1;
        bytes <= MOST_BYTES
    });
    let mut written = 0_usize;
    for block in fitting {
        writeln!(out, "{block}")?;
        written += 1;
    }
    match report.findings.len() - written.saturating_sub(preamble) {
        0 => Ok(()),
        hidden => writeln!(out, "{} not shown. The HTML and JSON reports have every one.", counted(hidden, "finding")),
    }
}

fn list(entries: impl ExactSizeIterator<Item = String>) -> String {
    let hidden = entries.len().saturating_sub(MOST_ROWS);
    let rest = (hidden > 0).then(|| format!("and {} more", number(hidden)));
    entries.take(MOST_ROWS).chain(rest).map(|entry| format!("- {}\n", entry.trim_start())).collect()
}

fn summary(groups: &[Group]) -> String {
    let rows = groups.iter().take(MOST_ROWS).map(|Group { level, rule, stage, pass, new, known }| {
        let (new, known, pass) = (number(new.len()), number(known.len()), plain(pass.unwrap_or_default()));
        format!("| {new} | {known} | {} | {} | {} | {pass} |\n", level.word(), plain(rule), stage.word())
    });
    let heading = "| New | Known | Level | Rule | Stage | Pass |\n|--:|--:|---|---|---|---|\n";
    let rest = (groups.len() > MOST_ROWS).then(|| format!("\nand {}\n", counted(groups.len() - MOST_ROWS, "more row")));
    (!groups.is_empty()).then(|| heading.to_owned()).into_iter().chain(rows).chain(rest).collect()
}

fn coverage(coverage: &Coverage) -> String {
    let row = |(name, measure): (&str, Measure)| {
        let [bytes, lines] = [measure.percent(), measure.line_percent()].map(shown);
        format!("| {name} | {} | {bytes} | {lines} |\n", number(measure.count))
    };
    let rows = [("Parameters", coverage.parameters), ("Variables", coverage.variables), ("All", coverage.all())];
    format!("| Coverage | Count | By bytes | By lines |\n|---|--:|--:|--:|\n{}", rows.map(row).concat())
}

fn details(finding: &Finding) -> String {
    let known = if finding.status == Novelty::Known { "known " } else { "" };
    let (level, rule, message) = (finding.level.word(), plain(&finding.rule), prose(&finding.message));
    let fields = finding.fields(WIDTH).into_iter().map(|(label, value)| format!("{label}: {}", plain(&value)));
    let mut text = format!("**{known}{level}** {rule}: {message}\n\n{}", list(fields));
    let command = finding.reproduce.iter().map(|command| clipped(command, 10 * WIDTH).into_owned()).collect();
    for (language, lines) in [("diff", finding.diff(WIDTH)), ("sh", command)] {
        if !lines.is_empty() {
            let code = lines.join("\n");
            let longest_run = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
            let fence = "`".repeat((longest_run + 1).max(3));
            text += &format!("\n{fence}{language}\n{code}\n{fence}\n");
        }
    }
    text
}

/// A message, whose quoted words are code if there is nothing in them to escape.
fn prose(message: &str) -> String {
    let is_tame =
        |word: &str| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || " _-+.,:%=()".contains(c));
    let parts: Vec<&str> = message.split('`').collect();
    if message.len() > WIDTH || parts.len().is_multiple_of(2) || !parts.iter().skip(1).step_by(2).all(|it| is_tame(it))
    {
        return plain(message);
    }
    let written =
        parts.iter().enumerate().map(|(at, part)| if at % 2 == 0 { plain(part) } else { format!("`{part}`") });
    written.collect()
}

/// `text` as nothing but text: no tag, link, emphasis, table cell, mention or list of its own.
fn plain(text: &str) -> String {
    let text = clipped(text, WIDTH * 2);
    let mut safe = String::with_capacity(text.len());
    let mut may_start_list = true;
    for (at, c) in text.char_indices() {
        let is_in_word = || {
            let beside = [text[..at].chars().next_back(), text[at + 1..].chars().next()];
            beside.iter().all(|c| c.is_some_and(char::is_alphanumeric))
        };
        match c {
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '&' => safe += "&amp;",
            '_' if is_in_word() => safe.push(c),
            // A word joiner keeps a name from becoming a mention or a bare link.
            '@' => safe += "@&#8288;",
            ':' if text[at..].starts_with("://") => safe += ":&#8288;",
            '.' if text[..at].ends_with("www") => safe += "&#8288;.",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | '#' => safe.extend(['\\', c]),
            '-' | '+' if may_start_list => safe.extend(['\\', c]),
            '.' | ')' if may_start_list && at > 0 && !text[at + 1..].starts_with(|c| c != ' ') => {
                safe.extend(['\\', c])
            }
            _ => safe.push(c),
        }
        may_start_list &= c.is_ascii_digit() || c == ' ';
    }
    safe
}
