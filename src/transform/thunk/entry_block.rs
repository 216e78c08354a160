//! Follows a function's arguments through its entry block, into the values and stack slots that records describe.
//!
//! Front ends widen a `bool`, spill arguments, and rebuild a struct from the registers that it came in. A
//! thunk has none of that code, so its records must say the same in terms of the arguments alone.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use crate::ir::{BlockId, Fragment, Function, Name, Opcode, Operand, Operation, Role, Type, Value};
use crate::transform::context::Context;

/// How many stores to one slot are followed, which keeps the work linear.
const MAX_PIECES: usize = 64;

/// Some bits of a value or a slot, and where they came from.
#[derive(Debug, Clone, Copy)]
pub(super) struct Piece<'a> {
    pub place: Fragment,
    pub origin: Provenance<'a>,
}

pub(super) type Pieces<'a> = SmallVec<[Piece<'a>; 2]>;

#[derive(Debug, Clone, Copy)]
pub(super) enum Provenance<'a> {
    Value(Extract<'a>),
    /// What is `offset` bits past an argument that is a pointer.
    Memory {
        pointer: Operand<'a>,
        offset: u64,
    },
    Unknown,
}

/// Some bits of an argument or a constant, extended to fill a piece.
#[derive(Debug, Clone, Copy)]
pub(super) struct Extract<'a> {
    pub operand: Operand<'a>,
    /// How many bits the operand has.
    pub width: u64,
    pub kept: Fragment,
    pub signed: bool,
}

impl<'a> Piece<'a> {
    /// All of `operand`, which has as many bits as `place`.
    pub fn of(operand: Operand<'a>, place: Fragment) -> Self {
        let kept = Fragment { offset: 0, ..place };
        Self { place, origin: Provenance::Value(Extract { operand, width: place.bits, kept, signed: false }) }
    }
}

/// A number of bits past a slot or an argument.
#[derive(Debug, Clone, Copy)]
pub(super) struct Address<'a> {
    pub base: Operand<'a>,
    pub offset: u64,
}

/// An `alloca`.
#[derive(Debug, Default)]
pub(super) struct Slot<'a> {
    pub ty: &'a str,
    /// What was first stored to each part.
    pieces: Pieces<'a>,
    /// The first instruction that may have changed it in another way than that.
    pub disturbed_at: Option<usize>,
}

/// What is known of the values and slots of an entry block.
pub(super) struct EntryBlock<'c, 'a> {
    context: &'c Context<'a>,
    arguments: FxHashSet<Name<'a>>,
    values: FxHashMap<Name<'a>, Pieces<'a>>,
    addresses: FxHashMap<Name<'a>, Address<'a>>,
    slots: FxHashMap<Name<'a>, Slot<'a>>,
}

impl<'c, 'a> EntryBlock<'c, 'a> {
    pub fn of(context: &'c Context<'a>, function: &Function<'a>) -> Self {
        let arguments = function.parameters.iter().map(|parameter| parameter.name).collect();
        let (values, addresses, slots) = Default::default();
        let mut this = Self { context, arguments, values, addresses, slots };
        for (index, instruction) in function.blocks[BlockId::ENTRY].instructions.iter().enumerate() {
            let Some(operation) = instruction.operation() else { break };
            if this.follow(instruction.result, &operation, index).is_none() {
                operation.operands.iter().for_each(|operand| _ = this.disturb(operand, index));
            }
        }
        // An optimiser may sink the code that takes an argument apart.
        for instruction in function.blocks.iter().skip(1).flat_map(|block| &block.instructions) {
            let operation = takes_apart(instruction.opcode).then(|| instruction.operation()).flatten();
            let pieces = operation.and_then(|operation| this.converted(&operation));
            this.values.extend(instruction.result.zip(pieces));
        }
        this
    }

    /// What `operand` is made of.
    pub fn value(&self, operand: &Operand<'a>) -> Option<Pieces<'a>> {
        match operand.value() {
            Value::Local(name) if !self.arguments.contains(&name) => self.values.get(&name).cloned(),
            Value::Undefined => None,
            _ if operand.text.contains("blockaddress") => None,
            _ => Some(smallvec![Piece::of(*operand, Fragment { offset: 0, bits: self.bits(operand.ty)? })]),
        }
    }

    /// Where `pointer` points.
    pub fn address(&self, pointer: &Operand<'a>) -> Option<Address<'a>> {
        self.addresses.get(&pointer.local()?).copied().or_else(|| as_address(&self.value(pointer)?))
    }

    /// The slot that `address` is in.
    pub fn slot(&self, address: Address<'a>) -> Option<&Slot<'a>> {
        self.slots.get(&address.base.local()?)
    }

    /// What was first at the `bits` from `address`. Parts that nothing was stored to are left out.
    pub fn read(&self, address: Address<'a>, bits: u64) -> Pieces<'a> {
        let Address { base: pointer, offset } = address;
        match self.slot(address) {
            Some(slot) => self.cut(&slot.pieces, Fragment { offset, bits }),
            None => {
                smallvec![Piece { place: Fragment { offset: 0, bits }, origin: Provenance::Memory { pointer, offset } }]
            }
        }
    }

    /// The part of `pieces` that is in `window`, counted from its start.
    pub fn cut(&self, pieces: &[Piece<'a>], window: Fragment) -> Pieces<'a> {
        let cut = |piece: &Piece<'a>| {
            let start = piece.place.offset.max(window.offset);
            let bits = piece.place.end().min(window.end()).checked_sub(start).filter(|&bits| bits > 0)?;
            let skipped = start - piece.place.offset;
            let origin = match piece.origin {
                origin if bits == piece.place.bits => origin,
                Provenance::Memory { pointer, offset } => {
                    Provenance::Memory { pointer, offset: offset.saturating_add(skipped) }
                }
                Provenance::Value(extract @ Extract { kept, .. })
                    if skipped < kept.bits && !self.context.big_endian =>
                {
                    let kept = Fragment { offset: kept.offset + skipped, bits: bits.min(kept.bits - skipped) };
                    Provenance::Value(Extract { kept, ..extract })
                }
                _ => Provenance::Unknown,
            };
            Some(Piece { place: Fragment { offset: start - window.offset, bits }, origin })
        };
        pieces.iter().filter_map(cut).collect()
    }

    /// `None` if the instruction does something that is not followed.
    fn follow(&mut self, result: Option<Name<'a>>, operation: &Operation<'a>, index: usize) -> Option<()> {
        let first = operation.operands.first();
        match operation.opcode {
            Opcode::Alloca => {
                let text = self.context.source.keep(format!("%{}", result?));
                let base = Operand { ty: "", attributes: "", text, role: Role::Plain };
                self.addresses.insert(result?, Address { base, offset: 0 });
                self.slots.insert(result?, Slot { ty: operation.stated_type, ..Slot::default() });
            }
            Opcode::GetElementPtr => {
                let Address { base, offset } = self.address(first?)?;
                let offset =
                    offset.checked_add_signed(self.context.types.constant_offset(operation)?.checked_mul(8)?)?;
                self.addresses.insert(result?, Address { base, offset });
            }
            Opcode::Load => {
                let pieces = self.read_now(self.address(first?)?, self.bits(operation.stated_type)?)?;
                self.values.insert(result?, pieces);
            }
            Opcode::Store => {
                let (address, bits) = (self.address(operation.operands.get(1)?)?, self.bits(first?.ty)?);
                self.disturb(first?, index);
                self.write(address, bits, self.value(first?), index)?;
            }
            Opcode::BitCast | Opcode::AddrSpaceCast if self.addresses.contains_key(&first?.local()?) => {
                self.addresses.insert(result?, self.address(first?)?);
            }
            Opcode::Call if operation.callee()?.spelling().starts_with("llvm.lifetime.") => {}
            Opcode::Call if operation.callee()?.spelling().starts_with("llvm.memcpy.") => {
                let [_, to, from, bytes, ..] = &operation.operands[..] else { return None };
                let bits = bytes.text.parse::<u64>().ok()?.checked_mul(8)?;
                self.write(self.address(to)?, bits, self.address(from).and_then(|it| self.read_now(it, bits)), index)?;
            }
            _ => _ = self.values.insert(result?, self.converted(operation)?),
        }
        Some(())
    }

    /// The result of an instruction that only picks or extends the bits of one value.
    fn converted(&self, operation: &Operation<'a>) -> Option<Pieces<'a>> {
        let from = operation.operands.first().filter(|_| takes_apart(operation.opcode))?;
        let (mut pieces, types) = (self.value(from)?, &self.context.types);
        let (ty, bits) = (Type::parse(from.ty)?, types.bits(&types.result_of(operation)?)?);
        let number = || operation.operands.get(1)?.text.parse::<u64>().ok();
        let offset = match (operation.opcode, types.resolve(&ty)) {
            (Opcode::Freeze | Opcode::BitCast, _) => return Some(pieces),
            (Opcode::ExtractElement, _) => number()?.checked_mul(bits)?,
            (Opcode::ExtractValue, Type::Array { element, .. }) if operation.indices().count() == 1 => {
                types.allocated_bits(element)?.checked_mul(operation.indices().next()? as u64)?
            }
            (_, Type::Integer(_) | Type::Pointer { .. }) => {
                let [Piece { place, origin: Provenance::Value(Extract { kept, signed, .. }) }] = &mut pieces[..] else {
                    return None;
                };
                let shift =
                    if operation.opcode == Opcode::LShr { number().filter(|&shift| shift < kept.bits)? } else { 0 };
                // One extension is all that a piece can say.
                let fills_top = shift > 0 || bits > place.bits;
                (place.bits == types.bits(&ty)? && (!fills_top || kept.bits == place.bits)).then_some(())?;
                *signed = if fills_top { operation.opcode == Opcode::SExt } else { *signed };
                (*kept, place.bits) =
                    (Fragment { offset: kept.offset + shift, bits: bits.min(kept.bits - shift) }, bits);
                return Some(pieces);
            }
            _ => return None,
        };
        Some(self.cut(&pieces, Fragment { offset, bits }))
    }

    fn read_now(&self, address: Address<'a>, bits: u64) -> Option<Pieces<'a>> {
        self.slot(address).is_none_or(|slot| slot.disturbed_at.is_none()).then(|| self.read(address, bits))
    }

    fn write(&mut self, address: Address<'a>, bits: u64, pieces: Option<Pieces<'a>>, index: usize) -> Option<()> {
        let slot = self.slots.get_mut(&address.base.local()?)?;
        let place = Fragment { offset: address.offset, bits };
        if slot.pieces.len() >= MAX_PIECES || slot.pieces.iter().any(|piece| piece.place.overlaps(place)) {
            slot.disturbed_at.get_or_insert(index);
        }
        if slot.disturbed_at.is_none() {
            let unknown = || smallvec![Piece { place: Fragment { offset: 0, bits }, origin: Provenance::Unknown }];
            slot.pieces.extend(pieces.unwrap_or_else(unknown).into_iter().map(|Piece { place, origin }| Piece {
                place: Fragment { offset: place.offset.saturating_add(address.offset), ..place },
                origin,
            }));
        }
        Some(())
    }

    fn disturb(&mut self, pointer: &Operand<'a>, index: usize) -> Option<()> {
        let base = self.addresses.get(&pointer.local()?)?.base;
        self.slots.get_mut(&base.local()?)?.disturbed_at.get_or_insert(index);
        Some(())
    }

    fn bits(&self, ty: &'a str) -> Option<u64> {
        self.context.types.bits(&Type::parse(ty)?)
    }
}

/// The address that `pieces` hold, if they are just an argument that is a pointer.
pub(super) fn as_address<'a>(pieces: &[Piece<'a>]) -> Option<Address<'a>> {
    let &[Piece { origin: Provenance::Value(Extract { operand: base, .. }), .. }] = pieces else { return None };
    (base.local().is_some() && matches!(Type::parse(base.ty)?, Type::Pointer { .. }))
        .then_some(Address { base, offset: 0 })
}

fn takes_apart(opcode: Opcode) -> bool {
    use Opcode::*;
    matches!(
        opcode,
        Freeze | BitCast | Trunc | ZExt | SExt | PtrToInt | IntToPtr | LShr | ExtractElement | ExtractValue
    )
}
