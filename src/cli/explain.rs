//! The `explain` command: the rule catalogue.

use std::io::{self, Write};

use anstyle::Style;

use super::Exit;
use crate::check::{Rule, rules};
use crate::files;
use crate::report::policy::rule_named;
use crate::report::saved::{Kind, Level};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The rule to explain [default: list them all]
    #[arg(value_parser = rule_named)]
    rule: Option<&'static Rule>,
    /// Print the whole catalogue as Markdown
    #[arg(long, conflicts_with = "rule")]
    markdown: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let strong = if super::say::is_output_coloured() { Style::new().bold() } else { Style::new() };
    files::write_output(None, |out| match args.rule {
        Some(rule) => explain(rule, strong, out),
        None if args.markdown => markdown(out),
        None => list(strong, out),
    })?;
    Ok(Exit::Passed)
}

fn level_and_kind(rule: &Rule) -> (&'static str, &'static str) {
    (Level::from(rule.level).word(), Kind::from(rule.kind).word())
}

fn list(strong: Style, out: &mut dyn Write) -> io::Result<()> {
    let width = rules::all().map(|rule| rule.id.len()).max().unwrap_or(0);
    for rule in rules::all() {
        writeln!(out, "{strong}{:width$}{strong:#}  {:7}  {}", rule.id, level_and_kind(rule).0, rule.summary)?;
    }
    writeln!(out, "\n`dwarden explain RULE` says what a rule demands, what it excuses and what it cannot see.")
}

fn explain(rule: &Rule, strong: Style, out: &mut dyn Write) -> io::Result<()> {
    let (level, kind) = level_and_kind(rule);
    writeln!(out, "{strong}{}{strong:#} (level: {level}, kind: {kind})", rule.id)?;
    for paragraph in [rule.summary, rule.explanation, &format!("What it cannot see: {}", rule.blind_spots)] {
        writeln!(out, "\n{}", textwrap::fill(paragraph, 100))?;
    }
    Ok(())
}

fn markdown(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "# Rules\n\n<!-- Regenerate with: cargo run -- explain --markdown > docs/rules.md -->\n")?;
    writeln!(out, "`dwarden explain RULE` prints one entry. A new finding at level `error` fails the run;")?;
    writeln!(out, "[gate.md](gate.md) shows how to change a level or suppress a finding.\n")?;
    writeln!(out, "| Rule | Level | Kind | Reports |\n|---|---|---|---|")?;
    for rule in rules::all() {
        let (level, kind) = level_and_kind(rule);
        writeln!(out, "| [`{0}`](#{0}) | {level} | {kind} | {1} |", rule.id, rule.summary.replace('|', "\\|"))?;
    }
    for Rule { id, summary, explanation, blind_spots, .. } in rules::all() {
        writeln!(out, "\n## {id}\n\n{summary}\n\n{explanation}\n\n**What it cannot see:** {blind_spots}")?;
    }
    Ok(())
}
