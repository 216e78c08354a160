//! From addresses to offsets within one function, whose parts are laid end to end.

use crate::dwarf::{Address, AddressRange};
use crate::inventory::{Offset, Span};

#[derive(Debug, Default)]
pub(super) struct CodeMap {
    /// Sorted and disjoint.
    parts: Vec<Part>,
    size: u32,
}

/// A stretch of the function, such as its hot or its cold code.
#[derive(Debug, Clone, Copy)]
pub(super) struct Part {
    pub code: AddressRange,
    start: Offset,
}

impl Part {
    pub fn offset(self, address: Address) -> Offset {
        Offset(self.start.0 + (address.clamp(self.code.start, self.code.end).0 - self.code.start.0) as u32)
    }
}

impl CodeMap {
    /// Starts again with sorted, disjoint `ranges`. Code past 4 GiB is left out.
    pub fn reset(&mut self, ranges: &[AddressRange]) {
        self.parts.clear();
        self.size = 0;
        for range in ranges {
            let size = range.size().min(u64::from(u32::MAX - self.size));
            let code = AddressRange::new(range.start.0, range.start.0 + size);
            self.parts.push(Part { code, start: Offset(self.size) });
            self.size += size as u32;
        }
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn whole(&self) -> Span {
        Span { start: Offset(0), end: Offset(self.size) }
    }

    /// The function's code within `range`, which may be none.
    #[inline]
    pub fn span(&self, range: AddressRange) -> Span {
        Span { start: self.offset(range.start), end: self.offset(range.end) }
    }

    /// How much of the function lies before `address`.
    #[inline]
    fn offset(&self, address: Address) -> Offset {
        if let [only] = self.parts[..] {
            return only.offset(address);
        }
        let next = self.parts.partition_point(|part| part.code.end <= address);
        self.parts.get(next).map_or(Offset(self.size), |part| part.offset(address))
    }
}
