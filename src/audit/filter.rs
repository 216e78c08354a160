//! Selects functions by name and by source path.

use std::path::Path;

use globset::{GlobBuilder, GlobSet};
use path_clean::PathClean;

use crate::inventory::Function;
use crate::symbol;

/// Selects the functions that match any of its names and any of its paths. The default selects all.
#[derive(Debug, Clone, Default)]
pub struct Filter {
    names: Option<GlobSet>,
    paths: Option<GlobSet>,
    /// The same paths, from the root.
    whole_paths: GlobSet,
}

impl Filter {
    /// A name is matched against the symbol, its demangled form and the name in the source. A path
    /// is matched against any run of parts of the function's source file or of its unit's, and, from
    /// the current folder, against where those were when it was compiled.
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
        let here = globset::escape(&std::env::current_dir().unwrap_or_default().to_string_lossy());
        let whole_globs = paths.iter().flat_map(|path| {
            let path = Path::new(&here).join(path).clean();
            [glob(&path.to_string_lossy()), glob(&path.join("**").to_string_lossy())]
        });
        let set = |globs: Vec<_>| (!globs.is_empty()).then(|| GlobSet::new(globs)).transpose();
        Ok(Self {
            names: set(name_globs.collect::<Result<_, _>>()?)?,
            paths: set(path_globs.collect::<Result<_, _>>()?)?,
            whole_paths: GlobSet::new(whole_globs.collect::<Result<Vec<_>, _>>()?)?,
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
        let is_there = |path| function.compiled_in.is_some_and(|it| self.whole_paths.is_match(it.join(path).clean()));
        let has_path = |paths: &GlobSet| [file, &function.unit].iter().any(|&it| paths.is_match(it) || is_there(it));
        self.paths.as_ref().is_none_or(has_path) && self.names.as_ref().is_none_or(has_name)
    }
}
