//! Says what a parameter's record says, in terms of the function's arguments alone.

use std::fmt::Write as _;

use rustc_hash::FxHashSet;

use super::entry_block::{Address, EntryBlock, Extract, Piece, Pieces, Provenance, as_address};
use crate::ir::{Expression, Fragment, MdId, Metadata, Name, Operand, Parameter, Record, RecordKind, Type};
use crate::transform::context::Context;
use crate::transform::debug;

const WHOLE: Fragment = Fragment { offset: 0, bits: u64::MAX };
/// The widest gap in a slot that is taken for padding, or for a type with no data.
const MAX_PADDING_BITS: u64 = 128;

/// The first record for some part of a parameter.
pub(super) struct First<'f, 'a> {
    pub record: &'f Record<'a>,
    pub expression: Expression<'a>,
    /// Which instruction of the entry block it comes before, if it is there.
    pub position: Option<usize>,
}

impl First<'_, '_> {
    pub fn part(&self) -> Fragment {
        part_of(self.expression)
    }

    fn is_in_memory(&self) -> bool {
        matches!(self.record.kind, RecordKind::Declare | RecordKind::Address)
    }
}

/// Restates one record.
pub(super) struct Restater<'r, 'a> {
    pub context: &'r Context<'a>,
    pub metadata: &'r Metadata<'a>,
    pub first: &'r First<'r, 'a>,
}

impl<'a> Restater<'_, 'a> {
    /// The record as it is, if it uses only arguments, or only constants from the start.
    pub fn unchanged(&self, arguments: &FxHashSet<Name>) -> Option<Vec<Record<'a>>> {
        let First { record, position, .. } = *self.first;
        let mut locals = record.operands().into_iter().filter_map(|operand| operand.local()).peekable();
        let holds_on_entry = locals.peek().is_some() || (position.is_some() && !record.value.contains("blockaddress"));
        let kind = if record.kind == RecordKind::Assign { RecordKind::Value } else { record.kind };
        (holds_on_entry && !record.is_killed() && locals.all(|name| arguments.contains(&name)))
            .then(|| vec![Record { kind, assignment: None, ..record.clone() }])
    }

    pub fn through(&self, entry: &EntryBlock<'_, 'a>) -> Option<Vec<Record<'a>>> {
        let First { record, expression, .. } = *self.first;
        let mut operators: Vec<&str> = expression.elements().collect();
        operators.truncate(operators.len() - expression.fragment().map_or(0, |_| 3));
        if let Some(assignment) = record.assignment.as_ref().filter(|_| record.is_killed()) {
            let operators: Vec<&str> = assignment.expression.resolve(self.metadata).elements().collect();
            return self.in_memory(entry, entry.address(&Operand::parse(assignment.address)?)?, &operators);
        }
        let operand = Operand::parse(record.value).filter(|operand| operand.local().is_some())?;
        match &operators[..] {
            all if self.first.is_in_memory() => self.in_memory(entry, entry.address(&operand)?, all),
            [before @ .., "DW_OP_deref"] => self.in_memory(entry, entry.address(&operand)?, before),
            [] => Some(self.of_pieces(entry, &entry.value(&operand)?)),
            _ => None,
        }
    }

    /// For a variable at the address that `operators` compute from `address`.
    fn in_memory(
        &self,
        entry: &EntryBlock<'_, 'a>,
        mut address: Address<'a>,
        mut operators: &[&str],
    ) -> Option<Vec<Record<'a>>> {
        while let Some(slot) = entry.slot(address) {
            match operators {
                ["DW_OP_deref", rest @ ..] => {
                    (address, operators) = (as_address(&entry.read(address, u64::MAX))?, rest)
                }
                ["DW_OP_plus_uconst", bytes, rest @ ..] => {
                    address.offset = address.offset.checked_add(bytes.parse::<u64>().ok()?.checked_mul(8)?)?;
                    operators = rest;
                }
                [] => {
                    let ty = Type::parse(slot.ty)?;
                    let bits = self.bits().or_else(|| self.context.types.allocated_bits(&ty))?;
                    let mut pieces = entry.read(address, bits);
                    let is_whole = self.first.position.is_some_and(|at| slot.disturbed_at.is_none_or(|it| it >= at));
                    let is_aggregate =
                        matches!(self.context.types.resolve(&ty), Type::Struct { .. } | Type::Array { .. });
                    if is_whole && self.first.is_in_memory() && (is_aggregate || pieces.len() > 1) {
                        self.pad(&mut pieces, bits);
                    }
                    return Some(self.of_pieces(entry, &pieces));
                }
                _ => return None,
            }
        }
        let mut text = offset_by(address.offset);
        operators.iter().for_each(|operator| _ = write!(text, "{operator}, "));
        text += &fragment(self.first.part());
        Some(vec![self.record(RecordKind::Declare, address.base.ty, address.base.text, &text)])
    }

    /// Fills the small gaps that nothing was stored to with zeros, so that padding does not read as a loss.
    fn pad(&self, pieces: &mut Pieces<'a>, bits: u64) {
        pieces.sort_by_key(|piece| piece.place);
        let starts = pieces.iter().map(|piece| piece.place.offset).chain([bits.max(u64::from(pieces.is_empty()) * 8)]);
        let ends = std::iter::once(0).chain(pieces.iter().map(|piece| piece.place.end()));
        let gaps = ends.zip(starts).map(|(offset, next)| Fragment { offset, bits: next.saturating_sub(offset) });
        let zeros = gaps.filter(|gap| (1..=MAX_PADDING_BITS).contains(&gap.bits)).filter_map(|place| {
            let operand = Operand::parse(self.context.source.keep(format!("i{} 0", place.bits)))?;
            Some(Piece::of(operand, place))
        });
        let zeros: Pieces = zeros.collect();
        pieces.extend(zeros);
    }

    fn of_pieces(&self, entry: &EntryBlock<'_, 'a>, pieces: &[Piece<'a>]) -> Vec<Record<'a>> {
        let (part, bits) = (self.first.part(), self.bits());
        let pieces = entry.cut(pieces, Fragment { offset: 0, bits: bits.unwrap_or(u64::MAX) });
        let describe = |&Piece { place, origin }: &Piece<'a>| {
            let is_all = pieces.len() == 1 && place.offset == 0 && bits.is_none_or(|it| fills(origin, place.bits, it));
            let part = if is_all { part } else { Fragment { offset: part.offset.checked_add(place.offset)?, ..place } };
            match origin {
                Provenance::Value(extract) => self.of_extract(extract, place.bits, part),
                Provenance::Memory { pointer, offset } => {
                    let steps = offset_by(offset) + "DW_OP_deref, " + &fragment(part);
                    Some(self.record(RecordKind::Value, pointer.ty, pointer.text, &steps))
                }
                Provenance::Unknown => None,
            }
        };
        pieces.iter().filter_map(describe).collect()
    }

    /// Says that `part` of the variable is `extract`, extended to `bits`.
    fn of_extract(&self, extract: Extract<'a>, bits: u64, part: Fragment) -> Option<Record<'a>> {
        let Extract { operand, width, kept, .. } = extract;
        let record = |steps: String| Some(self.record(RecordKind::Value, operand.ty, operand.text, &steps));
        // A field that is cut from an argument shows where in the struct all of that argument lies.
        let around = part.offset.checked_sub(kept.offset).map(|offset| Fragment { offset, bits: width });
        let around = around.filter(|_| kept.bits == bits && kept.bits < width);
        match around.zip(debug::variable_bits(self.metadata, self.variable())) {
            Some((around, size)) if around.offset == 0 && width == size => record(String::new()),
            Some((around, size)) if around.end() <= size => record(fragment(around)),
            _ if matches!(Type::parse(operand.ty)?, Type::Integer(_) | Type::Pointer { .. }) => {
                record(conversions(extract, bits) + &fragment(part))
            }
            _ if kept.bits == width && width == bits => record(fragment(part)),
            // An array that is padded to whole registers is longer than its struct.
            _ => around.filter(|around| around.offset == 0).and_then(|_| record("DW_OP_stack_value".to_owned())),
        }
    }

    /// Says that all of the variable is `parameter`.
    pub fn argument(&self, parameter: &Parameter) -> Record<'a> {
        self.record(RecordKind::Value, parameter.ty, &format!("%{}", parameter.name), "")
    }

    /// Whether it gives all of a scalar a value that is not just an argument, or gives it none.
    pub fn may_be_assignment(&self, restated: &[Record<'a>]) -> bool {
        let First { record, expression, .. } = *self.first;
        let is_scalar_value = !self.first.is_in_memory() && !record.is_killed() && self.first.part() == WHOLE;
        let is_an_argument = |record: &Record| {
            record.value.contains('%') && (!record.expression.computes() || record.expression.0.contains("convert"))
        };
        is_scalar_value && !expression.0.contains("DW_OP_deref") && !restated.iter().any(is_an_argument)
    }

    /// How many bits it describes, if that is known.
    fn bits(&self) -> Option<u64> {
        let fragment = self.first.expression.fragment().map(|fragment| fragment.bits);
        fragment.or_else(|| debug::variable_bits(self.metadata, self.variable()))
    }

    fn variable(&self) -> MdId {
        self.first.record.variable
    }

    fn record(&self, kind: RecordKind, ty: &str, value: &str, operators: &str) -> Record<'a> {
        let source = self.context.source;
        let expression = Expression(source.keep(format!("!DIExpression({})", operators.trim_end_matches(", "))));
        Record {
            kind,
            value: source.keep(format!("{ty} {value}")),
            expression,
            assignment: None,
            ..self.first.record.clone()
        }
    }
}

/// The bits of its variable that a record with `expression` describes.
pub(super) fn part_of(expression: Expression) -> Fragment {
    expression.fragment().unwrap_or(WHOLE)
}

/// Whether `held` bits from `origin` are all of a variable of `bits`. An `i1` or an `x86_fp80` is, with fewer.
fn fills(origin: Provenance, held: u64, bits: u64) -> bool {
    let is_padded = matches!(origin, Provenance::Value(extract) if matches!(extract.operand.ty, "i1" | "x86_fp80"));
    held == bits || (is_padded && held.max(8).checked_next_power_of_two().is_some_and(|padded| bits <= padded))
}

fn fragment(part: Fragment) -> String {
    if part == WHOLE { String::new() } else { format!("DW_OP_LLVM_fragment, {}, {}", part.offset, part.bits) }
}

fn offset_by(bits: u64) -> String {
    if bits == 0 { String::new() } else { format!("DW_OP_plus_uconst, {}, ", bits / 8) }
}

/// The operators that take the kept bits from an operand and extend them to `bits`.
fn conversions(Extract { width, kept, signed, .. }: Extract, bits: u64) -> String {
    let mut widths = vec![width, kept.bits, bits];
    widths.dedup();
    let encoding = if signed { "DW_ATE_signed" } else { "DW_ATE_unsigned" };
    let shift = if kept.offset == 0 { String::new() } else { format!("DW_OP_constu, {}, DW_OP_shr, ", kept.offset) };
    let steps: String = widths.iter().map(|width| format!("DW_OP_LLVM_convert, {width}, {encoding}, ")).collect();
    if widths.len() == 1 { String::new() } else { shift + &steps + "DW_OP_stack_value, " }
}
