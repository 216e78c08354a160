//! The header of a unit's line table, and the paths of its source files.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use rustc_hash::FxBuildHasher;

use super::{Slice, Store};

pub(super) type Program<'a> = gimli::IncompleteLineProgram<Slice<'a>>;

/// The header of a line table, decoded when it is first needed.
#[derive(Default)]
pub(super) struct Files<'a> {
    source: Option<Source<'a>>,
    program: OnceLock<gimli::Result<Program<'a>>>,
    paths: OnceLock<Vec<OnceLock<&'a str>>>,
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
        Self { source: Some(source), ..Self::default() }
    }

    /// `None` for a unit with no line table.
    pub fn program(&self) -> gimli::Result<Option<&Program<'a>>> {
        let Some(source) = &self.source else { return Ok(None) };
        let decode = || source.section.program(source.offset, source.address_size, source.compiled_in, source.name);
        self.program.get_or_init(decode).as_ref().map(Some).map_err(|&error| error)
    }

    fn part(&self, value: Option<super::Value<'a>>) -> &'a std::path::Path {
        let bytes = value.and_then(|value| self.source.as_ref()?.strings.attr_line_string(value).ok());
        super::path(bytes.map_or(&[], |bytes| bytes.slice()))
    }

    /// A digest of a file's name without its folder, if `program` lists the file.
    pub fn tag(&self, program: &Program<'a>, index: u64) -> Option<u16> {
        let name = self.part(Some(program.header().file(index)?.path_name())).as_os_str().as_encoded_bytes();
        Some(FxBuildHasher.hash_one(&name[memchr::memrchr(b'/', name).map_or(0, |slash| slash + 1)..]) as u16)
    }

    /// Empty when there is no such file.
    pub fn path(&self, index: u32) -> &'a str {
        let (Ok(Some(program)), Some(source)) = (self.program(), &self.source) else { return "" };
        let header = program.header();
        let paths = self.paths.get_or_init(|| vec![OnceLock::new(); header.file_names().len() + 1]);
        let (Some(path), Some(file)) = (paths.get(index as usize), header.file(index.into())) else { return "" };
        path.get_or_init(|| {
            // Folder 0 is the one that the unit was compiled in.
            let folder = file.directory(header).filter(|_| file.directory_index() != 0);
            let joined = self.part(folder).join(self.part(Some(file.path_name())));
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
