//! `coro-cleanup`: lowers the coroutine intrinsics that remain after splitting.

mod lower;
mod simplify;
mod substitution;

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::attributes::Groups;
use super::obstacles::{Obstacle, UNKNOWN_SYNTAX, code_of};
use super::options::Options;
use super::{Error, Outcome, Pass, debug};
use crate::ir::{Function, Module, Name, Types};
use lower::{Intrinsic, Lowering};

#[derive(Debug)]
struct CoroCleanup {
    /// Whether to lower a coroutine that may still run and is not yet split, which breaks it.
    unsplit: bool,
}

pub(super) fn configure(options: &mut Options) -> Result<Arc<dyn Pass>, Error> {
    Ok(Arc::new(CoroCleanup { unsplit: options.switch("unsplit", false)? }))
}

/// What is to be done with a function that calls coroutine intrinsics.
#[derive(Debug, Clone, Copy)]
enum Treatment {
    /// `is_abandoned` holds for a local coroutine that splitting has passed by.
    Lower {
        is_abandoned: bool,
    },
    Skip(Obstacle),
}

impl Pass for CoroCleanup {
    fn run(&self, module: &mut Module) -> Outcome {
        let mut outcome = Outcome::default();
        if !module.intrinsics().filter_map(Intrinsic::named).any(Intrinsic::starts_the_pass) {
            return outcome;
        }
        let treatments = self.treatments(module);
        // `coro-early` gives these calls no location, and the instructions that replace them need one.
        debug::locate_calls(module, &FxHashSet::from_iter([Name::spelt("llvm.coro.subfn.addr")]));
        let (source, types, taken) = (module.source, Types::of(module), module.taken_blocks());
        let work = module.functions.par_iter_mut().zip(&treatments).filter_map(|(function, treatment)| {
            let Treatment::Lower { is_abandoned } = (*treatment)? else { return None };
            let Lowering { count, substitution, resizes } = Lowering::run(function, is_abandoned, &types, source)?;
            let symbol = function.symbol.name;
            simplify::run(function, substitution, &|block| taken.contains(&(symbol, block)), source);
            Some((count, resizes))
        });
        let (counts, resizes): (Vec<usize>, Vec<_>) = work.unzip();
        outcome.done.add("coroutine intrinsics lowered", counts.iter().sum());
        lower::resize(module, &types, resizes.into_iter().flatten());
        for treatment in treatments {
            if let Some(Treatment::Skip(reason)) = treatment {
                outcome.skipped.add(reason, 1);
            }
        }
        outcome
    }
}

impl CoroCleanup {
    fn treatments(&self, module: &Module) -> Vec<Option<Treatment>> {
        let groups = Groups::of(module);
        let mentioned = std::sync::LazyLock::new(|| mentioned_symbols(module));
        let treatment = |function: &Function| {
            let called = || function.instructions().filter_map(Intrinsic::called_by);
            called().next()?;
            let is_presplit = groups.has_any(function.attributes, &["presplitcoroutine", "\"coroutine.presplit\""]);
            let is_local = function.symbol.linkage.is_local();
            let needs_splitting = is_presplit
                && called().any(|intrinsic| intrinsic == Intrinsic::Suspend)
                && (!is_local || mentioned.contains(&function.symbol.name));
            Some(if needs_splitting && !self.unsplit {
                Treatment::Skip("coroutine not yet split")
            } else if function.instructions().any(|instruction| instruction.operation().is_none()) {
                Treatment::Skip(UNKNOWN_SYNTAX)
            } else {
                Treatment::Lower { is_abandoned: is_presplit && is_local }
            })
        };
        module.functions.par_iter().map(treatment).collect()
    }
}

/// The symbols that a variable, an alias or another function refers to.
fn mentioned_symbols<'a>(module: &Module<'a>) -> FxHashSet<Name<'a>> {
    let in_code = module.functions.iter().flat_map(|function| {
        let names = code_of(function).flat_map(Name::globals_in);
        names.filter(|&name| name != function.symbol.name)
    });
    module.globals.iter().flat_map(|global| global.referents()).chain(in_code).collect()
}
