//! Where an entry's code is, and where its value is.
//!
//! gimli's resolving iterators drop reversed entries without a word, so the raw ones are used.

use gimli::{DebugAddrIndex, RawLocListEntry, RawRngListEntry};

use super::{AddressRange, Entry, Field, Meaning, UnitRef, Value};

/// A variable's location over a range of code.
#[derive(Debug)]
pub(crate) struct Location {
    /// `None` for wherever no other location applies.
    pub code: Option<AddressRange>,
    pub meaning: gimli::Result<Meaning>,
}

/// Turns the entries of one list into addresses.
struct Resolver<'u, 'a> {
    unit: UnitRef<'u, 'a>,
    base: u64,
    /// Sums wrap at the size of an address.
    mask: u64,
}

impl<'u, 'a> Resolver<'u, 'a> {
    fn new(unit: UnitRef<'u, 'a>) -> Self {
        let bits = 8 * u32::from(unit.unit.raw.header.address_size().clamp(1, 8));
        Self { unit, base: unit.unit.raw.low_pc, mask: u64::MAX >> (64 - bits) }
    }

    fn indexed(&self, index: DebugAddrIndex) -> gimli::Result<u64> {
        self.unit.dwarf().address(&self.unit.unit.raw, index)
    }

    fn is_tombstone(&self, address: u64) -> bool {
        self.unit.unit.raw.header.is_tombstone_address(address)
    }

    /// Empty for code that the linker marked as discarded.
    fn between(&self, start: u64, end: u64) -> AddressRange {
        if self.is_tombstone(start) { AddressRange::new(0, 0) } else { AddressRange::new(start, end) }
    }

    fn sized(&self, start: u64, length: u64) -> AddressRange {
        self.between(start, start.wrapping_add(length) & self.mask)
    }

    fn offsets(&self, start: u64, end: u64) -> AddressRange {
        if self.is_tombstone(self.base) || self.is_tombstone(start) {
            return AddressRange::new(0, 0);
        }
        self.between(self.base.wrapping_add(start) & self.mask, self.base.wrapping_add(end) & self.mask)
    }
}

impl<'a> UnitRef<'_, 'a> {
    /// Appends the ranges of `entry`'s code as they stand, reversed and empty ones too.
    pub fn code(self, entry: &Entry<'_, 'a>, ranges: &mut Vec<AddressRange>) -> gimli::Result<()> {
        let (dwarf, unit, mut resolver) = (self.dwarf(), &self.unit.raw, Resolver::new(self));
        let offset = match entry.value(Field::Ranges) {
            Some(Value::DebugRngListsIndex(index)) => dwarf.ranges_offset(unit, checked(index, index.0)?)?,
            Some(value) => dwarf.ranges_offset_from_raw(unit, gimli::RawRangeListsOffset(list_offset(value)?)),
            None => {
                let (Some(low), Some(high)) = (entry.value(Field::LowPc), entry.value(Field::HighPc)) else {
                    return Ok(());
                };
                let Some(low) = dwarf.attr_address(unit, low)? else { return Ok(()) };
                ranges.extend(match dwarf.attr_address(unit, high)? {
                    Some(high) => Some(resolver.between(low, high)),
                    None => length(high).map(|length| resolver.sized(low, length)),
                });
                return Ok(());
            }
        };
        let mut list = dwarf.raw_ranges(unit, offset)?;
        while let Some(raw) = list.next()? {
            ranges.push(match raw {
                RawRngListEntry::BaseAddress { addr } => resolver.rebase(addr),
                RawRngListEntry::BaseAddressx { addr } => resolver.rebase(resolver.indexed(addr)?),
                RawRngListEntry::AddressOrOffsetPair { begin, end } | RawRngListEntry::OffsetPair { begin, end } => {
                    resolver.offsets(begin, end)
                }
                RawRngListEntry::StartxEndx { begin, end } => {
                    resolver.between(resolver.indexed(begin)?, resolver.indexed(end)?)
                }
                RawRngListEntry::StartxLength { begin, length } => resolver.sized(resolver.indexed(begin)?, length),
                RawRngListEntry::StartEnd { begin, end } => resolver.between(begin, end),
                RawRngListEntry::StartLength { begin, length } => resolver.sized(begin, length),
            });
        }
        Ok(())
    }

    /// What `entry`'s location says, if it is one expression and not a list.
    pub fn single_location(self, entry: &Entry<'_, 'a>) -> Option<gimli::Result<Meaning>> {
        entry.value(Field::Location)?.exprloc_value().map(|expression| Meaning::of(self, expression))
    }

    /// Visits each location of `entry`, and returns how many list entries that took.
    #[inline]
    pub fn locations(self, entry: &Entry<'_, 'a>, mut visit: impl FnMut(Location)) -> gimli::Result<usize> {
        let (dwarf, unit) = (self.dwarf(), &self.unit.raw);
        let offset = match entry.value(Field::Location) {
            None => return Ok(0),
            Some(Value::DebugLocListsIndex(index)) => dwarf.locations_offset(unit, checked(index, index.0)?)?,
            Some(value) => match value.exprloc_value() {
                Some(expression) => {
                    visit(Location { code: None, meaning: Meaning::of(self, expression) });
                    return Ok(0);
                }
                None => gimli::LocationListsOffset(list_offset(value)?),
            },
        };
        let (mut list, mut resolver, mut work) = (dwarf.raw_locations(unit, offset)?, Resolver::new(self), 0);
        while let Some(raw) = list.next()? {
            work += 1;
            let (code, expression) = match raw {
                RawLocListEntry::BaseAddress { addr } => {
                    resolver.rebase(addr);
                    continue;
                }
                RawLocListEntry::BaseAddressx { addr } => {
                    resolver.rebase(resolver.indexed(addr)?);
                    continue;
                }
                RawLocListEntry::AddressOrOffsetPair { begin, end, data }
                | RawLocListEntry::OffsetPair { begin, end, data } => (Some(resolver.offsets(begin, end)), data),
                RawLocListEntry::StartxEndx { begin, end, data } => {
                    (Some(resolver.between(resolver.indexed(begin)?, resolver.indexed(end)?)), data)
                }
                RawLocListEntry::StartxLength { begin, length, data } => {
                    (Some(resolver.sized(resolver.indexed(begin)?, length)), data)
                }
                RawLocListEntry::StartEnd { begin, end, data } => (Some(resolver.between(begin, end)), data),
                RawLocListEntry::StartLength { begin, length, data } => (Some(resolver.sized(begin, length)), data),
                RawLocListEntry::DefaultLocation { data } => (None, data),
            };
            if code.is_none_or(|code| code.start != code.end) {
                work += expression.0.len() / 16;
                visit(Location { code, meaning: Meaning::of(self, expression) });
            }
        }
        Ok(work)
    }
}

impl Resolver<'_, '_> {
    /// Sets the base address, which covers no code.
    fn rebase(&mut self, base: u64) -> AddressRange {
        self.base = base;
        AddressRange::new(0, 0)
    }
}

/// gimli multiplies an index by the size of an entry without a test for overflow.
pub(super) fn checked<Index>(index: Index, value: usize) -> gimli::Result<Index> {
    u32::try_from(value).map(|_| index).map_err(|_| gimli::Error::OffsetOutOfBounds(value as u64))
}

/// Before DWARF 4, and in some later compilers, an offset has the form of a constant.
fn list_offset(value: Value) -> gimli::Result<usize> {
    let constant = || usize::try_from(value.udata_value()?).ok();
    value.offset_value().or_else(constant).ok_or(gimli::Error::UnsupportedOffset)
}

/// A 32-bit length with its top bit set is a negative one, from a range that is reversed.
fn length(value: Value) -> Option<u64> {
    match value {
        Value::Data4(_) | Value::Sdata(_) => value.sdata_value().map(i64::cast_unsigned),
        _ => value.udata_value(),
    }
}
