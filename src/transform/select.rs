//! Picking functions by name.

use globset::{Glob, GlobSet};

use super::options::{Error, Options};
use crate::ir::Function;
use crate::symbol::{demangle, spellings};

/// The options `only=GLOB` and `skip=GLOB`.
#[derive(Debug, Default)]
pub(super) struct Selection {
    only: GlobSet,
    skip: GlobSet,
}

impl Selection {
    pub fn from_options(options: &mut Options) -> Result<Self, Error> {
        Ok(Self { only: globs(options, "only")?, skip: globs(options, "skip")? })
    }

    /// Whether no function is left out.
    pub fn is_everything(&self) -> bool {
        self.only.is_empty() && self.skip.is_empty()
    }

    /// Whether `function` is a definition that is picked by its symbol, or by its name with or without parameters.
    pub fn picks(&self, function: &Function) -> bool {
        if self.is_everything() || !function.is_definition() {
            return function.is_definition();
        }
        let symbol = function.symbol.name.text();
        let readable = demangle(&symbol);
        let matches =
            |globs: &GlobSet| globs.is_match(&*symbol) || spellings(&readable).any(|name| globs.is_match(name));
        (self.only.is_empty() || matches(&self.only)) && !matches(&self.skip)
    }
}

fn globs(options: &mut Options, key: &'static str) -> Result<GlobSet, Error> {
    let globs: Result<Vec<Glob>, _> = options.values(key)?.into_iter().map(Glob::new).collect();
    globs.and_then(GlobSet::new).map_err(|error| options.invalid(key, &format!("must be a name or a glob: {error}")))
}
