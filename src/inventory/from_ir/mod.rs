//! Reads a module of IR into an inventory, and notes the debug info in it that is malformed.

mod descriptions;
mod function;
mod globals;
mod scopes;
mod variables;

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Defect, DefectKind, Function, Inventory, Medium, Role};
use crate::ir::{self, GlobalKind, MdId, Module, Name, Origin, Types};
use descriptions::Descriptions;

/// What the reader of each function needs to know about the module.
struct Context<'m, 'a> {
    module: &'m Module<'a>,
    types: Types<'a>,
    listed_units: FxHashSet<MdId>,
    symbols: Arc<FxHashSet<Name<'a>>>,
    /// The definitions that have a subprogram and may be inlined, so that a call needs a location.
    described: FxHashSet<Name<'a>>,
}

/// The inventory of `module`. It borrows only the source, so the module may be edited afterwards.
pub fn read<'a>(module: &Module<'a>) -> Inventory<'a> {
    let definitions: Vec<&ir::Function> = module.definitions().collect();
    let context = Context {
        module,
        types: Types::of(module),
        listed_units: module.named("llvm.dbg.cu").collect(),
        symbols: Arc::new(module.symbols().map(|symbol| symbol.name).collect()),
        described: definitions
            .iter()
            .filter(|it| it.subprogram().is_some() && !it.symbol.linkage.is_interposable())
            .map(|it| it.symbol.name)
            .collect(),
    };
    let read_all = || {
        let read_one =
            |descriptions: &mut _, function: &&ir::Function<'a>| function::read(&context, descriptions, function);
        definitions.par_iter().with_min_len(8).map_init(|| Descriptions::new(&module.metadata), read_one).collect()
    };
    let (read, globals): (Vec<function::Read>, _) = rayon::join(read_all, || globals::read(module));

    let mut inventory = Inventory { medium: Medium::Ir, functions: Vec::new(), globals, defects: Vec::new() };
    let mut owners: FxHashMap<MdId, &ir::Function> = FxHashMap::default();
    for (definition, mut read) in definitions.into_iter().zip(read) {
        let subprogram = definition.subprogram().map(|id| (id, DefectKind::SharedSubprogram, "its subprogram"));
        let assignments = read.assign_ids.iter().map(|&id| (id, DefectKind::SharedAssignId, "a `DIAssignID`"));
        let shared = subprogram.into_iter().chain(assignments).filter_map(|(id, kind, what)| {
            let owner = *owners.entry(id).or_insert(definition);
            (!std::ptr::eq(owner, definition)).then_some((owner.symbol.name.text(), kind, what))
        });
        // All are visited, so that each id gets an owner.
        if let Some((owner, kind, what)) = shared.reduce(|first, _| first) {
            let detail = format!("the function shares {what} with `{owner}`");
            inventory.defects.push(context.defect(kind, definition, owner, detail, definition.symbol.origin));
        }
        inventory.defects.append(&mut read.defects);
        inventory.functions.push(read.function);
    }
    let mut unlisted = FxHashSet::default();
    inventory.defects.retain(|it| it.kind != DefectKind::UnlistedUnit || unlisted.insert(it.name.clone()));
    inventory.functions.extend(aliases(module));
    inventory
}

fn aliases<'a>(module: &Module<'a>) -> Vec<Function<'a>> {
    let aliases = || module.globals.iter().filter(|global| global.kind == GlobalKind::Alias);
    if aliases().next().is_none() {
        return Vec::new();
    }
    let targets: FxHashMap<Name, Name> =
        aliases().filter_map(|it| Some((it.symbol.name, it.referents().next()?))).collect();
    let functions: FxHashSet<Name> = module.definitions().map(|function| function.symbol.name).collect();
    let alias = |name: Name<'a>| {
        // A chain of aliases that is longer than this is a cycle.
        let target = std::iter::successors(Some(name), |name| targets.get(name).copied()).take(64).last()?;
        let role = Role::AliasOf(functions.get(&target)?.text());
        Some(Function { symbol: name.text(), role, ..Function::default() })
    };
    aliases().filter_map(|global| alias(global.symbol.name)).collect()
}

impl<'a> Context<'_, 'a> {
    fn defect(
        &self,
        kind: DefectKind,
        function: &ir::Function<'a>,
        name: super::Text<'a>,
        detail: String,
        origin: Origin,
    ) -> Defect<'a> {
        Defect { kind, function: function.symbol.name.text(), name, detail, ir_line: self.module.source.line(origin) }
    }
}
