//! Source types for IR types.

use rustc_hash::FxHashMap;

use crate::ir::{MdId, Metadata, Type, Types};

/// What a source language would call a value of some IR type.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SourceType<'a> {
    class: Class<'a>,
    /// What a value takes up in memory, so an `i1` has 8 as a `bool` does.
    bits: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Class<'a> {
    Integer {
        width: u32,
    },
    Float {
        keyword: &'a str,
    },
    Pointer,
    /// An aggregate or a vector.
    Bytes,
}

impl<'a> SourceType<'a> {
    const BYTE: Self = Self { class: Class::Integer { width: 8 }, bits: 8 };

    /// `None` for a type with no fixed size, such as a token or a scalable vector, or with no bits.
    pub fn of(ty: &Type<'a>, types: &Types<'a>) -> Option<Self> {
        let class = match *types.resolve(ty) {
            Type::Integer(width) => Class::Integer { width },
            Type::Float(keyword) => Class::Float { keyword },
            Type::Pointer { .. } => Class::Pointer,
            _ => Class::Bytes,
        };
        Some(Self { class, bits: types.allocated_bits(ty).filter(|&bits| bits >= 8)? })
    }

    /// The type of `count` of these in a row.
    pub fn repeated(self, count: u64) -> Option<Self> {
        match count {
            0 => None,
            1 => Some(self),
            _ => Some(Self { class: Class::Bytes, bits: self.bits.checked_mul(count)? }),
        }
    }
}

/// A function's result and parameters.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Signature<'a> {
    pub result: Option<SourceType<'a>>,
    pub parameters: Vec<SourceType<'a>>,
}

/// The nodes that describe types, each made once.
#[derive(Default)]
pub(super) struct DebugTypes<'a> {
    values: FxHashMap<SourceType<'a>, MdId>,
    signatures: FxHashMap<Signature<'a>, MdId>,
}

impl<'a> DebugTypes<'a> {
    pub fn value(&mut self, ty: SourceType<'a>, metadata: &mut Metadata) -> MdId {
        if let Some(&id) = self.values.get(&ty) {
            return id;
        }
        let bits = ty.bits;
        let basic =
            |name: &str, encoding| format!("!DIBasicType(name: \"{name}\", size: {bits}, encoding: {encoding})");
        let text = match ty.class {
            Class::Integer { width: 1 } => basic("i1", "DW_ATE_boolean"),
            Class::Integer { width } => basic(&format!("i{width}"), "DW_ATE_signed"),
            Class::Float { keyword } => basic(keyword, "DW_ATE_float"),
            Class::Pointer => format!("!DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: {bits})"),
            Class::Bytes => {
                let byte = self.value(SourceType::BYTE, metadata);
                let range = metadata.add(format!("!DISubrange(count: {})", bits / 8));
                let ranges = metadata.add_tuple([range]);
                format!("!DICompositeType(tag: DW_TAG_array_type, baseType: {byte}, size: {bits}, elements: {ranges})")
            }
        };
        *self.values.entry(ty).or_insert(metadata.add(text))
    }

    pub fn signature(&mut self, signature: &Signature<'a>, metadata: &mut Metadata) -> MdId {
        if let Some(&id) = self.signatures.get(signature) {
            return id;
        }
        let types = std::iter::once(signature.result).chain(signature.parameters.iter().copied().map(Some));
        let spell = |ty: Option<_>| ty.map_or("null".to_owned(), |ty| self.value(ty, metadata).to_string());
        let types: Vec<String> = types.map(spell).collect();
        let types = metadata.add_tuple(types);
        *self.signatures.entry(signature.clone()).or_insert(metadata.add(format!("!DISubroutineType(types: {types})")))
    }
}
