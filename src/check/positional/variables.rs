//! Where a variable was in scope and had a value at a surviving position, it still has one there.
//!
//! Passes move arithmetic, loads and branches freely, and a variable is not expected to follow
//! them. So in changed code a gap counts at calls, stores and returns, and elsewhere only if the
//! variable has no value left at all.

use std::cell::LazyCell;
use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::alignment::{Alignment, Earlier};
use super::body::Body;
use super::evidence::show_binding;
use super::frames::Mapped;
use super::lineage::Kinship;
use super::points::{Point, Points, extent_at, holds, makes_code};
use super::recovery::{Fate, Recovery};
use super::scopes::Strays;
use super::stale;
use crate::check::phrases::describe;
use crate::check::rules::ir_integrity::SIZE_MISMATCH;
use crate::check::rules::preservation::*;
use crate::check::{Excuse, Finding, Outcome, Rule};
use crate::inventory::code::{Binding, Holds, Stretch};
use crate::inventory::{Extent, Offset, ScopeId, ScopeKind, Span, Variable};
use crate::ir::{Fragment, Opcode};

/// At how many of the positions where a variable has no value an avoidable loss is looked for.
const MAX_PROBES: u32 = 24;

const FRAME_MERGED: Excuse = Excuse("inlined frame merged with another");
const FRAME_UNKNOWN: Excuse = Excuse("inlined frame of a function that was not there before");

/// One earlier variable in one later frame.
pub(super) struct Subject<'c, 'i> {
    pub body: &'c Body<'i>,
    pub variable: &'i Variable<'i>,
    pub index: usize,
    pub bindings: &'i [Binding<'i>],
    /// The later frame, and what it was.
    pub frame: ScopeId,
    pub mapped: Mapped,
    /// The later variable, if there is one.
    pub heir: Option<usize>,
}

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
        for (index, heir) in pair_variables(body, partner, after, frame, mapped) {
            let (variable, bindings) = (&body.function.variables[index], body.code.bindings_of(index));
            let subject = Subject { body, variable, index, bindings, frame, mapped, heir };
            let finding = moved(aligned, &subject, strays)
                .or_else(|| gap(aligned, &subject, points, &mut recovery))
                .or_else(|| stale::check(aligned, &subject, points))
                .or_else(|| resized(aligned, &subject));
            if let Some(judged) = judged.get_mut(index).filter(|_| body.id == aligned.origin.id) {
                *judged |= finding.is_some() || heir.is_some();
            }
            outcome.findings.extend(finding);
        }
        labels(aligned, body, partner, frame, mapped, outcome);
    }
    if aligned.kinship == Kinship::Same {
        outcome.excuse(Excuse::CODE_GONE, judged.iter().filter(|&&judged| !judged).count() as u64);
    }
}

fn has_same_records(one: &Body, other: &Body) -> bool {
    let binding = |it: &Binding| (it.at, it.holds, it.is_misfit);
    let is_same_binding =
        |(a, b): (&Binding, &Binding)| binding(a) == binding(b) && a.value == b.value && a.expression == b.expression;
    let is_same_variable = |(a, b): (&Variable, &Variable)| a.scope == b.scope && a.name == b.name;
    let (a, b) = (one.function, other.function);
    (a.variables.len(), a.labels.len(), one.code.bindings.len())
        == (b.variables.len(), b.labels.len(), other.code.bindings.len())
        && a.variables.iter().zip(&b.variables).all(is_same_variable)
        && one.code.storage == other.code.storage
        && one.code.bindings.iter().zip(&other.code.bindings).all(is_same_binding)
}

/// Each variable of an earlier frame with the variable of a later frame that it has become.
///
/// Namesakes are paired in the order of their lines if none is missing, since an edit may have
/// moved the lines. Otherwise the line, and then the place among the parameters, must be the same.
fn pair_variables(
    body: &Body,
    partner: ScopeId,
    after: &Body,
    frame: ScopeId,
    mapped: Mapped,
) -> Vec<(usize, Option<usize>)> {
    fn sorted<'i>(body: &Body<'i>, frame: ScopeId) -> Vec<(&'i Variable<'i>, usize)> {
        let mut all: Vec<_> = body.variables_in(frame).map(|index| (&body.function.variables[index], index)).collect();
        all.sort_by_key(|&(it, _)| (&it.name, it.line, it.argument, it.scope));
        all
    }
    let (then, now) = (sorted(body, partner), sorted(after, frame));
    let mut pairs = Vec::with_capacity(then.len());
    for namesakes in then.chunk_by(|a, b| a.0.name == b.0.name) {
        let heirs = super::body::equal_range(&now, |(it, _)| &*it.name, &*namesakes[0].0.name);
        if heirs.len() == namesakes.len() {
            pairs.extend(namesakes.iter().zip(heirs).map(|(then, now)| (then.1, Some(now.1))));
            continue;
        }
        for twins in namesakes.chunk_by(|a, b| a.0.line == b.0.line) {
            let heirs = super::body::equal_range(heirs, |(it, _)| mapped.unshift_line(it.line), twins[0].0.line);
            if heirs.len() == twins.len() {
                pairs.extend(twins.iter().zip(heirs).map(|(then, now)| (then.1, Some(now.1))));
            } else if heirs.is_empty() || twins[0].0.argument.is_some() {
                let heir =
                    |twin: &Variable| heirs.iter().find(|(heir, _)| heir.argument == twin.argument).map(|heir| heir.1);
                pairs.extend(twins.iter().map(|&(twin, index)| (index, heir(twin))));
            }
        }
    }
    pairs.sort_unstable();
    pairs
}

impl<'i> Subject<'_, 'i> {
    pub fn finding(&self, aligned: &Alignment, rule: &'static Rule, what: &str) -> Finding {
        let Variable { name, argument, .. } = self.variable;
        let inlined = match &aligned.after.function.scopes[self.frame].kind {
            ScopeKind::Inlined { callee, .. } => format!(" of the inlined `{}`", callee.name),
            _ => String::new(),
        };
        aligned.after.finding(rule, self.frame, name, format!("{}{inlined} {what}", describe(name, argument.is_some())))
    }

    /// A finding that shows `binding` in force at `point` before, and the nearest record there after.
    pub fn finding_at(
        &self,
        aligned: &Alignment,
        rule: &'static Rule,
        what: &str,
        binding: &Binding,
        point: Point,
    ) -> Finding {
        let (after, name) = (aligned.after, &self.variable.name);
        let later = self.heir.map_or(&[][..], |heir| after.code.bindings_of(heir));
        let in_force = later.iter().rfind(|it| it.at == point.after || after.code.dominates(it.at, point.after));
        let now =
            in_force.map(|binding| show_binding(binding, name)).unwrap_or_default() + &after.show_step(point.after);
        let then = show_binding(binding, name) + &self.body.show_step(point.before);
        let origin = if binding.origin == crate::ir::Origin::NEW {
            self.body.code[Offset(binding.at.0.saturating_sub(1))].origin
        } else {
            binding.origin
        };
        Finding {
            source: self.body.source_of(point.before),
            evidence: self.body.evidence(origin, then, now),
            ..self.finding(aligned, rule, what)
        }
    }

    pub fn is_in_scope(&self, at: Offset) -> bool {
        holds(&self.body.function.scopes[self.variable.scope].spans, at)
    }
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

/// The worst position at which the variable had a value and now has none, or less of one.
fn gap<'c, 'i>(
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

    if let [Binding { holds: Holds::Home, value, .. }] = bindings
        && let Some((slot, is_promoted)) = recovery.slot_at(instance, &body.uses().in_record(value))
        && (is_promoted || (heir.is_some() && !aligned.is_same_code))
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
fn lacks(tracks: &[(Option<Fragment>, SmallVec<[Stretch; 2]>)], piece: Option<Fragment>, at: Offset) -> bool {
    let overlaps =
        |other: Option<Fragment>| piece.zip(other).is_none_or(|(a, b)| a.offset < b.end() && b.offset < a.end());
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

/// A label stays as long as the code that it marks.
fn labels(aligned: &Alignment, body: &Body, partner: ScopeId, frame: ScopeId, mapped: Mapped, outcome: &mut Outcome) {
    let after = aligned.after;
    for label in body.function.labels.iter().filter(|label| body.classes().frame[label.scope] == partner) {
        if after.function.labels.iter().any(|it| it.name == label.name && after.classes().frame[it.scope] == frame) {
            continue;
        }
        let marked =
            (label.at.0..body.code.block_of(label.at).span.end.0).map(Offset).filter(|&at| makes_code(&body.code[at]));
        let mut heirs =
            marked.filter_map(|at| Some((at, *aligned.heirs(Earlier { instance: mapped.instance, at }).first()?)));
        let Some((then, now)) = heirs.next() else {
            outcome.excuse(Excuse::CODE_GONE, 1);
            continue;
        };
        let shown = format!("#dbg_label({})\n{}", crate::ir::quote(&*label.name), body.show_step(then));
        outcome.findings.push(Finding {
            source: body.source_of(then),
            evidence: body.evidence(body.code[then].origin, shown, after.show_step(now)),
            ..after.finding(
                &LABEL_LOST,
                frame,
                &label.name,
                format!("label `{}` is gone, and the code that it marked is not", label.name),
            )
        });
    }
}
