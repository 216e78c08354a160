//! Which earlier function each later one came from.

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;

use super::body::{Body, BodyId, Side};
use crate::inventory::{ScopeId, Subprogram};

/// How a later function relates to the one that it came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kinship {
    /// It has the same symbol.
    Same,
    /// It is a copy, or the body under a new name.
    Clone,
    /// It is a piece that was cut out, with a subprogram made up for it.
    Outlined,
}

pub(super) struct Lineage {
    /// For each later function.
    pub origins: IndexVec<BodyId, Option<(BodyId, Kinship)>>,
    /// For each earlier function, whether any later one came from it.
    pub has_heir: IndexVec<BodyId, bool>,
}

impl Lineage {
    pub fn trace(before: &Side, after: &Side) -> Self {
        let origins: IndexVec<BodyId, _> = after.bodies.iter().map(|body| origin_of(before, body)).collect();
        let mut has_heir = index_vec![false; before.bodies.len()];
        origins.iter().flatten().for_each(|&(origin, _)| has_heir[origin] = true);
        Self { origins, has_heir }
    }
}

fn origin_of(before: &Side, body: &Body) -> Option<(BodyId, Kinship)> {
    let symbol = body.symbol();
    // An unnamed function's number may have been another's.
    let is_unnamed = symbol.bytes().all(|byte| byte.is_ascii_digit());
    if let Some(same) = before.with_symbol(symbol).filter(|_| !is_unnamed) {
        return Some((same.id, Kinship::Same));
    }
    let Some(subprogram) = body.function.subprogram() else {
        return donor_of_names(before, body).map(|donor| (donor, Kinship::Clone));
    };
    let stems = symbol.rmatch_indices('.').filter_map(|(dot, _)| before.with_symbol(&symbol[..dot]));
    let is_copied = |stem: &&Body| stem.function.subprogram().is_some_and(|it| is_same_source(it, subprogram));
    if let Some(original) = stems.clone().find(is_copied).or_else(|| before.with_subprogram(subprogram)) {
        return Some((original.id, Kinship::Clone));
    }
    let parent = stems.map(|stem| stem.id).next().or_else(|| donor_of_names(before, body))?;
    Some((parent, Kinship::Outlined))
}

/// Whether two subprograms describe one source function. Lines are left out, as an edit moves them.
pub(super) fn is_same_source(one: &Subprogram, other: &Subprogram) -> bool {
    one.name == other.name
}

/// The earlier function that most of the tagged names in `body`'s own frame come from.
fn donor_of_names(before: &Side, body: &Body) -> Option<BodyId> {
    let is_inlined = |scope| body.classes().frame[scope] != ScopeId::ROOT;
    let own_steps = body.code.steps.iter().filter(|step| !step.place.is_some_and(|place| is_inlined(place.scope)));
    let names = own_steps.filter_map(|step| step.name).chain(body.code.blocks.iter().map(|block| block.name));
    let mut votes = FxHashMap::<BodyId, u32>::default();
    for ancestor in names.filter_map(|name| before.ancestor(None, name)) {
        *votes.entry(ancestor.body.id).or_default() += 1;
    }
    votes.into_iter().max_by_key(|&(donor, votes)| (votes, donor)).map(|(donor, _)| donor)
}
