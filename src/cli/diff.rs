//! The `diff` command.

use std::path::PathBuf;

use super::Gate;
use crate::report::Run;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Files and folders
    #[arg(required = true)]
    inputs: Vec<PathBuf>,
}

pub(super) fn run(args: &Args, _gate: &Gate) -> anyhow::Result<Run> {
    anyhow::bail!("`diff` cannot read {:?} yet", args.inputs)
}
