//! The `instrument` command.

use std::path::PathBuf;

use super::Exit;
use super::module::ModuleArgs;
use super::say::{self, Tone};
use crate::files;
use crate::instrument::{DebugInfo, instrument, is_described};
use crate::ir::Module;
use crate::load::load;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A module as text or bitcode; `-` is standard input
    input: PathBuf,
    /// Write to FILE in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Which debug info the module gets
    #[arg(long, value_name = "WHICH", default_value = "auto", ignore_case = true)]
    debug_info: DebugInfo,
    #[command(flatten)]
    module: ModuleArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let source = load(&args.input, &args.input.to_string_lossy(), &args.module.llvm())?;
    let mut module = Module::parse(&source)?;
    if let Some(form) = args.module.form {
        module.set_form(form);
    }
    match args.debug_info {
        DebugInfo::Auto if is_described(&module) => {
            let hint = "keeps its own debug info; --debug-info synthetic replaces it";
            say::line(Tone::Note, &format!("{} {hint}", source.name()));
        }
        DebugInfo::Auto | DebugInfo::Synthetic => instrument(&mut module),
        DebugInfo::Original => {}
    }
    files::write_output(args.output.as_deref(), |out| module.write_to(out))?;
    // The process is about to end, which frees a large module faster than dropping it does.
    std::mem::forget(module);
    Ok(Exit::Passed)
}
