//! Addresses and ranges of them.

/// A place in an image. In a relocatable object, whose sections all start at 0, we choose it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Address(pub u64);

/// The addresses from `start` up to, but not including, `end`. A damaged one is reversed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AddressRange {
    pub start: Address,
    pub end: Address,
}

impl AddressRange {
    pub const EVERYWHERE: Self = Self::new(0, u64::MAX);

    pub const fn new(start: u64, end: u64) -> Self {
        Self { start: Address(start), end: Address(end) }
    }

    pub fn size(self) -> u64 {
        self.end.0.saturating_sub(self.start.0)
    }

    pub fn is_reversed(self) -> bool {
        self.end < self.start
    }

    /// Sorts the ranges, and joins those that overlap.
    pub fn normalise(ranges: &mut Vec<Self>) {
        ranges.sort_unstable();
        ranges.dedup_by(|next, kept| {
            let overlaps = next.start < kept.end;
            if overlaps {
                kept.end = kept.end.max(next.end);
            }
            overlaps
        });
    }

    /// The one among sorted, disjoint `ranges` that holds `address`.
    pub fn holding(ranges: &[Self], address: Address) -> Option<Self> {
        let after = ranges.partition_point(|range| range.end <= address);
        ranges.get(after).copied().filter(|range| range.start <= address)
    }
}
