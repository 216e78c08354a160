//! Selects functions by name and by source path.

use globset::{GlobBuilder, GlobSet};

use crate::inventory::Function;
use crate::symbol;

/// Selects the functions that match any of its names and any of its paths. The default selects all.
#[derive(Debug, Clone, Default)]
pub struct Filter {
    names: Option<GlobSet>,
    paths: Option<GlobSet>,
}

impl Filter {
    /// A name is matched against the symbol, its demangled form and the name in the source. A path
    /// is matched against any run of parts of the function's source file or of its unit's.
    pub fn new(names: &[String], paths: &[String]) -> Result<Self, globset::Error> {
        let glob = |pattern: &str| GlobBuilder::new(pattern).build();
        // `operator[]` and `{closure#0}` are names, whatever a glob makes of them.
        let name_globs =
            names.iter().flat_map(|name| [glob(&globset::escape(name))].into_iter().chain(glob(name).ok().map(Ok)));
        let path_globs = paths.iter().flat_map(|path| {
            let path = path.trim_start_matches("./").trim_end_matches('/');
            [path.to_owned(), format!("{path}/**"), format!("**/{path}"), format!("**/{path}/**")]
                .map(|pattern| glob(&pattern))
        });
        let set = |globs: Vec<_>| (!globs.is_empty()).then(|| GlobSet::new(globs)).transpose();
        Ok(Self {
            names: set(name_globs.collect::<Result<_, _>>()?)?,
            paths: set(path_globs.collect::<Result<_, _>>()?)?,
        })
    }

    pub(super) fn is_everything(&self) -> bool {
        self.names.is_none() && self.paths.is_none()
    }

    pub(super) fn selects(&self, function: &Function) -> bool {
        let (name, file) = function.subprogram().map_or(("", ""), |subprogram| (&subprogram.name, &subprogram.file));
        let has_name = |names: &GlobSet| {
            [&*function.symbol, function.plain_symbol(), name].iter().any(|name| names.is_match(name))
                || symbol::spellings(&symbol::demangle(function.plain_symbol())).any(|name| names.is_match(name))
        };
        self.paths.as_ref().is_none_or(|paths| paths.is_match(file) || paths.is_match(&*function.unit))
            && self.names.as_ref().is_none_or(has_name)
    }
}
