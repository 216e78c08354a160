//! Reading and editing attribute lists, which may be spelt in place or through groups such as `#0`.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::ir::{AttributeGroup, Module, Source, attributes};

/// A module's attribute groups.
#[derive(Debug)]
pub(super) struct Groups<'a> {
    source: &'a Source,
    members: FxHashMap<&'a str, Vec<&'a str>>,
    /// The groups that edits have added, by their text.
    added: FxHashMap<String, &'a str>,
    next_number: u64,
}

/// An attribute's name without its argument.
pub(super) fn key(attribute: &str) -> &str {
    attribute.split(['(', '=', ' ']).next().unwrap_or(attribute)
}

/// Whether a list with no groups, such as a parameter's, has one of `keys`.
pub(super) fn has_any(list: &str, keys: &[&str]) -> bool {
    attributes(list).any(|attribute| keys.contains(&key(attribute)))
}

impl<'a> Groups<'a> {
    pub fn of(module: &Module<'a>) -> Self {
        let mut members: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for group in &module.attribute_groups {
            members.entry(group.name).or_default().extend(attributes(group.text));
        }
        let highest = members.keys().filter_map(|name: &&str| name[1..].parse::<u32>().ok()).max();
        let next_number = highest.map_or(0, |number| u64::from(number) + 1);
        Self { source: module.source, members, added: FxHashMap::default(), next_number }
    }

    /// Every attribute in `list`, with those of its groups.
    pub fn expand(&self, list: &'a str) -> impl Iterator<Item = &'a str> {
        attributes(list).flat_map(|attribute| {
            let members = self.members.get(attribute).into_iter().flatten().copied();
            members.chain((!attribute.starts_with('#')).then_some(attribute))
        })
    }

    /// Whether `list` or one of its groups has one of `keys`.
    pub fn has_any(&self, list: &'a str, keys: &[&str]) -> bool {
        self.expand(list).any(|attribute| keys.contains(&key(attribute)))
    }

    /// `list` without the attributes called `keys`. Any group that this takes is added to `groups`.
    pub fn without(&mut self, list: &'a str, keys: &[&str], groups: &mut Vec<AttributeGroup<'a>>) -> &'a str {
        if !self.has_any(list, keys) {
            return list;
        }
        let is_kept = |attribute: &&str| !keys.contains(&key(attribute));
        let kept = attributes(list).filter(is_kept).filter_map(|attribute| match self.members.get(attribute) {
            Some(members) => self.group(members.iter().copied().filter(is_kept).collect(), groups),
            None => Some(attribute),
        });
        let kept: SmallVec<[&str; 2]> = kept.collect();
        self.source.keep(kept.join(" "))
    }

    /// A group of `members`; `None` if there are none, as LLVM refuses an empty group.
    fn group(&mut self, members: Vec<&'a str>, groups: &mut Vec<AttributeGroup<'a>>) -> Option<&'a str> {
        let text = Some(members.join(" ")).filter(|text| !text.is_empty())?;
        Some(self.added.entry(text).or_insert_with_key(|text| {
            let name = self.source.keep(format!("#{}", self.next_number));
            self.next_number += 1;
            self.members.insert(name, members);
            groups.push(AttributeGroup { name, text: self.source.keep(text.clone()) });
            name
        }))
    }
}
