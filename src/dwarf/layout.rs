//! Where each section lies, and which addresses hold code.

use object::{BinaryFormat, Object, ObjectKind, ObjectSection, ObjectSymbol, SectionFlags, SectionIndex, SectionKind};

use super::{Address, AddressRange};

/// Kept between the sections that we place, so that the end of one is not the start of the next.
const GAP: u64 = 16;

#[derive(Debug, Default)]
pub(super) struct Layout {
    /// The address that we gave each section of an ELF or COFF object; empty for any other file.
    placed: Vec<u64>,
    /// Sorted and disjoint.
    code: Vec<AddressRange>,
    /// Whether a linker made the file, and so may have discarded code.
    pub is_linked: bool,
}

impl Layout {
    pub fn of(file: &object::File) -> Self {
        let mut layout = Self { is_linked: file.kind() != ObjectKind::Relocatable, ..Self::default() };
        if !layout.is_linked && matches!(file.format(), BinaryFormat::Elf | BinaryFormat::Coff) {
            layout.place(file);
        }
        for section in file.sections().filter(holds_code) {
            let start = layout.placed.get(section.index().0).copied().unwrap_or(section.address());
            layout.code.push(AddressRange::new(start, start.saturating_add(section.size())));
        }
        if layout.code.is_empty() && layout.is_linked {
            // A debug file that kept no section headers for its code.
            layout.code.push(AddressRange::new(2, u64::MAX));
        }
        AddressRange::normalise(&mut layout.code);
        layout
    }

    /// Code goes first, so that its addresses fit the narrowest relocation.
    fn place(&mut self, file: &object::File) {
        let (code, rest): (Vec<_>, Vec<_>) = file.sections().partition(holds_code);
        self.placed = vec![0; code.len() + rest.len() + 1];
        let mut next = GAP;
        for section in code.iter().chain(&rest) {
            if let Some(slot) = self.placed.get_mut(section.index().0) {
                *slot = next;
            }
            next = next.saturating_add(section.size()).saturating_add(2 * GAP) & !(GAP - 1);
        }
    }

    /// Whether the file's relocations have yet to be applied.
    pub fn needs_relocation(&self) -> bool {
        !self.placed.is_empty()
    }

    /// Makes references to a debug section count from `offset`, its place among those of its name.
    pub fn place_debug_section(&mut self, section: SectionIndex, offset: u64) {
        if let Some(slot) = self.placed.get_mut(section.0) {
            *slot = offset;
        }
    }

    pub fn base(&self, section: SectionIndex) -> u64 {
        self.placed.get(section.0).copied().unwrap_or(0)
    }

    pub fn address(&self, symbol: &object::Symbol) -> Address {
        Address(symbol.address().wrapping_add(symbol.section_index().map_or(0, |section| self.base(section))))
    }

    /// The section of code that holds `address`.
    pub fn code_at(&self, address: Address) -> Option<AddressRange> {
        AddressRange::holding(&self.code, address)
    }
}

/// By the flags, since in a separate debug file the code has become `NOBITS`.
fn holds_code(section: &object::Section) -> bool {
    match section.flags() {
        SectionFlags::Elf { sh_flags, .. } => sh_flags.contains(object::elf::SHF_EXECINSTR),
        SectionFlags::MachO { flags, .. } => {
            flags.contains(object::macho::S_ATTR_PURE_INSTRUCTIONS)
                || flags.contains(object::macho::S_ATTR_SOME_INSTRUCTIONS)
                || section.kind() == SectionKind::Text
        }
        _ => section.kind() == SectionKind::Text,
    }
}
