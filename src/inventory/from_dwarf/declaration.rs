//! An entry's name and source line, which may be several abstract origins and specifications away.

use rustc_hash::FxHashMap;

use crate::dwarf::{Entry, EntryId, Field, UnitRef};
use crate::inventory::{Subprogram, Text};

/// The longest chain of origins that is followed. Compilers make up to four.
const MAX_CHAIN: usize = 32;

#[derive(Debug, Clone, Default)]
pub(super) struct Declaration<'a> {
    pub name: Text<'a>,
    pub linkage_name: Text<'a>,
    /// Not read for a local.
    pub file: &'a str,
    pub line: u32,
    /// Whether the entry that gave the name only declares something that is defined elsewhere.
    pub is_extern: bool,
}

impl<'a> Declaration<'a> {
    pub fn into_subprogram(self) -> Subprogram<'a> {
        let linkage_name = if self.linkage_name == self.name { "".into() } else { self.linkage_name };
        Subprogram { name: self.name, linkage_name, file: self.file.into(), line: self.line }
    }

    /// Fills in what is missing from an origin.
    fn inherit(&mut self, origin: &Self) {
        if self.name.is_empty() {
            self.name = origin.name.clone();
            self.is_extern |= origin.is_extern;
        }
        if self.linkage_name.is_empty() {
            self.linkage_name = origin.linkage_name.clone();
        }
        if self.file.is_empty() {
            self.file = origin.file;
        }
        if self.line == 0 {
            self.line = origin.line;
        }
    }
}

/// Why a declaration cannot be read.
#[derive(Debug, thiserror::Error)]
pub(super) enum Broken {
    #[error("its abstract origin or specification is not an entry")]
    Origin,
    #[error("its abstract origins or specifications form a cycle")]
    Cycle,
    #[error("its name is not in the string table")]
    Name,
}

/// How much of a declaration to read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    /// Only whether it is sound and whether it is `extern`. Every name reads as [`UNREAD`].
    Checked,
    /// That, and the files of functions.
    Placed,
    /// Names and lines, and the files of functions.
    Named,
    /// The files of variables too.
    Filed,
}

const UNREAD: &str = "?";

/// Remembers origins, since each inlined copy refers to the same ones.
#[derive(Debug)]
pub(super) struct Declarations<'a> {
    known: FxHashMap<EntryId, Declaration<'a>>,
    pub detail: Detail,
    /// The length of the names that were read, since many entries can share a long one.
    pub bytes_read: usize,
}

impl<'a> Declarations<'a> {
    pub fn new(detail: Detail) -> Self {
        Self::with_room_for(0, detail)
    }

    pub fn with_room_for(origins: usize, detail: Detail) -> Self {
        Self { known: FxHashMap::with_capacity_and_hasher(origins, Default::default()), detail, bytes_read: 0 }
    }

    #[inline(always)]
    pub fn of(&mut self, unit: UnitRef<'_, 'a>, entry: &Entry<'_, 'a>) -> Result<Declaration<'a>, Broken> {
        // Most entries of optimised code are inlined copies, which say nothing but their origin.
        let own_fields = [Field::Name, Field::LinkageName, Field::File, Field::Line, Field::Declaration];
        if !own_fields.into_iter().any(|field| entry.has(field))
            && let Ok(Some((home, offset))) = unit.origin(entry)
            && let Some(origin) = self.known.get(&home.id(offset))
        {
            return Ok(origin.clone());
        }
        self.follow(unit, entry, 0)
    }

    fn follow(
        &mut self,
        unit: UnitRef<'_, 'a>,
        entry: &Entry<'_, 'a>,
        depth: usize,
    ) -> Result<Declaration<'a>, Broken> {
        let mut own = self.own(unit, entry).map_err(|_| Broken::Name)?;
        let Some((home, offset)) = unit.origin(entry).map_err(|_| Broken::Origin)? else { return Ok(own) };
        if let Some(origin) = self.known.get(&home.id(offset)) {
            own.inherit(origin);
        } else if depth == MAX_CHAIN {
            return Err(Broken::Cycle);
        } else {
            let origin = self.follow(home, &home.entry(offset).map_err(|_| Broken::Origin)?, depth + 1)?;
            own.inherit(&origin);
            self.known.insert(home.id(offset), origin);
        }
        Ok(own)
    }

    #[inline(always)]
    fn own(&mut self, unit: UnitRef<'_, 'a>, entry: &Entry<'_, 'a>) -> gimli::Result<Declaration<'a>> {
        let mut own = Declaration { is_extern: entry.has(Field::Declaration), ..Declaration::default() };
        let is_function = entry.plan.tag == gimli::DW_TAG_subprogram;
        if self.detail == Detail::Filed || (is_function && self.detail != Detail::Checked) {
            own.file = entry.number(Field::File).map_or("", |index| unit.file(index));
        }
        if matches!(self.detail, Detail::Checked | Detail::Placed) {
            unit.string_onwards(entry, Field::LinkageName)?;
            own.name = if unit.string_onwards(entry, Field::Name)?.is_empty() { "" } else { UNREAD }.into();
            return Ok(own);
        }
        (own.name, own.linkage_name) = (unit.string(entry, Field::Name)?, unit.string(entry, Field::LinkageName)?);
        own.line = entry.number(Field::Line).unwrap_or(0);
        self.bytes_read += own.name.len() + own.linkage_name.len();
        Ok(own)
    }
}
