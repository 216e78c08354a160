//! Why an input could not be checked to the end.

use crate::files::FileError;
use crate::load::LoadError;
use crate::{dwarf, ir, llvm};

/// What a run of LLVM was for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Activity {
    Passes,
    Coroutines,
    Codegen,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error(transparent)]
    Parse(#[from] ir::Error),
    #[error(transparent)]
    Keep(#[from] FileError),
    #[error("its debug info is invalid, and LLVM would drop all of it: {0}")]
    InvalidInput(String),
    /// LLVM's verdict on the input as the user wrote it, so that line numbers are the user's.
    #[error(transparent)]
    Input(llvm::Error),
    #[error("while {}: {error}", match activity {
        Activity::Passes => "running the passes",
        Activity::Coroutines => "splitting coroutines",
        Activity::Codegen => "generating code (--stop-after ir leaves that out)",
    })]
    Llvm { activity: Activity, error: llvm::Error },
    #[error("cannot read the object that LLVM made (--stop-after ir leaves it out): {0}")]
    Object(dwarf::Error),
    #[error("the object that LLVM made holds none of the module's functions")]
    NoCode,
}

impl Activity {
    pub fn failed(self) -> impl Fn(llvm::Error) -> Failure {
        move |error| Failure::Llvm { activity: self, error }
    }
}
