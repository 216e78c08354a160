//! Decides which subprogram and which symbol own each piece of code.
//!
//! A linker leaves three things behind. Copies of an inline function may all point at the one that
//! it kept. Functions that it folded either share an address, or have lost theirs while their
//! symbols live on. And discarded code gets address 0, where firmware has live code too.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::defect;
use crate::dwarf::{AddressRange, Image, Symbol};
use crate::inventory::{Defect, DefectKind, Function, Role, Text};

/// A subprogram's claim to some code.
pub(super) struct Claim<'a, T> {
    /// Sorted, and never empty.
    pub code: SmallVec<[AddressRange; 1]>,
    pub symbol: Text<'a>,
    /// Assemblers give each alias a subprogram of its own.
    pub is_assembly: bool,
    pub digest: Option<T>,
}

fn plain<'s>(image: &Image, symbol: &'s str) -> &'s str {
    symbol.strip_prefix('_').filter(|_| image.symbols.underscored).unwrap_or(symbol)
}

/// The symbol of a function that has `code` and is called `own` by its subprogram.
pub(super) fn symbol_for<'i, 'a>(image: &'i Image<'a>, code: &[AddressRange], own: &str) -> Option<&'i Symbol<'a>> {
    /// So many aliases are searched for a likeness. Only an exact match is found among more.
    const CROWD: usize = 64;

    if image.symbols.demangled && !own.is_empty() {
        return None;
    }
    let at_starts = || code.iter().map(|range| Symbol::at(&image.symbols.functions, range.start));
    let spelled: Text = if image.symbols.underscored { format!("_{own}").into() } else { own.into() };
    let exact = at_starts().find_map(|here| here.get(here.binary_search_by(|found| found.name.cmp(&spelled)).ok()?));
    exact.or_else(|| {
        // Compilers add suffixes such as `.isra.0` to a function, and `.cold` to its second part.
        let rank = |symbol: &&Symbol| (symbol.name.contains(".cold"), !symbol.name.contains(own), symbol.name.len());
        at_starts().flat_map(|here| here.iter().take(CROWD)).min_by_key(rank)
    })
}

/// The symbol of a function that has `code`, if it takes no name to tell.
pub(super) fn sole_symbol<'i, 'a>(image: &'i Image<'a>, code: &[AddressRange]) -> Option<&'i Symbol<'a>> {
    let &[only] = code else { return None };
    let [symbol] = Symbol::at(&image.symbols.functions, only.start) else { return None };
    (only.size() > 0 && !image.symbols.demangled && !image.may_be_discarded(only.start)).then_some(symbol)
}

/// Whether the symbols bear out a subprogram that is at an address which could mean "discarded".
pub(super) fn starts_here(image: &Image, code: AddressRange, own: &str) -> bool {
    let here = Symbol::at(&image.symbols.functions, code.start);
    let is_own = |symbol: &Symbol| {
        // gcc records no mangled name for a function that is local to its unit.
        symbol.name.starts_with("_Z") && symbol.name.contains(&format!("{}{own}", own.len()))
            || plain(image, &symbol.name)
                .strip_prefix(own)
                .is_some_and(|suffix| suffix.is_empty() || suffix.starts_with('.'))
    };
    here.iter().any(is_own) || image.symbols.functions.is_empty() && !image.symbols.demangled
}

/// The digests of the claims that stand, and the function symbols that are left without one.
pub(super) fn settle<'a, T>(
    image: &Image<'a>,
    claims: Vec<Claim<'a, T>>,
    discarded: &[Text<'a>],
    lines_only: &[AddressRange],
    defects: &mut Vec<Defect<'a>>,
) -> (Vec<T>, Vec<Function<'a>>) {
    let mut parts: Vec<(AddressRange, usize)> = Vec::with_capacity(claims.len());
    for (index, claim) in claims.iter().enumerate() {
        parts.extend(claim.code.iter().map(|&code| (code, index)));
    }
    parts.sort_unstable_by_key(|&(code, index)| (code.start, index));
    let stands = resolve_overlaps(&claims, &mut parts, defects);
    let undescribed = undescribed(image, &claims, &parts, discarded, lines_only, defects);
    let standing = claims.into_iter().zip(stands).filter_map(|(claim, stands)| claim.digest.filter(|_| stands));
    (standing.collect(), undescribed)
}

/// Whether each claim stands. Of several to the same code the first does, as in a debugger, and
/// the others leave `parts`.
fn resolve_overlaps<'a, T>(
    claims: &[Claim<'a, T>],
    parts: &mut Vec<(AddressRange, usize)>,
    defects: &mut Vec<Defect<'a>>,
) -> Vec<bool> {
    let (mut stands, mut reported) = (vec![true; claims.len()], vec![false; claims.len()]);
    let mut furthest: Option<(AddressRange, usize)> = None;
    for &(code, index) in &*parts {
        if !stands[index] {
            continue;
        }
        if let Some((earlier, owner)) = furthest.filter(|(earlier, _)| code.start < earlier.end) {
            let (claim, other) = (&claims[index], &claims[owner]);
            let is_same_code = code.start == earlier.start && claim.code[0].start == other.code[0].start;
            stands[index] = !is_same_code;
            let is_alias = claim.symbol == other.symbol || claim.is_assembly && other.is_assembly;
            if !is_alias && !std::mem::replace(&mut reported[index], true) {
                let how = if is_same_code { "is the same as" } else { "overlaps" };
                defects.push(overlap(&claim.symbol, &other.symbol, how));
            }
            if is_same_code || code.end <= earlier.end {
                continue;
            }
        }
        furthest = Some((code, index));
    }
    parts.retain(|&(_, index)| stands[index]);
    stands
}

fn overlap<'a>(function: &Text<'a>, other: &str, how: &str) -> Defect<'a> {
    let detail = format!("its code {how} that of `{}`", crate::symbol::demangle(other));
    defect(DefectKind::OverlappingSubprograms, function.clone(), "".into(), detail)
}

fn undescribed<'a, T>(
    image: &Image<'a>,
    claims: &[Claim<'a, T>],
    parts: &[(AddressRange, usize)],
    discarded: &[Text<'a>],
    lines_only: &[AddressRange],
    defects: &mut Vec<Defect<'a>>,
) -> Vec<Function<'a>> {
    let discarded: FxHashSet<&str> = discarded.iter().map(|symbol| &**symbol).collect();
    let (mut functions, mut uncovered) = (Vec::new(), Vec::<&Symbol>::new());
    let (mut ahead, mut covered_to) = (parts, None);
    for here in image.symbols.functions.chunk_by(|a, b| a.address == b.address) {
        let address = here[0].address;
        let mut owner = None;
        while let Some(((code, index), rest)) = ahead.split_first().filter(|((code, _), _)| code.start <= address) {
            report_uncovered(std::mem::take(&mut uncovered), defects);
            covered_to = covered_to.max(Some(code.end));
            owner = owner.or((code.start == address).then(|| &claims[*index]));
            ahead = rest;
        }
        let mut add = |symbol: &Symbol<'a>, role| {
            let underscored = image.symbols.underscored;
            functions.push(Function { symbol: symbol.name.clone(), role, underscored, ..Function::default() });
        };
        match owner {
            // With no symbol of the owner's own here, this is its cold part.
            Some(owner) if here.iter().any(|symbol| symbol.name == owner.symbol) => {
                for alias in here.iter().filter(|symbol| symbol.name != owner.symbol) {
                    add(alias, Role::AliasOf(owner.symbol.clone()));
                    if discarded.contains(plain(image, &alias.name)) && !is_variant(&alias.name, &owner.symbol) {
                        defects.push(overlap(&alias.name, &owner.symbol, "was folded into"));
                    }
                }
            }
            _ if covered_to.is_some_and(|end| address < end) => {}
            _ => {
                let mut symbols = here.iter().filter(|symbol| !is_padding(&symbol.name)).peekable();
                uncovered
                    .extend(symbols.peek().copied().filter(|_| AddressRange::holding(lines_only, address).is_none()));
                symbols.for_each(|symbol| add(symbol, Role::Definition));
            }
        }
    }
    report_uncovered(uncovered, defects);
    functions
}

/// A long run of functions without a subprogram has one cause, and is one defect.
fn report_uncovered<'a>(run: Vec<&Symbol<'a>>, defects: &mut Vec<Defect<'a>>) {
    const LONG: usize = 8;

    let uncovered =
        |symbol: &Symbol<'a>, detail| defect(DefectKind::UncoveredSymbol, symbol.name.clone(), "".into(), detail);
    match run[..] {
        [first, .., last] if run.len() >= LONG => {
            let (more, last) = (run.len() - 1, crate::symbol::demangle(&last.name));
            defects.push(uncovered(
                first,
                format!("no subprogram covers this function or the next {more}, up to `{last}`"),
            ));
        }
        _ => defects.extend(run.iter().map(|symbol| uncovered(symbol, "no subprogram covers this function".into()))),
    }
}

/// Such as the complete and the base constructor of one class.
fn is_variant(symbol: &str, other: &str) -> bool {
    crate::symbol::demangle(symbol) == crate::symbol::demangle(other)
}

/// The bytes before a function that Linux patches at run time, which have a function symbol too.
fn is_padding(symbol: &str) -> bool {
    symbol.starts_with("__pfx_") || symbol.starts_with("__cfi_")
}
