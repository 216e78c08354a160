//! When LLVM rejects something: whether the options, the input or a step is at fault.

use super::{Pipeline, Step};
use crate::check::Finding;
use crate::check::rules::runs::INVALID_DEBUG_INFO;
use crate::ir::{Form, Module};
use crate::llvm;
use crate::report::Stage;
use crate::verify::Error;
use crate::verify::failure::{Activity, Failure};
use crate::verify::tally::{Cause, Tally};

impl Pipeline<'_> {
    pub(super) fn report_invalid(&self, step: &Step, said: &str, tally: &mut Tally) {
        let complaint = said.lines().next().unwrap_or_default();
        let message = format!("LLVM's verifier rejects the resulting debug info: {complaint}");
        let cause = Cause { stage: Stage::Ir, pass: step.pass, command: &self.command(step, Stage::Dwarf) };
        tally.report(cause, Finding::new(&INVALID_DEBUG_INFO, "", message));
    }

    /// What LLVM has against the input as it was given, but for debug info that was replaced.
    pub(super) fn inputs_fault(&self) -> Option<llvm::Error> {
        let llvm = self.compiler.as_ref()?.llvm;
        // An older LLVM is given intrinsics, so it is not the records that it objects to.
        let convert = || {
            let mut module = Module::parse(self.source).ok().filter(|it| it.form() == Some(Form::Records))?;
            module.set_form(Form::Intrinsics);
            Some(module.print())
        };
        let converted = (!llvm.version().reads_records()).then(convert).flatten();
        let text = converted.as_deref().unwrap_or(self.source.text()).as_bytes();
        match llvm.print(text).err()? {
            llvm::Error::InvalidDebugInfo(_) if !self.is_inputs_own => None,
            error => Some(llvm.diagnose(text, error)),
        }
    }

    /// Lays a failure of LLVM at the door of the options or the input, if it belongs there.
    pub(super) fn trace_back(&self, failure: Failure) -> Result<Failure, Error> {
        use llvm::Error::{InvalidDebugInfo, InvalidIr, Refused, Unreadable, Unusable};
        let (Failure::Llvm { activity, error }, Some(compiler)) = (&failure, &self.compiler) else {
            return Ok(failure);
        };
        match error {
            Unreadable { .. } | InvalidIr(_) | InvalidDebugInfo(_) => {
                Ok(self.inputs_fault().map_or(failure, Failure::Input))
            }
            Unusable(_) | Refused { .. } => {
                let on_nothing = match (activity, &self.setup.options.passes) {
                    (Activity::Passes, Some(passes)) => {
                        compiler.llvm.run_passes(b"", passes, &compiler.opt_flags).err()
                    }
                    _ => compiler.llvm.compile(b"", &compiler.llc_flags).err(),
                };
                on_nothing
                    .filter(|again| again.to_string() == error.to_string())
                    .map_or(Ok(failure), |it| Err(it.into()))
            }
            _ => Ok(failure),
        }
    }
}
