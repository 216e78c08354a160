//! What a symbol's spelling says: its readable form, and the part that is stable across builds.

use std::borrow::Cow;

/// The symbol as its programmer would write it. One that is not mangled comes back unchanged.
pub fn demangle(symbol: &str) -> Cow<'_, str> {
    if let Ok(rust) = rustc_demangle::try_demangle(symbol) {
        return format!("{rust:#}").into();
    }
    let (base, suffix) = symbol.split_at(symbol.find('.').unwrap_or(symbol.len()));
    // Without the prefix test, a C function called `i` would demangle as the type `int`.
    base.trim_start_matches('_')
        .starts_with('Z')
        .then(|| cpp_demangle::Symbol::new(base).ok()?.demangle().ok())
        .flatten()
        .map_or(symbol.into(), |name| format!("{name}{suffix}").into())
}

/// The symbol without the hashes that rustc and ThinLTO change from build to build.
pub fn stable(symbol: &str) -> Cow<'_, str> {
    let symbol = [".llvm.", ".__uniq."].iter().fold(symbol, |rest, mark| rest.split(mark).next().unwrap_or(rest));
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
    fn stable_names_drop_hashes_only() {
        assert_eq!(stable("_ZN1a1b17h0123456789abcdefE"), stable("_ZN1a1b17hfedcba9876543210E"));
        assert_eq!(stable("walk.llvm.1234"), "walk");
        assert_ne!(stable("_Z1fi"), stable("_Z1fl"));
    }
}
