//! Reads one side of a comparison, whether it is IR, an object, an archive or a universal file.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::check::Provenance;
use crate::dwarf::{Absence, Bundle, Image, Member, Store};
use crate::files::{self, Input};
use crate::inventory::from_dwarf::NO_FUNCTION;
use crate::inventory::{Inventory, Medium, from_dwarf, from_ir};
use crate::llvm::OnDemand;
use crate::load::load;
use crate::report::Status;
use crate::{instrument, ir};

pub(super) enum Contents<'a> {
    Ir(ir::Source),
    Objects(Vec<Bundle<'a>>),
}

/// What becomes one inventory.
#[derive(Clone, Copy)]
pub(super) enum Piece<'c, 'a> {
    Ir(&'c ir::Source),
    Objects(&'c Bundle<'a>),
}

pub(super) struct Side<'c> {
    pub inventory: Inventory<'c>,
    pub provenance: Provenance,
}

/// Why a piece cannot be compared.
pub(super) enum Unusable {
    /// It has no debug info.
    Bare(String),
    Broken(String),
}

impl<'a> Contents<'a> {
    /// An error names the file.
    pub fn open(store: &'a Store, file: &Input, llvm: &OnDemand) -> Result<Self, String> {
        let as_ir = || load(&file.path, &file.name, llvm).map(Self::Ir).map_err(|error| error.to_string());
        // An object must be mapped, so a pipe can only hold IR.
        if file.path == Path::new("-") || file.path.metadata().is_ok_and(|found| !found.is_file()) {
            return as_ir();
        }
        let bundles = Bundle::all(store, &file.path).map_err(|error| format!("{}: {error}", file.name))?;
        let first = &bundles[0].members[0];
        let is_ir = match first.other_kind().filter(|_| first.name.is_none()) {
            Some(Absence::Bitcode) => true,
            Some(Absence::NotAnObject) => {
                files::is_ir(&file.path) || !first.is_named_like_an_object() && is_text(first.bytes)
            }
            _ => false,
        };
        if is_ir { as_ir() } else { Ok(Self::Objects(bundles)) }
    }

    fn pieces(&self) -> Vec<Piece<'_, 'a>> {
        match self {
            Self::Ir(source) => vec![Piece::Ir(source)],
            Self::Objects(bundles) => bundles.iter().map(Piece::Objects).collect(),
        }
    }
}

fn is_text(bytes: &[u8]) -> bool {
    !bytes.iter().take(1024).any(|&byte| byte == 0)
}

/// Pairs the architectures of two files, and names each pair.
pub(super) fn align<'c, 'a>(
    before: &'c Contents<'a>,
    after: &'c Contents<'a>,
    name: &str,
) -> Vec<(String, Result<[Piece<'c, 'a>; 2], Status>)> {
    let (before, after) = (before.pieces(), after.pieces());
    if let ([old], [new]) = (&before[..], &after[..]) {
        return vec![(name.to_owned(), Ok([*old, *new]))];
    }
    let missing = |side| Err(Status::Skipped(format!("only the {side} file has this architecture")));
    let twin = |piece: &Piece, others: &[Piece<'c, 'a>]| {
        others.iter().copied().find(|other| other.architecture() == piece.architecture())
    };
    let paired = before.iter().map(|old| (old, twin(old, &after).map_or(missing("earlier"), |new| Ok([*old, new]))));
    let added = after.iter().filter(|new| twin(new, &before).is_none()).map(|new| (new, missing("later")));
    paired.chain(added).map(|(piece, pair)| (format!("{name}({})", piece.architecture()), pair)).collect()
}

impl<'c> Piece<'c, 'c> {
    /// As [`Self::read`], for the side that must have something to lose and be whole.
    pub fn read_earlier(self, store: &'c Store, debug_folders: &[PathBuf]) -> Result<Side<'c>, Unusable> {
        let side = self.read(store, debug_folders)?;
        if let Some(damage) = side.inventory.defects.iter().find(|defect| defect.kind.hides_entries()) {
            return Err(Unusable::Broken(damage.detail.clone()));
        }
        if side.inventory.functions.iter().all(|function| function.subprogram().is_none()) {
            let is_ir = side.inventory.medium == Medium::Ir;
            let reason = if is_ir { "no function has debug info; `dwarden instrument` adds some" } else { NO_FUNCTION };
            return Err(Unusable::Bare(reason.to_owned()));
        }
        Ok(side)
    }

    pub fn read(self, store: &'c Store, debug_folders: &[PathBuf]) -> Result<Side<'c>, Unusable> {
        match self {
            Self::Ir(source) => {
                let module = ir::Module::parse(source).map_err(|error| Unusable::Broken(error.to_string()))?;
                let provenance =
                    if instrument::is_synthetic(&module) { Provenance::Synthetic } else { Provenance::Original };
                Ok(Side { inventory: from_ir::read(&module), provenance })
            }
            Self::Objects(bundle) => Ok(Side {
                inventory: read_objects(store, &bundle.members, debug_folders)?,
                provenance: Provenance::Original,
            }),
        }
    }
}

impl Piece<'_, '_> {
    fn architecture(&self) -> String {
        match self {
            Self::Ir(_) => "IR".to_owned(),
            Self::Objects(bundle) => bundle.slice().map_or_else(|| bundle.members[0].architecture(), str::to_owned),
        }
    }
}

/// One inventory for all of an archive, so that code may move between its members.
fn read_objects<'a>(
    store: &'a Store,
    members: &[Member<'a>],
    debug_folders: &[PathBuf],
) -> Result<Inventory<'a>, Unusable> {
    let read = |member: &Member<'a>| {
        if let Some(other) = member.other_kind() {
            return Ok((None, Some(other)));
        }
        let read = Image::open(store, member, debug_folders)
            .and_then(|image| Ok((Some(from_dwarf::read(&image)?), image.absence().cloned())));
        read.map_err(|error| member.name.as_ref().map_or(error.to_string(), |name| format!("{name}: {error}")))
    };
    let mut all = Inventory { medium: Medium::Dwarf, functions: Vec::new(), globals: Vec::new(), defects: Vec::new() };
    let (mut has_dwarf, mut why_none) = (false, None);
    for result in members.par_iter().map(read).collect::<Vec<_>>() {
        let (inventory, absence) = result.map_err(Unusable::Broken)?;
        has_dwarf |= absence.is_none();
        why_none = absence;
        if let Some(Inventory { functions, globals, defects, .. }) = inventory {
            all.functions.extend(functions);
            all.globals.extend(globals);
            all.defects.extend(defects);
        }
    }
    match why_none.filter(|_| !has_dwarf) {
        Some(absence) => Err(Unusable::Bare(absence.to_string())),
        None => Ok(all),
    }
}
