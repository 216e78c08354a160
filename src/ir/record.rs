//! Debug records: one type for intrinsic calls and `#dbg_*` lines.

use smallvec::{SmallVec, smallvec};

use super::expression::Expression;
use super::lex::{Cursor, TokenKind, is_name_byte, run_end};
use super::metadata::MdId;
use super::operation::{Operand, Role, Value};
use super::source::Origin;

/// How a module writes its records.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Form {
    /// `#dbg_value(...)`, which LLVM reads from version 19
    Records,
    /// `call void @llvm.dbg.value(...)`
    Intrinsics,
}

/// What a record says.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum RecordKind {
    /// From here on the variable has this value.
    Value,
    /// The variable lives at this address throughout its scope.
    Declare,
    /// The variable has this value throughout its scope.
    DeclareValue,
    /// The variable is assigned this value, by the stores that carry the record's id.
    Assign,
    /// From here on the variable lives at this address (LLVM 14 and 16).
    Address,
    /// A source label is here.
    Label,
}

impl RecordKind {
    pub(super) const ALL: [Self; 6] =
        [Self::Value, Self::Declare, Self::DeclareValue, Self::Assign, Self::Address, Self::Label];

    /// What follows `#dbg_` or `llvm.dbg.`.
    pub(super) fn suffix(self) -> &'static str {
        match self {
            Self::Value => "value",
            Self::Declare => "declare",
            Self::DeclareValue => "declare_value",
            Self::Assign => "assign",
            Self::Address => "addr",
            Self::Label => "label",
        }
    }

    /// The kind that `text` names after `prefix`.
    pub(super) fn named(text: &str, prefix: &str) -> Option<Self> {
        let suffix = text.strip_prefix(prefix)?;
        Self::ALL.into_iter().find(|kind| kind.suffix() == suffix)
    }

    /// How many arguments its intrinsic takes.
    pub(super) fn arity(self) -> usize {
        match self {
            Self::Label => 1,
            Self::Assign => 6,
            _ => 3,
        }
    }
}

/// A debug record. It belongs to the instruction after it.
#[derive(Debug, Clone)]
pub struct Record<'a> {
    /// What it says.
    pub kind: RecordKind,
    /// A value with its type, a `!DIArgList(...)`, or an empty node; nothing for a label.
    pub value: &'a str,
    /// The `DILocalVariable` or `DILabel`.
    pub variable: MdId,
    /// How to get from the value to the variable.
    pub expression: Expression<'a>,
    /// The rest of an assign record.
    pub assignment: Option<Box<Assignment<'a>>>,
    /// Its scope and inlining chain. Only invalid IR lacks it.
    pub location: Option<MdId>,
    /// As an intrinsic, whether it is a `tail call`.
    pub tail_call: bool,
    /// As an intrinsic, the call's attributes.
    pub call_attributes: &'a str,
    /// Where it was written.
    pub origin: Origin,
}

/// Where an assign record's value is stored.
#[derive(Debug, Clone)]
pub struct Assignment<'a> {
    /// The `DIAssignID` that the stores carry.
    pub id: MdId,
    /// A pointer with its type, or an empty node.
    pub address: &'a str,
    /// How to get from the pointer to the variable.
    pub expression: Expression<'a>,
}

impl<'a> Record<'a> {
    /// A record with an empty expression.
    pub fn new(kind: RecordKind, value: &'a str, variable: MdId, location: MdId) -> Self {
        Self {
            kind,
            value,
            variable,
            expression: Expression::EMPTY,
            assignment: None,
            location: Some(location),
            tail_call: false,
            call_attributes: "",
            origin: Origin::NEW,
        }
    }

    /// The values that it is computed from.
    pub fn operands(&self) -> SmallVec<[Operand<'a>; 2]> {
        operands_in(self.value)
    }

    /// Whether it says that the variable has no value.
    pub fn is_killed(&self) -> bool {
        let operands = self.operands();
        let is_constant = || self.value.starts_with("!DIArgList") && self.expression.computes();
        (operands.is_empty() && !is_constant()) || operands.iter().any(|operand| operand.value() == Value::Undefined)
    }

    /// Its value and its address, which may name locals and globals.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut &'a str> {
        std::iter::once(&mut self.value).chain(self.assignment.as_mut().map(|assignment| &mut assignment.address))
    }
}

/// The operands in a record's value or address.
pub fn operands_in(text: &str) -> SmallVec<[Operand<'_>; 2]> {
    // Nearly all are as simple as `i32 %x`, and need no tokens.
    let (ty, rest) = text.split_at(run_end(text.as_bytes(), 0, is_name_byte));
    if let [b' ', b'%', name @ ..] = rest.as_bytes()
        && !ty.is_empty()
        && name.iter().all(|&byte| is_name_byte(byte))
    {
        return smallvec![Operand { ty, attributes: "", text: &rest[1..], role: Role::Plain }];
    }
    let mut cursor = Cursor::new(text);
    if cursor.eat("!DIArgList") {
        cursor.bump();
    }
    std::iter::from_fn(|| {
        cursor.take(TokenKind::Comma);
        cursor.typed_operand(Role::Plain)
    })
    .collect()
}
