//! An object's function and data symbols, by address.

use std::borrow::Cow;

use object::{Architecture, BinaryFormat, Object, ObjectSymbol, SymbolKind};
use rayon::slice::ParallelSliceMut;

use super::Address;
use super::layout::Layout;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Symbol<'a> {
    pub address: Address,
    pub name: Cow<'a, str>,
    /// 0 where the format records none.
    pub size: u64,
    pub is_global: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Symbols<'a> {
    /// Sorted.
    pub functions: Vec<Symbol<'a>>,
    /// Whether the format puts an underscore before each name.
    pub underscored: bool,
    /// Whether the names are demangled, as in a linked WebAssembly module.
    pub demangled: bool,
}

impl<'a> Symbols<'a> {
    pub(super) fn of(file: &object::File<'a>, layout: &Layout) -> Self {
        let (format, architecture) = (file.format(), file.architecture());
        // The low bit selects Thumb or microMIPS.
        let mode_bit = matches!(architecture, Architecture::Arm | Architecture::Mips | Architecture::Mips64);
        let functions = defined(file, layout, |symbol, address| {
            let is_label = symbol.size() == 0 && matches!(format, BinaryFormat::Elf | BinaryFormat::Wasm);
            let address = Address(address.0 & !u64::from(mode_bit));
            (symbol.kind() == SymbolKind::Text && !is_label && layout.code_at(address).is_some()).then_some(address)
        });
        let is_windows = matches!(format, BinaryFormat::Coff | BinaryFormat::Pe);
        Self {
            functions,
            underscored: format == BinaryFormat::MachO || is_windows && architecture == Architecture::I386,
            demangled: format == BinaryFormat::Wasm && layout.is_linked,
        }
    }
}

impl Symbol<'_> {
    /// Those among the sorted `symbols` that are at `address`.
    pub fn at(symbols: &[Self], address: Address) -> &[Self] {
        let rest = &symbols[symbols.partition_point(|symbol| symbol.address < address)..];
        let few = rest.iter().take(2).take_while(|symbol| symbol.address == address).count();
        &rest[..if few < 2 { few } else { rest.partition_point(|symbol| symbol.address == address) }]
    }
}

/// The symbols of variables, sorted.
pub(super) fn data<'a>(file: &object::File<'a>, layout: &Layout) -> Vec<Symbol<'a>> {
    defined(file, layout, |symbol, address| {
        matches!(symbol.kind(), SymbolKind::Data | SymbolKind::Tls).then_some(address)
    })
}

fn defined<'a>(
    file: &object::File<'a>,
    layout: &Layout,
    place: impl Fn(&object::Symbol<'a, '_>, Address) -> Option<Address>,
) -> Vec<Symbol<'a>> {
    let table = if file.symbols().next().is_some() { file.symbols() } else { file.dynamic_symbols() };
    let mut symbols: Vec<_> = table
        .filter_map(|symbol| {
            symbol.section_index()?;
            let address = place(&symbol, layout.address(&symbol))?;
            let name = super::text(symbol.name_bytes().ok().filter(|name| !name.is_empty())?);
            Some(Symbol { address, name, size: symbol.size(), is_global: symbol.is_global() })
        })
        .collect();
    symbols.par_sort_unstable();
    symbols.dedup_by(|a, b| a.address == b.address && a.name == b.name);
    symbols
}
