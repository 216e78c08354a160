//! Adds up one object's coverage, a function at a time.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Options;
use crate::check::Finding;
use crate::dwarf::{Error, Image};
use crate::inventory::from_dwarf::{self, Scan, Wanted};
use crate::inventory::{Function, Ruler, Text, Totals};
use crate::report::{Coverage, Measure, Part};

/// What the audit of one or more objects found.
#[derive(Debug, Default)]
pub(super) struct Tally {
    pub totals: Totals,
    pub coverage: Coverage,
    pub findings: Vec<Finding>,
}

/// All that is kept of a function.
struct Summary<'a> {
    symbol: Text<'a>,
    unit: Text<'a>,
    file: Text<'a>,
    totals: Totals,
    parameters: Measure,
    variables: Measure,
    histogram: [u32; Coverage::BUCKETS.len()],
}

impl Tally {
    /// `None` when there is neither a function to measure nor damage that could be hiding one.
    pub fn of(image: &Image, options: &Options) -> Result<Option<Self>, Error> {
        let filter = &options.filter;
        let digest = |function: &mut _| filter.selects(function).then(|| Box::new(Summary::of(function)));
        let wanted = if filter.is_everything() { Wanted::Figures } else { Wanted::Functions };
        let Scan { described, undescribed, mut defects, .. } = from_dwarf::scan(image, wanted, digest)?;
        if described.is_empty() && !defects.iter().any(|defect| defect.kind.hides_entries()) {
            return Ok(None);
        }
        if !filter.is_everything() {
            let bare = undescribed.iter().filter(|function| filter.selects(function)).map(|function| &function.symbol);
            let selected: FxHashSet<_> = described.iter().map(|summary| &summary.symbol).chain(bare).collect();
            defects.retain(|defect| defect.function.is_empty() || selected.contains(&defect.function));
        }

        let mut tally =
            Self { findings: defects.iter().map(crate::check::defects::finding_for).collect(), ..Self::default() };
        let (mut units, mut files) = <(FxHashMap<&str, Measure>, FxHashMap<&str, Measure>)>::default();
        for summary in &described {
            tally.totals += summary.totals;
            tally.coverage.parameters += summary.parameters;
            tally.coverage.variables += summary.variables;
            for (sum, count) in tally.coverage.histogram.iter_mut().zip(summary.histogram) {
                *sum += u64::from(count);
            }
            *units.entry(&summary.unit).or_default() += summary.all();
            *files.entry(&summary.file).or_default() += summary.all();
        }
        tally.coverage.top = options.top;
        tally.coverage.units = Part::worst(units, usize::MAX);
        tally.coverage.files = Part::worst(files, usize::MAX);
        tally.coverage.functions = Part::worst(described.iter().map(|one| (&*one.symbol, one.all())), options.top);
        Ok(Some(tally))
    }

    pub fn join(mut tallies: Vec<Self>) -> Self {
        if tallies.len() == 1 {
            return tallies.remove(0);
        }
        let coverage = Coverage::join(tallies.iter().map(|tally| &tally.coverage)).unwrap_or_default();
        let mut joined = Self { coverage, ..Self::default() };
        for tally in tallies {
            joined.totals += tally.totals;
            joined.findings.extend(tally.findings);
        }
        joined
    }
}

impl<'a> Summary<'a> {
    fn of(function: &Function<'a>) -> Self {
        let mut summary = Self {
            symbol: function.symbol.clone(),
            unit: function.unit.clone(),
            file: function.subprogram().map(|subprogram| subprogram.file.clone()).unwrap_or_default(),
            totals: Totals::entries_of(function),
            parameters: Measure::default(),
            variables: Measure::default(),
            histogram: Default::default(),
        };
        if function.variables.is_empty() {
            return summary;
        }
        let (in_bytes, in_lines) = (Ruler::of_code(function), Ruler::of_lines(function));
        for variable in &function.variables {
            let bytes = in_bytes.reach(variable);
            let lines = in_lines.reach_given(variable, bytes);
            let sum = if variable.argument.is_some() { &mut summary.parameters } else { &mut summary.variables };
            *sum += Measure {
                count: 1,
                with_value: (bytes.covered > 0).into(),
                scope_bytes: bytes.scope.into(),
                covered_bytes: bytes.covered.into(),
                entry_value_bytes: bytes.by_entry_value.into(),
                scope_lines: lines.scope.into(),
                covered_lines: lines.covered.into(),
                entry_value_lines: lines.by_entry_value.into(),
            };
            summary.histogram[Coverage::bucket(bytes.covered, bytes.scope)] += 1;
        }
        let all = summary.all();
        (summary.totals.scope_bytes, summary.totals.covered_bytes) = (all.scope_bytes, all.covered_bytes);
        summary
    }

    fn all(&self) -> Measure {
        let mut all = self.parameters;
        all += self.variables;
        all
    }
}
