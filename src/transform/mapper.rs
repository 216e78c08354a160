//! The value and metadata mapper: which nodes a copy of some code shares with the original, and the copying.
//!
//! A node is copied if it is distinct, or if anything that it refers to is copied or replaced. The identity
//! predicate ends the search at the function's edge, so the cost follows the function and not its compile unit.

use std::borrow::Cow;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::debug::Owners;
use crate::ir::{Function, MdId, Metadata, Name, Node, Source, rewrite_tokens};

/// The globals that a copy refers to in place of others.
pub(super) type Replacements<'a> = FxHashMap<Name<'a>, Name<'a>>;

/// The identity predicate: the nodes that map to themselves without a look at their operands.
#[derive(Debug, Clone, Copy)]
pub(super) enum Sharing {
    /// Within a module, all debug info but this subprogram and what is under it.
    AllBut(Option<MdId>),
    /// Between modules, none.
    Nothing,
}

/// The nodes that a copy needs its own of.
pub(super) struct Plan {
    pub copied: Vec<MdId>,
    /// How many nodes it took a look at.
    pub visited: usize,
}

impl Plan {
    pub fn of(metadata: &Metadata, roots: Vec<MdId>, sharing: Sharing, replacements: &Replacements) -> Self {
        let mut graph = Graph::default();
        roots.into_iter().for_each(|root| _ = graph.index_of(root));
        let (mut owners, mut changed) = (Owners::default(), Vec::new());
        let mut next = 0;
        while let Some(&id) = graph.nodes.get(next) {
            if let Some(node) = metadata.get(id).filter(|&node| !sharing.matches(metadata, &mut owners, id, node)) {
                // LLVM makes a node that refers to itself distinct, whatever its text says.
                let mut is_own = node.distinct || !matches!(sharing, Sharing::AllBut(own) if own != Some(id));
                for operand in node.references() {
                    let operand = graph.index_of(operand);
                    graph.users[operand].push(next);
                    is_own |= operand == next;
                }
                let is_replaced = |name| replacements.contains_key(&name);
                is_own |= !replacements.is_empty() && Name::globals_in(node.text).any(is_replaced);
                changed.extend(is_own.then_some(next));
            }
            next += 1;
        }
        Self { visited: graph.nodes.len(), copied: graph.with_users(changed) }
    }

    /// Takes a number in `destination` for each copy.
    pub fn reserve(&self, destination: &mut Metadata) -> NodeMap {
        NodeMap(self.copied.iter().map(|&old| (old, destination.reserve())).collect())
    }
}

impl Sharing {
    fn matches(self, metadata: &Metadata, owners: &mut Owners, id: MdId, node: Node) -> bool {
        let Self::AllBut(own) = self else { return false };
        match node.kind() {
            "" | "DILocation" => false,
            "DISubprogram" | "DILexicalBlock" | "DILexicalBlockFile" | "DILocalVariable" | "DILabel" => {
                own.is_none() || owners.of(metadata, id) != own
            }
            "DICompileUnit" | "DIGlobalVariable" | "DIGlobalVariableExpression" | "DITemplateValueParameter" => true,
            "DIFile" | "DINamespace" | "DIModule" | "DICommonBlock" => true,
            kind => kind.ends_with("Type"),
        }
    }
}

/// The nodes reached so far, each with those that refer to it.
#[derive(Default)]
struct Graph {
    nodes: Vec<MdId>,
    users: Vec<SmallVec<[usize; 2]>>,
    indices: FxHashMap<MdId, usize>,
}

impl Graph {
    fn index_of(&mut self, id: MdId) -> usize {
        *self.indices.entry(id).or_insert_with(|| {
            self.nodes.push(id);
            self.users.push(SmallVec::new());
            self.nodes.len() - 1
        })
    }

    /// The nodes at `pending`, and all that lead to them.
    fn with_users(self, mut pending: Vec<usize>) -> Vec<MdId> {
        let mut is_reached = vec![false; self.nodes.len()];
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut is_reached[index], true) {
                pending.extend(&self.users[index]);
            }
        }
        self.nodes.into_iter().zip(is_reached).filter_map(|(id, is_reached)| is_reached.then_some(id)).collect()
    }
}

/// The number of each node's copy.
pub(super) struct NodeMap(FxHashMap<MdId, MdId>);

impl NodeMap {
    /// A node's copy, or the node itself if it is shared.
    pub fn get(&self, id: MdId) -> MdId {
        self.0.get(&id).copied().unwrap_or(id)
    }

    /// The copies, made from the nodes in `origin`.
    pub fn copies<'a>(
        &self,
        source: &'a Source,
        origin: &Metadata<'a>,
        replacements: &Replacements,
    ) -> Vec<(MdId, Node<'a>)> {
        let copy = |(&old, &new)| {
            let node = origin.get(old)?;
            let text = source.keep_edited(MdId::map_in(node.text, |id| self.get(id)));
            Some((new, Node { text: source.keep_edited(replace_globals(text, replacements)), ..node }))
        };
        self.0.iter().filter_map(copy).collect()
    }
}

/// Gives each of `functions`, a copy of another in the same module, its own nodes. Returns how many were visited.
pub(super) fn separate<'a>(
    source: &'a Source,
    metadata: &mut Metadata<'a>,
    functions: &mut [&mut Function<'a>],
    replacements: &Replacements,
) -> usize {
    let plan = |function: &mut &mut Function<'a>| {
        let (own, mut roots) = (function.subprogram(), Vec::new());
        map_nodes(source, function, Identities::Keep, |id| *roots.push_mut(id));
        Plan::of(metadata, roots, Sharing::AllBut(own), replacements)
    };
    let plans: Vec<Plan> = functions.par_iter_mut().map(plan).collect();
    let maps: Vec<NodeMap> = plans.iter().map(|plan| plan.reserve(metadata)).collect();
    let copy = |(function, map): (&mut &mut Function<'a>, NodeMap)| {
        map_nodes(source, function, Identities::Keep, |id| map.get(id));
        if !replacements.is_empty() {
            function.texts_mut(|text| *text = source.keep_edited(replace_globals(text, replacements)));
        }
        map.copies(source, metadata, replacements)
    };
    let copies: Vec<_> = functions.par_iter_mut().zip(maps).map(copy).collect();
    copies.into_iter().flatten().for_each(|(id, node)| _ = metadata.set(id, node));
    plans.iter().map(|plan| plan.visited).sum()
}

/// What becomes of the nodes that identify types for control-flow integrity.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Identities {
    /// A copy of one would name another type, so within a module they stay.
    Keep,
    Map,
}

/// Replaces each node that `function` refers to by what `map` gives for it.
pub(super) fn map_nodes<'a>(
    source: &'a Source,
    function: &mut Function<'a>,
    identities: Identities,
    mut map: impl FnMut(MdId) -> MdId,
) {
    let keeps = identities == Identities::Keep;
    let mut map_id = |id: &mut MdId| *id = map(*id);
    let attachments = function.symbol.attachments.iter_mut();
    attachments.filter(|it| !(keeps && it.kind == "type")).for_each(|it| map_id(&mut it.node));
    for instruction in function.instructions_mut() {
        let mut texts = SmallVec::<[&mut &'a str; 8]>::new();
        instruction.location.iter_mut().for_each(&mut map_id);
        instruction.attachments.iter_mut().for_each(|attachment| map_id(&mut attachment.node));
        for record in &mut instruction.records {
            std::iter::once(&mut record.variable).chain(&mut record.location).for_each(&mut map_id);
            texts.extend([&mut record.value, &mut record.expression.0]);
            if let Some(assignment) = &mut record.assignment {
                map_id(&mut assignment.id);
                texts.extend([&mut assignment.address, &mut assignment.expression.0]);
            }
        }
        let text = instruction.text;
        if instruction.opcode.is_call() && text.contains('!') && !(keeps && tests_type(text)) {
            texts.push(&mut instruction.text);
        }
        for text in texts.into_iter().filter(|text| text.contains('!') && !text.starts_with("!DIExpression")) {
            *text = source.keep_edited(MdId::map_in(text, |mut id| {
                map_id(&mut id);
                id
            }));
        }
    }
}

fn tests_type(call: &str) -> bool {
    call.contains("@llvm.type.") || call.contains("@llvm.public.type.")
}

/// `text` with each global replaced for which `replacements` has another.
pub(super) fn replace_globals<'t>(text: &'t str, replacements: &Replacements) -> Cow<'t, str> {
    if replacements.is_empty() || !text.contains('@') {
        return text.into();
    }
    rewrite_tokens(text, |token| Some(format!("@{}", replacements.get(&Name::spelt(token.text.strip_prefix('@')?))?)))
}
