//! The comparator. It writes a function as bytes, such that two functions do the same if their bytes are equal
//! and their references lead to functions that do the same. Debug info is no part of it.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use super::classes::CandidateId;
use super::spelling::Spellings;
use crate::ir::{
    BlockId, Function, Instruction, Metadata, Name, Opcode, Operand, Operation, Role, TokenKind, offset_in, tokens,
};
use crate::transform::context::Context;
use crate::transform::walk::{Encoding, block_order, is_zero};

/// A function without its names.
#[derive(Debug)]
pub(super) struct Shape {
    pub bytes: Vec<u8>,
    /// The candidates that it mentions, in order. Merging may yet make different ones equal.
    pub references: Vec<Reference>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Reference {
    pub target: CandidateId,
    pub is_call: bool,
}

/// A hash that equal functions share, and that needs no text to be parsed.
pub(super) fn coarse_hash(function: &Function) -> u64 {
    let mut hasher = FxHasher::default();
    (function.variadic, function.parameters.len()).hash(&mut hasher);
    function.blocks[BlockId::ENTRY].instructions.iter().for_each(|instruction| instruction.opcode.hash(&mut hasher));
    hasher.finish()
}

/// Writes the shape of one function.
pub(super) struct Writer<'w, 'c, 'a> {
    pub context: &'w Context<'a>,
    pub metadata: &'w Metadata<'a>,
    pub candidates: &'w FxHashMap<Name<'a>, CandidateId>,
    pub spellings: &'w mut Spellings<'c, 'a>,
    pub function: &'w Function<'a>,
    /// Whether a call to its own name may reach another definition.
    pub is_interposable: bool,
    pub out: Encoding<'a>,
    pub references: Vec<Reference>,
}

impl<'a> Writer<'_, '_, 'a> {
    /// `None` if the function has syntax that is not understood.
    pub fn write(mut self) -> Option<Shape> {
        let function = self.function;
        self.signature()?;
        for block in block_order(function).into_iter().map(|id| &function.blocks[id]) {
            self.out.text("block");
            self.out.local(block.name);
            block.instructions.iter().try_for_each(|instruction| self.instruction(instruction))?;
        }
        Some(Shape { bytes: self.out.bytes, references: self.references })
    }

    fn signature(&mut self) -> Option<()> {
        let function = self.function;
        for text in [function.convention, function.address_space, function.placement] {
            self.out.text(text);
        }
        self.out.number(function.variadic.into());
        self.attributes(function.attributes)?;
        self.attributes(function.return_attributes)?;
        self.ty(function.return_type)?;
        for parameter in &function.parameters {
            self.ty(parameter.ty)?;
            self.attributes(parameter.attributes)?;
            self.out.local(parameter.name);
        }
        // A personality only matters where there is something to unwind to.
        let unwinds = function.instructions().any(|it| it.opcode.is_exception_pad() || it.opcode == Opcode::Resume);
        let personality = tokens(function.runtime).find(|token| token.text == "personality" && !unwinds);
        self.constant(
            &function.runtime[..personality.map_or(function.runtime.len(), |it| offset_in(function.runtime, it.text))],
        )
    }

    fn instruction(&mut self, instruction: &Instruction<'a>) -> Option<()> {
        let operation = instruction.operation()?;
        self.out.text(operation.keywords);
        instruction.result.into_iter().for_each(|name| self.out.local(name));
        let is_address = operation.opcode == Opcode::GetElementPtr;
        if let Some(offset) = is_address.then(|| self.context.types.constant_offset(&operation)).flatten() {
            self.out.number(offset.cast_unsigned());
            return self.operand(operation.operands.first()?);
        }
        self.ty(operation.stated_type)?;
        // The scopes that this declares are compared with the attachments that use them.
        if operation.callee() != Some(Name::spelt("llvm.experimental.noalias.scope.decl")) {
            operation.operands.iter().try_for_each(|operand| self.operand(operand))?;
        }
        self.remainder(&operation)?;
        self.attachments(instruction);
        Some(())
    }

    /// The words between and after the operands: alignment, orderings, indices, bundle tags, a call's attributes.
    fn remainder(&mut self, operation: &Operation<'a>) -> Option<()> {
        let text = operation.text;
        let is_in_text = |part: &&str| !part.is_empty() && text.as_bytes().as_ptr_range().contains(&part.as_ptr());
        let parts = operation.operands.iter().flat_map(|operand| [operand.ty, operand.attributes, operand.text]);
        let mut parts: smallvec::SmallVec<[&str; 16]> =
            parts.chain([operation.stated_type]).filter(is_in_text).collect();
        parts.sort_unstable_by_key(|part| part.as_ptr());
        let mut done = operation.keywords.len();
        for part in parts.into_iter().chain([&text[text.len()..]]) {
            let start = offset_in(text, part);
            let gap = text.get(done..start).filter(|gap| !matches!(*gap, "" | " "));
            for token in tokens(gap.unwrap_or_default()) {
                match token.kind {
                    TokenKind::Hash => self.attributes(token.text)?,
                    _ => self.out.text(token.text),
                }
            }
            done = done.max(start + part.len());
        }
        Some(())
    }

    /// As in LLVM, only the strings and constants of those on a load, and a call's range.
    fn attachments(&mut self, instruction: &Instruction<'a>) {
        let counts = |kind| instruction.opcode == Opcode::Load || (instruction.opcode.is_call() && kind == "range");
        let mut attachments: smallvec::SmallVec<[_; 4]> =
            instruction.attachments.iter().filter(|it| counts(it.kind)).collect();
        attachments.sort_by_key(|attachment| attachment.kind);
        for attachment in attachments {
            self.out.text(attachment.kind);
            for (_, field) in self.metadata.get(attachment.node).into_iter().flat_map(|node| node.fields()) {
                self.out.text(if field.id().is_some() { "!" } else { field.0 });
            }
        }
    }

    fn operand(&mut self, operand: &Operand<'a>) -> Option<()> {
        self.ty(operand.ty)?;
        self.attributes(operand.attributes)?;
        match operand.text.as_bytes().first() {
            Some(b'%') => self.out.local(Name::after_sigil(operand.text)),
            Some(b'@') => self.global(Name::after_sigil(operand.text), operand.role == Role::Callee),
            _ => self.constant(operand.text)?,
        }
        Some(())
    }

    fn constant(&mut self, text: &'a str) -> Option<()> {
        let vector = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
        let is_zeros =
            vector.is_some_and(|it| it.split(',').all(|element| element.rsplit(' ').next().is_some_and(is_zero)));
        let mut tokens = tokens(if is_zeros { "0" } else { text });
        while let Some(token) = tokens.next() {
            match token.kind {
                TokenKind::Global => self.global(Name::after_sigil(token.text), false),
                TokenKind::Local => self.ty(token.text)?,
                TokenKind::Word if token.text == "blockaddress" => {
                    let owner = Name::after_sigil(tokens.nth(1)?.text);
                    let block = tokens.nth(1)?.text;
                    self.out.text(token.text);
                    match owner == self.function.symbol.name {
                        true => self.out.local(Name::after_sigil(block)),
                        false => self.out.text(&format!("{owner} {block}")),
                    }
                }
                _ => self.out.text(if is_zero(token.text) { "0" } else { token.text }),
            }
        }
        Some(())
    }

    fn global(&mut self, name: Name<'a>, is_call: bool) {
        // A function that takes its own address gives another result than one that takes that of its twin.
        if is_call && name == self.function.symbol.name && !self.is_interposable {
            self.out.text("itself");
        } else if let Some(&target) = self.candidates.get(&name) {
            self.out.text("candidate");
            self.references.push(Reference { target, is_call });
        } else {
            self.out.text("@");
            self.out.text(name.spelling());
        }
    }

    fn ty(&mut self, text: &'a str) -> Option<()> {
        self.spellings.of_type(text).map(|spelling| self.out.text(spelling))
    }

    fn attributes(&mut self, list: &'a str) -> Option<()> {
        self.spellings.of_attributes(list).map(|spelling| self.out.text(spelling))
    }
}
