//! The instructions behind an inventory that was read from IR.
//!
//! Reachable instructions are numbered in a preorder of the dominator tree. All that one of them
//! dominates is then a single [`Span`], which keeps the availability of a variable short.

mod flow;
mod inputs;

use std::ops::{Index, Range};
use std::sync::{Arc, OnceLock};

use index_vec::IndexVec;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

pub use flow::{Event, Stretch, Track};
pub use inputs::{Input, Uses};

use super::{Offset, Position, ScopeId, Span};
use crate::ir::{Expression, Fragment, Name, Opcode, Origin, Source};

/// A function's instructions, their operands, its control flow and its debug records.
#[derive(Debug, Clone)]
pub struct Code<'a> {
    /// What it was read from.
    pub source: &'a Source,
    /// Where the function was written.
    pub origin: Origin,
    /// Its IR parameters.
    pub parameters: Vec<Name<'a>>,
    /// Its reachable blocks.
    pub blocks: IndexVec<BlockAt, Block<'a>>,
    /// Their instructions; an [`Offset`] is an index.
    pub steps: Vec<Step<'a>>,
    /// Its records, by variable and then by offset.
    pub bindings: Vec<Binding<'a>>,
    /// One for each of the function's variables, in their order.
    pub storage: Vec<Storage>,
    /// Every symbol of its module.
    pub symbols: Arc<FxHashSet<Name<'a>>>,
    pub(super) frontiers: OnceLock<IndexVec<BlockAt, SmallVec<[BlockAt; 2]>>>,
}

index_vec::define_index_type! {
    /// A reachable block, by its place in a preorder of the dominator tree.
    pub struct BlockAt = u32;
}

/// A reachable basic block.
#[derive(Debug, Clone)]
pub struct Block<'a> {
    /// Its label.
    pub name: Name<'a>,
    /// Its instructions.
    pub span: Span,
    /// The end of the code that it dominates.
    pub dominated_end: Offset,
    /// Its immediate dominator.
    pub dominator: Option<BlockAt>,
    /// The reachable blocks that jump to it.
    pub predecessors: SmallVec<[BlockAt; 2]>,
    /// The blocks that it jumps to.
    pub successors: SmallVec<[BlockAt; 2]>,
}

impl Block<'_> {
    /// Where its terminator is.
    pub fn last(&self) -> Offset {
        Offset(self.span.end.0 - 1)
    }
}

/// An instruction.
#[derive(Debug, Clone)]
pub struct Step<'a> {
    /// What it does.
    pub opcode: Opcode,
    /// Its result.
    pub name: Option<Name<'a>>,
    /// All of it but the result and the attachments.
    pub text: &'a str,
    /// The block that it is in.
    pub block: BlockAt,
    /// Its location.
    pub place: Option<Place<'a>>,
    /// Whether it has a location that cannot be placed, because its scope is not this function's.
    pub is_misplaced: bool,
    /// Where it was written.
    pub origin: Origin,
}

/// A location, resolved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place<'a> {
    /// The innermost block or frame.
    pub scope: ScopeId,
    /// The line and column.
    pub position: Position,
    /// The file's name, as a literal of IR.
    pub file: &'a str,
}

/// What the records say about one variable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Storage {
    /// Its part of [`Code::bindings`].
    pub bindings: Range<u32>,
    /// The size of its type.
    pub bits: Option<u64>,
}

/// A debug record of a variable.
#[derive(Debug, Clone, Copy)]
pub struct Binding<'a> {
    /// The instruction that it comes before.
    pub at: Offset,
    /// What it gives the variable.
    pub holds: Holds,
    /// The value or address, as the record spells it.
    pub value: &'a str,
    /// How to get from that to the variable.
    pub expression: Expression<'a>,
    /// The part of the variable that it describes; `None` for all.
    pub fragment: Option<Fragment>,
    /// Whether the value is wider or narrower than the variable, even in a way that LLVM allows.
    pub is_misfit: bool,
    /// Where it was written.
    pub origin: Origin,
}

/// What a record gives its variable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    /// No value from here on.
    Nothing,
    /// A value from here on.
    Value,
    /// What is at an address, from here on.
    Memory,
    /// What is at an address, throughout the function.
    Home,
}

impl<'a> Step<'a> {
    /// The symbol that a direct call names.
    pub fn callee(&self) -> Option<Name<'a>> {
        self.opcode.is_call().then(|| crate::ir::callee_in(self.text))?
    }

    /// Whether it calls one of LLVM's own operations, which are more like instructions than calls.
    pub fn is_intrinsic(&self) -> bool {
        self.callee().is_some_and(|callee| callee.spelling().starts_with("llvm."))
    }
}

impl<'a> Code<'a> {
    /// Each instruction with its offset.
    pub fn enumerate(&self) -> impl DoubleEndedIterator<Item = (Offset, &Step<'a>)> {
        self.steps.iter().enumerate().map(|(index, step)| (Offset(index as u32), step))
    }

    /// The block that holds the instruction at `at`.
    pub fn block_of(&self, at: Offset) -> &Block<'a> {
        &self.blocks[self[at].block]
    }

    /// Whether the instruction at `earlier` has run on every path to the one at `later`.
    pub fn dominates(&self, earlier: Offset, later: Offset) -> bool {
        earlier < later && later < self.block_of(earlier).dominated_end
    }

    /// The records of the variable at `index` of the function's variables.
    pub fn bindings_of(&self, index: usize) -> &[Binding<'a>] {
        let range = &self.storage[index].bindings;
        &self.bindings[range.start as usize..range.end as usize]
    }
}

impl<'a> Index<Offset> for Code<'a> {
    type Output = Step<'a>;

    fn index(&self, at: Offset) -> &Step<'a> {
        &self.steps[at.0 as usize]
    }
}
