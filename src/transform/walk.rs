//! The order in which two functions are compared or hashed, and the bytes that stand for what is met.

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;

use crate::ir::{BlockId, Cfg, Function, Instruction, Name};

/// The reachable blocks in an order that does not depend on their layout.
pub(super) fn block_order(function: &Function) -> Vec<BlockId> {
    if function.blocks.len() == 1 {
        return vec![BlockId::ENTRY];
    }
    let cfg = Cfg::of(function, &function.block_locals());
    let mut seen: IndexVec<BlockId, bool> = index_vec![false; function.blocks.len()];
    let (mut order, mut stack) = (Vec::with_capacity(seen.len()), vec![BlockId::ENTRY]);
    seen[BlockId::ENTRY] = true;
    while let Some(block) = stack.pop() {
        order.push(block);
        stack.extend(cfg.successors[block].iter().filter(|&&next| !std::mem::replace(&mut seen[next], true)));
    }
    order
}

/// Where an instruction is in its function.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub block: BlockId,
    pub index: usize,
}

impl Place {
    pub fn get<'f, 'a>(self, function: &'f Function<'a>) -> &'f Instruction<'a> {
        &function.blocks[self.block].instructions[self.index]
    }

    pub fn get_mut<'f, 'a>(self, function: &'f mut Function<'a>) -> &'f mut Instruction<'a> {
        &mut function.blocks[self.block].instructions[self.index]
    }
}

/// The reachable instructions, by [`block_order`].
pub(super) fn places(function: &Function) -> impl Iterator<Item = Place> {
    let places_in =
        |block: BlockId| (0..function.blocks[block].instructions.len()).map(move |index| Place { block, index });
    block_order(function).into_iter().flat_map(places_in)
}

/// Whether a constant is one of the spellings of all bits clear.
pub(super) fn is_zero(constant: &str) -> bool {
    matches!(constant, "0" | "null" | "false" | "zeroinitializer" | "0.0" | "0.000000e+00")
}

/// A function or a part of one, as bytes that are the same on every host.
#[derive(Debug, Default)]
pub(super) struct Encoding<'a> {
    pub bytes: Vec<u8>,
    numbers: FxHashMap<Name<'a>, usize>,
}

impl<'a> Encoding<'a> {
    /// Neither mark occurs in UTF-8, so no text can pass for a number or run into the next.
    const END_OF_TEXT: u8 = 0xff;
    const NUMBER: u8 = 0xfe;

    pub fn text(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
        self.bytes.push(Self::END_OF_TEXT);
    }

    pub fn number(&mut self, number: u64) {
        self.bytes.push(Self::NUMBER);
        self.bytes.extend_from_slice(&number.to_le_bytes());
    }

    /// Writes a local by the order in which locals are first met, so that its name does not matter.
    pub fn local(&mut self, name: Name<'a>) {
        let next = self.numbers.len();
        let number = *self.numbers.entry(name).or_insert(next);
        self.number(number as u64);
    }

    pub fn digest(&self) -> blake3::Hash {
        blake3::hash(&self.bytes)
    }
}
