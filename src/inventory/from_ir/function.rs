//! Reads one function: its control flow, and the place of each instruction.

use std::sync::OnceLock;

use index_vec::IndexVec;
use smallvec::SmallVec;

use super::Context;
use super::descriptions::Descriptions;
use super::scopes::ScopeTree;
use super::variables::Collector;
use crate::inventory::code::{Block, BlockAt, Code, Step};
use crate::inventory::{Defect, DefectKind, Function, Offset, Role, Span, Text};
use crate::ir::{self, BlockId, Cfg, Dominators, MdId, Opcode, Origin};

pub(super) struct Read<'a> {
    pub function: Function<'a>,
    pub defects: Vec<Defect<'a>>,
    pub assign_ids: Vec<MdId>,
}

/// Notes a function's defects.
pub(super) struct Defects<'c, 'a> {
    pub context: &'c Context<'c, 'a>,
    function: &'c ir::Function<'a>,
    found: Vec<Defect<'a>>,
}

impl<'a> Defects<'_, 'a> {
    /// One of each kind for each name is enough to act on.
    pub fn note(&mut self, kind: DefectKind, name: Text<'a>, origin: Origin, detail: impl FnOnce() -> String) {
        if self.found.last().is_none_or(|last| last.kind != kind || last.name != name) {
            self.found.push(self.context.defect(kind, self.function, name, detail(), origin));
        }
    }

    pub fn foreign_scope(&mut self, what: &str, origin: Origin) {
        if self.found.iter().all(|defect| defect.kind != DefectKind::ForeignScope) {
            let detail = || format!("{what} has a scope that is not in this function's subprogram");
            self.note(DefectKind::ForeignScope, Text::default(), origin, detail);
        }
    }
}

pub(super) fn read<'a>(
    context: &Context<'_, 'a>,
    descriptions: &mut Descriptions<'_, 'a>,
    definition: &ir::Function<'a>,
) -> Read<'a> {
    let (mut code, order) = lay_out(context, definition);
    let role = if definition.is_emitted() { Role::Definition } else { Role::NotEmitted };
    let is_external = !definition.symbol.linkage.is_local();
    let mut function = Function { symbol: definition.symbol.name.text(), role, is_external, ..Function::default() };
    let mut defects = Defects { context, function: definition, found: Vec::new() };
    let instructions = || order.iter().flat_map(|&block| &definition.blocks[block].instructions);

    let node = |id| Some((id, context.module.metadata.get(id).filter(|node| node.kind() == "DISubprogram")?));
    if let Some((id, node)) = definition.subprogram().and_then(node) {
        let mut tree = ScopeTree::new(id, descriptions.subprogram(id, node));
        let unit = tree.units.first().map(|&unit| descriptions.unit(unit)).unwrap_or_default();
        (function.unit, function.lines_only) = (unit.name, unit.lines_only);
        place_steps(&mut code.steps, instructions(), &mut tree, descriptions, &mut defects);
        tree.measure(&code.steps);

        let mut collector = Collector::new(&mut tree, descriptions, &mut defects);
        for (instruction, at) in instructions().zip(0..) {
            instruction.records.iter().for_each(|record| collector.add(record, Offset(at)));
        }
        collector.finish(&mut function, &mut code);
        if tree.has_cycle {
            defects.found.retain(|defect| defect.kind != DefectKind::ForeignScope);
            let detail = || format!("a scope or inlined call of `{}` lies inside itself", function.symbol);
            defects.note(DefectKind::CyclicScope, Text::default(), definition.symbol.origin, detail);
        }
        for &unit in tree.units.iter().filter(|unit| !context.listed_units.contains(unit)) {
            let name = descriptions.unit(unit).name;
            let detail = || format!("`!llvm.dbg.cu` does not list the compile unit of `{name}`");
            defects.note(DefectKind::UnlistedUnit, name.clone(), definition.symbol.origin, detail);
        }
        function.scopes = tree.scopes;
    }
    function.code = Some(Box::new(code));
    Read { function, defects: defects.found, assign_ids: assign_ids(definition) }
}

/// The function's code with no places yet, and which block is at each [`BlockAt`].
fn lay_out<'a>(context: &Context<'_, 'a>, definition: &ir::Function<'a>) -> (Code<'a>, Vec<BlockId>) {
    let cfg = Cfg::of(definition, &definition.block_labels());
    let tree = Dominators::of(&cfg);
    let rank = |block: BlockId| BlockAt::from_raw(tree.subtree[block].start);
    let ranks = |blocks: &[BlockId]| {
        blocks.iter().filter(|&&it| tree.is_reachable(it)).map(|&it| rank(it)).collect::<SmallVec<_>>()
    };
    let mut starts = vec![Offset(0)];
    for &block in &tree.preorder {
        starts.push(Offset(starts[starts.len() - 1].0 + definition.blocks[block].instructions.len() as u32));
    }
    let mut steps = Vec::with_capacity(starts[starts.len() - 1].0 as usize);
    let mut blocks = IndexVec::with_capacity(tree.preorder.len());
    for (index, &id) in tree.preorder.iter().enumerate() {
        let block = blocks.push(Block {
            name: definition.blocks[id].name,
            span: Span { start: starts[index], end: starts[index + 1] },
            dominated_end: starts[tree.subtree[id].end as usize],
            dominator: tree.parent[id].map(rank),
            predecessors: ranks(&cfg.predecessors[id]),
            successors: ranks(&cfg.successors[id]),
        });
        steps.extend(definition.blocks[id].instructions.iter().map(|instruction| Step {
            opcode: instruction.opcode,
            name: instruction.result,
            text: instruction.text,
            block,
            place: None,
            is_misplaced: false,
            origin: instruction.origin,
        }));
    }
    let code = Code {
        source: context.module.source,
        origin: definition.symbol.origin,
        parameters: definition.parameters.iter().map(|parameter| parameter.name).collect(),
        blocks,
        steps,
        bindings: Vec::new(),
        storage: Vec::new(),
        symbols: context.symbols.clone(),
        frontiers: OnceLock::new(),
    };
    (code, tree.preorder)
}

fn place_steps<'i, 'a: 'i>(
    steps: &mut [Step<'a>],
    instructions: impl Iterator<Item = &'i ir::Instruction<'a>>,
    tree: &mut ScopeTree<'a>,
    descriptions: &mut Descriptions<'_, 'a>,
    defects: &mut Defects<'_, 'a>,
) {
    let mut previous = None;
    // `unreachable` makes no code, so it keeps no scope alive.
    for (step, instruction) in steps.iter_mut().zip(instructions).filter(|(step, _)| step.opcode != Opcode::Unreachable)
    {
        let Some(id) = instruction.location else {
            if let Some(callee) = step.callee().filter(|callee| defects.context.described.contains(callee)) {
                let detail = || format!("a call to `{}`, which has debug info, has no location", callee.text());
                defects.note(DefectKind::CallWithoutLocation, callee.text(), step.origin, detail);
            }
            continue;
        };
        step.place = match previous {
            Some((known, place)) if known == id => place,
            _ => descriptions.metadata.location(id).and_then(|location| tree.place(descriptions, location)),
        };
        previous = Some((id, step.place));
        if step.place.is_none() {
            step.is_misplaced = true;
            defects.foreign_scope(&format!("the location of a `{}`", step.opcode.keyword()), step.origin);
        }
    }
}

fn assign_ids(definition: &ir::Function) -> Vec<MdId> {
    let on_instructions = definition.instructions().filter_map(|instruction| instruction.attachment("DIAssignID"));
    on_instructions.chain(definition.records().filter_map(|record| Some(record.assignment.as_ref()?.id))).collect()
}
