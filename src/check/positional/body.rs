//! The functions of one module, with indices that are built when a rule first needs them.

use std::sync::OnceLock;

use index_vec::IndexVec;
use rustc_hash::{FxHashMap, FxHashSet};

use super::frames::Classes;
use crate::inventory::code::{BlockAt, Code, Input, Uses};
use crate::inventory::{DefectKind, Function, Inventory, Offset, Position, ScopeId, Subprogram};
use crate::ir::{Name, Tagged};
use crate::symbol;

index_vec::define_index_type! {
    /// A function with code, on one side of the comparison.
    pub struct BodyId = u32;
}

/// One of the two modules.
pub(super) struct Side<'i> {
    pub inventory: &'i Inventory<'i>,
    pub bodies: IndexVec<BodyId, Body<'i>>,
    by_symbol: FxHashMap<&'i str, BodyId>,
    by_subprogram: OnceLock<FxHashMap<&'i str, Vec<BodyId>>>,
    by_tag: OnceLock<FxHashMap<&'i str, BodyId>>,
    undefined_arguments: OnceLock<FxHashSet<(BodyId, u32)>>,
}

pub(super) struct Body<'i> {
    pub id: BodyId,
    pub function: &'i Function<'i>,
    pub code: &'i Code<'i>,
    /// Whether it has another function's subprogram, which an integrity rule reports.
    pub shares_subprogram: bool,
    /// Whether some of its debug info points into another function, which an integrity rule reports.
    pub has_foreign_scope: bool,
    uses: OnceLock<Uses<'i>>,
    classes: OnceLock<Classes<'i>>,
    by_name: OnceLock<FxHashMap<&'i str, Named>>,
    by_position: OnceLock<Vec<(ScopeId, Position, Offset)>>,
    by_frame: OnceLock<Vec<(ScopeId, usize)>>,
}

/// What a local name stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Named {
    Parameter(u32),
    Block(BlockAt),
    Step(Offset),
}

/// The earlier value or block that a later one takes its name from.
#[derive(Clone, Copy)]
pub(super) struct Ancestor<'c, 'i> {
    pub body: &'c Body<'i>,
    pub named: Named,
    /// Whether the name is the same or a numbered copy, and not one derived as in `x.sink` or `loop.preheader`.
    pub is_copy: bool,
}

impl<'i> Side<'i> {
    pub fn of(inventory: &'i Inventory<'i>) -> Self {
        let shared = inventory.defects.iter().filter(|defect| defect.kind == DefectKind::SharedSubprogram);
        let sharing: FxHashSet<&str> = shared.flat_map(|defect| [&*defect.function, &*defect.name]).collect();
        let foreign = inventory.defects.iter().filter(|defect| defect.kind == DefectKind::ForeignScope);
        let foreign: FxHashSet<&str> = foreign.map(|defect| &*defect.function).collect();
        let with_code = inventory.functions.iter().filter_map(|function| Some((function, function.code.as_deref()?)));
        let body = |(index, (function, code)): (usize, (&'i Function, _))| Body {
            id: BodyId::new(index),
            function,
            code,
            shares_subprogram: sharing.contains(&*function.symbol),
            has_foreign_scope: foreign.contains(&*function.symbol),
            uses: OnceLock::new(),
            classes: OnceLock::new(),
            by_name: OnceLock::new(),
            by_position: OnceLock::new(),
            by_frame: OnceLock::new(),
        };
        let bodies: IndexVec<BodyId, Body> = with_code.enumerate().map(body).collect();
        let by_symbol = bodies.iter().map(|body| (body.symbol(), body.id)).collect();
        let (by_subprogram, by_tag, undefined_arguments) = Default::default();
        Self { inventory, bodies, by_symbol, by_subprogram, by_tag, undefined_arguments }
    }

    pub fn with_symbol(&self, symbol: &str) -> Option<&Body<'i>> {
        self.by_symbol.get(symbol).map(|&id| &self.bodies[id])
    }

    /// The function that `wanted` describes, or that it is a copy of the description of.
    pub fn with_subprogram(&self, wanted: &Subprogram) -> Option<&Body<'i>> {
        let own = self.with_symbol(if wanted.linkage_name.is_empty() { &wanted.name } else { &wanted.linkage_name });
        if let Some(own) = own.filter(|own| own.function.subprogram().is_some_and(|it| it.name == wanted.name)) {
            return Some(own);
        }
        let by_name = self.by_subprogram.get_or_init(|| {
            let mut by_name = FxHashMap::<_, Vec<_>>::default();
            for (body, subprogram) in self.bodies.iter().filter_map(|it| Some((it, it.function.subprogram()?))) {
                by_name.entry(&*subprogram.name).or_default().push(body.id);
            }
            by_name
        });
        let namesakes = by_name.get(&*wanted.name)?.iter().map(|&id| &self.bodies[id]);
        let find = |is_wanted: &dyn Fn(&Subprogram) -> bool| {
            only(namesakes.clone().filter(|body| body.function.subprogram().is_some_and(is_wanted)))
        };
        let stable_name = symbol::stable(&wanted.linkage_name);
        find(&|it| it == wanted).or_else(|| find(&|it| symbol::stable(&it.linkage_name) == stable_name))
    }

    /// What `name`, in a later function that came from `origin`, was in this module.
    pub fn ancestor<'c>(&'c self, origin: Option<&'c Body<'i>>, name: Name) -> Option<Ancestor<'c, 'i>> {
        let found = |body: &'c Body<'i>, key: &str, is_copy| Some(Ancestor { body, named: body.named(key)?, is_copy });
        let exact = origin.and_then(|origin| found(origin, name.spelling().trim_matches('"'), true));
        exact.or_else(|| {
            let Tagged { identity, suffix, .. } = Tagged::of(name)?;
            let is_copy = suffix.bytes().all(|byte| matches!(byte, b'.' | b'i' | b'0'..=b'9'));
            origin.and_then(|origin| found(origin, identity, is_copy)).or_else(|| {
                let owner = self.by_tag.get_or_init(|| self.owners_of_tags()).get(tag_of(identity))?;
                found(&self.bodies[*owner], identity, is_copy)
            })
        })
    }

    /// A clone has the tag of its original, which comes first.
    fn owners_of_tags(&self) -> FxHashMap<&'i str, BodyId> {
        let tag = |body: &Body<'i>| Some((tag_of(Tagged::of(body.code.blocks.first()?.name)?.identity), body.id));
        self.bodies.iter().rev().filter_map(tag).collect()
    }

    /// Whether some call passes `undef` or `poison` for this parameter.
    pub fn is_passed_nothing(&self, callee: BodyId, parameter: u32) -> bool {
        let find_all = || {
            let mut found = FxHashSet::default();
            for (body, (at, step)) in
                self.bodies.iter().flat_map(|body| body.code.enumerate().map(move |it| (body, it)))
            {
                let may_pass_nothing =
                    step.opcode.is_call() && (step.text.contains("poison") || step.text.contains("undef"));
                if let Some(callee) = may_pass_nothing.then(|| self.with_symbol(&step.callee()?.text())).flatten() {
                    let undefined = body.uses().inputs(at).zip(0..).filter(|&(input, _)| input == Input::Undefined);
                    found.extend(undefined.map(|(_, slot)| (callee.id, slot)));
                }
            }
            found
        };
        self.undefined_arguments.get_or_init(find_all).contains(&(callee, parameter))
    }
}

fn tag_of(identity: &str) -> &str {
    identity.rsplit('-').next().unwrap_or_default()
}

impl<'i> Body<'i> {
    pub fn symbol(&self) -> &'i str {
        &self.function.symbol
    }

    pub fn uses(&self) -> &Uses<'i> {
        self.uses.get_or_init(|| Uses::of(self.code))
    }

    pub fn classes(&self) -> &Classes<'i> {
        self.classes.get_or_init(|| Classes::of(self.function))
    }

    /// Numbers are left out: LLVM reassigns them, so they identify nothing.
    fn named(&self, name: &str) -> Option<Named> {
        let index = || {
            let parameters = self.code.parameters.iter().zip(0..).map(|(&name, at)| (name, Named::Parameter(at)));
            let blocks = self.code.blocks.iter_enumerated().map(|(at, block)| (block.name, Named::Block(at)));
            let steps = self.code.enumerate().filter_map(|(at, step)| Some((step.name?, Named::Step(at))));
            let names = parameters.chain(blocks).chain(steps).filter(|(name, _)| name.number().is_none());
            let mut index = FxHashMap::with_capacity_and_hasher(self.code.steps.len(), Default::default());
            index.extend(names.map(|(name, named)| (name.spelling().trim_matches('"'), named)));
            index
        };
        self.by_name.get_or_init(index).get(name).copied()
    }

    /// The instructions at one source position of one class of frames, in order.
    pub fn steps_at(&self, frame: ScopeId, position: Position) -> impl ExactSizeIterator<Item = Offset> + Clone {
        let index = self.by_position.get_or_init(|| {
            let placed = self.code.enumerate().filter_map(|(at, step)| Some((step.place?, at)));
            let mut index: Vec<_> =
                placed.map(|(it, at)| (self.classes().frame_class(it.scope), it.position, at)).collect();
            index.sort_unstable();
            index
        });
        equal_range(index, |&(frame, position, _)| (frame, position), (frame, position)).iter().map(|&(.., at)| at)
    }

    /// The indices of the variables of one frame, those of its blocks included.
    pub fn variables_in(&self, frame: ScopeId) -> impl ExactSizeIterator<Item = usize> {
        let index = self.by_frame.get_or_init(|| {
            let variables = self.function.variables.iter().enumerate();
            let mut index: Vec<_> =
                variables.map(|(at, variable)| (self.classes().frame[variable.scope], at)).collect();
            index.sort_unstable();
            index
        });
        equal_range(index, |&(frame, _)| frame, frame).iter().map(|&(_, index)| index)
    }
}

/// The items of `sorted` whose key is `wanted`.
pub(super) fn equal_range<T, K: Ord>(sorted: &[T], key: impl Fn(&T) -> K, wanted: K) -> &[T] {
    let from = &sorted[sorted.partition_point(|item| key(item) < wanted)..];
    &from[..from.partition_point(|item| key(item) == wanted)]
}

/// The one item of `items`, if there is exactly one.
pub(super) fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
