//! What `verify`, `audit` and `diff` hand over to be reported.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};

use super::Coverage;
use crate::check::Finding;
use crate::inventory::Totals;

/// The result of one command, before levels, suppressions and the baseline are applied.
#[derive(Debug, Clone, Default)]
pub struct Run {
    /// The LLVM that ran, such as `22.1.8 (tools)`, with no path in it.
    pub llvm: Option<String>,
    /// The transforms and passes that ran, as the command line spells them.
    pub pipeline: Option<String>,
    /// No object code was examined, so a baseline keeps its DWARF-stage entries.
    pub stopped_after_ir: bool,
    /// Only some functions of each input were examined, so a baseline keeps all that it has.
    pub filtered: bool,
    /// One entry for each input, in the order of their names.
    pub inputs: Vec<Examined>,
}

/// What became of one input.
#[derive(Debug, Clone, Default)]
pub struct Examined {
    /// Its relative path, with `/` between the parts.
    pub input: String,
    /// Whether it was checked to the end.
    pub status: Status,
    /// What was found, also by the stages that ran before a failure.
    pub findings: Vec<Reported>,
    /// The last stage examined.
    pub totals: Totals,
    /// Present when `audit` examined it.
    pub coverage: Option<Coverage>,
    /// Legitimate disappearances, by reason.
    pub excused: BTreeMap<String, u64>,
    /// What could not be judged or transformed, by obstacle.
    pub undecided: BTreeMap<String, u64>,
    /// What the later side of a `diff` has that the earlier lacks, by kind.
    pub gained: BTreeMap<String, u64>,
    /// A unified diff of the functions that changed, which the text report shows.
    pub view: Option<String>,
}

impl Examined {
    /// An input that was skipped or failed.
    pub(crate) fn unchecked(input: &str, status: Status) -> Self {
        Self { input: input.to_owned(), status, ..Self::default() }
    }
}

/// Whether an input was checked to the end.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Status {
    /// It was.
    #[default]
    Checked,
    /// It holds nothing to check, for this reason.
    Skipped(String),
    /// It could not be checked, for this reason.
    Failed(String),
}

impl Status {
    /// Runs the work on one input, so that a panic fails that input and not the whole run.
    pub(crate) fn catch_bug<T>(work: impl FnOnce() -> T) -> Result<T, Self> {
        panic::catch_unwind(AssertUnwindSafe(work))
            .map_err(|_| Self::Failed("dwarden hit a bug of its own; please report it with this input".to_owned()))
    }
}

/// A finding, with the step that produced it.
#[derive(Debug, Clone)]
pub struct Reported {
    /// What was lost.
    pub finding: Finding,
    /// Where the loss shows.
    pub stage: Stage,
    /// The transform or pass behind it, when that is known.
    pub pass: Option<String>,
    /// A shell command that shows it again.
    pub reproduce: Option<String>,
}

/// Where a loss shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    /// In the IR.
    Ir,
    /// In an object file.
    Dwarf,
}

/// Hears how far a run has come. It is called from many threads.
pub trait Progress: Sync {
    /// The run has this many inputs.
    fn started(&self, _inputs: usize) {}
    /// One input is done.
    fn finished(&self, _input: &str) {}
}

/// No progress is shown.
impl Progress for () {}
