//! The records that give a thunk's parameters the values that they had on entry.
//!
//! The first record for each part of a parameter is taken, as later ones are assignments. It is
//! restated in terms of the arguments, so that debug info adds no instruction to the thunk.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::entry_block::EntryBlock;
use super::restate::{First, Restater, part_of};
use crate::ir::{BlockId, Function, Metadata, Name, Parameter, Record, Type};
use crate::transform::attributes::has_any;
use crate::transform::context::Context;
use crate::transform::debug::{self, Owners};

/// How many parts of one parameter are described, which keeps the work linear.
const MAX_FRAGMENTS: usize = 256;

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
        let start = records.len();
        for first in firsts {
            let restater = Restater { context, metadata, first: &first };
            let mut restated = restater.unchanged(&arguments).or_else(|| restater.through(&entry)).unwrap_or_default();
            // An optimiser drops the entry value's record when an assignment follows it at once.
            if let Some(own) = restater.may_be_assignment(&restated).then(|| in_order.get(number - 1)).flatten() {
                restated = vec![restater.argument(own)];
            }
            // Several parts may have come in one argument.
            let part = |record: &Record<'a>| part_of(record.expression.resolve(metadata));
            restated.retain(|new| !records[start..].iter().any(|old| part(old).overlaps(part(new))));
            records.extend(restated);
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
        if known.len() < MAX_FRAGMENTS && !known.iter().any(|known| known.part().overlaps(first.part())) {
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
