//! Finds a module's source files from the current folder.
//!
//! A file is recorded from the folder that it was compiled in. That folder may be on another machine
//! or in a checkout that has moved, so only its end is trusted.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use crate::ir::Module;

pub(super) struct Sources {
    compiled_in: Vec<PathBuf>,
    located: FxHashMap<String, String>,
}

impl Sources {
    pub fn of(module: &Module) -> Self {
        let metadata = &module.metadata;
        let folder = |unit| metadata.get(metadata.get(unit)?.reference("file")?)?.field("directory")?.string();
        let mut compiled_in: Vec<PathBuf> =
            module.named("llvm.dbg.cu").filter_map(folder).map(|it| (*it).into()).collect();
        compiled_in.sort();
        compiled_in.dedup();
        Self { compiled_in, located: FxHashMap::default() }
    }

    /// The longest end of the file's whole path that exists here; the file as recorded if none does.
    pub fn locate(&mut self, file: String) -> String {
        let find = |file: &String| {
            let own_parts = Path::new(file).iter().filter(|&part| part != ".." && part != ".").count();
            let in_folder = |folder: &PathBuf| {
                let whole = path_clean::clean(folder.join(file));
                let most_cut = whole.iter().count().saturating_sub(own_parts);
                let mut ends = (0..=most_cut).map(|cut| whole.iter().skip(cut).collect::<PathBuf>());
                ends.find(|end| end.is_relative() && end.is_file())
            };
            self.compiled_in.iter().find_map(in_folder).map_or_else(|| file.clone(), |end| end.to_string_lossy().into())
        };
        self.located.entry(file).or_insert_with_key(find).clone()
    }
}
