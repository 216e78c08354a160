//! The report as it is saved. These types are the JSON schema, so a change here must keep every
//! earlier report readable: add fields with a default, and never rename or remove one.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Coverage;
use crate::files::Shard;

/// The version of the saved report that this release writes.
pub const SCHEMA: u32 = 1;

/// The result of one dwarden command, from which every format is rendered.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Report {
    /// The version of this format.
    pub schema: u32,
    /// What ran.
    #[serde(flatten)]
    pub setup: Setup,
    /// What each named check ran, when the report holds any.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub checks: BTreeMap<String, Setup>,
    /// The part of the inputs that this report covers, written `K/N`; absent for a whole run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    /// The outcome, which is also the exit code.
    #[serde(default)]
    pub verdict: Verdict,
    /// The last stage examined, summed over the inputs.
    pub totals: Totals,
    /// Why the run as a whole could not be checked.
    #[serde(default)]
    pub problems: Vec<String>,
    /// Suppressions in the configuration that matched no finding.
    #[serde(default)]
    pub stale_suppressions: Vec<String>,
    /// Losses and defects, sorted by input.
    pub findings: Vec<Finding>,
    /// Findings that the configuration or `--allow` set aside.
    #[serde(default)]
    pub suppressed: Vec<Finding>,
    /// Entries of the baseline that are no longer found.
    #[serde(default)]
    pub fixed: Vec<Fixed>,
    /// What became of each input, sorted by name.
    pub inputs: Vec<Input>,
}

/// What a command or a named check ran.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Setup {
    /// `verify`, `audit` or `diff`; `check` for a report that holds named checks.
    #[serde(default)]
    pub command: String,
    /// The compiler under test.
    #[serde(flatten)]
    pub compiler: Compiler,
    /// No object code was examined.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stopped_after_ir: bool,
    /// Only some functions of each input were examined.
    #[serde(default, skip_serializing_if = "is_default")]
    pub filtered: bool,
    /// A digest of the names of all shards' inputs, on which the shards must agree; absent for a whole run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inputs_digest: Option<String>,
    /// What the baseline was made with; absent when the findings were compared with none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Compiler>,
}

/// What turned the inputs into the debug info that was judged.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Compiler {
    /// The LLVM that ran.
    pub llvm: Option<String>,
    /// The transforms and passes that ran.
    pub pipeline: Option<String>,
}

/// The outcome of a run, from best to worst.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Exit code 0.
    Passed,
    /// Exit code 1: there is a new finding at level `error`.
    Failed,
    /// Exit code 2: something could not be checked.
    #[default]
    Unchecked,
}

/// How much live code and debug info was examined.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Totals {
    /// Inputs that were checked to the end.
    pub inputs: u64,
    /// Subprograms that own code.
    pub subprograms: u64,
    /// Inlined frames that own code.
    pub inlined_instances: u64,
    /// Lexical blocks.
    pub scopes: u64,
    /// Parameters of those subprograms and frames.
    pub parameters: u64,
    /// Their other locals.
    pub variables: u64,
    /// The size of each parameter's and variable's scope, summed; 0 for IR.
    pub scope_bytes: u64,
    /// The part of `scope_bytes` where there is a value.
    pub covered_bytes: u64,
}

/// One loss or defect, with one cause.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Finding {
    /// The rule that it breaks, as `dwarden explain` lists it.
    pub rule: String,
    /// How much it matters, after configuration.
    pub level: Level,
    /// What the rule protects.
    pub kind: Kind,
    /// Where the loss shows.
    pub stage: Stage,
    /// The input's relative path.
    pub input: String,
    /// The symbol as it stands in the file; empty when it concerns no function.
    pub function: String,
    /// The transform or pass behind it, when that is known.
    pub pass: Option<String>,
    /// Identifies it across runs and unrelated edits.
    pub fingerprint: String,
    /// One sentence for the reader.
    pub message: String,
    /// Whether the baseline has it.
    #[serde(default)]
    pub status: Novelty,
    /// The level that it had before the configuration changed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub default_level: Option<Level>,
    /// The named check that found it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub check: Option<String>,
    /// The inlined frames and blocks down to what was lost, outermost first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scope_path: Vec<String>,
    /// What was lost, such as a variable's name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// How many findings before it have the same rule, input, function, scope path and name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub occurrence: u32,
    /// How large the loss is; 0 when that has no meaning.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weight: u64,
    /// Where it is in the source.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
    /// Its line in the IR before the change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ir_line: Option<u32>,
    /// The few lines that show what was there.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub before: String,
    /// The same place afterwards.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub after: String,
    /// A shell command that shows it again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reproduce: Option<String>,
    /// Why it was set aside; only under `suppressed`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// Declares an enum together with its spelling in every format.
macro_rules! spelled {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal,)* }) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
        $(#[$meta])*
        pub enum $name {
            $($(#[$doc])* #[serde(rename = $word)] $variant,)*
        }

        impl $name {
            /// Its spelling in reports.
            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }
    };
}

spelled! {
    /// How much a finding matters, the gravest first.
    Level {
        /// Fails the run unless the baseline has it.
        Error = "error",
        /// Suspect, but does not fail the run.
        Warning = "warning",
        /// Worth knowing.
        Note = "note",
    }
}

spelled! {
    /// What a rule protects.
    Kind {
        /// A function's description.
        Subprogram = "subprogram",
        /// A lexical block, an inlined frame or a position's file.
        Scope = "scope",
        /// A parameter's value.
        Parameter = "parameter",
        /// A local or global variable's value.
        Variable = "variable",
        /// An instruction's source position.
        Location = "location",
        /// A source label.
        Label = "label",
        /// That the debug info which is there is well formed.
        Integrity = "integrity",
    }
}

spelled! {
    /// Where a loss shows.
    Stage {
        /// In the IR.
        Ir = "ir",
        /// In an object file.
        Dwarf = "dwarf",
    }
}

spelled! {
    /// Whether the baseline has a finding.
    #[derive(Default)]
    Novelty {
        /// It does not, or there is no baseline.
        #[default]
        New = "new",
        /// It does.
        Known = "known",
    }
}

spelled! {
    /// Whether an input was checked to the end.
    Status {
        /// It was.
        Checked = "checked",
        /// It holds nothing to check.
        Skipped = "skipped",
        /// It could not be checked.
        Failed = "failed",
    }
}

/// A position in a source file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Source {
    /// The path as the debug info spells it, made relative if it is under the folder of the run.
    pub file: String,
    /// 0 when unknown.
    pub line: u32,
    /// 0 when unknown.
    pub column: u32,
}

/// An entry of the baseline that is no longer found.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Fixed {
    /// The rule that it broke.
    pub rule: String,
    /// Where the loss showed.
    pub stage: Stage,
    /// The input's relative path.
    pub input: String,
    /// The symbol, without any hash.
    pub function: String,
    /// The scope path and the name of what was lost.
    pub what: String,
    /// The fingerprint that it had.
    pub fingerprint: String,
    /// The named check whose baseline has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub check: Option<String>,
}

/// What became of one input.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Input {
    /// Its relative path.
    pub input: String,
    /// The named check that examined it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub check: Option<String>,
    /// Whether it was checked to the end.
    pub status: Status,
    /// Why it was skipped or failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The last stage examined.
    pub totals: Totals,
    /// Location coverage, from `audit`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coverage: Option<Coverage>,
    /// Legitimate disappearances, by reason.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub excused: BTreeMap<String, u64>,
    /// What could not be judged or transformed, by obstacle.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub undecided: BTreeMap<String, u64>,
    /// What the later side of a `diff` gained, by kind.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub gained: BTreeMap<String, u64>,
    /// A unified diff of the functions that changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub view: Option<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
