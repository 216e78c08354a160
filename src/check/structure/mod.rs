//! Compares two inventories by their subprograms, scopes and variables, with no view of the code.
//!
//! A function survives if its symbol does, and then the subprogram at that symbol must be its own.
//! An inlined frame or a block survives if the later side has it, or has code for one of its source
//! positions. A variable that had a value in surviving code must still have one somewhere.
//!
//! Whatever left with its code is excused. Where copies cannot be told apart they are counted, and
//! only a shortfall that the vanished copies cannot explain is a loss, so doubt ends in silence.
//! Lines are counted from the start of their function, so that edits above it change nothing.

mod frames;
mod function;
mod globals;
mod pairing;
mod survival;
mod variables;

use std::ops::AddAssign;

use rayon::prelude::*;

pub(crate) use pairing::Pair;

use super::{Excuse, Outcome, Provenance};
use crate::inventory::{Inventory, Medium};

/// The fall in a variable's coverage that goes unreported by default, in percentage points.
pub(crate) const DEFAULT_TOLERANCE: f64 = 10.0;

const AMBIGUOUS_NAME: Excuse = Excuse("several functions have one name");

/// How to judge.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Standard {
    pub provenance: Provenance,
    /// In percentage points.
    pub tolerance: f64,
}

/// What every part of one comparison needs to know.
struct Terms<'i> {
    standard: Standard,
    /// Whether a side is IR. Then the other was compiled from it, and agrees on every source position.
    with_ir: bool,
    before_is_ir: bool,
    statics: globals::Statics<'i>,
}

/// What the later side has that the earlier lacks.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Gains {
    pub subprograms: u64,
    pub scopes: u64,
    /// Those that have a value now and had none.
    pub parameters: u64,
    pub variables: u64,
}

#[derive(Debug, Default)]
pub(crate) struct Comparison {
    pub outcome: Outcome,
    pub gains: Gains,
    /// Whether any function that had a subprogram is on both sides.
    pub has_judged: bool,
    /// The functions that are on both sides and may differ.
    pub changed: Vec<Pair>,
}

impl AddAssign for Comparison {
    fn add_assign(&mut self, other: Self) {
        self.outcome.absorb(other.outcome);
        self.gains.subprograms += other.gains.subprograms;
        self.gains.scopes += other.gains.scopes;
        self.gains.parameters += other.gains.parameters;
        self.gains.variables += other.gains.variables;
        self.changed.extend(other.changed);
    }
}

pub(super) fn compare(before: &Inventory, after: &Inventory, provenance: Provenance) -> Outcome {
    compare_fully(before, after, Standard { provenance, tolerance: DEFAULT_TOLERANCE }).outcome
}

/// Losses, gains and changes.
pub(crate) fn compare_fully(before: &Inventory, after: &Inventory, standard: Standard) -> Comparison {
    /// Enough pairs for a task to be worth handing to another thread.
    const PAIRS_PER_TASK: usize = 32;

    let before_is_ir = before.medium == Medium::Ir;
    let with_ir = before_is_ir || after.medium == Medium::Ir;
    let terms = Terms { standard, with_ir, before_is_ir, statics: globals::Statics::of(before) };
    let pairing = pairing::Pairing::of(&before.functions, &after.functions);

    let judge = |pairs: &[Pair]| {
        let (mut comparison, mut callees) = (Comparison::default(), frames::Callees::default());
        for &pair in pairs {
            let (old, new) = (&before.functions[pair.before], &after.functions[pair.after]);
            if function::compare(old, new, pairing.owner_of(new), &terms, &mut callees, &mut comparison) {
                comparison.changed.push(pair);
            }
        }
        comparison
    };
    let mut all = Comparison::default();
    for part in pairing.pairs.par_chunks(PAIRS_PER_TASK).map(judge).collect::<Vec<_>>() {
        all += part;
    }
    all.outcome.excuse(Excuse::FUNCTION_DELETED, pairing.deleted);
    for _ in 0..pairing.ambiguous {
        all.outcome.leave_undecided(AMBIGUOUS_NAME);
    }
    all.gains.subprograms += pairing.added;
    all.has_judged = pairing.pairs.iter().any(|pair| before.functions[pair.before].subprogram().is_some());
    globals::compare(before, after, &mut all.outcome);
    all.outcome.findings.extend(super::defects::gained(before, after));
    all
}
