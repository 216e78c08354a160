//! Reads the DWARF of an object file into an inventory.
//!
//! Only live code is read: what the linker discarded, and what exists only as an abstract origin,
//! is left out. Units are read in parallel, and each function is handed over as soon as it is
//! complete, so a caller that keeps only a summary needs little memory however large the file is.

mod availability;
mod code_map;
mod declaration;
mod function;
mod globals;
mod ownership;
mod unit;

use std::ops::Range;

use rayon::prelude::*;

use super::{Defect, DefectKind, Function, Global, Inventory, Medium, Text};
use crate::dwarf::{AddressRange, Error, Image, Member, Store};
use unit::Harvest;

/// Small units are read in runs of about this many bytes.
const BATCH_BYTES: usize = 64 << 10;

/// Why an object that has DWARF gives nothing to judge.
pub(crate) const NO_FUNCTION: &str =
    "its DWARF describes no function: it holds only data, types or line tables, or is the supplement of another file";

/// The inventory of one object that is already in memory.
///
/// An object without DWARF gives its function symbols, each with no subprogram.
pub fn read_object<'a>(store: &'a Store, bytes: &'a [u8]) -> Result<Inventory<'a>, Error> {
    read(&Image::open(store, &Member { bytes, ..Member::default() }, &[])?)
}

/// The inventory of `image`.
pub fn read<'a>(image: &Image<'a>) -> Result<Inventory<'a>, Error> {
    // Draining leaves the reader its buffers, and gives each function lists of the exact size.
    let keep = |function: &mut Function<'a>| {
        let (scopes, variables) = (function.scopes.drain(..).collect(), function.variables.drain(..).collect());
        Some(Function { scopes, variables, lines: function.lines.drain(..).collect(), ..function.clone() })
    };
    let Scan { described: mut functions, undescribed, globals, defects } = scan(image, Wanted::Everything, keep)?;
    functions.extend(undescribed);
    Ok(Inventory { medium: Medium::Dwarf, functions, globals, defects })
}

/// What a scan is to read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Everything,
    /// No variables with static storage.
    Functions,
    /// Nor any name but a symbol, nor the lines of declarations, nor line rows that are no statements.
    Figures,
}

/// An inventory whose described functions have each been reduced to a `T`.
#[derive(Debug)]
pub(crate) struct Scan<'a, T> {
    pub described: Vec<T>,
    /// Aliases, and symbols that no subprogram covers.
    pub undescribed: Vec<Function<'a>>,
    pub globals: Vec<Global<'a>>,
    pub defects: Vec<Defect<'a>>,
}

/// Reads `image`, and keeps of each function what `digest` makes of it.
pub(crate) fn scan<'a, T: Send>(
    image: &Image<'a>,
    wanted: Wanted,
    digest: impl Fn(&mut Function<'a>) -> Option<T> + Sync,
) -> Result<Scan<'a, T>, Error> {
    let read_batch = |units: Range<usize>| {
        let mut harvest = Harvest::default();
        for index in units.clone() {
            if let Some(more) = image.with_unit(index, |unit| unit::read(image, unit, wanted, &digest))? {
                harvest.append(more?);
            }
        }
        image.release(units);
        Ok(harvest)
    };
    let harvests: Vec<Result<_, Error>> = batches(image).into_par_iter().with_max_len(1).map(read_batch).collect();
    let mut all = Harvest::default();
    for harvest in harvests {
        all.append(harvest?);
    }
    if let Some(damage) = image.damage() {
        let detail = format!("a unit's header cannot be decoded, so it and all after it are unread: {damage}");
        all.defects.push(defect(DefectKind::MalformedUnit, "".into(), "".into(), detail));
    }
    let Harvest { claims, discarded, mut lines_only, statics, mut defects } = all;
    AddressRange::normalise(&mut lines_only);
    let (described, undescribed) = ownership::settle(image, claims, &discarded, &lines_only, &mut defects);
    if defects.iter().any(|defect| defect.kind.hides_entries()) {
        // Their subprograms may be among the entries that could not be read.
        defects.retain(|defect| defect.kind != DefectKind::UncoveredSymbol);
    }
    let globals = if wanted == Wanted::Everything { globals::with_symbols(image, statics) } else { Vec::new() };
    Ok(Scan { described, undescribed, globals, defects })
}

fn batches(image: &Image) -> Vec<Range<usize>> {
    let (mut batches, mut bytes) = (Vec::<Range<usize>>::new(), 0);
    for (index, size) in image.unit_sizes().enumerate() {
        match batches.last_mut() {
            Some(batch) if bytes < BATCH_BYTES => (batch.end, bytes) = (index + 1, bytes + size),
            _ => {
                batches.push(index..index + 1);
                bytes = size;
            }
        }
    }
    batches
}

fn defect<'a>(kind: DefectKind, function: Text<'a>, name: Text<'a>, detail: String) -> Defect<'a> {
    Defect { kind, function, name, detail, ir_line: None }
}
