//! Names and strings, and LLVM's way of quoting them.

use std::borrow::Cow;
use std::fmt::{self, Write as _};
use std::hash::{Hash, Hasher};

use super::lex::{decimal, is_name_byte};
use super::source::Source;

/// The name of a value, block, type or comdat as it is spelt, without its `%`, `@` or `$`.
///
/// Two spellings of one name are equal. What LLVM calls unnamed has a number here.
#[derive(Debug, Clone, Copy, Default)]
pub struct Name<'a>(&'a str);

impl<'a> Name<'a> {
    /// Takes text that is already valid after a sigil.
    pub const fn spelt(spelling: &'a str) -> Self {
        Self(spelling)
    }

    /// The name in a token such as `%x` or `@"a b"`.
    #[inline]
    pub fn after_sigil(token: &'a str) -> Self {
        Self(token.get(1..).unwrap_or_default())
    }

    /// A name for any bytes, quoted if it has to be.
    pub fn new(source: &'a Source, bytes: impl AsRef<[u8]>) -> Self {
        let bytes = bytes.as_ref();
        let is_plain = bytes.first().is_some_and(|b| !b.is_ascii_digit()) && bytes.iter().all(|&b| is_name_byte(b));
        Self(source.keep(if is_plain { String::from_utf8_lossy(bytes).into_owned() } else { quote(bytes) }))
    }

    /// The name of an unnamed value.
    pub fn numbered(source: &'a Source, number: u32) -> Self {
        Self(source.keep(number.to_string()))
    }

    /// This name with `suffix` after it.
    pub fn with_suffix(self, source: &'a Source, suffix: &str) -> Self {
        Self::new(source, [&self.bytes(), suffix.as_bytes()].concat())
    }

    /// The text that follows the sigil.
    pub fn spelling(self) -> &'a str {
        self.0
    }

    /// Its number, if it is unnamed.
    #[inline]
    pub fn number(self) -> Option<u32> {
        decimal(self.0.as_bytes())
    }

    /// The name itself, without quotes or escapes.
    #[inline]
    pub fn bytes(self) -> Cow<'a, [u8]> {
        if self.is_quoted() { unescape(self.0) } else { self.0.as_bytes().into() }
    }

    /// The name itself, for people to read.
    pub fn text(self) -> Cow<'a, str> {
        if self.is_quoted() { unquote(self.0) } else { self.0.into() }
    }

    #[inline]
    fn is_quoted(self) -> bool {
        self.0.as_bytes().first() == Some(&b'"')
    }
}

impl PartialEq for Name<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
            || ((self.is_quoted() || other.is_quoted())
                && self.number() == other.number()
                && self.bytes() == other.bytes())
    }
}

impl Eq for Name<'_> {}

impl Hash for Name<'_> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        if self.is_quoted() { state.write(&self.bytes()) } else { state.write(self.0.as_bytes()) }
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// `bytes` as a string literal of IR.
pub fn quote(bytes: impl AsRef<[u8]>) -> String {
    let mut quoted = String::from('"');
    for &byte in bytes.as_ref() {
        if (byte.is_ascii_graphic() || byte == b' ') && byte != b'"' && byte != b'\\' {
            quoted.push(char::from(byte));
        } else {
            let _ = write!(quoted, "\\{byte:02X}");
        }
    }
    quoted + "\""
}

/// The text of a string literal of IR.
pub fn unquote(literal: &str) -> Cow<'_, str> {
    match unescape(literal) {
        Cow::Borrowed(_) => literal.trim_matches('"').into(),
        Cow::Owned(bytes) => String::from_utf8_lossy(&bytes).into_owned().into(),
    }
}

fn unescape(literal: &str) -> Cow<'_, [u8]> {
    let mut rest = literal.trim_matches('"').as_bytes();
    if memchr::memchr(b'\\', rest).is_none() {
        return rest.into();
    }
    let hex = |digit: u8| char::from(digit).to_digit(16).map(|value| value as u8);
    let mut bytes = Vec::with_capacity(rest.len());
    while let Some(&first) = rest.first() {
        let (byte, length) = match *rest {
            [b'\\', b'\\', ..] => (first, 2),
            [b'\\', high, low, ..] => hex(high).zip(hex(low)).map_or((first, 1), |(high, low)| (high * 16 + low, 3)),
            _ => (first, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_are_equal() {
        assert_eq!(Name::spelt("\"f\""), Name::spelt("f"));
        assert_eq!(Name::spelt("\"é\""), Name::spelt("\"\\C3\\A9\""));
        assert_ne!(Name::spelt("\"0\""), Name::spelt("0"));
    }

    #[test]
    fn a_suffix_keeps_bytes_that_are_not_text() {
        let source = Source::new("", String::new());
        assert_eq!(Name::spelt("\"a\\FF b\"").with_suffix(&source, ".clone").spelling(), "\"a\\FF b.clone\"");
        assert_eq!(Name::spelt("7").with_suffix(&source, ".clone").spelling(), "\"7.clone\"");
    }
}
