//! Wording that the findings of both checkers share.

use crate::inventory::{Function, Totals};
use crate::words::counted;

/// How a message refers to a parameter or variable.
pub(super) fn describe(name: &str, is_parameter: bool) -> String {
    let noun = if is_parameter { "parameter" } else { "variable" };
    if name.is_empty() { format!("an unnamed {noun}") } else { format!("{noun} `{name}`") }
}

/// The end of a message about a lost subprogram, which counts what went with it.
pub(super) fn taken_along(function: &Function) -> String {
    let totals = Totals::entries_of(function);
    let counts = [
        (totals.parameters, "parameter"),
        (totals.variables, "variable"),
        (totals.scopes, "block"),
        (totals.inlined_instances, "inlined frame"),
    ];
    let taken = counts.into_iter().filter(|&(count, _)| count > 0);
    let taken: Vec<_> = taken.map(|(count, noun)| counted(count, noun)).collect();
    if taken.is_empty() { String::new() } else { format!("; gone with the subprogram: {}", taken.join(", ")) }
}
