//! Compares two modules instruction by instruction.

use super::Outcome;
use crate::inventory::Inventory;

pub(super) fn compare(_before: &Inventory, _after: &Inventory) -> Outcome {
    Outcome::default()
}
