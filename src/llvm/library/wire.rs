//! What passes between the driver and a worker.
//!
//! A worker's standard input is a socket that carries jobs one way and replies the other. Everything that
//! LLVM prints goes to a pipe, where [`END_OF_LOG`] ends each job's share. A worker first replies
//! unasked, with its LLVM's version.

use std::io::{self, Read, Write};

use super::flags::Settings;
use crate::llvm::Task;

/// A worker's first argument. It holds the release, so that a worker of another release does not start.
pub(super) const WORKER_ARGUMENT: &str = concat!("--dwarden-llvm-worker=", env!("CARGO_PKG_VERSION"));

pub(super) const END_OF_LOG: &[u8] = b"\0end of dwarden job\0\n";

/// The length that stands for a failed job.
const NO_OUTPUT: u64 = u64::MAX;

#[derive(Debug, serde::Serialize, serde::Deserialize)]
pub(super) struct Request<'a> {
    #[serde(borrow)]
    pub task: Task<'a>,
    pub settings: Settings,
}

/// A job as a worker receives it.
pub(super) struct Received {
    request: Vec<u8>,
    pub ir: Vec<u8>,
}

impl Received {
    pub fn request(&self) -> postcard::Result<Request<'_>> {
        postcard::from_bytes(&self.request)
    }
}

pub(super) fn send_job(mut socket: impl Write, request: &Request, ir: &[u8]) -> io::Result<()> {
    send(&mut socket, Some(&postcard::to_stdvec(request).map_err(io::Error::other)?))?;
    send(socket, Some(ir))
}

pub(super) fn receive_job(mut socket: impl Read) -> io::Result<Received> {
    let request = receive(&mut socket)?.unwrap_or_default();
    Ok(Received { request, ir: receive(socket)?.unwrap_or_default() })
}

/// Sends some bytes, or word that there are none.
pub(super) fn send(mut socket: impl Write, bytes: Option<&[u8]>) -> io::Result<()> {
    socket.write_all(&bytes.map_or(NO_OUTPUT, |bytes| bytes.len() as u64).to_le_bytes())?;
    socket.write_all(bytes.unwrap_or_default())
}

pub(super) fn receive(mut socket: impl Read) -> io::Result<Option<Vec<u8>>> {
    let mut length = [0; 8];
    socket.read_exact(&mut length)?;
    let length = u64::from_le_bytes(length);
    if length == NO_OUTPUT {
        return Ok(None);
    }
    let mut bytes = vec![0; usize::try_from(length).map_err(io::Error::other)?];
    socket.read_exact(&mut bytes)?;
    Ok(Some(bytes))
}
