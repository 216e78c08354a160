//! The driver that runs `opt` and `llc`.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::find::Place;
use super::process::{self, Finished};
use super::{Choice, Encoding, Error, Job, Task, Version};

/// The two programs of one LLVM build.
#[derive(Debug)]
pub(super) struct Tools {
    opt: PathBuf,
    llc: Result<PathBuf, Error>,
}

impl Tools {
    /// Takes the `llc` beside `opt`, since one from elsewhere may belong to another LLVM.
    pub fn around(opt: &Path) -> Self {
        let beside = |opt: &Path| {
            let suffix = opt.file_name()?.to_str()?.strip_prefix("opt")?;
            Some(opt.with_file_name(format!("llc{suffix}"))).filter(|llc| llc.is_file())
        };
        let llc = beside(opt).or_else(|| beside(&opt.canonicalize().ok()?)).ok_or_else(|| {
            Error::Unusable(format!("there is no llc beside {}; build it, or pass --stop-after ir", opt.display()))
        });
        Self { opt: opt.to_owned(), llc }
    }

    /// The shortest way to choose them again. The `opt` on `PATH` may not be the `opt-N` of its version.
    pub fn choice(&self, major: u32) -> Choice {
        let real = |opt: &Path| opt.canonicalize().ok();
        match Choice::Major(major).locate() {
            Ok(Place::Opt(opt)) if real(&opt) == real(&self.opt) => Choice::Major(major),
            _ => Choice::Path(self.opt.clone()),
        }
    }

    pub fn version(&self, limit: Duration) -> Result<Version, Error> {
        let mut command = Command::new(&self.opt);
        command.arg("--version");
        Version::printed_by(command, &self.opt, limit)
    }

    pub fn run(&self, job: &Job, limit: Duration) -> Result<Finished, Error> {
        let (program, name) = match job.task {
            Task::Print | Task::Passes(..) => (&self.opt, "opt"),
            Task::Object | Task::Assembly => (self.llc.as_ref().map_err(Error::clone)?, "llc"),
        };
        let mut command = Command::new(program);
        // LLVM starts each message with this name, and reports hold no paths of this machine.
        command.arg0(name);
        match job.task {
            // With its type map on, `opt` does not check that each compile unit is listed, and `llc` does.
            Task::Print => command.args(["-S", "-disable-debug-info-type-map"]),
            Task::Passes(pipeline, Encoding::Text) => command.arg("-S").arg(format!("-passes={pipeline}")),
            // Text does not keep the order of uses either, and the code must not depend on the encoding.
            Task::Passes(pipeline, Encoding::Bitcode) => {
                command.arg("-preserve-bc-uselistorder=false").arg(format!("-passes={pipeline}"))
            }
            Task::Object => command.arg("-filetype=obj"),
            Task::Assembly => command.args(["-filetype=asm", "-asm-verbose=false"]),
        };
        // No `-O2`: it is llc's default, and LLVM 14 refuses a second `-O` from the user.
        command.args(["-o", "-", "-"]).args(job.flags);
        process::run(command, job.ir, limit).map_err(|cause| Error::cannot_start(program, &cause))
    }
}
