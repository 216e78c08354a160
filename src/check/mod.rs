//! The rule catalogue: inventories in, findings out.
//!
//! The checker judges from outside. It sees two inventories and nothing of how one became the
//! other, and it judges only code that survives.

pub(crate) mod defects;
mod finding;
mod phrases;
mod positional;
pub mod rules;
pub(crate) mod structure;

pub use finding::{Evidence, Excuse, Finding, Outcome, SourcePlace};
pub use rules::{Kind, Level, Rule};

use crate::inventory::{Inventory, Medium};

/// Where the debug info under test came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Provenance {
    /// `instrument` made it up, so it describes values that no source variable would.
    Synthetic,
    /// A compiler emitted it.
    Original,
}

/// What `after` lost of the debug info in `before`, and the defects that it gained.
pub fn compare(before: &Inventory, after: &Inventory, provenance: Provenance) -> Outcome {
    match (before.medium, after.medium) {
        (Medium::Ir, Medium::Ir) => positional::compare(before, after),
        _ => structure::compare(before, after, provenance),
    }
}
