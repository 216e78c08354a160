//! What a module's types stand for: their sizes, and the type of each instruction's result.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::module::Module;
use super::name::Name;
use super::opcode::Opcode;
use super::operation::Operation;
use super::types::{MAX_NESTING, Type, float_bits};

/// A module's named types and data layout. It borrows only the source, so it outlives edits.
#[derive(Debug)]
pub struct Types<'a> {
    named: FxHashMap<Name<'a>, Definition<'a>>,
    /// Alignments by the layout string's letter (`i`, `f` or `v`) and a size in bits.
    alignments: BTreeMap<(char, u64), u64>,
    pointers: FxHashMap<&'a str, Size>,
    /// The least alignment of a struct that is not packed.
    struct_alignment: u64,
    typed_pointers: bool,
}

#[derive(Debug)]
struct Definition<'a> {
    text: &'a str,
    parsed: OnceLock<Option<Type<'a>>>,
    size: OnceLock<Measured>,
}

/// Both in bits.
#[derive(Debug, Clone, Copy)]
struct Size {
    bits: u64,
    alignment: u64,
}

/// A size, and how deeply the type nests.
#[derive(Debug, Clone, Copy)]
struct Measured {
    size: Size,
    height: usize,
}

/// How deep a measurement is, and how deep it has been.
#[derive(Debug, Default)]
struct Depth {
    now: usize,
    most: usize,
}

impl Size {
    fn padded(self) -> Option<u64> {
        self.bits.checked_next_multiple_of(self.alignment)
    }
}

impl<'a> Types<'a> {
    /// Reads the module's type definitions and data layout.
    pub fn of(module: &Module<'a>) -> Self {
        let definition = |text| Definition { text, parsed: OnceLock::new(), size: OnceLock::new() };
        let mut types = Self {
            named: module.types.iter().map(|ty| (ty.name, definition(ty.text))).collect(),
            alignments: [(1, 8), (8, 8), (16, 16), (32, 32), (64, 32)].map(|(bits, to)| (('i', bits), to)).into(),
            pointers: FxHashMap::default(),
            struct_alignment: 8,
            typed_pointers: module.has_typed_pointers(),
        };
        for entry in module.data_layout().unwrap_or_default().split('-') {
            types.read_layout_entry(entry);
        }
        types
    }

    fn read_layout_entry(&mut self, entry: &'a str) -> Option<()> {
        let (letter, rest) = entry.split_at_checked(1)?;
        let mut parts = rest.split(':');
        let subject = parts.next()?;
        let mut number = || parts.next()?.parse::<u64>().ok().filter(|&number| number > 0);
        match letter.chars().next()? {
            'p' => {
                let space = Some(subject.trim_start_matches(['u', 'e'])).filter(|space| !space.is_empty());
                self.pointers.insert(space.unwrap_or("0"), Size { bits: number()?, alignment: number()? });
            }
            'a' => self.struct_alignment = number()?,
            letter @ ('i' | 'f' | 'v') => drop(self.alignments.insert((letter, subject.parse().ok()?), number()?)),
            _ => {}
        }
        Some(())
    }

    /// What a named type stands for; any other type, or an opaque one, is itself.
    pub fn resolve<'t>(&'t self, mut ty: &'t Type<'a>) -> &'t Type<'a> {
        for _ in 0..MAX_NESTING {
            let Type::Named(name) = ty else { break };
            let Some(body) = self.named.get(name).and_then(Definition::body) else { break };
            ty = body;
        }
        ty
    }

    /// The bits that a value of `ty` holds; `None` when it has no fixed size.
    pub fn bits(&self, ty: &Type<'a>) -> Option<u64> {
        Some(self.size(ty, &mut Depth::default())?.bits)
    }

    /// The bits from one element of an array of `ty` to the next.
    pub fn allocated_bits(&self, ty: &Type<'a>) -> Option<u64> {
        self.size(ty, &mut Depth::default())?.padded()
    }

    /// The alignment that the ABI gives `ty`.
    pub fn alignment_bytes(&self, ty: &Type<'a>) -> Option<u64> {
        Some(self.size(ty, &mut Depth::default())?.alignment / 8)
    }

    /// The type of an aggregate's or vector's element. Only a struct needs the index.
    pub fn element<'t>(&'t self, aggregate: &'t Type<'a>, index: Option<usize>) -> Option<&'t Type<'a>> {
        match self.resolve(aggregate) {
            Type::Struct { fields, .. } => fields.get(index?),
            Type::Array { element, .. } | Type::Vector { element, .. } => Some(element),
            _ => None,
        }
    }

    /// The byte offset at which a struct's field starts.
    pub fn field_offset(&self, ty: &Type<'a>, index: usize) -> Option<u64> {
        let Type::Struct { fields, packed } = self.resolve(ty) else { return None };
        let end = self.lay_out(fields.get(..=index)?, *packed, &mut Depth::default())?.bits;
        Some((end - self.allocated_bits(&fields[index])?) / 8)
    }

    /// The bytes that a `getelementptr` adds to its base, if every index is a constant.
    pub fn constant_offset(&self, operation: &Operation<'a>) -> Option<i64> {
        let indices = operation.operands.get(1..)?.iter().map(|index| index.text.parse::<i64>().ok());
        let indices: smallvec::SmallVec<[i64; 4]> = indices.collect::<Option<_>>()?;
        let stride = |ty, index: i64| i64::try_from(self.allocated_bits(ty)? / 8).ok()?.checked_mul(index);
        let mut ty = &Type::parse(operation.stated_type)?;
        let mut offset = stride(ty, *indices.first()?)?;
        for &index in &indices[1..] {
            let (field, outer) = (usize::try_from(index).ok(), ty);
            ty = self.element(outer, field)?;
            offset = offset.checked_add(match self.resolve(outer) {
                Type::Struct { .. } => self.field_offset(outer, field?)?.try_into().ok()?,
                _ => stride(ty, index)?,
            })?;
        }
        Some(offset)
    }

    /// A pointer to `pointee`, typed or opaque as the module's others are.
    pub fn pointer_to(&self, pointee: Type<'a>, address_space: Option<&'a str>) -> Type<'a> {
        Type::Pointer { pointee: self.typed_pointers.then(|| Box::new(pointee)), address_space }
    }

    /// The type of an instruction's result; [`Type::Void`] when it has none.
    pub fn result_of(&self, operation: &Operation<'a>) -> Option<Type<'a>> {
        let operand = |index: usize| Type::parse(operation.operands.get(index)?.ty);
        let stated = || Type::parse(operation.stated_type);
        match operation.opcode {
            opcode if opcode.is_void() => Some(Type::Void),
            Opcode::Call | Opcode::Invoke | Opcode::CallBr => match stated()? {
                Type::Function { returns, .. } => Some(*returns),
                returns => Some(returns),
            },
            Opcode::Alloca => Some(self.pointer_to(stated()?, operation.address_space())),
            Opcode::GetElementPtr => self.element_pointer(operation),
            Opcode::ICmp | Opcode::FCmp => Some(self.shaped_like(&operand(0)?, Type::Integer(1))),
            Opcode::Select | Opcode::AtomicRmw => operand(1),
            Opcode::CmpXchg => Some(Type::Struct { fields: vec![operand(1)?, Type::Integer(1)], packed: false }),
            Opcode::ExtractElement => self.element(&operand(0)?, None).cloned(),
            Opcode::ShuffleVector => Some(self.shaped_like(&operand(2)?, self.element(&operand(0)?, None)?.clone())),
            Opcode::ExtractValue => {
                operation.indices().try_fold(&operand(0)?, |ty, index| self.element(ty, Some(index))).cloned()
            }
            Opcode::CatchSwitch | Opcode::CatchPad | Opcode::CleanupPad => Some(Type::Other("token")),
            _ if operation.stated_type.is_empty() => operand(0),
            _ => stated(),
        }
    }

    fn element_pointer(&self, operation: &Operation<'a>) -> Option<Type<'a>> {
        let types: Vec<Type> = operation.operands.iter().map(|o| Type::parse(o.ty)).collect::<Option<_>>()?;
        let base = types.first()?;
        let mut pointer = self.element(base, None).unwrap_or(self.resolve(base)).clone();
        if let Type::Pointer { pointee: Some(pointee), .. } = &mut pointer {
            for index in operation.operands.iter().skip(2) {
                **pointee = self.element(pointee, index.text.parse().ok())?.clone();
            }
        }
        let vector = types.iter().find(|ty| matches!(self.resolve(ty), Type::Vector { .. }));
        Some(self.shaped_like(vector.unwrap_or(base), pointer))
    }

    /// `element`, or a vector of it if `model` is a vector.
    fn shaped_like(&self, model: &Type<'a>, element: Type<'a>) -> Type<'a> {
        match *self.resolve(model) {
            Type::Vector { count, scalable, .. } => Type::Vector { count, scalable, element: Box::new(element) },
            _ => element,
        }
    }

    fn size(&self, ty: &Type<'a>, depth: &mut Depth) -> Option<Size> {
        depth.now += 1;
        depth.most = depth.most.max(depth.now);
        let size = (depth.most <= MAX_NESTING).then(|| self.measure(ty, depth))??;
        depth.now -= 1;
        Some(size).filter(|_| depth.most <= MAX_NESTING)
    }

    /// A remembered size counts for its whole height, so the limit does not depend on what was measured before.
    fn measure_named(&self, definition: &Definition<'a>, depth: &mut Depth) -> Option<Size> {
        // Measured outside the lock, since a type that contains itself comes back here.
        let measured = definition.size.get().copied().or_else(|| {
            let mut inner = Depth { now: depth.now, most: depth.now };
            Some(Measured { size: self.size(definition.body()?, &mut inner)?, height: inner.most - depth.now })
        })?;
        depth.most = depth.most.max(depth.now + measured.height);
        Some(definition.size.get_or_init(|| measured).size)
    }

    fn measure(&self, ty: &Type<'a>, depth: &mut Depth) -> Option<Size> {
        let listed_or_natural = |letter, bits: u64| {
            let listed = self.alignments.get(&(letter, bits)).copied();
            Some(Size { bits, alignment: listed.or(bits.max(8).checked_next_power_of_two())? })
        };
        match ty {
            &Type::Integer(bits) => {
                let wider = self.alignments.range(('i', bits.into())..('j', 0)).next();
                let (_, &alignment) = wider.or_else(|| self.alignments.range(..('j', 0)).next_back())?;
                Some(Size { bits: bits.into(), alignment })
            }
            Type::Float(keyword) => listed_or_natural('f', float_bits(keyword)?),
            Type::Pointer { address_space, .. } => {
                let listed = self.pointers.get(address_space.unwrap_or("0")).or(self.pointers.get("0"));
                Some(listed.copied().unwrap_or(Size { bits: 64, alignment: 64 }))
            }
            Type::Vector { count, scalable: false, element } => {
                listed_or_natural('v', self.size(element, depth)?.bits.checked_mul(*count)?)
            }
            Type::Array { count, element } => {
                let element = self.size(element, depth)?;
                Some(Size { bits: element.padded()?.checked_mul(*count)?, ..element })
            }
            Type::Struct { fields, packed } => {
                let unpadded = self.lay_out(fields, *packed, depth)?;
                let alignment = unpadded.alignment.max(if *packed { 8 } else { self.struct_alignment });
                Some(Size { bits: unpadded.padded()?, alignment })
            }
            Type::Named(name) => self.measure_named(self.named.get(name)?, depth),
            Type::Vector { .. } | Type::Void | Type::Function { .. } | Type::Other(_) => None,
        }
    }

    /// Where the last of `fields` ends, and the alignment that they need.
    fn lay_out(&self, fields: &[Type<'a>], packed: bool, depth: &mut Depth) -> Option<Size> {
        fields.iter().try_fold(Size { bits: 0, alignment: 8 }, |so_far, field| {
            let field = self.size(field, depth)?;
            let alignment = if packed { 8 } else { field.alignment };
            let bits = so_far.bits.checked_next_multiple_of(alignment)?.checked_add(field.padded()?)?;
            Some(Size { bits, alignment: so_far.alignment.max(alignment) })
        })
    }
}

impl<'a> Definition<'a> {
    fn body(&self) -> Option<&Type<'a>> {
        self.parsed.get_or_init(|| Type::parse(self.text).filter(|ty| *ty != Type::Other("opaque"))).as_ref()
    }
}
