//! What a transform did and what it left alone.

use std::collections::BTreeMap;

/// What one transform did to one module.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Its changes, each under a label such as `functions cloned`.
    pub done: Counts,
    /// The functions that it left alone, each under a reason such as `unknown syntax`.
    pub skipped: Counts,
    /// How many metadata nodes cloning took a look at.
    pub nodes_visited: usize,
}

impl Outcome {
    /// Whether the module may differ from what it was.
    pub fn changed(&self) -> bool {
        self.done.iter().next().is_some()
    }

    /// What came of each function that was not skipped. The reasons of the others are counted.
    pub(super) fn without_skipped<T>(&mut self, results: Vec<Result<T, &'static str>>) -> Vec<T> {
        results.into_iter().filter_map(|result| result.map_err(|reason| self.skipped.add(reason, 1)).ok()).collect()
    }
}

/// Counts by label, none of them 0.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Counts(BTreeMap<&'static str, usize>);

impl Counts {
    /// Adds `count` under `label`.
    pub fn add(&mut self, label: &'static str, count: usize) {
        if count > 0 {
            *self.0.entry(label).or_default() += count;
        }
    }

    /// The count under `label`.
    pub fn get(&self, label: &str) -> usize {
        self.0.get(label).copied().unwrap_or(0)
    }

    /// Each label with its count, in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.0.iter().map(|(&label, &count)| (label, count))
    }
}
