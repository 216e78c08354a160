//! From a command's result to the saved report, and the figures that follow from it.

use std::cmp::Reverse;
use std::path::Path;

use rayon::prelude::*;

use super::identity::Identity;
use super::run::{self, Examined, Reported, Run};
use super::saved::{
    Compiler, Finding, Input, Kind, Level, Novelty, Report, SCHEMA, Setup, Source, Stage, Status, Totals, Verdict,
};
use crate::check;
use crate::words::{of_check, printable};

impl Report {
    /// The report of `run`, with every finding new and at its rule's own level.
    ///
    /// Source paths under `folder` become relative to it, so that moving a checkout changes nothing.
    pub fn new(command: &str, run: Run, folder: &Path) -> Self {
        let Run { llvm, pipeline, stopped_after_ir, filtered, inputs } = run;
        let (inputs, findings): (Vec<_>, Vec<_>) = inputs.into_par_iter().map(|input| save(input, folder)).unzip();
        let findings = findings.into_iter().flatten().collect();
        let compiler = Compiler { llvm, pipeline };
        let setup = Setup { command: command.to_owned(), compiler, stopped_after_ir, filtered, ..Setup::default() };
        let mut report = Self { schema: SCHEMA, setup, findings, inputs, ..Self::default() };
        report.settle();
        report
    }

    /// Restores the order, totals and verdict after a change.
    pub fn settle(&mut self) {
        self.inputs.sort_by(|a, b| (&a.check, &a.input).cmp(&(&b.check, &b.input)));
        self.fixed.sort_by(|a, b| (&a.check, &a.input).cmp(&(&b.check, &b.input)));
        for findings in [&mut self.findings, &mut self.suppressed] {
            if !findings.is_sorted_by(|a, b| a.order() <= b.order()) {
                findings.par_sort_by(|a, b| a.order().cmp(&b.order()));
            }
        }
        self.totals = self.inputs.iter().fold(Totals::default(), |sum, input| sum.plus(&input.totals));
        self.verdict = if !self.errors().is_empty() {
            Verdict::Unchecked
        } else if self.findings.iter().any(Finding::fails) {
            Verdict::Failed
        } else {
            Verdict::Passed
        };
    }

    /// Why the run, or a part of it, could not be checked. A message may have several lines.
    pub fn errors(&self) -> Vec<String> {
        let mut errors = self.faults_of_the_run();
        errors.extend(self.inputs_that(Status::Failed).map(Input::explained));
        errors
    }

    /// The errors that are not about one input.
    pub(super) fn faults_of_the_run(&self) -> Vec<String> {
        // One shard may well have nothing to examine.
        if !self.problems.is_empty() || !self.is_whole() {
            return self.problems.clone();
        }
        let idle = self.setups().filter_map(|(check, _)| {
            let inputs = || self.inputs.iter().filter(|input| input.check.as_deref() == check);
            let why = match (inputs().next(), inputs().count()) {
                _ if inputs().any(|input| input.status != Status::Skipped) => return None,
                (None, _) => "no input was found".to_owned(),
                (Some(only), 1) => only.explained(),
                (Some(first), count) => format!("all {count} inputs were skipped, such as {}", first.explained()),
            };
            Some(of_check(check, &format!("nothing was checked: {why}")))
        });
        idle.collect()
    }

    /// What ran: once with no name, or once for each named check.
    pub(super) fn setups(&self) -> impl Iterator<Item = (Option<&str>, &Setup)> {
        let named = self.checks.iter().map(|(name, setup)| (Some(name.as_str()), setup));
        self.checks.is_empty().then_some((None, &self.setup)).into_iter().chain(named)
    }

    /// Whether it is not one shard among several.
    pub(super) fn is_whole(&self) -> bool {
        self.shard.is_none_or(|shard| shard.count() == 1)
    }

    pub(super) fn inputs_that(&self, status: Status) -> impl Iterator<Item = &Input> {
        self.inputs.iter().filter(move |input| input.status == status)
    }
}

impl Input {
    /// Why it was skipped or failed, with its name said once.
    pub(super) fn explained(&self) -> String {
        let reason = self.reason.as_deref().unwrap_or(self.status.word());
        let names_it = reason.lines().next().is_some_and(|line| line.contains(&format!("{}:", self.input)));
        let message = if names_it { reason.to_owned() } else { format!("{}: {reason}", printable(&self.input)) };
        of_check(self.check.as_deref(), &message)
    }
}

impl Finding {
    /// Whether it fails the run.
    pub fn fails(&self) -> bool {
        self.level == Level::Error && self.status == Novelty::New
    }

    /// By input, then the largest loss first, then as the source reads.
    fn order(&self) -> impl Ord + '_ {
        let place = self.source.as_ref().map(|source| (&source.file, source.line, source.column));
        let identity = (&self.rule, &self.scope_path, &self.name, self.occurrence);
        (&self.check, &self.input, Reverse(self.weight), self.stage, &self.function, place, identity)
    }
}

impl Totals {
    fn plus(self, other: &Self) -> Self {
        Self {
            inputs: self.inputs.saturating_add(other.inputs),
            subprograms: self.subprograms.saturating_add(other.subprograms),
            inlined_instances: self.inlined_instances.saturating_add(other.inlined_instances),
            scopes: self.scopes.saturating_add(other.scopes),
            parameters: self.parameters.saturating_add(other.parameters),
            variables: self.variables.saturating_add(other.variables),
            scope_bytes: self.scope_bytes.saturating_add(other.scope_bytes),
            covered_bytes: self.covered_bytes.saturating_add(other.covered_bytes),
        }
    }

    /// The percentage of scope bytes that are covered, if there are any.
    pub fn coverage(&self) -> Option<f64> {
        (self.scope_bytes > 0).then(|| 100.0 * self.covered_bytes as f64 / self.scope_bytes as f64)
    }
}

fn save(examined: Examined, folder: &Path) -> (Input, Vec<Finding>) {
    let Examined { input, status, findings, totals, coverage, excused, undecided, gained, view } = examined;
    let findings = save_findings(findings, &input, folder);
    let (status, reason) = match status {
        run::Status::Checked => (Status::Checked, None),
        run::Status::Skipped(reason) => (Status::Skipped, Some(reason)),
        run::Status::Failed(reason) => (Status::Failed, Some(reason)),
    };
    let totals = Totals {
        inputs: u64::from(status == Status::Checked),
        subprograms: totals.subprograms,
        inlined_instances: totals.inlined_instances,
        scopes: totals.scopes,
        parameters: totals.parameters,
        variables: totals.variables,
        scope_bytes: totals.scope_bytes,
        covered_bytes: totals.covered_bytes,
    };
    (Input { input, check: None, status, reason, totals, coverage, excused, undecided, gained, view }, findings)
}

/// All the findings of one input.
pub(super) fn save_findings(findings: Vec<Reported>, input: &str, folder: &Path) -> Vec<Finding> {
    let identities = Identity::of_each(input, &findings);
    let marks: Vec<_> = identities.par_iter().map(|identity| (identity.fingerprint(), identity.occurrence)).collect();
    let saved = findings.into_iter().map(|reported| save_finding(reported, input, folder));
    saved
        .zip(marks)
        .map(|(finding, (fingerprint, occurrence))| Finding { fingerprint, occurrence, ..finding })
        .collect()
}

/// Everything but the fingerprint and occurrence, which depend on the input's other findings.
fn save_finding(reported: Reported, input: &str, folder: &Path) -> Finding {
    let Reported { finding, stage, pass, reproduce } = reported;
    let evidence = finding.evidence.unwrap_or_default();
    let source = finding.source.map(|place| {
        let relative = Path::new(&place.file).strip_prefix(folder).ok().map(|path| path.to_string_lossy().into_owned());
        Source { file: relative.unwrap_or(place.file), line: place.line, column: place.column }
    });
    Finding {
        rule: finding.rule.id.to_owned(),
        level: finding.level.into(),
        kind: finding.rule.kind.into(),
        stage: match stage {
            run::Stage::Ir => Stage::Ir,
            run::Stage::Dwarf => Stage::Dwarf,
        },
        input: input.to_owned(),
        function: finding.function,
        pass,
        fingerprint: String::new(),
        message: finding.message,
        status: Novelty::New,
        default_level: None,
        check: None,
        scope_path: finding.scope_path,
        name: finding.name,
        occurrence: 0,
        weight: finding.weight,
        source,
        ir_line: evidence.ir_line,
        before: evidence.before,
        after: evidence.after,
        reproduce,
        reason: None,
    }
}

impl From<check::Level> for Level {
    fn from(level: check::Level) -> Self {
        match level {
            check::Level::Error => Self::Error,
            check::Level::Warning => Self::Warning,
            check::Level::Note => Self::Note,
        }
    }
}

impl From<check::Kind> for Kind {
    fn from(kind: check::Kind) -> Self {
        match kind {
            check::Kind::Subprogram => Self::Subprogram,
            check::Kind::Scope => Self::Scope,
            check::Kind::Parameter => Self::Parameter,
            check::Kind::Variable => Self::Variable,
            check::Kind::Location => Self::Location,
            check::Kind::Label => Self::Label,
            check::Kind::Integrity => Self::Integrity,
        }
    }
}
