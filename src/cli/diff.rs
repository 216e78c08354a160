//! The `diff` command.

use std::ffi::OsString;
use std::path::PathBuf;

use super::Gate;
use crate::diff::{self, Options};
use crate::llvm;
use crate::report::Run;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The earlier build and then the later: each is IR, an object file, an archive, a dSYM or a folder
    #[arg(required = true, num_args = 2, action = clap::ArgAction::Set, value_names = ["BEFORE", "AFTER"])]
    inputs: Vec<PathBuf>,
    /// Report a variable whose coverage fell by more than this many percentage points
    #[arg(long, value_name = "POINTS", value_parser = super::standard::percent, default_value_t = Options::default().tolerance)]
    tolerance: f64,
    /// Also show the scopes and variables of each changed function as a unified diff
    #[arg(short, long)]
    unified: bool,
    /// Also look for debug files, dSYMs and split DWARF in this folder; repeatable
    #[arg(long, value_name = "DIR")]
    debug_dir: Vec<PathBuf>,
    /// The LLVM that reads bitcode: a major version, a bin folder, `rust` or a library
    #[arg(long, value_name = "WHICH")]
    llvm: Option<OsString>,
}

pub(super) fn run(args: &Args, gate: &Gate) -> anyhow::Result<Run> {
    let [before, after] = &args.inputs[..] else { anyhow::bail!("`diff` needs two inputs: BEFORE and AFTER") };
    let pairs = diff::pair_up(before, after)?;
    let files = pairs.iter().flat_map(|pair| pair.before.iter().chain(&pair.after));
    gate.ensure_spares(files.map(|file| file.path.as_path()))?;
    let options = Options { tolerance: args.tolerance, unified: args.unified, debug_folders: args.debug_dir.clone() };
    let chosen = args.llvm.as_deref().map(|which| llvm::OnDemand::new(which.into(), llvm::Timeout::BySize));
    Ok(diff::run(&gate.shard(pairs, |pair| &pair.name), &options, &chosen.unwrap_or_default(), gate.progress()))
}
