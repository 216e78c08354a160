//! One spelling for all the types, and for all the attribute lists, that the comparator takes as equal.

use rustc_hash::FxHashMap;

use crate::ir::{Name, Type};
use crate::transform::attributes::key;
use crate::transform::context::Context;

/// How deeply types may nest, which bounds the recursion.
const MAX_DEPTH: usize = 200;
/// These attributes take a type.
const TYPED: [&str; 6] = ["byval", "byref", "sret", "inalloca", "preallocated", "elementtype"];
/// What is longer stands as its digest, so that types which nest cost no more than their definitions.
const MAX_SPELLING_BYTES: usize = 64;

/// Remembers the spellings that one thread has worked out.
pub(super) struct Spellings<'c, 'a> {
    context: &'c Context<'a>,
    types: FxHashMap<&'a str, String>,
    named: FxHashMap<Name<'a>, Structure>,
    lists: FxHashMap<&'a str, String>,
}

#[derive(Clone)]
struct Structure {
    spelling: String,
    height: usize,
}

impl<'c, 'a> Spellings<'c, 'a> {
    pub fn new(context: &'c Context<'a>) -> Self {
        Self { context, types: FxHashMap::default(), named: FxHashMap::default(), lists: FxHashMap::default() }
    }

    /// A type by its structure: structs have no names, and a plain pointer is the integer of its width.
    pub fn of_type(&mut self, text: &'a str) -> Option<&str> {
        if text.is_empty() || (text.starts_with('i') && !text.contains(['*', '('])) {
            return Some(text);
        }
        if !self.types.contains_key(text) {
            let structure = self.structure(&Type::parse(text)?, 0)?;
            self.types.insert(text, structure.spelling);
        }
        self.types.get(text).map(String::as_str)
    }

    /// A list of attributes as a set.
    pub fn of_attributes(&mut self, list: &'a str) -> Option<&str> {
        if list.is_empty() {
            return Some(list);
        }
        if !self.lists.contains_key(list) {
            let members = self.context.groups.expand(list).map(|attribute| self.of_attribute(attribute));
            let mut members: Vec<String> = members.collect::<Option<_>>()?;
            members.sort_unstable();
            members.dedup();
            self.lists.insert(list, shortened(members.join(" ")));
        }
        self.lists.get(list).map(String::as_str)
    }

    fn of_attribute(&mut self, attribute: &'a str) -> Option<String> {
        match attribute.split_once('(').filter(|_| TYPED.contains(&key(attribute))) {
            Some((key, ty)) => Some(format!("{key}({})", self.of_type(ty.strip_suffix(')')?)?)),
            None => Some(attribute.to_owned()),
        }
    }

    fn structure(&mut self, ty: &Type<'a>, depth: usize) -> Option<Structure> {
        let types = &self.context.types;
        let leaf = |spelling| Some(Structure { spelling, height: 0 });
        let (opening, parts): (String, Vec<&Type>) = match ty {
            _ if depth > MAX_DEPTH => return None,
            Type::Pointer { address_space: None, .. } => return leaf(format!("i{}", types.bits(ty)?)),
            Type::Pointer { address_space: Some(space), .. } => return leaf(format!("ptr({space})")),
            Type::Named(name) if !matches!(types.resolve(ty), Type::Named(_)) => {
                if !self.named.contains_key(name) {
                    let structure = self.structure(types.resolve(ty), depth)?;
                    self.named.insert(*name, structure);
                }
                // The limit holds whether or not this thread has met the type before.
                return self.named.get(name).filter(|known| depth + known.height <= MAX_DEPTH).cloned();
            }
            Type::Struct { fields, packed } => (format!("struct {packed}"), fields.iter().collect()),
            Type::Array { count, element } => (format!("array {count}"), vec![element]),
            Type::Vector { count, scalable, element } => (format!("vector {count} {scalable}"), vec![element]),
            Type::Function { returns, parameters, variadic } => {
                (format!("function {variadic}"), std::iter::once(&**returns).chain(parameters).collect())
            }
            _ => return leaf(ty.to_string()),
        };
        let (mut spelling, mut height) = (opening + "(", 0);
        for part in parts {
            let part = self.structure(part, depth + 1)?;
            spelling.extend([&part.spelling, ","]);
            height = height.max(part.height + 1);
        }
        Some(Structure { spelling: shortened(spelling + ")"), height })
    }
}

fn shortened(spelling: String) -> String {
    if spelling.len() <= MAX_SPELLING_BYTES {
        spelling
    } else {
        blake3::hash(spelling.as_bytes()).to_hex()[..32].to_owned()
    }
}
