//! Subprograms: a symbol that survives keeps its own, and a function that is deleted takes its calls along.

use rustc_hash::FxHashMap;

use super::Comparison;
use super::alignment::Alignment;
use super::body::{Body, BodyId};
use super::lineage::{Kinship, is_same_source};
use super::thunks;
use crate::check::phrases::taken_along;
use crate::check::rules::preservation::{FUNCTION_FOLDED, SUBPROGRAM_LOST};
use crate::check::{Excuse, Finding, Outcome};
use crate::inventory::{Offset, Role};
use crate::symbol::demangle;

/// A surviving call whose callee is gone, and which now enters another function.
pub(super) struct DivertedCall {
    /// The earlier callee.
    gone: BodyId,
    /// The earlier function whose code runs in its place.
    entered: BodyId,
    before: (BodyId, Offset),
    after: (BodyId, Offset),
}

pub(super) fn diverted_calls(aligned: &Alignment) -> Vec<DivertedCall> {
    let Comparison { before, after, lineage } = aligned.comparison;
    let diverted = |(at, earlier)| {
        let (then, now) = (aligned.step(earlier), &aligned.after.code[at]);
        (now.opcode.is_call() && then.text != now.text).then_some(())?;
        let gone = before.with_symbol(&then.callee()?.text()).filter(|callee| !lineage.has_heir[callee.id])?;
        let (entered, _) = lineage.origins[after.with_symbol(&now.callee()?.text())?.id]?;
        // A callee with no debug info of its own leaves its calls at the caller's position when it is inlined.
        gone.function.subprogram()?;
        let before = (aligned.body(earlier.instance).id, earlier.at);
        Some(DivertedCall { gone: gone.id, entered, before, after: (aligned.after.id, at) })
    };
    aligned.pairs().filter_map(diverted).collect()
}

pub(super) fn check<'v>(
    comparison: &Comparison,
    diverted: impl Iterator<Item = &'v DivertedCall>,
    outcome: &mut Outcome,
) {
    let Comparison { before, after, lineage } = comparison;
    for (body, &origin) in after.bodies.iter().zip(&lineage.origins) {
        outcome.findings.extend(origin.and_then(|(origin, kinship)| survivor(&before.bodies[origin], body, kinship)));
    }

    let aliases = after.inventory.functions.iter().filter_map(|function| match &function.role {
        Role::AliasOf(target) => Some((&*function.symbol, &**target)),
        _ => None,
    });
    let aliases: FxHashMap<&str, &str> = aliases.collect();
    let mut first_diverted = FxHashMap::default();
    diverted.for_each(|call| _ = first_diverted.entry(call.gone).or_insert(call));
    for body in before.bodies.iter().filter(|body| body.function.subprogram().is_some() && !lineage.has_heir[body.id]) {
        if let Some(target) = aliases.get(body.symbol()) {
            let what = format!("the function is now an alias of `{}`, and its subprogram is gone", demangle(target));
            outcome.findings.push(lost(body, body.symbol(), &what, format!("@{} = alias @{target}\n", body.symbol())));
        } else if let Some(call) = first_diverted.get(&body.id) {
            outcome.findings.push(folded(comparison, body, call));
        } else {
            outcome.excuse(Excuse::FUNCTION_DELETED, 1);
        }
    }
}

fn survivor(origin: &Body, body: &Body, kinship: Kinship) -> Option<Finding> {
    let then = origin.function.subprogram()?;
    let what = match body.function.subprogram() {
        None if kinship != Kinship::Same => format!("the copy of `{}` has no subprogram", demangle(origin.symbol())),
        None => match thunks::sole_call(body)
            .filter(|_| thunks::sole_call(origin).is_none())
            .and_then(|at| body.code[at].callee())
        {
            Some(callee) => {
                format!("the function is now a thunk to `{}`, and has no subprogram", demangle(&callee.text()))
            }
            None => "the function has lost its subprogram".to_owned(),
        },
        Some(now) if kinship == Kinship::Same && !is_same_source(then, now) && !body.shares_subprogram => {
            format!("the function now has the subprogram of `{}` in place of its own", now.name)
        }
        Some(_) => return None,
    };
    Some(lost(origin, body.symbol(), &what, body.show_head()))
}

fn lost(origin: &Body, symbol: &str, what: &str, after: String) -> Finding {
    Finding {
        source: origin.source(),
        evidence: origin.evidence(origin.code.origin, origin.show_head(), after),
        ..Finding::new(&SUBPROGRAM_LOST, symbol, format!("{what}{}", taken_along(origin.function)))
    }
}

fn folded(Comparison { before, after, .. }: &Comparison, gone: &Body, call: &DivertedCall) -> Finding {
    let entered = demangle(before.bodies[call.entered].symbol());
    let message = format!(
        "calls to the function now enter `{entered}`, and its subprogram is gone{}",
        taken_along(gone.function)
    );
    let caller = &before.bodies[call.before.0];
    let (then, now) = (caller.show_step(call.before.1), after.bodies[call.after.0].show_step(call.after.1));
    Finding {
        source: gone.source(),
        evidence: caller.evidence(caller.code[call.before.1].origin, then, now),
        ..Finding::new(&FUNCTION_FOLDED, gone.symbol(), message)
    }
}
