//! What one build lost and gained against another.

mod files;
mod side;
mod view;

use std::collections::BTreeMap;
use std::path::PathBuf;

use rayon::prelude::*;

pub use files::{Error, FilePair, pair_up};

use crate::check::structure::{self, Comparison, Gains, Standard};
use crate::check::{self, Excuse, Provenance};
use crate::dwarf::Store;
use crate::inventory::{Inventory, Medium, Totals};
use crate::llvm::OnDemand;
use crate::report::{Examined, Progress, Reported, Run, Stage, Status};
use side::{Contents, Piece, Unusable};

/// How to compare.
#[derive(Debug, Clone)]
pub struct Options {
    /// The fall in a variable's coverage that goes unreported, in percentage points.
    pub tolerance: f64,
    /// Whether to show each changed function as a unified diff.
    pub unified: bool,
    /// Where else to look for debug files and split DWARF.
    pub debug_folders: Vec<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self { tolerance: structure::DEFAULT_TOLERANCE, unified: false, debug_folders: Vec::new() }
    }
}

/// Compares each pair. `llvm` is needed only to read bitcode.
pub fn run(pairs: &[FilePair], options: &Options, llvm: &OnDemand, progress: &dyn Progress) -> Run {
    progress.started(pairs.len());
    let compare = |pair: &FilePair| {
        let examined = Status::catch_bug(|| compare_files(pair, options, llvm))
            .unwrap_or_else(|status| vec![Examined::unchecked(&pair.name, status)]);
        progress.finished(&pair.name);
        examined
    };
    // Each thread takes the next pair when it is free, so that few are in memory at once.
    let mut inputs: Vec<_> = pairs.iter().par_bridge().flat_map_iter(compare).collect();
    inputs.sort_by(|a, b| a.input.cmp(&b.input));
    Run { llvm: llvm.opened().map(ToString::to_string), inputs, ..Run::default() }
}

fn compare_files(pair: &FilePair, options: &Options, llvm: &OnDemand) -> Vec<Examined> {
    let (Some(before), Some(after)) = (&pair.before, &pair.after) else {
        let side = if pair.before.is_some() { "earlier" } else { "later" };
        return vec![Examined::unchecked(&pair.name, Status::Skipped(format!("only the {side} folder has it")))];
    };
    let store = Store::default();
    let (old, new) = rayon::join(|| Contents::open(&store, before, llvm), || Contents::open(&store, after, llvm));
    let (old, new) = match (old, new) {
        (Ok(old), Ok(new)) => (old, new),
        (Err(reason), _) | (_, Err(reason)) => return vec![Examined::unchecked(&pair.name, Status::Failed(reason))],
    };
    let compare = |(name, pieces): (String, Result<[Piece; 2], Status>)| {
        let examined = pieces.and_then(|[old, new]| {
            let (old, new) = rayon::join(
                || old.read_earlier(&store, &options.debug_folders),
                || new.read(&store, &options.debug_folders),
            );
            let of_earlier = |reason| format!("its earlier side, {}: {reason}", before.name);
            match (old, new) {
                (Ok(old), Ok(new)) => {
                    let examined = judge(&old.inventory, &new.inventory, old.provenance, options);
                    rayon::join(|| drop(old), || drop(new));
                    Ok(examined)
                }
                // With nothing before, nothing can have been lost.
                (Err(Unusable::Bare(reason)), _) if !before.named => Err(Status::Skipped(of_earlier(reason))),
                (Err(Unusable::Bare(reason) | Unusable::Broken(reason)), _) => Err(Status::Failed(of_earlier(reason))),
                (_, Err(Unusable::Bare(reason) | Unusable::Broken(reason))) => {
                    Err(Status::Failed(format!("{}: {reason}", after.name)))
                }
            }
        });
        examined.map_or_else(
            |status| Examined::unchecked(&name, status),
            |examined| Examined { input: name.clone(), ..examined },
        )
    };
    side::align(&old, &new, &pair.name).into_iter().map(compare).collect()
}

fn judge(before: &Inventory, after: &Inventory, provenance: Provenance, options: &Options) -> Examined {
    let standard = Standard { provenance, tolerance: options.tolerance };
    let compare = || structure::compare_fully(before, after, standard);
    let (Comparison { mut outcome, gains, changed, has_judged }, totals) = rayon::join(compare, || Totals::of(after));
    let mut stage = Stage::Dwarf;
    if (before.medium, after.medium) == (Medium::Ir, Medium::Ir) {
        // Two modules can be compared instruction by instruction, which sees more.
        (outcome, stage) = (check::compare(before, after, provenance), Stage::Ir);
    }
    if !has_judged && outcome.findings.is_empty() {
        let status = Status::Skipped("the two sides have no function in common".to_owned());
        return Examined { status, ..Examined::default() };
    }
    let Gains { subprograms, scopes, parameters, variables } = gains;
    let gained =
        [("subprograms", subprograms), ("scopes", scopes), ("parameters", parameters), ("variables", variables)];
    let reported = |finding| Reported { finding, stage, pass: None, reproduce: None };
    let by_name =
        |counts: BTreeMap<Excuse, u64>| counts.into_iter().map(|(why, count)| (why.0.to_owned(), count)).collect();
    Examined {
        findings: outcome.findings.into_iter().map(reported).collect(),
        totals,
        excused: by_name(outcome.excused),
        undecided: by_name(outcome.undecided),
        gained: gained
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(what, count)| (what.to_owned(), count))
            .collect(),
        view: options.unified.then(|| view::unified(before, after, &changed)).filter(|view| !view.is_empty()),
        ..Examined::default()
    }
}
