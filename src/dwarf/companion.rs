//! Finds the files that hold an object's DWARF, or part of it.
//!
//! A candidate counts only if its build id, UUID or checksum is the one that the object names,
//! since the DWARF of another build would give plausible and wrong answers.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use gimli::Reader;
use object::{Object, ObjectSection};

use super::container::members;
use super::sections::Half;
use super::{Absence, Error, Slice, Store};

/// Where Linux distributions install debug files.
const SYSTEM_DEBUG_FOLDER: &str = "/usr/lib/debug";

/// An object file, and where it is.
pub(super) struct Found<'a> {
    pub path: PathBuf,
    pub file: object::File<'a>,
}

/// Looks for companions on behalf of one object.
#[derive(Debug, Clone, Copy)]
pub(super) struct Search<'a, 's> {
    pub store: &'a Store,
    /// The user's own folders of debug files.
    pub folders: &'s [PathBuf],
}

/// How a stripped file names its debug file.
#[derive(Clone, Copy)]
struct Link<'a> {
    name: &'a Path,
    checksum: Option<u32>,
}

impl<'a> Link<'a> {
    fn of(file: &object::File<'a>) -> Option<Self> {
        if let Ok(Some((name, checksum))) = file.gnu_debuglink() {
            return Some(Self { name: super::path(name), checksum: Some(checksum) });
        }
        let section = |name| Some(Slice::new(file.section_by_name(name)?.data().ok()?, gimli::RunTimeEndian::Little));
        // MinGW puts the same section in a PE file, where `object` does not look for it.
        if let Some(mut rest) = section(".gnu_debuglink") {
            let name = rest.read_null_terminated_slice().ok()?.slice();
            rest.skip(3 - name.len() % 4).ok()?;
            return Some(Self { name: super::path(name), checksum: Some(rest.read_u32().ok()?) });
        }
        // WebAssembly gives a URL after its length.
        let mut rest = section("external_debug_info")?;
        rest.skip_leb128().ok()?;
        Some(Self { name: super::path(rest.slice()).file_name()?.as_ref(), checksum: None })
    }
}

impl<'a> Search<'a, '_> {
    /// The file with the DWARF that `object` lacks.
    pub fn debug_file(self, object: &Found<'a>) -> Result<Found<'a>, Absence> {
        let Found { path, file } = object;
        if let Ok(Some(uuid)) = file.mach_uuid() {
            return self.dsym(object, uuid);
        }
        let build_id = file.build_id().ok().flatten().filter(|id| !id.is_empty());
        let link = Link::of(file);
        let mut candidates = Vec::new();
        if let Some(Link { name, .. }) = link {
            for folder in homes(path) {
                candidates.extend([folder.join(name), folder.join(".debug").join(name)]);
                let below = folder.strip_prefix("/").unwrap_or(&folder);
                candidates.extend(self.roots().flat_map(|root| [root.join(below).join(name), root.join(name)]));
            }
        }
        candidates.extend(build_id.into_iter().flat_map(|id| self.by_build_id(path, id)));
        let found = self.first(candidates, |bytes, other| {
            Half::Main.is_in(other)
                && match (build_id, other.build_id()) {
                    (Some(id), Ok(Some(other))) => id == other,
                    _ => {
                        link.is_some_and(|link| link.checksum.is_none_or(|checksum| checksum == crc32fast::hash(bytes)))
                    }
                }
        });
        found.map_err(|problem| match link {
            Some(Link { name, .. }) => Absence::DebugFile { path: name.to_owned(), problem },
            None => why_no_dwarf(file),
        })
    }

    fn dsym(self, object: &Found<'a>, uuid: [u8; 16]) -> Result<Found<'a>, Absence> {
        let dsym_of = |path: &Path| path.with_added_extension("dSYM");
        // The dSYM of a bundle's program lies beside the bundle.
        let bundles = object.path.ancestors().skip(1).take(4).filter(|folder| folder.extension().is_some());
        let name = object.path.file_name().unwrap_or_default();
        let folders = [object.path.as_path()].into_iter().chain(bundles).map(dsym_of);
        let folders = folders.chain(self.folders.iter().map(|folder| dsym_of(&folder.join(name))));
        let files = folders.filter_map(|folder| folder.join("Contents/Resources/DWARF").read_dir().ok());
        let mut candidates: Vec<_> = files.flatten().flatten().map(|entry| entry.path()).collect();
        candidates.sort();
        self.first(candidates, |_, other| other.mach_uuid() == Ok(Some(uuid)) && Half::Main.is_in(other)).map_err(
            |problem| match object.file.object_map().objects() {
                [] => Absence::Stripped,
                _ => Absence::DebugMap { path: dsym_of(name.as_ref()), problem },
            },
        )
    }

    /// The file that `dwz` moved shared entries to, if `object` has one.
    pub fn supplement(self, object: &Found<'a>) -> Result<Option<Found<'a>>, Error> {
        let link = match debug_sup(&object.file) {
            Some(link) => Some(link).filter(|(name, _)| !name.is_empty()),
            None => object.file.gnu_debugaltlink()?,
        };
        let Some((name, id)) = link else { return Ok(None) };
        let name = super::path(name);
        let base = name.file_name().unwrap_or_default();
        let mut candidates: Vec<_> =
            homes(&object.path).flat_map(|folder| [folder.join(name), folder.join(base)]).collect();
        if let Ok(below) = name.strip_prefix(SYSTEM_DEBUG_FOLDER) {
            // A debug package that was unpacked somewhere else.
            candidates.extend(object.path.ancestors().skip(1).map(|folder| folder.join(below)));
            candidates.extend(self.folders.iter().map(|folder| folder.join(below)));
        }
        candidates.extend(self.folders.iter().map(|folder| folder.join(base)));
        candidates.extend(self.by_build_id(&object.path, id));
        let matches = |_: &[u8], other: &object::File| {
            debug_sup(other).map(|(_, id)| id).or(other.build_id().ok().flatten()).is_none_or(|other| other == id)
        };
        self.first(candidates, matches).map(Some).map_err(|problem| Error::Companion {
            role: "supplementary file",
            path: name.to_owned(),
            problem,
        })
    }

    /// The first object among `candidates` that `matches`, or what is wrong with the nearest miss.
    pub fn first(
        self,
        candidates: impl IntoIterator<Item = PathBuf>,
        mut matches: impl FnMut(&[u8], &object::File<'a>) -> bool,
    ) -> Result<Found<'a>, String> {
        let mut problem = None;
        for path in candidates.into_iter().filter(|path| path.is_file()) {
            let objects = members(self.store, &path).and_then(|members| {
                let parsed = members.iter().map(|member| Ok((member.bytes, object::File::parse(member.bytes)?)));
                parsed.collect::<Result<Vec<_>, Error>>()
            });
            let miss = match objects.map(|objects| objects.into_iter().find(|(bytes, file)| matches(bytes, file))) {
                Ok(Some((_, file))) => return Ok(Found { path, file }),
                Ok(None) => "is from another build".to_owned(),
                Err(error) => format!("is unusable: {error}"),
            };
            problem.get_or_insert(miss);
        }
        Err(problem.unwrap_or_else(|| "was not found".to_owned()))
    }

    fn roots(&self) -> impl Iterator<Item = &Path> {
        self.folders.iter().map(PathBuf::as_path).chain([Path::new(SYSTEM_DEBUG_FOLDER)])
    }

    fn by_build_id(self, object: &Path, id: &[u8]) -> Vec<PathBuf> {
        let Some((first, rest)) = id.split_first() else { return Vec::new() };
        let mut name = format!(".build-id/{first:02x}/");
        for byte in rest {
            let _ = write!(name, "{byte:02x}");
        }
        name.push_str(".debug");
        self.roots().chain(object.parent()).map(|root| root.join(&name)).collect()
    }
}

/// The folder that `file` was named in and the one that it really is in, which a link sets apart.
pub(super) fn homes(file: &Path) -> impl Iterator<Item = PathBuf> {
    let real = std::iter::once_with(move || file.canonicalize().ok()).flatten();
    [file.to_owned()].into_iter().chain(real).map(|file| file.with_file_name(""))
}

/// The file name and checksum in a `.debug_sup` section. The supplement's own has no name.
fn debug_sup<'a>(file: &object::File<'a>) -> Option<(&'a [u8], &'a [u8])> {
    const VERSION_AND_FLAG: usize = 3;
    let bytes = file.section_by_name(".debug_sup")?.data().ok()?;
    let mut rest = Slice::new(bytes.get(VERSION_AND_FLAG..)?, gimli::RunTimeEndian::Little);
    let name = rest.read_null_terminated_slice().ok()?;
    let length = rest.read_uleb128().ok()?;
    Some((name.slice(), rest.slice().get(..usize::try_from(length).ok()?)?))
}

/// The likely reason that `file`, which names no debug file, has no DWARF.
pub(super) fn why_no_dwarf(file: &object::File) -> Absence {
    let has = |prefix: &str| file.sections().any(|section| section.name().is_ok_and(|name| name.starts_with(prefix)));
    if Half::Split.is_in(file) {
        Absence::SplitHalf
    } else if has(".gnu.lto_") || has(".gnu.debuglto_") {
        Absence::GccBytecode
    } else if has(".debug$T") || matches!(file.pdb_info(), Ok(Some(_))) {
        Absence::CodeView
    } else if has(".rmeta") {
        Absence::RustMetadata
    } else {
        Absence::Stripped
    }
}
