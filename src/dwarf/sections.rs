//! Turns an object's debug sections into plain bytes: decompressed, joined and relocated.

use std::borrow::Cow;

use gimli::{RunTimeEndian, SectionId};
use object::{CompressedData, Object, ObjectSection};
use rayon::prelude::*;

use super::layout::Layout;
use super::{Error, Slice, Store, relocate};

/// A compressed section may always grow to this size.
const FREE_EXPANSION: u64 = 16 << 20;
/// Past that, by this factor. Real sections reach about 30.
const MAX_RATIO: u64 = 500;
/// Below this many bytes in all, other threads cost more than they save.
pub(super) const WORTH_SHARING: u64 = 256 << 10;

/// The sections that describe code. The others are never touched.
const NEEDED: [SectionId; 13] = [
    SectionId::DebugInfo,
    SectionId::DebugStr,
    SectionId::DebugLocLists,
    SectionId::DebugLoc,
    SectionId::DebugLine,
    SectionId::DebugAbbrev,
    SectionId::DebugAddr,
    SectionId::DebugLineStr,
    SectionId::DebugRanges,
    SectionId::DebugRngLists,
    SectionId::DebugStrOffsets,
    SectionId::DebugCuIndex,
    SectionId::DebugTuIndex,
];

/// Which of the two sets of sections that a file can have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Half {
    /// `.debug_info` and so on.
    Main,
    /// `.debug_info.dwo` and so on.
    Split,
}

#[derive(Debug)]
pub(super) struct Sections<'a> {
    contents: Vec<&'a [u8]>,
    endian: RunTimeEndian,
}

/// One section of the file. An object with type units has several of one name.
struct Part<'a, 'file> {
    section: object::Section<'a, 'file>,
    data: CompressedData<'a>,
}

impl Half {
    /// Whether `file` has units in this half.
    pub fn is_in(self, file: &object::File) -> bool {
        file.sections()
            .any(|section| self.identify(&section) == Some(0) && section.file_range().is_some_and(|(_, size)| size > 0))
    }

    /// The section's place in [`NEEDED`].
    fn identify(self, section: &object::Section) -> Option<usize> {
        let name = section.name_bytes().ok()?;
        let stem = [&b".debug_"[..], b".zdebug_", b"__debug_", b"__zdebug_"]
            .iter()
            .find_map(|prefix| name.strip_prefix(*prefix))?;
        // Mach-O cuts names at 16 bytes.
        let is_cut = name.len() == 16 && name.starts_with(b"__");
        NEEDED.iter().position(|id| {
            let full = if self == Self::Main { Some(id.name()) } else { id.dwo_name() };
            let wanted = full.map(|full| &full.as_bytes()[".debug_".len()..]);
            wanted.is_some_and(|wanted| wanted == stem || is_cut && wanted.starts_with(stem))
        })
    }
}

impl<'a> Sections<'a> {
    pub fn load(store: &'a Store, file: &object::File<'a>, layout: &mut Layout, half: Half) -> Result<Self, Error> {
        let mut groups: [Vec<Part>; NEEDED.len()] = Default::default();
        let mut sizes = [0u64; NEEDED.len()];
        let mut stored: Vec<&[u8]> = Vec::new();
        for section in file.sections() {
            let Some(index) = half.identify(&section) else { continue };
            let data = section.compressed_data()?;
            layout.place_debug_section(section.index(), sizes[index]);
            sizes[index] = sizes[index].saturating_add(data.uncompressed_size);
            stored.push(data.data);
            groups[index].push(Part { section, data });
        }
        let total = sizes.into_iter().fold(0, u64::saturating_add);
        check_size(total, stored)?;

        let layout = &*layout;
        let load = |parts: &Vec<Part<'a, '_>>| join(store, file, layout, parts);
        let contents: Vec<_> = if total < WORTH_SHARING {
            groups.iter().map(load).collect()
        } else {
            groups.par_iter().with_max_len(1).map(load).collect()
        };
        let endian = if file.is_little_endian() { RunTimeEndian::Little } else { RunTimeEndian::Big };
        Ok(Self { contents: contents.into_iter().collect::<Result<_, _>>()?, endian })
    }

    pub fn get(&self, id: SectionId) -> Slice<'a> {
        let index = NEEDED.iter().position(|&needed| needed == id);
        Slice::new(index.map_or(&[], |index| self.contents[index]), self.endian)
    }

    pub fn size(&self) -> u64 {
        self.contents.iter().map(|bytes| bytes.len() as u64).sum()
    }

    pub fn release_all_but_units(&self, store: &Store) {
        let others = NEEDED.iter().zip(&self.contents).filter(|(id, _)| **id != SectionId::DebugInfo);
        others.for_each(|(_, bytes)| store.release(bytes));
    }

    pub fn dwarf(&self) -> gimli::Dwarf<Slice<'a>> {
        let Ok(dwarf) = gimli::Dwarf::load(|id| Ok::<_, std::convert::Infallible>(self.get(id)));
        dwarf
    }
}

/// Refuses sections that would take far more memory than the file has bytes.
fn check_size(total: u64, mut stored: Vec<&[u8]>) -> Result<(), Error> {
    stored.retain(|bytes| !bytes.is_empty());
    stored.sort_unstable_by_key(|bytes| bytes.as_ptr());
    if stored.windows(2).any(|pair| pair[0].as_ptr_range().end > pair[1].as_ptr()) {
        return Err(Error::Damaged("its debug sections overlap".into()));
    }
    let stored: u64 = stored.iter().map(|bytes| bytes.len() as u64).sum();
    if total > FREE_EXPANSION.max(stored.saturating_mul(MAX_RATIO)) {
        return Err(Error::TooLarge(format!(
            "its debug sections claim to grow from {stored} to {total} bytes; the limit is {MAX_RATIO} times"
        )));
    }
    Ok(())
}

fn join<'a>(
    store: &'a Store,
    file: &object::File<'a>,
    layout: &Layout,
    parts: &[Part<'a, '_>],
) -> Result<&'a [u8], Error> {
    let mut joined = Cow::Borrowed(&[][..]);
    for Part { section, data } in parts {
        let mut bytes = data
            .decompress()
            .map_err(|error| Error::Damaged(format!("{}: {error}", section.name().unwrap_or_default())))?;
        if layout.needs_relocation() && section.relocations().next().is_some() {
            relocate::apply(file, layout, section, bytes.to_mut())?;
        }
        if let Cow::Owned(_) = bytes {
            store.release(data.data);
        }
        if joined.is_empty() { joined = bytes } else { joined.to_mut().extend_from_slice(&bytes) }
    }
    Ok(match joined {
        Cow::Borrowed(bytes) => bytes,
        Cow::Owned(bytes) => store.keep(bytes),
    })
}
