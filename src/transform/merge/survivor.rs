//! Fits the body that survives to stand for all its equals.

use rustc_hash::FxHashMap;

use crate::ir::{Function, Instruction, Metadata, Name};
use crate::transform::context::Context;
use crate::transform::debug;
use crate::transform::mapper::{Replacements, separate};
use crate::transform::walk::{Place, places};

/// Attachments that promise the optimiser something. A promise that one function makes may be false for its equal.
const PROMISES: [&str; 15] = [
    "tbaa",
    "tbaa.struct",
    "alias.scope",
    "noalias",
    "range",
    "nonnull",
    "noundef",
    "align",
    "dereferenceable",
    "dereferenceable_or_null",
    "invariant.load",
    "invariant.group",
    "llvm.access.group",
    "fpmath",
    "callees",
];

/// The promises in `survivor` that not all `others` make, each with its instruction.
pub(super) fn unshared_promises<'f, 'a: 'f>(
    survivor: &Function<'a>,
    others: impl Iterator<Item = &'f Function<'a>>,
) -> Vec<(Place, &'a str)> {
    let own: Vec<Place> = places(survivor).collect();
    let mut unshared = Vec::new();
    for other in others {
        for (&place, theirs) in own.iter().zip(places(other)) {
            let differing =
                place.get(survivor).attachments.iter().filter(|it| !theirs.get(other).attachments.contains(it));
            unshared.extend(differing.filter(|it| PROMISES.contains(&it.kind)).map(|it| (place, it.kind)));
        }
    }
    unshared
}

/// Gives `survivor`, which has no debug info, a copy of that of its equal `lender`.
pub(super) fn borrow_debug_info<'a>(
    context: &Context<'a>,
    metadata: &mut Metadata<'a>,
    survivor: &mut Function<'a>,
    mut lender: Function<'a>,
) {
    separate(context.source, metadata, &mut [&mut lender], &Replacements::default());
    survivor.set_subprogram(lender.subprogram());
    debug::name_after_symbol(metadata, survivor);

    // A record spells its value's type, so it can only follow a value whose type is spelt the same.
    let pairs: Vec<(Place, Place)> = places(survivor).zip(places(&lender)).collect();
    let type_of = |instruction: &Instruction<'a>| context.types.result_of(&instruction.operation()?);
    let parameters = survivor.parameters.iter().zip(&lender.parameters).filter(|(own, theirs)| own.ty == theirs.ty);
    let results = pairs.iter().map(|(own, theirs)| (own.get(survivor), theirs.get(&lender)));
    let results = results.filter(|(own, theirs)| type_of(own) == type_of(theirs));
    let mut names: FxHashMap<Name, Name> = parameters.map(|(own, theirs)| (theirs.name, own.name)).collect();
    names.extend(results.filter_map(|(own, theirs)| theirs.result.zip(own.result)));

    let unreachable = lender.subprogram().map(|subprogram| debug::add_location(metadata, 0, subprogram));
    for instruction in survivor.instructions_mut() {
        (instruction.location, instruction.records) = (unreachable, Vec::new());
        instruction.attachments.retain(|attachment| attachment.kind != "DIAssignID");
    }
    for (own, theirs) in pairs {
        let (own, theirs) = (own.get_mut(survivor), theirs.get_mut(&mut lender));
        theirs.replace_locals(context.source, |name| {
            Some(names.get(&name).map_or("undef".into(), |it| format!("%{it}")))
        });
        own.location = theirs.location.or(unreachable.filter(|_| own.opcode.is_call()));
        own.records = std::mem::take(&mut theirs.records);
        own.attachments.extend(theirs.attachments.iter().filter(|attachment| attachment.kind == "DIAssignID"));
    }
}
