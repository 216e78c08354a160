//! The records that give a thunk's parameters the values that they had on entry.
//!
//! The first record for each part of a parameter is taken, as later ones are assignments. It is
//! restated in terms of the arguments, so that debug info adds no instruction to the thunk.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::fmt::Write as _;

use rustc_hash::FxHashSet;

use super::entry_block::{Address, EntryBlock, Piece, Pieces, Provenance, as_address, overlap};
use crate::ir::{
    BlockId, Expression, Fragment, Function, MdId, Metadata, Name, Operand, Parameter, Record, RecordKind, Type,
};
use crate::transform::attributes::has_any;
use crate::transform::context::Context;
use crate::transform::debug::{self, Owners};

const WHOLE: Fragment = Fragment { offset: 0, bits: u64::MAX };
/// How many parts of one parameter are described, which keeps the work linear.
const MAX_FRAGMENTS: usize = 256;
/// The widest gap in a slot that is taken for padding, or for a type with no data.
const MAX_PADDING_BITS: u64 = 128;

/// The first record for some part of a parameter.
struct First<'f, 'a> {
    record: &'f Record<'a>,
    expression: Expression<'a>,
    /// Which instruction of the entry block it comes before, if it is there.
    position: Option<usize>,
}

/// A record for each part of each of `function`'s parameters that its arguments determine. They have no location.
pub(super) fn entry_values<'a>(
    context: &Context<'a>,
    metadata: &Metadata<'a>,
    function: &Function<'a>,
) -> Vec<Record<'a>> {
    let firsts = first_records(metadata, function);
    let entry = LazyCell::new(|| EntryBlock::of(context, function));
    let in_order = LazyCell::new(|| arguments_in_source_order(context, metadata, function));
    let arguments: FxHashSet<Name> = function.parameters.iter().map(|parameter| parameter.name).collect();
    let mut records = Vec::new();
    for (number, firsts) in firsts {
        for first in firsts {
            let restater = Restater { context, metadata, first: &first };
            let restated = restater.unchanged(&arguments).or_else(|| restater.through(&entry)).unwrap_or_default();
            // An optimiser drops the entry value's record when an assignment follows it at once.
            let own = restater.may_be_assignment(&restated).then(|| in_order.get(number - 1)).flatten();
            match own {
                Some(own) => records.push(restater.record(RecordKind::Value, own.ty, &format!("%{}", own.name), "")),
                None => records.extend(restated),
            }
        }
    }
    records
}

/// By parameter number. Those of inlined functions are left out.
fn first_records<'f, 'a>(metadata: &Metadata<'a>, function: &'f Function<'a>) -> BTreeMap<usize, Vec<First<'f, 'a>>> {
    let (mut firsts, mut owners) = (BTreeMap::<usize, Vec<First>>::new(), Owners::default());
    let Some(subprogram) = function.subprogram() else { return firsts };
    let all = function.blocks.iter_enumerated().flat_map(|(id, block)| {
        let instructions = block.instructions.iter().enumerate();
        instructions
            .flat_map(move |(at, it)| it.records.iter().map(move |it| (it, (id == BlockId::ENTRY).then_some(at))))
    });
    let of_parameters = all.filter_map(|(record, position)| {
        let number = debug::parameter_number(metadata, record.variable)?;
        let is_own = metadata.location(record.location?)?.inlined_at.is_none()
            && owners.of(metadata, record.variable) == Some(subprogram);
        is_own.then(|| (number, First { record, expression: record.expression.resolve(metadata), position }))
    });
    // An assign record with no value still says where the variable is, which is the last resort.
    let (killed, live): (Vec<_>, Vec<_>) = of_parameters.partition(|(_, first)| first.record.is_killed());
    for (number, first) in live.into_iter().chain(killed.into_iter().filter(|(_, it)| it.record.assignment.is_some())) {
        let known = firsts.entry(number).or_default();
        if known.len() < MAX_FRAGMENTS && !known.iter().any(|known| overlap(known.part(), first.part())) {
            known.push(first);
        }
    }
    firsts
}

/// The arguments, if each is plainly the source parameter at its position; otherwise none.
fn arguments_in_source_order<'a>(
    context: &Context<'a>,
    metadata: &Metadata,
    function: &Function<'a>,
) -> Vec<Parameter<'a>> {
    let arguments: Vec<_> =
        function.parameters.iter().copied().filter(|it| !has_any(it.attributes, &["sret"])).collect();
    let Some(subprogram) = function.subprogram() else { return Vec::new() };
    let retained = debug::list_in(metadata, subprogram, "retainedNodes").into_iter();
    let sizes: BTreeMap<usize, Option<u64>> = retained
        .filter_map(|id| Some((debug::parameter_number(metadata, id)?, debug::variable_bits(metadata, id))))
        .collect();
    let size_of = |argument: &Parameter<'a>| Type::parse(argument.ty).and_then(|ty| context.types.allocated_bits(&ty));
    let ty = metadata.get(subprogram).and_then(|node| metadata.get(node.reference("type")?));
    let is_rewritten =
        ty.is_some_and(|ty| ty.text.contains("DW_CC_nocall")) || function.convention.starts_with("swift");
    if !is_rewritten && sizes.into_iter().eq((1..).zip(arguments.iter().map(size_of))) { arguments } else { Vec::new() }
}

impl First<'_, '_> {
    fn part(&self) -> Fragment {
        self.expression.fragment().unwrap_or(WHOLE)
    }

    fn is_in_memory(&self) -> bool {
        matches!(self.record.kind, RecordKind::Declare | RecordKind::Address)
    }
}

/// Says what one record says, in terms of the arguments.
struct Restater<'r, 'a> {
    context: &'r Context<'a>,
    metadata: &'r Metadata<'a>,
    first: &'r First<'r, 'a>,
}

impl<'a> Restater<'_, 'a> {
    /// The record as it is, if it uses only arguments, or only constants from the start.
    fn unchanged(&self, arguments: &FxHashSet<Name>) -> Option<Vec<Record<'a>>> {
        let First { record, position, .. } = *self.first;
        let mut locals = record.operands().into_iter().filter_map(|operand| operand.local()).peekable();
        let holds_on_entry = locals.peek().is_some() || (position.is_some() && !record.value.contains("blockaddress"));
        let kind = if record.kind == RecordKind::Assign { RecordKind::Value } else { record.kind };
        (holds_on_entry && !record.is_killed() && locals.all(|name| arguments.contains(&name)))
            .then(|| vec![Record { kind, assignment: None, ..record.clone() }])
    }

    fn through(&self, entry: &EntryBlock<'_, 'a>) -> Option<Vec<Record<'a>>> {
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
        text += &self.fragment(self.first.part());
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
            Some(Piece {
                place,
                origin: Provenance::Value { operand, width: place.bits, kept: place.bits, signed: false },
            })
        });
        let zeros: Pieces = zeros.collect();
        pieces.extend(zeros);
    }

    fn of_pieces(&self, entry: &EntryBlock<'_, 'a>, pieces: &[Piece<'a>]) -> Vec<Record<'a>> {
        let (part, bits) = (self.first.part(), self.bits());
        let pieces = entry.cut(pieces, Fragment { offset: 0, bits: bits.unwrap_or(u64::MAX) });
        let describe = |&Piece { place, origin }: &Piece<'a>| {
            // An `i1` or an `x86_fp80` is all of its variable, though it has fewer bits.
            let is_all =
                pieces.len() == 1 && place.offset == 0 && bits.is_none_or(|bits| fills(origin, place.bits, bits));
            let fragment = self.fragment(if is_all {
                part
            } else {
                Fragment { offset: part.offset.checked_add(place.offset)?, ..place }
            });
            Some(match origin {
                Provenance::Value { operand, width, kept, signed } => {
                    let is_integer = operand.ty.starts_with('i') || kept < place.bits;
                    let steps = if is_integer { conversions(width, kept, place.bits, signed) } else { String::new() };
                    self.record(RecordKind::Value, operand.ty, operand.text, &(steps + &fragment))
                }
                Provenance::Memory { pointer, offset } => {
                    let steps = offset_by(offset) + "DW_OP_deref, " + &fragment;
                    self.record(RecordKind::Value, pointer.ty, pointer.text, &steps)
                }
                Provenance::Unknown => return None,
            })
        };
        pieces.iter().filter_map(describe).collect()
    }

    /// Whether it gives all of a scalar a value that is not just an argument, or gives it none.
    fn may_be_assignment(&self, restated: &[Record<'a>]) -> bool {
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

    fn fragment(&self, part: Fragment) -> String {
        if part == WHOLE { String::new() } else { format!("DW_OP_LLVM_fragment, {}, {}", part.offset, part.bits) }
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

/// Whether `held` bits from `origin` are all that a variable of `bits` has to hold.
fn fills(origin: Provenance, held: u64, bits: u64) -> bool {
    held == bits
        || matches!(origin, Provenance::Value { operand, .. } if matches!(operand.ty, "i1" | "x86_fp80") && bits <= held.next_multiple_of(8).next_power_of_two())
}

fn offset_by(bits: u64) -> String {
    if bits == 0 { String::new() } else { format!("DW_OP_plus_uconst, {}, ", bits / 8) }
}

/// The operators that cut `width` bits down to `kept` and extend those to `bits`.
fn conversions(width: u64, kept: u64, bits: u64, signed: bool) -> String {
    let encoding = if signed { "DW_ATE_signed" } else { "DW_ATE_unsigned" };
    let mut widths = vec![width, kept, bits];
    widths.dedup();
    let steps: String = widths.iter().map(|width| format!("DW_OP_LLVM_convert, {width}, {encoding}, ")).collect();
    if widths.len() == 1 { String::new() } else { steps + "DW_OP_stack_value, " }
}
