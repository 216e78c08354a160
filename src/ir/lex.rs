//! Tokens, and edits to text at the level of tokens.

use std::borrow::Cow;

/// What a token is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum TokenKind {
    /// A keyword, a type such as `i32`, or `...`.
    Word,
    /// An integer or floating-point literal.
    Number,
    /// `"text"`, with its quotes.
    String,
    /// `name:`, which starts a block or a metadata field.
    Label,
    /// `%name`: a local value, a block or a type.
    Local,
    /// `@name`.
    Global,
    /// `$name`.
    Comdat,
    /// `!42`.
    MetadataId,
    /// `!name`.
    MetadataName,
    /// The `!` of `!{` and `!"`.
    Bang,
    /// `#0` or `#dbg_value`.
    Hash,
    /// `^0`.
    Summary,
    /// One of `([{<`.
    Open,
    /// One of `)]}>`.
    Close,
    /// `,`.
    Comma,
    /// `=`.
    Equals,
    /// One of `*|:`.
    Operator,
    /// A character that IR has no use for, or a string with no end.
    Invalid,
    /// The end of the text.
    End,
}

/// A token, as a slice of the text that it is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Token<'a> {
    /// What it is.
    pub kind: TokenKind,
    /// How it is spelt.
    pub text: &'a str,
}

/// The tokens of `text`, without comments.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut cursor = Cursor::new(text);
    std::iter::from_fn(move || Some(cursor.bump()).filter(|token| token.kind != TokenKind::End))
}

/// Each keyword or attribute in `text`, with its argument: `#0`, `align 8`, `byval(i32)`, `"a"="b"`.
pub fn attributes(text: &str) -> impl Iterator<Item = &str> {
    let mut cursor = Cursor::new(text);
    std::iter::from_fn(move || {
        let start = (!cursor.is_done()).then(|| cursor.offset())?;
        cursor.skip_attribute();
        Some(cursor.since(start))
    })
}

/// `text` with some of its own slices replaced. The slices come in order and do not overlap.
pub fn splice<'a, R: AsRef<str>>(text: &'a str, edits: impl IntoIterator<Item = (&'a str, R)>) -> Cow<'a, str> {
    let mut edits = edits.into_iter().peekable();
    if edits.peek().is_none() {
        return text.into();
    }
    let (mut edited, mut copied) = (String::with_capacity(text.len() + 32), 0);
    for (old, new) in edits {
        let start = offset_in(text, old);
        edited.push_str(&text[copied..start]);
        edited.push_str(new.as_ref());
        copied = start + old.len();
    }
    edited.push_str(&text[copied..]);
    edited.into()
}

/// `text` with each token replaced for which `replace` gives new text.
pub fn rewrite_tokens<'a, R: AsRef<str>>(
    text: &'a str,
    mut replace: impl FnMut(Token<'a>) -> Option<R>,
) -> Cow<'a, str> {
    splice(text, tokens(text).filter_map(|token| Some((token.text, replace(token)?))))
}

/// `text` with a space in place of each comment between its tokens.
pub(super) fn without_comments(text: &str) -> Cow<'_, str> {
    let mut end = 0;
    let gaps = tokens(text).map(|token| {
        let start = offset_in(text, token.text);
        &text[std::mem::replace(&mut end, start + token.text.len())..start]
    });
    splice(text, gaps.filter(|gap| !gap.trim_ascii().is_empty()).map(|gap| (gap, " ")))
}

/// The number that `digits` spells, if that is all it holds.
#[inline]
pub(super) fn decimal(digits: &[u8]) -> Option<u32> {
    let add = |number: u32, digit: &u8| number.checked_mul(10)?.checked_add(char::from(*digit).to_digit(10)?);
    digits.first().and_then(|_| digits.iter().try_fold(0, add))
}

/// Where `part`, a slice of `whole`, starts in it.
#[inline]
pub fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

static IN_NAME: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < 128 {
        table[byte] = (byte as u8).is_ascii_alphanumeric() || matches!(byte as u8, b'-' | b'$' | b'.' | b'_');
        byte += 1;
    }
    table
};

/// Whether a name may hold `byte` without quotes.
#[inline]
pub(super) fn is_name_byte(byte: u8) -> bool {
    IN_NAME[usize::from(byte)]
}

/// A position among tokens, which sees one ahead.
#[derive(Debug, Clone)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    /// The token that `bump` returns.
    pub next: Token<'a>,
    /// Where the token before `next` ended.
    previous_end: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::at(text, 0)
    }

    pub fn at(text: &'a str, offset: usize) -> Self {
        Self { text, next: token_at(text, offset), previous_end: offset }
    }

    /// Where the next token starts.
    #[inline]
    pub fn offset(&self) -> usize {
        offset_in(self.text, self.next.text)
    }

    #[inline(always)]
    pub fn bump(&mut self) -> Token<'a> {
        self.previous_end = self.offset() + self.next.text.len();
        std::mem::replace(&mut self.next, token_at(self.text, self.previous_end))
    }

    /// Consumes everything before `offset`.
    pub fn jump_to(&mut self, offset: usize) {
        *self = Self::at(self.text, offset);
    }

    /// The token after the next.
    pub fn second(&self) -> Token<'a> {
        token_at(self.text, self.offset() + self.next.text.len())
    }

    #[inline(always)]
    pub fn sees(&self, text: &str) -> bool {
        self.next.text == text
    }

    /// As [`bump`](Self::bump), for callers that are inlined and should not bring the lexer along.
    #[inline(never)]
    fn advance(&mut self) {
        self.bump();
    }

    #[inline(always)]
    pub fn eat(&mut self, text: &str) -> bool {
        let is_there = self.sees(text) && !text.is_empty();
        is_there.then(|| self.advance()).is_some()
    }

    #[inline]
    pub fn expect(&mut self, text: &str) -> Option<()> {
        self.eat(text).then_some(())
    }

    #[inline]
    pub fn take(&mut self, kind: TokenKind) -> Option<&'a str> {
        let next = self.next;
        (next.kind == kind).then(|| self.advance()).map(|()| next.text)
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        self.next.kind == TokenKind::End
    }

    /// The text from `start` to the end of the last token consumed.
    #[inline]
    pub fn since(&self, start: usize) -> &'a str {
        &self.text[start..self.previous_end.max(start)]
    }

    /// The column of the next token, if it is the first on its line.
    #[inline]
    pub fn indent(&self) -> Option<usize> {
        self.text.as_bytes()[self.previous_end..self.offset()]
            .iter()
            .rev()
            .position(|byte| matches!(byte, b'\n' | b'\r'))
    }

    /// Consumes one token, or a bracket with all that it holds.
    pub fn skip(&mut self) {
        let mut depth = 0_usize;
        loop {
            match self.bump().kind {
                TokenKind::Open => depth += 1,
                TokenKind::Close => depth = depth.saturating_sub(1),
                TokenKind::End => return,
                _ => {}
            }
            if depth == 0 {
                return;
            }
        }
    }

    /// Consumes one element of a list, and leaves the comma or bracket after it.
    pub fn element(&mut self) -> &'a str {
        let start = self.offset();
        while !matches!(self.next.kind, TokenKind::Comma | TokenKind::Close | TokenKind::End) {
            self.skip();
        }
        self.since(start)
    }

    /// Consumes a keyword or attribute with its argument: `nonnull`, `align 8`, `byval(i32)`, `"a"="b"`.
    pub fn skip_attribute(&mut self) {
        let token = self.bump();
        let takes_number = matches!(token.text, "align" | "cc") && self.next.kind == TokenKind::Number;
        if self.eat("=") || takes_number || (token.kind == TokenKind::Word && self.sees("(")) {
            self.skip();
        }
    }
}

#[inline(always)]
fn token_at(text: &str, from: usize) -> Token<'_> {
    use TokenKind::*;
    let bytes = text.as_bytes();
    let mut start = from;
    let (kind, end) = loop {
        let Some(&first) = bytes.get(start) else { return Token { kind: End, text: &text[text.len()..] } };
        let after = start + 1;
        break match first {
            b' ' | b'\n' | b'\t' | b'\r' => {
                start = after;
                continue;
            }
            b';' => {
                start = memchr::memchr2(b'\n', b'\r', &bytes[start..]).map_or(bytes.len(), |length| start + length);
                continue;
            }
            b'/' if bytes.get(after) == Some(&b'*') => match memchr::memmem::find(&bytes[after + 1..], b"*/") {
                Some(length) => {
                    start += length + 4;
                    continue;
                }
                None => (Invalid, after),
            },
            b',' => (Comma, after),
            b'=' => (Equals, after),
            b'(' | b'[' | b'{' | b'<' => (Open, after),
            b')' | b']' | b'}' | b'>' => (Close, after),
            b'*' | b'|' | b':' => (Operator, after),
            b'"' => or_label(bytes, string_end(bytes, after).map_or((Invalid, after), |end| (String, end))),
            b'%' => sigil_name(bytes, Local, after),
            b'@' => sigil_name(bytes, Global, after),
            b'$' => or_label(bytes, sigil_name(bytes, Comdat, after)),
            b'#' => sigil_name(bytes, Hash, after),
            b'^' => sigil_name(bytes, Summary, after),
            b'!' => match bytes.get(after) {
                Some(b'0'..=b'9') => (MetadataId, run_end(bytes, after, |byte| byte.is_ascii_digit())),
                Some(&byte) if is_name_byte(byte) || byte == b'\\' => {
                    (MetadataName, run_end(bytes, after, |byte| is_name_byte(byte) || byte == b'\\'))
                }
                _ => (Bang, after),
            },
            b'0'..=b'9' | b'-' | b'+' => {
                or_label(bytes, (Number, run_end(bytes, after, |byte| is_name_byte(byte) || byte == b'+')))
            }
            _ if is_name_byte(first) => or_label(bytes, (Word, run_end(bytes, after, is_name_byte))),
            _ => (Invalid, text.ceil_char_boundary(after)),
        };
    };
    Token { kind, text: &text[start..end] }
}

#[inline(always)]
pub(super) fn run_end(bytes: &[u8], from: usize, belongs: impl Fn(u8) -> bool) -> usize {
    let mut end = from;
    while end < bytes.len() && belongs(bytes[end]) {
        end += 1;
    }
    end
}

#[inline(always)]
fn or_label(bytes: &[u8], (kind, end): (TokenKind, usize)) -> (TokenKind, usize) {
    if kind != TokenKind::Invalid && bytes.get(end) == Some(&b':') { (TokenKind::Label, end + 1) } else { (kind, end) }
}

/// A quote inside a string is written `\22`, so the next one always ends it.
#[inline]
pub(super) fn string_end(bytes: &[u8], from: usize) -> Option<usize> {
    memchr::memchr(b'"', &bytes[from..]).map(|length| from + length + 1)
}

#[inline(always)]
fn sigil_name(bytes: &[u8], kind: TokenKind, from: usize) -> (TokenKind, usize) {
    let end = match bytes.get(from) {
        Some(b'"') => string_end(bytes, from + 1).unwrap_or(from),
        _ => run_end(bytes, from, is_name_byte),
    };
    (if end == from { TokenKind::Invalid } else { kind }, end)
}
