//! The driver that keeps `libLLVM` loaded in worker processes.

mod ffi;
mod flags;
mod session;
mod wire;
mod worker;

use std::io::{self, BufReader, PipeReader};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use worker::host_workers;
pub(super) use worker::program as worker_program;

use super::error::{excerpt, mentions};
use super::process::{self, End, Finished, Process};
use super::{Error, Job, Version};
use flags::{Flags, KnownFlags, Value};
use wire::Request;

/// What follows a flag's name when LLVM objects to its value. Nothing else shows that it did.
const BAD_VALUE: &str = " option: ";

/// One `libLLVM` file and the idle workers that have it loaded.
#[derive(Debug)]
pub(super) struct Library {
    path: PathBuf,
    program: PathBuf,
    /// How long a worker may take to start.
    patience: Duration,
    known: Mutex<KnownFlags>,
    idle: Mutex<Vec<Worker>>,
}

impl Library {
    pub fn new(path: &Path, patience: Duration) -> Result<Self, Error> {
        let program = worker_program()?;
        Ok(Self { path: path.to_owned(), program, patience, known: Mutex::default(), idle: Mutex::default() })
    }

    /// Starts the first worker, which stays for the first job.
    pub fn version(&self) -> Result<Version, Error> {
        let worker = self.start(Vec::new())?;
        let version = worker.version;
        self.idle().push(worker);
        // The C API could not tell before LLVM 16.
        version.map_or_else(|| Version::printed_by(self.command(&["--version"]), &self.path, self.patience), Ok)
    }

    pub fn run(&self, job: &Job, limit: Duration) -> Result<Finished, Error> {
        let Flags { global, settings } = Flags::sort(job, |flag| self.look_up(flag))?;
        // These count across jobs, and LLVM takes flags only once in a process.
        let reusable = !global.iter().any(|flag| flag.contains("opt-bisect") || flag.contains("debug-counter"));
        let waiting = {
            let mut idle = self.idle();
            idle.iter().rposition(|worker| worker.flags == global).map(|at| idle.swap_remove(at))
        };
        let mut worker = waiting.filter(|worker| worker.process.is_alive()).map_or_else(|| self.start(global), Ok)?;
        let request = Request { task: job.task, settings };
        let finished = worker.exchange(limit, |socket| wire::send_job(socket, &request, job.ir));
        if reusable && worker.in_step {
            self.idle().push(worker);
        }
        Ok(finished)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Worker>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn look_up(&self, flag: &str) -> Result<Option<Value>, Error> {
        let ask = |flags: &[&str]| {
            process::run(self.command(flags), b"", self.patience)
                .map_err(|cause| Error::cannot_start(&self.program, &cause))
        };
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if known.is_empty() {
            *known = flags::listed_in(&String::from_utf8_lossy(&ask(&["--help-list-hidden"])?.output));
        }
        if !known.contains_key(flag) {
            // Some flags are in no list. They give themselves away by objecting to a bad value.
            let objects = mentions(&ask(&[&format!("-{flag}=?"), "--version"])?.log, &format!("-{flag}{BAD_VALUE}"));
            known.insert(flag.to_owned(), objects.then_some(Value::Optional));
        }
        Ok(known[flag])
    }

    fn command(&self, flags: &[impl AsRef<std::ffi::OsStr>]) -> Command {
        let mut command = Command::new(&self.program);
        command.arg(wire::WORKER_ARGUMENT).arg(&self.path).args(flags);
        command
    }

    fn start(&self, flags: Vec<String>) -> Result<Worker, Error> {
        let mut worker =
            Worker::spawn(self.command(&flags), flags).map_err(|cause| Error::cannot_start(&self.program, &cause))?;
        let greeting = worker.exchange(self.patience, |_| Ok(()));
        let said = excerpt(&greeting.log);
        match (greeting.end, postcard::from_bytes(&greeting.output)) {
            (End::TimedOut(limit), _) => Err(Error::TimedOut(limit)),
            (End::Succeeded, _) if said.contains(BAD_VALUE) => Err(Error::Unusable(said)),
            (End::Succeeded, Ok(version)) => Ok(Worker { version, ..worker }),
            _ => Err(Error::Unusable(format!("cannot use {} as libLLVM: {said}", self.path.display()))),
        }
    }
}

/// Our end of a worker.
#[derive(Debug)]
struct Worker {
    process: Process,
    socket: UnixStream,
    log: BufReader<PipeReader>,
    flags: Vec<String>,
    version: Option<Version>,
    /// Whether it answered the last request, and so awaits the next.
    in_step: bool,
}

impl Worker {
    fn spawn(mut command: Command, flags: Vec<String>) -> io::Result<Self> {
        let (socket, theirs) = UnixStream::pair()?;
        let (log, their_log) = io::pipe()?;
        command.stdin(OwnedFd::from(theirs)).stdout(their_log.try_clone()?).stderr(their_log);
        let process = Process::spawn(&mut command)?;
        Ok(Self { process, socket, log: BufReader::new(log), flags, version: None, in_step: true })
    }

    fn exchange(&mut self, limit: Duration, ask: impl FnOnce(&UnixStream) -> io::Result<()>) -> Finished {
        let mut log = Vec::new();
        let reply = self.process.within(limit, || {
            // A worker reads a whole request before it logs, and ends its log before it replies.
            let asked = ask(&self.socket);
            log = process::read_log(&mut self.log, Some(wire::END_OF_LOG));
            asked.and_then(|()| wire::receive(&self.socket)).inspect_err(|_| self.process.wait())
        });
        self.in_step = matches!(reply, Some(Ok(_)));
        let (end, output) = match reply {
            Some(Ok(Some(output))) => (End::Succeeded, output),
            Some(Ok(None)) => (End::Refused, Vec::new()),
            Some(Err(_)) => (self.process.reap().unwrap_or(End::Refused), Vec::new()),
            None => (End::TimedOut(limit), Vec::new()),
        };
        Finished { end, output, log }
    }
}
