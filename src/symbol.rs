//! What a symbol's spelling says: its readable form, and the part that is stable across builds.

use std::borrow::Cow;
use std::fmt;

/// The symbol as its programmer would write it. One that is not mangled comes back unchanged.
pub fn demangle(symbol: &str) -> Cow<'_, str> {
    if let Ok(rust) = rustc_demangle::try_demangle(symbol) {
        return format!("{rust:#}").into();
    }
    let (base, suffix) = symbol.split_at(symbol.find('.').unwrap_or(symbol.len()));
    // Without the prefix test, a C function called `i` would demangle as the type `int`.
    base.trim_start_matches('_')
        .starts_with('Z')
        .then(|| demangle_cxx(base))
        .flatten()
        .map_or(symbol.into(), |name| format!("{name}{suffix}").into())
}

/// `None` too for a name that is too long to read: each substitution in a symbol can double it.
fn demangle_cxx(symbol: &str) -> Option<String> {
    const MOST_BYTES: usize = 1 << 16;
    struct Bounded(String);
    impl fmt::Write for Bounded {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0.push_str(text);
            if self.0.len() > MOST_BYTES { Err(fmt::Error) } else { Ok(()) }
        }
    }
    let mut name = Bounded(String::new());
    cpp_demangle::Symbol::new(symbol).ok()?.structured_demangle(&mut name, &Default::default()).ok()?;
    Some(name.0)
}

/// The names by which a user may call a function that demangles to `readable`: with its parameters, and without.
pub(crate) fn spellings(readable: &str) -> impl Iterator<Item = &str> {
    // The parameters may not be the first parenthesis: `(anonymous namespace)::f(int)`.
    let bare = readable.match_indices('(').map(|(end, _)| &readable[..end]).filter(|name| !name.is_empty());
    std::iter::once(readable).chain(bare)
}

/// The symbol without the suffix that makes a local one unique to its module.
pub(crate) fn without_module_hash(symbol: &str) -> &str {
    let is_mark = |&dot: &usize| symbol[dot..].starts_with(".llvm.") || symbol[dot..].starts_with(".__uniq.");
    memchr::memchr_iter(b'.', symbol.as_bytes()).find(is_mark).map_or(symbol, |dot| &symbol[..dot])
}

/// The symbol without the hashes that rustc and ThinLTO change from build to build.
pub fn stable(symbol: &str) -> Cow<'_, str> {
    let symbol = without_module_hash(symbol);
    // An outliner may name its function after a block, whose tag (`-12_`) counts the functions above it.
    let is_tag = |rest: &str| rest.split_once('_').is_some_and(|(number, _)| number.parse::<u32>().is_ok());
    let symbol = symbol.rsplit_once('-').filter(|(_, rest)| is_tag(rest)).map_or(symbol, |(stem, _)| stem);
    match rustc_demangle::try_demangle(symbol) {
        Ok(rust) => format!("{rust:#}").into(),
        Err(_) => symbol.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn demangles_cxx_and_rust_and_leaves_c_alone() {
        assert_eq!(demangle("_Z3addii.clone"), "add(int, int).clone");
        assert_eq!(demangle("_ZN4core3fmt5write17h0123456789abcdefE"), "core::fmt::write");
        assert_eq!(demangle("i"), "i");
    }

    #[test]
    fn a_name_that_doubles_at_each_step_stays_mangled() {
        let steps: String = "0123456789ABCDEFGHIJ".chars().map(|last| format!("S_IS{last}_S{last}_E")).collect();
        let symbol = format!("_Z1f1aIiiE{steps}");
        assert_eq!(demangle(&symbol[..20]), "f(a<int, int>, a<a<int, int>, a<int, int> >)");
        assert_eq!(demangle(&symbol), symbol);
    }

    #[test]
    fn a_function_is_spelt_with_and_without_its_parameters() {
        let readable = demangle("_ZN12_GLOBAL__N_11hEi");
        assert!(spellings(&readable).eq(["(anonymous namespace)::h(int)", "(anonymous namespace)::h"]));
    }

    #[test]
    fn stable_names_drop_hashes_only() {
        assert_eq!(stable("_ZN1a1b17h0123456789abcdefE"), stable("_ZN1a1b17hfedcba9876543210E"));
        assert_eq!(stable("walk.llvm.1234"), "walk");
        assert_eq!(stable("pay.2.fail-3_"), stable("pay.2.fail-4_"));
        assert_ne!(stable("_Z1fi"), stable("_Z1fl"));
    }
}
