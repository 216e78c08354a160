//! Every instruction has a location, unless LLVM's rules tell a pass to drop it.

use rustc_hash::FxHashSet;

use super::alignment::{Alignment, Earlier};
use super::body::{Ancestor, Body, BodyId, Named};
use crate::check::rules::preservation::LOCATION_LOST;
use crate::check::{Excuse, Finding, Outcome};
use crate::inventory::code::{BlockAt, Step};
use crate::inventory::{Offset, ScopeId};
use crate::ir::Opcode;

const HAD_NONE: Excuse = Excuse("instruction had no location");
const MOVED: Excuse = Excuse("instruction moved to another block");
const NEW_JUMP: Excuse = Excuse("new jump or return");
const UNNAMED: Excuse = Excuse("unnamed instruction that may have moved");

/// Why an instruction has no location.
#[derive(Clone, Copy)]
enum Cause<'c, 'i> {
    Excused(Excuse),
    Undecided,
    /// It had the location of this instruction, or replaces it.
    Dropped(&'c Body<'i>, Offset),
    New,
}

pub(super) fn check(aligned: &Alignment, outcome: &mut Outcome) {
    let lacks_location = |step: &Step| {
        step.place.is_none()
            && !step.is_misplaced
            && !matches!(step.opcode, Opcode::Phi | Opcode::Alloca | Opcode::Unreachable)
    };
    let mut judge = Judge { aligned, surviving_jumps: None };
    // Instructions with no located one between them have one cause.
    let mut run: Vec<(Offset, Cause)> = Vec::new();
    for (at, step) in aligned.after.code.enumerate() {
        if step.place.is_some() && !run.is_empty() {
            outcome.findings.push(report(aligned, &std::mem::take(&mut run)));
        }
        match lacks_location(step).then(|| judge.cause(at, step)) {
            None => {}
            Some(Cause::Excused(excuse)) => outcome.excuse(excuse, 1),
            Some(Cause::Undecided) => outcome.leave_undecided(UNNAMED),
            Some(cause) => run.push((at, cause)),
        }
    }
    outcome.findings.extend((!run.is_empty()).then(|| report(aligned, &run)));
}

struct Judge<'r, 'c, 'i> {
    aligned: &'r Alignment<'c, 'i>,
    /// The earlier terminators whose positions some later terminator has.
    surviving_jumps: Option<FxHashSet<Earlier>>,
}

impl<'c, 'i> Judge<'_, 'c, 'i> {
    fn cause(&mut self, at: Offset, step: &Step<'i>) -> Cause<'c, 'i> {
        let aligned = self.aligned;
        if aligned.is_same_code {
            return if aligned.origin.code[at].place.is_some() {
                Cause::Dropped(aligned.origin, at)
            } else {
                Cause::Excused(HAD_NONE)
            };
        }
        if let Some(Ancestor { body, named: Named::Step(was), .. }) = step.name.and_then(|name| aligned.ancestor(name))
        {
            return self.cause_for_heir(step, body, was);
        }
        if matches!(step.opcode, Opcode::Br | Opcode::Ret | Opcode::Resume) {
            return self.cause_for_jump(at, step);
        }
        self.cause_for_nameless(at, step)
    }

    fn cause_for_heir(&self, step: &Step, body: &'c Body<'i>, was: Offset) -> Cause<'c, 'i> {
        match body.code[was].place {
            None => Cause::Excused(HAD_NONE),
            Some(place) if place.position.line == 0 && body.code[was].opcode == Opcode::Phi => Cause::Excused(HAD_NONE),
            Some(_) if self.has_stayed(step.block, body, body.code[was].block) => Cause::Dropped(body, was),
            Some(_)
                if self.aligned.after.code.blocks[step.block].name.number().is_some()
                    && body.code.block_of(was).name.number().is_some() =>
            {
                Cause::Undecided
            }
            Some(_) => Cause::Excused(MOVED),
        }
    }

    /// Whether the later block is the earlier one, or one that always ran straight into it.
    fn has_stayed(&self, now: BlockAt, body: &Body, then: BlockAt) -> bool {
        let blocks = &body.code.blocks;
        let folded_into = |&block: &BlockAt| match blocks[block].predecessors.as_slice() {
            &[only] if blocks[only].successors.len() == 1 => Some(only),
            _ => None,
        };
        let is_own_entry =
            now == 0 && body.id == self.aligned.origin.id && blocks[BlockAt::new(0)].name.number().is_some();
        let known = self.aligned.earlier_block(now).filter(|(owner, _)| owner.id == body.id).map(|(_, block)| block);
        known
            .or(is_own_entry.then_some(now))
            .is_some_and(|known| std::iter::successors(Some(then), folded_into).take(64).any(|it| it == known))
    }

    /// The earlier block whose code runs just before the later instruction at `at`.
    fn context(&self, at: Offset) -> Option<(&'c Body<'i>, BlockAt, Option<Earlier>)> {
        let aligned = self.aligned;
        let start = aligned.after.code.block_of(at).span.start;
        match (start.0..at.0).rev().take(64).find_map(|before| aligned.matched(Offset(before))) {
            Some(earlier) => Some((aligned.body(earlier.instance), aligned.step(earlier).block, Some(earlier))),
            None => aligned.earlier_block(aligned.after.code[at].block).map(|(body, block)| (body, block, None)),
        }
    }

    fn cause_for_jump(&mut self, at: Offset, step: &Step<'i>) -> Cause<'c, 'i> {
        let aligned = self.aligned;
        let is_new_block = aligned.earlier_block(step.block).is_none()
            && aligned.after.code.blocks[step.block].name.number().is_none();
        let Some((body, block, neighbour)) = self.context(at).filter(|_| !is_new_block) else {
            return Cause::Excused(NEW_JUMP);
        };
        let was = body.code.blocks[block].last();
        let survivors = self.surviving_jumps.get_or_insert_with(|| {
            let terminators = aligned.after.code.blocks.iter().map(|block| &aligned.after.code[block.last()]);
            let at_position = terminators.filter_map(|step| aligned.candidates(step));
            at_position.flat_map(|(mapped, all)| all.map(move |at| Earlier { instance: mapped.instance, at })).collect()
        });
        let instance =
            neighbour.map(|it| it.instance).or_else(|| aligned.instances.position(|it| it.body.id == body.id));
        let target_was = |target: &BlockAt| {
            aligned
                .earlier_block(*target)
                .is_some_and(|(owner, it)| owner.id == body.id && body.code.blocks[block].successors.contains(&it))
        };
        let then = &body.code[was];
        if then.place.is_none() {
            Cause::Excused(HAD_NONE)
        } else if instance.is_none_or(|instance| survivors.contains(&Earlier { instance, at: was })) {
            Cause::Excused(NEW_JUMP)
        } else if then.opcode == Opcode::Ret && body.id == aligned.origin.id
            || aligned.after.code.blocks[step.block].successors.iter().any(target_was)
        {
            Cause::Dropped(body, was)
        } else {
            Cause::Excused(NEW_JUMP)
        }
    }

    /// An instruction with no result, with a number, or with a name that a pass made up.
    fn cause_for_nameless(&self, at: Offset, step: &Step<'i>) -> Cause<'c, 'i> {
        let aligned = self.aligned;
        let body = self.context(at).map_or(aligned.origin, |(body, ..)| body);
        let could_be_old = step.name.is_none_or(|name| name.number().is_some());
        let is_alike = |then: &Step| {
            then.opcode == step.opcode
                && then.name.is_none_or(|name| name.number().is_some())
                && then.callee() == step.callee()
        };
        let instance = aligned.instances.position(|it| it.body.id == body.id);
        let is_gone = |was| instance.is_some_and(|instance| aligned.heirs(Earlier { instance, at: was }).is_empty());
        let mut cause = Cause::New;
        for (was, then) in body.code.enumerate().filter(|&(was, then)| could_be_old && is_alike(then) && is_gone(was)) {
            match self.cause_for_heir(step, body, was) {
                Cause::Excused(HAD_NONE) => return Cause::Excused(HAD_NONE),
                found @ Cause::Dropped(..) => cause = found,
                found if matches!(cause, Cause::New) && then.place.is_some() => cause = found,
                _ => {}
            }
        }
        cause
    }
}

fn report<'c, 'i>(aligned: &Alignment<'c, 'i>, run: &[(Offset, Cause<'c, 'i>)]) -> Finding {
    let after = aligned.after;
    let (first, opcode) = (run[0].0, after.code[run[0].0].opcode.keyword());
    let dropped = run
        .iter()
        .filter_map(|&(_, cause)| if let Cause::Dropped(body, was) = cause { Some((body, was)) } else { None });
    let neighbours = (0..first.0).rev().chain(first.0..after.code.steps.len() as u32).map(Offset);
    let neighbour = neighbours.clone().find(|&at| after.code[at].place.is_some());
    let nearest = || neighbours.clone().find_map(|at| aligned.matched(at)).map(|it| (aligned.body(it.instance), it.at));
    let (body, was) = dropped.clone().next().or_else(nearest).unwrap_or((aligned.origin, Offset(0)));
    let message = match (run.len(), run[0].1) {
        (1, Cause::Dropped(..)) => format!("a `{opcode}` has lost its location"),
        (1, _) => format!("a new `{opcode}` has no location"),
        (count, _) => format!("{count} instructions, the first a `{opcode}`, have no location"),
    };
    let scope =
        neighbour.and_then(|at| after.code[at].place).map_or(ScopeId::ROOT, |place| after.classes().frame[place.scope]);
    let mut shown = FxHashSet::<(BodyId, Offset)>::default();
    let then = dropped
        .filter(|&(body, was)| shown.insert((body.id, was)))
        .take(4)
        .map(|(body, was)| body.show_step(was))
        .collect();
    let now = run.iter().take(4).map(|&(at, _)| after.show_step(at)).collect();
    Finding {
        source: body.source_of(was),
        evidence: body.evidence(body.code[was].origin, then, now),
        ..after.finding(&LOCATION_LOST, scope, opcode, message)
    }
}
