//! Pairs the variables of an earlier frame with those of a later one.

use super::alignment::Alignment;
use super::body::{Body, equal_range};
use super::evidence::show_binding;
use super::frames::Mapped;
use super::points::{Point, holds};
use crate::check::phrases::describe;
use crate::check::{Finding, Rule};
use crate::inventory::code::Binding;
use crate::inventory::{Offset, ScopeId, ScopeKind, Variable};
use crate::ir::Origin;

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

/// Each variable of an earlier frame with the variable of a later frame that it has become.
///
/// Namesakes are paired in the order of their lines if none is missing, since an edit may have
/// moved the lines. Otherwise the line, and then the place among the parameters, must be the same.
pub(super) fn pair_variables(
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
        let heirs = equal_range(&now, |(it, _)| &*it.name, &*namesakes[0].0.name);
        if heirs.len() == namesakes.len() {
            pairs.extend(namesakes.iter().zip(heirs).map(|(then, now)| (then.1, Some(now.1))));
            continue;
        }
        for twins in namesakes.chunk_by(|a, b| a.0.line == b.0.line) {
            let heirs = equal_range(heirs, |(it, _)| mapped.unshift_line(it.line), twins[0].0.line);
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
        let origin = if binding.origin == Origin::NEW {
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
