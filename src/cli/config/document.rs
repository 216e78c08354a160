//! A TOML document whose values know their key and line, so that every fault can be pointed at.

use toml::de::{DeTable, DeValue};

use crate::report::Malformed;
use crate::words::{clipped, unknown};

/// One value of the document.
#[derive(Clone, Copy)]
pub(super) struct Node<'d> {
    pub key: &'d str,
    pub value: &'d DeValue<'d>,
    offset: usize,
    line_ends: &'d [usize],
}

/// Parses `text` and hands its root to `read`.
pub(super) fn read<T>(text: &str, read: impl FnOnce(Node) -> Result<T, Malformed>) -> Result<T, Malformed> {
    let line_ends: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let table = DeTable::parse(text).map_err(|error| {
        let line = line_at(&line_ends, error.span().map_or(0, |span| span.start));
        let shown = clipped(text.lines().nth(line - 1).unwrap_or_default().trim(), 120);
        Malformed::at(line, format!("{}\n{shown}", error.message()))
    })?;
    read(Node { key: "", value: &DeValue::Table(table.into_inner()), offset: 0, line_ends: &line_ends })
}

fn line_at(line_ends: &[usize], offset: usize) -> usize {
    1 + line_ends.partition_point(|&end| end < offset)
}

impl<'d> Node<'d> {
    pub fn line(self) -> usize {
        line_at(self.line_ends, self.offset)
    }

    pub fn fault(self, cause: impl Into<String>) -> Malformed {
        Malformed::at(self.line(), cause)
    }

    pub fn unknown_key<'k>(self, known: impl IntoIterator<Item = &'k str>) -> Malformed {
        self.fault(unknown("key", self.key, known))
    }

    pub fn must_be(self, wanted: &str) -> Malformed {
        self.fault(format!("`{}` must be {wanted}, not this {}", clipped(self.key, 80), self.value.type_str()))
    }

    /// The entries of a table.
    pub fn table(self) -> Result<impl Iterator<Item = Self>, Malformed> {
        let entries = self.value.as_table().ok_or_else(|| self.must_be("a table"))?.iter();
        Ok(entries.map(move |(key, value)| Self {
            key: key.get_ref(),
            value: value.get_ref(),
            offset: key.span().start,
            ..self
        }))
    }

    /// The elements of an array, or else the value itself.
    pub fn each(self) -> impl Iterator<Item = Self> {
        let elements = self.value.as_array().into_iter().flat_map(|array| array.iter());
        let elements = elements.map(move |it| Self { value: it.get_ref(), offset: it.span().start, ..self });
        elements.chain((!self.value.is_array()).then_some(self))
    }

    pub fn text(self) -> Result<&'d str, Malformed> {
        self.value.as_str().ok_or_else(|| self.must_be("a string"))
    }

    pub fn count(self) -> Result<u64, Malformed> {
        let count = self.value.as_integer().and_then(|it| u64::from_str_radix(it.as_str(), it.radix()).ok());
        count.ok_or_else(|| self.must_be("a whole number"))
    }

    /// A string or number as a command line would give it.
    pub fn word(self) -> Result<String, Malformed> {
        match self.value {
            DeValue::Integer(_) => Ok(self.count()?.to_string()),
            DeValue::Float(number) => Ok(number.as_str().to_owned()),
            _ => self.text().map(str::to_owned).map_err(|_| self.must_be("a string or a number")),
        }
    }
}
