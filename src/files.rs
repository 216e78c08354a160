//! Finding inputs and writing outputs.

use std::io::{self, Write};
use std::path::Path;

/// Replaces `path` with `contents` in one step, so that a failed write leaves the old file whole.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    let mut file = tempfile::NamedTempFile::new_in(folder.unwrap_or(Path::new(".")))?;
    file.write_all(contents)?;
    file.persist(path)?;
    Ok(())
}
