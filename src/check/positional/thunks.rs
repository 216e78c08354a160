//! A function that has become a thunk owes its parameters, and not its former locals.

use super::alignment::Alignment;
use super::body::{Body, only};
use super::evidence::show_binding;
use super::lineage::Kinship;
use super::points::extent_at;
use crate::check::phrases::describe;
use crate::check::rules::preservation::THUNK_PARAMETER_LOST;
use crate::check::{Excuse, Finding, Outcome};
use crate::inventory::code::{Binding, Holds, Input};
use crate::inventory::{Offset, ScopeId};
use crate::ir::Opcode;

const BODY_MOVED: Excuse = Excuse("local of a function that became a thunk");

/// The call of a function that does nothing but pass values to one other and return.
pub(super) fn sole_call(body: &Body) -> Option<Offset> {
    use Opcode::*;
    let passes_on = |opcode: Opcode| {
        opcode.is_cast() || matches!(opcode, Ret | Unreachable | Alloca | Store | Load | ExtractValue | InsertValue)
    };
    let (at, step) = only(body.code.enumerate().filter(|(_, step)| !passes_on(step.opcode)))?;
    (step.opcode == Call && step.callee().is_some() && !step.is_intrinsic()).then_some(at)
}

/// The call of a function that was not such a thunk before.
pub(super) fn forwarding_call(aligned: &Alignment) -> Option<Offset> {
    let at = sole_call(aligned.after).filter(|_| aligned.kinship == Kinship::Same)?;
    let (call, Alignment { comparison, .. }) = (&aligned.after.code[at], aligned);
    let target = comparison.after.with_symbol(&call.callee()?.text())?;
    let is_inlined = call.place.is_some_and(|place| aligned.after.classes().frame[place.scope] != ScopeId::ROOT);
    let is_outlined = matches!(comparison.lineage.origins[target.id], Some((_, Kinship::Outlined)));
    let came_from = comparison.lineage.origins[target.id].map(|(from, _)| comparison.before.bodies[from].symbol());
    let old_callee = aligned.matched(at).and_then(|earlier| aligned.step(earlier).callee());
    let is_old_call = old_callee.is_some_and(|old| Some(old) == call.callee() || Some(&*old.text()) == came_from);
    (!is_inlined && !is_outlined && !is_old_call).then_some(at)
}

/// Whether a record gives what the function was entered with, and not something that its body computed.
fn is_entry_value(body: &Body, binding: &Binding) -> bool {
    let mut pending: Vec<Input> = body.uses().in_record(binding.value).into_vec();
    while let Some(input) = pending.pop() {
        match input {
            Input::Step(at) => match body.code[at].opcode {
                Opcode::Alloca => {}
                opcode
                    if opcode.is_cast()
                        || matches!(opcode, Opcode::LShr | Opcode::ExtractValue | Opcode::ExtractElement) =>
                {
                    pending.extend(
                        body.uses().input(at, 0).filter(|input| !matches!(*input, Input::Step(from) if from >= at)),
                    );
                }
                _ => return false,
            },
            Input::Constant(_) if body.code[binding.at].block != 0 => return false,
            Input::Undefined => return false,
            Input::Parameter(_) | Input::Constant(_) => {}
        }
    }
    binding.holds != Holds::Nothing
}

pub(super) fn check(aligned: &Alignment, call: Offset, outcome: &mut Outcome) {
    let Alignment { origin, after, .. } = aligned;
    for (index, variable) in origin.function.variables.iter().enumerate() {
        if variable.argument.is_none() || origin.classes().frame[variable.scope] != ScopeId::ROOT {
            outcome.excuse(BODY_MOVED, 1);
            continue;
        }
        let kept =
            after.variables_in(ScopeId::ROOT).find(|&it| after.function.variables[it].argument == variable.argument);
        if kept.is_some_and(|kept| extent_at(&after.function.variables[kept], call).is_some()) {
            continue;
        }
        let Some(entry) = origin.code.bindings_of(index).first().filter(|first| is_entry_value(origin, first)) else {
            continue;
        };
        let last = kept.and_then(|kept| after.code.bindings_of(kept).last());
        let now =
            last.map(|binding| show_binding(binding, &variable.name)).unwrap_or_default() + &after.show_step(call);
        let message =
            format!("{} has no value in the thunk that the function has become", describe(&variable.name, true));
        outcome.findings.push(Finding {
            source: origin.source(),
            evidence: origin.evidence(entry.origin, show_binding(entry, &variable.name), now),
            ..after.finding(&THUNK_PARAMETER_LOST, ScopeId::ROOT, &variable.name, message)
        });
    }
}
