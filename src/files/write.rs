//! Writing a file so that it is either whole or as it was.

use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::RwLock;

use super::FileError;

/// Shared by every write that has a temporary file.
static WRITING: RwLock<()> = RwLock::new(());

/// As many symbolic links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Replaces `path` with `contents` in one step, so that a failed write leaves the old file whole.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<(), FileError> {
    write_output(Some(path), |out| out.write_all(contents))
}

/// Lets `fill` write to a file, atomically, or to standard output when `path` is absent or `-`.
///
/// Missing folders are made. A reader that closes its pipe has read all it wants, so that is no error.
pub fn write_output(path: Option<&Path>, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), FileError> {
    let path = path.filter(|path| !is_standard_output(path));
    let written = match path {
        None => buffered(io::stdout().lock(), fill),
        Some(path) => write_file(path, fill),
    };
    match written {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(FileError::writing(path.unwrap_or(Path::new("to standard output")), cause))
        }
        _ => Ok(()),
    }
}

/// Whether `path` is a way to say standard output.
pub fn is_standard_output(path: &Path) -> bool {
    matches!(path.to_str(), Some("-" | "/dev/stdout"))
}

/// Whether writing to one path would replace the file at the other, or the one that is yet to be made there.
pub fn is_same(a: &Path, b: &Path) -> bool {
    match (fs::metadata(a), fs::metadata(b)) {
        (Ok(a), Ok(b)) => a.is_file() && (a.dev(), a.ino()) == (b.dev(), b.ino()),
        (Err(_), Err(_)) => {
            let whole = |path| std::path::absolute(path).map(path_clean::clean);
            whole(a).is_ok_and(|a| whole(b).is_ok_and(|b| a == b))
        }
        _ => false,
    }
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Waits for the writes under way and blocks all later ones, so that the process can end with no
/// temporary file left.
pub fn stop_writing() {
    std::mem::forget(WRITING.write());
}

fn buffered(out: impl Write, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    fill(&mut out)?;
    out.flush()
}

fn write_file(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    let is_descriptor = path.starts_with("/dev/fd") || path == Path::new("/dev/stderr");
    if is_descriptor || existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device, pipe or open descriptor must be written to, not replaced.
        return buffered(File::options().append(true).open(path)?, fill);
    }
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let target = link_target(path)?;
    let folder = folder_of(&target);
    fs::create_dir_all(folder)?;
    let _writing = WRITING.read();
    // Opening it ourselves gives the umask's permissions, and errors that do not name the temporary file.
    let create = |path: &Path| File::create_new(path);
    let temporary = tempfile::Builder::new().prefix(".dwarden-").make_in(folder, create)?;
    buffered(temporary.as_file(), fill)?;
    if let Some(existing) = existing {
        temporary.as_file().set_permissions(Permissions::from_mode(existing.permissions().mode() & 0o777))?;
    }
    temporary.persist(&target)?;
    Ok(())
}

/// Where a chain of links ends, even if nothing is there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&target) else { return Ok(target) };
        target.pop();
        target.push(next);
    }
    Err(io::Error::other("it is a loop of symbolic links"))
}
