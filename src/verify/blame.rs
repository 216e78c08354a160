//! Finds the pass behind a finding.
//!
//! The pipeline is stopped after some number of steps and its result checked as usual. A finding that is absent
//! after one number and present after the next belongs to that step, or to a required pass that follows it.
//! Findings are bisected together, so that each run of LLVM serves all that lie in its range, and on a module cut
//! down to their function wherever they show there too.
//!
//! If a loss comes and goes, this finds one of the steps at which it comes.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::cut::{Cutter, Reach, SymbolId};
use crate::check::{self, Finding, Provenance};
use crate::inventory::{Inventory, from_ir};
use crate::ir::{Module, Source};
use crate::llvm::{Label, Stepper};

/// Below this size, starting LLVM costs more than running it, and cutting gains nothing.
const WORTH_CUTTING_BYTES: usize = 64 << 10;

pub(super) struct Blame<'a> {
    pub stepper: Stepper<'a>,
    pub provenance: Provenance,
}

/// A finding, and its place in the caller's list.
#[derive(Clone, Copy)]
struct Case<'f> {
    at: usize,
    finding: &'f Finding,
}

/// The pass behind the finding at one place in the caller's list.
struct Verdict {
    at: usize,
    pass: String,
}

/// A module that goes into the pipeline.
#[derive(Clone, Copy)]
struct Subject<'s, 'a> {
    text: &'s str,
    inventory: &'s Inventory<'a>,
}

impl Blame<'_> {
    /// For each finding, its pass as `-passes=` spells it. `text` and `inventory` are those of `module`.
    pub fn culprits(
        &self,
        module: &Module,
        text: &str,
        inventory: &Inventory,
        findings: &[&Finding],
    ) -> Vec<Option<String>> {
        let mut culprits = vec![None; findings.len()];
        let open = |culprits: &[Option<String>]| -> Vec<Case> {
            let cases = findings.iter().zip(0..).map(|(finding, at)| Case { at, finding });
            cases.filter(|case| culprits[case.at].is_none()).collect()
        };
        if text.len() >= WORTH_CUTTING_BYTES && !findings.is_empty() {
            let cutter = Cutter::new(module);
            for reach in [Reach::Callees, Reach::Callers] {
                for Verdict { at, pass } in self.in_parts(&cutter, reach, open(&culprits)) {
                    culprits[at] = Some(pass);
                }
            }
        }
        for Verdict { at, pass } in self.in_module(Subject { text, inventory }, open(&culprits)) {
            culprits[at] = Some(pass);
        }
        culprits
    }

    fn in_parts(&self, cutter: &Cutter, reach: Reach, cases: Vec<Case>) -> Vec<Verdict> {
        let mut by_function = BTreeMap::<SymbolId, Vec<Case>>::new();
        for case in cases {
            if let Some(root) = cutter.origin_of(&case.finding.function) {
                by_function.entry(root).or_default().push(case);
            }
        }
        let in_part = |(root, cases)| {
            let part = cutter.cut(root, reach);
            self.in_module(Subject { text: &part.print(), inventory: &from_ir::read(&part) }, cases)
        };
        Vec::from_iter(by_function).into_par_iter().with_max_len(1).flat_map_iter(in_part).collect()
    }

    /// Leaves out the cases that do not show in this module.
    fn in_module(&self, subject: Subject, cases: Vec<Case>) -> Vec<Verdict> {
        let Some(trace) = (!cases.is_empty()).then(|| self.stepper.trace(subject.text.as_bytes()).ok()).flatten()
        else {
            return Vec::new();
        };
        let (shown, _) = self.split(subject, trace.result, cases);
        self.bisect(subject, &trace.steps, 0, trace.steps.len(), shown)
    }

    /// Each case shows after `high` steps, and not after one fewer than `low`.
    fn bisect(&self, subject: Subject, steps: &[Label], low: usize, high: usize, cases: Vec<Case>) -> Vec<Verdict> {
        if cases.is_empty() {
            return Vec::new();
        }
        if low == high {
            return self.at_boundary(subject, &steps[..high], cases);
        }
        let middle = low.midpoint(high);
        let (early, late) = match self.stepper.run_first(subject.text.as_bytes(), middle) {
            Ok(result) => self.split(subject, result, cases),
            // A required pass may not survive the skipping of one that it relies on, which then lies later.
            Err(_) => (Vec::new(), cases),
        };
        let (mut early, late) = rayon::join(
            || self.bisect(subject, steps, low, middle, early),
            || self.bisect(subject, steps, middle + 1, high, late),
        );
        early.extend(late);
        early
    }

    /// Each case first shows with the last of `steps`, so it is that step's or a later required pass's.
    fn at_boundary(&self, subject: Subject, steps: &[Label], mut cases: Vec<Case>) -> Vec<Verdict> {
        let mut functions: Vec<&str> = cases.iter().flat_map(|case| ancestors(&case.finding.function)).collect();
        functions.sort_unstable();
        functions.dedup();
        let Ok(required) = self.stepper.required_after(subject.text.as_bytes(), steps.len(), &functions) else {
            return Vec::new();
        };
        let mut verdicts = Vec::new();
        let mut convict = |suspect: Option<&Label>, cases: Vec<Case>| {
            let Some(pass) = suspect.filter(|_| !cases.is_empty()).map(|label| self.stepper.name(label)) else {
                return;
            };
            verdicts.extend(cases.into_iter().map(|case| Verdict { at: case.at, pass: pass.clone() }));
        };
        let mut suspect = steps.last().cloned();
        for step in required {
            let (shown, rest) = self.split(subject, step.before, cases);
            convict(suspect.as_ref(), shown);
            (suspect, cases) = (Some(step.label), rest);
        }
        convict(suspect.as_ref(), cases);
        verdicts
    }

    /// The cases that show in `result`, and those that do not.
    fn split<'f>(&self, subject: Subject, result: String, cases: Vec<Case<'f>>) -> (Vec<Case<'f>>, Vec<Case<'f>>) {
        let source = Source::new("", result);
        let Some(Ok(module)) = (!cases.is_empty()).then(|| Module::parse(&source)) else { return (Vec::new(), cases) };
        let found = check::compare(subject.inventory, &from_ir::read(&module), self.provenance).findings;
        cases.into_iter().partition(|case| found.iter().any(|earlier| is_same_loss(earlier, case.finding)))
    }
}

/// Whether a finding part of the way through the pipeline is what became `last` at the end.
fn is_same_loss(earlier: &Finding, last: &Finding) -> bool {
    earlier.rule.id == last.rule.id
        && earlier.name == last.name
        && earlier.function == last.function
        && earlier.scope_path == last.scope_path
}

/// A symbol, then those that passes may have made it from: `f.cold.1`, `f.cold`, `f`.
pub(super) fn ancestors(symbol: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(symbol), |symbol| Some(symbol.rsplit_once('.')?.0))
}
