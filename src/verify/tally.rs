//! Adds up the checks of one input.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::codegen::Built;
use super::failure::Failure;
use crate::check::rules::runs::INVALID_DEBUG_INFO;
use crate::check::{Finding, Level, Outcome};
use crate::inventory::Totals;
use crate::report::{Examined, Reported, Stage, Status};

/// What some stages showed, up to the first that failed.
#[derive(Debug, Default)]
pub(super) struct Tally {
    pub findings: Vec<Reported>,
    excused: BTreeMap<String, u64>,
    undecided: BTreeMap<String, u64>,
    /// Of the last thing examined.
    pub totals: Totals,
    /// The last stage's code.
    pub built: Option<Built>,
    pub failure: Option<Failure>,
}

/// Where some findings come from.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cause<'a> {
    pub stage: Stage,
    pub pass: Option<&'a str>,
    pub command: &'a str,
}

impl Tally {
    pub fn report(&mut self, cause: Cause, finding: Finding) {
        let (pass, reproduce) = (cause.pass.map(str::to_owned), Some(cause.command.to_owned()));
        self.findings.push(Reported { finding, stage: cause.stage, pass, reproduce });
    }

    pub fn add(&mut self, cause: Cause, outcome: Outcome) {
        outcome.findings.into_iter().for_each(|finding| self.report(cause, finding));
        add_counts(&mut self.excused, outcome.excused.into_iter().map(|(reason, count)| (reason.0.to_owned(), count)));
        outcome.undecided.into_iter().for_each(|(obstacle, count)| self.leave_undecided(obstacle.0.to_owned(), count));
    }

    pub fn leave_undecided(&mut self, obstacle: String, count: u64) {
        add_counts(&mut self.undecided, (count > 0).then_some((obstacle, count)));
    }

    /// Adds the next stage. What kept an earlier object from being whole, or from being made, is not found again.
    pub fn then(&mut self, mut next: Self) {
        let in_object = |it: &&Reported| it.stage == Stage::Dwarf || it.finding.rule.id == INVALID_DEBUG_INFO.id;
        let mut earlier = Likes::of(self.findings.iter().filter(in_object));
        let is_repeat: Vec<bool> = next.findings.iter().map(|it| in_object(&it) && earlier.take(it)).collect();
        let mut is_repeat = is_repeat.into_iter();
        next.findings.retain(|_| is_repeat.next() == Some(false));

        self.findings.append(&mut next.findings);
        add_counts(&mut self.excused, next.excused);
        add_counts(&mut self.undecided, next.undecided);
        if self.failure.is_none() {
            (self.totals, self.built, self.failure) = (next.totals, next.built, next.failure);
        }
    }

    pub fn into_examined(self, input: &str) -> Examined {
        let Self { findings, excused, undecided, totals, failure, .. } = self;
        let status = failure.map_or(Status::Checked, |failure| Status::Failed(failure.to_string()));
        Examined { input: input.to_owned(), status, findings, totals, excused, undecided, ..Examined::default() }
    }
}

impl From<Failure> for Tally {
    fn from(failure: Failure) -> Self {
        Self { failure: Some(failure), ..Self::default() }
    }
}

fn add_counts(counts: &mut BTreeMap<String, u64>, more: impl IntoIterator<Item = (String, u64)>) {
    more.into_iter().for_each(|(label, count)| *counts.entry(label).or_default() += count);
}

/// Some findings, each of which can answer for one like it from another run or stage.
pub(super) struct Likes<'a>(FxHashMap<Likeness<'a>, u32>);

#[derive(PartialEq, Eq, Hash)]
struct Likeness<'a> {
    stage: Stage,
    rule: &'a str,
    level: Level,
    function: &'a str,
    scope_path: &'a [String],
    name: &'a str,
}

impl<'a> Likes<'a> {
    pub fn of(findings: impl IntoIterator<Item = &'a Reported>) -> Self {
        let mut counts = FxHashMap::default();
        findings.into_iter().for_each(|reported| *counts.entry(Likeness::of(reported)).or_default() += 1);
        Self(counts)
    }

    /// Uses up one that is like `reported`, if any is left.
    pub fn take(&mut self, reported: &'a Reported) -> bool {
        self.0.get_mut(&Likeness::of(reported)).filter(|left| **left > 0).map(|left| *left -= 1).is_some()
    }
}

impl<'a> Likeness<'a> {
    fn of(Reported { finding, stage, .. }: &'a Reported) -> Self {
        let Finding { rule, level, function, scope_path, name, .. } = finding;
        Self { stage: *stage, rule: rule.id, level: *level, function, scope_path, name }
    }
}
