//! Finds each function of one side on the other.
//!
//! Most are found by their symbol. The rest go through ever looser keys, since a symbol may hold a
//! hash or a counter, may be shared by static functions, or may be missing altogether.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};
use smallvec::SmallVec;

use crate::inventory::{Function, Role, file_name};
use crate::symbol;

/// One function, by its place in each side's list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pair {
    pub before: usize,
    pub after: usize,
}

pub(super) struct Pairing<'i, 'a> {
    /// In the earlier side's order.
    pub pairs: Vec<Pair>,
    /// Counts of the unpaired functions that have a subprogram.
    pub deleted: u64,
    pub added: u64,
    pub ambiguous: u64,
    /// The later side's functions that have an alias.
    owners: FxHashMap<&'i str, &'i Function<'a>>,
}

/// A function that is still to be paired.
struct Single<'i, 'a> {
    index: usize,
    function: &'i Function<'a>,
    stable: Cow<'i, str>,
    /// Its subprogram's name.
    name: &'i str,
    shape: u64,
}

/// Which functions may be paired when several have one key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Among {
    /// Any, since they are alike in all that is compared.
    Equals,
    /// None.
    Rivals,
}

impl<'i, 'a> Pairing<'i, 'a> {
    pub fn of(before: &'i [Function], after: &'i [Function<'a>]) -> Self {
        let emitted = |functions: &[Function]| -> Vec<usize> {
            (0..functions.len()).filter(|&index| functions[index].role != Role::NotEmitted).collect()
        };
        let (mut old, mut new) = (emitted(before), emitted(after));
        let mut pairs = Vec::with_capacity(old.len());
        join(
            &mut old,
            &mut new,
            Among::Rivals,
            (|&at| before[at].plain_symbol(), |&at| after[at].plain_symbol()),
            |&b, &a| {
                let fits = may_be_one(&before[b], &after[a]);
                pairs.extend(fits.then_some(Pair { before: b, after: a }));
                fits
            },
        );

        let (mut old, mut new) = (singles(before, old), singles(after, new));
        let mut round = |among, key: fn(&Single) -> u64| {
            join(&mut old, &mut new, among, (key, key), |b, a| {
                let fits = may_be_one(b.function, a.function);
                pairs.extend(fits.then_some(Pair { before: b.index, after: a.index }));
                fits
            });
        };
        round(Among::Equals, |one| hash((&one.stable, one.name, one.shape, file_name(&one.function.unit))));
        round(Among::Equals, |one| hash((&one.stable, one.name, one.shape)));
        round(Among::Rivals, |one| hash((&one.stable, one.name, &one.function.unit)));
        round(Among::Rivals, |one| hash((&one.stable, one.name, file_name(&one.function.unit))));
        round(Among::Rivals, |one| hash((&one.stable, one.name)));
        round(Among::Rivals, |one| hash(&one.stable));
        round(Among::Equals, |one| hash((one.own_symbol(), one.shape)));
        round(Among::Rivals, |one| hash((one.own_symbol(), file_name(&one.function.unit), one.is_part())));
        round(Among::Rivals, |one| hash((one.own_symbol(), one.is_part())));
        pairs.sort_unstable();

        let left: FxHashSet<&str> = new.iter().map(|one| &*one.stable).collect();
        let described = old.iter().filter(|one| one.function.subprogram().is_some());
        let (ambiguous, deleted): (Vec<_>, Vec<_>) = described.partition(|one| left.contains(&*one.stable));
        let added =
            new.iter().filter(|one| one.function.subprogram().is_some()).count().saturating_sub(ambiguous.len());
        let (deleted, ambiguous) = (deleted.len() as u64, ambiguous.len() as u64);
        Self { pairs, deleted, added: added as u64, ambiguous, owners: owners(after) }
    }

    /// The function of the later side whose code `function` names.
    pub fn owner_of(&self, function: &'i Function<'a>) -> &'i Function<'a> {
        match &function.role {
            Role::AliasOf(owner) => self.owners.get(&**owner).copied().unwrap_or(function),
            _ => function,
        }
    }
}

fn owners<'i, 'a>(functions: &'i [Function<'a>]) -> FxHashMap<&'i str, &'i Function<'a>> {
    let aliased = functions.iter().filter_map(|function| match &function.role {
        Role::AliasOf(owner) => Some(&**owner),
        _ => None,
    });
    let aliased: FxHashSet<&str> = aliased.collect();
    let owners =
        functions.iter().filter(|function| function.subprogram().is_some() && aliased.contains(&*function.symbol));
    owners.map(|function| (&*function.symbol, function)).collect()
}

fn singles<'i, 'a>(functions: &'i [Function<'a>], indices: Vec<usize>) -> Vec<Single<'i, 'a>> {
    let single = |index: usize| {
        let function = &functions[index];
        let name = function.subprogram().map_or("", |subprogram| &subprogram.name);
        Single { index, function, stable: symbol::stable(function.plain_symbol()), name, shape: shape(function) }
    };
    indices.into_par_iter().with_min_len(64).map(single).collect()
}

impl Single<'_, '_> {
    /// What its subprogram calls it, which has none of the suffixes that passes add to a symbol.
    fn own_symbol(&self) -> Cow<'_, str> {
        match self.function.subprogram() {
            Some(subprogram) if subprogram.linkage_name.is_empty() => self.name.into(),
            Some(subprogram) => symbol::stable(&subprogram.linkage_name),
            None => Cow::Borrowed(&self.stable),
        }
    }

    /// Whether it was split off from the function that its subprogram describes.
    fn is_part(&self) -> bool {
        self.stable.contains(".part.") || self.stable.contains(".cold")
    }
}

/// Offers `accept` the items that have one key, and removes those that it takes.
fn join<Old, New, Key: Hash + Eq>(
    old: &mut Vec<Old>,
    new: &mut Vec<New>,
    among: Among,
    (old_key, new_key): (impl Fn(&Old) -> Key, impl Fn(&New) -> Key),
    mut accept: impl FnMut(&Old, &New) -> bool,
) {
    if old.is_empty() || new.is_empty() {
        return;
    }
    let mut groups =
        FxHashMap::<Key, [SmallVec<[usize; 1]>; 2]>::with_capacity_and_hasher(old.len(), Default::default());
    for (at, item) in old.iter().enumerate() {
        groups.entry(old_key(item)).or_default()[0].push(at);
    }
    for (at, item) in new.iter().enumerate() {
        if let Some([_, group]) = groups.get_mut(&new_key(item)) {
            group.push(at);
        }
    }
    let (mut old_taken, mut new_taken) = (vec![false; old.len()], vec![false; new.len()]);
    for [olds, news] in groups.into_values() {
        if among == Among::Equals || (olds.len(), news.len()) == (1, 1) {
            for (b, a) in olds.into_iter().zip(news).filter(|&(b, a)| accept(&old[b], &new[a])) {
                (old_taken[b], new_taken[a]) = (true, true);
            }
        }
    }
    let (mut old_taken, mut new_taken) = (old_taken.into_iter(), new_taken.into_iter());
    old.retain(|_| old_taken.next() == Some(false));
    new.retain(|_| new_taken.next() == Some(false));
}

/// Not static functions with one name, which have neither unit nor source file in common.
fn may_be_one(before: &Function, after: &Function) -> bool {
    let (Some(old), Some(new)) = (before.subprogram(), after.subprogram()) else { return true };
    let agree = |old: &str, new: &str| old.is_empty() || new.is_empty() || file_name(old) == file_name(new);
    (before.is_external && after.is_external)
        || agree(&old.file, &new.file)
        || agree(&before.unit, &after.unit)
        || shape(before) == shape(after)
        || old.line == new.line
}

pub(super) fn hash(value: impl Hash) -> u64 {
    let mut hasher = FxHasher::default();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A digest of a function's scopes and variables, with no line number or symbol hash in it.
pub(super) fn shape(function: &Function) -> u64 {
    let mut hasher = FxHasher::default();
    for scope in &function.scopes {
        let callee = scope.kind.subprogram().filter(|_| scope.parent.is_some()).map(|callee| &callee.name);
        (scope.parent, callee, &scope.spans[..]).hash(&mut hasher);
    }
    for variable in &function.variables {
        (&variable.name, variable.scope, variable.argument).hash(&mut hasher);
        for available in &variable.available {
            available.span.hash(&mut hasher);
        }
    }
    hasher.finish()
}
