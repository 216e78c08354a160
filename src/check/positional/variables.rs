//! Judges each variable of each surviving frame: its scope, its values and its size.

use super::alignment::Alignment;
use super::body::Body;
use super::evidence::show_binding;
use super::lineage::Kinship;
use super::points::Points;
use super::recovery::Recovery;
use super::scopes::Strays;
use super::subject::{Pairing, Subject};
use super::{gaps, labels, stale};
use crate::check::rules::ir_integrity::SIZE_MISMATCH;
use crate::check::rules::preservation::{PARAMETER_LOST, SCOPE_LOST};
use crate::check::{Excuse, Finding, Outcome};
use crate::inventory::code::Binding;
use crate::inventory::{ScopeId, Variable};

const FRAME_MERGED: Excuse = Excuse("inlined frame merged with another");
const FRAME_UNKNOWN: Excuse = Excuse("inlined frame of a function that was not there before");
const NAMESAKE: Excuse = Excuse("variable that cannot be told from a namesake");

pub(super) fn check(aligned: &Alignment, strays: &Strays, outcome: &mut Outcome) {
    let after = aligned.after;
    if aligned.is_same_code && strays.steps.is_empty() && has_same_records(aligned.origin, after) {
        return;
    }
    let mut recovery = Recovery::new(aligned);
    let mut judged = vec![false; aligned.origin.function.variables.len()];
    for (frame, points) in Points::by_frame(aligned, strays).iter_enumerated() {
        let (Some(first), true) = (points.all().first(), after.classes().frame[frame] == frame) else { continue };
        let Some(mapped) = aligned.scopes[frame] else {
            outcome.leave_undecided(FRAME_UNKNOWN);
            continue;
        };
        let body = aligned.body(mapped.instance);
        let is_partner = |&scope: &ScopeId| body.classes().class[scope] == mapped.frame;
        let partner = body.code[first.before]
            .place
            .and_then(|place| body.chain(place.scope).find(is_partner))
            .unwrap_or(mapped.frame);
        if aligned.instances[mapped.instance].is_merged {
            outcome.excuse(FRAME_MERGED, body.variables_in(partner).len() as u64);
            continue;
        }
        let mut mark_judged = |index: usize| {
            if body.id == aligned.origin.id {
                judged[index] = true;
            }
        };
        let Pairing { pairs, doubtful } = Pairing::of(aligned, partner, frame, mapped);
        for index in doubtful {
            outcome.leave_undecided(NAMESAKE);
            mark_judged(index);
        }
        for (index, heir) in pairs {
            let (variable, bindings) = (&body.function.variables[index], body.code.bindings_of(index));
            let subject = Subject { body, variable, index, bindings, frame, mapped, heir };
            let finding = moved(aligned, &subject, strays)
                .or_else(|| demoted(aligned, &subject))
                .or_else(|| gaps::check(aligned, &subject, points, &mut recovery))
                .or_else(|| stale::check(aligned, &subject, points))
                .or_else(|| resized(aligned, &subject));
            if finding.is_some() || heir.is_some() {
                mark_judged(index);
            }
            outcome.findings.extend(finding);
        }
        labels::check(aligned, body, partner, frame, mapped, outcome);
    }
    if aligned.kinship == Kinship::Same {
        outcome.excuse(Excuse::CODE_GONE, judged.iter().filter(|&&judged| !judged).count() as u64);
    }
}

fn has_same_records(one: &Body, other: &Body) -> bool {
    let binding = |it: &Binding| (it.at, it.holds, it.is_misfit);
    let is_same_binding =
        |(a, b): (&Binding, &Binding)| binding(a) == binding(b) && a.value == b.value && a.expression == b.expression;
    let is_same_variable = |(a, b): (&Variable, &Variable)| {
        a.scope == b.scope && a.name == b.name && a.argument.is_some() == b.argument.is_some()
    };
    let (a, b) = (one.function, other.function);
    (a.variables.len(), a.labels.len(), one.code.bindings.len())
        == (b.variables.len(), b.labels.len(), other.code.bindings.len())
        && a.variables.iter().zip(&b.variables).all(is_same_variable)
        && one.code.storage == other.code.storage
        && one.code.bindings.iter().zip(&other.code.bindings).all(is_same_binding)
}

/// A variable that now belongs to another block.
fn moved(aligned: &Alignment, subject: &Subject, strays: &Strays) -> Option<Finding> {
    let Subject { body, variable, .. } = *subject;
    let (after, class) = (aligned.after, |scope| body.classes().class[scope]);
    let scope = after.function.variables[subject.heir?].scope;
    let has_namesake = || {
        body.variables_in(body.classes().frame[variable.scope]).any(|index| {
            let other = &body.function.variables[index];
            other.name == variable.name && Some(class(other.scope)) == aligned.scopes[scope].map(|mapped| mapped.scope)
        })
    };
    let went_with_its_block =
        || body.chain(variable.scope).any(|it| strays.left.contains(&(subject.mapped.instance, class(it))));
    if aligned.scopes[scope]?.scope == class(variable.scope)
        || went_with_its_block()
        || (!aligned.is_same_code && has_namesake())
    {
        return None;
    }
    let show = |body: &Body, scope| format!("{} in {}\n", variable.name, body.show_scope(scope));
    Some(Finding {
        evidence: body.evidence(subject.bindings.first()?.origin, show(body, variable.scope), show(after, scope)),
        source: body.source_of(subject.bindings.first()?.at),
        ..subject.finding(aligned, &SCOPE_LOST, "now belongs to another scope")
    })
}

/// A parameter that is now a local, and so is missing from backtraces. An outlined part has other parameters.
fn demoted(aligned: &Alignment, subject: &Subject) -> Option<Finding> {
    let heir = &aligned.after.function.variables[subject.heir?];
    let is_demoted = subject.variable.argument.is_some() && heir.argument.is_none();
    (is_demoted && aligned.kinship != Kinship::Outlined).then(|| Finding {
        source: subject.bindings.first().and_then(|first| subject.body.source_of(first.at)),
        ..subject.finding(aligned, &PARAMETER_LOST, "is now described as a local variable")
    })
}

/// A variable whose size no longer fits its values, although the code is the same.
fn resized(aligned: &Alignment, subject: &Subject) -> Option<Finding> {
    let (after, heir) = (aligned.after, subject.heir.filter(|_| aligned.is_same_code)?);
    let defects = &aligned.comparison.after.inventory.defects;
    let is_reported = || defects.iter().any(|it| it.function == after.symbol() && it.name == subject.variable.name);
    let sizes = subject.body.code.storage[subject.index].bits.zip(after.code.storage[heir].bits);
    let misfit =
        after.code.bindings_of(heir).iter().find(|it| it.is_misfit && !subject.bindings.iter().any(|it| it.is_misfit));
    let what = match (sizes, misfit) {
        (Some((then, now)), _) if then != now => format!("had {then} bits and now has {now}, with the same values"),
        (Some((_, now)), Some(_)) => format!("has {now} bits, and now has a value of another size"),
        _ => return None,
    };
    let (then, now) =
        (subject.bindings.first().filter(|_| !is_reported())?, misfit.or(after.code.bindings_of(heir).first())?);
    let shown = |binding| show_binding(binding, &subject.variable.name);
    Some(Finding {
        source: subject.body.source_of(then.at),
        evidence: subject.body.evidence(then.origin, shown(then), shown(now)),
        ..subject.finding(aligned, &SIZE_MISMATCH, &what)
    })
}
