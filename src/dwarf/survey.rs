//! One quick pass over a unit, which checks its references and finds the entries worth reading.
//!
//! Each function can then be read by itself, so that one huge unit still uses every core.

use gimli::{Endianity, UnitOffset};

use super::entry::Reference;
use super::{Field, UnitRef};

/// An entry with its descendants.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Subtree {
    pub start: UnitOffset,
    pub end: UnitOffset,
}

/// A variable that may have static storage.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Candidate {
    pub offset: UnitOffset,
    pub is_in_function: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Survey {
    /// The subprograms that say where their code is, in order.
    pub functions: Vec<Subtree>,
    pub variables: Vec<Candidate>,
    /// How many references lead to no entry. Those within the unit count once for each target.
    pub dangling: u64,
    /// Where and why decoding stopped early.
    pub damage: Option<(UnitOffset, gimli::Error)>,
}

/// A set of offsets within one unit. Its last word stands for all that lie beyond.
struct Offsets(Vec<u64>);

impl Offsets {
    fn new(unit: UnitRef) -> Self {
        Self(vec![0; unit.size() / 64 + 2])
    }

    #[inline(always)]
    fn insert_if(&mut self, condition: bool, offset: usize) {
        let last = self.0.len() - 1;
        self.0[last.min(offset / 64)] |= u64::from(condition) << (offset % 64);
    }
}

/// The state of a pass over a unit.
struct Pass {
    entries: Offsets,
    targets: Offsets,
    depth: isize,
    with_variables: bool,
}

impl Pass {
    /// Passes plain entries from `at`, short of one that would bring the depth down to `floor`.
    #[inline(always)]
    fn stride(&mut self, unit: UnitRef, UnitOffset(mut at): UnitOffset, floor: isize) -> UnitOffset {
        /// Holds any plain entry, and a reference at its very end.
        const WINDOW: usize = 260;

        let (bytes, strides, endian) = (unit.unit.bytes, &*unit.unit.plans.strides, unit.unit.endian);
        let mut depth = self.depth;
        while let Some(window) = bytes.get(at..).and_then(<[u8]>::first_chunk::<WINDOW>) {
            let stride = strides[usize::from(window[0])];
            let next_depth = depth + isize::from(stride.nesting);
            if (stride.size == 0) | (next_depth <= floor) | (self.with_variables & stride.is_subprogram_or_variable) {
                break;
            }
            let target = endian.read_u32(&window[stride.reference.into()..][..4]);
            self.entries.insert_if(window[0] != 0, at);
            self.targets.insert_if(stride.reference != 0, target as usize);
            (at, depth) = (at + usize::from(stride.size), next_depth);
        }
        self.depth = depth;
        UnitOffset(at)
    }
}

/// A subprogram whose children are being passed.
struct Open {
    depth: isize,
    /// Its place in [`Survey::functions`], if it has code.
    function: Option<usize>,
}

impl Survey {
    /// Lists variables only if `with_variables`.
    pub fn of(unit: UnitRef, with_variables: bool) -> Self {
        let mut survey = Self::default();
        let mut pass = Pass { entries: Offsets::new(unit), targets: Offsets::new(unit), depth: 0, with_variables };
        let mut cursor = unit.cursor(unit.unit.raw.header.root_offset());
        let mut open = Vec::<Open>::new();
        while !cursor.is_at_end() {
            cursor = unit.cursor(pass.stride(unit, cursor.offset(), open.last().map_or(isize::MIN, |open| open.depth)));
            let start = cursor.offset();
            let skimmed = cursor.plan().and_then(|plan| {
                let Some(plan) = plan else { return Ok(None) };
                cursor.skim(plan, |reference| match reference {
                    Reference::Local(target) => pass.targets.insert_if(true, target.0),
                    elsewhere => survey.dangling += u64::from(!unit.can_reach(elsewhere)),
                })?;
                Ok(Some(plan))
            });
            let plan = match skimmed {
                Ok(Some(plan)) => plan,
                Ok(None) => {
                    pass.depth -= 1;
                    if let Some(Open { function: Some(index), .. }) = open.pop_if(|open| open.depth == pass.depth) {
                        survey.functions[index].end = cursor.offset();
                    }
                    continue;
                }
                Err(error) => {
                    // What lies beyond is unknown, so no reference can be called dangling.
                    return Self { dangling: 0, damage: Some((start, error)), ..survey.cut_at(start) };
                }
            };
            pass.entries.insert_if(true, start.0);
            if plan.tag == gimli::DW_TAG_subprogram {
                let function = plan.has_code().then_some(survey.functions.len());
                if function.is_some() {
                    let end = if plan.has_children { UnitOffset(unit.size()) } else { cursor.offset() };
                    survey.functions.push(Subtree { start, end });
                }
                if plan.has_children && (with_variables || function.is_some()) {
                    open.push(Open { depth: pass.depth, function });
                }
            } else if with_variables && plan.tag == gimli::DW_TAG_variable && !plan.has(Field::Declaration) {
                let is_in_function = !open.is_empty();
                if !is_in_function || plan.has(Field::Location) {
                    survey.variables.push(Candidate { offset: start, is_in_function });
                }
            }
            pass.depth += isize::from(plan.has_children);
        }
        let missed =
            pass.targets.0.iter().zip(&pass.entries.0).map(|(targets, entries)| (targets & !entries).count_ones());
        survey.dangling += missed.map(u64::from).sum::<u64>();
        survey
    }

    fn cut_at(mut self, end: UnitOffset) -> Self {
        for function in &mut self.functions {
            function.end = function.end.min(end);
        }
        self
    }
}
