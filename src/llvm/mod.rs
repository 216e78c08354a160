//! The only code that runs LLVM: bitcode to text, passes and code generation.
//!
//! LLVM is found at run time and always runs in another process, so a crash or a hang costs one job.
//! The *tools* driver starts `opt` or `llc` for each job. The *library* driver keeps workers that have
//! `libLLVM` loaded. Both take a module as bytes and give back bytes and a log, which is read in one place.

mod error;
mod find;
mod library;
mod on_demand;
mod pipeline;
mod process;
mod steps;
mod tools;
mod version;

use std::fmt;
use std::sync::OnceLock;
use std::time::Duration;

pub use error::Error;
pub use find::Choice;
pub use library::host_workers;
pub use on_demand::OnDemand;
pub use pipeline::sole_pass;
pub use process::stop_all;
pub use steps::{Label, RequiredStep, Stepper, Trace};
pub use version::Version;

use find::{Found, Place};
use library::Library;
use tools::Tools;

/// How long one job may take.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Timeout {
    /// Two minutes, and ten seconds more for each MiB of the module. Optimising takes under one.
    #[default]
    BySize,
    /// This long, whatever the module.
    Fixed(Duration),
}

impl Timeout {
    fn for_module(self, ir: &[u8]) -> Duration {
        match self {
            Self::BySize => Duration::from_secs(120 + 10 * (ir.len() as u64 >> 20)),
            Self::Fixed(limit) => limit,
        }
    }
}

/// One LLVM, ready for jobs from any number of threads. Dropping it ends its workers.
#[derive(Debug)]
pub struct Llvm {
    driver: Driver,
    version: Version,
    timeout: Timeout,
    /// The others on this machine, looked for when this one cannot read a module.
    at_hand: OnceLock<Vec<Found>>,
}

#[derive(Debug)]
enum Driver {
    Tools(Tools),
    Library(Library),
}

/// How LLVM writes a module.
#[derive(Debug, Clone, Copy, serde::Serialize, serde::Deserialize)]
enum Encoding {
    Text,
    Bitcode,
}

/// What to make of a module.
#[derive(Debug, Clone, Copy, serde::Serialize, serde::Deserialize)]
enum Task<'a> {
    Print,
    Passes(&'a str, Encoding),
    Object,
    Assembly,
}

#[derive(Debug, Clone, Copy)]
struct Job<'a> {
    ir: &'a [u8],
    task: Task<'a>,
    flags: &'a [String],
}

impl Llvm {
    /// Finds the chosen LLVM. Each of its jobs is stopped after `timeout`.
    pub fn open(choice: &Choice, timeout: Timeout) -> Result<Self, Error> {
        Self::at(&choice.locate()?, timeout)
    }

    fn at(place: &Place, timeout: Timeout) -> Result<Self, Error> {
        // A short limit meant for hanging passes should not fail a slow start.
        let patience = timeout.for_module(b"").max(Duration::from_secs(10));
        let (version, driver) = match place {
            Place::Opt(opt) => {
                let tools = Tools::around(opt);
                (tools.version(patience)?, Driver::Tools(tools))
            }
            Place::Library(path) => {
                let library = Library::new(path, patience)?;
                (library.version()?, Driver::Library(library))
            }
        };
        if version.major < Version::OLDEST {
            let advice = format!("choose {} or newer with --llvm", Version::OLDEST);
            return Err(Error::Unusable(format!("LLVM {version} is too old; {advice}")));
        }
        Ok(Self { driver, version, timeout, at_hand: OnceLock::new() })
    }

    /// Its version.
    pub fn version(&self) -> Version {
        self.version
    }

    /// How to choose it again, if it was one of those at hand.
    pub fn choice(&self) -> Choice {
        match &self.driver {
            Driver::Tools(tools) => tools.choice(self.version.major),
            Driver::Library(_) => Choice::Rust,
        }
    }

    /// Verifies a module, given as text or bitcode, and prints it as text.
    pub fn print(&self, ir: &[u8]) -> Result<String, Error> {
        Ok(text(self.run(Job { ir, task: Task::Print, flags: &[] })?.output))
    }

    /// The module's text after a pipeline, as `opt -S -passes=PIPELINE FLAGS` gives it.
    pub fn run_passes(&self, ir: &[u8], pipeline: &str, flags: &[String]) -> Result<String, Error> {
        Ok(text(self.run(Job { ir, task: Task::Passes(pipeline, Encoding::Text), flags })?.output))
    }

    /// The same module as bitcode, which LLVM writes and reads several times faster.
    pub fn run_passes_to_bitcode(&self, ir: &[u8], pipeline: &str, flags: &[String]) -> Result<Vec<u8>, Error> {
        Ok(self.run(Job { ir, task: Task::Passes(pipeline, Encoding::Bitcode), flags })?.output)
    }

    /// The module's object file, as `llc -O2 -filetype=obj FLAGS` gives it.
    pub fn compile(&self, ir: &[u8], flags: &[String]) -> Result<Vec<u8>, Error> {
        Ok(self.run(Job { ir, task: Task::Object, flags })?.output)
    }

    /// The same code as assembly, without comments.
    pub fn assembly(&self, ir: &[u8], flags: &[String]) -> Result<String, Error> {
        Ok(text(self.run(Job { ir, task: Task::Assembly, flags })?.output))
    }

    /// Says that a module is too new or too old if that is why it was refused, as another LLVM at hand can show.
    pub fn diagnose(&self, ir: &[u8], error: Error) -> Error {
        let (Error::Unreadable { said, .. } | Error::InvalidIr(said)) = error.clone() else { return error };
        let (version, was_parsed) = (self.version, matches!(error, Error::InvalidIr(_)));
        let at_hand = self.at_hand.get_or_init(find::at_hand);
        let reads_it = |found: &&Found| Self::at(&found.place, self.timeout).is_ok_and(|llvm| llvm.print(ir).is_ok());
        // An older verifier that accepts a module has only failed to check it.
        let is_witness = |other: &&Found| other.major > version.major || (other.major < version.major && !was_parsed);
        let found = find::list(at_hand);
        match at_hand.iter().filter(is_witness).find(reads_it) {
            Some(other) => Error::WrongVersion { version, reader: other.major, found, said },
            None if at_hand.is_empty() || was_parsed => error,
            None => {
                let said = format!("{said}\nIf another LLVM wrote it, choose that one with --llvm (found: {found}).");
                Error::Unreadable { version, said }
            }
        }
    }

    fn run(&self, job: Job) -> Result<process::Finished, Error> {
        let limit = self.timeout.for_module(job.ir);
        let attempt = |job: &Job| match &self.driver {
            Driver::Tools(tools) => tools.run(job, limit),
            Driver::Library(library) => library.run(job, limit),
        };
        let mut finished = attempt(&job)?;
        // LLVM 14 stops at the first `ptr`. The flag cannot be given always, as it would erase pointer types.
        if finished.end != process::End::Succeeded && error::mentions(&finished.log, "in -opaque-pointers mode") {
            finished = attempt(&Job { flags: &[job.flags, &["-opaque-pointers".to_owned()]].concat(), ..job })?;
        }
        Error::of(&finished, job.flags, self.version).map_or(Ok(finished), Err)
    }
}

/// LLVM escapes every byte that matters, so only a comment can lose anything here.
fn text(output: Vec<u8>) -> String {
    String::from_utf8(output).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
}

impl fmt::Display for Llvm {
    /// The version and the driver, with no path: `22.1.8 (tools)`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let driver = match self.driver {
            Driver::Tools(_) => "tools",
            Driver::Library(_) => "library",
        };
        write!(out, "{} ({driver})", self.version)
    }
}
