//! The files that `--keep` writes: `FOLDER/INPUT.STAGE.ll` and `.o`.

use std::path::{Path, PathBuf};

use crate::files::{self, FileError};

/// Where one input's stages go, if anywhere.
#[derive(Debug, Clone)]
pub(super) struct Keep {
    /// A path that lacks only the stage and the extension.
    prefix: Option<PathBuf>,
}

impl Keep {
    pub fn new(folder: Option<&Path>, input: &str) -> Self {
        // An input from above the current folder must not lead out of this one.
        let parts = input.split('/').filter(|part| !part.is_empty()).map(|part| if part == ".." { "__" } else { part });
        Self { prefix: folder.map(|folder| folder.join(parts.collect::<PathBuf>())) }
    }

    /// The same with `.label` after the name.
    pub fn with(&self, label: &str) -> Self {
        Self { prefix: self.prefix.as_ref().map(|prefix| prefix.with_added_extension(label)) }
    }

    pub fn is_wanted(&self) -> bool {
        self.prefix.is_some()
    }

    pub fn write(&self, extension: &str, contents: &[u8]) -> Result<(), FileError> {
        self.with(extension).prefix.map_or(Ok(()), |path| files::write_atomically(&path, contents))
    }
}

/// Whether an earlier run with `--keep FOLDER` wrote this file, which then is no input.
pub fn is_kept(path: &Path, folder: &Path) -> bool {
    let is_stage = |part: &str| part.split_once('-').is_some_and(|(number, _)| number.parse::<u32>().is_ok());
    path.file_name().is_some_and(|name| name.to_string_lossy().split('.').skip(1).any(is_stage))
        && matches!((path.canonicalize(), folder.canonicalize()), (Ok(path), Ok(folder)) if path.starts_with(&folder))
}
