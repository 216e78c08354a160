//! Compares two modules instruction by instruction.
//!
//! Each function afterwards is traced to the function that it came from (`lineage`). Its frames and
//! blocks are mapped onto those of that function and of what was inlined into it (`frames`), and
//! its instructions onto theirs (`alignment`). An instruction that is found on both sides is a
//! surviving position, and the rules ask what was known there before and is not known now. Code that
//! cannot be found on both sides is never judged, so a doubt costs a miss and not a false alarm.

mod alignment;
mod body;
mod evidence;
mod frames;
mod gaps;
mod globals;
mod labels;
mod lineage;
mod locations;
mod motion;
mod points;
mod recovery;
mod scopes;
mod slots;
mod stale;
mod subject;
mod symbols;
mod thunks;
mod variables;

use rayon::prelude::*;

use super::{Outcome, defects};
use crate::inventory::Inventory;
use alignment::Alignment;
use body::{Body, Side};
use lineage::Lineage;

/// The two modules, and which function came from which.
struct Comparison<'i> {
    before: Side<'i>,
    after: Side<'i>,
    lineage: Lineage,
}

/// What judging one function tells the rules that look at the whole module.
#[derive(Default)]
struct Verdict {
    outcome: Outcome,
    diverted_calls: Vec<symbols::DivertedCall>,
    surviving_uses: Vec<globals::SurvivingUse>,
}

pub(super) fn compare<'i>(before: &'i Inventory<'i>, after: &'i Inventory<'i>) -> Outcome {
    let mut outcome = Outcome { findings: defects::gained(before, after), ..Outcome::default() };
    let shrunk = globals::Shrunk::between(before, after);
    let (before, after) = (Side::of(before), Side::of(after));
    let comparison = Comparison { lineage: Lineage::trace(&before, &after), before, after };
    let judge = |body| judge_function(&comparison, body, &shrunk).unwrap_or_default();
    let verdicts: Vec<Verdict> = comparison.after.bodies.raw.par_iter().with_min_len(8).map(judge).collect();

    symbols::check(&comparison, verdicts.iter().flat_map(|verdict| &verdict.diverted_calls), &mut outcome);
    shrunk.check(&comparison, verdicts.iter().flat_map(|verdict| &verdict.surviving_uses), &mut outcome);
    verdicts.into_iter().for_each(|verdict| outcome.absorb(verdict.outcome));
    outcome
}

fn judge_function<'c, 'i>(
    comparison: &'c Comparison<'i>,
    body: &'c Body<'i>,
    shrunk: &globals::Shrunk<'i>,
) -> Option<Verdict> {
    let aligned = Alignment::of(comparison, body)?;
    let mut outcome = Outcome::default();
    if aligned.keeps_subprogram() {
        locations::check(&aligned, &mut outcome);
        if let Some(call) = thunks::forwarding_call(&aligned) {
            thunks::check(&aligned, call, &mut outcome);
        } else if !body.has_foreign_scope || aligned.origin.has_foreign_scope {
            let strays = scopes::check(&aligned, &mut outcome);
            variables::check(&aligned, &strays, &mut outcome);
        }
    }
    Some(Verdict {
        outcome,
        diverted_calls: symbols::diverted_calls(&aligned),
        surviving_uses: shrunk.uses_in(&aligned),
    })
}
