//! Judges the parameters, variables and blocks of one function.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Comparison;
use super::frames::{Both, ClassId, Side};
use super::function::Case;
use super::survival::is_same_code;
use crate::check::phrases;
use crate::check::rules::dwarf::COVERAGE_FELL;
use crate::check::rules::preservation::{PARAMETER_LOST, SCOPE_LOST, VARIABLE_LOST};
use crate::check::{Excuse, Finding};
use crate::inventory::{Reach, Ruler, ScopeId, ScopeKind, Variable};

const VALUE_WITHOUT_CODE: Excuse = Excuse("no code left where it had a value");
const RENAMED: Excuse = Excuse("variable renamed");

/// What makes two entries copies of one variable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key<'f> {
    class: ClassId,
    /// Against IR only; between two builds, an edit may have moved the declaration.
    line: u32,
    is_parameter: bool,
    name: &'f str,
}

/// One entry for a variable.
#[derive(Debug, Clone, Copy)]
struct Instance<'f> {
    key: Key<'f>,
    variable: &'f Variable<'f>,
    /// Counted from the start of its function.
    line: u32,
    is_in_block: bool,
    reach: Reach,
    has_value: bool,
}

/// The copies of one variable on each side.
type Group<'g, 'f> = Both<&'g [Instance<'f>]>;

pub(super) fn judge(case: &Case, comparison: &mut Comparison) {
    let before = copies(case, &case.frames.before, false);
    // Code generation owes a location and no more. Between two builds, one outside its scope is no use.
    let after = copies(case, &case.frames.after, case.terms.with_ir);
    let groups = groups(&before, &after);
    let newcomers = groups.iter().filter(|group| group.before.is_empty()).flat_map(|group| group.after);
    let newcomers: FxHashSet<_> = newcomers.map(|copy| (copy.key.class, copy.line, copy.variable.argument)).collect();

    let flattened = flattened_blocks(case, &groups);

    for group in &groups {
        let key = group.before.iter().chain(group.after).next().expect("a group has a copy").key;
        let frames = case.frames.classes[key.class].copies;
        let (had, has) = (with_value(group.before).count(), with_value(group.after).count());
        // A gain is held to the same measure on both sides.
        let covering = group.after.iter().filter(|copy| copy.reach.covered > 0).count();
        if covering > had && frames.before > 0 {
            let gained = (covering - had).saturating_sub(frames.after.saturating_sub(frames.before) as usize) as u64;
            *if key.is_parameter { &mut comparison.gains.parameters } else { &mut comparison.gains.variables } +=
                gained;
        }
        let Some(first) = with_value(group.before).next().filter(|first| !case.terms.statics.holds(first.variable))
        else {
            continue;
        };
        let outcome = &mut comparison.outcome;
        if frames.after == 0 {
            outcome.excuse(Excuse::CODE_GONE, had as u64);
        } else if !case.terms.with_ir
            && group.after.is_empty()
            && newcomers.contains(&(key.class, first.line, first.variable.argument))
        {
            outcome.excuse(RENAMED, 1);
        } else if let Some(finding) = loss(case, *group, frames) {
            outcome.findings.push(finding);
        } else {
            let reason = if case.terms.before_is_ir { VALUE_WITHOUT_CODE } else { Excuse::CODE_GONE };
            outcome.excuse(reason, had.saturating_sub(has) as u64);
            // A variable that has moved to a larger scope is bound to cover less of it.
            if flattened.binary_search_by_key(&first.variable.scope, |moved| moved.variable.scope).is_err() {
                outcome.findings.extend(fall(case, *group, first));
            }
        }
    }
    comparison.outcome.findings.extend(flattened.into_iter().map(|old| {
        let message =
            format!("the block of {} is gone, and its variables are now in another scope", describe(case, old));
        about(case, &SCOPE_LOST, old, message, old.reach.scope.into())
    }));
}

fn copies<'f>(case: &Case, side: &Side<'f, 'f>, anywhere: bool) -> Vec<Instance<'f>> {
    let ruler = Ruler::of_code(side.function);
    let copy = |variable: &'f Variable<'f>| {
        let (place, reach) = (side.place(variable.scope), ruler.reach(variable));
        let line = place.relative_line(variable.line);
        let key = Key {
            class: place.class,
            line: if case.terms.with_ir { line } else { 0 },
            is_parameter: variable.argument.is_some(),
            name: &variable.name,
        };
        let has_value = reach.covered > 0 || anywhere && !variable.available.is_empty();
        Instance { key, variable, line, is_in_block: place.frame != variable.scope, reach, has_value }
    };
    let mut copies: Vec<_> = side.function.variables.iter().map(copy).collect();
    copies.sort_by(|a, b| a.key.cmp(&b.key));
    copies
}

/// Merges two sorted lists.
fn groups<'g, 'f>(mut before: &'g [Instance<'f>], mut after: &'g [Instance<'f>]) -> Vec<Group<'g, 'f>> {
    let mut groups = Vec::with_capacity(before.len());
    while let Some(key) = before.first().into_iter().chain(after.first()).map(|copy| copy.key).min() {
        let take = |rest: &mut &'g [Instance<'f>]| {
            let group;
            (group, *rest) = rest.split_at(rest.iter().take_while(|copy| copy.key == key).count());
            group
        };
        groups.push(Both { before: take(&mut before), after: take(&mut after) });
    }
    groups
}

fn with_value<'g, 'f>(copies: &'g [Instance<'f>]) -> impl Iterator<Item = &'g Instance<'f>> {
    copies.iter().filter(|copy| copy.has_value)
}

/// The finding for a variable that has fewer copies with a value than its surviving code calls for.
fn loss(case: &Case, group: Group, frames: Both<u32>) -> Option<Finding> {
    let explained = with_value(group.after).count() + frames.before.saturating_sub(frames.after) as usize;
    let mut owed: Vec<_> = with_value(group.before).collect();
    if owed.len() <= explained {
        return None;
    }
    if case.terms.before_is_ir {
        owed.retain(|copy| case.survival().had_value(copy.variable));
    }
    let mut lost = owed.len().saturating_sub(explained);
    if owed.iter().any(|copy| copy.is_in_block) {
        // The block may be gone. An entry with no value shows that it is not, and so do its positions.
        let bare = |copies: &[Instance]| copies.len() - with_value(copies).count();
        let bare_before = if case.terms.before_is_ir { group.before.len() - owed.len() } else { bare(group.before) };
        let shown = bare(group.after).saturating_sub(bare_before);
        if shown < lost {
            let alive = owed.iter().filter(|copy| !copy.is_in_block || case.survival().has_code(copy.variable.scope));
            lost = shown.max(alive.count().saturating_sub(explained));
        }
    }
    let kept_lines: FxHashSet<u32> = with_value(group.after).map(|copy| copy.line).collect();
    let copy = owed.iter().find(|copy| !kept_lines.contains(&copy.line)).or(owed.first()).filter(|_| lost > 0)?;

    let what = describe(case, copy);
    let has = if group.after.is_empty() { "has no entry" } else { "has no location" };
    // The members of a parameter pack share their name.
    let copies = if frames.before > 1 || !copy.key.is_parameter { "copies" } else { "members" };
    let among = match owed.len() {
        1 => String::new(),
        all if all == lost => format!(" in any of its {all} {copies}"),
        all => format!(" in {lost} of its {all} {copies}"),
    };
    let message = match case.terms.before_is_ir {
        true => format!("{what} has a value in the IR, but {has} in DWARF{among}"),
        false if case.terms.with_ir => format!("{what} has a location in DWARF, but no value in the IR{among}"),
        false => format!("{what} {has}{among}; it had a value in {:.0}% of its scope", share(group.before).max(1.0)),
    };
    let rule = if copy.key.is_parameter { &PARAMETER_LOST } else { &VARIABLE_LOST };
    Some(about(case, rule, copy, message, u64::from(copy.reach.covered) * lost as u64))
}

/// The finding for a variable that has a value in much less of its scope than before.
fn fall(case: &Case, group: Group, first: &Instance) -> Option<Finding> {
    if case.terms.with_ir || with_value(group.after).next().is_none() {
        return None;
    }
    // With other copies than before, the mix may be all that has changed.
    let least = group.before.iter().map(|copy| share(std::slice::from_ref(copy))).fold(100.0, f64::min);
    let was = if group.before.len() == group.after.len() { share(group.before) } else { least };
    let is = share(group.after);
    (was - is > case.terms.standard.tolerance).then(|| {
        let message = format!("{} has a value in {is:.0}% of its scope, down from {was:.0}%", describe(case, first));
        let bytes: f64 = group.after.iter().map(|copy| f64::from(copy.reach.scope)).sum();
        about(case, &COVERAGE_FELL, first, message, (bytes * (was - is) / 100.0).round() as u64)
    })
}

/// The percentage of their scopes that `copies` cover.
fn share(copies: &[Instance]) -> f64 {
    let sum = |part: fn(Reach) -> u32| copies.iter().map(|copy| f64::from(part(copy.reach))).sum::<f64>();
    100.0 * sum(|reach| reach.covered) / sum(|reach| reach.scope).max(1.0)
}

/// One variable of each block, in order, whose variables have ended up in another's scope or in no block.
fn flattened_blocks<'g, 'f>(case: &Case, groups: &[Group<'g, 'f>]) -> Vec<&'g Instance<'f>> {
    let sole = groups.iter().filter_map(|group| match (group.before, group.after) {
        ([old], [new]) if old.line == new.line && !case.terms.statics.holds(old.variable) => Some((old, new)),
        _ => None,
    });
    let is_one_frame =
        |copy: &Instance| matches!(case.frames.classes[copy.key.class].copies, Both { before: 1, after: 1 });
    let mut moves: Vec<_> = sole.filter(|(old, _)| old.is_in_block && is_one_frame(old)).collect();
    moves.sort_by_key(|(old, _)| (old.variable.scope, old.variable.line));
    moves.dedup_by_key(|(old, _)| old.variable.scope);

    let mut taken = FxHashSet::default();
    moves.retain(|(_, new)| !new.is_in_block || !taken.insert(new.variable.scope));
    if !moves.is_empty()
        && !case.terms.with_ir
        && !is_same_code(case.frames.before.function, case.frames.after.function)
    {
        let wrappers = wrappers(&case.frames.before);
        moves.retain(|(old, _)| !wrappers.contains(&old.variable.scope));
    }
    moves.into_iter().map(|(old, _)| old).collect()
}

/// The blocks that may stand for no braces in the source: gcc puts one around a function's outermost locals.
fn wrappers(side: &Side) -> FxHashSet<ScopeId> {
    let mut only_block = FxHashMap::<ScopeId, Option<ScopeId>>::default();
    for (id, scope) in side.function.scopes.iter_enumerated() {
        let frame = side.place(id).frame;
        if matches!(scope.kind, ScopeKind::Block(_)) && scope.parent == Some(frame) {
            match only_block.entry(frame) {
                Entry::Vacant(first) => drop(first.insert(Some(id))),
                Entry::Occupied(mut another) => drop(another.insert(None)),
            }
        }
    }
    for local in side.function.variables.iter().filter(|variable| variable.argument.is_none()) {
        only_block.remove(&local.scope);
    }
    only_block.into_values().flatten().collect()
}

fn describe(case: &Case, copy: &Instance) -> String {
    let what = phrases::describe(copy.key.name, copy.key.is_parameter);
    match copy.key.class {
        ClassId::ROOT => what,
        class => format!("{what} of the inlined `{}`", case.frames.classes[class].name),
    }
}

fn about(case: &Case, rule: &'static crate::check::Rule, copy: &Instance, message: String, weight: u64) -> Finding {
    let Variable { scope, line, .. } = *copy.variable;
    Finding { name: copy.key.name.to_owned(), weight, ..case.finding(rule, scope, line, message) }
}
