//! Variables with static storage: one whose symbol is still there must still have a location.

use rustc_hash::FxHashSet;

use crate::check::rules::dwarf::GLOBAL_LOCATION_LOST;
use crate::check::{Finding, Outcome, SourcePlace};
use crate::inventory::{Extent, Global, Inventory, Variable, file_name};
use crate::symbol;

/// DWARF has a function's static variables among its locals too. They are judged here, and only here.
pub(super) struct Statics<'i>(FxHashSet<(&'i str, u32)>);

impl<'i> Statics<'i> {
    pub fn of(inventory: &'i Inventory) -> Self {
        let globals = inventory.globals.iter().filter(|global| global.is_in_function && is_described(global));
        Self(globals.map(|global| (&*global.name, global.line)).collect())
    }

    pub fn holds(&self, variable: &Variable) -> bool {
        variable.argument.is_none() && self.0.contains(&(&*variable.name, variable.line))
    }
}

fn is_described(global: &Global) -> bool {
    global.described != Extent::Bits(0) && !global.name.is_empty()
}

fn declaration<'g>(global: &'g Global) -> (&'g str, &'g str) {
    (&global.name, file_name(&global.file))
}

/// The symbols that hold a variable of which nothing is known.
fn bare_symbols<'i>(inventory: &'i Inventory) -> FxHashSet<&'i str> {
    let bare = inventory.globals.iter().filter(|global| !is_described(global));
    bare.flat_map(|global| &global.symbols).map(|symbol| &**symbol).collect()
}

pub(super) fn compare(before: &Inventory, after: &Inventory, outcome: &mut Outcome) {
    let (bare_before, bare_after) = (bare_symbols(before), bare_symbols(after));
    // A thread-local variable has no address to tie it to its symbol, so it is known by its declaration.
    let unplaced = after.globals.iter().filter(|global| is_described(global) && global.symbols.is_empty());
    let unplaced: FxHashSet<_> = unplaced.map(declaration).collect();
    let mut reported = FxHashSet::default();
    for global in
        before.globals.iter().filter(|global| is_described(global) && !unplaced.contains(&declaration(global)))
    {
        let mut symbols = global.symbols.iter().map(|symbol| symbol.strip_prefix('\u{1}').unwrap_or(symbol));
        let Some(symbol) = symbols.find(|symbol| bare_after.contains(symbol) && !bare_before.contains(symbol)) else {
            continue;
        };
        if reported.insert(symbol) {
            let message =
                format!("`{}` has no location in DWARF, though its symbol is there", symbol::demangle(symbol));
            outcome.findings.push(Finding {
                name: global.name.to_string(),
                source: (!global.file.is_empty()).then(|| SourcePlace {
                    file: global.file.to_string(),
                    line: global.line,
                    column: 0,
                }),
                ..Finding::new(&GLOBAL_LOCATION_LOST, "", message)
            });
        }
    }
}
