//! The `audit` command.

use std::path::PathBuf;

use super::{Exit, Gate};
use crate::report::Run;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Files and folders
    #[arg(required = true)]
    inputs: Vec<PathBuf>,
    /// Print each function's scopes and variables instead of a report
    #[arg(long)]
    pub list: bool,
}

pub(super) fn run(args: &Args, _gate: &Gate) -> anyhow::Result<Run> {
    anyhow::bail!("`audit` cannot read {:?} yet", args.inputs)
}

pub(super) fn list(args: &Args, _gate: &Gate) -> anyhow::Result<Exit> {
    anyhow::bail!("`audit` cannot list {:?} yet", args.inputs)
}
