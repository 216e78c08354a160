//! Child processes that cannot outlive their time limit or this program.

use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

/// More than this of one run's standard error is dropped.
const MAX_LOG_BYTES: usize = 1 << 30;

/// The children that have not been reaped, so that their ids are still theirs.
static LIVE: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

fn live() -> MutexGuard<'static, BTreeSet<u32>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every LLVM process and lets no other start or end. For a program that is about to exit on a signal.
pub fn stop_all() {
    let live = live();
    live.iter().copied().for_each(kill_group);
    for pid in live.iter().filter_map(|&id| Pid::from_raw(id.cast_signed())) {
        let _ = rustix::process::waitpid(Some(pid), rustix::process::WaitOptions::empty());
    }
    std::mem::forget(live);
}

fn kill_group(id: u32) {
    if let Some(leader) = Pid::from_raw(id.cast_signed()) {
        let _ = kill_process_group(leader, Signal::KILL);
    }
}

/// How a run of LLVM ended, and what it wrote.
#[derive(Debug)]
pub(super) struct Finished {
    pub end: End,
    pub output: Vec<u8>,
    pub log: Vec<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Succeeded,
    /// It gave up in good order, and its log says why.
    Refused,
    Signalled(i32),
    TimedOut(Duration),
}

impl From<ExitStatus> for End {
    fn from(status: ExitStatus) -> Self {
        match std::os::unix::process::ExitStatusExt::signal(&status) {
            Some(signal) => Self::Signalled(signal),
            None if status.success() => Self::Succeeded,
            None => Self::Refused,
        }
    }
}

/// A child that leads its own process group, so that killing a wrapper script kills what it started.
#[derive(Debug)]
pub(super) struct Process(Child);

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // Symbolising a crash's backtrace takes seconds, and the report leaves it out.
        command.process_group(0).env("LLVM_DISABLE_SYMBOLIZATION", "1");
        let mut live = live();
        let child = command.spawn()?;
        live.insert(child.id());
        Ok(Self(child))
    }

    /// Runs `talk`, which must return once the process is dead. `None` if it was killed for taking over `limit`.
    pub fn within<T>(&self, limit: Duration, talk: impl FnOnce() -> T) -> Option<T> {
        let id = self.0.id();
        let (done, waiting) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let watchdog = scope.spawn(move || {
                let late = waiting.recv_timeout(limit) == Err(RecvTimeoutError::Timeout);
                if late {
                    kill_group(id);
                }
                late
            });
            let result = talk();
            drop(done);
            matches!(watchdog.join(), Ok(false)).then_some(result)
        })
    }

    /// Waits for the process to end, or only looks whether it has. It is not reaped.
    fn has_ended(&self, options: rustix::process::WaitIdOptions) -> bool {
        use rustix::process::{WaitId, WaitIdOptions, waitid};
        let options = options | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        !matches!(rustix::io::retry_on_intr(|| waitid(WaitId::Pid(Pid::from_child(&self.0)), options)), Ok(None))
    }

    pub fn is_alive(&self) -> bool {
        !self.has_ended(rustix::process::WaitIdOptions::NOHANG)
    }

    /// Waits for the process to end by itself, then kills whatever it left behind.
    pub fn wait(&self) {
        self.has_ended(rustix::process::WaitIdOptions::empty());
        kill_group(self.0.id());
    }

    /// Kills the process unless it has ended, and says how it ended.
    pub fn reap(&mut self) -> io::Result<End> {
        if live().remove(&self.0.id()) {
            kill_group(self.0.id());
        }
        self.0.wait().map(End::from)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.reap();
    }
}

/// Runs a program to its end with `input` on its standard input. No temporary file is involved.
pub(super) fn run(mut command: Command, input: &[u8], limit: Duration) -> io::Result<Finished> {
    die_with_this_thread(&mut command);
    let mut process = Process::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()))?;
    let Child { stdin, stdout, stderr, .. } = &mut process.0;
    let (Some(mut stdin), Some(mut stdout), Some(stderr)) = (stdin.take(), stdout.take(), stderr.take()) else {
        unreachable!("all three are piped");
    };
    let (mut output, mut log) = (Vec::new(), Vec::new());
    let in_time = process.within(limit, || {
        thread::scope(|scope| {
            // A program that stops reading has failed, and its exit status says so.
            scope.spawn(move || stdin.write_all(input));
            scope.spawn(|| stdout.read_to_end(&mut output));
            scope.spawn(|| log = read_log(&mut BufReader::new(stderr), None));
            process.wait();
        });
    });
    let end = process.reap()?;
    Ok(Finished { end: in_time.map_or(End::TimedOut(limit), |()| end), output, log })
}

/// Reads up to the end, or up to a line that ends with `mark`.
pub(super) fn read_log(pipe: &mut impl BufRead, mark: Option<&[u8]>) -> Vec<u8> {
    let mut log = Vec::new();
    loop {
        let kept = log.len();
        if !matches!(pipe.read_until(b'\n', &mut log), Ok(1..)) {
            return log;
        }
        if let Some(mark) = mark.filter(|mark| log.ends_with(mark)) {
            log.truncate(log.len() - mark.len());
            return log;
        }
        if kept > MAX_LOG_BYTES {
            log.truncate(kept);
        }
    }
}

/// Covers the deaths that no handler sees, such as `SIGKILL`.
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "the request can only be made between fork and exec")]
fn die_with_this_thread(command: &mut Command) {
    // SAFETY: the closure makes one system call, and neither allocates nor locks.
    unsafe { command.pre_exec(|| Ok(rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?)) };
}

#[cfg(not(target_os = "linux"))]
fn die_with_this_thread(_: &mut Command) {}
