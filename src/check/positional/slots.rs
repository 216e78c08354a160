//! What a stack slot holds at each instruction.
//!
//! A declared variable is "available" wherever it is in scope, even before it is initialised. Once
//! its slot is promoted it only owes a value where the slot had one.

use smallvec::SmallVec;

use super::body::Body;
use crate::inventory::Offset;
use crate::inventory::code::{Event, Input, Stretch};
use crate::ir::Opcode;

/// The writes to one `alloca`.
pub(super) struct Slot<'i> {
    /// Which write is in force wherever there is a value. An event is an index into `writes`.
    pub stretches: SmallVec<[Stretch; 2]>,
    /// The value of each write and its type; `None` if it is not one plain value, or the slot escapes.
    pub writes: Vec<Option<(Input<'i>, &'i str)>>,
    /// Whether its address is kept somewhere, so that it may have writes that are not listed.
    pub escapes: bool,
}

impl<'i> Slot<'i> {
    pub fn of(body: &Body<'i>, slot: Offset) -> Self {
        let (uses, mut pointers) = (body.uses(), vec![slot]);
        let (mut events, mut writes, mut escapes) = (Vec::new(), Vec::new(), false);
        while let Some(pointer) = pointers.pop() {
            for (user, operand) in uses.users(pointer) {
                let step = &body.code[user];
                let is_lifetime_marker = || step.callee().is_some_and(|it| it.spelling().starts_with("llvm.lifetime."));
                let (gives_value, value) = match step.opcode {
                    Opcode::Load | Opcode::ICmp => continue,
                    Opcode::GetElementPtr | Opcode::BitCast | Opcode::AddrSpaceCast if user > pointer => {
                        pointers.push(user);
                        continue;
                    }
                    Opcode::Store if operand == 1 => {
                        let value = uses.typed_inputs(user).first().copied();
                        (value.is_some_and(|(input, _)| input != Input::Undefined), value.filter(|_| pointer == slot))
                    }
                    Opcode::Call if is_lifetime_marker() => (false, None),
                    Opcode::Call => (true, None),
                    _ => {
                        escapes = true;
                        continue;
                    }
                };
                events.push(Event { at: Offset(user.0 + 1), gives_value, index: writes.len() as u32 });
                writes.extend(gives_value.then_some(value));
            }
        }
        events.retain(|event| (event.at.0 as usize) < body.code.steps.len());
        events.sort_by_key(|event| event.at);
        let mut stretches = body.code.flow(&events);
        stretches.retain(|stretch| stretch.has_value);
        if escapes {
            writes.fill(None);
        }
        Self { stretches, writes, escapes }
    }
}
