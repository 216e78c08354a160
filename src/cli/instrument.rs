//! The `instrument` command.

use std::path::PathBuf;

use super::Exit;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Files and folders
    #[arg(required = true)]
    inputs: Vec<PathBuf>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    anyhow::bail!("`instrument` cannot read {:?} yet", args.inputs)
}
