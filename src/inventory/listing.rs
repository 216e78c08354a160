//! A function as lines of text that suit `diff` and version control.

use std::borrow::Cow;

use index_vec::IndexVec;

use super::{Function, Reach, Ruler, ScopeId, ScopeKind};
use crate::symbol;
use crate::words::printable;

/// A line names at most this many scopes, the innermost, so that its length has a bound.
const MAX_DEPTH: usize = 32;

/// How much to say about a variable's value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Precision {
    /// The share of its scope that it covers.
    Percent,
    /// Only whether it has one, which is all that IR and DWARF can agree on.
    Presence,
}

/// One line for the function and for each of its scopes and variables, in no particular order.
pub(crate) fn facts(function: &Function, precision: Precision) -> Vec<String> {
    let Some(subprogram) = function.subprogram() else { return Vec::new() };
    let stable = symbol::stable(function.plain_symbol());
    let readable = symbol::demangle(&stable);
    let title = printable(&readable);
    let names = scope_names(function);
    let path = |scope: ScopeId| {
        let mut chain = std::iter::successors(Some(scope), |&scope| function.scopes[scope].parent);
        let inner = chain.by_ref().take(MAX_DEPTH).filter(|&scope| scope != ScopeId::ROOT);
        let mut parts: Vec<&str> = inner.map(|scope| &*names[scope]).collect();
        parts.extend(chain.next().filter(|&scope| scope != ScopeId::ROOT).map(|_| "..."));
        parts.push(&title);
        parts.reverse();
        parts.join(" > ")
    };
    let paths: IndexVec<ScopeId, String> = function.scopes.indices().map(path).collect();

    let mut lines = Vec::with_capacity(function.scopes.len() + function.variables.len());
    for (scope, path) in function.scopes.iter().zip(&paths) {
        lines.push(match scope.kind {
            ScopeKind::Subprogram(_) if subprogram.file.is_empty() => format!("{path} : function"),
            ScopeKind::Subprogram(_) => format!("{path} : function in {}", printable(&subprogram.file)),
            ScopeKind::Block(_) => format!("{path} : block"),
            ScopeKind::Inlined { .. } => format!("{path} : inlined"),
        });
    }
    let ruler = Ruler::of_code(function);
    for variable in &function.variables {
        let kind = if variable.argument.is_some() { "parameter" } else { "variable" };
        let name = if variable.name.is_empty() { "(unnamed)".into() } else { printable(&variable.name) };
        lines.push(format!("{} : {kind} {name} {}", paths[variable.scope], value(ruler.reach(variable), precision)));
    }
    lines
}

/// An inlined frame is called after its callee, and a block after its first variable.
fn scope_names<'f>(function: &'f Function) -> IndexVec<ScopeId, Cow<'f, str>> {
    let callees =
        function.scopes.iter().map(|scope| scope.kind.subprogram().map(|callee| printable(callee.base_name())));
    let mut names: IndexVec<ScopeId, _> = callees.collect();
    for variable in &function.variables {
        names[variable.scope].get_or_insert_with(|| format!("{{{}}}", printable(&variable.name)).into());
    }
    names.into_iter().map(|name| name.unwrap_or("{}".into())).collect()
}

fn value(Reach { scope, covered, .. }: Reach, precision: Precision) -> Cow<'static, str> {
    match (precision, covered) {
        (Precision::Presence, 0) => "has no value".into(),
        (Precision::Presence, _) => "has a value".into(),
        (Precision::Percent, 0) => "0%".into(),
        // 0% and 100% are exact.
        (Precision::Percent, _) => format!("{}%", (100 * u64::from(covered) / u64::from(scope)).max(1)).into(),
    }
}
