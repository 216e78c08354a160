//! What makes a finding the same finding in the next run.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::run::{Reported, Stage};
use super::saved::Finding;
use crate::check::Level;
use crate::symbol;

/// The parts of a fingerprint. None holds a `!N`, address, line number or symbol hash.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Identity<'a> {
    pub input: Cow<'a, str>,
    pub function: Cow<'a, str>,
    pub rule: Cow<'a, str>,
    /// The scope path and the name.
    pub what: Cow<'a, str>,
    pub occurrence: u32,
}

impl<'a> Identity<'a> {
    fn new(input: &'a str, function: &'a str, rule: &'a str, scope_path: &[String], name: &'a str) -> Self {
        let what = match scope_path {
            [] => name.into(),
            _ if name.is_empty() => format!("{} >", scope_path.join(" > ")).into(),
            _ => format!("{} > {name}", scope_path.join(" > ")).into(),
        };
        Self { input: input.into(), function: symbol::stable(function), rule: rule.into(), what, occurrence: 0 }
    }

    pub fn of(finding: &'a Finding) -> Self {
        let Finding { input, function, rule, scope_path, name, .. } = finding;
        Self { occurrence: finding.occurrence, ..Self::new(input, function, rule, scope_path, name) }
    }

    /// The identity of each of one input's findings.
    ///
    /// Lookalikes are numbered with notes last and the IR stage first, so that neither a new note
    /// nor `--stop-after ir` renumbers an error.
    pub fn of_each(input: &'a str, findings: &'a [Reported]) -> Vec<Self> {
        let mut identities: Vec<Self> = findings
            .iter()
            .map(|Reported { finding, .. }| {
                Self::new(input, &finding.function, finding.rule.id, &finding.scope_path, &finding.name)
            })
            .collect();
        let mut order: Vec<usize> = (0..findings.len()).collect();
        order.sort_by_key(|&at| (findings[at].finding.level == Level::Note, findings[at].stage == Stage::Dwarf));
        let mut seen: FxHashMap<&Self, u32> = FxHashMap::default();
        let mut occurrences = vec![0; findings.len()];
        for at in order {
            let count = seen.entry(&identities[at]).or_default();
            occurrences[at] = std::mem::replace(count, *count + 1);
        }
        for (identity, occurrence) in identities.iter_mut().zip(occurrences) {
            identity.occurrence = occurrence;
        }
        identities
    }

    pub fn into_owned(self) -> Identity<'static> {
        let parts = [self.input, self.function, self.rule, self.what];
        let [input, function, rule, what] = parts.map(|part| part.into_owned().into());
        Identity { input, function, rule, what, occurrence: self.occurrence }
    }

    /// 32 hexadecimal digits. Code-scanning services keep these, so the recipe never changes.
    pub fn fingerprint(&self) -> String {
        let Self { input, function, rule, what, occurrence } = self;
        let parts = format!("{rule}\0{input}\0{function}\0{what}\0{occurrence}");
        blake3::hash(parts.as_bytes()).to_hex()[..32].to_owned()
    }
}
