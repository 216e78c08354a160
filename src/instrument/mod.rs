//! Synthetic debug info, for a module that has none worth testing with.
//!
//! Each definition gets a subprogram, each instruction a line of its own, each parameter and
//! result a variable, and each conditional region a lexical block. The code is left as it is.

mod describe;
mod scopes;
mod types;
mod variables;
mod writer;

use rayon::prelude::*;

use crate::ir::{Form, Function, Instruction, MdId, Module, Node, Types, quote, unquote};
use describe::{Placed, Plan, Unit};
use types::DebugTypes;

/// The producer of a synthetic compile unit.
const PRODUCER: &str = "dwarden";

/// Which debug info to work with.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum DebugInfo {
    /// A module's own, or synthetic if it has none
    #[default]
    Auto,
    /// Synthetic, in place of any that is there
    Synthetic,
    /// A module's own
    Original,
}

/// Gives `module` synthetic debug info, in place of any that it has.
pub fn instrument(module: &mut Module) {
    let is_marked = |instruction: &Instruction| instruction.location.is_some() || !instruction.records.is_empty();
    if module.has_debug_info() || module.functions.iter().flat_map(Function::instructions).any(is_marked) {
        module.strip_debug_info();
    }
    if module.definitions().next().is_none() {
        return;
    }
    module.set_form(module.form().unwrap_or(Form::Records));
    let types = Types::of(module);
    let definitions = module.functions.par_iter().filter(|function| function.is_definition());
    let plans: Vec<Plan> = definitions.map(|function| Plan::of(function, &types)).collect();

    // Lines and node numbers run through the module, so they are handed out in order.
    let (unit, mut debug_types, mut next_line) = (add_unit(module), DebugTypes::default(), 1);
    let placed = plans.into_iter().map(|plan| plan.place(&mut module.metadata, &mut debug_types, &mut next_line));
    let placed: Vec<Placed> = placed.collect();

    let source = module.source;
    let definitions: Vec<_> = module.functions.iter_mut().filter(|function| function.is_definition()).collect();
    let describe = |(function, placed)| Placed::describe(placed, function, unit, source);
    let nodes: Vec<Vec<(MdId, Node)>> = definitions.into_par_iter().zip(placed).map(describe).collect();
    for (id, node) in nodes.into_iter().flatten() {
        module.metadata.set(id, node);
    }
}

/// Whether `module` has debug info worth keeping. What clang emits without `-g`, for remarks or
/// for a Windows target, is not.
pub fn is_described(module: &Module) -> bool {
    let metadata = &module.metadata;
    let emission = |subprogram| metadata.get(metadata.get(subprogram)?.reference("unit")?)?.field("emissionKind");
    let is_emitted = |subprogram| emission(subprogram).is_none_or(|kind| kind.0 != "NoDebug");
    module.definitions().filter_map(Function::subprogram).any(is_emitted)
        || module.globals.iter().any(|global| global.symbol.debug_attachments().next().is_some())
}

/// Whether the debug info of `module` came from [`instrument`] or from LLVM's `debugify`.
pub fn is_synthetic(module: &Module) -> bool {
    let producer = |unit| module.metadata.get(unit)?.field("producer")?.string();
    let mut producers = module.named("llvm.dbg.cu").map(producer).peekable();
    producers.peek().is_some() && producers.all(|name| matches!(name.as_deref(), Some(PRODUCER | "debugify")))
}

/// Adds the compile unit, and the flags without which LLVM discards debug info or emits only CodeView.
fn add_unit(module: &mut Module) -> Unit {
    // The suffix keeps a debugger from showing lines of the real source, which these are not.
    let name = quote(format!("{}.synthetic", unquote(module.source_filename().unwrap_or("module"))));
    let file = module.metadata.add(format!("!DIFile(filename: {name}, directory: \"\")"));
    let id = module.metadata.add_distinct(format!(
        "!DICompileUnit(language: DW_LANG_C99, file: {file}, producer: \"{PRODUCER}\", isOptimized: true, \
         runtimeVersion: 0, emissionKind: FullDebug)"
    ));
    module.named_mut("llvm.dbg.cu").push(id);
    if module.flag("Dwarf Version").is_none() {
        module.set_flag(Module::FLAG_MAX, "Dwarf Version", 4);
    }
    module.set_flag(Module::FLAG_WARNING, "Debug Info Version", 3);
    Unit { id, file }
}
