//! Which values become variables, and where their records may stand.

use super::scopes::Flow;
use super::types::SourceType;
use crate::ir::{Block, BlockId, Function, Instruction, Name, Opcode, RecordKind, Type, Types};

/// An instruction's place in its function.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spot {
    pub block: BlockId,
    pub index: u32,
}

impl Spot {
    fn new(block: BlockId, index: usize) -> Self {
        Self { block, index: index as u32 }
    }
}

/// What a variable stands for.
#[derive(Debug, Clone, Copy)]
pub(super) enum Subject {
    /// The parameter with this `arg:`, which counts from 1 and has 16 bits.
    Parameter(u16),
    /// The result of this instruction, or the stack slot that it allocates.
    Result(Spot),
}

pub(super) struct Variable<'a> {
    pub subject: Subject,
    pub ty: SourceType<'a>,
    pub kind: RecordKind,
    /// The record's operand.
    pub value: Name<'a>,
    pub value_type: Type<'a>,
    /// The instruction that the record precedes.
    pub before: Spot,
}

/// The variables of `function`: its parameters, and then its results in layout order.
pub(super) fn of<'a>(function: &Function<'a>, flow: &Flow, types: &Types<'a>) -> Vec<Variable<'a>> {
    let parameters = function.parameters.iter().zip(1..=u16::MAX).filter_map(|(parameter, number)| {
        let value_type = Type::parse(parameter.ty)?;
        Some(Variable {
            subject: Subject::Parameter(number),
            ty: SourceType::of(&value_type, types)?,
            kind: RecordKind::Value,
            value: parameter.name,
            value_type,
            before: Spot { block: BlockId::ENTRY, index: 0 },
        })
    });
    let results = function.instructions().filter(|instruction| instruction.result.is_some()).count();
    let mut variables = Vec::with_capacity(function.parameters.len() + results);
    variables.extend(parameters);
    for (id, block) in function.blocks.iter_enumerated().filter(|&(id, _)| flow.dominators.is_reachable(id)) {
        let (first, last) = (first_open_index(block), last_open_index(block));
        variables.extend(block.instructions.iter().enumerate().filter_map(|(index, instruction)| {
            let before = match instruction.opcode {
                Opcode::Invoke | Opcode::CallBr => after_return(function, flow, id)?,
                _ => Spot::new(id, Some(first.max(index + 1)).filter(|&next| next <= last)?),
            };
            result(instruction, Spot::new(id, index), before, types)
        }));
    }
    variables
}

fn result<'a>(instruction: &Instruction<'a>, at: Spot, before: Spot, types: &Types<'a>) -> Option<Variable<'a>> {
    let value = instruction.result?;
    let operation = instruction.operation()?;
    let value_type = types.result_of(&operation)?;
    let slots = (operation.opcode == Opcode::Alloca)
        .then(|| operation.operands.first().map_or(Some(1), |count| count.text.parse().ok()))
        .flatten();
    let (kind, ty) = match slots {
        Some(count) => {
            (RecordKind::Declare, SourceType::of(&Type::parse(operation.stated_type)?, types)?.repeated(count)?)
        }
        None => (RecordKind::Value, SourceType::of(&value_type, types)?),
    };
    Some(Variable { subject: Subject::Result(at), ty, kind, value, value_type, before })
}

/// The first instruction that a record may precede. There is none in the block of a `catchswitch`.
fn first_open_index(block: &Block) -> usize {
    block.instructions.iter().take_while(|it| it.opcode == Opcode::Phi || it.opcode.is_exception_pad()).count()
}

/// The last instruction that a record may precede. Nothing may part a `musttail` call from its `ret`.
fn last_open_index(block: &Block) -> usize {
    let is_final_call = |instruction: &Instruction| {
        instruction.opcode == Opcode::Call
            && (instruction.text.starts_with("musttail") || instruction.text.contains("@llvm.experimental.deoptimize"))
    };
    let last = block.instructions.len().saturating_sub(1);
    // A cast may stand between the two.
    (last.saturating_sub(2)..last).find(|&index| is_final_call(&block.instructions[index])).unwrap_or(last)
}

/// Where the call that ends `block` returns to, unless other paths lead there without its result.
fn after_return(function: &Function, flow: &Flow, block: BlockId) -> Option<Spot> {
    let next = *flow.cfg.successors[block].first()?;
    let index = first_open_index(&function.blocks[next]);
    let has_result = flow.dominators.parent[next] == Some(block) && !flow.is_join(next);
    (has_result && index < function.blocks[next].instructions.len()).then_some(Spot::new(next, index))
}
