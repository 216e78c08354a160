//! The view of one inventory: how much of its scope each variable covers, and what is malformed.

mod filter;
mod tally;
mod visit;

use std::path::PathBuf;

use rayon::prelude::*;

pub use filter::Filter;

use crate::check::Finding;
use crate::check::rules::dwarf::COVERAGE_BELOW_MINIMUM;
use crate::dwarf::{Error, Image};
use crate::files::Input;
use crate::inventory::from_dwarf::{self, Wanted};
use crate::inventory::listing::{Precision, facts};
use crate::report::{Coverage, Examined, Progress, Reported, Run, Stage, Status};
use tally::Tally;
use visit::{Part, Visitor};

/// What to measure, and what to demand.
#[derive(Debug, Clone)]
pub struct Options {
    /// The functions to look at.
    pub filter: Filter,
    /// The least coverage that each input must have.
    pub floors: Floors,
    /// How many rows each breakdown shows.
    pub top: usize,
    /// Where else to look for debug files and split DWARF.
    pub debug_folders: Vec<PathBuf>,
    /// The inputs of every shard. A stripped file found in a folder is skipped if its DWARF is in
    /// one of them, so that nothing is counted twice.
    pub all_inputs: Vec<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        let (filter, floors) = Default::default();
        Self { filter, floors, top: 10, debug_folders: Vec::new(), all_inputs: Vec::new() }
    }
}

/// Percentages; 0 demands nothing.
#[derive(Debug, Clone, Copy, Default)]
pub struct Floors {
    /// Of all parameters and variables, by bytes.
    pub bytes: f64,
    /// Of the parameters, by bytes.
    pub parameter_bytes: f64,
    /// Of all parameters and variables, by source lines.
    pub lines: f64,
}

/// Audits each input.
pub fn run(inputs: &[Input], options: &Options, progress: &dyn Progress) -> Run {
    let visitor = Visitor::new(options);
    let conclude = |input, tallies: Vec<Tally>| {
        let Tally { totals, coverage, mut findings } = Tally::join(tallies);
        findings.extend(options.floors.missed(&coverage));
        let reported = |finding| Reported { finding, stage: Stage::Dwarf, pass: None, reproduce: None };
        let findings = findings.into_iter().map(reported).collect();
        Examined { input, totals, coverage: Some(coverage), findings, ..Examined::default() }
    };
    let mut examined: Vec<_> = visitor
        .read_all(inputs, progress, |image| Tally::of(image, options))
        .map(|Part { name, result }| match result {
            Ok(tallies) => conclude(name, tallies),
            Err(status) => Examined { input: name, status, ..Examined::default() },
        })
        .collect();
    examined.sort_by(|a, b| a.input.cmp(&b.input));
    Run { filtered: !options.filter.is_everything(), inputs: examined, ..Run::default() }
}

/// One input's scopes and variables.
#[derive(Debug, Clone)]
pub struct Listing {
    /// The input's name.
    pub input: String,
    /// One fact each, sorted; or why there are none.
    pub lines: Result<Vec<String>, Status>,
}

/// Lists each input's scopes and variables with their coverage, and no address or line number.
pub fn list(inputs: &[Input], options: &Options) -> Vec<Listing> {
    let read = |image: &Image| {
        let digest = |function: &mut _| options.filter.selects(function).then(|| facts(function, Precision::Percent));
        let scan = from_dwarf::scan(image, Wanted::Functions, digest)?;
        if let Some(damage) = scan.defects.iter().find(|defect| defect.kind.hides_entries()) {
            return Err(Error::Damaged(damage.detail.clone()));
        }
        Ok((!scan.described.is_empty()).then(|| scan.described.into_iter().flatten().collect::<Vec<_>>()))
    };
    let sorted = |members: Vec<Vec<String>>| {
        let mut lines: Vec<_> = members.into_iter().flatten().collect();
        lines.par_sort_unstable();
        lines
    };
    let listing = |Part { name, result }| Listing { input: name, lines: Result::map(result, sorted) };
    Visitor::new(options).read_all(inputs, &(), read).map(listing).collect()
}

impl Floors {
    fn missed(self, coverage: &Coverage) -> impl Iterator<Item = Finding> {
        let measured = [
            ("coverage", self.bytes, coverage.all().percent()),
            ("parameter coverage", self.parameter_bytes, coverage.parameters.percent().or(coverage.all().percent())),
            ("line coverage", self.lines, coverage.all().line_percent()),
        ];
        measured.into_iter().filter(|&(_, floor, found)| found.unwrap_or(0.0) < floor).map(|(what, floor, found)| {
            // Rounded down, so that a miss never reads as equal to the floor.
            let message = match found.map(|found| (found * 100.0).floor() / 100.0) {
                Some(found) => format!("{what} is {found}%, under the minimum of {floor}%"),
                None => format!("there is no variable to measure, and the minimum {what} is {floor}%"),
            };
            Finding { name: what.to_owned(), ..Finding::new(&COVERAGE_BELOW_MINIMUM, "", message) }
        })
    }
}
