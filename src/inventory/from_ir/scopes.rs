//! Builds one function's tree of blocks and inlined frames from the locations in it.

use index_vec::IndexVec;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::descriptions::{Described, Descriptions};
use crate::inventory::code::{Place, Step};
use crate::inventory::{Offset, Position, Scope, ScopeId, ScopeKind, Span};
use crate::ir::{Location, MdId};

/// A scope's node, and the call through which this copy of it was inlined.
type Key = (MdId, Option<MdId>);

#[derive(Clone, Copy)]
pub(super) struct Resolved<'a> {
    pub scope: ScopeId,
    /// The subprogram or inlined frame that it is in.
    pub frame: ScopeId,
    file: &'a str,
}

pub(super) struct ScopeTree<'a> {
    pub scopes: IndexVec<ScopeId, Scope<'a>>,
    /// `None` for a key that does not lead to this function's subprogram.
    known: FxHashMap<Key, Option<Resolved<'a>>>,
    /// The units of the subprograms that were met.
    pub units: SmallVec<[MdId; 2]>,
    /// Whether some scope that was met lies inside itself.
    pub has_cycle: bool,
}

/// A node on the way from a location up to a known scope.
struct Link<'a> {
    key: Key,
    /// `None` for a `DILexicalBlockFile`, which changes only the file.
    kind: Option<ScopeKind<'a>>,
    file: &'a str,
}

impl<'a> ScopeTree<'a> {
    pub fn new(id: MdId, root: Described<'a>) -> Self {
        let resolved = Resolved { scope: ScopeId::ROOT, frame: ScopeId::ROOT, file: root.file };
        let scope = Scope { parent: None, kind: ScopeKind::Subprogram(root.subprogram), spans: SmallVec::new() };
        Self {
            scopes: IndexVec::from_vec(vec![scope]),
            known: FxHashMap::from_iter([((id, None), Some(resolved))]),
            units: root.unit.into_iter().collect(),
            has_cycle: false,
        }
    }

    pub fn place(&mut self, descriptions: &mut Descriptions<'_, 'a>, location: Location) -> Option<Place<'a>> {
        let Resolved { scope, file, .. } = self.resolve(descriptions, (location.scope, location.inlined_at))?;
        Some(Place { scope, position: position_of(location), file })
    }

    /// Finds the scope, and adds it and its ancestors if they are new.
    pub fn resolve(&mut self, descriptions: &mut Descriptions<'_, 'a>, key: Key) -> Option<Resolved<'a>> {
        let (mut links, mut next) = (Vec::new(), key);
        let mut above = loop {
            if let Some(&known) = self.known.get(&next) {
                self.has_cycle |= known.is_none() && links.iter().any(|link: &Link| link.key == next);
                break known?;
            }
            // Marked as foreign until proved otherwise, which also ends a cycle.
            self.known.insert(next, None);
            let (link, parent) = self.link(descriptions, next)?;
            links.push(link);
            next = parent;
        };
        for Link { key, kind, file } in links.into_iter().rev() {
            above.file = file;
            if let Some(kind) = kind {
                let is_frame = kind.subprogram().is_some();
                above.scope = self.scopes.push(Scope { parent: Some(above.scope), kind, spans: SmallVec::new() });
                above.frame = if is_frame { above.scope } else { above.frame };
            }
            self.known.insert(key, Some(above));
        }
        Some(above)
    }

    fn link(&mut self, descriptions: &mut Descriptions<'_, 'a>, key: Key) -> Option<(Link<'a>, Key)> {
        let (id, inlined_at) = key;
        let node = descriptions.metadata.get(id)?;
        if node.kind() == "DISubprogram" {
            let call = descriptions.metadata.location(inlined_at?)?;
            let Described { subprogram, file, unit } = descriptions.subprogram(id, node);
            self.units.extend(unit.filter(|unit| self.units.last() != Some(unit)));
            let kind = Some(ScopeKind::Inlined { callee: subprogram, call: position_of(call) });
            return Some((Link { key, kind, file }, (call.scope, call.inlined_at)));
        }
        let [parent, file, line, column] = node.pick(["scope", "file", "line", "column"]);
        let position = Position { line: line.number().unwrap_or(0), column: column.number().unwrap_or(0) };
        let kind = (node.kind() == "DILexicalBlock").then_some(ScopeKind::Block(position));
        Some((Link { key, kind, file: descriptions.file(file) }, (parent.id()?, inlined_at)))
    }

    /// Gives each scope its code. An instruction with no location stays in the scope before it.
    pub fn measure(&mut self, steps: &[Step]) {
        let end = Offset(steps.len() as u32);
        self.scopes[ScopeId::ROOT].spans.push(Span { start: Offset(0), end });
        let placed = steps.iter().zip(0..).filter_map(|(step, at)| Some((step.place?.scope, Offset(at))));
        let mut current = ScopeId::ROOT;
        for (scope, at) in placed.chain([(ScopeId::ROOT, end)]) {
            // A parent comes before its children, so the later of two scopes is never their common ancestor.
            let (mut left, mut entered) = (current, scope);
            while left != entered {
                let is_leaving = left > entered;
                let side = if is_leaving { &mut left } else { &mut entered };
                let Scope { spans, parent, .. } = &mut self.scopes[*side];
                match spans.last_mut() {
                    Some(open) if is_leaving => open.end = at,
                    _ => spans.push(Span { start: at, end }),
                }
                *side = parent.unwrap_or(ScopeId::ROOT);
            }
            current = scope;
        }
    }
}

fn position_of(location: Location) -> Position {
    Position { line: location.line, column: location.column }
}
