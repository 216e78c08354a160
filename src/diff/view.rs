//! The changed functions, as a unified diff of their listings.

use rayon::prelude::*;
use similar::{Algorithm, TextDiff};

use crate::check::structure::Pair;
use crate::inventory::listing::{Precision, facts};
use crate::inventory::{Function, Inventory, Medium};

/// Sorted by symbol.
pub(super) fn unified(before: &Inventory, after: &Inventory, changed: &[Pair]) -> String {
    let are_objects = (before.medium, after.medium) == (Medium::Dwarf, Medium::Dwarf);
    let precision = if are_objects { Precision::Percent } else { Precision::Presence };
    let listing = |function: &Function| {
        let mut lines = facts(function, precision);
        lines.sort_unstable();
        lines.iter().flat_map(|line| [line, "\n"]).collect::<String>()
    };
    let show = |pair: &Pair| {
        let (old, new) = (&before.functions[pair.before], &after.functions[pair.after]);
        // Under the later symbol, so that a new suffix does not change every line.
        let renamed = Function { symbol: new.symbol.clone(), underscored: new.underscored, code: None, ..old.clone() };
        let (old, new, symbol) = (listing(&renamed), listing(new), crate::words::printable(&new.symbol));
        let diff = TextDiff::configure().algorithm(Algorithm::Patience).diff_lines(&old, &new);
        diff.unified_diff().context_radius(1).header(&symbol, &symbol).to_string()
    };
    let mut views: Vec<String> = changed.par_iter().map(show).collect();
    views.par_sort_unstable();
    views.concat()
}
