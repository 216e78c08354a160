//! From text to a module: stretches of top-level entities are read in parallel, joined and checked.

mod body;
mod entity;
mod scan;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::lex::{Cursor, TokenKind, offset_in, tokens};
use super::{Error, MdId, Metadata, Module, Name, Source};
use scan::{Fault, Parsed, Parser};

/// How much text one task reads.
const STRETCH_BYTES: usize = 256 << 10;

impl<'a> Module<'a> {
    /// Reads a module. It checks the structure and that each name is defined, and leaves types to LLVM.
    pub fn parse(source: &'a Source) -> Result<Self, Error> {
        source.check_size()?;
        parse(source).map_err(|fault| source.error(fault.offset, fault.problem))
    }
}

fn parse(source: &Source) -> Parsed<Module<'_>> {
    let mut stretches = read_in_parallel(source)?;
    if stretches.iter().any(|stretch| stretch.needs_free_ids) {
        // Only IR that a person wrote has nodes in place, and only now is it known which numbers are free.
        let first_free = stretches.iter().map(|stretch| stretch.node_limit).max().unwrap_or(0);
        stretches = vec![read_stretch(source, 0, usize::MAX, Some(first_free as u32))?];
    }
    let mut module = join(source, &mut stretches)?;
    check_references(&mut module, &stretches)?;
    module.renumber_symbols();
    Ok(module)
}

fn read_in_parallel(source: &Source) -> Parsed<Vec<Parser<'_>>> {
    let starts = likely_entity_starts(source.text());
    let end_of = |index: usize| starts.get(index + 1).copied().unwrap_or(usize::MAX);
    let guesses: Vec<_> =
        starts.par_iter().enumerate().map(|(index, &start)| read_stretch(source, start, end_of(index), None)).collect();
    let mut stretches: Vec<Parser> = Vec::with_capacity(starts.len());
    for (index, guess) in guesses.into_iter().enumerate() {
        // A guess may lie inside a string or an entity. The stretch before it then ends elsewhere.
        let reached = stretches.last().map_or(0, |stretch| stretch.cursor.offset());
        stretches.push(if reached == starts[index] {
            guess
        } else {
            read_stretch(source, reached, end_of(index), None)
        }?);
    }
    Ok(stretches)
}

fn likely_entity_starts(text: &str) -> Vec<usize> {
    let mut starts = vec![0];
    while let Some(rest) = text.as_bytes().get(starts[starts.len() - 1] + STRETCH_BYTES..) {
        let is_start = |line: &[u8]| matches!(line, [b'!' | b'@', ..]) || line.starts_with(b"define ");
        let Some(newline) = memchr::memchr_iter(b'\n', rest).find(|&at| is_start(&rest[at + 1..])) else { break };
        starts.push(text.len() - rest.len() + newline + 1);
    }
    starts
}

/// Reads the entities that start from `start` up to `end`.
fn read_stretch(source: &Source, start: usize, end: usize, next_free_id: Option<u32>) -> Parsed<Parser<'_>> {
    let mut parser = Parser::new(source, start, next_free_id);
    while !parser.cursor.is_done() && parser.cursor.offset() < end {
        parser.entity()?;
    }
    Ok(parser)
}

fn join<'a>(source: &'a Source, stretches: &mut [Parser<'a>]) -> Parsed<Module<'a>> {
    let count: usize = stretches.iter().map(|stretch| stretch.nodes.len()).sum();
    let limit = stretches.iter().map(|stretch| stretch.node_limit).max().unwrap_or(0);
    let mut module = Module::empty(source);
    module.metadata = Metadata::new(source, (limit as usize).min(2 * count + 1024));
    for stretch in stretches {
        let part = &mut stretch.module;
        module.header.append(&mut part.header);
        module.types.append(&mut part.types);
        module.comdats.append(&mut part.comdats);
        module.globals.append(&mut part.globals);
        module.functions.append(&mut part.functions);
        module.attribute_groups.append(&mut part.attribute_groups);
        module.named_metadata.append(&mut part.named_metadata);
        module.summaries.append(&mut part.summaries);
        module.form = module.form.or(part.form);
        module.typed_pointers |= part.typed_pointers;
        module.opaque_pointers |= part.opaque_pointers;
        for (id, node) in std::mem::take(&mut stretch.nodes) {
            if module.metadata.set(id, node).is_some() {
                return Err(node_fault(source, "is defined twice", |found, is_definition| {
                    found == id && is_definition
                }));
            }
        }
    }
    Ok(module)
}

fn check_references<'a>(module: &mut Module<'a>, stretches: &[Parser<'a>]) -> Parsed<()> {
    let source = module.source;
    let fault = |sigil: char, name: &Name, problem: &str| {
        let offset = offset_in(source.text(), name.spelling());
        Box::new(Fault { offset, problem: format!("`{sigil}{name}` {problem}") })
    };
    let mut symbols = FxHashSet::default();
    if let Some(repeated) = module.symbols().find(|symbol| !symbols.insert(symbol.name)) {
        return Err(fault('@', &repeated.name, "is defined twice"));
    }
    let types: FxHashSet<Name> = module.types.iter().map(|ty| ty.name).collect();
    let unknown_locals = stretches.iter().flat_map(|stretch| stretch.type_uses.difference(&types));
    // From version 19 LLVM declares intrinsics by itself.
    let unknown_symbols = stretches.iter().flat_map(|stretch| stretch.symbol_uses.difference(&symbols));
    let (intrinsics, unknown_symbols): (Vec<&Name>, Vec<_>) =
        unknown_symbols.partition(|name| name.bytes().starts_with(b"llvm."));
    module.undeclared = intrinsics.into_iter().copied().collect();
    let unknown = unknown_locals.map(|name| ('%', name)).chain(unknown_symbols.into_iter().map(|name| ('@', name)));
    if let Some((sigil, name)) = unknown.min_by_key(|(_, name)| name.spelling().as_ptr()) {
        return Err(fault(sigil, name, "is never defined"));
    }

    let limit = stretches.iter().map(|stretch| stretch.node_limit).max().unwrap_or(0);
    let has_gaps = (0..limit).any(|id| module.metadata.get(MdId(id as u32)).is_none());
    let is_dangling = |id| module.metadata.get(id).is_none();
    if has_gaps && tokens(module.source.text()).filter_map(|token| MdId::parse(token.text)).any(is_dangling) {
        return Err(node_fault(module.source, "is never defined", |id, _| is_dangling(id)));
    }
    Ok(())
}

/// A fault at the first mention of a node for which `is_at_fault(id, is_definition)` holds.
fn node_fault(source: &Source, problem: &str, is_at_fault: impl Fn(MdId, bool) -> bool) -> Box<Fault> {
    let mut cursor = Cursor::new(source.text());
    let is_here = |cursor: &Cursor| {
        MdId::parse(cursor.next.text).is_some_and(|id| is_at_fault(id, cursor.second().kind == TokenKind::Equals))
    };
    while !cursor.is_done() && !is_here(&cursor) {
        cursor.bump();
    }
    Box::new(Fault { offset: cursor.offset(), problem: format!("`{}` {problem}", cursor.next.text) })
}
