//! Reads one unit.

use rayon::prelude::*;

use super::function::{Life, Reader};
use super::globals::{self, Static};
use super::ownership::Claim;
use super::{Wanted, defect};
use crate::dwarf::{AddressRange, Error, Image, LineTable, Subtree, Survey, UnitRef};
use crate::inventory::{Defect, DefectKind, Function, Text};

/// A unit is shared among threads in pieces of about this many bytes.
const PIECE_BYTES: usize = 256 << 10;

/// What some units hold, before it is known which subprogram owns which code.
pub(super) struct Harvest<'a, T> {
    pub claims: Vec<Claim<'a, T>>,
    /// The symbols that subprograms without code would have had.
    pub discarded: Vec<Text<'a>>,
    /// The code of units that were built for line tables only, where LLVM leaves most subprograms out.
    pub lines_only: Vec<AddressRange>,
    pub statics: Vec<Static<'a>>,
    pub defects: Vec<Defect<'a>>,
}

impl<T> Default for Harvest<'_, T> {
    fn default() -> Self {
        Self {
            claims: Vec::new(),
            discarded: Vec::new(),
            lines_only: Vec::new(),
            statics: Vec::new(),
            defects: Vec::new(),
        }
    }
}

impl<T> Harvest<'_, T> {
    pub fn append(&mut self, other: Self) {
        self.claims.extend(other.claims);
        self.discarded.extend(other.discarded);
        self.lines_only.extend(other.lines_only);
        self.statics.extend(other.statics);
        self.defects.extend(other.defects);
    }
}

pub(super) fn read<'a, T: Send>(
    image: &Image<'a>,
    unit: gimli::Result<UnitRef<'_, 'a>>,
    wanted: Wanted,
    digest: &(impl Fn(&mut Function<'a>) -> Option<T> + Sync),
) -> Result<Harvest<'a, T>, Error> {
    let mut harvest = Harvest::default();
    let unit = match unit {
        Ok(unit) => unit,
        Err(error) => {
            let detail = format!("a unit's abbreviations or first entry cannot be decoded: {error}");
            harvest.defects.push(defect(DefectKind::MalformedUnit, "".into(), "".into(), detail));
            return Ok(harvest);
        }
    };
    let survey = || Survey::of(unit, wanted == Wanted::Everything);
    let lines = || LineTable::of(unit, wanted == Wanted::Figures, |start| image.code_at(start).is_some());
    let (survey, lines) = if unit.size() > PIECE_BYTES { rayon::join(survey, lines) } else { (survey(), lines()) };
    image.spend(lines.cost)?;

    let read_piece = |piece: &[Subtree]| {
        let bytes = piece.iter().map(|it| it.end.0.saturating_sub(it.start.0)).sum::<usize>().min(PIECE_BYTES);
        read_functions(Reader::new(image, unit, &lines, &survey.functions, wanted, bytes), piece, digest)
    };
    let first = survey.functions.first().map_or(0, |first| first.start.0);
    let piece_of = |subtree: &Subtree| (subtree.start.0 - first) / PIECE_BYTES;
    let pieces: Vec<_> = survey.functions.chunk_by(|a, b| piece_of(a) == piece_of(b)).collect();
    if let [only] = pieces[..] {
        harvest = read_piece(only)?;
    } else {
        for piece in pieces.into_par_iter().with_max_len(1).map(read_piece).collect::<Vec<_>>() {
            harvest.append(piece?);
        }
    }
    if unit.has_lines_only() {
        harvest.lines_only.extend(lines.code());
    }
    harvest.statics = globals::read(unit, &survey);

    let name = unit.name();
    let has_named_dangling = harvest.defects.iter().any(|defect| defect.kind == DefectKind::DanglingReference);
    let mut report = |kind, detail| harvest.defects.push(defect(kind, "".into(), name.clone(), detail));
    if let Some((offset, error)) = survey.damage {
        let detail = format!("the unit `{name}` cannot be decoded past its byte {:#x}: {error}", offset.0);
        report(DefectKind::MalformedUnit, detail);
    }
    if survey.dangling > 0 && !has_named_dangling {
        let references = if survey.dangling == 1 { "reference leads" } else { "references lead" };
        report(
            DefectKind::DanglingReference,
            format!("{} {references} from the unit `{name}` to no entry", survey.dangling),
        );
    }
    if let Some(damage) = &lines.damage {
        report(DefectKind::MalformedLineTable, format!("the line table of `{name}` cannot be decoded: {damage}"));
    }
    Ok(harvest)
}

fn read_functions<'a, T>(
    mut reader: Reader<'_, 'a>,
    subtrees: &[Subtree],
    digest: impl Fn(&mut Function<'a>) -> Option<T>,
) -> Result<Harvest<'a, T>, Error> {
    let mut harvest = Harvest::default();
    for &subtree in subtrees {
        match reader.read(subtree)? {
            Life::Live => harvest.claims.push(Claim {
                code: reader.map.parts().iter().map(|part| part.code).collect(),
                symbol: reader.function.symbol.clone(),
                is_assembly: reader.unit.is_assembly(),
                digest: digest(&mut reader.function),
            }),
            Life::Discarded(symbol) => harvest.discarded.push(symbol),
        }
        harvest.defects.append(&mut reader.defects);
    }
    reader.finish()?;
    Ok(harvest)
}
