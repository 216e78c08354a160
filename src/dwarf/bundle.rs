//! The objects of one file that are measured together: all of them, unless the file is universal.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::container::members;
use super::{Absence, Error, Member, Store};

#[derive(Debug)]
pub(crate) struct Bundle<'a> {
    /// Never empty.
    pub members: Vec<Member<'a>>,
}

impl<'a> Bundle<'a> {
    /// One for each architecture of the file at `path`.
    pub fn all(store: &'a Store, path: &Path) -> Result<Vec<Self>, Error> {
        let members = members(store, path)?;
        Ok(members.chunk_by(|a, b| a.slice == b.slice).map(|members| Self { members: members.to_vec() }).collect())
    }

    pub fn slice(&self) -> Option<&str> {
        self.members[0].slice.as_deref()
    }

    /// What reports call it, if they call its file `file`.
    pub fn name(&self, file: &str) -> String {
        self.slice().map_or_else(|| file.to_owned(), |slice| format!("{file}({slice})"))
    }

    /// A name for each member, no two alike, if the bundle's is `name`.
    pub fn labels(&self, name: &str) -> Vec<String> {
        let mut seen = FxHashMap::<&str, u32>::default();
        let labels = self.members.iter().map(|member| {
            let Some(member) = member.name.as_deref() else { return name.to_owned() };
            match *seen.entry(member).and_modify(|count| *count += 1).or_insert(1) {
                1 => format!("{name}({member})"),
                count => format!("{name}({member}#{count})"),
            }
        });
        labels.collect()
    }

    /// False for the sources, scripts and data that any build folder holds.
    pub fn is_worth_listing(&self) -> bool {
        let first = &self.members[0];
        first.name.is_some()
            || first.is_named_like_an_object()
            || !matches!(first.other_kind(), Some(Absence::NotAnObject | Absence::Empty))
    }
}

/// Whether the file is an object, a debug file or an archive of them, by its contents.
pub(crate) fn holds_objects(path: &Path) -> bool {
    members(&Store::default(), path).is_ok_and(|all| all.iter().any(|member| member.other_kind().is_none()))
}
