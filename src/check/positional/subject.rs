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

/// The variables of an earlier frame, by their indices.
#[derive(Default)]
pub(super) struct Pairing {
    /// Each with the variable of a later frame that it has become, if any.
    pub pairs: Vec<(usize, Option<usize>)>,
    /// Those that cannot be told from a namesake, when one of them is missing.
    pub doubtful: Vec<usize>,
}

type Indexed<'i> = (&'i Variable<'i>, usize);

impl Pairing {
    /// Namesakes are paired in the order of their lines if none is missing, since an edit may have moved the
    /// lines. Otherwise the line, and then the place among the parameters or the block, must be the same.
    pub fn of(aligned: &Alignment, partner: ScopeId, frame: ScopeId, mapped: Mapped) -> Self {
        fn sorted<'i>(body: &Body<'i>, frame: ScopeId) -> Vec<Indexed<'i>> {
            let mut all: Vec<_> = body.variables_in(frame).map(|at| (&body.function.variables[at], at)).collect();
            all.sort_by_key(|&(it, _)| (&it.name, it.line, it.argument, it.scope));
            all
        }
        let body = aligned.body(mapped.instance);
        let (mut then, now) = (sorted(body, partner), sorted(aligned.after, frame));
        let mut pairing = Self { pairs: Vec::with_capacity(then.len()), ..Self::default() };
        let was_in = |it: &Variable| (it.argument, Some(body.classes().class[it.scope]));
        let is_in = |it: &Variable| (it.argument, aligned.scopes[it.scope].map(|it| it.scope));
        // The blocks of one macro share a position, but in unchanged code each still has its own instructions.
        let code_of = |body: &Body, it: &Variable| body.function.scopes[it.scope].spans.first().copied();
        let by_code = |pairing: &mut Self, twins: &mut [Indexed], heirs: &[Indexed]| {
            if aligned.is_same_code {
                let (had, has) = (|it: &Variable| code_of(body, it), |it: &Variable| code_of(aligned.after, it));
                pairing.pair_by((twins, had), (heirs, has), |pairing, twins, _| pairing.doubt(twins));
            } else {
                pairing.doubt(twins);
            }
        };
        for namesakes in then.chunk_by_mut(|a, b| a.0.name == b.0.name) {
            let heirs = equal_range(&now, |(it, _)| &*it.name, &*namesakes[0].0.name);
            if pairing.pair_in_order(namesakes, heirs) {
                continue;
            }
            for twins in namesakes.chunk_by_mut(|a, b| a.0.line == b.0.line) {
                let heirs = equal_range(heirs, |(it, _)| mapped.unshift_line(it.line), twins[0].0.line);
                if !pairing.pair_in_order(twins, heirs) {
                    pairing.pair_by((twins, was_in), (heirs, is_in), by_code);
                }
            }
        }
        pairing.pairs.sort_unstable();
        pairing
    }

    fn pair_in_order(&mut self, twins: &[Indexed], heirs: &[Indexed]) -> bool {
        let is_clear = heirs.is_empty() || heirs.len() == twins.len();
        if is_clear {
            self.pairs.extend(twins.iter().zip(0..).map(|(twin, at)| (twin.1, heirs.get(at).map(|heir| heir.1))));
        }
        is_clear
    }

    /// Pairs those that are in one place, and hands each group that this does not settle to `otherwise`.
    fn pair_by<Place: Ord>(
        &mut self,
        (twins, was_in): (&mut [Indexed], impl Fn(&Variable) -> Place),
        (heirs, is_in): (&[Indexed], impl Fn(&Variable) -> Place),
        otherwise: impl Fn(&mut Self, &mut [Indexed], &[Indexed]),
    ) {
        let (then, now) = (|it: &Indexed| was_in(it.0), |it: &Indexed| is_in(it.0));
        let mut heirs = heirs.to_vec();
        twins.sort_by_key(then);
        heirs.sort_by_key(now);
        // An heir in a new place could be any of them.
        let has_strays = heirs.iter().any(|heir| equal_range(twins, then, now(heir)).is_empty());
        for alike in twins.chunk_by_mut(|a, b| then(a) == then(b)) {
            let heirs = equal_range(&heirs, now, then(&alike[0]));
            if has_strays && heirs.is_empty() {
                self.doubt(alike);
            } else if !self.pair_in_order(alike, heirs) {
                otherwise(self, alike, heirs);
            }
        }
    }

    fn doubt(&mut self, twins: &[Indexed]) {
        self.doubtful.extend(twins.iter().map(|twin| twin.1));
    }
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
