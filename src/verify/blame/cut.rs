//! Cuts a module down to one function and what it needs, so that the pipeline runs on it quickly.
//!
//! The result need not behave as the whole does: blame uses it only where the finding shows in it too.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::ir::{Function, GlobalKind, Linkage, Module, Name, Symbol};

/// A symbol's place in [`Module::symbols`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SymbolId(usize);

/// How much of a module stays.
#[derive(Debug, Clone, Copy)]
pub(super) enum Reach {
    /// The function and all that it refers to.
    Callees,
    /// Also the functions that call it, from which passes learn about its arguments.
    Callers,
}

/// A module, and which of its symbols refer to which.
pub(super) struct Cutter<'m, 'a> {
    module: &'m Module<'a>,
    /// The module without its symbols.
    shell: Module<'a>,
    by_name: FxHashMap<String, SymbolId>,
    referents: Vec<Vec<SymbolId>>,
    /// Those that metadata names, which always stay.
    pinned: Vec<SymbolId>,
}

impl<'m, 'a> Cutter<'m, 'a> {
    pub fn new(module: &'m Module<'a>) -> Self {
        let ids: FxHashMap<Name, SymbolId> =
            module.symbols().zip(0..).map(|(it, at)| (it.name, SymbolId(at))).collect();
        let named_in = |texts: &mut dyn Iterator<Item = &'a str>| {
            texts.flat_map(Name::globals_in).filter_map(|name| ids.get(&name).copied()).collect::<Vec<_>>()
        };
        let of_globals = module.globals.par_iter().map(|global| named_in(&mut [global.value].into_iter()));
        let of_functions = module.functions.par_iter().map(|function| named_in(&mut texts_of(function)));
        let mut shell = module.clone();
        (shell.globals, shell.functions, shell.summaries) = Default::default();
        Self {
            module,
            shell,
            by_name: ids.iter().map(|(name, &id)| (name.text().into_owned(), id)).collect(),
            referents: of_globals.chain(of_functions).collect(),
            pinned: named_in(&mut module.metadata.iter().map(|(_, node)| node.text)),
        }
    }

    /// The symbol called `name`, or the one that a pass made it from: `f` for `f.cold.1`.
    pub fn origin_of(&self, name: &str) -> Option<SymbolId> {
        super::ancestors(name).find_map(|name| self.by_name.get(name).copied())
    }

    /// The part of the module around `root`.
    pub fn cut(&self, root: SymbolId, reach: Reach) -> Module<'a> {
        let mut pending = [&self.pinned[..], &[root]].concat();
        if let Reach::Callers = reach {
            let symbols = self.referents.iter().zip(0..);
            pending.extend(symbols.filter(|(referents, _)| referents.contains(&root)).map(|(_, at)| SymbolId(at)));
        }
        let mut stays = vec![false; self.referents.len()];
        while let Some(SymbolId(at)) = pending.pop() {
            if !std::mem::replace(&mut stays[at], true) {
                pending.extend(&self.referents[at]);
            }
        }
        // A pass must not think that it sees every use of a symbol when some have been cut away.
        let mut is_shared = vec![false; stays.len()];
        let gone = self.referents.iter().zip(&stays).filter(|(_, stays)| !**stays);
        gone.flat_map(|(referents, _)| referents).for_each(|&SymbolId(at)| is_shared[at] = true);

        let mut part = self.shell.clone();
        for (global, at) in self.module.globals.iter().zip(0..).filter(|&(_, at)| stays[at]) {
            let global = part.globals.push_mut(global.clone());
            if is_shared[at] && global.kind != GlobalKind::Constant {
                expose(&mut global.symbol);
            }
        }
        for (function, at) in self.module.functions.iter().zip(self.module.globals.len()..).filter(|&(_, at)| stays[at])
        {
            let function = part.functions.push_mut(function.clone());
            if is_shared[at] {
                expose(&mut function.symbol);
            }
        }
        part.renumber();
        part.drop_unused_metadata();
        part
    }
}

fn texts_of<'a>(function: &Function<'a>) -> impl Iterator<Item = &'a str> {
    let records =
        function.records().flat_map(|record| [record.value, record.assignment.as_ref().map_or("", |it| it.address)]);
    function.instructions().map(|instruction| instruction.text).chain(records).chain([function.runtime])
}

fn expose(symbol: &mut Symbol) {
    symbol.linkage = match symbol.linkage {
        Linkage::Private | Linkage::Internal => Linkage::External,
        Linkage::LinkOnceOdr => Linkage::WeakOdr,
        Linkage::LinkOnce => Linkage::Weak,
        other => other,
    };
}
