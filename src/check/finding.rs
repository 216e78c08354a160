//! What a check returns.

use std::collections::BTreeMap;

use super::rules::{Level, Rule};

/// One loss or defect, with one cause.
///
/// `rule`, `function`, `scope_path` and `name` identify it across runs, so the last two hold no
/// line number, `!N`, address or synthetic counter.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// The rule that it breaks.
    pub rule: &'static Rule,
    /// The rule's level, unless the circumstances lower it.
    pub level: Level,
    /// The symbol as it stands in the file; empty when it concerns no function.
    pub function: String,
    /// The inlined frames and blocks from the function down to what was lost, outermost first.
    pub scope_path: Vec<String>,
    /// What was lost: a variable's name, an opcode, or nothing for the function itself.
    pub name: String,
    /// One sentence for the user.
    pub message: String,
    /// Where it is in the source.
    pub source: Option<SourcePlace>,
    /// Where it is in the IR.
    pub evidence: Option<Evidence>,
    /// How large the loss is, for putting the largest first; 0 when that has no meaning.
    pub weight: u64,
}

impl Finding {
    /// A finding at the rule's own level, about `function` as a whole.
    pub fn new(rule: &'static Rule, function: &str, message: String) -> Self {
        Self {
            rule,
            level: rule.level,
            function: function.to_owned(),
            scope_path: Vec::new(),
            name: String::new(),
            message,
            source: None,
            evidence: None,
            weight: 0,
        }
    }
}

/// A position in a source file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SourcePlace {
    /// The path as the debug info spells it.
    pub file: String,
    /// 0 when unknown.
    pub line: u32,
    /// 0 when unknown.
    pub column: u32,
}

/// The few lines of IR that show a loss.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Evidence {
    /// The line of the `.ll` file that the earlier module was read from.
    pub ir_line: Option<u32>,
    /// The lines before the change.
    pub before: String,
    /// The same place after it.
    pub after: String,
}

/// Why something disappeared without being a loss, or could not be judged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Excuse(pub &'static str);

impl Excuse {
    /// A subprogram left with its function.
    pub const FUNCTION_DELETED: Self = Self("function deleted");
    /// A scope or its variables left with all of its code.
    pub const CODE_GONE: Self = Self("no code left in scope");
}

/// The verdict on one pair of inventories.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Outcome {
    /// Losses and defects, in an order that depends only on the input.
    pub findings: Vec<Finding>,
    /// Legitimate disappearances, counted by reason.
    pub excused: BTreeMap<Excuse, u64>,
    /// What the checker could not judge either way, counted by obstacle.
    pub undecided: BTreeMap<Excuse, u64>,
}

impl Outcome {
    /// Counts `count` legitimate disappearances.
    pub fn excuse(&mut self, reason: Excuse, count: u64) {
        if count > 0 {
            *self.excused.entry(reason).or_default() += count;
        }
    }

    /// Counts one thing that could not be judged.
    pub fn leave_undecided(&mut self, obstacle: Excuse) {
        *self.undecided.entry(obstacle).or_default() += 1;
    }

    /// Adds everything in `other`.
    pub fn absorb(&mut self, other: Self) {
        self.findings.extend(other.findings);
        for (reason, count) in other.excused {
            self.excuse(reason, count);
        }
        for (obstacle, count) in other.undecided {
            *self.undecided.entry(obstacle).or_default() += count;
        }
    }
}
