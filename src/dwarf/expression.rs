//! What a location expression says, short of evaluating it.

use gimli::{Operation, Reader};

use super::{Address, Slice, UnitRef};

/// The gist of one expression.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Meaning {
    /// How many bits it describes, if some of its pieces are missing or it is empty.
    pub only_bits: Option<u64>,
    /// Whether it needs a register as it was on entry to the function.
    pub entry_value: bool,
    /// Whether it names static or thread-local storage.
    pub is_static: bool,
    /// The first address in it.
    pub address: Option<Address>,
}

impl Meaning {
    pub fn has_value(self) -> bool {
        self.only_bits != Some(0)
    }

    #[inline]
    pub(super) fn of<'a>(unit: UnitRef<'_, 'a>, expression: gimli::Expression<Slice<'a>>) -> gimli::Result<Self> {
        const REGISTERS: std::ops::RangeInclusive<u8> = gimli::DW_OP_reg0.0..=gimli::DW_OP_reg31.0;
        let has_offset = |operation| {
            operation == gimli::DW_OP_fbreg.0 || (gimli::DW_OP_breg0.0..=gimli::DW_OP_breg31.0).contains(&operation)
        };
        // Most are a register, or a short offset from one.
        match expression.0.slice() {
            [register] if REGISTERS.contains(register) => Ok(Self::default()),
            [operation, ..0x80] | [operation, 0x80..=0xff, ..0x80] if has_offset(*operation) => Ok(Self::default()),
            _ => Self::decode(unit, expression.0),
        }
    }

    fn decode<'a>(unit: UnitRef<'_, 'a>, whole: Slice<'a>) -> gimli::Result<Self> {
        let (mut meaning, mut rest) = (Self::default(), whole);
        let (mut bits, mut has_gap, mut piece_is_empty, mut is_value) = (0u64, whole.is_empty(), true, false);
        while !rest.is_empty() {
            let operation = match Operation::parse(&mut rest, unit.unit.raw.encoding()) {
                // The operands of a vendor's own operation are unknown, so the rest is taken on trust.
                Err(gimli::Error::InvalidExpression(code)) if code.0 >= 0xe0 => return Ok(meaning),
                parsed => parsed?,
            };
            match operation {
                Operation::Piece { size_in_bits, .. } => {
                    has_gap |= piece_is_empty;
                    bits = bits.saturating_add(if piece_is_empty { 0 } else { size_in_bits });
                    piece_is_empty = true;
                    continue;
                }
                Operation::Bra { target } | Operation::Skip { target } => {
                    let next = whole.len() - rest.len();
                    if next.checked_add_signed(target.into()).is_none_or(|target| target > whole.len()) {
                        return Err(gimli::Error::BadBranchTarget(target as u64));
                    }
                }
                Operation::EntryValue { .. } => meaning.entry_value = true,
                Operation::StackValue => is_value = true,
                Operation::TLS => meaning.is_static = true,
                Operation::Address { address } => meaning.note_address(Some(address)),
                Operation::AddressIndex { index } => {
                    meaning.note_address(unit.dwarf().address(&unit.unit.raw, index).ok());
                }
                _ => {}
            }
            piece_is_empty = false;
        }
        meaning.is_static &= !is_value;
        meaning.only_bits = has_gap.then_some(bits);
        Ok(meaning)
    }

    fn note_address(&mut self, address: Option<u64>) {
        self.is_static = true;
        self.address = self.address.or(address.map(Address));
    }
}
