//! The `verify` command.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Gate;
use crate::files;
use crate::instrument::DebugInfo;
use crate::ir::Form;
use crate::llvm::{Choice, Timeout};
use crate::report::{Progress, Reported, Run};
use crate::transform::Transform;
use crate::verify::{self, Forms, Observer, Options};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// .ll and .bc files, and folders of them
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Built-in transforms, in order: clone, merge, global-merge, coro-cleanup [default: clone,merge, or none with
    /// --passes]
    #[arg(long, value_name = "LIST")]
    apply: Option<String>,
    /// LLVM passes, as `opt -passes=` takes them. They run after --apply
    #[arg(long, value_name = "PIPELINE")]
    passes: Option<String>,
    /// A flag for the passes, as opt takes it. Repeatable
    #[arg(long, value_name = "ARG", allow_hyphen_values = true)]
    opt_arg: Vec<String>,
    /// A flag for code generation, as llc takes it. Repeatable. The level is -O2 unless one is given
    #[arg(long, value_name = "ARG", allow_hyphen_values = true)]
    llc_arg: Vec<String>,
    /// A major version or a bin folder for opt and llc; `rust` or a path for libLLVM [default: opt on PATH with
    /// --passes, else the newest at hand]
    #[arg(long, value_name = "WHICH")]
    llvm: Option<OsString>,
    /// Which debug info to test with
    #[arg(long, value_name = "KIND", value_enum, ignore_case = true, default_value = "auto")]
    debug_info: DebugInfo,
    /// The form of the debug records [default: the input's, else LLVM's]
    #[arg(long, value_enum, ignore_case = true)]
    form: Option<FormChoice>,
    /// Leave out what comes after this stage
    #[arg(long, value_name = "STAGE", value_enum, ignore_case = true)]
    stop_after: Option<LastStage>,
    /// Name the LLVM pass behind each new error and warning in the IR
    #[arg(long)]
    blame: bool,
    /// Compile without debug info too, and report each function whose machine code differs
    #[arg(long)]
    check_codegen: bool,
    /// Keep every stage's IR and object in DIR
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// Give up on an input when one run of LLVM takes longer than this [default: 120, and 10 more for each
    /// MiB of IR]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
enum FormChoice {
    /// `#dbg_value` and the like
    Records,
    /// Calls of `llvm.dbg.value` and the like
    Intrinsics,
    /// Run each, and report any difference
    Both,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum LastStage {
    /// No code generation
    Ir,
    /// Everything
    Dwarf,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

pub(super) fn run(args: &Args, gate: &Gate) -> anyhow::Result<Run> {
    let options = Options {
        apply: args.apply.as_deref().map(Transform::parse_list).transpose()?,
        passes: args.passes.clone(),
        opt_args: args.opt_arg.clone(),
        llc_args: args.llc_arg.clone(),
        llvm: args.llvm.as_deref().map(Choice::from),
        timeout: args.timeout.map_or(Timeout::BySize, Timeout::Fixed),
        debug_info: args.debug_info,
        forms: match args.form {
            None => Forms::Auto,
            Some(FormChoice::Records) => Forms::Only(Form::Records),
            Some(FormChoice::Intrinsics) => Forms::Only(Form::Intrinsics),
            Some(FormChoice::Both) => Forms::Both,
        },
        stop_after_ir: args.stop_after == Some(LastStage::Ir),
        blame: args.blame,
        check_codegen: args.check_codegen,
        keep: args.keep.clone(),
    };
    let is_kept = |path: &Path| args.keep.as_deref().is_some_and(|folder| verify::is_kept(path, folder));
    let inputs = gate.inputs(&args.inputs, |path| files::is_ir(path) && !is_kept(path))?;
    Ok(verify::run(&inputs, &options, &AtGate(gate))?)
}

/// Shows progress on the gate's bar, and asks its baseline what is new.
struct AtGate<'a>(&'a Gate);

impl Progress for AtGate<'_> {
    fn started(&self, inputs: usize) {
        self.0.progress().started(inputs);
    }

    fn finished(&self, input: &str) {
        self.0.progress().finished(input);
    }
}

impl Observer for AtGate<'_> {
    fn new_among(&self, input: &str, findings: &[Reported]) -> Vec<bool> {
        self.0.new_among(input, findings)
    }
}
