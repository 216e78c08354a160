//! How much of their scopes variables cover.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::AddAssign;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Location coverage of one input, or of several joined.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Coverage {
    /// Of the parameters.
    pub parameters: Measure,
    /// Of the other locals.
    pub variables: Measure,
    /// Parameters and variables by the share of their scope that they cover: none, under 10%, under
    /// 20% and so on, and last all of it.
    pub histogram: [u64; 12],
    /// Every compile unit that has variables, the one with most uncovered bytes first.
    pub units: Vec<Part>,
    /// The same for source files. A function counts towards the file that defines it.
    pub files: Vec<Part>,
    /// The `top` functions with most uncovered bytes.
    pub functions: Vec<Part>,
    /// How many rows of each breakdown to show.
    pub top: usize,
}

/// Sums over a set of parameters or variables.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Measure {
    /// How many there are.
    pub count: u64,
    /// How many have a value somewhere in their scope.
    pub with_value: u64,
    /// The bytes of code in each one's scope.
    pub scope_bytes: u64,
    /// The part of `scope_bytes` where it has a value.
    pub covered_bytes: u64,
    /// The part of `covered_bytes` that rests on entry values.
    pub entry_value_bytes: u64,
    /// The source lines with code in each one's scope.
    pub scope_lines: u64,
    /// The part of `scope_lines` where it has a value at the line's breakpoint.
    pub covered_lines: u64,
    /// The part of `covered_lines` that rests on entry values.
    pub entry_value_lines: u64,
}

/// One row of a breakdown.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Part {
    /// The unit, the file or the symbol.
    pub name: String,
    /// Its parameters and variables together.
    #[serde(flatten)]
    pub measure: Measure,
}

impl Measure {
    /// The share of bytes covered, from 0 to 100; `None` when there is no variable.
    pub fn percent(&self) -> Option<f64> {
        percent(self.covered_bytes, self.scope_bytes)
    }

    /// The share of source lines covered, from 0 to 100; `None` when there is no line.
    pub fn line_percent(&self) -> Option<f64> {
        percent(self.covered_lines, self.scope_lines)
    }

    /// The bytes of scope without a value, by which breakdowns are ranked.
    pub fn uncovered_bytes(&self) -> u64 {
        self.scope_bytes.saturating_sub(self.covered_bytes)
    }
}

pub(super) fn percent(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| 100.0 * part as f64 / whole as f64)
}

impl AddAssign for Measure {
    fn add_assign(&mut self, other: Self) {
        // Saved reports are input, so a sum must not overflow whatever they hold.
        let add = |sum: &mut u64, more| *sum = sum.saturating_add(more);
        add(&mut self.count, other.count);
        add(&mut self.with_value, other.with_value);
        add(&mut self.scope_bytes, other.scope_bytes);
        add(&mut self.covered_bytes, other.covered_bytes);
        add(&mut self.entry_value_bytes, other.entry_value_bytes);
        add(&mut self.scope_lines, other.scope_lines);
        add(&mut self.covered_lines, other.covered_lines);
        add(&mut self.entry_value_lines, other.entry_value_lines);
    }
}

impl Part {
    /// Sums the measures of each name, and puts the name with most uncovered bytes first.
    pub(crate) fn summed<'n>(measures: impl IntoIterator<Item = (&'n str, Measure)>) -> Vec<Self> {
        let mut sums = BTreeMap::<&str, Measure>::new();
        for (name, measure) in measures {
            *sums.entry(name).or_default() += measure;
        }
        Self::worst(sums, usize::MAX)
    }

    /// The `top` measures with most uncovered bytes, worst first.
    pub(crate) fn worst<'n>(measures: impl IntoIterator<Item = (&'n str, Measure)>, top: usize) -> Vec<Self> {
        let mut rows: Vec<_> = measures.into_iter().filter(|(_, measure)| measure.count > 0).collect();
        let rank =
            |&(name, measure): &(&'n str, Measure)| (Reverse(measure.uncovered_bytes()), name, measure.scope_bytes);
        if top < rows.len() {
            rows.select_nth_unstable_by_key(top, rank);
            rows.truncate(top);
        }
        rows.sort_by_key(rank);
        rows.into_iter().map(|(name, measure)| Self { name: name.to_owned(), measure }).collect()
    }
}

impl Coverage {
    /// What each bucket of the histogram holds.
    pub const BUCKETS: [&str; 12] = [
        "0%", "<10%", "10-20%", "20-30%", "30-40%", "40-50%", "50-60%", "60-70%", "70-80%", "80-90%", "90-<100%",
        "100%",
    ];

    /// The bucket of a variable that has a value in `covered` of the `scope` bytes of its scope.
    pub(crate) fn bucket(covered: u32, scope: u32) -> usize {
        if covered == 0 { 0 } else { 1 + (10 * u64::from(covered) / u64::from(scope)) as usize }
    }

    /// Parameters and variables together.
    pub fn all(&self) -> Measure {
        let mut all = self.parameters;
        all += self.variables;
        all
    }

    /// The coverage of several inputs as one; `None` when there is none.
    pub fn join<'c>(inputs: impl IntoIterator<Item = &'c Self>) -> Option<Self> {
        let inputs: Vec<_> = inputs.into_iter().collect();
        let top = inputs.iter().map(|input| input.top).max()?;
        let rows = |of: fn(&Self) -> &[Part]| {
            inputs.iter().flat_map(move |input| of(input)).map(|part| (part.name.as_str(), part.measure))
        };
        let mut joined = Self {
            units: Part::summed(rows(|input| &input.units)),
            files: Part::summed(rows(|input| &input.files)),
            functions: Part::worst(rows(|input| &input.functions), top),
            top,
            ..Self::default()
        };
        for input in &inputs {
            joined.parameters += input.parameters;
            joined.variables += input.variables;
            for (sum, more) in joined.histogram.iter_mut().zip(input.histogram) {
                *sum = sum.saturating_add(more);
            }
        }
        Some(joined)
    }
}

/// A percentage, or a dash where there is nothing to measure.
pub(super) fn shown(percent: Option<f64>) -> String {
    percent.map_or_else(|| "-".to_owned(), |percent| format!("{percent:.1}%"))
}
