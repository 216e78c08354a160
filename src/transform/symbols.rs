//! New symbols, and the lists that keep symbols alive.

use rustc_hash::FxHashSet;

use super::context::Context;
use crate::ir::{Function, Global, Linkage, Module, Name, Source, Symbol, Type, block_addresses, splice};

const COMPILER_USED: &str = "llvm.compiler.used";

/// Hands out names that no symbol has.
pub(super) struct FreshNames<'a> {
    source: &'a Source,
    taken: FxHashSet<Name<'a>>,
}

impl<'a> FreshNames<'a> {
    pub fn of(module: &Module<'a>) -> Self {
        let comdats = module.comdats.iter().map(|comdat| comdat.name);
        Self { source: module.source, taken: module.symbols().map(|symbol| symbol.name).chain(comdats).collect() }
    }

    /// `name` with `suffix`, and then `.1`, `.2` and so on if that is taken.
    pub fn after(&mut self, name: Name<'a>, suffix: &str) -> Name<'a> {
        let (mut fresh, mut count) = (name.with_suffix(self.source, suffix), 0);
        while !self.taken.insert(fresh) {
            count += 1;
            fresh = name.with_suffix(self.source, &format!("{suffix}.{count}"));
        }
        fresh
    }
}

/// Makes `function`, a copy of another, an internal one called `name`.
pub(super) fn make_internal<'a>(source: &'a Source, function: &mut Function<'a>, name: Name<'a>) {
    let old = std::mem::replace(&mut function.symbol.name, name);
    function.symbol.linkage = Linkage::Internal;
    function.symbol.qualifiers = "";
    function.symbol.comdat = None;
    let finder = memchr::memmem::Finder::new("blockaddress");
    function.texts_mut(|text| {
        if finder.find(text.as_bytes()).is_some() {
            let own = block_addresses(text).filter(|&(owner, _)| owner == old);
            *text = source.keep_edited(splice(text, own.map(|(owner, _)| (owner.spelling(), name.spelling()))));
        }
    });
}

/// Puts each of `additions` before the function at its index. The indices ascend.
pub(super) fn insert_before<'a>(module: &mut Module<'a>, additions: impl IntoIterator<Item = (usize, Function<'a>)>) {
    let mut additions = additions.into_iter().peekable();
    for (index, function) in std::mem::take(&mut module.functions).into_iter().enumerate() {
        module.functions.extend(additions.next_if(|(before, _)| *before == index).map(|(_, added)| added));
        module.functions.push(function);
    }
}

/// The symbols that `llvm.used` and `llvm.compiler.used` list.
pub(super) fn marked_used<'a>(module: &Module<'a>) -> FxHashSet<Name<'a>> {
    let is_list = |global: &&Global| matches!(&*global.symbol.name.text(), "llvm.used" | COMPILER_USED);
    module.globals.iter().filter(is_list).flat_map(Global::referents).collect()
}

/// Lists `functions` in `llvm.compiler.used`, so that they reach the object file though nothing calls them.
pub(super) fn mark_used<'a>(context: &Context<'a>, globals: &mut Vec<Global<'a>>, functions: &[Function<'a>]) {
    if functions.is_empty() {
        return;
    }
    let name = Name::spelt(COMPILER_USED);
    let old = globals.extract_if(.., |global| global.symbol.name == name).next().unwrap_or_default();
    let listed = old.value.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).filter(|it| it.contains('@'));
    let (count, element) = match Type::parse(old.value_type) {
        Some(Type::Array { count, element }) if listed.is_some() => (count, element.to_string()),
        _ => (0, if context.typed_pointers { "i8*" } else { "ptr" }.to_owned()),
    };
    let added = functions.iter().map(|function| format!("{element} {}", context.address_as(function, &element)));
    let elements: Vec<String> = listed.map(str::to_owned).into_iter().chain(added).collect();
    globals.push(Global {
        symbol: Symbol { name, linkage: Linkage::Appending, ..old.symbol },
        value_type: context.source.keep(format!("[{} x {element}]", count.saturating_add(functions.len() as u64))),
        value: context.source.keep(format!("[{}]", elements.join(", "))),
        options: vec!["section \"llvm.metadata\""],
        ..old
    });
}
