//! Turns the defects that a reader found into findings.

use rustc_hash::FxHashSet;

use super::rules::{dwarf, ir_integrity};
use super::{Evidence, Finding, Level, Rule};
use crate::inventory::{Defect, DefectKind, Inventory};
use crate::symbol;

fn rule_for(kind: DefectKind) -> &'static Rule {
    use DefectKind::*;
    match kind {
        ForeignScope | CyclicScope => &ir_integrity::FOREIGN_SCOPE,
        SharedSubprogram => &ir_integrity::SHARED_SUBPROGRAM,
        UnlistedUnit => &ir_integrity::UNLISTED_UNIT,
        DuplicateArgument => &ir_integrity::DUPLICATE_ARGUMENT,
        SizeMismatch => &ir_integrity::SIZE_MISMATCH,
        FragmentOutOfBounds => &ir_integrity::FRAGMENT_OUT_OF_BOUNDS,
        SharedAssignId => &ir_integrity::SHARED_ASSIGN_ID,
        CallWithoutLocation => &ir_integrity::CALL_WITHOUT_LOCATION,
        DanglingReference => &dwarf::DANGLING_REFERENCE,
        ReversedRange | ReversedLocation => &dwarf::REVERSED_RANGE,
        ScopeOutsideParent => &dwarf::SCOPE_OUTSIDE_PARENT,
        OverlappingSubprograms => &dwarf::OVERLAPPING_SUBPROGRAMS,
        MalformedExpression => &dwarf::MALFORMED_EXPRESSION,
        MalformedList => &dwarf::MALFORMED_LIST,
        MalformedLineTable => &dwarf::MALFORMED_LINE_TABLE,
        MalformedUnit => &dwarf::MALFORMED_UNIT,
        UncoveredSymbol => &dwarf::SYMBOL_WITHOUT_SUBPROGRAM,
    }
}

pub(crate) fn finding_for(defect: &Defect) -> Finding {
    let rule = rule_for(defect.kind);
    Finding {
        level: if defect.kind == DefectKind::ReversedLocation { Level::Warning } else { rule.level },
        name: defect.name.to_string(),
        evidence: defect.ir_line.map(|line| Evidence { ir_line: Some(line), ..Evidence::default() }),
        ..Finding::new(rule, &defect.function, defect.detail.clone())
    }
}

/// The defects that only `after` has.
pub(super) fn gained(before: &Inventory, after: &Inventory) -> Vec<Finding> {
    // Where these two are new, they are a lost subprogram, and have been reported as that.
    let is_own_cause =
        |defect: &&Defect| !matches!(defect.kind, DefectKind::UncoveredSymbol | DefectKind::OverlappingSubprograms);
    // The defect of a variable or a unit follows it into clones and callers.
    let key = |defect: &Defect| match defect.kind {
        DefectKind::SizeMismatch | DefectKind::FragmentOutOfBounds | DefectKind::UnlistedUnit => {
            (defect.kind, defect.detail.clone())
        }
        _ => (defect.kind, symbol::stable(&defect.function).into_owned()),
    };
    let mut known: FxHashSet<_> = before.defects.iter().filter(is_own_cause).map(key).collect();
    // In a function with another's subprogram, each location is bound to look foreign.
    let sharing = after.defects.iter().filter(|defect| defect.kind == DefectKind::SharedSubprogram);
    for function in sharing.flat_map(|defect| [&defect.function, &defect.name]) {
        known.insert((DefectKind::ForeignScope, symbol::stable(function).into_owned()));
    }
    after.defects.iter().filter(is_own_cause).filter(|defect| !known.contains(&key(defect))).map(finding_for).collect()
}
