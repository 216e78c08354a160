//! Textual LLVM IR, versions 14 to 22: a reader, a model to edit, and a printer.
//!
//! The model understands symbols, blocks, opcodes, attachments and debug records. Everything else
//! stays text that is borrowed from the [`Source`] and printed back, so syntax from a newer LLVM or
//! a fork survives. Operands, types and metadata fields are parsed from that text on demand.
//! Comments and `uselistorder` directives, which mean nothing, are dropped.

mod cfg;
mod expression;
mod function;
mod layout;
mod lex;
mod metadata;
mod module;
mod name;
mod opcode;
mod operation;
mod parse;
mod print;
mod record;
mod rename;
mod source;
mod strip;
mod types;

pub use cfg::{Cfg, Dominators};
pub use expression::{Expression, Fragment};
pub use function::{Block, BlockId, Function, Instruction, Local, Locals, Parameter};
pub use layout::Types;
pub use lex::{Token, TokenKind, attributes, offset_in, rewrite_tokens, splice, tokens};
pub use metadata::{Attachment, Field, Location, MdId, Metadata, Node};
pub use module::{
    AttributeGroup, Comdat, Global, GlobalKind, Linkage, Module, NamedMetadata, Symbol, TypeDefinition, UnnamedAddress,
};
pub use name::{Name, quote, unquote};
pub use opcode::Opcode;
pub use operation::{Operand, Operation, Role, Value, callee_in};
pub use record::{Assignment, Form, Record, RecordKind, operands_in};
pub use rename::{Tagged, block_addresses, untag};
pub use source::{Error, Origin, Source};
pub use types::Type;
