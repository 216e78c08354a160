//! Counts of what an inventory holds.

use super::{Function, Inventory, Medium, ScopeKind};

/// How much live code and debug info was examined.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Totals {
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

impl Totals {
    /// Counts a whole inventory.
    pub fn of(inventory: &Inventory) -> Self {
        let mut totals = Self::default();
        for function in &inventory.functions {
            totals.add_function(function, inventory.medium);
        }
        totals
    }

    fn add_function(&mut self, function: &Function, _medium: Medium) {
        for scope in &function.scopes {
            match scope.kind {
                ScopeKind::Subprogram(_) => self.subprograms += 1,
                ScopeKind::Inlined { .. } => self.inlined_instances += 1,
                ScopeKind::Block(_) => self.scopes += 1,
            }
        }
        for variable in &function.variables {
            match variable.argument {
                Some(_) => self.parameters += 1,
                None => self.variables += 1,
            }
        }
    }
}
