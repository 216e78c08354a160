//! An LLVM that a run may never need.

use std::sync::OnceLock;

use super::{Choice, Error, Llvm, Timeout};

/// An LLVM that is looked for when it is first needed.
#[derive(Debug, Default)]
pub struct OnDemand {
    choice: Choice,
    timeout: Timeout,
    opened: OnceLock<Result<Llvm, Error>>,
}

impl OnDemand {
    /// Takes the arguments of [`Llvm::open`].
    pub fn new(choice: Choice, timeout: Timeout) -> Self {
        Self { choice, timeout, opened: OnceLock::new() }
    }

    /// Opens it if that has not been tried yet.
    pub fn get(&self) -> Result<&Llvm, Error> {
        self.opened.get_or_init(|| Llvm::open(&self.choice, self.timeout)).as_ref().map_err(Error::clone)
    }

    /// The LLVM, if anything has needed it.
    pub fn opened(&self) -> Option<&Llvm> {
        self.opened.get()?.as_ref().ok()
    }
}
