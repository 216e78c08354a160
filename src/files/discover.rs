//! Turns the paths on a command line into a sorted list of files with stable names.

use std::io;
use std::path::{Component, Path, PathBuf};

use rustc_hash::FxHashSet;
use walkdir::WalkDir;

use super::FileError;

/// One file to examine.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Input {
    /// Where to read it. Relative whenever it is under the current folder.
    pub path: PathBuf,
    /// What reports and baselines call it: a relative path with `/` between the parts.
    pub name: String,
    /// Whether the user named this very file, and not a folder that holds it.
    pub named: bool,
}

/// Whether the file is called `*.ll` or `*.bc`, in any letter case.
pub fn is_ir(path: &Path) -> bool {
    path.extension().is_some_and(|found| ["ll", "bc"].iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// The files among `paths`, and those inside its folders that are `wanted`, once each and sorted by name.
///
/// A name is relative to the current folder. Absolute paths that lead elsewhere are named from the
/// deepest folder that holds them all, so that no name depends on where a build happens to be.
/// A path that does not exist is listed too, so that it fails by itself when it is read.
pub fn discover(paths: &[PathBuf], wanted: impl Fn(&Path) -> bool) -> Result<Vec<Input>, FileError> {
    let here = std::env::current_dir().map_err(|cause| FileError::reading(Path::new("."), cause))?;
    let mut roots: Vec<PathBuf> = paths.iter().map(|path| shortest(path, &here)).collect();
    roots.sort();
    let elsewhere = common_folder(roots.iter().filter(|root| root.is_absolute()));
    let mut inputs = Vec::new();
    for root in &roots {
        let base = if root.is_absolute() { elsewhere.as_path() } else { Path::new(".") };
        if root.is_dir() {
            collect(root, base, &wanted, &mut inputs)?;
        } else {
            inputs.push(Input { path: root.clone(), name: name_from(base, root), named: true });
        }
    }
    inputs.sort_by(|a, b| (&a.name, &a.path, b.named).cmp(&(&b.name, &b.path, a.named)));
    inputs.dedup_by(|a, b| a.path == b.path);
    // A file from elsewhere may not take the name of one from here.
    if inputs.windows(2).any(|pair| pair[0].name == pair[1].name) {
        for input in inputs.iter_mut().filter(|input| input.path.is_absolute()) {
            input.name = name_from(Path::new("."), &pathdiff::diff_paths(&input.path, &here).unwrap_or_default());
        }
        inputs.sort_by(|a, b| a.name.cmp(&b.name));
    }
    Ok(inputs)
}

/// The `wanted` files inside `folder`, named from it and sorted.
pub fn walk(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Result<Vec<Input>, FileError> {
    let mut inputs = Vec::new();
    collect(folder, folder, &wanted, &mut inputs)?;
    inputs.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(inputs)
}

/// Follows symbolic links, but only after the real tree and only to what has not been seen, so
/// that `libz.so -> libz.so.1` is one input under its real name and a loop ends.
fn collect(
    folder: &Path,
    base: &Path,
    wanted: &dyn Fn(&Path) -> bool,
    inputs: &mut Vec<Input>,
) -> Result<(), FileError> {
    let mut seen = FxHashSet::default();
    let mut pending = std::collections::VecDeque::from([folder.to_owned()]);
    let mut top = None;
    while let Some(start) = pending.pop_front() {
        // A dangling link holds nothing.
        let Ok(real) = start.canonicalize() else { continue };
        // A link back to a folder above would pull in everything beside the one that was asked for.
        if top.as_ref().is_some_and(|top: &PathBuf| top.starts_with(&real)) {
            continue;
        }
        top.get_or_insert_with(|| real.clone());
        let mut entries = WalkDir::new(&real).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = entry.map_err(|error| {
                let path = error.path().unwrap_or(&start).to_owned();
                FileError::reading(&path, error.into_io_error().unwrap_or_else(|| io::ErrorKind::Other.into()))
            })?;
            let below = entry.path().strip_prefix(&real).unwrap_or(entry.path());
            let path: PathBuf = start.join(below).components().filter(|part| *part != Component::CurDir).collect();
            let kind = entry.file_type();
            if kind.is_symlink() {
                pending.push_back(path);
            } else if kind.is_dir() && !seen.insert(entry.path().to_owned()) {
                entries.skip_current_dir();
            } else if kind.is_file() && wanted(&path) && seen.insert(entry.path().to_owned()) {
                inputs.push(Input { name: name_from(base, &path), path, named: false });
            }
        }
    }
    Ok(())
}

/// `path` without needless parts, and relative if it is under `here`.
fn shortest(path: &Path, here: &Path) -> PathBuf {
    let roundabout = path.is_absolute() || path.components().any(|part| part == Component::ParentDir);
    // The last part is left alone: a link to a file keeps the name that the user gave it.
    let resolved = roundabout
        .then(|| match (path.parent(), path.file_name()) {
            (Some(parent), Some(name)) if !path.is_dir() => Some(parent.canonicalize().ok()?.join(name)),
            _ => path.canonicalize().ok(),
        })
        .flatten();
    let inside =
        path.strip_prefix(here).ok().filter(|rest| !rest.components().any(|part| part == Component::ParentDir));
    let inside = inside.or_else(|| resolved.as_ref()?.strip_prefix(here).ok());
    let short: PathBuf = inside.unwrap_or(path).components().filter(|part| *part != Component::CurDir).collect();
    if short.as_os_str().is_empty() && !path.as_os_str().is_empty() { PathBuf::from(".") } else { short }
}

fn common_folder<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> PathBuf {
    paths
        .map(|path| if path.is_dir() { path } else { path.parent().unwrap_or(path) }.to_owned())
        .reduce(|a, b| a.components().zip(b.components()).take_while(|(a, b)| a == b).map(|(part, _)| part).collect())
        .unwrap_or_default()
}

fn name_from(base: &Path, path: &Path) -> String {
    let base: PathBuf = base.components().filter(|part| *part != Component::CurDir).collect();
    let parts: Vec<_> = path.strip_prefix(base).unwrap_or(path).iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}
