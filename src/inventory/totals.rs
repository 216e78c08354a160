//! Counts of what an inventory holds.

use std::ops::AddAssign;

use super::{Function, Inventory, Medium, Ruler, ScopeKind};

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
            totals += Self::entries_of(function);
            if inventory.medium == Medium::Dwarf {
                let ruler = Ruler::of_code(function);
                for reach in function.variables.iter().map(|variable| ruler.reach(variable)) {
                    totals.scope_bytes += u64::from(reach.scope);
                    totals.covered_bytes += u64::from(reach.covered);
                }
            }
        }
        totals
    }

    /// Counts one function's scopes and variables, and leaves the bytes at 0.
    pub(crate) fn entries_of(function: &Function) -> Self {
        let mut totals = Self::default();
        for scope in &function.scopes {
            match scope.kind {
                ScopeKind::Subprogram(_) => totals.subprograms += 1,
                ScopeKind::Inlined { .. } => totals.inlined_instances += 1,
                ScopeKind::Block(_) => totals.scopes += 1,
            }
        }
        for variable in &function.variables {
            match variable.argument {
                Some(_) => totals.parameters += 1,
                None => totals.variables += 1,
            }
        }
        totals
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.subprograms += other.subprograms;
        self.inlined_instances += other.inlined_instances;
        self.scopes += other.scopes;
        self.parameters += other.parameters;
        self.variables += other.variables;
        self.scope_bytes += other.scope_bytes;
        self.covered_bytes += other.covered_bytes;
    }
}
