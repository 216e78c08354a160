//! One object file, with its DWARF found and made readable.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use super::companion::{Found, Search, why_no_dwarf};
use super::layout::Layout;
use super::sections::{Half, Sections, WORTH_SHARING};
use super::split::Splits;
use super::symbols::{self, Symbols};
use super::unit::{UnitRef, Units};
use super::{Absence, Address, AddressRange, Error, Member, Store, Symbol};

/// How many list entries and line rows may be decoded for each byte of DWARF. Real files need less
/// than one; only entries that share a long list or table can need more.
const WORK_PER_BYTE: u64 = 16;
/// What any file may take besides.
const FREE_WORK: u64 = 1 << 24;
/// Counted in bytes of units.
const BYTES_BETWEEN_RELEASES: usize = 16 << 20;

/// An object file that is ready to be read into an inventory.
pub struct Image<'a> {
    store: &'a Store,
    /// The file with the DWARF, which is the object itself unless that is stripped.
    holder: Found<'a>,
    layout: Layout,
    units: Units<'a>,
    splits: Splits<'a>,
    absence: Option<Absence>,
    has_debug_file: bool,
    sections: Sections<'a>,
    bytes_read: AtomicUsize,
    work_done: AtomicU64,
    work_allowed: AtomicU64,
    pub(crate) symbols: Symbols<'a>,
}

impl<'a> Image<'a> {
    /// Opens an object and its companions, which are also looked for in `debug_folders`.
    ///
    /// One that has no DWARF still has symbols; see [`Self::absence`].
    pub fn open(store: &'a Store, member: &Member<'a>, debug_folders: &[PathBuf]) -> Result<Self, Error> {
        let search = Search { store, folders: debug_folders };
        let mut holder = Found { path: member.path.clone(), file: object::File::parse(member.bytes)? };
        if holder.file.format() == object::BinaryFormat::Xcoff {
            return Err(Error::Unsupported("it is XCOFF, which dwarden cannot read".to_owned()));
        }
        let (mut absence, mut stripped) = (None, None);
        if !Half::Main.is_in(&holder.file) {
            // Bytes from memory have no folder to look in.
            let found = if member.path.as_os_str().is_empty() {
                Err(why_no_dwarf(&holder.file))
            } else {
                search.debug_file(&holder)
            };
            match found {
                Ok(found) => stripped = Some(std::mem::replace(&mut holder, found)),
                Err(why) => absence = Some(why),
            }
        }

        let mut layout = Layout::of(&holder.file);
        let sections = Sections::load(store, &holder.file, &mut layout, Half::Main)?;
        let supplement = match absence {
            None => search.supplement(&holder)?,
            Some(_) => None,
        };
        let supplement = supplement
            .map(|Found { file, .. }| Sections::load(store, &file, &mut Layout::default(), Half::Main))
            .transpose()?
            .map(|sections| Arc::new(Units::new(store, sections.dwarf(), None)));

        let dwarf = sections.dwarf();
        let read_units = || Units::new(store, dwarf, supplement);
        let read_symbols = || Symbols::of(&holder.file, &layout);
        let (units, mut symbols) = if sections.size() < WORTH_SHARING {
            (read_units(), read_symbols())
        } else {
            rayon::join(read_units, read_symbols)
        };
        if let Some(stripped) = stripped.as_ref().filter(|_| symbols.functions.is_empty()) {
            symbols = Symbols::of(&stripped.file, &layout);
        }
        Ok(Self {
            store,
            units,
            splits: Splits::new([member.path.clone(), holder.path.clone()], debug_folders),
            has_debug_file: stripped.is_some(),
            work_done: AtomicU64::new(0),
            work_allowed: AtomicU64::new(FREE_WORK + WORK_PER_BYTE * sections.size()),
            sections,
            bytes_read: AtomicUsize::new(0),
            holder,
            layout,
            absence,
            symbols,
        })
    }

    /// Why it has no DWARF, if it has none.
    pub fn absence(&self) -> Option<&Absence> {
        self.absence.as_ref()
    }

    /// The separate file that its DWARF came from.
    pub fn debug_file(&self) -> Option<&Path> {
        self.has_debug_file.then_some(&self.holder.path)
    }

    /// The size in bytes of each unit.
    pub(crate) fn unit_sizes(&self) -> impl Iterator<Item = usize> {
        self.units.headers().map(gimli::UnitHeader::length_including_self)
    }

    /// Why the list of units ends before the section does.
    pub(crate) fn damage(&self) -> Option<gimli::Error> {
        self.units.damage
    }

    /// Calls `read` with a unit, or with the split unit that it stands for, or with why it cannot
    /// be opened. `None` is a unit with no entries.
    pub(crate) fn with_unit<T>(
        &self,
        index: usize,
        read: impl FnOnce(gimli::Result<UnitRef<'_, 'a>>) -> T,
    ) -> Result<Option<T>, Error> {
        let unit = match self.units.open(index) {
            Ok(unit) => unit,
            Err(gimli::Error::MissingUnitDie) => return Ok(None),
            Err(damage) => return Ok(Some(read(Err(damage)))),
        };
        let skeleton = self.units.refer_to(&unit);
        self.spend(unit.cost())?;
        let Some(split) = self.splits.resolve(self.store, &self.holder.file, skeleton)? else {
            return Ok(Some(read(Ok(skeleton))));
        };
        self.work_allowed.fetch_add(WORK_PER_BYTE * split.unit.bytes.len() as u64, Ordering::Relaxed);
        let result = read(Ok(split.units.refer_to(&split.unit)));
        self.store.release(split.unit.bytes);
        Ok(Some(result))
    }

    /// Hands back the memory behind units that have been read.
    pub(crate) fn release(&self, units: std::ops::Range<usize>) {
        let bytes = self.units.bytes(units);
        self.store.release(bytes);
        // What they needed of the other sections is scattered, so now and then all of those go.
        let before = self.bytes_read.fetch_add(bytes.len(), Ordering::Relaxed);
        if before / BYTES_BETWEEN_RELEASES != (before + bytes.len()) / BYTES_BETWEEN_RELEASES {
            self.sections.release_all_but_units(self.store);
        }
    }

    /// Counts decoded items against the limit that keeps time and memory in step with the file's size.
    pub(crate) fn spend(&self, items: usize) -> Result<(), Error> {
        let done = self.work_done.fetch_add(items as u64, Ordering::Relaxed) + items as u64;
        if done > self.work_allowed.load(Ordering::Relaxed) {
            return Err(Error::TooLarge(format!(
                "its entries share lists or tables so heavily that reading them takes over {WORK_PER_BYTE} steps per byte"
            )));
        }
        Ok(())
    }

    /// The section of code that holds `address`. Code that the linker discarded is in none.
    pub(crate) fn code_at(&self, address: Address) -> Option<AddressRange> {
        self.layout.code_at(address)
    }

    /// Whether `address` is what linkers write for discarded code, though live code may be there too.
    pub(crate) fn may_be_discarded(&self, address: Address) -> bool {
        self.layout.is_linked && address.0 <= 1
    }

    /// The symbols of variables, sorted.
    pub(crate) fn data_symbols(&self) -> Vec<Symbol<'a>> {
        symbols::data(&self.holder.file, &self.layout)
    }
}

impl std::fmt::Debug for Image<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Image").field("path", &self.holder.path).finish_non_exhaustive()
    }
}
