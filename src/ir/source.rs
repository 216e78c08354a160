//! The text that a module borrows from, and errors that point into it.

use std::borrow::Cow;
use std::fmt::Write as _;
use std::io::{self, Read};
use std::sync::OnceLock;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The size of the largest module, which keeps every offset within 32 bits.
const MAX_BYTES: usize = 2 << 30;
/// How much of the offending line an error shows, on each side of the fault.
const EXCERPT_CHARS: usize = 60;

/// The text of one module, and the home of any text that edits add to it.
pub struct Source {
    name: String,
    text: String,
    added: elsa::sync::FrozenVec<String>,
    line_ends: OnceLock<Vec<u32>>,
}

/// Where in its [`Source`] something was written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Origin(pub(super) u32);

impl Origin {
    /// The origin of what an edit made.
    pub const NEW: Self = Self(u32::MAX);
}

impl Default for Origin {
    fn default() -> Self {
        Self::NEW
    }
}

/// Text that is not a module.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It could not be read.
    #[error("cannot read {file}: {cause}")]
    Unreadable {
        /// The source's name.
        file: String,
        /// What the system said.
        cause: io::Error,
    },
    /// It is over the limit.
    #[error("{0}: the module is larger than the limit of 2 GiB")]
    TooLarge(String),
    /// It breaks the grammar, or refers to something that it does not define.
    #[error("{file}:{line}: {problem}\n    {excerpt}")]
    Syntax {
        /// The source's name.
        file: String,
        /// Counted from 1.
        line: u32,
        /// What is wrong.
        problem: String,
        /// The offending text.
        excerpt: String,
    },
}

impl Source {
    /// Reads a module as an editor may have saved it. `name` is how errors refer to it.
    pub fn read(name: &str, input: impl Read) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let read = decoder.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|cause| Error::Unreadable { file: name.to_owned(), cause })?;
        let text = String::from_utf8(bytes).unwrap_or_else(|error| escape_raw_bytes(error.as_bytes()));
        let has_returns = memchr::memchr(b'\r', text.as_bytes()).is_some();
        Ok(Self::new(name, if has_returns { text.replace("\r\n", "\n") } else { text }))
    }

    /// Takes text that a program made.
    pub fn new(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), text, added: elsa::sync::FrozenVec::new(), line_ends: OnceLock::new() }
    }

    /// How errors refer to it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Keeps `text` for as long as the source lives, so that a module can borrow it.
    pub fn keep(&self, text: String) -> &str {
        self.added.push_get(text)
    }

    /// As [`keep`](Self::keep), for the result of an edit that may have changed nothing.
    pub fn keep_edited<'a>(&'a self, text: Cow<'a, str>) -> &'a str {
        match text {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => self.keep(text),
        }
    }

    /// The line, counted from 1, of something that was read from this source.
    pub fn line(&self, origin: Origin) -> Option<u32> {
        let find_ends = || memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|end| end as u32).collect();
        (origin != Origin::NEW)
            .then(|| self.line_ends.get_or_init(find_ends).partition_point(|&end| end < origin.0) as u32 + 1)
    }

    pub(super) fn check_size(&self) -> Result<(), Error> {
        if self.text.len() > MAX_BYTES { Err(Error::TooLarge(self.name.clone())) } else { Ok(()) }
    }

    pub(super) fn error(&self, offset: usize, problem: String) -> Error {
        let offset = offset.min(self.text.trim_end().len());
        let (before, after) = self.text.split_at(offset);
        let lead: Vec<char> = before.chars().rev().take_while(|&c| c != '\n').take(EXCERPT_CHARS).collect();
        let shown = lead.into_iter().rev().chain(after.chars().take_while(|&c| c != '\n').take(EXCERPT_CHARS));
        let excerpt: String = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
        let line = self.line(Origin(offset as u32)).unwrap_or(1);
        Error::Syntax { file: self.name.clone(), line, problem, excerpt: excerpt.trim().to_owned() }
    }
}

impl std::fmt::Debug for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Source").field("name", &self.name).finish_non_exhaustive()
    }
}

/// Names and strings in IR are bytes. LLVM's own escape spells those that are not UTF-8 without loss.
fn escape_raw_bytes(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for byte in chunk.invalid() {
            let _ = write!(text, "\\{byte:02X}");
        }
    }
    text
}
