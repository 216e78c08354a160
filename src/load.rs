//! Reads a module's text from a file, starting LLVM only if the file is bitcode.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::dwarf::is_bitcode;
use crate::ir::{self, Source};
use crate::llvm::{Error, OnDemand};

/// Enough to tell the kinds of file apart.
const HEAD_BYTES: u64 = 16;
/// Text is several times the size of its bitcode, so more than this is beyond the IR reader's limit too.
const MAX_BITCODE_BYTES: u64 = 1 << 30;

/// A file holds no module.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// It cannot be read.
    #[error(transparent)]
    Ir(#[from] ir::Error),
    /// It is bitcode, and LLVM did not turn it into text.
    #[error("{0}: {1}")]
    Bitcode(String, Error),
    /// It is bitcode over the limit.
    #[error("{0}: the bitcode is larger than the limit of 1 GiB")]
    TooLarge(String),
    /// It is blank, which LLVM takes for a module but which means that whatever wrote it failed.
    #[error("{0}: it is empty")]
    Empty(String),
    /// It is machine code.
    #[error("{0} is an object file, not LLVM IR; `dwarden audit` reads those")]
    Object(String),
}

/// The module in a file of text or bitcode, whatever its extension. `-` is standard input. Errors call
/// it `name`.
pub fn load(path: &Path, name: &str, llvm: &OnDemand) -> Result<Source, LoadError> {
    let unreadable = |cause| ir::Error::Unreadable { file: name.to_owned(), cause };
    let mut file: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path).map_err(unreadable)?) };
    let mut bytes = Vec::new();
    file.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
    if object::FileKind::parse(bytes.as_slice()).is_ok() {
        return Err(LoadError::Object(name.to_owned()));
    }
    if !is_bitcode(&bytes) {
        let source = Source::read(name, bytes.chain(file))?;
        return if source.text().trim_ascii().is_empty() { Err(LoadError::Empty(name.to_owned())) } else { Ok(source) };
    }
    if file.take(MAX_BITCODE_BYTES).read_to_end(&mut bytes).map_err(unreadable)? as u64 == MAX_BITCODE_BYTES {
        return Err(LoadError::TooLarge(name.to_owned()));
    }
    let text = llvm.get().and_then(|llvm| llvm.print(&bytes).map_err(|error| llvm.diagnose(&bytes, error)));
    Ok(Source::new(name, text.map_err(|error| LoadError::Bitcode(name.to_owned(), error))?))
}
