//! Visits every object among the inputs, and says why any file or member was passed over.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::Options;
use crate::dwarf::{Bundle, Error, Image, Member, Store};
use crate::files::Input;
use crate::inventory::from_dwarf::NO_FUNCTION;
use crate::report::{Progress, Status};

/// What a report calls an input: a file, a slice of one, or an archive member that was passed over.
pub(super) struct Part<T> {
    pub name: String,
    /// One for each object that had something to read.
    pub result: Result<Vec<T>, Status>,
}

pub(super) struct Visitor<'o> {
    options: &'o Options,
    real_inputs: OnceLock<FxHashSet<PathBuf>>,
}

impl<'o> Visitor<'o> {
    pub fn new(options: &'o Options) -> Self {
        Self { options, real_inputs: Default::default() }
    }

    /// Applies `read`, which gives `None` for an object in which it finds nothing, to each object.
    pub fn read_all<T: Send>(
        &self,
        inputs: &[Input],
        progress: &dyn Progress,
        read: impl Fn(&Image) -> Result<Option<T>, Error> + Sync,
    ) -> impl ParallelIterator<Item = Part<T>> {
        progress.started(inputs.len());
        // Each thread takes the next file when it is free, so that few are open at once.
        let mut parts: Vec<(usize, Vec<Part<T>>)> = (inputs.iter().enumerate().par_bridge())
            .map(|(index, input)| {
                let failed = |status| vec![Part { name: input.name.clone(), result: Err(status) }];
                let parts = Status::catch_bug(|| self.read_input(input, &read)).unwrap_or_else(failed);
                progress.finished(&input.name);
                (index, parts)
            })
            .collect();
        parts.sort_by_key(|&(index, _)| index);
        parts.into_par_iter().flat_map_iter(|(_, parts)| parts)
    }

    fn read_input<T: Send>(
        &self,
        input: &Input,
        read: &(impl Fn(&Image) -> Result<Option<T>, Error> + Sync),
    ) -> Vec<Part<T>> {
        let store = Store::default();
        let bundles = match Bundle::all(&store, &input.path) {
            Ok(bundles) => bundles,
            Err(error) => {
                return vec![Part { name: input.name.clone(), result: Err(Status::Failed(error.to_string())) }];
            }
        };
        let mut parts = Vec::new();
        for bundle in bundles.iter().filter(|bundle| input.named || bundle.is_worth_listing()) {
            let name = bundle.name(&input.name);
            let results: Vec<_> =
                bundle.members.par_iter().map(|member| self.read_member(input, &store, member, read)).collect();
            let (mut found, mut passed_over) = (Vec::new(), Vec::new());
            for (label, result) in bundle.labels(&name).into_iter().zip(results) {
                match result {
                    Ok(one) => found.push(one),
                    Err(status) => passed_over.push(Part { name: label, result: Err(status) }),
                }
            }
            if !found.is_empty() {
                parts.push(Part { name, result: Ok(found) });
            }
            parts.extend(passed_over);
        }
        // Whoever names a file expects it to be examined.
        if input.named && parts.iter().all(|part| part.result.is_err()) {
            for part in &mut parts {
                if let Err(Status::Skipped(reason)) = &part.result
                    && reason != NO_MATCH
                    && reason != NO_FUNCTION
                {
                    part.result = Err(Status::Failed(reason.clone()));
                    break;
                }
            }
        }
        parts
    }

    fn read_member<T>(
        &self,
        input: &Input,
        files_store: &Store,
        member: &Member,
        read: impl Fn(&Image) -> Result<Option<T>, Error>,
    ) -> Result<T, Status> {
        if let Some(other) = member.other_kind() {
            // A build that was cut short leaves an empty file.
            let is_cut_short = member.bytes.is_empty() && member.name.is_none();
            return Err(if is_cut_short { Status::Failed } else { Status::Skipped }(other.to_string()));
        }
        let failed = |error: Error| Status::Failed(error.to_string());
        // An archive's members must not pile up in memory. Only the file's store can hand back the file's pages.
        let own_store = Store::default();
        let store = if member.name.is_some() { &own_store } else { files_store };
        let image = Image::open(store, member, &self.options.debug_folders).map_err(failed)?;
        if let Some(absence) = image.absence() {
            return Err(Status::Skipped(absence.to_string()));
        }
        if let Some(debug_file) = image.debug_file().filter(|path| !input.named && self.is_input(path)) {
            let name = debug_file.file_name().unwrap_or_default().display();
            return Err(Status::Skipped(format!("its DWARF is in the debug file {name}, which is an input too")));
        }
        let nothing = if self.options.filter.is_everything() { NO_FUNCTION } else { NO_MATCH };
        read(&image).map_err(failed)?.ok_or_else(|| Status::Skipped(nothing.to_owned()))
    }

    fn is_input(&self, path: &Path) -> bool {
        let real = || self.options.all_inputs.iter().filter_map(|path| path.canonicalize().ok()).collect();
        path.canonicalize().is_ok_and(|path| self.real_inputs.get_or_init(real).contains(&path))
    }
}

const NO_MATCH: &str = "no function matches the filters";
