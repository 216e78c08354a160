//! The functions that may merge, and what their linkage allows.

use std::borrow::Cow;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Merging;
use super::classes::{CandidateId, Candidates};
use super::shape::{Shape, Writer, coarse_hash};
use super::spelling::Spellings;
use crate::ir::{BlockId, Function, GlobalKind, Linkage, MdId, Module, Name, UnnamedAddress};
use crate::transform::Outcome;
use crate::transform::context::Context;
use crate::transform::obstacles::{Obstacle, Obstacles, UNKNOWN_SYNTAX};
use crate::transform::symbols::marked_used;
use crate::transform::walk::Encoding;

/// A definition that may have an equal.
#[derive(Debug)]
pub(super) struct Candidate<'a> {
    /// Its place among the module's functions.
    pub index: usize,
    pub rank: Rank<'a>,
    pub comdat: Option<Name<'a>>,
    /// Why a thunk cannot, or is not worth making to, replace its body.
    pub no_thunk: Option<Obstacle>,
    /// Whether the options and its linkage let it become an alias.
    pub may_be_alias: bool,
    /// Whether the options and its linkage let another function's address stand for its own.
    pub may_lose_address: bool,
    /// The nodes by which indirect calls to it are checked.
    pub type_checks: Vec<MdId>,
    pub shape: Option<Shape>,
}

/// Of equal functions, the least keeps its body.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank<'a> {
    /// The linker may drop it along with its comdat, so that nothing outside that may call it.
    pub is_comdat_local: bool,
    pub is_odr: bool,
    /// Whether the linker may put a different function in its place.
    pub is_interposable: bool,
    is_local: bool,
    name: Cow<'a, [u8]>,
}

impl Candidate<'_> {
    /// Whether the linker may choose another module's definition, so that thunks need a body of this module's own.
    pub fn is_replaceable(&self) -> bool {
        self.rank.is_interposable || self.rank.is_odr
    }
}

/// The picked definitions that share a coarse hash with another, best first.
pub(super) fn find<'a>(
    options: &Merging,
    context: &Context<'a>,
    module: &Module<'a>,
    outcome: &mut Outcome,
) -> Candidates<'a> {
    let obstacles = Obstacles::of(module);
    let picked =
        module.functions.par_iter().enumerate().filter(|(_, it)| it.is_emitted() && options.selection.picks(it));
    let hashed =
        picked.map(|(index, it)| obstacles.to_forwarding(context, it).map_or(Ok((index, coarse_hash(it))), Err));
    let hashed = outcome.without_skipped(hashed.collect());
    let mut counts: FxHashMap<u64, usize> = FxHashMap::default();
    hashed.iter().for_each(|&(_, hash)| *counts.entry(hash).or_default() += 1);

    let linking = Linking::of(module);
    let paired = hashed.into_iter().filter(|(_, hash)| counts[hash] > 1);
    let mut candidates: Candidates =
        paired.map(|(index, _)| linking.candidate(options, index, &module.functions[index])).collect();
    candidates.raw.sort_by(|a, b| a.rank.cmp(&b.rank));

    let ids: FxHashMap<Name, CandidateId> =
        candidates.iter_enumerated().map(|(id, it)| (module.functions[it.index].symbol.name, id)).collect();
    candidates.raw.par_iter_mut().with_min_len(16).for_each_init(
        || Spellings::new(context),
        |spellings, candidate| {
            let (function, metadata) = (&module.functions[candidate.index], &module.metadata);
            let (is_interposable, out, references) = (candidate.rank.is_interposable, Encoding::default(), Vec::new());
            let writer =
                Writer { context, metadata, candidates: &ids, spellings, function, is_interposable, out, references };
            candidate.shape = writer.write();
        },
    );
    outcome.skipped.add(UNKNOWN_SYNTAX, candidates.iter().filter(|candidate| candidate.shape.is_none()).count());
    candidates
}

/// What the module as a whole says about its symbols.
struct Linking<'a> {
    has_semantic_interposition: bool,
    used: FxHashSet<Name<'a>>,
    aliased: FxHashSet<Name<'a>>,
}

impl<'a> Linking<'a> {
    fn of(module: &Module<'a>) -> Self {
        let aliases = module.globals.iter().filter(|it| matches!(it.kind, GlobalKind::Alias | GlobalKind::IFunc));
        Self {
            has_semantic_interposition: module
                .flag("SemanticInterposition")
                .is_some_and(|(_, it)| it.number() != Some(0)),
            used: marked_used(module),
            aliased: aliases.flat_map(|alias| alias.referents()).collect(),
        }
    }

    fn candidate(&self, options: &Merging, index: usize, function: &Function<'a>) -> Candidate<'a> {
        let symbol = &function.symbol;
        let is_local = symbol.linkage.is_local();
        let is_preemptible =
            !is_local && !["dso_local", "hidden", "protected"].iter().any(|it| symbol.qualifiers.contains(it));
        let rank = Rank {
            is_comdat_local: is_local && symbol.comdat.is_some(),
            is_odr: matches!(symbol.linkage, Linkage::LinkOnceOdr | Linkage::WeakOdr),
            is_interposable: symbol.linkage.is_interposable() || (self.has_semantic_interposition && is_preemptible),
            is_local,
            name: if symbol.name.number().is_some() { Cow::default() } else { symbol.name.bytes() },
        };
        let is_tiny = function.blocks.len() == 1 && function.blocks[BlockId::ENTRY].instructions.len() == 1;
        let is_unnamed = symbol.unnamed_address == UnnamedAddress::Everywhere;
        let type_checks = symbol.attachments.iter().filter(|it| matches!(it.kind, "type" | "kcfi_type"));
        Candidate {
            index,
            comdat: symbol.comdat,
            no_thunk: function.variadic.then_some("variadic").or(is_tiny.then_some("smaller than a thunk")),
            may_be_alias: options.alias && is_unnamed && !self.aliased.contains(&symbol.name),
            may_lose_address: options.redirect
                && is_unnamed
                && !rank.is_interposable
                && !self.used.contains(&symbol.name),
            type_checks: type_checks.map(|attachment| attachment.node).collect(),
            rank,
            shape: None,
        }
    }
}
