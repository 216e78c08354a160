//! Finding inputs and writing outputs.

mod discover;
mod read;
mod shard;
mod write;

use std::io;
use std::path::{Path, PathBuf};

pub use discover::{Input, discover, is_ir, walk};
pub use read::{decode, read_limited};
pub use shard::Shard;
pub use write::{folder_of, is_same, is_standard_output, stop_writing, write_atomically, write_output};

/// A file or folder that could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("cannot {verb} {}: {cause}", path.display())]
pub struct FileError {
    verb: &'static str,
    path: PathBuf,
    cause: io::Error,
}

impl FileError {
    /// `path` could not be read.
    pub fn reading(path: &Path, cause: io::Error) -> Self {
        Self { verb: "read", path: path.to_owned(), cause }
    }

    /// `path` could not be written.
    pub fn writing(path: &Path, cause: io::Error) -> Self {
        Self { verb: "write", path: path.to_owned(), cause }
    }

    /// What kind of failure it was.
    pub fn kind(&self) -> io::ErrorKind {
        self.cause.kind()
    }
}
