//! Every instruction has a location, unless LLVM's rules tell a pass to drop it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::alignment::{Alignment, Earlier};
use super::body::{Ancestor, Body, BodyId, Named};
use super::frames::{InstanceId, MAX_CANDIDATES};
use super::motion::Motion;
use super::points::makes_code;
use crate::check::rules::preservation::LOCATION_LOST;
use crate::check::{Excuse, Finding, Outcome};
use crate::inventory::code::{BlockAt, Step};
use crate::inventory::{Offset, ScopeId};
use crate::ir::{Name, Opcode};

const HAD_NONE: Excuse = Excuse("instruction had no location");
const MOVED: Excuse = Excuse("instruction moved to another block");
const MARKER: Excuse = Excuse("marker that makes no code");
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
    let mut judge = Judge {
        aligned,
        surviving_jumps: None,
        had_bare_landing_pad: None,
        motion: None,
        vanished: FxHashMap::default(),
    };
    // Instructions with no located one between them have one cause.
    let mut run: Vec<(Offset, Cause)> = Vec::new();
    for (at, step) in aligned.after.code.enumerate() {
        if step.place.is_some() && !run.is_empty() {
            outcome.findings.push(report(aligned, &std::mem::take(&mut run)));
        }
        match lacks_location(step).then(|| judge.cause(at, step)) {
            None => {}
            Some(Cause::Excused(MOVED)) => {
                // A pass gives what it inserts before an instruction that instruction's location.
                let feeds = |&mut (new, cause): &mut (Offset, Cause)| {
                    matches!(cause, Cause::New)
                        && new.0 + 1 == at.0
                        && aligned.after.uses().users(new).any(|(user, _)| user == at)
                };
                outcome.excuse(MOVED, 1 + u64::from(run.pop_if(feeds).is_some()));
            }
            Some(Cause::Excused(excuse)) => outcome.excuse(excuse, 1),
            Some(Cause::Undecided) => outcome.leave_undecided(UNNAMED),
            Some(cause) => run.push((at, cause)),
        }
    }
    outcome.findings.extend((!run.is_empty()).then(|| report(aligned, &run)));
}

type ByOpcodeAndCallee<'i> = FxHashMap<(Opcode, Option<Name<'i>>), Vec<Offset>>;

struct Judge<'r, 'c, 'i> {
    aligned: &'r Alignment<'c, 'i>,
    /// The earlier terminators whose positions some later terminator has.
    surviving_jumps: Option<FxHashSet<Earlier>>,
    had_bare_landing_pad: Option<bool>,
    motion: Option<Motion<'r, 'c, 'i>>,
    /// The earlier instructions that have no name to be found by and are not at their positions.
    vanished: FxHashMap<InstanceId, ByOpcodeAndCallee<'i>>,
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
        let cause = match step.name.and_then(|name| aligned.ancestor(name)) {
            _ if !makes_code(step) => Cause::Excused(MARKER),
            Some(Ancestor { body, named: Named::Step(was), .. }) => match self.cause_for_heir(step, body, was) {
                // A replacement inherits the name, and is not the same instruction.
                Cause::Excused(MOVED) if body.code[was].opcode != step.opcode => Cause::New,
                cause => cause,
            },
            _ if step.opcode == Opcode::LandingPad && self.had_bare_landing_pad() => Cause::Excused(HAD_NONE),
            _ if matches!(step.opcode, Opcode::Br | Opcode::Ret | Opcode::Resume) => self.cause_for_jump(at, step),
            _ => self.cause_for_nameless(at, step),
        };
        if matches!(cause, Cause::Excused(_)) {
            return cause;
        }
        let motion = self.motion.get_or_insert_with(|| Motion::new(aligned));
        match cause {
            _ if motion.is_assumed(at) => Cause::Excused(MARKER),
            _ if motion.looks_speculated(at) => Cause::Excused(MOVED),
            Cause::New if motion.looks_hoisted(at) => Cause::Excused(MOVED),
            cause => cause,
        }
    }

    /// A pass makes a landing pad only by copying one, and some compilers give them no location.
    fn had_bare_landing_pad(&mut self) -> bool {
        let instances = self.aligned.instances.iter_enumerated();
        let mut bodies =
            instances.filter(|(id, it)| self.aligned.copies_of(it.body.id).first() == Some(id)).map(|(_, it)| it.body);
        let is_bare = |step: &Step| step.opcode == Opcode::LandingPad && step.place.is_none();
        *self.had_bare_landing_pad.get_or_insert_with(|| bodies.any(|body| body.code.steps.iter().any(is_bare)))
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
    fn context(&self, at: Offset) -> Option<(InstanceId, BlockAt)> {
        let aligned = self.aligned;
        let start = aligned.after.code.block_of(at).span.start;
        let neighbour = (start.0..at.0).rev().take(64).find_map(|before| aligned.matched(Offset(before)));
        neighbour.map(|earlier| (earlier.instance, aligned.step(earlier).block)).or_else(|| {
            let (body, block) = aligned.earlier_block(aligned.after.code[at].block)?;
            Some((*aligned.copies_of(body.id).first()?, block))
        })
    }

    fn cause_for_jump(&mut self, at: Offset, step: &Step<'i>) -> Cause<'c, 'i> {
        let (aligned, block) = (self.aligned, &self.aligned.after.code.blocks[step.block]);
        let is_new_block = aligned.earlier_block(step.block).is_none() && block.name.number().is_none();
        let Some((instance, ended)) = self.context(at).filter(|_| !is_new_block) else {
            return Cause::Excused(NEW_JUMP);
        };
        let survivors = self.surviving_jumps.get_or_insert_with(|| {
            let terminators = aligned.after.code.blocks.iter().map(|block| &aligned.after.code[block.last()]);
            let at_position = terminators.filter_map(|step| aligned.candidates(step));
            at_position.flat_map(|(mapped, all)| all.map(move |at| Earlier { instance: mapped.instance, at })).collect()
        });
        let body = aligned.body(instance);
        let (ended, was) = (&body.code.blocks[ended], body.code.blocks[ended].last());
        let was_a_target = |&target: &BlockAt| {
            aligned
                .earlier_block(target)
                .is_some_and(|(owner, it)| owner.id == body.id && ended.successors.contains(&it))
        };
        // A jump to anywhere else ends code that a pass has added or merged in.
        let takes_its_place = (body.code[was].opcode == Opcode::Ret && instance == InstanceId::OWN)
            || block.successors.iter().any(was_a_target);
        match body.code[was].place {
            None => Cause::Excused(HAD_NONE),
            Some(_) if takes_its_place && !survivors.contains(&Earlier { instance, at: was }) => {
                Cause::Dropped(body, was)
            }
            Some(_) => Cause::Excused(NEW_JUMP),
        }
    }

    /// An instruction with no result, with a number, or with a name that a pass made up.
    fn cause_for_nameless(&mut self, at: Offset, step: &Step<'i>) -> Cause<'c, 'i> {
        let is_nameless = |step: &Step| step.name.is_none_or(|name| name.number().is_some());
        let (aligned, instance) = (self.aligned, self.context(at).map_or(InstanceId::OWN, |(instance, _)| instance));
        let body = aligned.body(instance);
        self.vanished.entry(instance).or_insert_with(|| {
            let mut vanished = FxHashMap::<_, Vec<_>>::default();
            for (was, then) in body.code.enumerate().filter(|(_, then)| is_nameless(then)) {
                if aligned.heirs(Earlier { instance, at: was }).is_empty() {
                    vanished.entry((then.opcode, then.callee())).or_default().push(was);
                }
            }
            vanished
        });
        let alike = self.vanished[&instance].get(&(step.opcode, step.callee())).filter(|_| is_nameless(step));
        let causes = alike.into_iter().flatten().take(MAX_CANDIDATES).map(|&was| self.cause_for_heir(step, body, was));
        let likelihood = |cause: &Cause| match cause {
            Cause::Excused(HAD_NONE) => 0,
            Cause::Dropped(..) => 1,
            _ => 2,
        };
        causes.min_by_key(likelihood).unwrap_or(Cause::New)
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
        (1, Cause::Dropped(body, was)) => match body.code[was].opcode.keyword() {
            same if same == opcode => format!("`{opcode}` has lost its location"),
            other => format!("`{opcode}` takes the place of `{other}` but not its location"),
        },
        (1, _) => format!("a new `{opcode}` has no location"),
        (2, _) => format!("`{opcode}` and one more instruction have no location"),
        (count, _) => format!("`{opcode}` and {} more instructions have no location", count - 1),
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
