//! A unit's line table: its file names, and its rows by address.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::FxBuildHasher;

use super::{Address, AddressRange, Slice, Store, UnitRef};

type Program<'a> = gimli::IncompleteLineProgram<Slice<'a>>;

/// The header of a line table, decoded when it is first needed.
#[derive(Default)]
pub(super) struct Files<'a> {
    source: Option<Source<'a>>,
    paths: OnceLock<Vec<Path<'a>>>,
}

/// What it takes to decode a line table, which for a split unit is all the skeleton's.
struct Source<'a> {
    store: &'a Store,
    section: gimli::DebugLine<Slice<'a>>,
    strings: gimli::Dwarf<Slice<'a>>,
    offset: gimli::DebugLineOffset,
    address_size: u8,
    name: Option<Slice<'a>>,
    compiled_in: Option<Slice<'a>>,
}

struct Path<'a> {
    /// `None` for the folder that the unit was compiled in.
    folder: Option<super::Value<'a>>,
    name: Option<super::Value<'a>>,
    joined: OnceLock<&'a str>,
}

impl<'a> Files<'a> {
    pub fn new(
        store: &'a Store,
        dwarf: &gimli::Dwarf<Slice<'a>>,
        unit: &gimli::Unit<Slice<'a>>,
        offset: gimli::DebugLineOffset,
    ) -> Self {
        let (debug_str, debug_line_str, sup) = (dwarf.debug_str, dwarf.debug_line_str, dwarf.sup.clone());
        let source = Source {
            store,
            section: dwarf.debug_line,
            strings: gimli::Dwarf { debug_str, debug_line_str, sup, ..Default::default() },
            offset,
            address_size: unit.header.address_size(),
            name: unit.name,
            compiled_in: unit.comp_dir,
        };
        Self { source: Some(source), paths: OnceLock::new() }
    }

    fn program(&self) -> gimli::Result<Option<Program<'a>>> {
        let Some(source) = &self.source else { return Ok(None) };
        source.section.program(source.offset, source.address_size, source.compiled_in, source.name).map(Some)
    }

    fn list(program: &Program<'a>) -> Vec<Path<'a>> {
        let header = program.header();
        let path = |index| {
            let file = header.file(index);
            let folder = file.filter(|file| file.directory_index() != 0).and_then(|file| file.directory(header));
            Path { folder, name: file.map(gimli::FileEntry::path_name), joined: OnceLock::new() }
        };
        (0..=header.file_names().len() as u64).map(path).collect()
    }

    fn part(&self, value: Option<super::Value<'a>>) -> &'a std::path::Path {
        let bytes = value.and_then(|value| self.source.as_ref()?.strings.attr_line_string(value).ok());
        super::path(bytes.map_or(&[], |bytes| bytes.slice()))
    }

    fn tag(&self, path: &Path<'a>) -> u16 {
        FxBuildHasher.hash_one(self.part(path.name).file_name()) as u16
    }

    pub fn path(&self, index: u32) -> &'a str {
        let paths = self.paths.get_or_init(|| self.program().ok().flatten().as_ref().map_or(Vec::new(), Self::list));
        let (Some(path), Some(source)) = (paths.get(index as usize), &self.source) else { return "" };
        path.joined.get_or_init(|| {
            let joined = self.part(path.folder).join(self.part(path.name));
            source.store.intern(&super::text(relative(joined.as_os_str().as_encoded_bytes(), source.compiled_in)))
        })
    }
}

/// `path` without the folder that it was compiled in, so that it is the same wherever the build ran.
pub(super) fn relative<'p>(path: &'p [u8], compiled_in: Option<Slice>) -> &'p [u8] {
    let inside = compiled_in.filter(|folder| !folder.is_empty()).and_then(|folder| path.strip_prefix(folder.slice()));
    let path = inside.and_then(|rest| rest.strip_prefix(b"/")).unwrap_or(path);
    path.strip_prefix(b"./").unwrap_or(path)
}

/// The start of the code for one source position.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Row {
    pub address: Address,
    pub line: u32,
    pub column: u16,
    /// A digest of the file's name, without its folder.
    pub file: u16,
    pub is_statement: bool,
}

/// The rows for a unit's live code.
#[derive(Debug, Default)]
pub(crate) struct LineTable {
    rows: Vec<Row>,
    /// Sorted by their code, and disjoint.
    sequences: Vec<Sequence>,
    /// How many rows were decoded, those of discarded code too.
    pub decoded: usize,
    /// Why decoding stopped early.
    pub damage: Option<String>,
}

#[derive(Debug)]
struct Sequence {
    code: AddressRange,
    rows: Range<usize>,
}

impl LineTable {
    /// Keeps the sequences that start at an address which `is_live`.
    pub fn of(unit: UnitRef, is_live: impl Fn(Address) -> bool) -> Self {
        let mut table = Self::default();
        if unit.unit.owns_lines {
            table.damage = table.decode(&unit.unit.files, is_live).err();
        }
        table.sequences.sort_by_key(|sequence| sequence.code);
        // Folded and discarded functions overlap others. The first of them stands for all.
        table.sequences.dedup_by(|next, kept| next.code.start < kept.code.end);
        table
    }

    fn decode(&mut self, files: &Files, is_live: impl Fn(Address) -> bool) -> Result<(), String> {
        let Some(program) = files.program().map_err(|error| error.to_string())? else { return Ok(()) };
        let paths = files.paths.get_or_init(|| Files::list(&program));
        self.decoded = program.header().file_names().len();
        self.rows.reserve(program.header().raw_program_buf().len() / 4);
        let mut rows = program.rows();
        let (mut first, mut tags) = (0, vec![None; paths.len()]);
        while let Some((header, row)) = rows.next_row().map_err(|error| error.to_string())? {
            self.decoded += 1;
            let address = Address(row.address());
            if row.end_sequence() {
                match self.rows.get(first).map(|row| row.address).filter(|&start| start < address && is_live(start)) {
                    Some(start) => self
                        .sequences
                        .push(Sequence { code: AddressRange { start, end: address }, rows: first..self.rows.len() }),
                    None => self.rows.truncate(first),
                }
                first = self.rows.len();
                continue;
            }
            let line = row.line().map_or(0, |line| line.get() as u32);
            let index = row.file_index() as usize;
            let file = match tags.get_mut(index).filter(|_| paths[index].name.is_some()) {
                Some(tag) => *tag.get_or_insert_with(|| files.tag(&paths[index])),
                None if line == 0 || row.file(header).is_some() => 0,
                None => return Err(format!("a row names file {index}, which is not listed")),
            };
            let column = match row.column() {
                gimli::ColumnType::LeftEdge => 0,
                gimli::ColumnType::Column(column) => column.get().try_into().unwrap_or(0),
            };
            self.rows.push(Row { address, line, column, file, is_statement: row.is_stmt() });
        }
        if self.rows.get(first).is_some_and(|row| is_live(row.address)) {
            return Err("its last sequence has no end".to_owned());
        }
        Ok(())
    }

    /// The code that it describes.
    pub fn code(&self) -> impl Iterator<Item = AddressRange> {
        self.sequences.iter().map(|sequence| sequence.code)
    }

    /// The rows that start within `code`, in runs of rising address.
    pub fn within(&self, code: AddressRange) -> impl Iterator<Item = &[Row]> {
        let first = self.sequences.partition_point(|sequence| sequence.code.end <= code.start);
        self.sequences[first..].iter().take_while(move |sequence| sequence.code.start < code.end).map(move |sequence| {
            let rows = &self.rows[sequence.rows.clone()];
            let rows = &rows[rows.partition_point(|row| row.address < code.start)..];
            &rows[..rows.partition_point(|row| row.address < code.end.min(sequence.code.end))]
        })
    }
}
