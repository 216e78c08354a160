//! What a team makes of findings: the level of each rule, and what is set aside and why.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobMatcher};
use rayon::prelude::*;

use super::saved::{Finding, Level, Report, Status};
use super::{Baseline, Reported, build};
use crate::check::{Rule, rules};
use crate::symbol::{demangle, spellings};
use crate::words::unknown;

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

    fn matches_path(&self, path: &Path) -> bool {
        path.ancestors().any(|part| self.0.is_match(part))
    }
}

/// The rule called `id`, or a message that suggests one.
pub fn rule_named(id: &str) -> Result<&'static Rule, String> {
    rules::find(&id.to_ascii_lowercase().replace('_', "-")).ok_or_else(|| {
        let message = unknown("rule", id, rules::all().map(|rule| rule.id));
        if message.ends_with('?') { message } else { format!("{message}; `dwarden explain` lists them") }
    })
}

/// A finding, with what is costly to work out made once for all the suppressions that ask.
struct Subject<'a> {
    finding: &'a Finding,
    folder: &'a Path,
    readable: OnceCell<Cow<'a, str>>,
    files: OnceCell<Vec<PathBuf>>,
}

impl<'a> Subject<'a> {
    fn new(finding: &'a Finding, folder: &'a Path) -> Self {
        Self { finding, folder, readable: OnceCell::new(), files: OnceCell::new() }
    }

    fn is_in_function(&self, wanted: &Pattern) -> bool {
        let symbol = &self.finding.function;
        let readable = self.readable.get_or_init(|| demangle(symbol));
        wanted.matches(symbol) || spellings(readable).any(|name| wanted.matches(name))
    }

    fn is_in_path(&self, wanted: &Pattern) -> bool {
        let Finding { input, source, .. } = self.finding;
        let files = std::iter::once(input).chain(source.as_ref().map(|source| &source.file));
        let files = self.files.get_or_init(|| files.map(|file| path_clean::clean(self.folder.join(file))).collect());
        files.iter().any(|file| wanted.matches_path(file))
    }
}

impl Suppression {
    fn matches(&self, subject: &Subject) -> bool {
        let Finding { rule, pass, .. } = subject.finding;
        self.rule.is_none_or(|wanted| wanted.id == rule)
            && self.pass.as_ref().is_none_or(|wanted| pass.as_ref().is_some_and(|pass| wanted.matches(pass)))
            && self.path.as_ref().is_none_or(|wanted| subject.is_in_path(wanted))
            && self.function.as_ref().is_none_or(|wanted| subject.is_in_function(wanted))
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
    /// `here` is the folder of the run.
    pub fn new_among(&self, baseline: Option<&Baseline>, input: &str, findings: &[Reported], here: &Path) -> Vec<bool> {
        let mut findings = build::save_findings(findings.to_vec(), input, here);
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
            report
                .inputs_that(Status::Checked)
                .any(|input| path.matches_path(&path_clean::clean(self.folder.join(&input.input))))
        };
        let judged = self.suppressions.iter().filter(|it| has_every_input || it.path.as_ref().is_none_or(was_examined));
        let mut stale: Vec<&Suppression> = judged.filter(|_| !is_partial).collect();
        for subject in report.suppressed.iter().map(|finding| Subject::new(finding, &self.folder)) {
            stale.retain(|suppression| !suppression.matches(&subject));
        }
        let described =
            |it: &Suppression| format!("line {} of the configuration matches no finding ({})", it.line, it.reason);
        stale.into_iter().map(described).collect()
    }

    fn judge(&self, finding: &mut Finding) {
        let treatment = self.levels.get(finding.rule.as_str()).copied();
        if let Some(Treatment::At(level)) = treatment {
            let default = finding.default_level.unwrap_or(finding.level);
            (finding.level, finding.default_level) = (level, Some(default).filter(|&default| default != level));
        }
        let subject = Subject::new(finding, &self.folder);
        let suppression = self.suppressions.iter().find(|suppression| suppression.matches(&subject));
        finding.reason = suppression
            .map(|suppression| suppression.reason.clone())
            .or_else(|| (treatment == Some(Treatment::Allow)).then(|| "the rule is allowed".to_owned()));
    }
}
