//! The debug info of one function: planned alone, given its lines and node numbers, and then written.

use index_vec::{IndexVec, index_vec};

use super::scopes::{Flow, Scopes};
use super::types::{DebugTypes, Signature, SourceType};
use super::variables::{self, Spot, Subject, Variable};
use super::writer::Writer;
use crate::ir::{BlockId, Function, MdId, Metadata, Node, Opcode, Record, Source, Type, Types, quote};

/// The compile unit and its file.
#[derive(Debug, Clone, Copy)]
pub(super) struct Unit {
    pub id: MdId,
    pub file: MdId,
}

/// What is to be described in a function.
pub(super) struct Plan<'a> {
    signature: Signature<'a>,
    scopes: Scopes,
    variables: Vec<Variable<'a>>,
    /// Each block's first line, counted from the function's own. The next function's line is last.
    starts: IndexVec<BlockId, u32>,
}

/// A [`Plan`] with its place in the module.
pub(super) struct Placed<'a> {
    plan: Plan<'a>,
    line: u32,
    signature: MdId,
    retained: MdId,
    /// The node of each scope, at the block that opens it.
    scope_ids: IndexVec<BlockId, MdId>,
    /// One for each of the plan's variables.
    variable_ids: Vec<VariableIds>,
    /// The location of each line, from the function's own.
    locations: Vec<MdId>,
}

struct VariableIds {
    own: MdId,
    ty: MdId,
}

impl<'a> Plan<'a> {
    pub fn of(function: &Function<'a>, types: &Types<'a>) -> Self {
        let flow = Flow::of(function);
        let variables = variables::of(function, &flow, types);
        let parameters = variables.iter().take_while(|it| matches!(it.subject, Subject::Parameter(_)));
        let signature = Signature {
            result: Type::parse(function.return_type).and_then(|ty| SourceType::of(&ty, types)),
            parameters: parameters.map(|parameter| parameter.ty).collect(),
        };
        let mut starts = index_vec![1];
        for (id, block) in function.blocks.iter_enumerated() {
            starts.push(starts[id] + block.instructions.len() as u32);
        }
        Self { signature, scopes: Scopes::of(function, &flow), variables, starts }
    }

    /// Takes the lines from `next_line` on, and a number for each node.
    pub fn place(self, metadata: &mut Metadata, types: &mut DebugTypes<'a>, next_line: &mut u32) -> Placed<'a> {
        let lines = self.starts.last().copied().unwrap_or(1);
        let line = std::mem::replace(next_line, *next_line + lines);
        let mut scope_ids = index_vec![metadata.reserve(); self.scopes.innermost.len()];
        let signature = types.signature(&self.signature, metadata);
        self.scopes.lexical_blocks.iter().for_each(|block| scope_ids[block.opener] = metadata.reserve());
        let ids = |it: &Variable<'a>| VariableIds { ty: types.value(it.ty, metadata), own: metadata.reserve() };
        let variable_ids = self.variables.iter().map(ids).collect();
        // After its elements, or LLVM hashes the whole list again for each that it then reads.
        let retained = metadata.reserve();
        let locations = (0..lines).map(|_| metadata.reserve()).collect();
        Placed { plan: self, line, signature, retained, scope_ids, variable_ids, locations }
    }
}

impl<'a> Placed<'a> {
    /// Attaches the subprogram, locations and records to `function`, and returns the nodes that they name.
    pub fn describe(self, function: &mut Function<'a>, unit: Unit, source: &'a Source) -> Vec<(MdId, Node<'a>)> {
        let mut writer = Writer::with_room_for(self.locations.len() + self.variable_ids.len());
        self.write_scopes(function, unit, &mut writer);
        self.write_locations(function, &mut writer);
        for (variable, ids) in self.variables() {
            self.write_variable(function, variable, ids, unit, &mut writer);
        }
        let value = |it: &Variable| writer.put(&it.value_type).put(" %").put(it.value.spelling()).end_text();
        let values: Vec<_> = self.plan.variables.iter().map(value).collect();

        let (text, nodes) = writer.finish(source);
        for ((variable, ids), value) in self.variables().zip(values) {
            let location = self.locations[self.line_offset(variable.subject) as usize];
            let origin = match variable.subject {
                Subject::Parameter(_) => function.symbol.origin,
                Subject::Result(at) => function.blocks[at.block].instructions[at.index as usize].origin,
            };
            let Spot { block, index } = variable.before;
            let records = &mut function.blocks[block].instructions[index as usize].records;
            records.reserve_exact(usize::from(records.is_empty()));
            records.push(Record { origin, ..Record::new(variable.kind, &text[value], ids.own, location) });
        }
        nodes
    }

    fn variables(&self) -> impl Iterator<Item = (&Variable<'a>, &VariableIds)> {
        self.plan.variables.iter().zip(&self.variable_ids)
    }

    fn scope_of(&self, block: BlockId) -> MdId {
        self.scope_ids[self.plan.scopes.innermost[block]]
    }

    fn line_offset(&self, subject: Subject) -> u32 {
        match subject {
            Subject::Parameter(_) => 0,
            Subject::Result(Spot { block, index }) => self.plan.starts[block] + index,
        }
    }

    fn write_scopes(&self, function: &mut Function, Unit { id: unit, file }: Unit, out: &mut Writer) {
        let Self { line, signature, retained, .. } = *self;
        let (subprogram, name) = (self.scope_of(BlockId::ENTRY), quote(function.symbol.name.bytes()));
        let local = if function.symbol.linkage.is_local() { "DISPFlagLocalToUnit | " } else { "" };
        function.set_subprogram(Some(subprogram));
        out.put(format_args!(
            "!DISubprogram(name: {name}, linkageName: {name}, scope: {file}, file: {file}, line: {line}, \
             type: {signature}, scopeLine: {line}, flags: DIFlagPrototyped, \
             spFlags: {local}DISPFlagDefinition | DISPFlagOptimized, unit: {unit}, retainedNodes: {retained})"
        ));
        out.end_distinct_node(subprogram);
        out.put("!{");
        for (index, ids) in self.variable_ids.iter().enumerate() {
            out.put(if index == 0 { "" } else { ", " }).put(ids.own);
        }
        out.put("}").end_node(retained);
        for block in &self.plan.scopes.lexical_blocks {
            out.put("!DILexicalBlock(scope: ").put(self.scope_ids[block.parent]).put(", file: ").put(file);
            out.put(", line: ").put(line + self.plan.starts[block.opener]).put(", column: 1)");
            out.end_distinct_node(self.scope_ids[block.opener]);
        }
    }

    fn write_locations(&self, function: &mut Function, out: &mut Writer) {
        let mut add = |offset: u32, scope: MdId| {
            let id = self.locations[offset as usize];
            out.put("!DILocation(line: ").put(self.line + offset).put(", column: 1, scope: ").put(scope).put(")");
            out.end_node(id);
            id
        };
        add(0, self.scope_of(BlockId::ENTRY));
        for (id, block) in function.blocks.iter_mut_enumerated() {
            for (instruction, offset) in block.instructions.iter_mut().zip(self.plan.starts[id]..) {
                instruction.location = Some(add(offset, self.scope_of(id)));
            }
        }
    }

    fn write_variable(&self, function: &Function, it: &Variable, ids: &VariableIds, unit: Unit, out: &mut Writer) {
        out.put("!DILocalVariable(name: \"");
        // An unnamed value's variable is not named by its number, which any edit above it changes.
        match it.subject {
            _ if it.value.number().is_none() => out.put(it.value.spelling().trim_matches('"')),
            Subject::Parameter(number) => out.put("arg").put(u32::from(number)),
            Subject::Result(at) => out.put(match function.blocks[at.block].instructions[at.index as usize].opcode {
                Opcode::Alloca => "slot",
                opcode => opcode.keyword(),
            }),
        };
        let block = match it.subject {
            Subject::Parameter(number) => {
                out.put("\", arg: ").put(u32::from(number));
                BlockId::ENTRY
            }
            Subject::Result(at) => {
                out.put("\"");
                at.block
            }
        };
        out.put(", scope: ").put(self.scope_of(block)).put(", file: ").put(unit.file);
        out.put(", line: ").put(self.line + self.line_offset(it.subject)).put(", type: ").put(ids.ty).put(")");
        out.end_node(ids.own);
    }
}
