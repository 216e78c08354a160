//! A surviving source position keeps its file, its lexical blocks and its inlined frames.

use index_vec::IndexVec;
use rustc_hash::{FxHashMap, FxHashSet};

use super::alignment::{Alignment, Earlier};
use super::body::{Ancestor, Body, Named};
use super::frames::{InstanceId, Mapped};
use crate::check::rules::preservation::{FILE_CHANGED, INLINED_FRAME_LOST, SCOPE_LOST};
use crate::check::{Finding, Outcome, Rule};
use crate::inventory::code::{Place, Step};
use crate::inventory::{Offset, ScopeId, ScopeKind, file_name};
use crate::ir::unquote;

/// What has left its scope. The variables that this hides are no further findings.
#[derive(Default)]
pub(super) struct Strays {
    /// Later instructions.
    pub steps: FxHashSet<Offset>,
    /// The classes of the earlier scopes that they left.
    pub left: FxHashSet<(InstanceId, ScopeId)>,
}

struct Checker<'r, 'c, 'i> {
    aligned: &'r Alignment<'c, 'i>,
    strays: Strays,
    findings: &'r mut Vec<Finding>,
    moved_files: FxHashSet<(&'i str, &'i str)>,
}

pub(super) fn check(aligned: &Alignment, outcome: &mut Outcome) -> Strays {
    let mut checker = Checker {
        aligned,
        strays: Strays::default(),
        findings: &mut outcome.findings,
        moved_files: FxHashSet::default(),
    };
    if aligned.is_same_code {
        checker.same_code();
    } else {
        aligned.after.code.enumerate().for_each(|(at, step)| _ = checker.changed_step(at, step));
        checker.merged_calls();
    }
    checker.strays
}

impl<'c, 'i> Checker<'_, 'c, 'i> {
    /// Nothing was merged or moved, so each instruction has exactly the scopes that it had.
    fn same_code(&mut self) {
        let Alignment { origin, after, scopes, .. } = self.aligned;
        let class = |scope: ScopeId| origin.classes().class[scope];
        // For each later scope, an earlier one that has the same scopes around it.
        let mut twins = IndexVec::<ScopeId, Option<ScopeId>>::new();
        for (scope, mapped) in after.function.scopes.iter().zip(scopes) {
            let (twin, parent) = (mapped.map(|mapped| mapped.scope), scope.parent.map(|parent| twins[parent]));
            twins.push(twin.filter(|&twin| origin.function.scopes[twin].parent.map(|it| Some(class(it))) == parent));
        }
        let mut verdicts = FxHashMap::default();
        for ((at, now), then) in after.code.enumerate().zip(&origin.code.steps) {
            let Some((then, now)) = then.place.zip(now.place) else { continue };
            let outermost_left = || {
                let was = origin.chain(then.scope).map(class);
                let is = after.chain(now.scope).map(|scope| scopes[scope].map(|mapped| mapped.scope));
                let kept: FxHashSet<ScopeId> = is.clone().flatten().collect();
                let is_same = was.clone().map(Some).eq(is);
                (!is_same).then(|| was.filter(|class| !kept.contains(class)).last().unwrap_or(then.scope))
            };
            let is_twin = twins[now.scope] == Some(class(then.scope));
            let left =
                if is_twin { None } else { *verdicts.entry((then.scope, now.scope)).or_insert_with(outermost_left) };
            let earlier = Earlier { instance: InstanceId::OWN, at };
            match left {
                // An instruction at line 0 claims no position, so a pass may give it any scope around the old one.
                Some(_) if now.position.line == 0 && then.position.line != 0 => {}
                Some(left) => self.report_stray(at, earlier, left),
                None if now.position.line != 0 && !self.is_same_file(origin, then, now) => {
                    self.report_file(at, earlier)
                }
                None => {}
            }
        }
    }

    fn changed_step(&mut self, at: Offset, step: &Step<'i>) -> Option<()> {
        let (Mapped { instance, scope, .. }, candidates) = self.aligned.candidates(step)?;
        let (body, now) = (self.aligned.body(instance), step.place?);
        let Some(first) = candidates.clone().next() else { return self.foreign_position(at, step) };
        let earlier = self.aligned.matched(at).unwrap_or(Earlier { instance, at: first });
        let places = candidates.filter_map(|at| body.code[at].place);
        let class = |scope| body.classes().class[scope];
        if !places.clone().any(|then| class(then.scope) == scope) {
            // One instruction for several has the innermost scope that they shared.
            let mut inside = places.clone().filter(|then| body.chain(then.scope).any(|outer| class(outer) == scope));
            let one = inside.next();
            let may_be_merged = one.is_some_and(|one| {
                self.aligned.matched(at).is_none() || inside.any(|other| class(other.scope) != class(one.scope))
            });
            if !may_be_merged {
                let kept: FxHashSet<ScopeId> = body.chain(scope).map(class).collect();
                let left = body
                    .chain(self.aligned.step(earlier).place?.scope)
                    .map(class)
                    .take_while(|it| !kept.contains(it))
                    .last()?;
                self.report_stray(at, earlier, left);
                return Some(());
            }
        }
        if !places.clone().any(|then| self.is_same_file(body, then, now)) {
            self.report_file(at, earlier);
        }
        Some(())
    }

    /// An instruction that is known by its name has kept its line, in the frame of another function.
    fn foreign_position(&mut self, at: Offset, step: &Step<'i>) -> Option<()> {
        let Ancestor { body, named: Named::Step(was), is_copy: true } = self.aligned.ancestor(step.name?)? else {
            return None;
        };
        let (then, now, after) = (body.code[was].place?, step.place?, self.aligned.after);
        let function_of = |body: &Body<'i>, scope: ScopeId| {
            Some(&body.function.scopes[body.classes().frame[scope]].kind.subprogram()?.name)
        };
        let is_stray = then.position == now.position && body.code[was].opcode == step.opcode;
        (is_stray && function_of(body, then.scope)? != function_of(after, now.scope)?).then_some(())?;
        let instance = self.aligned.scopes[now.scope]?.instance;
        self.strays.steps.insert(at);
        let frame = body.classes().frame[then.scope];
        if self
            .strays
            .left
            .insert((instance, if body.id == self.aligned.body(instance).id { frame } else { ScopeId::ROOT }))
        {
            self.report(&INLINED_FRAME_LOST, at, (body, was), frame, "has left");
        }
        Some(())
    }

    /// A call at line 0 that stands for several inlined from one function stays in that function.
    fn merged_calls(&mut self) {
        let aligned = self.aligned;
        let is_merged = |step: &Step| {
            step.place.is_some_and(|place| place.position.line == 0) && step.opcode.is_call() && !step.is_intrinsic()
        };
        let mut vanished_calls = FxHashMap::default();
        for (at, step) in aligned.after.code.enumerate().filter(|(_, step)| is_merged(step)) {
            let Some((callee, mapped)) = step.callee().zip(step.place.and_then(|place| aligned.scopes[place.scope]))
            else {
                continue;
            };
            let (body, instance) = (aligned.body(mapped.instance), mapped.instance);
            let vanished = vanished_calls.entry(instance).or_insert_with(|| {
                let mut by_callee = FxHashMap::<_, Vec<_>>::default();
                for (was, callee) in body.code.enumerate().filter_map(|(was, then)| Some((was, then.callee()?))) {
                    if aligned.heirs(Earlier { instance, at: was }).is_empty() {
                        by_callee.entry(callee).or_default().extend(body.code[was].place.map(|place| (was, place)));
                    }
                }
                by_callee
            });
            let Some(originals @ [(was, _), _, ..]) = vanished.get(&callee).map(Vec::as_slice) else { continue };
            // The inlined function of each original that is directly under the merged call's frame.
            let entered = |place: &Place| {
                let frames = body.chain(place.scope).filter(|&scope| body.classes().frame[scope] == scope);
                let frame = frames.take_while(|&frame| body.classes().class[frame] != mapped.frame).last()?;
                let ScopeKind::Inlined { callee, .. } = &body.function.scopes[frame].kind else { return None };
                (place.position.line != 0).then_some((callee, frame))
            };
            let Some((shared, frame)) = entered(&originals[0].1) else { continue };
            if originals.iter().all(|(_, place)| entered(place).is_some_and(|(callee, _)| callee == shared))
                && self.strays.left.insert((instance, frame))
            {
                self.report(
                    &INLINED_FRAME_LOST,
                    at,
                    (body, *was),
                    frame,
                    "stands for several that were all in, but is outside,",
                );
            }
        }
    }

    /// The same build in another folder names each file differently, but not just some.
    fn is_same_file(&self, body: &Body, then: Place, now: Place) -> bool {
        let is_home = |body: &Body, place: Place| {
            let frame = &body.function.scopes[body.classes().frame[place.scope]];
            frame.kind.subprogram().is_some_and(|subprogram| subprogram.file == unquote(place.file))
        };
        then.file == now.file
            || (is_home(body, then) && is_home(self.aligned.after, now))
            || file_name(&unquote(then.file)) == file_name(&unquote(now.file))
    }

    fn report_stray(&mut self, at: Offset, earlier: Earlier, left: ScopeId) {
        let body = self.aligned.body(earlier.instance);
        self.strays.steps.insert(at);
        if self.strays.left.insert((earlier.instance, body.classes().class[left])) {
            let is_frame = matches!(body.function.scopes[left].kind, ScopeKind::Inlined { .. });
            let rule = if is_frame { &INLINED_FRAME_LOST } else { &SCOPE_LOST };
            let verb = if left == ScopeId::ROOT { "has moved into an inner scope of" } else { "has left" };
            self.report(rule, at, (body, earlier.at), left, verb);
        }
    }

    fn report(&mut self, rule: &'static Rule, at: Offset, (body, was): (&Body, Offset), left: ScopeId, verb: &str) {
        let (name, what) = match &body.function.scopes[left].kind {
            ScopeKind::Block(start) => ("block", format!("the block at line {}", start.line)),
            ScopeKind::Inlined { callee: it, .. } | ScopeKind::Subprogram(it) => {
                (&*it.name, format!("the frame of `{}`", it.name))
            }
        };
        let message = format!("`{}` {verb} {what}", body.code[was].opcode.keyword());
        self.push(rule, at, (body, was), name, message);
    }

    fn report_file(&mut self, at: Offset, earlier: Earlier) {
        let Some((then, now)) = self.aligned.step(earlier).place.zip(self.aligned.after.code[at].place) else { return };
        if self.moved_files.insert((then.file, now.file)) {
            let (was_in, is_in) = (unquote(then.file), unquote(now.file));
            let message =
                format!("code from line {} of `{was_in}` now claims that line of `{is_in}`", then.position.line);
            let name = file_name(&was_in);
            self.push(&FILE_CHANGED, at, (self.aligned.body(earlier.instance), earlier.at), name, message);
        }
    }

    fn push(&mut self, rule: &'static Rule, at: Offset, (body, was): (&Body, Offset), name: &str, message: String) {
        let after = self.aligned.after;
        let scope = after.code[at].place.map_or(ScopeId::ROOT, |place| place.scope);
        self.findings.push(Finding {
            source: body.source_of(was),
            evidence: body.evidence(body.code[was].origin, body.show_placed_step(was), after.show_placed_step(at)),
            ..after.finding(rule, scope, name, message)
        });
    }
}
