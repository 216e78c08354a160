//! What every readable format says about a report, so that they all say the same.
//!
//! Nothing here is escaped: that is each format's job.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::report::Coverage;
use crate::report::saved::{Finding, Input, Level, Novelty, Report, Setup, Stage, Status, Verdict};
use crate::words::{counted, number, of_check};

/// The findings that share a level, rule, stage and pass.
#[derive(Debug)]
pub(super) struct Group<'r> {
    pub level: Level,
    pub rule: &'r str,
    pub stage: Stage,
    pub pass: Option<&'r str>,
    /// The largest loss first.
    pub new: Vec<&'r Finding>,
    pub known: Vec<&'r Finding>,
}

/// The groups of a report: those with something new first, then the gravest, then the largest.
pub(super) fn groups(report: &Report) -> Vec<Group<'_>> {
    let mut groups = FxHashMap::default();
    for finding in &report.findings {
        let key @ (level, rule, stage, pass) =
            (finding.level, finding.rule.as_str(), finding.stage, finding.pass.as_deref());
        let group = groups.entry(key).or_insert(Group { level, rule, stage, pass, new: Vec::new(), known: Vec::new() });
        if finding.status == Novelty::New { &mut group.new } else { &mut group.known }.push(finding);
    }
    let mut groups: Vec<Group> = groups.into_values().collect();
    for group in &mut groups {
        group.new.sort_by_key(|finding| Reverse(finding.weight));
    }
    groups.sort_by_key(|group| {
        let size = Reverse((group.new.len(), group.known.len()));
        (group.new.is_empty(), group.level, size, group.rule, group.stage, group.pass)
    });
    groups
}

/// Every finding, the most pressing first.
pub(super) fn ranked<'r>(groups: &[Group<'r>]) -> Vec<&'r Finding> {
    let new = groups.iter().flat_map(|group| &group.new);
    new.chain(groups.iter().flat_map(|group| &group.known)).copied().collect()
}

/// At most `most` new errors and warnings, taken from each group in turn so that a common rule
/// does not hide a rare one.
pub(super) fn sample<'r>(groups: &[Group<'r>], most: usize) -> Vec<&'r Finding> {
    let pressing = groups.iter().filter(|group| group.level != Level::Note);
    let mut turns: Vec<_> = pressing.flat_map(|group| group.new.iter().take(most).enumerate()).collect();
    turns.sort_by_key(|(turn, finding)| (finding.level, *turn));
    turns.into_iter().take(most).map(|(_, finding)| *finding).collect()
}

impl Report {
    /// The verdict and what it rests on, in one line.
    pub fn conclusion(&self) -> String {
        let verdict = match self.verdict {
            Verdict::Passed => "Passed",
            Verdict::Failed => "Failed",
            Verdict::Unchecked => "Could not check",
        };
        let new = if self.has_baseline() { "new " } else { "" };
        let count = |wanted: &dyn Fn(&Finding) -> bool| self.findings.iter().filter(|finding| wanted(finding)).count();
        let mut parts = Vec::new();
        let failed = self.inputs_that(Status::Failed).count();
        if failed > 0 {
            parts.push(format!("{} of {} failed", number(failed), counted(self.inputs.len(), "input")));
        }
        for level in [Level::Error, Level::Warning, Level::Note] {
            let found = count(&|finding| finding.level == level && finding.status == Novelty::New);
            if found > 0 {
                parts.push(counted(found, &format!("{new}{}", level.word())));
            }
        }
        if parts.is_empty() && self.verdict == Verdict::Passed {
            parts.push(format!("no {new}findings"));
        }
        let known = count(&|finding| finding.status == Novelty::Known);
        for (count, word) in [(known, "known"), (self.fixed.len(), "fixed"), (self.suppressed.len(), "suppressed")] {
            if count > 0 {
                parts.push(format!("{} {word}", number(count)));
            }
        }
        if parts.is_empty() { verdict.to_owned() } else { format!("{verdict}: {}", parts.join(", ")) }
    }

    /// What is worth knowing, but no reason to fail.
    pub fn notices(&self) -> Vec<String> {
        let mut notices = Vec::new();
        for (check, Setup { compiler: now, baseline, .. }) in self.setups() {
            let Some(then) = baseline else { continue };
            for (what, then, now) in [("LLVM", &then.llvm, &now.llvm), ("pipeline", &then.pipeline, &now.pipeline)] {
                if let (Some(then), Some(now)) = (then, now)
                    && then != now
                {
                    notices.push(of_check(check, &format!("the baseline was made with {what} {then}, not {now}")));
                }
            }
        }
        notices.extend(self.stale_suppressions.iter().map(|stale| format!("stale suppression: {stale}")));
        notices
    }

    pub(super) fn has_baseline(&self) -> bool {
        self.setups().any(|(_, setup)| setup.baseline.is_some())
    }

    /// The coverage of all the inputs that `audit` examined.
    pub(super) fn coverage(&self) -> Option<Coverage> {
        Coverage::join(self.inputs.iter().filter_map(|input| input.coverage.as_ref()))
    }

    /// The unified diff of the functions that changed.
    pub(super) fn view_lines(&self) -> impl Iterator<Item = &str> {
        self.inputs.iter().filter_map(|input| input.view.as_deref()).flat_map(str::lines)
    }

    /// What ran, a line for each check.
    pub(super) fn headlines(&self) -> Vec<String> {
        let headline = |(check, Setup { command, compiler, stopped_after_ir, filtered, .. }): (_, &Setup)| {
            let details: Vec<String> = [
                compiler.pipeline.clone(),
                compiler.llvm.as_ref().map(|llvm| format!("LLVM {llvm}")),
                stopped_after_ir.then(|| "IR only".to_owned()),
                filtered.then(|| "selected functions".to_owned()),
                self.shard.map(|shard| format!("shard {shard}")),
            ]
            .into_iter()
            .flatten()
            .collect();
            let colon = if details.is_empty() { "" } else { ": " };
            of_check(check, &format!("dwarden {command}{colon}{}", details.join(", ")))
        };
        self.setups().map(headline).collect()
    }

    /// How much was examined and what was not held against it, as labels and their texts.
    pub(super) fn facts(&self) -> Vec<(&'static str, String)> {
        let totals = &self.totals;
        let examined = format!(
            "{}: {}, {}, {}, {}, {}",
            counted(totals.inputs, "input"),
            counted(totals.subprograms, "subprogram"),
            counted(totals.inlined_instances, "inlined instance"),
            counted(totals.scopes, "scope"),
            counted(totals.parameters, "parameter"),
            counted(totals.variables, "variable"),
        );
        let coverage = totals.coverage().map(|percent| {
            let (covered, scope) = (number(totals.covered_bytes), number(totals.scope_bytes));
            format!("{percent:.1}% ({covered} of {scope} bytes of scope have a value)")
        });
        let facts = [
            ("Examined", examined),
            ("Coverage", coverage.unwrap_or_default()),
            ("Gained", self.tally(|input| &input.gained)),
            ("Excused", self.tally(|input| &input.excused)),
            ("Undecided", self.tally(|input| &input.undecided)),
        ];
        facts.into_iter().filter(|(_, text)| !text.is_empty()).collect()
    }

    /// `reason (count)` for each reason, summed over the inputs, the commonest first.
    fn tally(&self, counts: fn(&Input) -> &BTreeMap<String, u64>) -> String {
        let mut sums = BTreeMap::<&str, u64>::new();
        for (reason, count) in self.inputs.iter().flat_map(counts) {
            let sum = sums.entry(reason).or_default();
            *sum = sum.saturating_add(*count);
        }
        let mut sums: Vec<_> = sums.into_iter().collect();
        sums.sort_by_key(|&(_, sum)| Reverse(sum));
        sums.iter().map(|&(reason, sum)| format!("{reason} ({})", number(sum))).collect::<Vec<_>>().join(", ")
    }

    /// Why each skipped input was.
    pub(super) fn skipped(&self) -> Vec<String> {
        self.inputs_that(Status::Skipped).map(Input::explained).collect()
    }
}
