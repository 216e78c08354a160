//! The units of one `.debug_info` section, and the references between them.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use gimli::{DebugInfoOffset, Reader, Section, UnitHeader, UnitOffset};
use rustc_hash::FxHashMap;

use super::entry::Reference;
use super::plan::Plans;
use super::sources::Files;
use super::{Cursor, Entry, Field, Slice, Store, Value};

/// The abbreviation table that a unit uses, and the encoding that it is compiled for.
type TableKey = (gimli::DebugAbbrevOffset, gimli::Encoding);

pub(super) struct Units<'a> {
    store: &'a Store,
    dwarf: gimli::Dwarf<Slice<'a>>,
    slots: Vec<Slot<'a>>,
    /// The tables that several units use.
    shared: FxHashMap<TableKey, OnceLock<gimli::Result<Arc<Plans>>>>,
    supplement: Option<Arc<Self>>,
    /// Why `slots` ends before the section does.
    pub damage: Option<gimli::Error>,
}

struct Slot<'a> {
    header: UnitHeader<Slice<'a>>,
    /// Filled only once another unit refers to this one.
    referred_to: OnceLock<gimli::Result<Box<Unit<'a>>>>,
}

pub(super) struct Unit<'a> {
    /// Holds no abbreviations or line program: damage to the latter must not hide the entries.
    pub raw: gimli::Unit<Slice<'a>>,
    /// All of it, header included, so that a `UnitOffset` is an index.
    pub bytes: &'a [u8],
    pub endian: gimli::RunTimeEndian,
    pub plans: Arc<Plans>,
    pub dwo_name: Option<&'a [u8]>,
    pub has_code: bool,
    /// Whether it is a compile unit. Type units and partial ones only borrow a line table.
    pub owns_lines: bool,
    is_assembly: bool,
    pub files: Arc<Files<'a>>,
}

/// A unit, with the sections that it points into.
#[derive(Clone, Copy)]
pub(crate) struct UnitRef<'u, 'a> {
    units: &'u Units<'a>,
    pub(super) unit: &'u Unit<'a>,
}

impl<'a> Units<'a> {
    pub fn new(store: &'a Store, mut dwarf: gimli::Dwarf<Slice<'a>>, supplement: Option<Arc<Self>>) -> Self {
        if let Some(supplement) = &supplement {
            dwarf.set_sup(gimli::Dwarf { debug_str: supplement.dwarf.debug_str, ..Default::default() });
        }
        let (mut slots, mut users) = (Vec::new(), FxHashMap::<TableKey, usize>::default());
        let section = dwarf.debug_info.reader().slice();
        let (mut headers, mut end, mut released) = (dwarf.units(), 0, 0);
        let damage = loop {
            match headers.next() {
                Ok(Some(header)) => {
                    end = header.offset().0 + header.length_including_self();
                    *users.entry((header.debug_abbrev_offset(), header.encoding())).or_default() += 1;
                    slots.push(Slot { header, referred_to: OnceLock::new() });
                }
                Ok(None) => break None,
                // Some linkers pad the section.
                Err(_) if end > 0 && section[end..].iter().all(|&byte| byte == 0) => break None,
                Err(error) => break Some(error),
            }
            // Touching a header maps the pages around it, which adds up to most of the section.
            if end - released > 8 << 20 {
                store.release(&section[std::mem::replace(&mut released, end)..end]);
            }
        };
        let shared = users.into_iter().filter(|&(_, users)| users > 1).map(|(key, _)| (key, OnceLock::new())).collect();
        Self { store, dwarf, slots, shared, supplement, damage }
    }

    pub fn headers(&self) -> impl Iterator<Item = &UnitHeader<Slice<'a>>> {
        self.slots.iter().map(|slot| &slot.header)
    }

    /// The bytes of a run of at least one unit.
    pub fn bytes(&self, units: std::ops::Range<usize>) -> &'a [u8] {
        let (first, last) = (&self.slots[units.start].header, &self.slots[units.end - 1].header);
        &self.dwarf.debug_info.reader().slice()[first.offset().0..last.offset().0 + last.length_including_self()]
    }

    pub fn refer_to<'u>(&'u self, unit: &'u Unit<'a>) -> UnitRef<'u, 'a> {
        UnitRef { units: self, unit }
    }

    pub fn open(&self, index: usize) -> gimli::Result<Unit<'a>> {
        let header = self.slots[index].header;
        let (encoding, file_type) = (header.encoding(), self.dwarf.file_type);
        let bytes = self.bytes(index..index + 1);
        if u32::try_from(bytes.len()).is_err() {
            return Err(gimli::Error::UnsupportedOffset);
        }
        let compile = || Plans::read(&self.dwarf.debug_abbrev, &header).map(Arc::new);
        let plans = match self.shared.get(&(header.debug_abbrev_offset(), encoding)) {
            Some(shared) => shared.get_or_init(compile).clone()?,
            None => compile()?,
        };
        let raw = gimli::Unit {
            header,
            abbreviations: Arc::default(),
            name: None,
            comp_dir: None,
            low_pc: 0,
            str_offsets_base: gimli::DebugStrOffsetsBase::default_for_encoding_and_file(encoding, file_type),
            addr_base: gimli::DebugAddrBase(0),
            loclists_base: gimli::DebugLocListsBase::default_for_encoding_and_file(encoding, file_type),
            rnglists_base: gimli::DebugRngListsBase::default_for_encoding_and_file(encoding, file_type),
            line_program: None,
            dwo_id: match header.type_() {
                gimli::UnitType::Skeleton(id) | gimli::UnitType::SplitCompilation(id) => Some(id),
                _ => None,
            },
        };
        let endian = self.dwarf.debug_info.reader().endian();
        let files = Arc::default();
        let mut unit = Unit {
            raw,
            bytes,
            endian,
            plans,
            dwo_name: None,
            has_code: false,
            owns_lines: false,
            is_assembly: false,
            files,
        };
        self.read_root(&mut unit)?;
        Ok(unit)
    }

    fn read_root(&self, unit: &mut Unit<'a>) -> gimli::Result<()> {
        let mut cursor = Cursor::new(unit, unit.raw.header.root_offset());
        let plan = if cursor.is_at_end() { None } else { cursor.plan()? }.ok_or(gimli::Error::MissingUnitDie)?;
        let attributes = cursor.read_all(plan)?;
        (unit.has_code, unit.owns_lines) =
            (plan.has_code(), matches!(plan.tag, gimli::DW_TAG_compile_unit | gimli::DW_TAG_skeleton_unit));

        // The bases come first, since the other attributes may be indices.
        let raw = &mut unit.raw;
        for attribute in &attributes {
            match attribute.value() {
                Value::DebugStrOffsetsBase(base) => raw.str_offsets_base = base,
                Value::DebugAddrBase(base) => raw.addr_base = base,
                Value::DebugLocListsBase(base) => raw.loclists_base = base,
                Value::DebugRngListsBase(base) => raw.rnglists_base = base,
                Value::Language(language) => unit.is_assembly = language == gimli::DW_LANG_Mips_Assembler,
                Value::DwoId(id) => raw.dwo_id = raw.dwo_id.or(Some(id)),
                _ => {}
            }
        }
        let mut line_table = None;
        for attribute in &attributes {
            let value = attribute.value();
            let string = || self.dwarf.attr_string(raw, value).ok();
            match (attribute.name(), value) {
                (gimli::DW_AT_name, _) => raw.name = string(),
                (gimli::DW_AT_comp_dir, _) => raw.comp_dir = string(),
                (gimli::DW_AT_dwo_name | gimli::DW_AT_GNU_dwo_name, _) => {
                    unit.dwo_name = string().map(|name| name.slice());
                }
                // A split unit's address table is its skeleton's, and so is its base address.
                (gimli::DW_AT_low_pc, _) if self.dwarf.file_type == gimli::DwarfFileType::Main => {
                    raw.low_pc = self.dwarf.attr_address(raw, value)?.unwrap_or(0);
                }
                (_, Value::DebugLineRef(offset)) => line_table = Some(offset),
                _ => {}
            }
        }
        if let Some(offset) = line_table {
            unit.files = Arc::new(Files::new(self.store, &self.dwarf, &unit.raw, offset));
        }
        Ok(())
    }

    /// The other half of `skeleton`, if it is here.
    pub fn open_split(&self, skeleton: &Unit<'a>) -> Option<Unit<'a>> {
        let is_candidate = |index: &usize| match self.slots[*index].header.type_() {
            gimli::UnitType::SplitCompilation(id) => Some(id) == skeleton.raw.dwo_id,
            kind => kind == gimli::UnitType::Compilation,
        };
        let mut candidates = (0..self.slots.len()).filter(is_candidate).filter_map(|index| self.open(index).ok());
        let mut unit = candidates.find(|unit| unit.raw.dwo_id == skeleton.raw.dwo_id)?;
        unit.raw.copy_relocated_attributes(&skeleton.raw);
        unit.raw.name = unit.raw.name.or(skeleton.raw.name);
        unit.raw.comp_dir = unit.raw.comp_dir.or(skeleton.raw.comp_dir);
        unit.files = Arc::clone(&skeleton.files);
        Some(unit)
    }

    /// The unit that holds `offset`, and the same place counted from its start.
    fn locate(&self, offset: DebugInfoOffset) -> Option<(usize, UnitOffset)> {
        let index = self.slots.partition_point(|slot| slot.header.offset().0 <= offset.0).checked_sub(1)?;
        Some((index, offset.to_unit_offset(&self.slots[index].header)?))
    }

    fn follow(&self, offset: DebugInfoOffset) -> Option<(UnitRef<'_, 'a>, UnitOffset)> {
        let (index, offset) = self.locate(offset)?;
        let unit = self.slots[index].referred_to.get_or_init(|| self.open(index).map(Box::new)).as_ref().ok()?;
        Some((self.refer_to(unit), offset))
    }
}

impl Unit<'_> {
    /// The work that opening it took, unless other units share that.
    pub fn cost(&self) -> usize {
        if Arc::strong_count(&self.plans) == 1 { self.plans.cost() } else { 0 }
    }
}

/// Names one entry among all that an image can reach.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct EntryId(usize);

impl<'u, 'a> UnitRef<'u, 'a> {
    pub(super) fn dwarf(self) -> &'u gimli::Dwarf<Slice<'a>> {
        &self.units.dwarf
    }

    /// Its main source file, relative to the folder that it was compiled in where it is inside.
    pub fn name(self) -> Cow<'a, str> {
        let name = self.unit.raw.name.map_or(&[][..], |name| name.slice());
        super::text(super::sources::relative(name, self.unit.raw.comp_dir))
    }

    pub fn compiled_in(self) -> Option<&'a std::path::Path> {
        self.unit.raw.comp_dir.map(|folder| super::path(folder.slice()))
    }

    pub fn is_assembly(self) -> bool {
        self.unit.is_assembly
    }

    /// Whether it was built for line tables only, going by its having no way to describe a type or variable.
    pub fn has_lines_only(self) -> bool {
        const OF_CODE: [gimli::DwTag; 6] = [
            gimli::DW_TAG_compile_unit,
            gimli::DW_TAG_namespace,
            gimli::DW_TAG_subprogram,
            gimli::DW_TAG_inlined_subroutine,
            gimli::DW_TAG_call_site,
            gimli::DW_TAG_GNU_call_site,
        ];
        self.unit.plans.tags().all(|tag| OF_CODE.contains(&tag))
    }

    pub fn size(self) -> usize {
        self.unit.bytes.len()
    }

    pub fn cursor(self, offset: UnitOffset) -> Cursor<'u, 'a> {
        Cursor::new(self.unit, offset)
    }

    pub fn id(self, offset: UnitOffset) -> EntryId {
        EntryId(self.unit.bytes.as_ptr().addr().wrapping_add(offset.0))
    }

    #[inline]
    pub fn entry(self, offset: UnitOffset) -> gimli::Result<Entry<'u, 'a>> {
        let mut cursor = self.cursor(offset);
        let plan = cursor.plan()?.filter(|_| offset.is_in_bounds(&self.unit.raw.header));
        cursor.read(plan.ok_or(gimli::Error::NoEntryAtGivenOffset(offset.0 as u64))?)
    }

    /// The entry that `entry` takes its name and line from.
    #[inline(always)]
    pub fn origin(self, entry: &Entry<'_, 'a>) -> gimli::Result<Option<(Self, UnitOffset)>> {
        let (units, offset) = match entry.value(Field::Origin).and_then(Reference::of) {
            None => return Ok(None),
            Some(Reference::Local(offset)) => return Ok(Some((self, offset))),
            Some(Reference::OtherUnit(offset)) => (Some(self.units), offset),
            Some(Reference::Supplement(offset)) => (self.units.supplement.as_deref(), offset),
        };
        let found = units.and_then(|units| units.follow(offset));
        found.map(Some).ok_or(gimli::Error::NoEntryAtGivenOffset(offset.0 as u64))
    }

    /// Whether `reference` leads into some unit.
    pub(super) fn can_reach(self, reference: Reference) -> bool {
        match reference {
            Reference::Local(offset) => offset.is_in_bounds(&self.unit.raw.header),
            Reference::OtherUnit(offset) => self.units.locate(offset).is_some(),
            Reference::Supplement(offset) => {
                self.units.supplement.as_ref().is_some_and(|units| units.locate(offset).is_some())
            }
        }
    }

    /// The text of a name field; empty when the entry has none.
    #[inline(always)]
    pub fn string(self, entry: &Entry<'_, 'a>, field: Field) -> gimli::Result<Cow<'a, str>> {
        // gimli looks for the end a byte at a time, which is slow for mangled names.
        let rest = self.string_onwards(entry, field)?;
        Ok(super::text(&rest[..memchr::memchr(0, rest).unwrap_or(rest.len())]))
    }

    /// Bytes that start with the text of a name field. Finding them does not touch the string table.
    #[inline(always)]
    pub fn string_onwards(self, entry: &Entry<'_, 'a>, field: Field) -> gimli::Result<&'a [u8]> {
        let gimli::DebugStrOffset(offset) = match entry.value(field) {
            None => return Ok(&[]),
            Some(Value::DebugStrRef(offset)) => offset,
            Some(Value::DebugStrOffsetsIndex(index)) => self.dwarf().string_offset(&self.unit.raw, index)?,
            Some(other) => return Ok(self.dwarf().attr_string(&self.unit.raw, other)?.slice()),
        };
        let rest = self.dwarf().debug_str.reader().slice().get(offset..).filter(|rest| !rest.is_empty());
        rest.ok_or(gimli::Error::OffsetOutOfBounds(offset as u64))
    }

    /// The path of a file of its line table; empty when there is no such file.
    pub fn file(self, index: u32) -> &'a str {
        self.unit.files.path(index)
    }
}
