//! The main job: takes each module through transforms, LLVM passes and code generation, and checks every step.
//!
//! ```text
//! input ─ instrument ─ transform ─ transform ─ LLVM passes      each is checked against the one before,
//!                          │           │            │
//!                        object      object       object        and each object against its own IR
//! ```

mod blame;
mod codegen;
mod failure;
mod keep;
mod machine_code;
mod options;
mod pipeline;
mod prepare;
mod sources;
mod tally;

use rayon::prelude::*;

pub use keep::is_kept;
pub use options::{Forms, Options};

use crate::files::Input;
use crate::ir::Form;
use crate::llvm::{self, OnDemand};
use crate::report::{Examined, Progress, Reported, Run, Status};
use crate::transform::Transform;

/// A run cannot start, or would fail in the same way on every input.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    /// The options do not go together.
    #[error("{0}")]
    Usage(String),
    /// LLVM is missing, or rejects the pipeline or a flag.
    #[error(transparent)]
    Llvm(#[from] llvm::Error),
}

/// Follows a run, and says which findings matter.
pub trait Observer: Progress {
    /// For each of one input's findings, whether it is new. Only those are worth the cost of blame.
    fn new_among(&self, _input: &str, findings: &[Reported]) -> Vec<bool> {
        vec![true; findings.len()]
    }
}

/// No progress is shown, and every finding is new.
impl Observer for () {}

/// What all the inputs of a run share.
struct Setup<'a> {
    options: &'a Options,
    transforms: Vec<Transform>,
    llvm: OnDemand,
    observer: &'a dyn Observer,
}

/// Verifies the inputs, in parallel on the current rayon pool. One that fails does not stop the others.
pub fn run(inputs: &[Input], options: &Options, observer: &dyn Observer) -> Result<Run, Error> {
    let llvm = OnDemand::new(options.choice(), options.timeout);
    let setup = Setup { options, transforms: options.transforms(), llvm, observer };
    setup.check_options()?;
    observer.started(inputs.len());
    let examine = |input: &Input| {
        let examined = Status::catch_bug(|| pipeline::examine(&setup, input));
        observer.finished(&input.name);
        examined.unwrap_or_else(|status| Ok(Examined::unchecked(&input.name, status)))
    };
    let inputs = inputs.par_iter().with_max_len(1).map(examine).collect::<Result<_, _>>()?;
    Ok(Run {
        llvm: setup.llvm.opened().map(ToString::to_string),
        pipeline: Some(options.pipeline()),
        stopped_after_ir: options.stop_after_ir,
        inputs,
        ..Run::default()
    })
}

impl Setup<'_> {
    fn check_options(&self) -> Result<(), Error> {
        let options = self.options;
        let refuse = |problem: &str| Err(Error::Usage(problem.to_owned()));
        if options.passes.as_ref().is_some_and(|passes| passes.trim().is_empty()) {
            return refuse("--passes is empty; `--passes verify` runs no pass and checks code generation alone");
        }
        if options.passes.is_none() && !options.opt_args.is_empty() {
            return refuse("--opt-arg has no effect without --passes");
        }
        if options.stop_after_ir && options.check_codegen {
            return refuse("--check-codegen needs code generation, which --stop-after ir leaves out");
        }
        if !options.needs_llvm() {
            let is_idle = self.transforms.is_empty();
            return if is_idle {
                refuse("there is nothing to check: no transform, pass or code generation")
            } else {
                Ok(())
            };
        }
        let version = self.llvm.get()?.version();
        if matches!(options.forms, Forms::Both | Forms::Only(Form::Records)) && !version.reads_records() {
            return refuse(&format!("LLVM {version} has no debug records; choose 19 or newer with --llvm"));
        }
        Ok(())
    }
}
