//! Reads the variables with static storage.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::descriptions::{Descriptions, text};
use crate::inventory::{Extent, Global};
use crate::ir::{Expression, Fragment, MdId, Module, Name, unquote};

/// What the module says about one `DIGlobalVariable`.
#[derive(Default)]
struct Mentions<'a> {
    /// The parts that have an address or a constant.
    parts: SmallVec<[Option<Fragment>; 1]>,
    symbols: SmallVec<[Name<'a>; 1]>,
}

pub(super) fn read<'a>(module: &Module<'a>) -> Vec<Global<'a>> {
    let metadata = &module.metadata;
    let attached = module.globals.iter().flat_map(|global| {
        let has_address = !global.value.is_empty() && global.symbol.linkage != crate::ir::Linkage::AvailableExternally;
        global.symbol.debug_attachments().map(move |id| (id, has_address.then_some(global.symbol.name)))
    });
    let lists = module.named("llvm.dbg.cu").filter_map(|unit| metadata.get(metadata.get(unit)?.reference("globals")?));
    let listed = lists.flat_map(|list| list.references()).map(|id| (id, None));

    let (mut order, mut mentions) = (Vec::new(), FxHashMap::<MdId, Mentions>::default());
    for (id, symbol) in attached.chain(listed) {
        let Some([variable, expression]) = metadata.get(id).map(|node| node.pick(["var", "expr"])) else { continue };
        let Some(variable) = variable.id() else { continue };
        let expression = Expression(expression.0).resolve(metadata);
        let mentions = mentions.entry(variable).or_insert_with(|| {
            order.push(variable);
            Mentions::default()
        });
        let is_constant = matches!(expression.elements().next(), Some("DW_OP_constu" | "DW_OP_consts"));
        mentions.parts.extend((symbol.is_some() || is_constant).then(|| expression.fragment()));
        mentions.symbols.extend(symbol);
    }

    let mut descriptions = Descriptions::new(metadata);
    let global = |id: MdId| {
        let Mentions { mut parts, symbols } = mentions.remove(&id)?;
        let [name, linkage_name, file, line, ty] =
            metadata.get(id)?.pick(["name", "linkageName", "file", "line", "type"]);
        parts.sort_unstable();
        parts.dedup();
        let bits = parts.iter().map(|part| part.map_or(u64::MAX, |part| part.bits)).fold(0, u64::saturating_add);
        Some(Global {
            name: text(name),
            linkage_name: text(linkage_name),
            file: unquote(descriptions.file(file)),
            line: line.number().unwrap_or(0),
            is_in_function: false,
            described: Extent::of(bits, descriptions.size(ty).bits),
            symbols: symbols.into_iter().map(Name::text).collect(),
        })
    };
    order.into_iter().filter_map(global).collect()
}
