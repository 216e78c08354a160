//! Operands and users. Most functions are judged without them, so they are parsed on demand.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Code;
use crate::inventory::Offset;
use crate::ir::{Instruction, Name, Operand, Role, Value, operands_in};

/// What an operand refers to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Input<'a> {
    /// The parameter at this index.
    Parameter(u32),
    /// An instruction's result.
    Step(Offset),
    /// A constant or a symbol's address, as it is spelt.
    Constant(&'a str),
    /// `undef`, `poison`, or the result of unreachable code.
    Undefined,
}

/// Who uses what in one function.
#[derive(Debug, Clone, Default)]
pub struct Uses<'a> {
    locals: FxHashMap<Name<'a>, Input<'a>>,
    /// Each instruction's operands with their types, but for blocks and the callee.
    inputs: Vec<(Input<'a>, &'a str)>,
    /// Where each instruction's part of `inputs` ends.
    ends: Vec<u32>,
    /// Each used result, its user and which operand it is there; sorted.
    users: Vec<(Offset, Offset, u32)>,
}

impl<'a> Uses<'a> {
    /// Parses every instruction of `code`.
    pub fn of(code: &Code<'a>) -> Self {
        let parameters = code.parameters.iter().zip(0..).map(|(&name, index)| (name, Input::Parameter(index)));
        let results = code.enumerate().filter_map(|(at, step)| Some((step.name?, Input::Step(at))));
        let mut uses = Self { locals: parameters.chain(results).collect(), ..Self::default() };
        for (at, step) in code.enumerate() {
            let operands = Instruction::new(None, step.text).operation().map(|it| it.operands).unwrap_or_default();
            let values = operands.iter().filter(|operand| !matches!(operand.role, Role::Block | Role::Callee));
            for (operand, slot) in values.zip(0..) {
                let input = uses.resolve(operand);
                uses.inputs.push((input, operand.ty));
                if let Input::Step(used) = input {
                    uses.users.push((used, at, slot));
                }
            }
            uses.ends.push(uses.inputs.len() as u32);
        }
        uses.users.sort_unstable();
        uses
    }

    fn resolve(&self, operand: &Operand<'a>) -> Input<'a> {
        match operand.value() {
            Value::Local(name) => self.locals.get(&name).copied().unwrap_or(Input::Undefined),
            Value::Undefined => Input::Undefined,
            Value::Global(_) | Value::Constant(_) => Input::Constant(operand.text),
        }
    }

    /// The operands of the instruction at `at` with their types, but for blocks and the callee.
    pub fn typed_inputs(&self, at: Offset) -> &[(Input<'a>, &'a str)] {
        let start = at.0.checked_sub(1).map_or(0, |previous| self.ends[previous as usize]);
        &self.inputs[start as usize..self.ends[at.0 as usize] as usize]
    }

    /// The same without their types.
    pub fn inputs(&self, at: Offset) -> impl Iterator<Item = Input<'a>> {
        self.typed_inputs(at).iter().map(|&(input, _)| input)
    }

    /// The operand at `slot` of the instruction at `at`.
    pub fn input(&self, at: Offset, slot: u32) -> Option<Input<'a>> {
        self.inputs(at).nth(slot as usize)
    }

    /// Each user of the result at `at`, and which of its operands that is.
    pub fn users(&self, at: Offset) -> impl Iterator<Item = (Offset, u32)> {
        let from = &self.users[self.users.partition_point(|&(used, ..)| used < at)..];
        from.iter().take_while(move |&&(used, ..)| used == at).map(|&(_, user, slot)| (user, slot))
    }

    /// The operands in a record's value.
    pub fn in_record(&self, value: &'a str) -> SmallVec<[Input<'a>; 2]> {
        operands_in(value).iter().map(|operand| self.resolve(operand)).collect()
    }
}
