//! Reading dwarden's own files: baselines, saved reports and the configuration.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::FileError;

/// The contents of a file or pipe, which is refused if it holds more than `most_mib` MiB.
pub fn read_limited(path: &Path, most_mib: u64) -> Result<Vec<u8>, FileError> {
    let most = most_mib << 20;
    let too_large = || io::Error::new(io::ErrorKind::FileTooLarge, format!("it is over the limit of {most_mib} MiB"));
    let read = || {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if size > most {
            return Err(too_large());
        }
        let mut bytes = Vec::with_capacity(size as usize);
        if file.take(most + 1).read_to_end(&mut bytes)? as u64 > most { Err(too_large()) } else { Ok(bytes) }
    };
    read().map_err(|cause| FileError::reading(path, cause))
}

/// `bytes` as UTF-8, or as what their byte order mark says.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
