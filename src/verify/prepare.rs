//! From a parsed input to the module that the pipeline starts with.

use super::failure::Failure;
use super::{Forms, Setup};
use crate::check::Provenance;
use crate::instrument::{self, DebugInfo};
use crate::inventory::{DefectKind, Inventory};
use crate::ir::{Form, Module};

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
    // A compile unit alone, as clang emits for remarks and for CodeView, describes nothing.
    let mut symbols = module.definitions().map(|it| &it.symbol).chain(module.globals.iter().map(|it| &it.symbol));
    let is_described = symbols.any(|symbol| symbol.debug_attachments().next().is_some());
    drop(symbols);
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
        module.set_flag(2, "CodeView", 0);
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
