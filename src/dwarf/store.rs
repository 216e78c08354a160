//! Owns the bytes that an inventory borrows.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use elsa::sync::{FrozenMap, FrozenVec};
use memmap2::{Mmap, UncheckedAdvice};

/// Below this size, reading a file costs less than mapping it.
const SMALL_FILE: u64 = 64 << 10;

/// Files, decompressed sections and joined paths, all kept until the store is dropped.
#[derive(Default)]
pub struct Store {
    maps: FrozenVec<Box<Mmap>>,
    buffers: FrozenVec<Vec<u8>>,
    texts: FrozenMap<String, String>,
}

impl Store {
    /// The contents of a regular file.
    pub fn read(&self, path: &Path) -> io::Result<&[u8]> {
        // Opening a pipe may wait for ever, and a device may have no end.
        let metadata = path.metadata()?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let file = File::open(path)?;
        if metadata.len() < SMALL_FILE {
            let mut bytes = Vec::with_capacity(metadata.len() as usize);
            file.take(metadata.len()).read_to_end(&mut bytes)?;
            return Ok(self.keep(bytes));
        }
        // SAFETY: the map is only read. Like a linker, we rely on inputs not changing during a run.
        #[allow(unsafe_code, reason = "mmap")]
        let map = unsafe { Mmap::map(&file)? };
        Ok(self.maps.push_get(Box::new(map)))
    }

    pub(super) fn keep(&self, bytes: Vec<u8>) -> &[u8] {
        self.buffers.push_get(bytes)
    }

    /// Keeps one copy of each text.
    pub(super) fn intern(&self, text: &str) -> &str {
        self.texts.get(text).unwrap_or_else(|| self.texts.insert(text.to_owned(), text.to_owned()))
    }

    /// Hands back the memory behind `bytes`, if they are mapped. They stay readable.
    pub(super) fn release(&self, bytes: &[u8]) {
        if (bytes.len() as u64) < SMALL_FILE {
            return;
        }
        let mut maps = (0..self.maps.len()).rev().filter_map(|index| self.maps.get(index));
        let Some(map) = maps.find(|map| map.as_ptr_range().contains(&bytes.as_ptr())) else { return };
        let offset = bytes.as_ptr().addr() - map.as_ptr().addr();
        // SAFETY: the map is shared and read-only, so a dropped page comes back from the file unchanged.
        #[allow(unsafe_code, reason = "mmap")]
        let advised = unsafe { map.unchecked_advise_range(UncheckedAdvice::DontNeed, offset, bytes.len()) };
        // It is only advice.
        drop(advised);
    }
}

impl std::fmt::Debug for Store {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Store").finish_non_exhaustive()
    }
}
