//! Turns the defects that the DWARF reader found into findings.

use rustc_hash::FxHashSet;

use crate::check::rules::dwarf as rules;
use crate::check::{Finding, Level, Outcome};
use crate::inventory::{Defect, DefectKind, Inventory};
use crate::symbol;

/// `None` for a defect of IR.
pub(crate) fn finding_for(defect: &Defect) -> Option<Finding> {
    let rule = match defect.kind {
        DefectKind::DanglingReference => &rules::DANGLING_REFERENCE,
        DefectKind::ReversedRange | DefectKind::ReversedLocation => &rules::REVERSED_RANGE,
        DefectKind::ScopeOutsideParent => &rules::SCOPE_OUTSIDE_PARENT,
        DefectKind::OverlappingSubprograms => &rules::OVERLAPPING_SUBPROGRAMS,
        DefectKind::MalformedExpression => &rules::MALFORMED_EXPRESSION,
        DefectKind::MalformedList => &rules::MALFORMED_LIST,
        DefectKind::MalformedLineTable => &rules::MALFORMED_LINE_TABLE,
        DefectKind::MalformedUnit => &rules::MALFORMED_UNIT,
        DefectKind::UncoveredSymbol => &rules::SYMBOL_WITHOUT_SUBPROGRAM,
        _ => return None,
    };
    let level = if defect.kind == DefectKind::ReversedLocation { Level::Warning } else { rule.level };
    Some(Finding {
        level,
        name: defect.name.to_string(),
        ..Finding::new(rule, &defect.function, defect.detail.clone())
    })
}

/// Reports the defects that only `after` has.
pub(super) fn compare(before: &Inventory, after: &Inventory, outcome: &mut Outcome) {
    // Where these two are new, they are a lost subprogram, and have been reported as that.
    let is_own_cause =
        |defect: &&Defect| !matches!(defect.kind, DefectKind::UncoveredSymbol | DefectKind::OverlappingSubprograms);
    let known: FxHashSet<_> =
        before.defects.iter().filter(is_own_cause).map(|old| (old.kind, symbol::stable(&old.function))).collect();
    let defects = after.defects.iter().filter(is_own_cause);
    let new = defects.filter(|defect| !known.contains(&(defect.kind, symbol::stable(&defect.function))));
    outcome.findings.extend(new.filter_map(finding_for));
}
