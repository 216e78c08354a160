//! The table of numbered metadata nodes, and their fields.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use super::lex::{TokenKind, decimal, is_name_byte, rewrite_tokens, run_end, splice, string_end, tokens};
use super::name::unquote;
use super::source::Source;

/// A numbered node. It displays as it is spelt: `!42`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MdId(pub(super) u32);

impl MdId {
    /// The id that `text` spells.
    #[inline]
    pub fn parse(text: &str) -> Option<Self> {
        decimal(text.as_bytes().strip_prefix(b"!")?).map(Self)
    }

    /// Appends its spelling to `text`, several times faster than formatting does.
    #[inline]
    pub fn push_to(self, text: &mut String) {
        text.push('!');
        text.push_str(itoa::Buffer::new().format(self.0));
    }

    /// Every id that `text` mentions.
    pub fn all_in(text: &str) -> impl Iterator<Item = Self> {
        tokens(text).filter(|token| token.kind == TokenKind::MetadataId).filter_map(|token| Self::parse(token.text))
    }

    /// `text` with each id replaced by what `map` gives for it.
    pub fn map_in(text: &str, mut map: impl FnMut(Self) -> Self) -> Cow<'_, str> {
        rewrite_tokens(text, |token| {
            let old = Self::parse(token.text)?;
            Some(map(old)).filter(|&new| new != old).map(|new| new.to_string())
        })
    }
}

impl fmt::Display for MdId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "!{}", self.0)
    }
}

/// `!kind !42` on an instruction, function or variable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attachment<'a> {
    /// Without its `!`.
    pub kind: &'a str,
    /// The node.
    pub node: MdId,
}

/// A tuple or a specialised node.
///
/// The reader gives every node a number, so one only ever refers to another by [`MdId`]. The
/// exceptions are `!DIExpression` and `!DIArgList`, which LLVM itself writes in place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node<'a> {
    /// Whether it has an identity apart from its contents.
    pub distinct: bool,
    /// `!{...}` or `!DIThing(...)`.
    pub text: &'a str,
}

/// The value of a field, or an element of a tuple.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Field<'a>(pub &'a str);

/// A `DILocation`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Location {
    /// 0 for no particular line.
    pub line: u32,
    /// 0 when unknown.
    pub column: u32,
    /// The subprogram or block.
    pub scope: MdId,
    /// The location of the call that was inlined.
    pub inlined_at: Option<MdId>,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "!DILocation(line: {}, column: {}, scope: {}", self.line, self.column, self.scope)?;
        self.inlined_at.map_or(Ok(()), |call| write!(f, ", inlinedAt: {call}"))?;
        f.write_str(")")
    }
}

impl<'a> Field<'a> {
    /// The node that it refers to.
    #[inline]
    pub fn id(self) -> Option<MdId> {
        MdId::parse(self.0)
    }

    /// Its number, written bare or after a type.
    #[inline]
    pub fn number<N: std::str::FromStr>(self) -> Option<N> {
        self.0.parse().ok().or_else(|| self.0.rsplit_once(' ')?.1.parse().ok())
    }

    /// Its text, written `"so"` or `!"so"`.
    pub fn string(self) -> Option<Cow<'a, str>> {
        Some(self.0.trim_start_matches('!')).filter(|text| text.starts_with('"')).map(unquote)
    }

    /// Whether `flag` is among those that `|` joins.
    pub fn has_flag(self, flag: &str) -> bool {
        self.0.split('|').any(|part| part.trim() == flag)
    }
}

impl<'a> Node<'a> {
    /// Its kind, such as `DISubprogram`; empty for a tuple.
    #[inline]
    pub fn kind(self) -> &'a str {
        let name = self.text.get(1..).unwrap_or_default();
        &name[..name.bytes().position(|byte| !byte.is_ascii_alphanumeric()).unwrap_or(name.len())]
    }

    /// Its fields with their keys. A tuple's elements have empty keys.
    #[inline]
    pub fn fields(self) -> impl Iterator<Item = (&'a str, Field<'a>)> {
        let mut rest = self.text.get(self.kind().len() + 1..).unwrap_or_default();
        std::iter::from_fn(move || {
            // What remains starts with the bracket or comma before the field.
            let field = rest.trim_ascii_start().strip_prefix(['(', '{', ','])?.trim_ascii_start();
            let (key, after) = field.split_at(run_end(field.as_bytes(), 0, is_name_byte));
            let (key, after) = after.strip_prefix(':').map_or(("", field), |after| (key, after.trim_ascii_start()));
            let value;
            (value, rest) = after.split_at(element_length(after.as_bytes()));
            (!value.is_empty()).then(|| (key, Field(value.trim_ascii_end())))
        })
    }

    /// The field called `key`.
    pub fn field(self, key: &str) -> Option<Field<'a>> {
        self.fields().find(|&(found, _)| found == key).map(|(_, value)| value)
    }

    /// Several fields in one pass. One that is absent is empty.
    #[inline(always)]
    pub fn pick<const N: usize>(self, keys: [&str; N]) -> [Field<'a>; N] {
        let mut picked = [Field(""); N];
        for (key, value) in self.fields() {
            for index in 0..N {
                if keys[index] == key {
                    picked[index] = value;
                }
            }
        }
        picked
    }

    /// The node that the field called `key` refers to.
    pub fn reference(self, key: &str) -> Option<MdId> {
        self.field(key)?.id()
    }

    /// Every node that it refers to.
    pub fn references(self) -> impl Iterator<Item = MdId> {
        MdId::all_in(self.text)
    }

    /// Its text with the field called `key` set to `value`.
    pub fn with_field(self, key: &str, value: impl fmt::Display) -> String {
        let (open, close) = self.text.split_at(self.text.len() - 1);
        match self.field(key) {
            Some(old) => splice(self.text, [(old.0, value.to_string())]).into_owned(),
            None if self.fields().next().is_none() => format!("{open}{key}: {value}{close}"),
            None => format!("{open}, {key}: {value}{close}"),
        }
    }

    /// What it says, if it is a `DILocation`.
    pub fn location(self) -> Option<Location> {
        self.location_as_printed().or_else(|| self.location_in_any_order())
    }

    /// Half of all nodes are locations, and reading them as LLVM prints them is four times as fast.
    #[inline]
    fn location_as_printed(self) -> Option<Location> {
        let mut rest = self.text.as_bytes();
        let mut number_after = |key: &str| {
            let after = rest.strip_prefix(key.as_bytes())?;
            let digits;
            (digits, rest) = after.split_at(run_end(after, 0, |byte| byte.is_ascii_digit()));
            decimal(digits)
        };
        let (line, column) = (number_after("!DILocation(line: ")?, number_after(", column: ").unwrap_or(0));
        let (scope, inlined_at) = (MdId(number_after(", scope: !")?), number_after(", inlinedAt: !").map(MdId));
        (rest == b")").then_some(Location { line, column, scope, inlined_at })
    }

    fn location_in_any_order(self) -> Option<Location> {
        (self.kind() == "DILocation").then_some(())?;
        let [line, column, scope, inlined_at] = self.pick(["line", "column", "scope", "inlinedAt"]);
        let (line, column) = (line.number().unwrap_or(0), column.number().unwrap_or(0));
        Some(Location { line, column, scope: scope.id()?, inlined_at: inlined_at.id() })
    }
}

/// A module's numbered nodes.
#[derive(Debug, Clone)]
pub struct Metadata<'a> {
    source: &'a Source,
    dense: Vec<Option<Node<'a>>>,
    /// Nodes whose numbers are far beyond the rest, so that one such does not cost gigabytes.
    sparse: BTreeMap<MdId, Node<'a>>,
}

impl<'a> Metadata<'a> {
    /// A table for ids that are mostly below `expected`.
    pub(super) fn new(source: &'a Source, expected: usize) -> Self {
        Self { source, dense: vec![None; expected], sparse: BTreeMap::new() }
    }

    /// The node numbered `id`.
    #[inline]
    pub fn get(&self, id: MdId) -> Option<Node<'a>> {
        self.dense.get(id.0 as usize).copied().unwrap_or_else(|| self.sparse.get(&id).copied())
    }

    /// The `DILocation` numbered `id`.
    pub fn location(&self, id: MdId) -> Option<Location> {
        self.get(id)?.location()
    }

    /// Every node, by number.
    pub fn iter(&self) -> impl Iterator<Item = (MdId, Node<'a>)> {
        self.between(0, usize::MAX)
    }

    /// Adds a node that is not distinct. LLVM unites equal ones when it reads them.
    pub fn add(&mut self, text: String) -> MdId {
        self.push(Node { distinct: false, text: self.source.keep(text) })
    }

    /// Adds a distinct node.
    pub fn add_distinct(&mut self, text: String) -> MdId {
        self.push(Node { distinct: true, text: self.source.keep(text) })
    }

    /// Adds a tuple of `elements`.
    pub fn add_tuple(&mut self, elements: impl IntoIterator<Item = impl fmt::Display>) -> MdId {
        self.add(tuple_text(elements))
    }

    /// Adds a node under the next free number.
    #[inline]
    pub fn push(&mut self, node: Node<'a>) -> MdId {
        while let Some(taken) = self.sparse.remove(&MdId(self.dense.len() as u32)) {
            self.dense.push(Some(taken));
        }
        self.dense.push(Some(node));
        MdId(self.dense.len() as u32 - 1)
    }

    /// Takes the next free number, for a node that is [`set`](Self::set) later.
    #[inline]
    pub fn reserve(&mut self) -> MdId {
        self.push(Node { distinct: false, text: "!{}" })
    }

    /// Puts `node` at `id`, and returns what was there.
    #[inline]
    pub fn set(&mut self, id: MdId, node: Node<'a>) -> Option<Node<'a>> {
        match self.dense.get_mut(id.0 as usize) {
            Some(slot) => slot.replace(node),
            None => self.sparse.insert(id, node),
        }
    }

    /// Gives the node at `id` new text, and leaves it as distinct as it was.
    pub fn set_text(&mut self, id: MdId, text: String) {
        let distinct = self.get(id).is_some_and(|node| node.distinct);
        self.set(id, Node { distinct, text: self.source.keep(text) });
    }

    /// One more than the highest number that is not far beyond the rest.
    pub(super) fn dense_len(&self) -> usize {
        self.dense.len()
    }

    /// The nodes numbered from `start` up to `end`; with the sparse ones if that reaches the last.
    pub(super) fn between(&self, start: usize, end: usize) -> impl Iterator<Item = (MdId, Node<'a>)> {
        let slots = self.dense[start..end.min(self.dense.len())].iter().zip(start as u32..);
        let sparse = (end >= self.dense.len()).then_some(&self.sparse).into_iter().flatten();
        slots.filter_map(|(node, id)| Some((MdId(id), (*node)?))).chain(sparse.map(|(&id, &node)| (id, node)))
    }

    pub(super) fn retain(&mut self, keep: impl Fn(MdId) -> bool) {
        for (slot, id) in self.dense.iter_mut().zip(0..) {
            slot.take_if(|_| !keep(MdId(id)));
        }
        self.sparse.retain(|&id, _| keep(id));
        while self.dense.pop_if(|last| last.is_none()).is_some() {}
    }
}

/// How far it is to the comma or bracket that ends a field. The reader has taken any comments out.
#[inline]
fn element_length(bytes: &[u8]) -> usize {
    let (mut at, mut depth) = (0, 0_usize);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b',' | b')' | b']' | b'}' | b'>' if depth == 0 => break,
            b')' | b']' | b'}' | b'>' => depth -= 1,
            b'(' | b'[' | b'{' | b'<' => depth += 1,
            b'"' => at = string_end(bytes, at + 1).unwrap_or(bytes.len()) - 1,
            _ => {}
        }
        at += 1;
    }
    at
}

pub(super) fn tuple_text(elements: impl IntoIterator<Item = impl fmt::Display>) -> String {
    format!("!{{{}}}", elements.into_iter().map(|element| element.to_string()).collect::<Vec<_>>().join(", "))
}
