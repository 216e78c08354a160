//! Decides which file is compared with which.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::dwarf::{Bundle, Store};
use crate::files::{self, FileError, Input};

/// Two versions of one file. In folders, one of them may be missing.
#[derive(Debug, Clone)]
pub struct FilePair {
    /// What reports and baselines call the pair.
    pub name: String,
    /// The earlier file.
    pub before: Option<Input>,
    /// The later file.
    pub after: Option<Input>,
}

/// Two paths that cannot be compared.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A folder cannot be read.
    #[error(transparent)]
    File(#[from] FileError),
    /// Only one of them is a folder.
    #[error("{} is a folder and {} is not; give two files or two folders", folder.display(), other.display())]
    Mixed {
        /// The one that is.
        folder: PathBuf,
        /// The one that is not.
        other: PathBuf,
    },
}

/// The two files, or the files of two folders by their relative paths, sorted by name.
pub fn pair_up(before: &Path, after: &Path) -> Result<Vec<FilePair>, Error> {
    let (before, after) = (inside_dsym(before)?, inside_dsym(after)?);
    let mixed = |folder: &Path, other: &Path| match other.metadata() {
        Ok(_) => Error::Mixed { folder: folder.to_owned(), other: other.to_owned() },
        Err(cause) => FileError::reading(other, cause).into(),
    };
    match (before.is_dir(), after.is_dir()) {
        (true, true) => Ok(in_folders(&before, &after)?),
        (true, false) => Err(mixed(&before, &after)),
        (false, true) => Err(mixed(&after, &before)),
        (false, false) => {
            let one = |path: PathBuf| files::discover(&[path], |_| true).map(|mut found| found.pop());
            let (before, after) = (one(before)?, one(after)?);
            Ok(vec![FilePair { name: after.as_ref().map(|file| file.name.clone()).unwrap_or_default(), before, after }])
        }
    }
}

/// A dSYM is a folder, but stands for the one file inside it.
fn inside_dsym(path: &Path) -> Result<PathBuf, FileError> {
    let inside = path.join("Contents/Resources/DWARF");
    let mut found = if inside.is_dir() { files::walk(&inside, |_| true)? } else { Vec::new() };
    Ok(found.pop().filter(|_| found.is_empty()).map_or_else(|| path.to_owned(), |file| file.path))
}

fn in_folders(before: &Path, after: &Path) -> Result<Vec<FilePair>, FileError> {
    // What has taken an object's place, such as an empty file, must fail and not go missing.
    let was_comparable = |path: &Path| {
        path.strip_prefix(after).map(|name| before.join(name)).is_ok_and(|old| old.is_file() && is_comparable(&old))
    };
    let (old, new) = rayon::join(
        || files::walk(before, is_comparable),
        || files::walk(after, |path| is_comparable(path) || was_comparable(path)),
    );
    // Messages say which folder a file is in.
    let keyed = |folder: &Path, found: Vec<Input>| -> BTreeMap<String, Input> {
        let folder = folder.file_name().unwrap_or_default().display();
        found
            .into_iter()
            .map(|file| (file.name.clone(), Input { name: format!("{folder}/{}", file.name), ..file }))
            .collect()
    };
    let (mut old, new) = (keyed(before, old?), keyed(after, new?));
    let pair = |(name, after): (String, Input)| FilePair { before: old.remove(&name), after: Some(after), name };
    let mut pairs: Vec<_> = new.into_iter().map(pair).collect();

    // What is left may be `a.ll` on one side and `a.o` on the other.
    let stem = |name: &str| Path::new(name).with_extension("");
    let mut stems: BTreeMap<_, _> = old.keys().map(|name| (stem(name), name.clone())).collect();
    for pair in pairs.iter_mut().filter(|pair| pair.before.is_none()) {
        let has_ir = |other: &&String| files::is_ir(Path::new(other)) || files::is_ir(Path::new(&pair.name));
        if stems.get(&stem(&pair.name)).filter(has_ir).is_some() {
            pair.before = stems.remove(&stem(&pair.name)).and_then(|name| old.remove(&name));
        }
    }
    pairs.extend(old.into_iter().map(|(name, before)| FilePair { name, before: Some(before), after: None }));
    pairs.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(pairs)
}

/// A file that cannot be read is kept, so that it fails by name.
fn is_comparable(path: &Path) -> bool {
    files::is_ir(path) || Bundle::all(&Store::default(), path).map_or(true, |found| found[0].is_worth_listing())
}
