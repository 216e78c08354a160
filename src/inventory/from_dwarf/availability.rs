//! From a location list as it stands to the sorted, disjoint stretches that an inventory holds.

use smallvec::SmallVec;

use crate::dwarf::Meaning;
use crate::inventory::{Available, Extent, Span};

pub(super) fn available(span: Span, meaning: Meaning) -> Available {
    Available { span, extent: meaning.only_bits.map_or(Extent::Whole, Extent::Bits), entry_value: meaning.entry_value }
}

/// Makes `listed` sorted and disjoint, and fills its gaps with `otherwise`. Of two entries that
/// overlap, the earlier wins.
#[inline]
pub(super) fn settle(listed: &mut Vec<Available>, otherwise: Option<Available>) -> SmallVec<[Available; 1]> {
    if listed.is_empty() {
        return otherwise.map_or_else(SmallVec::new, |only| [only].into());
    }
    if !listed.is_sorted_by_key(|entry| entry.span.start) {
        listed.sort_by_key(|entry| entry.span.start);
    }
    if let Some(otherwise) = otherwise {
        // Each is cut short at its start below.
        let up_to = |end| Available { span: Span { end, ..otherwise.span }, ..otherwise };
        *listed = listed.iter().flat_map(|&entry| [up_to(entry.span.start), entry]).chain([otherwise]).collect();
        listed.retain(|entry| entry.span.size() > 0);
    }
    listed.dedup_by(|next, last| {
        next.span.start = next.span.start.max(last.span.end);
        let continues =
            last.span.end == next.span.start && (last.extent, last.entry_value) == (next.extent, next.entry_value);
        if continues {
            last.span.end = last.span.end.max(next.span.end);
        }
        continues || next.span.size() == 0
    });
    SmallVec::from_slice(listed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inventory::Offset;

    fn stretch(start: u32, end: u32, entry_value: bool) -> Available {
        Available { span: Span { start: Offset(start), end: Offset(end) }, extent: Extent::Whole, entry_value }
    }

    #[test]
    fn a_default_location_fills_the_gaps_between_overlapping_entries() {
        let mut listed = vec![stretch(6, 9, true), stretch(2, 7, true), stretch(3, 4, false)];
        let settled = settle(&mut listed, Some(stretch(0, 12, false)));
        assert_eq!(settled[..], [stretch(0, 2, false), stretch(2, 9, true), stretch(9, 12, false)]);
    }
}
