//! A label stays as long as the code that it marks.

use super::alignment::{Alignment, Earlier};
use super::body::Body;
use super::frames::Mapped;
use super::points::makes_code;
use crate::check::rules::preservation::LABEL_LOST;
use crate::check::{Excuse, Finding, Outcome};
use crate::inventory::{Offset, ScopeId};

/// Judges the labels of `partner`, the earlier frame that the later `frame` was.
pub(super) fn check(
    aligned: &Alignment,
    body: &Body,
    partner: ScopeId,
    frame: ScopeId,
    mapped: Mapped,
    outcome: &mut Outcome,
) {
    let after = aligned.after;
    for label in body.function.labels.iter().filter(|label| body.classes().frame[label.scope] == partner) {
        if after.function.labels.iter().any(|it| it.name == label.name && after.classes().frame[it.scope] == frame) {
            continue;
        }
        let marked =
            (label.at.0..body.code.block_of(label.at).span.end.0).map(Offset).filter(|&at| makes_code(&body.code[at]));
        let mut heirs =
            marked.filter_map(|at| Some((at, *aligned.heirs(Earlier { instance: mapped.instance, at }).first()?)));
        let Some((then, now)) = heirs.next() else {
            outcome.excuse(Excuse::CODE_GONE, 1);
            continue;
        };
        let shown = format!("#dbg_label({})\n{}", crate::ir::quote(&*label.name), body.show_step(then));
        outcome.findings.push(Finding {
            source: body.source_of(then),
            evidence: body.evidence(body.code[then].origin, shown, after.show_step(now)),
            ..after.finding(
                &LABEL_LOST,
                frame,
                &label.name,
                format!("label `{}` is gone, and the code that it marked is not", label.name),
            )
        });
    }
}
