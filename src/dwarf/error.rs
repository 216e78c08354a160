//! Why an object cannot be read, and why one has no DWARF.

use std::io;
use std::path::PathBuf;

/// A file that cannot be examined. The message leaves the input's name to the caller.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The operating system would not hand it over.
    #[error("cannot read it: {0}")]
    Unreadable(io::Error),
    /// Its container is truncated or inconsistent.
    #[error("it is truncated or damaged: {0}")]
    Damaged(String),
    /// It is past a documented limit.
    #[error("{0}")]
    TooLarge(String),
    /// It is an object file of a kind that cannot be read.
    #[error("{0}")]
    Unsupported(String),
    /// Part of its DWARF is in another file, which is not at hand.
    #[error("its {role} {} {problem}", path.display())]
    Companion {
        /// What the other file is for.
        role: &'static str,
        /// Its name.
        path: PathBuf,
        /// What is wrong with it.
        problem: String,
    },
}

impl From<object::Error> for Error {
    fn from(error: object::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// The likely reason that a file has no DWARF.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Absence {
    /// It has no bytes, or is an archive of nothing.
    #[error("it is empty")]
    Empty,
    /// It is text, or data of some other kind.
    #[error("it is not an object file, an archive or a dSYM")]
    NotAnObject,
    /// It is input for link-time optimisation by LLVM.
    #[error("it is LLVM bitcode, which has no DWARF until it is compiled or linked")]
    Bitcode,
    /// It is input for link-time optimisation by gcc.
    #[error("it is gcc's LTO bytecode, which has no DWARF for code until it is linked")]
    GccBytecode,
    /// It has Microsoft's format instead.
    #[error("its debug info is CodeView, not DWARF; compile with -gdwarf")]
    CodeView,
    /// It is a `.dwo` or `.dwp` file.
    #[error("it is split DWARF, which has no addresses; name the program or object that refers to it")]
    SplitHalf,
    /// It is the metadata in a Rust library.
    #[error("it is Rust metadata")]
    RustMetadata,
    /// It names a separate debug file that is not at hand.
    #[error("it is stripped, and its debug file {} {problem}", path.display())]
    DebugFile {
        /// The file's name.
        path: PathBuf,
        /// What is wrong with it.
        problem: String,
    },
    /// It is a Mach-O program that only points to its objects.
    #[error("it has only a debug map, and {} {problem}; run dsymutil", path.display())]
    DebugMap {
        /// Where its dSYM should be.
        path: PathBuf,
        /// What is wrong with that.
        problem: String,
    },
    /// Nothing says why.
    #[error("it has no DWARF: it is stripped, or was built without -g")]
    Stripped,
}
