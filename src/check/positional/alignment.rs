//! Matches a later function's instructions with the earlier ones that they are.

use std::cell::OnceCell;

use index_vec::IndexVec;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Comparison;
use super::body::{Ancestor, Body, BodyId, Named, only};
use super::frames::{Frames, Instance, InstanceId, MAX_CANDIDATES, Mapped};
use super::lineage::{Kinship, is_same_source};
use crate::inventory::code::{BlockAt, Code, Step};
use crate::inventory::{Offset, ScopeId};
use crate::ir::{Name, Opcode, Tagged};

/// An earlier instruction, in one copy of its function.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Earlier {
    pub instance: InstanceId,
    pub at: Offset,
}

/// The later instructions that each earlier one became.
type Heirs = FxHashMap<(BodyId, Offset), SmallVec<[Offset; 2]>>;

/// A later function beside what it came from.
pub(super) struct Alignment<'c, 'i> {
    pub comparison: &'c Comparison<'i>,
    pub after: &'c Body<'i>,
    pub origin: &'c Body<'i>,
    pub kinship: Kinship,
    /// Whether the two have the same instructions in the same order, so that only debug info can differ.
    pub is_same_code: bool,
    pub instances: IndexVec<InstanceId, Instance<'c, 'i>>,
    /// What each later scope was.
    pub scopes: IndexVec<ScopeId, Option<Mapped>>,
    /// What each later instruction was; empty for the same code.
    matches: Vec<Option<Earlier>>,
    heirs: OnceCell<Heirs>,
    copies: OnceCell<FxHashMap<BodyId, SmallVec<[InstanceId; 2]>>>,
    surviving_blocks: OnceCell<FxHashSet<(InstanceId, BlockAt)>>,
}

impl<'c, 'i> Alignment<'c, 'i> {
    /// `None` for a function that came from nowhere.
    pub fn of(comparison: &'c Comparison<'i>, after: &'c Body<'i>) -> Option<Self> {
        let (origin, kinship) = comparison.lineage.origins[after.id]?;
        let origin = &comparison.before.bodies[origin];
        let is_same_code = is_same_code(origin.code, after.code);
        let Frames { instances, scopes } = Frames::map(&comparison.before, origin, after, is_same_code);
        let (matches, heirs, copies, surviving_blocks) = Default::default();
        let mut aligned = Self {
            comparison,
            after,
            origin,
            kinship,
            is_same_code,
            instances,
            scopes,
            matches,
            heirs,
            copies,
            surviving_blocks,
        };
        if !is_same_code {
            aligned.matches = after.code.steps.iter().map(|step| aligned.find_match(step)).collect();
        }
        Some(aligned)
    }

    /// Whether both sides have a subprogram, and the later one is the function's own.
    pub fn keeps_subprogram(&self) -> bool {
        let both = self.origin.function.subprogram().zip(self.after.function.subprogram());
        both.is_some_and(|(then, now)| self.kinship == Kinship::Outlined || is_same_source(then, now))
    }

    pub fn body(&self, instance: InstanceId) -> &'c Body<'i> {
        self.instances[instance].body
    }

    pub fn step(&self, earlier: Earlier) -> &'i Step<'i> {
        &self.body(earlier.instance).code[earlier.at]
    }

    /// What the later instruction at `at` was.
    pub fn matched(&self, at: Offset) -> Option<Earlier> {
        if self.is_same_code { Some(Earlier { instance: InstanceId::OWN, at }) } else { self.matches[at.0 as usize] }
    }

    /// Each later instruction that is an earlier one.
    pub fn pairs(&self) -> impl Iterator<Item = (Offset, Earlier)> {
        self.after.code.enumerate().filter_map(|(at, _)| Some((at, self.matched(at)?)))
    }

    pub fn ancestor(&self, name: Name) -> Option<Ancestor<'c, 'i>> {
        self.comparison.before.ancestor(Some(self.origin), name)
    }

    /// The earlier block that a later one is, by its name.
    pub fn earlier_block(&self, block: BlockAt) -> Option<(&'c Body<'i>, BlockAt)> {
        match self.ancestor(self.after.code.blocks[block].name)? {
            Ancestor { body, named: Named::Block(block), is_copy: true } => Some((body, block)),
            _ => None,
        }
    }

    /// The earlier instructions at the source position of a later one.
    pub fn candidates(&self, step: &Step) -> Option<(Mapped, impl Iterator<Item = Offset> + Clone + use<'c, 'i>)> {
        let place = step.place.filter(|place| place.position.line != 0)?;
        let mapped = self.scopes[place.scope]?;
        let candidates = self.body(mapped.instance).steps_at(mapped.frame, mapped.unshift(place.position));
        Some((mapped, candidates.take(MAX_CANDIDATES)))
    }

    /// Position and opcode decide. The name, the callee and the block's name settle a tie.
    fn find_match(&self, step: &Step) -> Option<Earlier> {
        let (Mapped { instance, .. }, candidates) = self.candidates(step)?;
        let body = self.body(instance);
        let does_the_same = |at: Offset| {
            let opcode = body.code[at].opcode;
            opcode == step.opcode || (opcode.is_call() && step.opcode.is_call())
        };
        let alike = candidates.filter(|&at| does_the_same(at));
        let by_name = || match self.ancestor(step.name?)? {
            Ancestor { body: owner, named: Named::Step(at), .. } if owner.id == body.id && does_the_same(at) => {
                let (then, now) = (body.code[at].place?, step.place?);
                (then.position == self.scopes[now.scope]?.unshift(now.position)).then_some(at)
            }
            _ => None,
        };
        let by_callee_and_block = || {
            let callee = step.callee();
            let same_callee = alike.clone().filter(|&at| body.code[at].callee() == callee);
            only(same_callee.clone()).or_else(|| {
                let (owner, block) = self.earlier_block(step.block)?;
                only(same_callee.filter(|&at| owner.id == body.id && body.code[at].block == block))
            })
        };
        let at = only(alike.clone()).or_else(by_name).or_else(by_callee_and_block)?;
        Some(Earlier { instance, at })
    }

    /// The later instructions that are copies of an earlier one, and not just something at its position.
    pub fn heirs(&self, earlier: Earlier) -> SmallVec<[Offset; 2]> {
        if self.is_same_code {
            return smallvec::smallvec![earlier.at];
        }
        let body = self.body(earlier.instance).id;
        let all = self.heirs.get_or_init(|| self.index_heirs()).get(&(body, earlier.at));
        let is_of_this_copy = |&at: &Offset| match self.after.code[at].place.and_then(|place| self.scopes[place.scope])
        {
            Some(mapped) if self.body(mapped.instance).id == body => mapped.instance == earlier.instance,
            _ => earlier.instance == InstanceId::OWN || self.copies_of(body).len() == 1,
        };
        all.into_iter().flatten().copied().take(MAX_CANDIDATES).filter(is_of_this_copy).collect()
    }

    /// The instances of one earlier function.
    pub fn copies_of(&self, body: BodyId) -> &[InstanceId] {
        let copies = self.copies.get_or_init(|| {
            let mut copies = FxHashMap::<_, SmallVec<_>>::default();
            self.instances.iter_enumerated().for_each(|(id, it)| copies.entry(it.body.id).or_default().push(id));
            copies
        });
        copies.get(&body).map_or(&[], |copies| copies)
    }

    fn index_heirs(&self) -> FxHashMap<(BodyId, Offset), SmallVec<[Offset; 2]>> {
        let mut heirs = FxHashMap::<_, SmallVec<_>>::default();
        for (at, step) in self.after.code.enumerate() {
            let by_name = step.name.and_then(|name| match self.ancestor(name)? {
                Ancestor { body, named: Named::Step(at), is_copy: true } if body.code[at].opcode == step.opcode => {
                    Some((body.id, at))
                }
                _ => None,
            });
            // A value with a lasting name that is not found by it has been replaced.
            let is_it = |then: &Step| match then.name {
                Some(name) if name.number().is_none() => then.callee().is_some() && then.callee() == step.callee(),
                _ => true,
            };
            let by_position =
                || self.matched(at).filter(|&it| is_it(self.step(it))).map(|it| (self.body(it.instance).id, it.at));
            if let Some(key) = by_name.or_else(by_position) {
                heirs.entry(key).or_default().push(at);
            }
        }
        heirs
    }

    /// Whether any instruction of an earlier block is still there.
    pub fn block_survives(&self, instance: InstanceId, block: BlockAt) -> bool {
        let find_all = || self.pairs().map(|(_, earlier)| (earlier.instance, self.step(earlier).block)).collect();
        self.is_same_code || self.surviving_blocks.get_or_init(find_all).contains(&(instance, block))
    }
}

fn is_same_code(one: &Code, other: &Code) -> bool {
    let line = |step: &Step| step.place.map(|place| place.position).filter(|position| position.line != 0);
    let is_same_step = |(one, other): (&Step, &Step)| {
        let have_other_tags = || {
            let tags = one.name.and_then(Tagged::of).zip(other.name.and_then(Tagged::of));
            tags.is_some_and(|(one, other)| one.original != other.original)
        };
        let are_at_other_lines = || line(one).zip(line(other)).is_some_and(|(one, other)| one != other);
        one.opcode == other.opcode
            && (one.name == other.name || !have_other_tags())
            && (one.text == other.text || one.opcode == Opcode::Phi || !are_at_other_lines())
    };
    one.steps.len() == other.steps.len()
        && one
            .blocks
            .iter()
            .zip(&other.blocks)
            .all(|(one, other)| one.span == other.span && one.successors == other.successors)
        && one.steps.iter().zip(&other.steps).all(is_same_step)
}
