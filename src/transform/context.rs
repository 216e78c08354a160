//! What the transforms need to know of a module. It borrows only the source, so it outlives edits.

use std::fmt::Display;

use super::attributes::Groups;
use crate::ir::{Function, Module, Source, Types};

/// A module's types, attribute groups and way of spelling pointers.
#[derive(Debug)]
pub(super) struct Context<'a> {
    pub source: &'a Source,
    pub types: Types<'a>,
    pub groups: Groups<'a>,
    /// Whether pointers are spelt `T*`.
    pub typed_pointers: bool,
    pub big_endian: bool,
    /// Where functions live unless they say otherwise, as `addrspace(N)`; empty for 0.
    program_space: String,
}

impl<'a> Context<'a> {
    pub fn of(module: &Module<'a>) -> Self {
        let layout = || module.data_layout().unwrap_or_default().split('-');
        let program_space = layout().find_map(|entry| entry.strip_prefix('P')).filter(|&space| space != "0");
        Self {
            source: module.source,
            types: Types::of(module),
            groups: Groups::of(module),
            typed_pointers: module.has_typed_pointers(),
            big_endian: layout().any(|entry| entry == "E"),
            program_space: program_space.map(|space| format!("addrspace({space})")).unwrap_or_default(),
        }
    }

    /// The type of a pointer to code of type `code`. `address_space` is `addrspace(N)` or empty.
    pub fn code_pointer(&self, code: impl Display, address_space: &str) -> String {
        let space = if address_space.is_empty() { &self.program_space } else { address_space };
        let space = if matches!(space, "" | "addrspace(0)") { String::new() } else { format!(" {space}") };
        if self.typed_pointers { format!("{code}{space}*") } else { format!("ptr{space}") }
    }

    /// The type of a function's address.
    pub fn pointer_to(&self, function: &Function) -> String {
        self.code_pointer(type_of(function), function.address_space)
    }

    /// A function's address as a constant of the pointer type `wanted`, written without that type.
    pub fn address_as(&self, function: &Function, wanted: &str) -> String {
        let (name, own) = (function.symbol.name, self.pointer_to(function));
        match (own == wanted, outer_address_space(&own) == outer_address_space(wanted)) {
            (true, _) => format!("@{name}"),
            (_, true) => format!("bitcast ({own} @{name} to {wanted})"),
            (_, false) => format!("addrspacecast ({own} @{name} to {wanted})"),
        }
    }
}

/// A function's type, such as `i32 (ptr, ...)`.
pub(super) fn type_of(function: &Function) -> String {
    let parameters = function.parameters.iter().map(|parameter| parameter.ty).chain(function.variadic.then_some("..."));
    format!("{} ({})", function.return_type, parameters.collect::<Vec<_>>().join(", "))
}

fn outer_address_space(pointer: &str) -> &str {
    let space = pointer.trim_end_matches('*').rsplit_once("addrspace(").and_then(|(_, rest)| rest.strip_suffix(')'));
    space.filter(|space| !space.contains(')')).unwrap_or("0")
}
