//! Where a variable was in scope and had a value at a surviving position, it still has one there.
//!
//! Passes move arithmetic, loads and branches freely, and a variable is not expected to follow
//! them. So in changed code a gap counts at calls, stores and returns, and elsewhere only if the
//! variable has no value left at all.

use std::cell::LazyCell;
use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::alignment::{Alignment, Earlier};
use super::frames::Mapped;
use super::lineage::Kinship;
use super::points::{Point, Points, extent_at};
use super::recovery::{Fate, Recovery};
use super::subject::Subject;
use crate::check::rules::preservation::*;
use crate::check::{Finding, Rule};
use crate::inventory::code::{Binding, Holds, Stretch, Track};
use crate::inventory::{Extent, Offset, ScopeId, Span};
use crate::ir::{Fragment, Opcode};

/// At how many of the positions where a variable has no value an avoidable loss is looked for.
const MAX_PROBES: u32 = 24;

/// The worst position at which the variable had a value and now has none, or less of one.
pub(super) fn check<'c, 'i>(
    aligned: &Alignment<'c, 'i>,
    subject: &Subject<'c, 'i>,
    points: &Points,
    recovery: &mut Recovery<'_, 'c, 'i>,
) -> Option<Finding> {
    let Subject { body, variable, bindings, mapped: Mapped { instance, .. }, .. } = *subject;
    let heir = subject.heir.map(|heir| &aligned.after.function.variables[heir]);
    let has_no_value = heir.is_none_or(|heir| heir.available.is_empty());
    let gaps = complement(
        heir.iter().flat_map(|heir| &heir.available).filter(|it| it.extent == Extent::Whole).map(|it| it.span),
    );
    let counts = |point: Point| {
        (point.is_anchor || has_no_value)
            && subject.is_in_scope(point.before)
            && heir.and_then(|heir| extent_at(heir, point.after)) < extent_at(variable, point.before)
    };
    let scope = &body.function.scopes[variable.scope].spans;
    let hull = Span { start: scope.first()?.start, end: scope.last()?.end };
    let clip = |span: Span| {
        Some(Span { start: span.start.max(hull.start), end: span.end.min(hull.end) }).filter(|it| it.size() > 0)
    };
    let mut owed: SmallVec<[Span; 4]> = variable.available.iter().filter_map(|it| clip(it.span)).collect();
    points.visit(
        &gaps,
        &owed,
        |point| if counts(point) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) },
    )?;

    // A slot that is now tracked by its values owes none before it is first written.
    if let [Binding { holds: Holds::Home, value, .. }] = bindings
        && let Some((slot, is_promoted)) = recovery.slot_at(instance, &body.uses().in_record(value))
        && (is_promoted || !has_no_value || (heir.is_some() && !aligned.is_same_code && !slot.escapes))
    {
        owed = slot.stretches.iter().filter_map(|stretch| clip(stretch.span)).collect();
    }
    let then = body.code.tracks(bindings);
    let now = LazyCell::new(|| {
        subject.heir.map(|heir| aligned.after.code.tracks(aligned.after.code.bindings_of(heir))).unwrap_or_default()
    });
    let (mut worst, mut probes) = (None::<(Fate, &Binding, Point)>, 0);
    points.visit(&gaps, &owed, |point| {
        let is_partial = heir.and_then(|heir| extent_at(heir, point.after)).is_some();
        let pieces =
            then.iter().filter(|(piece, _)| counts(point) && (!is_partial || lacks(&now, *piece, point.after)));
        for stretch in pieces.filter_map(|(_, track)| Stretch::find(track, point.before)).filter(|it| it.has_value) {
            probes += 1;
            let (fate, binding) = fate_of(subject, stretch, point, is_partial, recovery);
            if fate != Fate::Undefined && worst.is_none_or(|(worst, ..)| fate < worst) {
                worst = Some((fate, binding, point));
            }
        }
        let is_settled = probes >= MAX_PROBES || worst.is_some_and(|(fate, ..)| fate.is_avoidable());
        if is_settled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let (fate, binding, point) = worst?;
    let is_partial = heir.and_then(|heir| extent_at(heir, point.after)).is_some();
    let line = body.code[point.before].place.map_or(0, |place| place.position.line);
    let loss = match (has_no_value, is_partial) {
        (true, _) => "has no value left".to_owned(),
        (_, true) => format!("has only part of its value at line {line}"),
        _ => format!("has no value at line {line}"),
    };
    let is_own_parameter = variable.argument.is_some() && subject.frame == ScopeId::ROOT;
    let (rule, why) = verdict(fate, aligned.kinship, variable.argument.is_some(), is_own_parameter);
    Some(subject.finding_at(aligned, rule, &format!("{loss}: {why}"), binding, point))
}

/// Whether some of `piece` has no value at `at`.
fn lacks(tracks: &[Track], piece: Option<Fragment>, at: Offset) -> bool {
    let overlaps = |other: Option<Fragment>| piece.zip(other).is_none_or(|(a, b)| a.overlaps(b));
    tracks.iter().any(|(other, track)| overlaps(*other) && !Stretch::find(track, at).is_some_and(|it| it.has_value))
}

/// What became of the value that `stretch` gave the variable, and a record that shows it.
fn fate_of<'c, 'i>(
    subject: &Subject<'c, 'i>,
    stretch: Stretch,
    point: Point,
    is_partial: bool,
    recovery: &mut Recovery<'_, 'c, 'i>,
) -> (Fate, &'i Binding<'i>) {
    let (instance, recovery) = (subject.mapped.instance, recovery.ask());
    let mut of_binding = |binding: &Binding<'i>, seen_from| {
        let inputs = subject.body.uses().in_record(binding.value);
        match (binding.holds != Holds::Value).then(|| recovery.slot_at(instance, &inputs)).flatten() {
            // Padding and fields that nothing reads have no fragment.
            Some((_, true)) if is_partial => Fate::Undefined,
            Some((slot, true)) => recovery.of_contents(&slot, Earlier { instance, at: point.before }, None, seen_from),
            _ => recovery.of_all(instance, inputs, seen_from),
        }
    };
    if let Some(index) = stretch.event {
        let binding = &subject.bindings[index as usize];
        return (of_binding(binding, Some(point.after)), binding);
    }
    let valued = subject.bindings.iter().filter(|binding| binding.holds != Holds::Nothing);
    let nearest = valued.clone().rfind(|binding| binding.at <= point.before).unwrap_or(&subject.bindings[0]);
    (Recovery::join(valued.map(|binding| of_binding(binding, None))), nearest)
}

fn verdict(fate: Fate, kinship: Kinship, is_parameter: bool, is_own_parameter: bool) -> (&'static Rule, String) {
    let under = |rule: &'static Rule, why: &str| (rule, why.to_owned());
    let avoidable = |why| under(if is_parameter { &PARAMETER_LOST } else { &VARIABLE_LOST }, why);
    let unavoidable =
        |why: &str| under(if is_parameter { &PARAMETER_OPTIMISED_OUT } else { &VARIABLE_OPTIMISED_OUT }, why);
    match fate {
        _ if kinship == Kinship::Outlined => {
            under(&OUTLINED_VARIABLE_LOST, "it did not follow its code into the outlined function")
        }
        Fate::Outlined => under(&OUTLINED_VARIABLE_LOST, "the code that computes it was outlined"),
        Fate::Constant => avoidable("it was a constant"),
        Fate::Computed => avoidable("the value still exists"),
        Fate::Replaced => avoidable("the value that replaced it exists"),
        Fate::Expressible => avoidable("it can be computed from values that exist"),
        Fate::Joined => avoidable("it had a value on each path there, and those values exist"),
        Fate::ArgumentRemoved if is_own_parameter => under(&ARGUMENT_REMOVED, "callers no longer pass it"),
        Fate::ArgumentRemoved => unavoidable("it came from an argument that callers no longer pass"),
        Fate::Elsewhere => unavoidable("its value is now computed elsewhere"),
        Fate::SymbolDeleted | Fate::Undefined => unavoidable("it came from something that was deleted"),
        Fate::Deleted(Opcode::Alloca) => unavoidable("it came from stack memory that was deleted"),
        Fate::Deleted(opcode) => unavoidable(&format!("it came from a deleted `{}`", opcode.keyword())),
    }
}

/// All offsets outside `spans`, which are sorted and disjoint.
fn complement(spans: impl Iterator<Item = Span>) -> SmallVec<[Span; 4]> {
    let (mut gaps, mut start) = (SmallVec::new(), Offset(0));
    for span in spans.chain([Span { start: Offset(u32::MAX), end: Offset(u32::MAX) }]) {
        gaps.extend(Some(Span { start, end: span.start }).filter(|gap| gap.size() > 0));
        start = span.end;
    }
    gaps
}
