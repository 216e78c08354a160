//! Carries out the merges: thunks, redirected uses, aliases and deletions.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::classes::{CandidateId, Candidates, Class};
use super::uses::{self, Redirections};
use super::{Merging, survivor};
use crate::ir::{Function, Global, GlobalKind, Linkage, Module, Name, Symbol};
use crate::transform::context::{Context, type_of};
use crate::transform::obstacles::Obstacle;
use crate::transform::symbols::{FreshNames, insert_before};
use crate::transform::thunk::{Installer, Move, Thunk, new_home};
use crate::transform::{Outcome, debug};

pub(super) struct Rewrite<'r, 'a> {
    pub options: &'r Merging,
    pub context: Context<'a>,
    pub candidates: Candidates<'a>,
    pub module: &'r mut Module<'a>,
    pub outcome: &'r mut Outcome,
}

/// A function that is to give up its body.
struct Merged<'a> {
    id: CandidateId,
    name: Name<'a>,
    /// The function that has the body from now on.
    body: Name<'a>,
    /// That function's address, as a constant of this one's type.
    body_address: String,
    /// The same for the function whose address may stand for its own.
    new_address: Option<String>,
    /// Why it is not a thunk.
    obstacle: Option<Obstacle>,
}

impl<'a> Rewrite<'_, 'a> {
    pub fn run(mut self, classes: &[Class]) {
        let mut newly_described = self.lend_debug_info(classes);
        let merged = self.make_thunks(classes);
        if self.options.redirect {
            self.redirect(&merged);
            newly_described.extend(merged.iter().map(|merged| merged.body));
        }
        debug::locate_calls(self.module, &newly_described);
        self.remove(merged);
    }

    fn function(&self, id: CandidateId) -> &Function<'a> {
        &self.module.functions[self.candidates[id].index]
    }

    /// Describes each survivor that has no subprogram as one of its equals was, and returns their names.
    fn lend_debug_info(&mut self, classes: &[Class]) -> FxHashSet<Name<'a>> {
        let mut borrowers = FxHashSet::default();
        for class in classes {
            let is_entered_through_survivor =
                |id: CandidateId| self.options.redirect || self.candidates[id].no_thunk.is_none();
            let others = class.others.iter().filter(|other| is_entered_through_survivor(other.id));
            let mut described = others.map(|it| self.function(it.id)).filter(|it| it.subprogram().is_some());
            let lender = self.function(class.survivor).subprogram().map_or_else(|| described.next().cloned(), |_| None);
            if let Some(lender) = lender {
                let survivor = &mut self.module.functions[self.candidates[class.survivor].index];
                survivor::borrow_debug_info(&self.context, &mut self.module.metadata, survivor, lender);
                borrowers.insert(survivor.symbol.name);
                self.outcome.done.add("bodies given their equal's debug info", 1);
            }
        }
        borrowers
    }

    /// Drops from each survivor what holds for it alone, and aligns it for all whose address it may take.
    fn fit_survivors(&mut self, classes: &[Class]) {
        let promises = |class: &Class| {
            survivor::unshared_promises(
                self.function(class.survivor),
                class.others.iter().map(|it| self.function(it.id)),
            )
        };
        for (class, promises) in classes.iter().zip(classes.par_iter().map(promises).collect::<Vec<_>>()) {
            let sharers = class.others.iter().filter(|it| it.address.is_some() || self.candidates[it.id].may_be_alias);
            let alignment = sharers.filter_map(|other| self.function(other.id).alignment).max();
            let survivor = &mut self.module.functions[self.candidates[class.survivor].index];
            survivor.alignment = survivor.alignment.max(alignment);
            for (place, kind) in promises {
                place.get_mut(survivor).attachments.retain(|attachment| attachment.kind != kind);
            }
        }
    }

    fn make_thunks(&mut self, classes: &[Class]) -> Vec<Merged<'a>> {
        self.fit_survivors(classes);
        let mut fresh = FreshNames::of(self.module);
        let home_of = |class: &Class| {
            let survivor = self.function(class.survivor);
            let is_needed = self.candidates[class.survivor].is_replaceable();
            is_needed.then(|| new_home(survivor, fresh.after(survivor.symbol.name, ".body")))
        };
        let mut homes: Vec<Option<Function>> = classes.iter().map(home_of).collect();
        let planned = classes.par_iter().zip(&homes).flat_map(|(class, home)| {
            let body = home.as_ref().unwrap_or(self.function(class.survivor));
            let own = home.par_iter().map(|_| (class.survivor, None));
            let all = own.chain(class.others.par_iter().map(|other| (other.id, other.address)));
            all.map(|(id, address)| self.plan(id, body, address))
        });
        let (merged, thunks): (Vec<Merged>, Vec<Option<Thunk>>) = planned.unzip();

        let (installer, mut moves) = (Installer::of(self.module), Vec::new());
        let mut homes: FxHashMap<_, _> =
            classes.iter().zip(&mut homes).filter_map(|(it, home)| Some((it.survivor, home.take()?))).collect();
        for (id, thunk) in merged.iter().zip(thunks).filter_map(|(merged, thunk)| Some((merged.id, thunk?))) {
            let index = self.candidates[id].index;
            match homes.remove(&id) {
                Some(home) => moves.push(Move { index, home, thunk }),
                None => installer.replace_body(&mut self.context, self.module, index, thunk),
            }
        }
        let homes = installer.move_bodies(&mut self.context, self.module, moves);
        self.outcome.done.add("bodies moved out of replaceable functions", homes.len());
        insert_before(self.module, homes);
        merged
    }

    fn plan(
        &self,
        id: CandidateId,
        body: &Function<'a>,
        address: Option<CandidateId>,
    ) -> (Merged<'a>, Option<Thunk<'a>>) {
        let (candidate, function) = (&self.candidates[id], self.function(id));
        // A function that becomes an alias is a thunk in between, so that its body can move.
        let thunk = candidate.no_thunk.filter(|_| !candidate.may_be_alias).map_or(Ok(()), Err).and_then(|()| {
            Thunk::new(&self.context, &self.module.metadata, function, body, &[])
                .ok_or("its arguments cannot be passed on")
        });
        let pointer = self.context.pointer_to(function);
        let merged = Merged {
            id,
            name: function.symbol.name,
            body: body.symbol.name,
            body_address: self.context.address_as(body, &pointer),
            new_address: address.map(|address| self.context.address_as(self.function(address), &pointer)),
            obstacle: thunk.as_ref().err().copied(),
        };
        (merged, thunk.ok())
    }

    fn redirect(&mut self, merged: &[Merged<'a>]) {
        let final_ones = merged.iter().filter(|merged| !self.candidates[merged.id].rank.is_interposable);
        let calls: Redirections = final_ones.map(|merged| (merged.name, merged.body_address.clone())).collect();
        self.outcome.done.add("calls redirected", uses::redirect_calls(self.module, &calls));
        let addresses: Redirections = merged.iter().filter_map(|it| Some((it.name, it.new_address.clone()?))).collect();
        uses::redirect_all(self.module, &addresses);
    }

    /// Erases or makes aliases of those that the options allow, and counts what became of each.
    fn remove(&mut self, merged: Vec<Merged<'a>>) {
        let erasable = if self.options.erase { erasable(self.module) } else { FxHashSet::default() };
        let (mut erased, mut aliases) = (Redirections::default(), Redirections::default());
        for Merged { id, name, body_address, obstacle, .. } in merged {
            if erasable.contains(&name) {
                erased.insert(name, body_address);
            } else if self.candidates[id].may_be_alias {
                aliases.insert(name, body_address);
            } else if let Some(obstacle) = obstacle {
                self.outcome.skipped.add(obstacle, 1);
            } else {
                self.outcome.done.add("thunks made", 1);
            }
        }
        self.outcome.done.add("functions erased", erased.len());
        self.outcome.done.add("aliases made", aliases.len());
        let is_removed =
            |it: &mut Function<'a>| erased.contains_key(&it.symbol.name) || aliases.contains_key(&it.symbol.name);
        for function in self.module.functions.extract_if(.., is_removed) {
            let target = aliases.get(&function.symbol.name);
            self.module.globals.extend(target.map(|target| alias(&self.context, function, target)));
        }
        uses::redirect_all(self.module, &erased);
    }
}

/// The functions that nothing here uses, and that no other module relies on.
fn erasable<'a>(module: &Module<'a>) -> FxHashSet<Name<'a>> {
    let (used, mut members) = (uses::used_symbols(module), FxHashMap::<Name, usize>::default());
    module.symbols().filter_map(|symbol| symbol.comdat).for_each(|comdat| *members.entry(comdat).or_default() += 1);
    let symbols = module.definitions().map(|function| &function.symbol);
    symbols
        .filter(|symbol| {
            symbol.linkage.is_local() || matches!(symbol.linkage, Linkage::LinkOnce | Linkage::LinkOnceOdr)
        })
        .filter(|symbol| !used.contains(&symbol.name) && symbol.comdat.is_none_or(|comdat| members[&comdat] == 1))
        .map(|symbol| symbol.name)
        .collect()
}

fn alias<'a>(context: &Context<'a>, function: Function<'a>, target: &str) -> Global<'a> {
    Global {
        kind: GlobalKind::Alias,
        value_type: context.source.keep(type_of(&function)),
        value: context.source.keep(format!("{} {target}", context.pointer_to(&function))),
        symbol: Symbol { comdat: None, attachments: Vec::new(), ..function.symbol },
        ..Global::default()
    }
}
