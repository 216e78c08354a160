//! The parser's state, and the steps that every construct shares.

use rustc_hash::FxHashSet;

use crate::ir::lex::{
    Cursor, Token, TokenKind, decimal, is_name_byte, offset_in, run_end, splice, string_end, without_comments,
};
use crate::ir::types::MAX_NESTING;
use crate::ir::{Attachment, MdId, Module, Name, Node, Origin, Source};

/// A syntax error, before its line is known.
#[derive(Debug)]
pub(super) struct Fault {
    pub offset: usize,
    pub problem: String,
}

pub(super) type Parsed<T> = Result<T, Box<Fault>>;

/// Reads one stretch of top-level entities.
pub(super) struct Parser<'a> {
    pub source: &'a Source,
    pub cursor: Cursor<'a>,
    /// What has been read, but for the numbered nodes.
    pub module: Module<'a>,
    pub nodes: Vec<(MdId, Node<'a>)>,
    /// `%` names met since the last entity began.
    pub local_uses: Vec<Name<'a>>,
    /// `%` names that are not locals, and so must be types.
    pub type_uses: FxHashSet<Name<'a>>,
    pub symbol_uses: FxHashSet<Name<'a>>,
    /// One more than the highest node number met.
    pub node_limit: u64,
    /// The number for the next node that is written in place; unknown until all others are read.
    pub next_free_id: Option<u32>,
    /// Whether a node that is written in place has been met.
    pub needs_free_ids: bool,
    /// How many nodes `step` has passed over inside brackets.
    nested_nodes: usize,
    open_brackets: Vec<Token<'a>>,
}

impl<'a> Parser<'a> {
    pub fn new(source: &'a Source, offset: usize, next_free_id: Option<u32>) -> Self {
        Self {
            source,
            cursor: Cursor::at(source.text(), offset),
            module: Module::empty(source),
            nodes: Vec::new(),
            local_uses: Vec::new(),
            type_uses: FxHashSet::default(),
            symbol_uses: FxHashSet::default(),
            node_limit: 0,
            next_free_id,
            needs_free_ids: false,
            nested_nodes: 0,
            open_brackets: Vec::new(),
        }
    }

    #[inline]
    pub fn origin(&self) -> Origin {
        Origin(self.cursor.offset() as u32)
    }

    /// A fault at `text`, which is a slice of the source.
    pub fn fault_at(&self, text: &str, problem: String) -> Box<Fault> {
        Box::new(Fault { offset: offset_in(self.source.text(), text), problem })
    }

    pub fn expected(&self, what: &str) -> Box<Fault> {
        let problem = match self.cursor.next {
            Token { kind: TokenKind::End, .. } => format!("expected {what}, but the file ends"),
            Token { text: "\"", .. } => "this string never ends".to_owned(),
            Token { text, .. } => {
                format!("expected {what}, found `{}`", text[..text.floor_char_boundary(40)].escape_debug())
            }
        };
        self.fault_at(self.cursor.next.text, problem)
    }

    #[inline]
    pub fn expect(&mut self, text: &str) -> Parsed<()> {
        self.cursor.expect(text).ok_or_else(|| self.expected(&format!("`{text}`")))
    }

    #[inline]
    pub fn take(&mut self, kind: TokenKind, what: &str) -> Parsed<&'a str> {
        self.cursor.take(kind).ok_or_else(|| self.expected(what))
    }

    /// Consumes one token or a whole bracket. It checks that brackets match, and notes each reference.
    pub fn step(&mut self) -> Parsed<()> {
        loop {
            let token = self.cursor.next;
            match token.kind {
                TokenKind::Open if self.open_brackets.len() == MAX_NESTING => {
                    return Err(self.fault_at(token.text, format!("brackets nest deeper than {MAX_NESTING}")));
                }
                TokenKind::Open => self.open_brackets.push(token),
                TokenKind::Close | TokenKind::End => self.close_bracket(token)?,
                TokenKind::Invalid => return Err(self.expected("LLVM IR")),
                TokenKind::Local => self.local_uses.push(Name::after_sigil(token.text)),
                TokenKind::Global => drop(self.symbol_uses.insert(Name::after_sigil(token.text))),
                TokenKind::MetadataId => drop(self.note_node(token.text)?),
                TokenKind::Bang | TokenKind::MetadataName => self.nested_nodes += usize::from(sees_node(&self.cursor)),
                TokenKind::Operator => self.module.typed_pointers |= token.text == "*",
                TokenKind::Word if token.text == "ptr" => self.module.opaque_pointers = true,
                // Its block belongs to another function.
                TokenKind::Word if token.text == "blockaddress" && self.cursor.second().text == "(" => {
                    self.cursor.bump();
                    self.open_brackets.push(self.cursor.bump());
                    self.cursor.element();
                    self.expect(",")?;
                }
                _ => {}
            }
            self.cursor.bump();
            if self.open_brackets.is_empty() {
                return Ok(());
            }
        }
    }

    fn close_bracket(&mut self, close: Token) -> Parsed<()> {
        match self.open_brackets.pop().map(|open| (open.text, close.text)) {
            Some(("(", ")") | ("[", "]") | ("{", "}") | ("<", ">")) => Ok(()),
            Some((open, _)) => Err(self.fault_at(open, format!("this `{open}` is never closed"))),
            None if close.kind == TokenKind::End => Err(self.expected("more")),
            None => Err(self.fault_at(close.text, format!("this `{}` closes nothing", close.text))),
        }
    }

    /// Consumes one element of a list, and leaves the comma or bracket after it.
    pub fn element(&mut self) -> Parsed<&'a str> {
        let start = self.cursor.offset();
        while !matches!(self.cursor.next.kind, TokenKind::Comma | TokenKind::Close) {
            self.step()?;
        }
        Ok(self.cursor.since(start))
    }

    /// Consumes what `recognise` does, with the checks of [`step`](Self::step).
    pub fn checked(&mut self, what: &str, recognise: impl Fn(&mut Cursor<'a>) -> Option<&'a str>) -> Parsed<&'a str> {
        let (start, mut ahead) = (self.cursor.offset(), self.cursor.clone());
        recognise(&mut ahead).ok_or_else(|| self.expected(what))?;
        while self.cursor.offset() < ahead.offset() {
            self.step()?;
        }
        Ok(self.cursor.since(start))
    }

    /// Consumes keywords and attributes for as long as `goes_on` holds.
    pub fn attributes(&mut self, goes_on: impl Fn(&Cursor<'a>) -> bool) -> Parsed<&'a str> {
        self.checked("an attribute", |cursor| {
            while matches!(cursor.next.kind, TokenKind::Word | TokenKind::String | TokenKind::Hash) && goes_on(cursor) {
                cursor.skip_attribute();
            }
            Some("")
        })
    }

    #[inline]
    pub fn note_node(&mut self, text: &str) -> Parsed<MdId> {
        let id = MdId::parse(text).ok_or_else(|| self.fault_at(text, "this metadata number is too large".into()))?;
        self.node_limit = self.node_limit.max(u64::from(id.0) + 1);
        Ok(id)
    }

    /// Consumes `!kind node`.
    pub fn attachment(&mut self) -> Parsed<Attachment<'a>> {
        let kind = self.take(TokenKind::MetadataName, "an attachment such as `!dbg`")?;
        Ok(Attachment { kind: &kind[1..], node: self.node_reference()? })
    }

    /// Consumes `!42`, or a node that is written in place and gets a number here.
    pub fn node_reference(&mut self) -> Parsed<MdId> {
        match self.cursor.take(TokenKind::MetadataId) {
            Some(text) => self.note_node(text),
            None => self.node_text().map(|text| self.number_node(text)),
        }
    }

    /// Consumes `!{...}` or `!DIThing(...)`, and numbers the nodes inside it.
    pub fn node_text(&mut self) -> Parsed<&'a str> {
        let (start, nested_before) = (self.cursor.offset(), self.nested_nodes);
        match self.cursor.next.kind {
            TokenKind::Bang | TokenKind::MetadataName => drop(self.cursor.bump()),
            _ => return Err(self.expected("a metadata node")),
        }
        if !self.cursor.sees("(") && !self.cursor.sees("{") {
            return Err(self.expected("`(` or `{`"));
        }
        if self.skip_plain_node().is_some() {
            return Ok(self.cursor.since(start));
        }
        self.step()?;
        let text = self.cursor.since(start);
        let is_final = self.nested_nodes == nested_before && !text.contains([';', '/']);
        Ok(if is_final { text } else { self.tidy_node(text) })
    }

    /// Does what [`step`](Self::step) would with the bracket of a node that holds only words, strings
    /// and references. Half of a module with debug info is such nodes, and this needs no tokens.
    fn skip_plain_node(&mut self) -> Option<()> {
        let (bytes, mut at) = (self.source.text().as_bytes(), self.cursor.offset() + 1);
        // A word in a tuple may be `ptr`, which has to be noted.
        let (close, has_words) = if self.cursor.sees("(") { (b')', true) } else { (b'}', false) };
        loop {
            let byte = *bytes.get(at)?;
            at += 1;
            match byte {
                _ if has_words && is_name_byte(byte) => at = run_end(bytes, at, is_name_byte),
                b' ' | b',' | b':' | b'|' => {}
                b'"' => at = string_end(bytes, at)?,
                b'!' => {
                    let digits = &bytes[at..run_end(bytes, at, |byte| byte.is_ascii_digit())];
                    self.node_limit = self.node_limit.max(u64::from(decimal(digits)?) + 1);
                    at += digits.len();
                }
                _ => return (byte == close).then(|| self.cursor.jump_to(at)),
            }
        }
    }

    /// The id of the node that `text`, which `step` has checked, refers to or spells.
    pub fn node_in(&mut self, text: &'a str) -> Option<MdId> {
        MdId::parse(text).or_else(|| {
            let node = sees_node(&Cursor::new(text)).then(|| self.tidy_node(text))?;
            Some(self.number_node(node))
        })
    }

    /// `text` without comments, and with a number in place of each node inside it.
    fn tidy_node(&mut self, text: &'a str) -> &'a str {
        let text = self.source.keep_edited(without_comments(text));
        let (mut cursor, mut edits) = (Cursor::new(text), Vec::new());
        while cursor.bump().kind != TokenKind::End {
            if sees_node(&cursor) {
                let (start, mut inner) = (cursor.offset(), cursor.clone());
                inner.bump();
                inner.skip();
                let node = self.tidy_node(inner.since(start));
                edits.push((inner.since(start), self.number_node(node).to_string()));
                cursor = inner;
            }
        }
        self.source.keep_edited(splice(text, edits))
    }

    fn number_node(&mut self, text: &'a str) -> MdId {
        self.needs_free_ids = true;
        let Some(next) = &mut self.next_free_id else { return MdId(0) };
        let id = MdId(*next);
        *next = next.wrapping_add(1);
        self.nodes.push((id, Node { distinct: false, text }));
        id
    }
}

/// Whether a node starts here that LLVM would print under a number.
fn sees_node(cursor: &Cursor) -> bool {
    match cursor.next.kind {
        TokenKind::Bang => cursor.second().text == "{",
        TokenKind::MetadataName => {
            !matches!(cursor.next.text, "!DIExpression" | "!DIArgList") && cursor.second().text == "("
        }
        _ => false,
    }
}
