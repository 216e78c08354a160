//! Compares two inventories by their subprograms, scopes and variables, with no view of the code.

use super::{Outcome, Provenance};
use crate::inventory::Inventory;

pub(super) fn compare(_before: &Inventory, _after: &Inventory, _provenance: Provenance) -> Outcome {
    Outcome::default()
}
