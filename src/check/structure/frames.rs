//! Sorts the inlined frames of a function's two sides into classes that mean the same.
//!
//! A class is a chain of callees. Against IR the places of the calls count too; between two
//! builds they do not, since any edit or other compiler moves them.

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use super::pairing::hash;
use crate::inventory::{Function, Position, ScopeId, ScopeKind, Subprogram};
use crate::symbol;

/// A finding's scope path holds at most this many frames, the innermost.
const MAX_PATH: usize = 32;

index_vec::define_index_type! {
    pub(super) struct ClassId = u32;
}

impl ClassId {
    /// The function's own frame.
    pub const ROOT: Self = Self::from_raw_unchecked(0);
}

/// Something that each side has one of.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Both<T> {
    pub before: T,
    pub after: T,
}

#[derive(Debug)]
pub(super) struct Class<'f> {
    pub parent: Option<ClassId>,
    /// The callee, without template arguments.
    pub name: &'f str,
    pub copies: Both<u32>,
}

/// One side of a function, with the frame and the class of each scope.
pub(super) struct Side<'f, 'a> {
    pub function: &'f Function<'a>,
    places: IndexVec<ScopeId, Place>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Place {
    /// The subprogram or inlined frame that the scope is, or is in.
    pub frame: ScopeId,
    pub class: ClassId,
    /// The line where that frame's function is defined.
    first_line: u32,
}

/// Remembers the stable form of each mangled name, which is slow to work out.
#[derive(Debug, Default)]
pub(super) struct Callees<'f>(FxHashMap<&'f str, u64>);

pub(super) struct Frames<'f, 'b, 'a> {
    /// A parent comes before its children.
    pub classes: IndexVec<ClassId, Class<'f>>,
    pub before: Side<'f, 'b>,
    pub after: Side<'f, 'a>,
}

/// What tells the frames inside one frame apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Naming {
    NameAndCall,
    MangledName,
    /// A side has no mangled names, as with line tables only.
    Name,
}

struct Sorter<'f, 'c> {
    naming: Naming,
    callees: &'c mut Callees<'f>,
    known: FxHashMap<(ClassId, u64, Position), ClassId>,
    classes: IndexVec<ClassId, Class<'f>>,
}

impl<'f, 'b, 'a> Frames<'f, 'b, 'a> {
    pub fn of(before: &'f Function<'b>, after: &'f Function<'a>, with_ir: bool, callees: &mut Callees<'f>) -> Self {
        let is_mangled = |function: &Function| {
            function
                .scopes
                .iter()
                .filter_map(|scope| scope.kind.subprogram())
                .any(|found| !found.linkage_name.is_empty())
        };
        let naming = if with_ir {
            Naming::NameAndCall
        } else if is_mangled(before) && is_mangled(after) {
            Naming::MangledName
        } else {
            Naming::Name
        };
        let root = Class { parent: None, name: "", copies: Both { before: 1, after: 1 } };
        let known = FxHashMap::with_capacity_and_hasher(before.scopes.len(), Default::default());
        let mut sorter = Sorter { naming, callees, known, classes: IndexVec::from_vec(vec![root]) };
        let before = sorter.sort(before, |copies| copies.before += 1);
        let after = sorter.sort(after, |copies| copies.after += 1);
        Self { classes: sorter.classes, before, after }
    }

    /// The callees from the function down to `class`.
    pub fn path(&self, class: ClassId) -> Vec<String> {
        let chain = std::iter::successors(Some(class), |&class| self.classes[class].parent);
        let inlined = chain.take_while(|&class| class != ClassId::ROOT).take(MAX_PATH);
        let mut path: Vec<_> = inlined.map(|class| self.classes[class].name.to_owned()).collect();
        path.reverse();
        path
    }
}

impl<'f> Sorter<'f, '_> {
    fn sort<'a>(&mut self, function: &'f Function<'a>, count: impl Fn(&mut Both<u32>)) -> Side<'f, 'a> {
        let mut places = IndexVec::<ScopeId, Place>::with_capacity(function.scopes.len());
        for (frame, scope) in function.scopes.iter_enumerated() {
            let first_line = scope.kind.subprogram().map_or(0, |subprogram| subprogram.line);
            places.push(match (&scope.kind, scope.parent.map(|parent| places[parent])) {
                (ScopeKind::Inlined { callee, call }, Some(outer)) => {
                    let class = self.class_of(outer, callee, *call);
                    count(&mut self.classes[class].copies);
                    Place { frame, class, first_line }
                }
                (_, Some(outer)) => outer,
                (_, None) => Place { frame, class: ClassId::ROOT, first_line },
            });
        }
        Side { function, places }
    }

    fn class_of(&mut self, outer: Place, callee: &'f Subprogram, call: Position) -> ClassId {
        let mangled = &*callee.linkage_name;
        let (identity, call) = match self.naming {
            Naming::NameAndCall => (hash(callee.base_name()), outer.relative(call)),
            Naming::MangledName if !mangled.is_empty() => {
                (*self.callees.0.entry(mangled).or_insert_with(|| hash(symbol::stable(mangled))), Position::default())
            }
            _ => (hash(callee.base_name()), Position::default()),
        };
        *self.known.entry((outer.class, identity, call)).or_insert_with(|| {
            self.classes.push(Class { parent: Some(outer.class), name: callee.base_name(), copies: Both::default() })
        })
    }
}

impl<'f, 'a> Side<'f, 'a> {
    pub fn place(&self, scope: ScopeId) -> Place {
        self.places[scope]
    }

    /// The source function that `scope` belongs to.
    pub fn subprogram(&self, scope: ScopeId) -> Option<&'f Subprogram<'a>> {
        self.function.scopes[self.places[scope].frame].kind.subprogram()
    }
}

impl Place {
    /// `line` counted from the start of the frame's function. Line 0 stays apart.
    pub fn relative_line(self, line: u32) -> u32 {
        if line == 0 { u32::MAX / 2 } else { line.wrapping_sub(self.first_line) }
    }

    pub fn relative(self, position: Position) -> Position {
        // DWARF keeps no column without a line.
        Position {
            line: self.relative_line(position.line),
            column: if position.line == 0 { 0 } else { position.column },
        }
    }
}
