//! An instruction's operands, parsed from its text.

use smallvec::SmallVec;

use super::lex::{Cursor, TokenKind, offset_in};
use super::name::Name;
use super::opcode::{Opcode, Shape};
use super::types::parse_address_space;

/// An instruction's text taken apart. Each part is a slice of `text`, ready for [`splice`](super::splice).
#[derive(Debug, Clone)]
pub struct Operation<'a> {
    /// What it does.
    pub opcode: Opcode,
    /// The whole of it.
    pub text: &'a str,
    /// The words before the first type: opcode, flags, predicate, calling convention, return attributes.
    pub keywords: &'a str,
    /// The type that belongs to no operand: what is allocated, loaded, indexed, cast to or called. It may be empty.
    pub stated_type: &'a str,
    /// In the order written, so a callee comes before its arguments, and a `phi` alternates values and blocks.
    pub operands: SmallVec<[Operand<'a>; 4]>,
}

/// One operand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Operand<'a> {
    /// Its type; empty for a callee.
    pub ty: &'a str,
    /// An argument's attributes.
    pub attributes: &'a str,
    /// The value.
    pub text: &'a str,
    /// What it is there for.
    pub role: Role,
}

/// What an operand is there for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// An input of anything but a call.
    Plain,
    /// A successor, or a `phi`'s predecessor.
    Block,
    /// What is called.
    Callee,
    /// An argument.
    Argument,
    /// An argument of type `metadata`. If that wraps a value, the operand is the value.
    Metadata,
    /// An operand of a bundle.
    Bundle,
}

/// What an operand refers to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Value<'a> {
    /// A parameter, an instruction's result or a block.
    Local(Name<'a>),
    /// A function, variable or alias.
    Global(Name<'a>),
    /// `undef` or `poison`.
    Undefined,
    /// Any other constant, inline assembly, or metadata.
    Constant(&'a str),
}

impl<'a> Operand<'a> {
    /// The operand that `text` spells with its type, as in `i32 %x`.
    pub fn parse(text: &'a str) -> Option<Self> {
        Cursor::new(text).typed_operand(Role::Plain)
    }

    /// What it refers to.
    pub fn value(&self) -> Value<'a> {
        match self.text.as_bytes() {
            [b'%', ..] => Value::Local(Name::after_sigil(self.text)),
            [b'@', ..] => Value::Global(Name::after_sigil(self.text)),
            b"undef" | b"poison" => Value::Undefined,
            _ => Value::Constant(self.text),
        }
    }

    /// Its name, if it is local.
    pub fn local(&self) -> Option<Name<'a>> {
        self.text.strip_prefix('%').map(Name::spelt)
    }

    fn untyped(ty: &'a str, text: &'a str, role: Role) -> Self {
        Self { ty, attributes: "", text, role }
    }
}

impl<'a> Operation<'a> {
    /// `None` for syntax that this reader does not know.
    pub(super) fn parse(opcode: Opcode, text: &'a str) -> Option<Self> {
        let shape = opcode.shape()?;
        let mut cursor = Cursor::new(text);
        cursor.skip_keywords();
        let mut operation =
            Self { opcode, text, keywords: cursor.since(0), stated_type: "", operands: SmallVec::new() };
        operation.parse_head(shape, &mut cursor)?;
        let role = if shape == Shape::Call { Role::Bundle } else { Role::Plain };
        while !cursor.is_done() {
            if cursor.sees_type() {
                operation.operands.push(cursor.typed_operand(role)?);
            } else if cursor.next.kind == TokenKind::Word {
                cursor.skip_attribute();
            } else {
                cursor.bump();
            }
        }
        Some(operation)
    }

    /// Reads what comes before the plain list of typed values.
    fn parse_head(&mut self, shape: Shape, cursor: &mut Cursor<'a>) -> Option<()> {
        match shape {
            Shape::List if cursor.sees("void") && cursor.second().kind == TokenKind::End => drop(cursor.bump()),
            Shape::List => {}
            Shape::Pair => {
                let left = cursor.typed_operand(Role::Plain)?;
                cursor.expect(",")?;
                self.operands.extend([left, Operand { text: cursor.value_text()?, ..left }]);
            }
            Shape::ValueThenType => {
                self.operands.push(cursor.typed_operand(Role::Plain)?);
                cursor.bump();
                self.stated_type = cursor.type_text()?;
            }
            Shape::TypeThenList => self.stated_type = cursor.type_text()?,
            Shape::Funclet => self.operands.push(Operand::untyped("token", cursor.value_text()?, Role::Plain)),
            Shape::Phi => {
                self.stated_type = cursor.type_text()?;
                while cursor.eat("[") {
                    self.operands.push(Operand::untyped(self.stated_type, cursor.value_text()?, Role::Plain));
                    cursor.expect(",")?;
                    self.operands.push(Operand::untyped("label", cursor.take(TokenKind::Local)?, Role::Block));
                    cursor.expect("]")?;
                    cursor.eat(",");
                }
            }
            Shape::Call => {
                self.stated_type = cursor.type_text()?;
                self.operands.push(Operand::untyped("", cursor.value_text()?, Role::Callee));
                cursor.expect("(")?;
                while !cursor.eat(")") {
                    if !cursor.eat("...") {
                        self.operands.push(cursor.typed_operand(Role::Argument)?);
                    }
                    cursor.eat(",");
                }
            }
        }
        Some(())
    }

    /// A call's arguments.
    pub fn arguments(&self) -> impl Iterator<Item = &Operand<'a>> {
        self.operands.iter().filter(|operand| matches!(operand.role, Role::Argument | Role::Metadata))
    }

    /// The symbol that a direct call names.
    pub fn callee(&self) -> Option<Name<'a>> {
        self.operands.first().filter(|first| first.role == Role::Callee)?.text.strip_prefix('@').map(Name::spelt)
    }

    /// The indices of `extractvalue` and `insertvalue`.
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        self.after_operands().split(',').filter_map(|index| index.trim().parse().ok())
    }

    /// The address space of an `alloca`, unless it is 0.
    pub fn address_space(&self) -> Option<&'a str> {
        let rest = self.after_operands();
        parse_address_space(&mut Cursor::at(rest, rest.rfind("addrspace")?))
    }

    fn after_operands(&self) -> &'a str {
        let last = self.operands.last().map_or(self.stated_type, |operand| operand.text);
        if last.is_empty() { "" } else { &self.text[offset_in(self.text, last) + last.len()..] }
    }
}

/// The symbol that the text of a direct call names. It reads no further than that.
pub fn callee_in(call: &str) -> Option<Name<'_>> {
    let mut cursor = Cursor::new(call);
    cursor.skip_keywords();
    cursor.type_text()?;
    cursor.take(TokenKind::Global).map(Name::after_sigil)
}

impl<'a> Cursor<'a> {
    /// Consumes the opcode and whatever else comes before an instruction's first type.
    pub fn skip_keywords(&mut self) {
        while !self.is_done() && !self.sees_type() && !self.sees("none") {
            self.skip_attribute();
        }
    }

    /// Consumes `type attributes value`.
    pub fn typed_operand(&mut self, role: Role) -> Option<Operand<'a>> {
        let mut ty = self.type_text()?;
        let role = match ty {
            "label" if role != Role::Argument => Role::Block,
            "metadata" => Role::Metadata,
            _ => role,
        };
        if role == Role::Metadata && self.sees_type() {
            ty = self.type_text()?;
        }
        let start = self.offset();
        while role == Role::Argument && self.sees_attribute() {
            self.skip_attribute();
        }
        Some(Operand { ty, attributes: self.since(start), text: self.value_text()?, role })
    }

    fn sees_attribute(&self) -> bool {
        match self.next.kind {
            TokenKind::String => true,
            TokenKind::Word => ValueWord::of(self.next.text).is_none(),
            _ => false,
        }
    }

    /// Consumes a value that is written without its type.
    pub fn value_text(&mut self) -> Option<&'a str> {
        let start = self.offset();
        match self.next.kind {
            TokenKind::Local | TokenKind::Global | TokenKind::Number | TokenKind::MetadataId | TokenKind::Open => {}
            TokenKind::Bang | TokenKind::MetadataName => drop(self.bump()),
            TokenKind::Word => match ValueWord::of(self.next.text)? {
                ValueWord::Literal => {}
                ValueWord::Prefix => {
                    while let Some(word) = self.take(TokenKind::Word) {
                        if word == "inrange" {
                            self.skip();
                        }
                    }
                }
                ValueWord::Assembly => {
                    while self.take(TokenKind::Word).is_some() {}
                    self.take(TokenKind::String)?;
                    self.expect(",")?;
                }
            },
            _ => return None,
        }
        self.skip();
        Some(self.since(start))
    }
}

/// How a value that starts with a word goes on.
enum ValueWord {
    /// The word is all of it.
    Literal,
    /// Flags may follow, and then one token or bracket.
    Prefix,
    /// Flags, and two strings.
    Assembly,
}

impl ValueWord {
    fn of(word: &str) -> Option<Self> {
        match word {
            "true" | "false" | "null" | "none" | "undef" | "poison" | "zeroinitializer" => Some(Self::Literal),
            "c" | "blockaddress" | "dso_local_equivalent" | "no_cfi" | "splat" | "ptrauth" => Some(Self::Prefix),
            "asm" => Some(Self::Assembly),
            _ if word.starts_with("u0x") || word.starts_with("s0x") => Some(Self::Literal),
            _ => Opcode::from_keyword(word).map(|_| Self::Prefix),
        }
    }
}
