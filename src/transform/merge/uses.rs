//! Redirecting the uses of merged functions, and finding those that have none left.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Global, Instruction, Module, Name, rewrite_tokens, splice};
use crate::transform::obstacles::code_of;

/// The constant that takes the place of each name.
pub(super) type Redirections<'a> = FxHashMap<Name<'a>, String>;

/// Redirects direct calls, which keep their attributes and locations. Returns how many there were.
pub(super) fn redirect_calls<'a>(module: &mut Module<'a>, redirections: &Redirections<'a>) -> usize {
    if redirections.is_empty() {
        return 0;
    }
    let source = module.source;
    let redirect = |call: &mut Instruction<'a>| {
        let operation = call.opcode.is_call().then(|| call.operation())??;
        let edit = (operation.operands.first()?.text, redirections.get(&operation.callee()?)?);
        call.text = source.keep_edited(splice(call.text, [edit]));
        Some(())
    };
    module.functions.par_iter_mut().map(|function| function.instructions_mut().filter_map(redirect).count()).sum()
}

/// Redirects every use, in metadata and records too.
pub(super) fn redirect_all<'a>(module: &mut Module<'a>, redirections: &Redirections<'a>) {
    if redirections.is_empty() {
        return;
    }
    module.edit_texts("@", |text| {
        let mut before = [""; 2];
        rewrite_tokens(text, |token| {
            // A block's address stays with the function that has the block.
            let is_block_owner = before[0] == "blockaddress";
            before = [before[1], token.text];
            redirections.get(&Name::spelt(token.text.strip_prefix('@').filter(|_| !is_block_owner)?))
        })
    });
}

/// The symbols that code or an initialiser uses. Debug info keeps nothing alive.
pub(super) fn used_symbols<'a>(module: &Module<'a>) -> FxHashSet<Name<'a>> {
    let in_code = module.functions.par_iter().flat_map_iter(|function| code_of(function).flat_map(Name::globals_in));
    let mut used: FxHashSet<Name> = in_code.collect();
    used.extend(module.globals.iter().flat_map(Global::referents));
    used
}
