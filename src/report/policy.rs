//! What a team makes of findings: the level of each rule, and what is set aside and why.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobMatcher};
use rayon::prelude::*;

use super::saved::{Finding, Level, Report, Status};
use super::words::unknown;
use super::{Baseline, Reported, build};
use crate::check::{Rule, rules};
use crate::symbol::demangle;

/// Rule levels and suppressions.
#[derive(Debug, Clone, Default)]
pub struct Policy {
    /// What becomes of each rule that is not left as it is, by the rule's id.
    pub levels: BTreeMap<&'static str, Treatment>,
    /// Findings to set aside.
    pub suppressions: Vec<Suppression>,
    /// The way from the folder that suppressions' paths start in to the one that inputs' names start in.
    pub folder: PathBuf,
}

/// What becomes of a rule's findings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Treatment {
    /// They are set aside.
    Allow,
    /// They are reported at this level.
    At(Level),
}

/// Sets aside the findings that match all the parts that it has.
#[derive(Debug, Clone, Default)]
pub struct Suppression {
    /// Its line in the configuration.
    pub line: usize,
    /// Why these findings do not matter.
    pub reason: String,
    /// The rule that they break.
    pub rule: Option<&'static Rule>,
    /// Their function, mangled or demangled.
    pub function: Option<Pattern>,
    /// Their input or source file, or a folder that holds either.
    pub path: Option<Pattern>,
    /// The pass behind them.
    pub pass: Option<Pattern>,
}

/// Text with wildcards.
#[derive(Debug, Clone)]
pub struct Pattern(GlobMatcher);

impl Pattern {
    /// A name in which only `*` is special, as C++ and Rust names use all the other signs.
    pub fn of_name(text: &str) -> Result<Self, globset::Error> {
        let mut letters: Vec<char> = text.chars().collect();
        letters.dedup_by(|next, last| (*last, *next) == ('*', '*'));
        let glob = String::from_iter(letters).split('*').map(globset::escape).collect::<Vec<_>>().join("*");
        Self::build(GlobBuilder::new(&glob).backslash_escape(false))
    }

    /// A glob in which `*` stays within a folder and `**` does not.
    pub fn of_path(text: &str) -> Result<Self, globset::Error> {
        Self::build(GlobBuilder::new(text.trim_start_matches("./").trim_end_matches('/')).literal_separator(true))
    }

    fn build(builder: &GlobBuilder) -> Result<Self, globset::Error> {
        let glob = builder.build()?;
        // A set refuses a pattern that is too large, where a lone matcher would panic.
        globset::GlobSet::new([&glob])?;
        Ok(Self(glob.compile_matcher()))
    }

    fn matches(&self, text: &str) -> bool {
        self.0.is_match(text)
    }

    fn matches_path(&self, folder: &Path, path: &str) -> bool {
        folder.join(path).ancestors().any(|part| self.0.is_match(part))
    }
}

/// The rule called `id`, or a message that suggests one.
pub fn rule_named(id: &str) -> Result<&'static Rule, String> {
    rules::find(&id.to_ascii_lowercase().replace('_', "-")).ok_or_else(|| {
        let message = unknown("rule", id, rules::all().map(|rule| rule.id));
        if message.ends_with('?') { message } else { format!("{message}; `dwarden explain` lists them") }
    })
}

impl Suppression {
    fn matches(&self, finding: &Finding, folder: &Path) -> bool {
        let Finding { rule, function, input, source, pass, .. } = finding;
        let files = || std::iter::once(input).chain(source.as_ref().map(|source| &source.file));
        self.rule.is_none_or(|wanted| wanted.id == rule)
            && self.pass.as_ref().is_none_or(|wanted| pass.as_ref().is_some_and(|pass| wanted.matches(pass)))
            && self.path.as_ref().is_none_or(|wanted| files().any(|file| wanted.matches_path(folder, file)))
            && self.function.as_ref().is_none_or(|wanted| {
                wanted.matches(function) || {
                    let readable = demangle(function);
                    wanted.matches(&readable) || readable.split_once('(').is_some_and(|(name, _)| wanted.matches(name))
                }
            })
    }
}

impl Policy {
    /// Gives each finding its level, and sets aside those that are allowed or suppressed.
    pub fn apply(&self, report: &mut Report) {
        if self.levels.is_empty() && self.suppressions.is_empty() {
            return;
        }
        report.findings.par_iter_mut().for_each(|finding| self.judge(finding));
        report.suppressed.extend(report.findings.extract_if(.., |finding| finding.reason.is_some()));
        report.settle();
    }

    /// For each of one input's findings, whether it is neither set aside nor in the `baseline`.
    pub fn new_among(&self, baseline: Option<&Baseline>, input: &str, findings: &[Reported]) -> Vec<bool> {
        let here = std::env::current_dir().unwrap_or_default();
        let mut findings = build::save_findings(findings.to_vec(), input, &here);
        let known = baseline.map_or_else(|| vec![false; findings.len()], |baseline| baseline.knows(input, &findings));
        findings.iter_mut().for_each(|finding| self.judge(finding));
        findings.iter().zip(known).map(|(finding, known)| !known && finding.reason.is_none()).collect()
    }

    /// The suppressions that match nothing, if `report` is complete enough to tell. Unless it
    /// `has_every_input` of the project, one for a path that it did not examine is passed over.
    pub fn stale_in(&self, report: &Report, has_every_input: bool) -> Vec<String> {
        let is_partial = !report.is_whole()
            || report.verdict == super::Verdict::Unchecked
            || report.setups().any(|(_, setup)| setup.filtered || setup.stopped_after_ir && !has_every_input);
        let was_examined = |path: &Pattern| {
            report.inputs_that(Status::Checked).any(|input| path.matches_path(&self.folder, &input.input))
        };
        let is_used = |suppression: &Suppression| {
            report.suppressed.iter().any(|finding| suppression.matches(finding, &self.folder))
        };
        let judged = self.suppressions.iter().filter(|it| has_every_input || it.path.as_ref().is_none_or(was_examined));
        let stale = judged.filter(|suppression| !is_partial && !is_used(suppression));
        stale
            .map(|Suppression { line, reason, .. }| {
                format!("line {line} of the configuration matches no finding ({reason})")
            })
            .collect()
    }

    fn judge(&self, finding: &mut Finding) {
        let treatment = self.levels.get(finding.rule.as_str()).copied();
        if let Some(Treatment::At(level)) = treatment {
            let default = finding.default_level.unwrap_or(finding.level);
            (finding.level, finding.default_level) = (level, Some(default).filter(|&default| default != level));
        }
        let suppression = self.suppressions.iter().find(|suppression| suppression.matches(finding, &self.folder));
        finding.reason = suppression
            .map(|suppression| suppression.reason.clone())
            .or_else(|| (treatment == Some(Treatment::Allow)).then(|| "the rule is allowed".to_owned()));
    }
}
