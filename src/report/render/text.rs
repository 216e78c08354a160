//! The report for a terminal: the summary, a few findings in full, and the verdict last.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use rayon::prelude::*;

use super::View;
use super::digest::{self, Group};
use super::excerpt::WIDE;
use crate::report::saved::{Finding, Level, Novelty, Report, Verdict};
use crate::words::{clipped, counted, indented, number, printable};

/// Where the counts at the end are wrapped.
const FACT_WIDTH: usize = 108;

/// How much of each part is shown.
#[derive(Clone, Copy)]
pub(super) struct Room {
    /// Rows of the summary.
    groups: usize,
    /// Lines of all findings together; one that starts within them is finished.
    finding_lines: usize,
    /// Lines of one finding's diff.
    diff_lines: usize,
    /// Entries of any other list.
    entries: usize,
    /// Characters of a name or a line of IR.
    width: usize,
}

impl Room {
    const BRIEF: Self = Self { groups: 12, finding_lines: 44, diff_lines: 8, entries: 5, width: 160 };
    pub const ALL: Self = {
        let all = usize::MAX;
        Self { groups: all, finding_lines: all, diff_lines: all, entries: all, width: WIDE }
    };
}

/// The styles in use; all are plain without colour.
#[derive(Clone, Copy, Default)]
pub(super) struct Palette {
    strong: Style,
    faint: Style,
    removed: Style,
    added: Style,
    doubtful: Style,
    aside: Style,
}

impl Palette {
    const COLOUR: Self = Self {
        strong: Style::new().bold(),
        faint: Style::new().dimmed(),
        removed: AnsiColor::Red.on_default(),
        added: AnsiColor::Green.on_default(),
        doubtful: AnsiColor::Yellow.on_default(),
        aside: AnsiColor::Cyan.on_default(),
    };

    fn of_level(&self, level: Level) -> Style {
        let style = match level {
            Level::Error => self.removed,
            Level::Warning => self.doubtful,
            Level::Note => self.aside,
        };
        style.effects(self.strong.get_effects())
    }

    fn of_diff_line(&self, line: &str) -> Style {
        match line.bytes().next() {
            Some(b'-') => self.removed,
            Some(b'+') => self.added,
            Some(b'@') => self.aside,
            _ => Style::new(),
        }
    }
}

pub(super) fn render(report: &Report, view: View, out: &mut dyn Write) -> io::Result<()> {
    let room = if view.all { Room::ALL } else { Room::BRIEF };
    let palette = if view.colour { Palette::COLOUR } else { Palette::default() };
    let mut page = Page { out, room, palette };
    for headline in report.headlines() {
        writeln!(page.out, "{0}{1}{0:#}", palette.strong, clipped(&headline, room.width))?;
    }
    writeln!(page.out)?;
    let groups = digest::groups(report);
    page.summary(&groups, report.has_baseline())?;
    if view.all {
        page.every_finding(&digest::ranked(&groups))?;
        page.every_finding(&report.suppressed.iter().collect::<Vec<_>>())?;
    } else {
        page.first_findings(&groups, report.findings.len())?;
    }
    page.changed_functions(report)?;
    if let Some(coverage) = report.coverage() {
        coverage.write_text(page.out, palette.strong)?;
        writeln!(page.out)?;
    }
    page.list("fixed", palette.added, report.fixed.iter().map(|fixed| printable(&fixed.described()).into_owned()))?;
    page.list("skipped", palette.aside, report.skipped().into_iter())?;
    page.list("warning", palette.of_level(Level::Warning), report.notices().into_iter())?;
    page.list("error", palette.of_level(Level::Error), report.errors().into_iter())?;
    page.list("help", palette.aside, next_steps(report, &groups).into_iter())?;
    page.ending(report)
}

/// What a reader who has not met this result before can do about it.
fn next_steps(report: &Report, groups: &[Group]) -> Vec<String> {
    let accept = if report.has_baseline() { "--update-baseline" } else { "--baseline FILE --update-baseline" };
    let step = match (report.verdict, groups.first()) {
        (Verdict::Failed, Some(Group { rule, .. })) => {
            format!("`dwarden explain {}` describes the rule; {accept} accepts these findings", printable(rule))
        }
        (Verdict::Passed, _) if !report.fixed.is_empty() => format!("{accept} keeps what was fixed from coming back"),
        _ => return Vec::new(),
    };
    vec![step]
}

struct Page<'o> {
    out: &'o mut dyn Write,
    room: Room,
    palette: Palette,
}

impl Page<'_> {
    fn summary(&mut self, groups: &[Group], has_baseline: bool) -> io::Result<()> {
        if groups.is_empty() {
            return Ok(());
        }
        let Palette { faint, .. } = self.palette;
        let shown = &groups[..groups.len().min(self.room.groups)];
        let rule_width = shown.iter().map(|group| group.rule.len()).fold("rule".len(), usize::max).min(60);
        let counts = |new: &str, known: &str| {
            format!("{new:>7}") + &if has_baseline { format!(" {known:>7}") } else { String::new() }
        };
        let heading = counts(if has_baseline { "new" } else { "count" }, "known");
        writeln!(self.out, "{faint}{heading}  level    {:rule_width$}  stage  pass{faint:#}", "rule")?;
        for Group { level, rule, stage, pass, new, known } in shown {
            let style = if new.is_empty() { faint } else { self.palette.of_level(*level) };
            writeln!(
                self.out,
                "{}  {style}{:7}{style:#}  {:rule_width$}  {:5}  {}",
                counts(&number(new.len()), &number(known.len())),
                level.word(),
                printable(rule),
                stage.word(),
                clipped(pass.unwrap_or("-"), self.room.width / 2),
            )?;
        }
        self.more(groups.len() - shown.len(), "more row")?;
        writeln!(self.out)
    }

    fn every_finding(&mut self, findings: &[&Finding]) -> io::Result<()> {
        let (room, palette) = (self.room, self.palette);
        for batch in findings.chunks(1 << 12) {
            let texts: Vec<String> = batch.par_iter().map(|finding| describe(finding, room, palette)).collect();
            texts.iter().try_for_each(|text| writeln!(self.out, "{text}"))?;
        }
        Ok(())
    }

    fn first_findings(&mut self, groups: &[Group], total: usize) -> io::Result<()> {
        let (mut lines, mut shown) = (0, 0);
        for finding in digest::sample(groups, self.room.finding_lines) {
            if lines >= self.room.finding_lines {
                break;
            }
            let text = describe(finding, self.room, self.palette);
            writeln!(self.out, "{text}")?;
            lines += text.lines().count() + 1;
            shown += 1;
        }
        if shown < total {
            self.more(total - shown, if shown == 0 { "finding" } else { "more finding" })?;
            writeln!(self.out)?;
        }
        Ok(())
    }

    /// In full, as only `diff --unified` asks for it.
    fn changed_functions(&mut self, report: &Report) -> io::Result<()> {
        for line in report.view_lines() {
            // A line that a name broke off must not pass for one of the report's own.
            let margin = if line.is_empty() || line.starts_with([' ', '+', '-', '@']) { "" } else { " " };
            writeln!(self.out, "{margin}{0}{1}{0:#}", self.palette.of_diff_line(line), printable(line))?;
        }
        if report.view_lines().next().is_some() { writeln!(self.out) } else { Ok(()) }
    }

    fn list(&mut self, label: &str, style: Style, entries: impl ExactSizeIterator<Item = String>) -> io::Result<()> {
        let total = entries.len();
        for entry in entries.take(self.room.entries) {
            writeln!(self.out, "{style}{label}{style:#}: {}", indented(&entry))?;
        }
        self.more(total.saturating_sub(self.room.entries), "other")?;
        if total > 0 { writeln!(self.out) } else { Ok(()) }
    }

    fn more(&mut self, hidden: usize, noun: &str) -> io::Result<()> {
        if hidden == 0 {
            return Ok(());
        }
        writeln!(self.out, "{0}… {1} not shown; use --all{0:#}", self.palette.faint, counted(hidden, noun))
    }

    fn ending(&mut self, report: &Report) -> io::Result<()> {
        let Palette { strong, added, .. } = self.palette;
        for (label, text) in report.facts() {
            let wrapped = textwrap::fill(&clipped(&text, self.room.width * 3), FACT_WIDTH);
            writeln!(self.out, "{strong}{label:>9}{strong:#}  {}", wrapped.replace('\n', &format!("\n{:11}", "")))?;
        }
        let style = match report.verdict {
            Verdict::Passed => added.effects(strong.get_effects()),
            Verdict::Failed | Verdict::Unchecked => self.palette.of_level(Level::Error),
        };
        writeln!(self.out, "\n{style}{}{style:#}", report.conclusion())
    }
}

/// One finding in full, each line ended.
pub(super) fn describe(finding: &Finding, room: Room, palette: Palette) -> String {
    let Palette { strong, faint, .. } = palette;
    let style = palette.of_level(finding.level);
    let standing = match (&finding.reason, finding.status) {
        (Some(_), _) => "suppressed ",
        (None, Novelty::Known) => "known ",
        (None, Novelty::New) => "",
    };
    let (level, rule) = (finding.level.word(), printable(&finding.rule));
    let message = clipped(&finding.message, room.width * 3);
    let mut text = format!("{style}{standing}{level}[{rule}]{style:#}: {strong}{message}{strong:#}\n");
    for (label, value) in finding.fields(room.width) {
        text += &format!("{faint}{label:>11}{faint:#}  {value}\n");
    }
    let diff = finding.diff(room.width);
    // A long diff is shown from just before its first change.
    let first_change = diff.iter().position(|line| !line.starts_with(' ')).unwrap_or(0);
    let start = first_change.saturating_sub(1).min(diff.len().saturating_sub(room.diff_lines));
    for line in diff.iter().skip(start).take(room.diff_lines) {
        text += &format!("{0:11}{1}{line}{1:#}\n", "", palette.of_diff_line(line));
    }
    if diff.len() - start > room.diff_lines {
        text += &format!("{:13}{faint}…{faint:#}\n", "");
    }
    if let Some(command) = &finding.reproduce {
        text += &format!("{faint}{:>11}{faint:#}  {}\n", "reproduce", printable(command));
    }
    text
}
