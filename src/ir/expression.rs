//! `!DIExpression`.

use super::metadata::{MdId, Metadata};

/// The text of a `!DIExpression(...)`, or of a reference to one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Expression<'a>(pub &'a str);

/// The bits of a variable that an expression describes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fragment {
    /// The first bit.
    pub offset: u64,
    /// How many.
    pub bits: u64,
}

impl Fragment {
    /// The first bit after it.
    pub fn end(self) -> u64 {
        self.offset.saturating_add(self.bits)
    }

    /// Whether the two have a bit in common.
    pub fn overlaps(self, other: Self) -> bool {
        self.offset < other.end() && other.offset < self.end()
    }
}

impl<'a> Expression<'a> {
    /// The expression that leaves its value as it is.
    pub const EMPTY: Self = Self("!DIExpression()");

    /// The expression itself, if this is a reference to one.
    pub fn resolve(self, metadata: &Metadata<'a>) -> Self {
        MdId::parse(self.0).and_then(|id| metadata.get(id)).map_or(self, |node| Self(node.text))
    }

    /// Its operators and their arguments.
    pub fn elements(self) -> impl DoubleEndedIterator<Item = &'a str> {
        let inside = self.0.split_once('(').map_or("", |(_, rest)| rest.trim_end_matches(')'));
        inside.split(',').map(str::trim).filter(|element| !element.is_empty())
    }

    /// The part of the variable that it describes; `None` for all of it.
    pub fn fragment(self) -> Option<Fragment> {
        let mut elements = Some(self).filter(|&it| it != Self::EMPTY)?.elements().rev();
        let (bits, offset) = (elements.next()?.parse().ok()?, elements.next()?.parse().ok()?);
        (elements.next()? == "DW_OP_LLVM_fragment").then_some(Fragment { offset, bits })
    }

    /// Whether it computes anything, beyond naming a fragment.
    pub fn computes(self) -> bool {
        self != Self::EMPTY && self.elements().next().is_some_and(|first| first != "DW_OP_LLVM_fragment")
    }

    /// Its text with `operator` applied last, though before any fragment.
    pub fn then(self, operator: &str) -> String {
        let mut elements: Vec<&str> = self.elements().collect();
        elements.insert(elements.len() - self.fragment().map_or(0, |_| 3), operator);
        format!("!DIExpression({})", elements.join(", "))
    }
}
