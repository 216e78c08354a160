//! Split DWARF: from a skeleton unit to its other half in a `.dwo` or `.dwp` file.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::companion::{Search, homes};
use super::layout::Layout;
use super::sections::{Half, Sections};
use super::unit::{Unit, UnitRef, Units};
use super::{Error, Slice, Store};

type Package<'a> = gimli::DwarfPackage<Slice<'a>>;

/// Where one object's split units may be.
pub(super) struct Splits<'a> {
    /// The object, and the file that has its skeletons.
    owners: [PathBuf; 2],
    debug_folders: Vec<PathBuf>,
    /// The package, or its name and what is wrong with it.
    package: OnceLock<Result<Option<Package<'a>>, (PathBuf, String)>>,
}

/// A split unit, and the sections around it.
pub(super) struct Split<'a> {
    pub units: Units<'a>,
    pub unit: Unit<'a>,
}

impl<'a> Splits<'a> {
    pub fn new(owners: [PathBuf; 2], debug_folders: &[PathBuf]) -> Self {
        Self { owners, debug_folders: debug_folders.to_owned(), package: OnceLock::new() }
    }

    /// The other half of `skeleton`; `None` if it is a whole unit.
    pub fn resolve(
        &self,
        store: &'a Store,
        holder: &object::File<'a>,
        skeleton: UnitRef<'_, 'a>,
    ) -> Result<Option<Split<'a>>, Error> {
        // A skeleton without code stands for a Clang module, or for a unit of data.
        let (Some(id), Some(name), true) = (skeleton.unit.raw.dwo_id, skeleton.unit.dwo_name, skeleton.unit.has_code)
        else {
            return Ok(None);
        };
        let unusable = |path: &Path, problem| Error::Companion { role: "split DWARF", path: path.to_owned(), problem };
        let pick = |dwarf| {
            let units = Units::new(store, dwarf, None);
            let unit = units.open_split(skeleton.unit)?;
            Some(Split { units, unit })
        };
        let from_file = |file: &object::File<'a>| {
            let mut dwarf = Sections::load(store, file, &mut Layout::default(), Half::Split).ok()?.dwarf();
            dwarf.make_dwo(skeleton.dwarf());
            pick(dwarf)
        };

        // Not `get_or_init`: loading may run other tasks on this thread, and one of them may come here.
        let package = match self.package.get() {
            Some(package) => package,
            None => {
                let loaded = self.load_package(store);
                self.package.get_or_init(|| loaded)
            }
        };
        let package = package.as_ref().map_err(|(path, problem)| unusable(path, problem.clone()))?;
        let mut split = package.as_ref().and_then(|package| pick(package.find_cu(id, skeleton.dwarf()).ok()??));
        if split.is_none() && Half::Split.is_in(holder) {
            split = from_file(holder);
        }
        if split.is_none() {
            let name = super::path(name);
            let compiled_in = super::path(skeleton.unit.raw.comp_dir.map_or(&[], |folder| folder.slice()));
            let search = Search { store, folders: &self.debug_folders };
            let found = search.first(self.candidates(compiled_in, name), |_, file| {
                split = from_file(file);
                split.is_some()
            });
            let also = if package.is_some() { ", and its .dwp package lacks the unit" } else { "" };
            found.map_err(|problem| unusable(name, problem + also))?;
        }
        Ok(split)
    }

    /// Where the compiler put the file, and then ever shorter ends of that path beside the object.
    fn candidates(&self, compiled_in: &Path, name: &Path) -> impl Iterator<Item = PathBuf> {
        let recorded = compiled_in.join(name);
        let parts: Vec<_> = recorded.iter().filter(|&part| part != "/").map(ToOwned::to_owned).collect();
        let folders = self.owners.iter().flat_map(|owner| homes(owner)).chain(self.debug_folders.iter().cloned());
        let moved = folders.flat_map(move |folder| {
            let ends = (parts.len().saturating_sub(32)..parts.len()).map(|skip| PathBuf::from_iter(&parts[skip..]));
            ends.map(|end| folder.join(end)).collect::<Vec<_>>()
        });
        [recorded].into_iter().chain(moved)
    }

    fn load_package(&self, store: &'a Store) -> Result<Option<Package<'a>>, (PathBuf, String)> {
        let real = self.owners[0].canonicalize().ok();
        let elsewhere = self.debug_folders.iter().filter_map(|folder| Some(folder.join(self.owners[0].file_name()?)));
        let owners = self.owners.iter().cloned().chain(real).chain(elsewhere);
        let Some(path) = owners.map(|owner| owner.with_added_extension("dwp")).find(|path| path.is_file()) else {
            return Ok(None);
        };
        let load = || {
            let file = object::File::parse(store.read(&path).map_err(Error::Unreadable)?)?;
            let sections = Sections::load(store, &file, &mut Layout::default(), Half::Split)?;
            let empty = sections.get(gimli::SectionId::DebugTypes);
            Package::load(|id| Ok(sections.get(id)), empty)
                .map_err(|error: gimli::Error| Error::Damaged(error.to_string()))
        };
        let name = PathBuf::from(path.file_name().unwrap_or_default());
        load().map(Some).map_err(|error| (name, format!("is unusable: {error}")))
    }
}
