//! Recognises one loss at different points of a pipeline.
//!
//! A finding changes its look after the loss happens. Its code is inlined or outlined, so the function changes.
//! The place where it shows is deleted, so it is reported at another. An instruction with no location is
//! replaced by one of another opcode.

use rustc_hash::FxHashMap;

use super::ancestors;
use crate::check::{Finding, Kind, Level, Rule, SourcePlace};
use crate::inventory::Inventory;

/// What identifies a finding in one state of the module.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Sighting {
    rule: &'static Rule,
    level: Level,
    pub function: String,
    /// The function's name in the source, and then those of the inlined frames.
    frames: Vec<String>,
    name: String,
    source: Option<SourcePlace>,
}

/// The findings in one state of the module.
#[derive(Debug, Default)]
pub(super) struct State(Vec<Sighting>);

impl State {
    pub fn new(findings: Vec<Finding>, inventory: &Inventory) -> Self {
        let functions = inventory.functions.iter();
        let names: FxHashMap<&str, &str> =
            functions.filter_map(|it| Some((&*it.symbol, &*it.subprogram()?.name))).collect();
        let sight = |Finding { rule, level, function, scope_path: mut frames, name, source, .. }| {
            frames.insert(0, names.get(function.as_str()).copied().unwrap_or_default().to_owned());
            Sighting { rule, level, function, frames, name, source }
        };
        Self(findings.into_iter().map(sight).collect())
    }

    /// A finding from the end of the pipeline, which may have run on more of the module.
    pub fn find(&self, finding: &Finding) -> Option<&Sighting> {
        let is_alike = |it: &&Sighting| {
            it.name == finding.name
                && it.rule.id == finding.rule.id
                && it.function == finding.function
                && it.frames[1..] == finding.scope_path
        };
        self.0.iter().filter(is_alike).find(|it| it.source == finding.source)
    }

    /// Whether it has this very loss, in this code or in the code that this was copied from.
    pub fn shows(&self, loss: &Sighting) -> bool {
        self.0.iter().any(|it| {
            it.source == loss.source && it.name == loss.name && it.rule.id == loss.rule.id && it.is_in_code_of(loss)
        })
    }

    /// The finding here that turned into `loss` in the `next` state, if the step between them only changed its look.
    pub fn forerunner(&self, loss: &Sighting, next: &Self) -> Option<&Sighting> {
        let could_become = |it: &&Sighting| {
            let is_alike = if it.source == loss.source {
                it.name == loss.name || loss.rule.kind == Kind::Location
            } else {
                // A value that nothing could have saved at one place does not explain its loss at another.
                it.name == loss.name && it.level > Level::Note
            };
            is_alike && it.rule.kind == loss.rule.kind && it.is_in_code_of(loss)
        };
        let was_copied = |it: &Sighting| it.function != loss.function && !next.shows_copy_of(it, &loss.function);
        let line = |it: &Sighting| it.source.as_ref().map_or(0, |place| place.line);
        let candidates = self.0.iter().filter(could_become).filter(|it| !next.0.contains(it) || was_copied(it));
        candidates.min_by_key(|it| line(it).abs_diff(line(loss)))
    }

    /// Whether `function` has an unchanged copy of `original`, which then explains no other finding there.
    fn shows_copy_of(&self, original: &Sighting, function: &str) -> bool {
        self.0.iter().any(|it| {
            it.function == function
                && it.source == original.source
                && it.name == original.name
                && original.is_in_code_of(it)
        })
    }
}

impl Sighting {
    /// Whether it is in the same frame as `later`, before any inlining, cloning or outlining.
    fn is_in_code_of(&self, later: &Self) -> bool {
        let is_same_frame =
            self.frames[1..] == later.frames[1..] && ancestors(&later.function).any(|it| it == self.function);
        is_same_frame || later.frames[1..].ends_with(&self.frames)
    }
}
