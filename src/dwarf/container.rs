//! Splits archives and universal files into the objects that they hold.

use std::path::{Path, PathBuf};

use object::read::archive::ArchiveFile;
use object::read::macho::{FatArch, MachOFatFile};
use object::{Architecture, FileKind, Object};

use super::{Absence, Error, Store};

/// How many archives may lie inside one another. A thin archive can name itself.
const MAX_NESTING: usize = 4;

/// One file that is no container: an object, or something else that an archive holds.
#[derive(Debug, Clone, Default)]
pub struct Member<'a> {
    /// Its architecture, if it comes from a universal file.
    pub slice: Option<String>,
    /// Its name, if it comes from an archive.
    pub name: Option<String>,
    /// The file that holds it, beside which its companions are looked for.
    pub path: PathBuf,
    /// Its contents.
    pub bytes: &'a [u8],
}

impl Member<'_> {
    /// What it is instead, if it is no object file.
    pub fn other_kind(&self) -> Option<Absence> {
        match self.bytes {
            [] => return Some(Absence::Empty),
            bytes if is_bitcode(bytes) => return Some(Absence::Bitcode),
            [0x7f, b'E', b'L', b'F', ..] => return None,
            _ => {}
        }
        match FileKind::parse(self.bytes) {
            Ok(FileKind::CoffImport) => Some(Absence::Stripped),
            // COFF has no magic number, so other data can look like its start.
            Ok(FileKind::Coff) if !self.is_named_like_an_object() && object::File::parse(self.bytes).is_err() => {
                Some(Absence::NotAnObject)
            }
            Ok(FileKind::Archive) => Some(Absence::Empty),
            Ok(FileKind::MachOFat32 | FileKind::MachOFat64) | Err(_) => Some(Absence::NotAnObject),
            Ok(_) => None,
        }
    }

    /// The kind of processor that its code is for, as [`Self::slice`] would spell it.
    pub fn architecture(&self) -> String {
        spelled(object::File::parse(self.bytes).map_or(Architecture::Unknown, |file| file.architecture()))
    }

    /// Whether its name promises an object file or a library, whatever it holds.
    pub fn is_named_like_an_object(&self) -> bool {
        const EXTENSIONS: [&str; 11] = ["o", "obj", "a", "lib", "rlib", "so", "dylib", "dll", "exe", "ko", "wasm"];
        let extension = self.path.extension().unwrap_or_default();
        EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }
}

/// Whether `bytes` start as bare or wrapped LLVM bitcode does.
pub(crate) fn is_bitcode(bytes: &[u8]) -> bool {
    matches!(bytes, [b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..])
}

/// The members of the file at `path`: at least one, and the file itself unless it is a container.
pub(super) fn members<'a>(store: &'a Store, path: &Path) -> Result<Vec<Member<'a>>, Error> {
    let bytes = store.read(path).map_err(Error::Unreadable)?;
    let whole = Member { path: path.to_owned(), bytes, ..Member::default() };
    let mut found = Vec::new();
    unpack(store, whole.clone(), 0, &mut found)?;
    Ok(if found.is_empty() { vec![whole] } else { found })
}

fn unpack<'a>(store: &'a Store, outer: Member<'a>, depth: usize, found: &mut Vec<Member<'a>>) -> Result<(), Error> {
    // A Java class has the magic number of a universal file, and then a version of 45 or more.
    let is_universal = depth == 0 && matches!(outer.bytes.get(4..8), Some([0, 0, 0, ..45]));
    let inner = match FileKind::parse(outer.bytes) {
        Ok(FileKind::Archive) => archived(store, &outer, depth)?,
        Ok(FileKind::MachOFat32) if is_universal => slices::<object::macho::FatArch32>(&outer)?,
        Ok(FileKind::MachOFat64) if is_universal => slices::<object::macho::FatArch64>(&outer)?,
        _ => {
            found.push(outer);
            return Ok(());
        }
    };
    inner.into_iter().try_for_each(|member| unpack(store, member, depth + 1, found))
}

fn archived<'a>(store: &'a Store, outer: &Member<'a>, depth: usize) -> Result<Vec<Member<'a>>, Error> {
    let archive = ArchiveFile::parse(outer.bytes)?;
    if depth >= MAX_NESTING {
        return Err(Error::TooLarge(format!("its archives are nested more than {MAX_NESTING} deep")));
    }
    if archive.is_thin() && depth > 0 {
        return Err(Error::Unsupported("it holds a thin archive, which `ar` would have flattened".into()));
    }
    let mut members = Vec::new();
    for member in archive.members() {
        let member = member?;
        let (path, bytes) = if member.is_thin() {
            let path = outer.path.with_file_name("").join(super::path(member.name()));
            match store.read(&path) {
                Ok(bytes) => (path, bytes),
                Err(cause) => {
                    return Err(Error::Companion { role: "member", path, problem: format!("cannot be read: {cause}") });
                }
            }
        } else {
            (outer.path.clone(), member.data(outer.bytes)?)
        };
        let name = Some(super::text(member.name()).into_owned());
        members.push(Member { slice: outer.slice.clone(), name, path, bytes });
    }
    Ok(members)
}

fn slices<'a, Arch: FatArch>(outer: &Member<'a>) -> Result<Vec<Member<'a>>, Error> {
    let mut members: Vec<Member> = Vec::new();
    for arch in MachOFatFile::<Arch>::parse(outer.bytes)?.arches() {
        let mut name = spelled(arch.architecture());
        // Such as arm64 and arm64e.
        while members.iter().any(|earlier| earlier.slice.as_ref() == Some(&name)) {
            name.push('+');
        }
        members.push(Member { slice: Some(name), bytes: arch.data(outer.bytes)?, ..outer.clone() });
    }
    Ok(members)
}

fn spelled(architecture: Architecture) -> String {
    format!("{architecture:?}").to_lowercase().replace("aarch64", "arm64")
}
