//! One quick pass over a unit, which checks its references and finds the entries worth reading.
//!
//! Each function can then be read by itself, so that one huge unit still uses every core.

use gimli::UnitOffset;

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

/// A set of offsets within one unit.
struct Offsets(Vec<u64>);

impl Offsets {
    #[inline(always)]
    fn insert(&mut self, offset: UnitOffset) -> bool {
        self.0.get_mut(offset.0 / 64).map(|word| *word |= 1 << (offset.0 % 64)).is_some()
    }
}

/// A subprogram whose children are being passed.
struct Open {
    depth: usize,
    /// Its place in [`Survey::functions`], if it has code.
    function: Option<usize>,
}

impl Survey {
    /// Lists variables only if `with_variables`.
    pub fn of(unit: UnitRef, with_variables: bool) -> Self {
        let mut survey = Self::default();
        let words = unit.size().div_ceil(64);
        let (mut entries, mut targets) = (Offsets(vec![0; words]), Offsets(vec![0; words]));
        let mut cursor = unit.cursor(unit.unit.raw.header.root_offset());
        let (mut depth, mut open) = (0usize, Vec::<Open>::new());
        while !cursor.is_at_end() {
            let start = cursor.offset();
            let skimmed = cursor.plan().and_then(|plan| {
                let Some(plan) = plan else { return Ok(None) };
                cursor.skim(plan, |reference| {
                    let found = match reference {
                        Reference::Local(target) => targets.insert(target),
                        elsewhere => unit.can_reach(elsewhere),
                    };
                    survey.dangling += u64::from(!found);
                })?;
                Ok(Some(plan))
            });
            let plan = match skimmed {
                Ok(Some(plan)) => plan,
                Ok(None) => {
                    depth = depth.saturating_sub(1);
                    if let Some(Open { function: Some(index), .. }) = open.pop_if(|open| open.depth == depth) {
                        survey.functions[index].end = cursor.offset();
                    }
                    continue;
                }
                Err(error) => {
                    // What lies beyond is unknown, so no reference can be called dangling.
                    return Self { dangling: 0, damage: Some((start, error)), ..survey.cut_at(start) };
                }
            };
            entries.insert(start);
            if plan.tag == gimli::DW_TAG_subprogram {
                let function = plan.has_code().then_some(survey.functions.len());
                if function.is_some() {
                    let end = if plan.has_children { UnitOffset(unit.size()) } else { cursor.offset() };
                    survey.functions.push(Subtree { start, end });
                }
                if plan.has_children {
                    open.push(Open { depth, function });
                }
            } else if with_variables && plan.tag == gimli::DW_TAG_variable && !plan.has(Field::Declaration) {
                let is_in_function = !open.is_empty();
                if !is_in_function || plan.has(Field::Location) {
                    survey.variables.push(Candidate { offset: start, is_in_function });
                }
            }
            depth += usize::from(plan.has_children);
        }
        let missed = targets.0.iter().zip(&entries.0).map(|(targets, entries)| (targets & !entries).count_ones());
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
