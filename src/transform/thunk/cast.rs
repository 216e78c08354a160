//! Straight-line code, and the casts between types that differ only in spelling or in pointer against integer.

use crate::ir::{Function, Instruction, Name, Type};
use crate::transform::context::Context;

/// How many instructions the casts of one thunk may take, since an array is cast an element at a time.
const MAX_INSTRUCTIONS: usize = 1024;

/// The block of a thunk while it is written.
pub(super) struct Writer<'c, 'a> {
    context: &'c Context<'a>,
    pub instructions: Vec<Instruction<'a>>,
    next_number: u32,
    /// What is left of the limit. Types that nest use it up too, so it also bounds the recursion.
    budget: usize,
}

impl<'c, 'a> Writer<'c, 'a> {
    pub fn new(context: &'c Context<'a>, function: &Function) -> Self {
        let last = function.parameters.iter().filter_map(|parameter| parameter.name.number()).max();
        let next_number = last.map_or(0, |number| number.saturating_add(1));
        Self { context, instructions: Vec::with_capacity(2), next_number, budget: MAX_INSTRUCTIONS / 2 }
    }

    /// The next unnamed value or block.
    pub fn number(&mut self) -> Name<'a> {
        let name = Name::numbered(self.context.source, self.next_number);
        self.next_number = self.next_number.saturating_add(1);
        name
    }

    /// Adds an instruction that has no result.
    pub fn statement(&mut self, text: String) {
        self.instructions.push(Instruction::new(None, self.context.source.keep(text)));
    }

    /// Adds an instruction, and gives its result.
    pub fn value(&mut self, text: String) -> String {
        let name = self.number();
        self.instructions.push(Instruction::new(Some(name), self.context.source.keep(text)));
        format!("%{name}")
    }

    /// `value` as a `to`; `None` if that takes too many instructions.
    pub fn cast(&mut self, value: String, from: &'a str, to: &'a str) -> Option<String> {
        if from == to { Some(value) } else { self.convert(value, &Type::parse(from)?, &Type::parse(to)?) }
    }

    fn convert(&mut self, value: String, from: &Type<'a>, to: &Type<'a>) -> Option<String> {
        if from == to {
            return Some(value);
        }
        let types = &self.context.types;
        let count = match types.resolve(from) {
            Type::Struct { fields, .. } => fields.len(),
            &Type::Array { count, .. } => count.try_into().ok()?,
            _ => {
                let is_pointer =
                    |ty| matches!(types.element(ty, None).unwrap_or(types.resolve(ty)), Type::Pointer { .. });
                let opcode = match (is_pointer(from), is_pointer(to)) {
                    (false, true) => "inttoptr",
                    (true, false) => "ptrtoint",
                    _ => "bitcast",
                };
                return Some(self.value(format!("{opcode} {from} {value} to {to}")));
            }
        };
        self.budget = self.budget.checked_sub(count)?;
        (0..count).try_fold("poison".to_owned(), |so_far, index| {
            let (old, new) = (types.element(from, Some(index))?, types.element(to, Some(index))?);
            let element = self.value(format!("extractvalue {from} {value}, {index}"));
            let element = self.convert(element, old, new)?;
            Some(self.value(format!("insertvalue {to} {so_far}, {new} {element}, {index}")))
        })
    }
}
