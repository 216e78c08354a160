//! Variables with static storage, and the symbols that hold them.

use super::declaration::{Declarations, Detail};
use crate::dwarf::{Address, Field, Image, Survey, Symbol, UnitRef};
use crate::inventory::{Extent, Global};

/// A global that has yet to meet its symbol.
pub(super) struct Static<'a> {
    global: Global<'a>,
    address: Option<Address>,
}

pub(super) fn read<'a>(unit: UnitRef<'_, 'a>, survey: &Survey) -> Vec<Static<'a>> {
    let mut declarations = Declarations::new(Detail::Filed);
    let statics = survey.variables.iter().filter_map(|candidate| {
        let entry = unit.entry(candidate.offset).ok()?;
        let meaning = unit.single_location(&entry).and_then(Result::ok);
        if candidate.is_in_function && !meaning.is_some_and(|meaning| meaning.is_static) {
            return None;
        }
        let described = match meaning {
            Some(meaning) => meaning.only_bits.map_or(Extent::Whole, Extent::Bits),
            None if entry.has(Field::Constant) || entry.has(Field::Location) => Extent::Whole,
            None => Extent::Bits(0),
        };
        let declared = declarations.of(unit, &entry).ok().filter(|declared| !declared.name.is_empty())?;
        let global = Global {
            name: declared.name,
            linkage_name: declared.linkage_name,
            file: declared.file.into(),
            line: declared.line,
            is_in_function: candidate.is_in_function,
            described,
            symbols: Default::default(),
        };
        Some(Static { global, address: meaning.and_then(|meaning| meaning.address) })
    });
    statics.collect()
}

/// Gives each global its symbol. A symbol that is left over becomes a global with no name, of
/// which nothing is described.
pub(super) fn with_symbols<'a>(image: &Image<'a>, statics: Vec<Static<'a>>) -> Vec<Global<'a>> {
    let symbols = image.data_symbols();
    let plain = |symbol: &Symbol<'a>| match &symbol.name {
        std::borrow::Cow::Borrowed(name) if image.symbols.underscored => name.strip_prefix('_').unwrap_or(name).into(),
        name => name.clone(),
    };
    let mut held: Vec<Address> = statics.iter().filter_map(|found| found.address).collect();
    held.sort_unstable();
    let described = statics.into_iter().map(|Static { mut global, address }| {
        let here = address.map_or(&[][..], |address| Symbol::at(&symbols, address));
        // An address with a crowd of symbols is one of empty objects, or a discarded one.
        global.symbols.extend(here.iter().take(4).map(plain));
        global
    });
    let left_over = symbols.iter().filter(|symbol| held.binary_search(&symbol.address).is_err()).map(|symbol| Global {
        name: "".into(),
        linkage_name: "".into(),
        file: "".into(),
        line: 0,
        is_in_function: false,
        described: Extent::Bits(0),
        symbols: [plain(symbol)].into(),
    });
    described.chain(left_over).collect()
}
