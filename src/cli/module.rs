//! Arguments of the commands that print a module.

use std::ffi::OsString;

use crate::ir::Form;
use crate::llvm::{self, Choice, OnDemand};

#[derive(Debug, clap::Args)]
pub(super) struct ModuleArgs {
    /// How to write debug records [default: as the input does, else records]
    #[arg(long, ignore_case = true)]
    pub form: Option<Form>,
    /// The LLVM that reads bitcode: a major version, a `bin` folder, `rust` or a library's path
    #[arg(long, value_name = "WHICH")]
    llvm: Option<OsString>,
}

impl ModuleArgs {
    pub fn llvm(&self) -> OnDemand {
        OnDemand::new(self.llvm.as_deref().map(Choice::from).unwrap_or_default(), llvm::Timeout::BySize)
    }
}
