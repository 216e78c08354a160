//! The findings and the coverage that a team has accepted.
//!
//! An entry stands for one finding with the same identity, stage and gravity. Lookalikes are
//! counted and not paired by number, so one that comes or goes leaves the others known. An accepted
//! note never covers an error. A run speaks only for what it examined to the end: every other entry
//! is neither fixed nor dropped.

mod text;

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::build::save_findings;
use super::identity::Identity;
use super::run::{self, Reported};
use super::saved::{Compiler, Finding, Fixed, Input, Level, Novelty, Report, Stage, Status};
use crate::check;
use crate::check::rules::dwarf::COVERAGE_BELOW_BASELINE;
use crate::words::number;

/// When the bytes of scope shrink this many times, most units have lost `-g`, whatever share of the rest is covered.
const COLLAPSE: u64 = 10;

/// What a team has accepted, so that only new findings fail.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Baseline {
    made_with: Compiler,
    /// Sorted, and each one once.
    entries: Vec<Entry<'static>>,
    coverage: BTreeMap<String, Share>,
}

/// One accepted finding. The order puts lookalikes side by side.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Entry<'a> {
    identity: Identity<'a>,
    stage: Stage,
    /// By the rule's own judgement, whatever the configuration makes of it.
    is_note: bool,
}

/// An input's coverage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Share {
    covered_bytes: u64,
    scope_bytes: u64,
}

impl<'a> Entry<'a> {
    fn of(finding: &'a Finding) -> Self {
        let is_note = finding.default_level.unwrap_or(finding.level) == Level::Note;
        Self { identity: Identity::of(finding), stage: finding.stage, is_note }
    }

    /// What lookalikes share.
    fn kind(&self) -> (&str, &str, &str, &str, Stage, bool) {
        let Identity { input, function, rule, what, .. } = &self.identity;
        (input, function, rule, what, self.stage, self.is_note)
    }

    fn order(&self, other: &Entry) -> std::cmp::Ordering {
        (self.kind(), self.identity.occurrence).cmp(&(other.kind(), other.identity.occurrence))
    }

    fn into_owned(self) -> Entry<'static> {
        Entry { identity: self.identity.into_owned(), stage: self.stage, is_note: self.is_note }
    }

    fn into_fixed(self) -> Fixed {
        let fingerprint = self.identity.fingerprint();
        let Identity { input, function, rule, what, .. } = self.identity;
        let [input, function, rule, what] = [input, function, rule, what].map(String::from);
        Fixed { rule, stage: self.stage, input, function, what, fingerprint, check: None }
    }
}

impl Share {
    fn of(input: &Input) -> Self {
        Self { covered_bytes: input.totals.covered_bytes, scope_bytes: input.totals.scope_bytes }
    }

    fn percent(self) -> f64 {
        100.0 * self.covered_bytes as f64 / self.scope_bytes.max(1) as f64
    }
}

/// Which entries a run would have found again, had they still been there.
struct Reach<'r> {
    report: &'r Report,
    inputs: FxHashMap<&'r str, &'r Input>,
}

impl<'r> Reach<'r> {
    fn of(report: &'r Report) -> Self {
        let whole = report.inputs.iter().filter(|input| input.status != Status::Failed && !report.setup.filtered);
        Self { report, inputs: whole.map(|input| (input.input.as_str(), input)).collect() }
    }

    fn includes(&self, entry: &Entry) -> bool {
        self.inputs.get(&*entry.identity.input).is_some_and(|input| input.status == Status::Checked)
            && !(entry.stage == Stage::Dwarf && self.report.setup.stopped_after_ir)
    }

    /// The inputs whose coverage was measured. One with no DWARF left is among them, at nothing.
    fn measured(&self) -> impl Iterator<Item = &'r Input> {
        let is_audit = self.report.setup.command == "audit";
        self.inputs.values().copied().filter(move |_| is_audit)
    }
}

impl Baseline {
    /// How many findings it accepts.
    pub fn accepted(&self) -> usize {
        self.entries.len()
    }

    /// How many inputs it holds the coverage of.
    pub fn measured(&self) -> usize {
        self.coverage.len()
    }

    /// Whether it is about other inputs than all of those in `report`.
    pub fn is_about_other_inputs(&self, report: &Report) -> bool {
        let names =
            |input: &Input| !self.entries_of(&input.input).is_empty() || self.coverage.contains_key(&input.input);
        self.accepted() + self.measured() > 0 && !report.inputs.iter().any(names)
    }

    /// Whether it holds coverage, and `report` is a whole run that measured some.
    pub fn owes_coverage(&self, report: &Report) -> bool {
        self.measured() > 0 && report.is_whole() && Reach::of(report).measured().next().is_some()
    }

    /// Marks each finding as new or known, lists what was fixed, and adds a finding for each input
    /// whose coverage fell by more than `tolerance` percentage points. It replaces the result of
    /// any earlier comparison.
    pub fn compare(&self, report: &mut Report, tolerance: f64) {
        for findings in [&mut report.findings, &mut report.suppressed] {
            findings.retain(|finding| finding.rule != COVERAGE_BELOW_BASELINE.id);
        }
        let found: Vec<Entry> = report.findings.par_iter().chain(&report.suppressed).map(Entry::of).collect();
        let (known, unmatched) = pair(&self.entries, &found);
        let reach = Reach::of(report);
        let gone = unmatched.into_par_iter().filter(|entry| reach.includes(entry));
        let fixed = gone.map(|entry| entry.clone().into_fixed()).collect();
        let fallen: Vec<Finding> = reach.measured().filter_map(|input| self.fall(input, tolerance)).collect();
        for (finding, known) in report.findings.iter_mut().chain(&mut report.suppressed).zip(known) {
            finding.status = if known { Novelty::Known } else { Novelty::New };
        }
        report.findings.extend(fallen);
        report.fixed = fixed;
        report.setup.baseline = Some(self.made_with.clone());
        report.settle();
    }

    /// For each of one input's findings, whether the baseline has it.
    pub(super) fn knows(&self, input: &str, findings: &[Finding]) -> Vec<bool> {
        pair(self.entries_of(input), &findings.iter().map(Entry::of).collect::<Vec<_>>()).0
    }

    /// The baseline that accepts everything in `report`, and keeps what `report` cannot speak for.
    pub fn updated(&self, report: &Report) -> Self {
        let accepted = report.findings.par_iter().chain(&report.suppressed);
        let accepted: Vec<&Finding> = accepted.filter(|finding| finding.rule != COVERAGE_BELOW_BASELINE.id).collect();
        let found: Vec<Entry> = accepted.par_iter().map(|finding| Entry::of(finding)).collect();
        let (known, unmatched) = pair(&self.entries, &found);
        let reach = Reach::of(report);
        // What is suppressed is not taken in, but stays if it is there: a suppression may be brief.
        let taken = found.into_iter().zip(known).zip(accepted);
        let taken = taken.filter(|((_, known), finding)| *known || finding.reason.is_none());
        let kept = unmatched.into_iter().filter(|entry| !reach.includes(entry)).cloned();
        let mut entries: Vec<Entry> = taken.map(|((entry, _), _)| entry.into_owned()).chain(kept).collect();
        entries.par_sort_unstable_by(Entry::order);
        // A kept entry may bear the number of a lookalike from this run.
        for at in 1..entries.len() {
            if entries[at].kind() == entries[at - 1].kind() {
                let next = entries[at - 1].identity.occurrence.saturating_add(1);
                entries[at].identity.occurrence = entries[at].identity.occurrence.max(next);
            }
        }
        let mut coverage = self.coverage.clone();
        for input in reach.measured() {
            match Share::of(input) {
                Share { scope_bytes: 0, .. } => coverage.remove(&input.input),
                share => coverage.insert(input.input.clone(), share),
            };
        }
        let (now, then) = (report.setup.compiler.clone(), self.made_with.clone());
        let made_with = Compiler { llvm: now.llvm.or(then.llvm), pipeline: now.pipeline.or(then.pipeline) };
        Self { made_with, entries, coverage }
    }

    fn entries_of(&self, input: &str) -> &[Entry<'static>] {
        let rest = &self.entries[self.entries.partition_point(|entry| &*entry.identity.input < input)..];
        &rest[..rest.partition_point(|entry| entry.identity.input == input)]
    }

    fn fall(&self, input: &Input, tolerance: f64) -> Option<Finding> {
        let (before, after) = (*self.coverage.get(&input.input)?, Share::of(input));
        let (then, now) = (before.percent(), after.percent());
        let message = if then - now > tolerance {
            format!(
                "coverage fell from {then:.2}% in the baseline to {now:.2}%, by more than the tolerance of {tolerance}"
            )
        } else if after.scope_bytes < before.scope_bytes / COLLAPSE && then > tolerance {
            let (then, now) = (number(before.scope_bytes), number(after.scope_bytes));
            format!("most variables are gone: their scopes had {then} bytes in the baseline and have {now}")
        } else {
            return None;
        };
        let finding = check::Finding::new(&COVERAGE_BELOW_BASELINE, "", message);
        let reported = Reported { finding, stage: run::Stage::Dwarf, pass: None, reproduce: None };
        save_findings(vec![reported], &input.input, Path::new("")).pop()
    }
}

/// Pairs sorted `entries` with what was `found`: which of those have an entry, and the entries left over.
fn pair<'e, 'a>(entries: &'e [Entry<'a>], found: &[Entry]) -> (Vec<bool>, Vec<&'e Entry<'a>>) {
    let mut order: Vec<usize> = (0..found.len()).collect();
    order.par_sort_by(|&a, &b| found[a].order(&found[b]));
    let mut known = vec![false; found.len()];
    let mut unmatched = Vec::new();
    let mut entries = entries.iter().peekable();
    for at in order {
        let kind = found[at].kind();
        unmatched.extend(std::iter::from_fn(|| entries.next_if(|entry| entry.kind() < kind)));
        known[at] = entries.next_if(|entry| entry.kind() == kind).is_some();
    }
    unmatched.extend(entries);
    (known, unmatched)
}
