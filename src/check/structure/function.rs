//! Judges one function that is on both sides: its subprogram first, and then what that holds.

use std::cell::OnceCell;

use index_vec::IndexVec;

use super::frames::{Callees, ClassId, Frames};
use super::pairing::shape;
use super::survival::Survival;
use super::{Comparison, Terms, variables};
use crate::check::phrases;
use crate::check::rules::preservation::{INLINED_FRAME_LOST, SUBPROGRAM_LOST};
use crate::check::{Excuse, Finding, Level, Provenance, Rule, SourcePlace};
use crate::inventory::{Function, Role, ScopeId, ScopeKind, Subprogram, Totals};
use crate::symbol;

const LINES_ONLY: Excuse = Excuse("function compiled with line tables only, which needs no entry in DWARF");

/// One function's two sides.
pub(super) struct Case<'c, 'f, 'b, 'a> {
    pub terms: &'c Terms<'c>,
    pub frames: Frames<'f, 'b, 'a>,
    /// The later side's symbol.
    symbol: &'f str,
    survival: OnceCell<Survival<'f, 'b>>,
}

/// Adds to `comparison` what became of `before`, and returns whether it may have changed.
///
/// `owner` is `after`, unless that is only another name for `owner`'s code.
pub(super) fn compare<'f>(
    before: &'f Function,
    after: &'f Function,
    owner: &'f Function,
    terms: &Terms,
    callees: &mut Callees<'f>,
    comparison: &mut Comparison,
) -> bool {
    let Some(old) = before.subprogram() else {
        let is_gained = after.subprogram().is_some() && before.role == Role::Definition;
        comparison.gains.subprograms += u64::from(is_gained);
        return is_gained;
    };
    if before.lines_only {
        comparison.outcome.excuse(LINES_ONLY, 1);
        return false;
    }
    let is_alias = after.role != Role::Definition;
    if !owner.subprogram().is_some_and(|new| is_same_function(old, new, is_alias)) {
        comparison.outcome.findings.push(subprogram_lost(before, old, after, owner));
        return true;
    }
    let sizes = |function: &Function| (function.scopes.len(), function.variables.len());
    if !terms.with_ir && sizes(before) == sizes(owner) && shape(before) == shape(owner) {
        return false;
    }
    let frames = Frames::of(before, owner, terms.with_ir, callees);
    let case = Case { terms, frames, symbol: &after.symbol, survival: OnceCell::new() };
    case.judge_frames(comparison);
    variables::judge(&case, comparison);
    true
}

/// Whether two subprograms describe one source function. For an alias the test is strict, since
/// what linkers fold is often two instances of one template.
fn is_same_function(old: &Subprogram, new: &Subprogram, is_alias: bool) -> bool {
    let (old_link, new_link) = (&*old.linkage_name, &*new.linkage_name);
    if old_link == new_link && !old_link.is_empty() {
        true
    } else if is_alias {
        // A complete constructor is an alias of its base constructor, and they read the same.
        old.name == new.name
            && (old_link.is_empty() || new_link.is_empty() || symbol::demangle(old_link) == symbol::demangle(new_link))
    } else {
        // Either name may stand for the other where a compiler records only one.
        let names = |subprogram: &Subprogram, other: &Subprogram| subprogram.linkage_name == other.name;
        old.base_name() == new.base_name() || old.name.is_empty() || names(old, new) || names(new, old)
    }
}

fn subprogram_lost(before: &Function, old: &Subprogram, after: &Function, owner: &Function) -> Finding {
    let mut message = match (&after.role, owner.subprogram()) {
        (Role::AliasOf(other), _) => format!("its code is folded into `{}`", symbol::demangle(other)),
        (_, Some(other)) => format!("the subprogram at its address is that of `{}`", other.name),
        (_, None) => "no subprogram describes its code".to_owned(),
    };
    let totals = Totals::entries_of(before);
    message += &phrases::taken_along(before);
    let sizes = before.scopes[ScopeId::ROOT].spans.iter().map(|span| u64::from(span.size()));
    Finding {
        source: source(old, old.line),
        weight: sizes.sum::<u64>() * (1 + totals.parameters + totals.variables),
        ..Finding::new(&SUBPROGRAM_LOST, &after.symbol, message)
    }
}

fn source(subprogram: &Subprogram, line: u32) -> Option<SourcePlace> {
    let line = if line == 0 { subprogram.line } else { line };
    (!subprogram.file.is_empty()).then(|| SourcePlace { file: subprogram.file.to_string(), line, column: 0 })
}

impl<'f, 'b> Case<'_, 'f, 'b, '_> {
    /// Worked out only for a function that seems to have lost something.
    pub fn survival(&self) -> &Survival<'f, 'b> {
        self.survival.get_or_init(|| Survival::of(&self.frames, self.terms.with_ir))
    }

    /// A finding about something in the earlier side's `scope`, declared at `line`.
    pub fn finding(&self, rule: &'static Rule, scope: ScopeId, line: u32, message: String) -> Finding {
        // Synthetic variables describe values that no source variable would.
        let is_synthetic = self.terms.standard.provenance == Provenance::Synthetic;
        Finding {
            level: if is_synthetic { Level::Note } else { rule.level },
            scope_path: self.frames.path(self.frames.before.place(scope).class),
            source: self.frames.before.subprogram(scope).and_then(|subprogram| source(subprogram, line)),
            ..Finding::new(rule, self.symbol, message)
        }
    }

    fn judge_frames(&self, comparison: &mut Comparison) {
        let Frames { classes, before, after } = &self.frames;
        let blocks = |function: &Function| Totals::entries_of(function).scopes;
        let frames_gained =
            classes.iter().map(|class| u64::from(class.copies.after.saturating_sub(class.copies.before)));
        comparison.gains.scopes +=
            frames_gained.sum::<u64>() + blocks(after.function).saturating_sub(blocks(before.function));

        let mut gone: u64 =
            classes.iter().map(|class| u64::from(class.copies.before.saturating_sub(class.copies.after))).sum();
        if classes.iter().any(|class| class.copies.after == 0) {
            let mut is_unreported: IndexVec<ClassId, bool> = index_vec::index_vec![false; classes.len()];
            for &class in &self.survival().dissolved {
                is_unreported[class] = true;
                gone -= u64::from(classes[class].copies.before);
            }
            for (id, scope) in before.function.scopes.iter_enumerated() {
                if let ScopeKind::Inlined { callee, .. } = &scope.kind
                    && std::mem::take(&mut is_unreported[before.place(id).class])
                {
                    let message = format!("code inlined from `{}` has lost its frame", callee.base_name());
                    let weight = scope.spans.iter().map(|span| u64::from(span.size())).sum();
                    comparison
                        .outcome
                        .findings
                        .push(Finding { weight, ..self.finding(&INLINED_FRAME_LOST, id, 0, message) });
                }
            }
        }
        comparison.outcome.excuse(Excuse::CODE_GONE, gone);
    }
}
