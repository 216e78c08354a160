//! Decides which functions merge, before any is changed.
//!
//! Once two functions merge, a call to one is as good as a call to the other, so their callers are looked at
//! again. That holds whether or not the calls are then redirected.

use std::collections::BTreeSet;
use std::collections::hash_map::Entry;

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;

use super::candidate::Candidate;
use super::shape::Reference;
use crate::transform::Outcome;
use crate::transform::obstacles::Obstacle;

index_vec::define_index_type! {
    /// A candidate's place by rank, so that the lesser of two keeps its body.
    pub(super) struct CandidateId = u32;
}

pub(super) type Candidates<'a> = IndexVec<CandidateId, Candidate<'a>>;

/// Functions that do the same.
#[derive(Debug)]
pub(super) struct Class {
    pub survivor: CandidateId,
    pub others: Vec<Other>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Other {
    pub id: CandidateId,
    /// The function whose address may stand for its own.
    pub address: Option<CandidateId>,
}

/// What a reference leads to, as far as the merges so far go.
#[derive(PartialEq, Eq, Hash)]
enum Target {
    Body(CandidateId),
    Symbol(CandidateId),
}

/// Which candidate each has given way to, if any.
struct Successors(IndexVec<CandidateId, CandidateId>);

impl Successors {
    fn last(&mut self, mut id: CandidateId) -> CandidateId {
        while self.0[id] != id {
            self.0[id] = self.0[self.0[id]];
            id = self.0[id];
        }
        id
    }
}

pub(super) fn find(candidates: &Candidates, outcome: &mut Outcome) -> Vec<Class> {
    let (mut bodies, mut addresses) =
        (Successors(candidates.indices().collect()), Successors(candidates.indices().collect()));
    let mut refusals: IndexVec<CandidateId, Option<Obstacle>> = index_vec![None; candidates.len()];
    let shapes = twin_shapes(candidates);
    let references = |id: CandidateId| candidates[id].shape.as_ref().map_or(&[][..], |shape| &shape.references);
    // Those with few references go first, so that a caller of thousands waits for them and is looked at once.
    let queued = |id: CandidateId| (references(id).len(), id);
    let mut queue: BTreeSet<_> = candidates.indices().filter(|&id| shapes[id].is_some()).map(queued).collect();
    let mut users: IndexVec<CandidateId, Vec<CandidateId>> = index_vec![Vec::new(); candidates.len()];
    queue.iter().for_each(|&(_, user)| references(user).iter().for_each(|it| users[it.target].push(user)));

    // An entry that a merge makes stale names a target that never comes up again, so it can stay.
    let mut unique: FxHashMap<(Option<CandidateId>, Vec<Target>), CandidateId> = FxHashMap::default();
    while let Some((_, id)) = queue.pop_first() {
        if bodies.last(id) != id {
            continue;
        }
        let target =
            |&Reference { target, is_call }: &Reference| match is_call && !candidates[target].rank.is_interposable {
                true => Target::Body(bodies.last(target)),
                false => Target::Symbol(addresses.last(target)),
            };
        let equal = match unique.entry((shapes[id], references(id).iter().map(target).collect())) {
            Entry::Occupied(entry) => bodies.last(*entry.get()),
            Entry::Vacant(entry) => *entry.insert(id),
        };
        let (survivor, other) = (equal.min(id), equal.max(id));
        if survivor == other {
            continue;
        }
        refusals[other] = refusal(&candidates[survivor], &candidates[other]);
        if refusals[other].is_none() {
            bodies.0[other] = survivor;
            if gives_up_address(&candidates[survivor], &candidates[other]) {
                addresses.0[other] = survivor;
            }
            let affected = std::mem::take(&mut users[other]);
            queue.extend(affected.iter().copied().map(queued));
            users[survivor].extend(affected);
        }
    }

    refusals.into_iter().flatten().for_each(|reason| outcome.skipped.add(reason, 1));
    let mut members: IndexVec<CandidateId, Vec<Other>> = index_vec![Vec::new(); candidates.len()];
    for id in candidates.indices() {
        let (survivor, address) = (bodies.last(id), Some(addresses.last(id)).filter(|&address| address != id));
        members[survivor].extend((survivor != id).then_some(Other { id, address }));
    }
    let classes = members.into_iter_enumerated().filter(|(_, others)| !others.is_empty());
    classes.map(|(survivor, others)| Class { survivor, others }).collect()
}

/// For each candidate whose bytes are those of another, the first that has them.
fn twin_shapes(candidates: &Candidates) -> IndexVec<CandidateId, Option<CandidateId>> {
    let mut firsts: FxHashMap<&[u8], CandidateId> = FxHashMap::default();
    let mut shapes = index_vec![None; candidates.len()];
    for (id, shape) in candidates.iter_enumerated().filter_map(|(id, it)| Some((id, it.shape.as_ref()?))) {
        let first = *firsts.entry(&shape.bytes).or_insert(id);
        if first != id {
            (shapes[first], shapes[id]) = (Some(first), Some(first));
        }
    }
    shapes
}

fn refusal(survivor: &Candidate, other: &Candidate) -> Option<Obstacle> {
    if survivor.rank.is_comdat_local && survivor.comdat != other.comdat {
        return Some("its equal is local to another comdat");
    }
    // Both names must give up their bodies for one that the linker cannot replace.
    survivor.no_thunk.filter(|_| survivor.is_replaceable() && !(survivor.may_be_alias && other.may_be_alias))
}

fn gives_up_address(survivor: &Candidate, other: &Candidate) -> bool {
    other.may_lose_address && !survivor.is_replaceable() && survivor.type_checks == other.type_checks
}
