//! Finds the pass behind a finding.
//!
//! The pipeline is stopped after some number of steps and its result checked as usual. A loss that is absent
//! after one number and present after the next belongs to that step, or to a required pass that follows it. That
//! takes many runs of LLVM, so it is done on a module cut down to the finding's function wherever the finding
//! shows there too.

mod bisect;
mod cut;
mod sighting;

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::check::{Finding, Provenance};
use crate::inventory::{Inventory, from_ir};
use crate::ir::Module;
use crate::llvm::Stepper;
use bisect::Bisection;
use cut::{Cutter, Reach, SymbolId};

/// Below this size, starting LLVM costs more than running it, and cutting gains nothing.
const WORTH_CUTTING_BYTES: usize = 64 << 10;

/// The pipeline under suspicion.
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
        let mut try_with = |solve: &dyn Fn(&[Case]) -> Vec<Verdict>| {
            let cases = findings.iter().zip(0..).map(|(finding, at)| Case { at, finding });
            let open: Vec<Case> = cases.filter(|case| culprits[case.at].is_none()).collect();
            if !open.is_empty() {
                solve(&open).into_iter().for_each(|Verdict { at, pass }| culprits[at] = Some(pass));
            }
        };
        if text.len() >= WORTH_CUTTING_BYTES && !findings.is_empty() {
            let cutter = Cutter::new(module);
            try_with(&|cases| self.in_parts(&cutter, Reach::Callees, cases));
            try_with(&|cases| self.in_parts(&cutter, Reach::Callers, cases));
        }
        try_with(&|cases| Bisection { blame: self, text, inventory }.solve(cases));
        culprits
    }

    fn in_parts(&self, cutter: &Cutter, reach: Reach, cases: &[Case]) -> Vec<Verdict> {
        let mut by_function = BTreeMap::<SymbolId, Vec<Case>>::new();
        for &case in cases {
            if let Some(root) = cutter.origin_of(&case.finding.function) {
                by_function.entry(root).or_default().push(case);
            }
        }
        let in_part = |(root, cases): (SymbolId, Vec<Case>)| {
            let part = cutter.cut(root, reach);
            let (text, inventory) = (part.print(), from_ir::read(&part));
            drop(part);
            Bisection { blame: self, text: &text, inventory: &inventory }.solve(&cases)
        };
        Vec::from_iter(by_function).into_par_iter().with_max_len(1).flat_map_iter(in_part).collect()
    }
}

/// A symbol, then those that passes may have made it from: `f.cold.1`, `f.cold`, `f`.
fn ancestors(symbol: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(symbol), |symbol| Some(symbol.rsplit_once('.')?.0))
}
