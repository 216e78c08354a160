//! From a parsed input to the module that the pipeline starts with.

use rustc_hash::FxHashSet;

use super::failure::Failure;
use super::{Forms, Setup};
use crate::check::Provenance;
use crate::instrument::{self, DebugInfo};
use crate::inventory::{DefectKind, Inventory};
use crate::ir::{Form, Function, Module, attributes};

/// The only version of debug metadata that LLVM keeps.
const DEBUG_INFO_VERSION: u32 = 3;

/// A module with debug info and named values.
#[derive(Clone)]
pub(super) struct Prepared<'a> {
    pub module: Module<'a>,
    pub provenance: Provenance,
    /// Whether its debug info is the input's own, so that a fault in that is the input's.
    pub is_inputs_own: bool,
}

/// `Err` gives the reason why there is nothing to check.
pub(super) fn prepare<'a>(setup: &Setup, mut module: Module<'a>) -> Result<Prepared<'a>, &'static str> {
    if module.definitions().next().is_none() {
        return Err("no function definitions");
    }
    let is_described = instrument::is_described(&module);
    let is_inputs_own = match setup.options.debug_info {
        DebugInfo::Original if !is_described => return Err("no debug info of its own"),
        DebugInfo::Original | DebugInfo::Auto => is_described,
        DebugInfo::Synthetic => false,
    };
    module.set_form(form_for(setup, module.form()));
    if !is_inputs_own {
        instrument::instrument(&mut module);
    }
    // With this flag on, a Windows target gets CodeView in place of DWARF.
    if module.flag("CodeView").is_some() {
        module.set_flag(Module::FLAG_WARNING, "CodeView", 0);
    }
    module.name_values();
    let provenance = if instrument::is_synthetic(&module) { Provenance::Synthetic } else { Provenance::Original };
    Ok(Prepared { module, provenance, is_inputs_own })
}

fn form_for(setup: &Setup, inputs: Option<Form>) -> Form {
    let llvm = setup.llvm.opened().filter(|_| setup.options.needs_llvm());
    match setup.options.forms {
        Forms::Only(form) => form,
        Forms::Both => Form::Records,
        Forms::Auto if llvm.is_some_and(|llvm| !llvm.version().reads_records()) => Form::Intrinsics,
        Forms::Auto => inputs.unwrap_or(Form::Records),
    }
}

/// How many definitions have the attribute that clang gives every function at `-O0`.
pub(super) fn count_optnone(module: &Module) -> u64 {
    let groups = module.attribute_groups.iter().filter(|group| attributes(group.text).any(|it| it == "optnone"));
    let marks: FxHashSet<&str> = groups.map(|group| group.name).chain(["optnone"]).collect();
    let is_marked = |function: &&Function| attributes(function.attributes).any(|it| marks.contains(it));
    module.definitions().filter(is_marked).count() as u64
}

/// Refuses scopes that lie inside themselves, on which LLVM's verifier never returns.
pub(super) fn refuse_cycles(inventory: &Inventory) -> Result<(), Failure> {
    let cycle = inventory.defects.iter().find(|defect| defect.kind == DefectKind::CyclicScope);
    cycle.map_or(Ok(()), |defect| Err(Failure::InvalidInput(defect.detail.clone())))
}

/// Refuses debug info that LLVM would drop, for a run in which no code generator gets to say so.
pub(super) fn refuse_invalid(module: &Module, inventory: &Inventory) -> Result<(), Failure> {
    if module.flag("Debug Info Version").and_then(|(_, value)| value.number()) != Some(DEBUG_INFO_VERSION) {
        return Err(Failure::InvalidInput(format!("its \"Debug Info Version\" flag is not {DEBUG_INFO_VERSION}")));
    }
    match inventory.defects.iter().find(|defect| defect.kind != DefectKind::SizeMismatch) {
        Some(defect) => Err(Failure::InvalidInput(defect.detail.clone())),
        None => Ok(()),
    }
}
