//! Maps a later function's frames and blocks onto those of the earlier functions.

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use super::body::{Body, Side, only};
use crate::inventory::{Function, Offset, Position, ScopeId, ScopeKind, Subprogram};

/// A function's scopes, with those that the source cannot tell apart (as from one macro) in one class.
/// A class is known by its first member.
pub(super) struct Classes<'i> {
    /// Each scope's class.
    pub class: IndexVec<ScopeId, ScopeId>,
    /// The subprogram or inlined frame that each scope is, or is a block of.
    pub frame: IndexVec<ScopeId, ScopeId>,
    by_key: FxHashMap<Key<'i>, ScopeId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key<'i> {
    /// Within a class of scopes.
    Block(ScopeId, Position),
    /// Within a class of frames, whichever of its blocks the call is in.
    Call(ScopeId, Position, &'i str),
}

impl<'i> Classes<'i> {
    pub fn of(function: &'i Function) -> Self {
        let mut classes = Self { class: IndexVec::new(), frame: IndexVec::new(), by_key: FxHashMap::default() };
        for (id, scope) in function.scopes.iter_enumerated() {
            let (key, frame) = match (&scope.kind, scope.parent) {
                (&ScopeKind::Block(start), Some(parent)) => {
                    (Some(Key::Block(classes.class[parent], start)), classes.frame[parent])
                }
                (ScopeKind::Inlined { callee, call }, Some(parent)) => {
                    (Some(Key::Call(classes.frame_class(parent), *call, &callee.name)), id)
                }
                _ => (None, id),
            };
            classes.class.push(key.map_or(id, |key| *classes.by_key.entry(key).or_insert(id)));
            classes.frame.push(frame);
        }
        classes
    }

    /// The class of the frame that `scope` is in.
    pub fn frame_class(&self, scope: ScopeId) -> ScopeId {
        self.class[self.frame[scope]]
    }
}

index_vec::define_index_type! {
    /// One copy of an earlier function's code within a later function.
    pub struct InstanceId = u32;
}

impl InstanceId {
    /// The function that the later one came from.
    pub const OWN: Self = Self::from_raw_unchecked(0);
}

/// The later function's own code, or that of a call which has been inlined since.
pub(super) struct Instance<'c, 'i> {
    pub body: &'c Body<'i>,
    /// The later frame that holds it.
    pub frame: ScopeId,
    /// The earlier call that it replaces, if that can be told.
    pub call: Option<(InstanceId, Offset)>,
    /// Whether its frame stands for several calls that were merged, and so has no variables of its own.
    pub is_merged: bool,
}

/// What a later scope was.
#[derive(Debug, Clone, Copy)]
pub(super) struct Mapped {
    pub instance: InstanceId,
    /// The class of its frame in that instance's function.
    pub frame: ScopeId,
    /// Its class; that of its nearest known ancestor if it is a block that did not own code before.
    pub scope: ScopeId,
    /// How many lines an edit has moved the frame's function down.
    pub shift: i64,
}

impl Mapped {
    /// Where `position` was before the edit.
    pub fn unshift(self, position: Position) -> Position {
        Position { line: self.unshift_line(position.line), ..position }
    }

    pub fn unshift_line(self, line: u32) -> u32 {
        if line == 0 { 0 } else { u32::try_from(i64::from(line) - self.shift).unwrap_or(0) }
    }
}

pub(super) struct Frames<'c, 'i> {
    pub instances: IndexVec<InstanceId, Instance<'c, 'i>>,
    /// For each later scope; `None` inside a frame whose function the earlier module lacks.
    pub scopes: IndexVec<ScopeId, Option<Mapped>>,
}

impl<'c, 'i> Frames<'c, 'i> {
    /// `is_same_code` says that nothing can have been inlined.
    pub fn map(before: &'c Side<'i>, origin: &'c Body<'i>, after: &Body<'i>, is_same_code: bool) -> Self {
        let own = Instance { body: origin, frame: ScopeId::ROOT, call: None, is_merged: false };
        let mut frames = Self { instances: IndexVec::from_vec(vec![own]), scopes: IndexVec::new() };
        let has_same_tree = is_same_code && have_same_shape(origin.function, after.function);
        for (id, scope) in after.function.scopes.iter_enumerated() {
            let parent = scope.parent.map(|parent| frames.scopes[parent]);
            let mapped = match (&scope.kind, parent) {
                (ScopeKind::Subprogram(subprogram), _) => frames.frame(InstanceId::OWN, ScopeId::ROOT, subprogram),
                (_, None | Some(None)) => None,
                (ScopeKind::Block(_), Some(Some(parent))) if has_same_tree => {
                    Some(Mapped { scope: origin.classes().class[id], ..parent })
                }
                (ScopeKind::Inlined { callee, .. }, _) if has_same_tree => {
                    frames.frame(InstanceId::OWN, origin.classes().class[id], callee)
                }
                (&ScopeKind::Block(start), Some(Some(parent))) => {
                    let known = frames.class(parent, Key::Block(parent.scope, parent.unshift(start)));
                    Some(Mapped { scope: known.unwrap_or(parent.scope), ..parent })
                }
                (ScopeKind::Inlined { callee, call }, Some(Some(parent))) => {
                    let call = parent.unshift(*call);
                    match frames.class(parent, Key::Call(parent.frame, call, &callee.name)) {
                        Some(known) => frames.frame(parent.instance, known, callee),
                        None if is_same_code => None,
                        None => before.with_subprogram(callee).and_then(|body| {
                            let instance = frames.instantiate(body, id, parent, call);
                            frames.frame(instance, ScopeId::ROOT, callee)
                        }),
                    }
                }
            };
            frames.scopes.push(mapped);
        }
        frames
    }

    fn class(&self, within: Mapped, key: Key<'i>) -> Option<ScopeId> {
        self.instances[within.instance].body.classes().by_key.get(&key).copied()
    }

    fn frame(&self, instance: InstanceId, class: ScopeId, now: &Subprogram) -> Option<Mapped> {
        let then = self.instances[instance].body.function.scopes.get(class)?.kind.subprogram()?;
        let shift = if now.line == 0 || then.line == 0 { 0 } else { i64::from(now.line) - i64::from(then.line) };
        Some(Mapped { instance, frame: class, scope: class, shift })
    }

    fn instantiate(&mut self, body: &'c Body<'i>, frame: ScopeId, caller: Mapped, position: Position) -> InstanceId {
        let from = self.instances[caller.instance].body;
        let calls = from.steps_at(caller.frame, position).filter(|&at| from.code[at].opcode.is_call());
        let names_body = |&at: &Offset| from.code[at].callee().is_some_and(|callee| callee.text() == body.symbol());
        let is_merged =
            position.line == 0 || self.instances[caller.instance].is_merged || calls.clone().next().is_none();
        let call = only(calls.clone().take(MAX_CANDIDATES).filter(names_body)).or_else(|| only(calls));
        let call = call.filter(|_| !is_merged).map(|at| (caller.instance, at));
        self.instances.push(Instance { body, frame, call, is_merged })
    }
}

/// How many instructions at one source position are told apart. A huge macro may have more.
pub(super) const MAX_CANDIDATES: usize = 256;

/// Whether the two trees differ at most in their lines.
fn have_same_shape(one: &Function, other: &Function) -> bool {
    let is_alike = |one: &ScopeKind, other: &ScopeKind| match (one, other) {
        (ScopeKind::Subprogram(_), ScopeKind::Subprogram(_)) => true,
        (ScopeKind::Block(one), ScopeKind::Block(other)) => one.column == other.column,
        (ScopeKind::Inlined { callee: one, .. }, ScopeKind::Inlined { callee: other, .. }) => one.name == other.name,
        _ => false,
    };
    one.scopes.len() == other.scopes.len()
        && one.scopes.iter().zip(&other.scopes).all(|(one, other)| {
            one.parent == other.parent && one.spans == other.spans && is_alike(&one.kind, &other.kind)
        })
}
