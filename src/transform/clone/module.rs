//! Cloning into a new module, which then takes the old one's place.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{CLONED, Changes};
use crate::ir::{
    Function, Global, GlobalKind, Linkage, MdId, Module, Name, Parameter, Source, Symbol, Type, block_addresses,
};
use crate::transform::Outcome;
use crate::transform::mapper::{Identities, Plan, Replacements, Sharing, map_nodes};
use crate::transform::obstacles::code_of;
use crate::transform::select::Selection;

const UNITS: &str = "llvm.dbg.cu";

/// Replaces `module` with a copy that defines the picked functions and shares no node with it.
pub(super) fn replace(module: &mut Module, changes: Changes, selection: &Selection) -> Outcome {
    let mut outcome = Outcome::default();
    if !selection.is_everything() {
        let defined = needed_definitions(module, changes, selection);
        declare_all_but(module, &defined);
    }
    // LLVM would ignore a summary that no longer fits.
    module.summaries.clear();
    outcome.nodes_visited = copy_metadata(module, changes);
    if changes == Changes::DifferentModule && !selection.is_everything() {
        drop_unused_declarations(module);
    }
    outcome.done.add(CLONED, module.definitions().count());
    outcome.done.add("modules cloned", 1);
    outcome
}

/// The picked functions, and every definition that they need and no other module can be relied on to give.
fn needed_definitions<'a>(module: &Module<'a>, changes: Changes, selection: &Selection) -> FxHashSet<Name<'a>> {
    let is_discardable = |symbol: &Symbol| {
        symbol.linkage.is_local()
            || matches!(symbol.linkage, Linkage::LinkOnce | Linkage::LinkOnceOdr | Linkage::AvailableExternally)
    };
    let discardable: FxHashSet<Name> = module.symbols().filter(|it| is_discardable(it)).map(|it| it.name).collect();
    let functions: FxHashMap<Name, &Function> = module.functions.iter().map(|it| (it.symbol.name, it)).collect();
    let globals: FxHashMap<Name, &Global> = module.globals.iter().map(|it| (it.symbol.name, it)).collect();
    let mut comdats: FxHashMap<Name, Vec<Name>> = FxHashMap::default();
    module.symbols().for_each(|it| it.comdat.into_iter().for_each(|key| comdats.entry(key).or_default().push(it.name)));

    let mut pending: Vec<Name> =
        module.definitions().filter(|it| selection.picks(it)).map(|it| it.symbol.name).collect();
    if changes == Changes::ClonedModule {
        pending.extend(module.globals.iter().filter(|global| !is_indirect(global)).map(|global| global.symbol.name));
    }
    let mut defined = FxHashSet::default();
    while let Some(name) = pending.pop() {
        if !defined.insert(name) {
            continue;
        }
        let (function, global) = (functions.get(&name), globals.get(&name));
        for text in function.into_iter().flat_map(|it| code_of(it)).chain(global.map(|it| it.value)) {
            let needs_every_target = global.is_some_and(|global| is_indirect(global));
            pending.extend(Name::globals_in(text).filter(|name| needs_every_target || discardable.contains(name)));
            pending.extend(block_addresses(text).map(|(owner, _)| owner));
        }
        // The linker takes a comdat whole from one module.
        let comdat = function.map(|it| &it.symbol).or(global.map(|it| &it.symbol)).and_then(|symbol| symbol.comdat);
        pending.extend(comdat.and_then(|comdat| comdats.remove(&comdat)).into_iter().flatten());
    }
    defined
}

fn is_indirect(global: &Global) -> bool {
    matches!(global.kind, GlobalKind::Alias | GlobalKind::IFunc)
}

/// Turns every definition that is not `defined` into a declaration.
fn declare_all_but<'a>(module: &mut Module<'a>, defined: &FxHashSet<Name<'a>>) {
    let declared = |symbol: &Symbol<'a>| {
        let is_thread_local = symbol.qualifiers.contains("thread_local");
        Symbol { name: symbol.name, qualifiers: if is_thread_local { "thread_local" } else { "" }, ..Symbol::default() }
    };
    for function in module.functions.iter_mut().filter(|it| it.is_definition() && !defined.contains(&it.symbol.name)) {
        (function.symbol, function.runtime) = (declared(&function.symbol), "");
        function.blocks.clear();
    }
    let dropped = module.globals.extract_if(.., |it| !it.value.is_empty() && !defined.contains(&it.symbol.name));
    for global in dropped.filter(|global| global.symbol.linkage != Linkage::Appending).collect::<Vec<_>>() {
        let symbol = declared(&global.symbol);
        match Type::parse(global.value_type) {
            Some(Type::Function { returns, parameters, variadic }) => {
                module.functions.push(function_declaration(module.source, symbol, &returns, &parameters, variadic));
            }
            _ if is_indirect(&global) => {
                module.globals.push(Global { symbol, value_type: global.value_type, ..Global::default() })
            }
            _ => module.globals.push(Global { symbol, value: "", ..global }),
        }
    }
    let used: FxHashSet<Name> = module.symbols().filter_map(|symbol| symbol.comdat).collect();
    module.comdats.retain(|comdat| used.contains(&comdat.name));
}

fn function_declaration<'a>(
    source: &'a Source,
    symbol: Symbol<'a>,
    returns: &Type,
    parameters: &[Type],
    variadic: bool,
) -> Function<'a> {
    let parameter = |ty: &Type| Parameter { ty: source.keep(ty.to_string()), attributes: "", name: Name::default() };
    let (return_type, parameters) = (source.keep(returns.to_string()), parameters.iter().map(parameter).collect());
    Function { symbol, return_type, parameters, variadic, ..Function::default() }
}

/// Copies the nodes that the new module leads to through one map, and returns how many were visited.
///
/// This is also the walk that collects debug info: a different module lists the compile units that it met.
fn copy_metadata(module: &mut Module, changes: Changes) -> usize {
    let (source, no_replacements) = (module.source, Replacements::default());
    let listed_units: Vec<MdId> = module.named(UNITS).collect();
    if changes == Changes::DifferentModule {
        module.named_metadata.retain(|list| list.name != UNITS);
    }
    let mut roots = Vec::new();
    map_module(module, |id| *roots.push_mut(id));
    let origin = std::mem::replace(&mut module.metadata, Module::empty(source).metadata);
    let plan = Plan::of(&origin, roots, Sharing::Nothing, &no_replacements);
    let map = plan.reserve(&mut module.metadata);
    map_module(module, |id| map.get(id));
    map.copies(source, &origin, &no_replacements).into_iter().for_each(|(id, node)| _ = module.metadata.set(id, node));

    let is_unit = |&id: &MdId| origin.get(id).is_some_and(|node| node.kind() == "DICompileUnit");
    let mut units: Vec<MdId> = plan.copied.iter().copied().filter(is_unit).collect();
    if changes == Changes::DifferentModule && !units.is_empty() {
        let places: FxHashMap<MdId, usize> = listed_units.into_iter().zip(0..).collect();
        units.sort_by_key(|unit| places.get(unit));
        module.named_mut(UNITS).extend(units.into_iter().map(|unit| map.get(unit)));
    }
    plan.visited
}

fn map_module(module: &mut Module, mut map: impl FnMut(MdId) -> MdId) {
    let listed = module.named_metadata.iter_mut().flat_map(|list| &mut list.operands);
    let attached = module.globals.iter_mut().flat_map(|it| &mut it.symbol.attachments).map(|it| &mut it.node);
    listed.chain(attached).for_each(|id| *id = map(*id));
    module.functions.iter_mut().for_each(|function| map_nodes(module.source, function, Identities::Map, &mut map));
}

fn drop_unused_declarations(module: &mut Module) {
    let mut used: FxHashSet<Name> = module.globals.iter().flat_map(Global::referents).collect();
    used.extend(module.metadata.iter().flat_map(|(_, node)| Name::globals_in(node.text)));
    module.functions.iter_mut().for_each(|function| function.texts_mut(|text| used.extend(Name::globals_in(text))));
    module.functions.retain(|function| function.is_definition() || used.contains(&function.symbol.name));
    module.globals.retain(|global| !global.value.is_empty() || used.contains(&global.symbol.name));
}
