//! The debug info of one function: planned alone, given its lines and node numbers, and then written.

use std::fmt::{self, Write as _};
use std::ops::Range;

use index_vec::{IndexVec, index_vec};

use super::scopes::{Flow, Scopes};
use super::types::{DebugTypes, Signature, SourceType};
use super::variables::{self, Spot, Subject, Variable};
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
    starts: IndexVec<BlockId, u32>,
    scopes: Scopes,
    variables: Vec<(Variable<'a>, VariableIds)>,
    line: u32,
    signature: MdId,
    retained: MdId,
    /// The node of each scope, at the block that opens it.
    scope_ids: IndexVec<BlockId, MdId>,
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
        let Self { signature, scopes, variables, starts } = self;
        let lines = starts.last().copied().unwrap_or(1);
        let line = std::mem::replace(next_line, *next_line + lines);
        let mut scope_ids = index_vec![metadata.reserve(); scopes.innermost.len()];
        let (signature, retained) = (types.signature(signature, metadata), metadata.reserve());
        scopes.lexical_blocks.iter().for_each(|block| scope_ids[block.opener] = metadata.reserve());
        let with_ids = |variable: Variable<'a>| {
            let ids = VariableIds { ty: types.value(variable.ty, metadata), own: metadata.reserve() };
            (variable, ids)
        };
        let variables = variables.into_iter().map(with_ids).collect();
        let locations = (0..lines).map(|_| metadata.reserve()).collect();
        Placed { starts, scopes, variables, line, signature, retained, scope_ids, locations }
    }
}

impl<'a> Placed<'a> {
    /// Attaches the subprogram, locations and records to `function`, and returns the nodes that they name.
    pub fn describe(self, function: &mut Function<'a>, unit: Unit, source: &'a Source) -> Vec<(MdId, Node<'a>)> {
        let mut nodes = Nodes::with_room_for(self.locations.len() + self.variables.len());
        self.write_scopes(function, unit, &mut nodes);
        self.write_locations(function, &mut nodes);
        for (variable, ids) in &self.variables {
            self.write_variable(function, variable, ids, unit, &mut nodes);
        }
        let values: Vec<_> =
            self.variables.iter().map(|(it, _)| nodes.text(format_args!("{} %{}", it.value_type, it.value))).collect();

        let text = source.keep(nodes.text);
        for ((variable, ids), value) in self.variables.iter().zip(values) {
            let location = self.locations[self.line_offset(variable.subject) as usize];
            let origin = match variable.subject {
                Subject::Parameter(_) => function.symbol.origin,
                Subject::Result(at) => function.blocks[at.block].instructions[at.index].origin,
            };
            let records = &mut function.blocks[variable.before.block].instructions[variable.before.index].records;
            records.reserve_exact(usize::from(records.is_empty()));
            records.push(Record { origin, ..Record::new(variable.kind, &text[value], ids.own, location) });
        }
        let node = |it: PendingNode| (it.id, Node { distinct: it.distinct, text: &text[it.text] });
        nodes.pending.into_iter().map(node).collect()
    }

    fn scope_of(&self, block: BlockId) -> MdId {
        self.scope_ids[self.scopes.innermost[block]]
    }

    fn line_offset(&self, subject: Subject) -> u32 {
        match subject {
            Subject::Parameter(_) => 0,
            Subject::Result(Spot { block, index }) => self.starts[block] + index as u32,
        }
    }

    fn write_scopes(&self, function: &mut Function, Unit { id: unit, file }: Unit, nodes: &mut Nodes) {
        let Self { line, signature, retained, .. } = *self;
        let (subprogram, name) = (self.scope_of(BlockId::ENTRY), quote(function.symbol.name.bytes()));
        let local = if function.symbol.linkage.is_local() { "DISPFlagLocalToUnit | " } else { "" };
        function.set_subprogram(Some(subprogram));
        nodes.add_distinct(
            subprogram,
            format_args!(
                "!DISubprogram(name: {name}, linkageName: {name}, scope: {file}, file: {file}, line: {line}, \
             type: {signature}, scopeLine: {line}, flags: DIFlagPrototyped, \
             spFlags: {local}DISPFlagDefinition | DISPFlagOptimized, unit: {unit}, retainedNodes: {retained})"
            ),
        );
        let variables = fmt::from_fn(|f| {
            let mut ids = self.variables.iter().map(|(_, ids)| ids.own);
            ids.next().map_or(Ok(()), |first| write!(f, "{first}"))?;
            ids.try_for_each(|id| write!(f, ", {id}"))
        });
        nodes.add(retained, format_args!("!{{{variables}}}"));
        for block in &self.scopes.lexical_blocks {
            let (parent, line) = (self.scope_ids[block.parent], line + self.starts[block.opener]);
            nodes.add_distinct(
                self.scope_ids[block.opener],
                format_args!("!DILexicalBlock(scope: {parent}, file: {file}, line: {line}, column: 1)"),
            );
        }
    }

    fn write_locations(&self, function: &mut Function, nodes: &mut Nodes) {
        let mut add = |offset: u32, scope: MdId| {
            let (id, line) = (self.locations[offset as usize], self.line + offset);
            nodes.add(id, format_args!("!DILocation(line: {line}, column: 1, scope: {scope})"));
            id
        };
        add(0, self.scope_of(BlockId::ENTRY));
        for (id, block) in function.blocks.iter_mut_enumerated() {
            for (instruction, offset) in block.instructions.iter_mut().zip(self.starts[id]..) {
                instruction.location = Some(add(offset, self.scope_of(id)));
            }
        }
    }

    /// An unnamed value's variable is not named by its number, which any edit above it changes.
    fn write_variable(
        &self,
        function: &Function,
        variable: &Variable,
        ids: &VariableIds,
        unit: Unit,
        nodes: &mut Nodes,
    ) {
        let name = fmt::from_fn(|f| match variable.subject {
            _ if variable.value.number().is_none() => f.write_str(variable.value.spelling().trim_matches('"')),
            Subject::Parameter(number) => write!(f, "arg{number}"),
            Subject::Result(at) => f.write_str(match function.blocks[at.block].instructions[at.index].opcode {
                Opcode::Alloca => "slot",
                opcode => opcode.keyword(),
            }),
        });
        let place = fmt::from_fn(|f| match variable.subject {
            Subject::Parameter(number) => write!(f, "arg: {number}, scope: {}", self.scope_of(BlockId::ENTRY)),
            Subject::Result(at) => write!(f, "scope: {}", self.scope_of(at.block)),
        });
        let (file, line, ty) = (unit.file, self.line + self.line_offset(variable.subject), ids.ty);
        nodes.add(
            ids.own,
            format_args!("!DILocalVariable(name: \"{name}\", {place}, file: {file}, line: {line}, type: {ty})"),
        );
    }
}

/// A function's new nodes, whose text shares one allocation.
struct Nodes {
    text: String,
    pending: Vec<PendingNode>,
}

struct PendingNode {
    id: MdId,
    distinct: bool,
    text: Range<usize>,
}

impl Nodes {
    fn with_room_for(count: usize) -> Self {
        Self { text: String::with_capacity(count * 72 + 512), pending: Vec::with_capacity(count + 2) }
    }

    fn text(&mut self, text: fmt::Arguments) -> Range<usize> {
        let start = self.text.len();
        let _ = self.text.write_fmt(text);
        start..self.text.len()
    }

    fn add(&mut self, id: MdId, text: fmt::Arguments) {
        let text = self.text(text);
        self.pending.push(PendingNode { id, distinct: false, text });
    }

    fn add_distinct(&mut self, id: MdId, text: fmt::Arguments) {
        let text = self.text(text);
        self.pending.push(PendingNode { id, distinct: true, text });
    }
}
