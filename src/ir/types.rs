//! The syntax of types.

use std::fmt;

use super::lex::{Cursor, TokenKind};
use super::name::Name;

/// How deeply brackets, pointers and named types may nest, which bounds every recursion over them.
pub(super) const MAX_NESTING: usize = 200;

/// A type. [`Types`](super::Types) knows what the named ones stand for, and their sizes.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Type<'a> {
    /// `void`.
    Void,
    /// `iN`.
    Integer(u32),
    /// A floating-point type, by its keyword.
    Float(&'a str),
    /// `ptr` or `T*`.
    Pointer {
        /// What a typed pointer points to.
        pointee: Option<Box<Type<'a>>>,
        /// What is inside `addrspace(...)`, unless that is 0.
        address_space: Option<&'a str>,
    },
    /// `<N x T>`.
    Vector {
        /// N.
        count: u64,
        /// Whether N is multiplied by `vscale`.
        scalable: bool,
        /// T.
        element: Box<Type<'a>>,
    },
    /// `[N x T]`.
    Array {
        /// N.
        count: u64,
        /// T.
        element: Box<Type<'a>>,
    },
    /// `{ T, U }` or `<{ T, U }>`.
    Struct {
        /// T and U.
        fields: Vec<Type<'a>>,
        /// Whether it has no padding.
        packed: bool,
    },
    /// `%name`.
    Named(Name<'a>),
    /// `T (U, ...)`.
    Function {
        /// T.
        returns: Box<Type<'a>>,
        /// U.
        parameters: Vec<Type<'a>>,
        /// Whether the list ends in `...`.
        variadic: bool,
    },
    /// `token`, `label`, `metadata`, a target's own type, or one from a newer LLVM.
    Other(&'a str),
}

impl<'a> Type<'a> {
    /// `ptr`.
    pub const POINTER: Self = Self::Pointer { pointee: None, address_space: None };

    /// The type that `text` spells.
    pub fn parse(text: &'a str) -> Option<Self> {
        let mut cursor = Cursor::new(text);
        parse_type(&mut cursor, 0).filter(|_| cursor.is_done())
    }

    /// The type that a value such as `i32 %x` is written with.
    pub fn of_value(text: &'a str) -> Option<Self> {
        parse_type(&mut Cursor::new(text), 0)
    }
}

pub(super) fn float_bits(keyword: &str) -> Option<u64> {
    match keyword {
        "half" | "bfloat" => Some(16),
        "float" => Some(32),
        "double" => Some(64),
        "x86_fp80" => Some(80),
        "fp128" | "ppc_fp128" => Some(128),
        _ => None,
    }
}

fn integer_bits(word: &str) -> Option<u32> {
    word.strip_prefix('i')?.parse().ok()
}

impl<'a> Cursor<'a> {
    /// Whether a type starts here, and not a keyword or a list.
    pub fn sees_type(&self) -> bool {
        match (self.next.kind, self.next.text) {
            (TokenKind::Local, _) | (TokenKind::Open, "{" | "<") => true,
            (TokenKind::Open, "[") => self.second().kind == TokenKind::Number,
            (TokenKind::Word, "ptr" | "void" | "label" | "metadata" | "token" | "x86_mmx" | "x86_amx" | "target") => {
                true
            }
            // A letter and a width, so that a newer LLVM's `b8` is a type too.
            (TokenKind::Word, word) => {
                (word.len() > 1 && word.bytes().skip(1).all(|b| b.is_ascii_digit())) || float_bits(word).is_some()
            }
            _ => false,
        }
    }

    /// Consumes a type without building it, and returns its text.
    pub fn type_text(&mut self) -> Option<&'a str> {
        let start = self.offset();
        matches!(self.next.kind, TokenKind::Word | TokenKind::Local | TokenKind::Open).then(|| self.skip())?;
        while self.eat("addrspace") || self.sees("(") || self.sees("*") {
            self.skip();
        }
        Some(self.since(start))
    }
}

fn parse_type<'a>(cursor: &mut Cursor<'a>, mut depth: usize) -> Option<Type<'a>> {
    let mut ty = (depth < MAX_NESTING).then(|| parse_base(cursor, depth + 1))??;
    while depth < MAX_NESTING {
        depth += 1;
        ty = if cursor.eat("(") {
            let mut parameters = parse_list(cursor, ")", depth)?;
            let variadic = parameters.pop_if(|last| *last == Type::Other("...")).is_some();
            Type::Function { returns: Box::new(ty), parameters, variadic }
        } else if cursor.sees("*") || cursor.sees("addrspace") {
            let address_space = parse_address_space(cursor);
            cursor.expect("*")?;
            Type::Pointer { pointee: Some(Box::new(ty)), address_space }
        } else {
            return Some(ty);
        };
    }
    None
}

fn parse_base<'a>(cursor: &mut Cursor<'a>, depth: usize) -> Option<Type<'a>> {
    let (start, token) = (cursor.offset(), cursor.bump());
    Some(match (token.kind, token.text) {
        (TokenKind::Local, name) => Type::Named(Name::after_sigil(name)),
        (_, "void") => Type::Void,
        (_, "ptr") => Type::Pointer { pointee: None, address_space: parse_address_space(cursor) },
        (_, "target") => {
            cursor.skip();
            Type::Other(cursor.since(start))
        }
        (TokenKind::Word, word) if float_bits(word).is_some() => Type::Float(word),
        (TokenKind::Word, word) => integer_bits(word).map_or(Type::Other(word), Type::Integer),
        (_, "{") => Type::Struct { fields: parse_list(cursor, "}", depth)?, packed: false },
        (_, "<") if cursor.eat("{") => {
            let fields = parse_list(cursor, "}", depth)?;
            cursor.expect(">")?;
            Type::Struct { fields, packed: true }
        }
        (_, open @ ("<" | "[")) => {
            let scalable = cursor.eat("vscale") && cursor.eat("x");
            let count = cursor.bump().text.parse().ok()?;
            cursor.expect("x")?;
            let element = Box::new(parse_type(cursor, depth)?);
            cursor.take(TokenKind::Close)?;
            if open == "<" { Type::Vector { count, scalable, element } } else { Type::Array { count, element } }
        }
        _ => return None,
    })
}

fn parse_list<'a>(cursor: &mut Cursor<'a>, close: &str, depth: usize) -> Option<Vec<Type<'a>>> {
    let mut types = Vec::new();
    while !cursor.eat(close) {
        types.push(parse_type(cursor, depth)?);
        cursor.eat(",");
    }
    Some(types)
}

pub(super) fn parse_address_space<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor.expect("addrspace")?;
    cursor.expect("(")?;
    let space = cursor.bump().text;
    cursor.expect(")")?;
    (space != "0").then_some(space)
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list = |types: &[Type]| types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ");
        match self {
            Self::Void => f.write_str("void"),
            Self::Integer(bits) => write!(f, "i{bits}"),
            Self::Float(text) | Self::Other(text) => f.write_str(text),
            Self::Pointer { pointee, address_space } => {
                let space = address_space.map(|space| format!(" addrspace({space})")).unwrap_or_default();
                match pointee {
                    Some(pointee) => write!(f, "{pointee}{space}*"),
                    None => write!(f, "ptr{space}"),
                }
            }
            Self::Vector { count, scalable: true, element } => write!(f, "<vscale x {count} x {element}>"),
            Self::Vector { count, element, .. } => write!(f, "<{count} x {element}>"),
            Self::Array { count, element } => write!(f, "[{count} x {element}]"),
            Self::Struct { fields, packed: true } => write!(f, "<{{ {} }}>", list(fields)),
            Self::Struct { fields, .. } => write!(f, "{{ {} }}", list(fields)),
            Self::Named(name) => write!(f, "%{name}"),
            Self::Function { returns, parameters, variadic } => {
                let rest = if parameters.is_empty() { "..." } else { ", ..." };
                write!(f, "{returns} ({}{})", list(parameters), if *variadic { rest } else { "" })
            }
        }
    }
}
