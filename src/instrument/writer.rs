//! Writes the text of a function's new nodes into one allocation.
//!
//! There are two nodes for each instruction, and `format!` for each would double the time it takes to instrument.

use std::fmt::{self, Write as _};
use std::ops::Range;

use crate::ir::{MdId, Node, Source, Type};

pub(super) struct Writer {
    text: String,
    /// Where the text that is being written starts.
    start: usize,
    nodes: Vec<Written>,
}

struct Written {
    id: MdId,
    distinct: bool,
    text: Range<usize>,
}

/// What a [`Writer`] can write.
pub(super) trait Piece {
    fn push_to(self, text: &mut String);
}

impl Piece for &str {
    #[inline(always)]
    fn push_to(self, text: &mut String) {
        text.push_str(self);
    }
}

impl Piece for u32 {
    #[inline]
    fn push_to(self, text: &mut String) {
        text.push_str(itoa::Buffer::new().format(self));
    }
}

impl Piece for MdId {
    #[inline]
    fn push_to(self, text: &mut String) {
        MdId::push_to(self, text);
    }
}

impl Piece for &Type<'_> {
    fn push_to(self, text: &mut String) {
        match *self {
            Type::Pointer { pointee: None, address_space: None } => text.push_str("ptr"),
            _ => format_args!("{self}").push_to(text),
        }
    }
}

impl Piece for fmt::Arguments<'_> {
    fn push_to(self, text: &mut String) {
        let _ = text.write_fmt(self);
    }
}

impl Writer {
    pub fn with_room_for(nodes: usize) -> Self {
        Self { text: String::with_capacity(nodes * 80 + 512), start: 0, nodes: Vec::with_capacity(nodes * 9 / 8 + 2) }
    }

    #[inline(always)]
    pub fn put(&mut self, piece: impl Piece) -> &mut Self {
        piece.push_to(&mut self.text);
        self
    }

    /// Ends what is being written, and says where in the whole text it is.
    pub fn end_text(&mut self) -> Range<usize> {
        std::mem::replace(&mut self.start, self.text.len())..self.text.len()
    }

    pub fn end_node(&mut self, id: MdId) {
        let text = self.end_text();
        self.nodes.push(Written { id, distinct: false, text });
    }

    pub fn end_distinct_node(&mut self, id: MdId) {
        let text = self.end_text();
        self.nodes.push(Written { id, distinct: true, text });
    }

    /// The whole text, which `source` now keeps, and the nodes in it.
    pub fn finish(self, source: &Source) -> (&str, Vec<(MdId, Node<'_>)>) {
        let text = source.keep(self.text);
        let node = |it: Written| (it.id, Node { distinct: it.distinct, text: &text[it.text] });
        (text, self.nodes.into_iter().map(node).collect())
    }
}
