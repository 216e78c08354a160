//! The life of a worker process.

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::{env, thread};

// Unlike `std::process::exit`, it does not run LLVM's destructors under a job that is still running.
use signal_hook::low_level::exit;

use super::ffi::Api;
use super::{session, wire};
use crate::llvm::Error;

static HOSTS_WORKERS: AtomicBool = AtomicBool::new(false);

/// Lets this program serve as its own LLVM worker. Call it first in `main`.
///
/// The library driver starts the current executable again for each worker. In such a process this call does
/// the work and never returns; in any other it returns at once. A program that does not call it, such as a
/// test harness, uses the `dwarden` on `PATH` as its worker, or else `opt` and `llc`.
pub fn host_workers() {
    let mut arguments = env::args_os().skip(1);
    if arguments.next().is_some_and(|first| first == wire::WORKER_ARGUMENT) {
        if let Err(cause) = serve(arguments.next().unwrap_or_default(), arguments.collect()) {
            let _ = writeln!(io::stderr(), "{cause:#}");
        }
        exit(1);
    }
    HOSTS_WORKERS.store(true, Ordering::Relaxed);
}

/// The executable to start workers from.
pub(in crate::llvm) fn program() -> Result<PathBuf, Error> {
    let own = HOSTS_WORKERS.load(Ordering::Relaxed).then(|| env::current_exe().ok()).flatten();
    own.or_else(|| which::which("dwarden").ok()).ok_or_else(|| {
        let advice = "call dwarden::llvm::host_workers() first in main, or put dwarden on PATH";
        Error::Unusable(format!("libLLVM needs a worker program: {advice}"))
    })
}

fn serve(library: OsString, flags: Vec<OsString>) -> anyhow::Result<()> {
    let api = Api::load(&library, flags)?;
    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let reply = |output: Option<&[u8]>| {
        if io::stderr().write_all(wire::END_OF_LOG).and_then(|()| wire::send(&socket, output)).is_err() {
            exit(1);
        }
    };
    reply(Some(&postcard::to_stdvec(&api.version())?));

    // Reading apart from working shows at once when the driver has gone, even while LLVM hangs.
    let (jobs, queue) = mpsc::channel();
    let incoming = socket.try_clone()?;
    thread::spawn(move || {
        while wire::receive_job(&incoming).is_ok_and(|job| jobs.send(job).is_ok()) {}
        exit(0)
    });
    for job in queue {
        if let Err(said) = session::run(&api, &job.request()?, &job.ir, |output| reply(Some(output))) {
            writeln!(io::stderr(), "{said}")?;
            reply(None);
        }
    }
    Ok(())
}
