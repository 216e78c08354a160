//! Renaming: replacing uses, closing gaps in numbering, and tagging values so that passes keep them apart.

use std::borrow::Cow;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::lex::{Cursor, TokenKind, rewrite_tokens, splice, tokens};
use super::record::operands_in;
use super::{Function, Instruction, Module, Name, Node, Operand, Source};

/// LLVM refuses a local name of over 1024 bytes, and passes add suffixes.
const MAX_TAGGED_BYTES: usize = 512;

type Renames<'a> = FxHashMap<Name<'a>, Name<'a>>;

impl<'a> Instruction<'a> {
    /// Replaces each use of a local, in its records too, for which `replace` gives a value such as `%y` or `0`.
    pub fn replace_locals<R: AsRef<str>>(
        &mut self,
        source: &'a Source,
        mut replace: impl FnMut(Name<'a>) -> Option<R>,
    ) {
        let mut edit = |operand: &Operand<'a>| Some((operand.text, replace(operand.local()?)?));
        for text in self.records.iter_mut().flat_map(|record| record.texts_mut()) {
            *text = source.keep_edited(splice(text, operands_in(text).iter().filter_map(&mut edit)));
        }
        if !self.text.contains('%') {
            return;
        }
        self.text = source.keep_edited(match self.operation() {
            Some(operation) => splice(self.text, operation.operands.iter().filter_map(edit)),
            // With unknown syntax, a type that shares a local's name is taken for the local.
            None => rewrite_tokens(self.text, |token| {
                (token.kind == TokenKind::Local).then(|| replace(Name::after_sigil(token.text)))?
            }),
        });
    }
}

impl<'a> Function<'a> {
    /// Every piece of its text that may name a global.
    pub fn texts_mut(&mut self, mut edit: impl FnMut(&mut &'a str)) {
        edit(&mut self.runtime);
        for instruction in self.instructions_mut() {
            instruction.records.iter_mut().flat_map(|record| record.texts_mut()).for_each(&mut edit);
            edit(&mut instruction.text);
        }
    }

    /// `is_plain` says that each `%name` in its text that `renames` holds is the local, and no type or foreign block.
    fn rename_locals(&mut self, source: &'a Source, renames: &Renames<'a>, is_plain: bool) {
        let rename = |name: &mut Name<'a>| *name = renames.get(name).copied().unwrap_or(*name);
        self.parameters.iter_mut().for_each(|parameter| rename(&mut parameter.name));
        self.blocks.iter_mut().for_each(|block| rename(&mut block.name));
        self.instructions_mut().flat_map(|instruction| &mut instruction.result).for_each(rename);
        if !is_plain {
            let new = |name| Some(["%", renames.get(&name)?.spelling()].concat());
            return self.instructions_mut().for_each(|instruction| instruction.replace_locals(source, new));
        }
        let mut batch = Batch::default();
        self.texts_mut(|text| batch.add(|out| push_renamed(text, renames, out)));
        let mut renamed = batch.keep(source);
        self.texts_mut(|text| *text = renamed.next().unwrap_or(text));
    }
}

/// Appends `text`, with new names for the `%` names in `renames`.
fn push_renamed<'a>(text: &'a str, renames: &Renames<'a>, out: &mut String) {
    let (mut at, mut copied) = (0, 0);
    // Only these can start a name, or something that hides one.
    while let Some(skipped) = text.as_bytes()[at..].iter().position(|byte| matches!(byte, b'%' | b'"' | b';' | b'/')) {
        let cursor = Cursor::at(text, at + skipped);
        at = cursor.offset() + cursor.next.text.len();
        if cursor.next.kind == TokenKind::Local
            && let Some(new) = renames.get(&Name::after_sigil(cursor.next.text))
        {
            out.push_str(&text[copied..=cursor.offset()]);
            out.push_str(new.spelling());
            copied = at;
        }
    }
    out.push_str(&text[copied..]);
}

/// Many short texts that share one allocation.
#[derive(Default)]
struct Batch {
    text: String,
    ends: Vec<usize>,
}

impl Batch {
    fn add(&mut self, write: impl FnOnce(&mut String)) {
        write(&mut self.text);
        self.ends.push(self.text.len());
    }

    fn keep(self, source: &Source) -> impl Iterator<Item = &str> {
        let (text, mut start) = (source.keep(self.text), 0);
        self.ends.into_iter().map(move |end| &text[std::mem::replace(&mut start, end)..end])
    }
}

impl<'a> Module<'a> {
    /// Applies `edit` to each initialiser, instruction, record and metadata node that holds `needle`.
    pub fn edit_texts(&mut self, needle: &str, edit: impl Fn(&'a str) -> Cow<'a, str> + Sync) {
        let (source, finder) = (self.source, memchr::memmem::Finder::new(needle));
        let edited = |text: &'a str| finder.find(text.as_bytes()).map(|_| source.keep_edited(edit(text)));
        let apply = |text: &mut &'a str| *text = edited(text).unwrap_or(text);
        self.globals.iter_mut().for_each(|global| apply(&mut global.value));
        self.functions.par_iter_mut().for_each(|function| function.texts_mut(apply));
        let nodes = self.metadata.iter().filter_map(|(id, node)| Some((id, Node { text: edited(node.text)?, ..node })));
        for (id, node) in nodes.collect::<Vec<_>>() {
            self.metadata.set(id, node);
        }
    }

    /// The function and block of every `blockaddress`.
    pub fn taken_blocks(&self) -> FxHashSet<(Name<'a>, Name<'a>)> {
        if !self.may_take_blocks() {
            return FxHashSet::default();
        }
        let texts = (self.globals.iter().map(|global| global.value))
            .chain(self.functions.iter().map(|function| function.runtime))
            .chain(self.functions.iter().flat_map(Function::instructions).map(|instruction| instruction.text));
        texts.filter(|text| text.contains("blockaddress")).flat_map(block_addresses).collect()
    }

    fn may_take_blocks(&self) -> bool {
        memchr::memmem::find(self.source.text().as_bytes(), b"blockaddress").is_some()
    }

    /// Numbers unnamed values, blocks and symbols from 0 in order, as LLVM demands.
    pub fn renumber(&mut self) {
        let source = self.source;
        self.rename_locals(|_, function| in_sequence(source, function.definitions().map(|(name, _)| name)));
        self.renumber_symbols();
    }

    pub(super) fn renumber_symbols(&mut self) {
        let renames = in_sequence(self.source, self.symbols().map(|symbol| symbol.name));
        if renames.is_empty() {
            return;
        }
        let globals = self.globals.iter_mut().map(|global| &mut global.symbol);
        for symbol in globals.chain(self.functions.iter_mut().map(|function| &mut function.symbol)) {
            symbol.name = renames.get(&symbol.name).copied().unwrap_or(symbol.name);
        }
        self.edit_texts("@", |text| {
            rewrite_tokens(text, |token| {
                Some(format!("@{}", renames.get(&Name::spelt(token.text.strip_prefix('@')?))?))
            })
        });
    }

    /// Gives every value and block a name that no other function has; see [`Tagged`].
    ///
    /// LLVM renumbers what is unnamed and moves code between functions. A tagged name survives both.
    pub fn name_values(&mut self) {
        let source = self.source;
        // On a second call, what an edit has added since must not take a name from the first.
        let tags =
            self.functions.par_iter().flat_map_iter(Function::definitions).filter_map(|(name, _)| Tagged::of(name));
        let first_free = tags.filter_map(Tagged::number).max().map_or(0, |highest| highest as usize + 1);
        self.rename_locals(|index, function| {
            let tag = format!("-{}_", first_free + index);
            let is_due = |name: &Name| name.spelling().len() <= MAX_TAGGED_BYTES && Tagged::of(*name).is_none();
            let old: Vec<Name> = function.definitions().map(|(name, _)| name).filter(is_due).collect();
            let mut batch = Batch::default();
            for name in &old {
                batch.add(|out| match (name.number(), name.spelling().strip_suffix('"')) {
                    (Some(_), _) => out.extend(["v", name.spelling(), "-", &tag]),
                    (_, Some(open)) => out.extend([open, &tag, "\""]),
                    (_, None) => out.extend([name.spelling(), &tag]),
                });
            }
            let mut renames = Renames::with_capacity_and_hasher(old.len(), Default::default());
            renames.extend(old.into_iter().zip(batch.keep(source).map(Name::spelt)));
            // LLVM 22 upgrades this call to one with no result, and refuses it if it has a name.
            let ends = function.instructions().filter(|it| it.opcode.is_call() && it.text.contains("@llvm.coro.end"));
            renames.extend(
                ends.filter_map(|it| it.result).zip(0..).map(|(name, due)| (name, Name::numbered(source, due))),
            );
            renames
        });
    }

    fn rename_locals(&mut self, plan: impl Fn(usize, &Function<'a>) -> Renames<'a> + Sync) {
        let (source, takes_blocks) = (self.source, self.may_take_blocks());
        let types: FxHashSet<Name> = self.types.iter().map(|ty| ty.name).collect();
        let definitions = self.functions.par_iter_mut().enumerate().filter(|(_, function)| function.is_definition());
        let renamed_blocks: FxHashMap<Name, Renames> = definitions
            .filter_map(|(index, function)| {
                let renames = Some(plan(index, function)).filter(|renames| !renames.is_empty())?;
                let blocks = function.blocks.iter().filter_map(|block| Some((block.name, *renames.get(&block.name)?)));
                let blocks = takes_blocks.then(|| blocks.collect());
                let is_plain = !takes_blocks && !renames.keys().any(|name| types.contains(name));
                function.rename_locals(source, &renames, is_plain);
                Some((function.symbol.name, blocks?))
            })
            .collect();
        if renamed_blocks.is_empty() {
            return;
        }
        self.edit_texts("blockaddress", |text| {
            let edits = block_addresses(text).filter_map(|(function, block)| {
                Some((block.spelling(), renamed_blocks.get(&function)?.get(&block)?.spelling()))
            });
            splice(text, edits)
        });
    }
}

/// The function and block of each `blockaddress` in `text`. The names are slices of it.
pub fn block_addresses(text: &str) -> impl Iterator<Item = (Name<'_>, Name<'_>)> {
    tokens(text).filter(|token| token.text == "blockaddress").filter_map(move |token| {
        let mut cursor = Cursor::at(text, super::lex::offset_in(text, token.text) + token.text.len());
        let function = cursor.expect("(").and_then(|()| cursor.take(TokenKind::Global))?;
        let block = cursor.expect(",").and_then(|()| cursor.take(TokenKind::Local))?;
        Some((Name::after_sigil(function), Name::after_sigil(block)))
    })
}

/// New numbers for those among `names` that are out of sequence.
fn in_sequence<'a>(source: &'a Source, names: impl Iterator<Item = Name<'a>>) -> Renames<'a> {
    let numbered = names.filter(|name| name.number().is_some()).zip(0..);
    numbered
        .filter(|&(name, due)| name.number() != Some(due))
        .map(|(name, due)| (name, Name::numbered(source, due)))
        .collect()
}

/// A name that [`Module::name_values`] made, taken apart.
///
/// In the function at index 12, `%call` becomes `%call-12_` and `%7` becomes `%v7--12_`. Since a
/// tag ends in `_`, whatever a pass adds after it (`.i`, `.lcssa`, a counter) cannot be mistaken for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tagged<'a> {
    /// The name as it was given, which is unique in its module.
    pub identity: &'a str,
    /// The name or number that it had before.
    pub original: &'a str,
    /// What passes have added since.
    pub suffix: &'a str,
}

impl<'a> Tagged<'a> {
    /// `None` if the name holds no tag.
    pub fn of(name: Name<'a>) -> Option<Self> {
        let text = name.spelling().trim_matches('"');
        text.bytes().enumerate().filter(|&(_, byte)| byte == b'-').find_map(|(dash, _)| {
            let digits = text[dash + 1..].bytes().take_while(u8::is_ascii_digit).count();
            let suffix = text[dash + 1 + digits..].strip_prefix('_').filter(|_| digits > 0)?;
            let stem = &text[..dash];
            let original = stem.strip_suffix('-').map_or(stem, |number| number.trim_start_matches(['.', 'v']));
            Some(Self { identity: &text[..text.len() - suffix.len()], original, suffix })
        })
    }

    fn number(self) -> Option<u32> {
        self.identity.strip_suffix('_')?.rsplit('-').next()?.parse().ok()
    }
}

/// `text` with the names that it had before [`Module::name_values`], for people to read.
pub fn untag(text: &str) -> Cow<'_, str> {
    rewrite_tokens(text, |token| {
        // A pass may join two names into one.
        let (mut rest, mut plain) = (token.text.strip_prefix('%')?, String::from("%"));
        let quote = if rest.starts_with('"') { "\"" } else { "" };
        plain += quote;
        while let Some(tagged) = Tagged::of(Name::spelt(rest)) {
            let suffix = tagged.suffix;
            let (joint, next) =
                suffix.split_at(suffix.rfind(".v").filter(|_| suffix.contains("--")).map_or(0, |dot| dot + 1));
            let separator = if suffix.starts_with(|c: char| c.is_ascii_digit()) { "." } else { "" };
            plain.extend([tagged.original, separator, joint]);
            rest = next;
        }
        Some(plain + rest.trim_matches('"') + quote)
    })
}
