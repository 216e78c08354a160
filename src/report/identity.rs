//! What makes a finding the same finding in the next run.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashMap;

use super::run::{Reported, Stage};
use super::saved::Finding;
use crate::check::Level;
use crate::symbol;
use crate::words::outline;

/// The parts of a fingerprint. None holds a `!N`, address, line number, counter or symbol hash.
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
        let mut what = String::new();
        for scope in scope_path {
            what.extend([&*steady_part(scope), " > "]);
        }
        what += &steady_part(name);
        what.truncate(what.trim_end_matches(' ').len());
        Self { input: input.into(), function: steady(function), rule: rule.into(), what: what.into(), occurrence: 0 }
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

/// A symbol or name without what an edit elsewhere in the file would change.
fn steady(name: &str) -> Cow<'_, str> {
    static UNSTEADY: LazyLock<Regex> = LazyLock::new(|| {
        let parts = [
            r"[0-9]*\$_[0-9]+",         // clang's lambdas and unnamed types, `3$_0`
            r" at [^)]*:[0-9]+:[0-9]+", // their names in debug info, `(lambda at a.cpp:6:70)`
            r"\{impl#[0-9]+\}",         // rustc's impl blocks
            r"\.[0-9]+(?-u:\b)",        // copies and clashing names, `f.cold.1`
        ];
        Regex::new(&parts.join("|")).expect("the patterns are well formed")
    });
    let stable = symbol::stable(name);
    // Most names have none of these, and a run with only such names need not build the patterns.
    if stable.contains(['$', '(', '{', '.']) { UNSTEADY.replace_all(&stable, "").into_owned().into() } else { stable }
}

/// An inlined frame, a block or a variable. Template arguments would make each line of a baseline
/// thousands of characters long, and the function around it already tells most instances apart.
fn steady_part(name: &str) -> Cow<'_, str> {
    let steady = steady(name);
    if steady.contains('<') { outline(&steady, 0).replace('…', "").into() } else { steady }
}
