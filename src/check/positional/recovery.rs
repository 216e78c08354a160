//! Whether a value that a variable has lost could have been kept.
//!
//! It could if it is a constant, is still computed, can be computed by a DWARF expression from
//! values that are, or was a `phi` of such values. What came from a deleted load or call could not.
//! A value that the checker cannot find counts as gone, so a doubt makes a note and not an error.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::alignment::{Alignment, Earlier};
use super::body::{Ancestor, BodyId, Named};
use super::frames::InstanceId;
use super::lineage::Kinship;
use super::slots::Slot;
use crate::inventory::Offset;
use crate::inventory::code::{Input, Stretch};
use crate::ir::{Name, Opcode, Type};

/// How many instructions one question may look at.
const MAX_STEPS: u32 = 48;

/// What became of a value. Of two, the later in this order decides for an operation on both.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fate {
    Constant,
    Computed,
    Replaced,
    Expressible,
    Joined,
    /// It was a parameter that callers no longer pass.
    ArgumentRemoved,
    /// Its code has moved to an outlined function.
    Outlined,
    /// It is computed, but not yet or not on this path.
    Elsewhere,
    /// It came from a deleted instruction of this kind.
    Deleted(Opcode),
    /// It was the address of a symbol that has been deleted.
    SymbolDeleted,
    /// It never had a value to lose.
    Undefined,
}

impl Fate {
    pub fn is_avoidable(self) -> bool {
        self <= Self::Joined
    }
}

pub(super) struct Recovery<'r, 'c, 'i> {
    aligned: &'r Alignment<'c, 'i>,
    slots: FxHashMap<(BodyId, Offset), Rc<Slot<'i>>>,
    /// The earlier blocks whose code a call to an outlined function stands for.
    outlined_from: Option<FxHashSet<(InstanceId, Offset)>>,
    /// The joins that the current question has entered, which ends it in a loop.
    entered: FxHashSet<Earlier>,
    budget: u32,
}

impl<'r, 'c, 'i> Recovery<'r, 'c, 'i> {
    pub fn new(aligned: &'r Alignment<'c, 'i>) -> Self {
        Self { aligned, slots: FxHashMap::default(), outlined_from: None, entered: FxHashSet::default(), budget: 0 }
    }

    /// Starts a new question.
    pub fn ask(&mut self) -> &mut Self {
        self.entered.clear();
        self.budget = MAX_STEPS;
        self
    }

    /// The slot that `address` is, and whether it has been promoted to values since.
    pub fn slot_at(&mut self, instance: InstanceId, address: &[Input]) -> Option<(Rc<Slot<'i>>, bool)> {
        let &[Input::Step(at)] = address else { return None };
        let earlier = Earlier { instance, at };
        (self.aligned.step(earlier).opcode == Opcode::Alloca)
            .then(|| (self.slot(earlier), self.aligned.heirs(earlier).is_empty()))
    }

    fn slot(&mut self, Earlier { instance, at }: Earlier) -> Rc<Slot<'i>> {
        let body = self.aligned.body(instance);
        self.slots.entry((body.id, at)).or_insert_with(|| Rc::new(Slot::of(body, at))).clone()
    }

    /// The fate of what `slot` held at the earlier instruction `read`, as a value of type `ty` if that is given.
    pub fn of_contents(&mut self, slot: &Slot<'i>, read: Earlier, ty: Option<&str>, point: Option<Offset>) -> Fate {
        let of_write = |this: &mut Self, write: Option<(Input<'i>, &str)>, point| match write {
            Some((value, stored)) if ty.is_none_or(|ty| ty == stored) => this.of(read.instance, value, point),
            _ => Fate::Deleted(Opcode::Alloca),
        };
        match Stretch::find(&slot.stretches, read.at) {
            None => Fate::Undefined,
            Some(Stretch { event: Some(write), .. }) => of_write(self, slot.writes[write as usize], point),
            Some(_) if !self.entered.insert(read) => Fate::Joined,
            Some(_) => Self::join(slot.writes.iter().map(|&write| of_write(self, write, None))),
        }
    }

    /// The fate of a join of values with these fates.
    pub fn join(mut inputs: impl Iterator<Item = Fate>) -> Fate {
        inputs.find(|fate| !fate.is_avoidable()).map_or(Fate::Joined, |fate| fate.min(Fate::SymbolDeleted))
    }

    /// The fate of a value that is computed from all of `inputs`.
    pub fn of_all(
        &mut self,
        instance: InstanceId,
        inputs: impl IntoIterator<Item = Input<'i>>,
        point: Option<Offset>,
    ) -> Fate {
        inputs.into_iter().map(|input| self.of(instance, input, point)).max().unwrap_or(Fate::Constant)
    }

    /// The fate of `input` as seen from the later instruction at `point`, or from anywhere.
    fn of(&mut self, instance: InstanceId, input: Input<'i>, point: Option<Offset>) -> Fate {
        match input {
            Input::Undefined => Fate::Undefined,
            Input::Constant(text)
                if Name::globals_in(text).all(|name| self.aligned.after.code.symbols.contains(&name)) =>
            {
                Fate::Constant
            }
            Input::Constant(_) => Fate::SymbolDeleted,
            Input::Parameter(index) if instance == InstanceId::OWN => self.of_parameter(index),
            Input::Parameter(index) => self.of_argument(instance, index, point).unwrap_or(Fate::Deleted(Opcode::Call)),
            Input::Step(at) => self.of_step(Earlier { instance, at }, point),
        }
    }

    fn of_parameter(&self, index: u32) -> Fate {
        let Alignment { origin, after, kinship, comparison, .. } = self.aligned;
        let is_it = |&name: &Name| matches!(self.aligned.ancestor(name), Some(Ancestor { named: Named::Parameter(was), is_copy: true, .. }) if was == index);
        let is_unnamed = origin.code.parameters[index as usize].number().is_some() || self.aligned.is_same_code;
        let by_place = (is_unnamed && origin.code.parameters.len() == after.code.parameters.len()).then_some(index);
        match after.code.parameters.iter().position(is_it).map(|now| now as u32).or(by_place) {
            Some(now) if !comparison.after.is_passed_nothing(after.id, now) => Fate::Computed,
            _ if *kinship == Kinship::Same => Fate::ArgumentRemoved,
            _ => Fate::Elsewhere,
        }
    }

    fn of_argument(&mut self, instance: InstanceId, index: u32, point: Option<Offset>) -> Option<Fate> {
        let (caller, at) = self.aligned.instances[instance].call?;
        let (from, callee) = (self.aligned.body(caller), self.aligned.body(instance));
        // A by-value argument is a copy, and not what the caller pointed to.
        let is_plain_call = from.code[at].callee()?.text() == callee.symbol() && !from.code[at].text.contains("byval(");
        let argument = from.uses().input(at, index).filter(|_| is_plain_call)?;
        // Which of the caller's parameters were removed is no concern of the inlined function.
        Some(self.of(caller, argument, point))
            .map(|fate| if fate == Fate::ArgumentRemoved { Fate::Elsewhere } else { fate })
    }

    fn of_step(&mut self, earlier: Earlier, point: Option<Offset>) -> Fate {
        let (body, opcode) = (self.aligned.body(earlier.instance), self.aligned.step(earlier).opcode);
        let Some(budget) = self.budget.checked_sub(1) else { return Fate::Deleted(opcode) };
        self.budget = budget;
        let heirs = self.aligned.heirs(earlier);
        if heirs.iter().any(|&heir| self.reaches(Input::Step(heir), point) && self.computes_the_same(earlier, heir)) {
            return Fate::Computed;
        }
        if heirs.is_empty() && self.is_replaced(earlier, point) {
            return Fate::Replaced;
        }
        let inputs = body.uses().inputs(earlier.at);
        let fate = match (opcode, body.uses().input(earlier.at, 0)) {
            (Opcode::Phi, _) if !heirs.is_empty() => Fate::Elsewhere,
            (Opcode::Phi, _) if !self.entered.insert(earlier) => Fate::Joined,
            (Opcode::Phi, _) => Self::join(inputs.map(|input| self.of(earlier.instance, input, None))),
            (Opcode::Load, Some(Input::Step(at))) if body.code[at].opcode == Opcode::Alloca => {
                let slot = self.slot(Earlier { at, ..earlier });
                let loaded =
                    crate::ir::Instruction::new(None, body.code[earlier.at].text).operation().map(|it| it.stated_type);
                self.of_contents(&slot, earlier, loaded, point).min(Fate::Deleted(Opcode::Alloca))
            }
            _ if self.is_expressible(earlier) => self.of_all(earlier.instance, inputs, point).max(Fate::Expressible),
            _ if !heirs.is_empty() => Fate::Elsewhere,
            _ => Fate::Deleted(opcode),
        };
        if !fate.is_avoidable() && self.was_outlined(earlier) { Fate::Outlined } else { fate }
    }

    fn reaches(&self, later: Input, point: Option<Offset>) -> bool {
        match later {
            Input::Step(at) => point.is_none_or(|point| self.aligned.after.code.dominates(at, point)),
            Input::Undefined => false,
            Input::Parameter(_) | Input::Constant(_) => true,
        }
    }

    /// Reassociation gives an instruction other operands and leaves it its name.
    fn computes_the_same(&self, earlier: Earlier, heir: Offset) -> bool {
        use Opcode::*;
        let (then, now) = (self.aligned.step(earlier), &self.aligned.after.code[heir]);
        if then.text == now.text
            || !matches!(then.opcode, Add | Sub | Mul | And | Or | Xor | FAdd | FSub | FMul | ICmp | FCmp)
        {
            return true;
        }
        let has = |wanted: Input| self.aligned.after.uses().inputs(heir).any(|input| input == wanted);
        let uses = self.aligned.body(earlier.instance).uses();
        let is_new_constant =
            |now: Input| matches!(now, Input::Constant(_)) && uses.inputs(earlier.at).all(|then| then != now);
        !self.aligned.after.uses().inputs(heir).any(is_new_constant)
            && uses.inputs(earlier.at).all(|input| match input {
                Input::Step(at) => {
                    let heirs = self.aligned.heirs(Earlier { at, ..earlier });
                    heirs.is_empty() || heirs.into_iter().any(|heir| has(Input::Step(heir)))
                }
                Input::Parameter(_) => earlier.instance != InstanceId::OWN || has(input),
                Input::Constant(_) | Input::Undefined => has(input),
            })
    }

    /// Whether a call, store or return that used the value now has another in its place.
    fn is_replaced(&self, earlier: Earlier, point: Option<Offset>) -> bool {
        let (body, after) = (self.aligned.body(earlier.instance), self.aligned.after);
        body.uses().users(earlier.at).take(MAX_STEPS as usize).any(|(user, slot)| {
            let (then, was) = (&body.code[user], body.uses().typed_inputs(user));
            let shows_value =
                matches!(then.opcode, Opcode::Store | Opcode::Ret) || (then.opcode.is_call() && !then.is_intrinsic());
            if !shows_value {
                return false;
            }
            let heirs = self.aligned.heirs(Earlier { at: user, ..earlier });
            // Each of several copies may know the value on its own path only.
            let &[heir] = heirs.as_slice() else { return false };
            let is = after.uses().typed_inputs(heir);
            let is_same_use = is.len() == was.len()
                && is[slot as usize].1 == was[slot as usize].1
                && after.code[heir].callee() == then.callee();
            // What a pass knew at the use, such as a constant, need not hold elsewhere.
            let holds_here = point.is_none_or(|point| {
                point == heir || after.code.dominates(heir, point) || after.code[point].block == after.code[heir].block
            });
            is_same_use && holds_here && self.reaches(is[slot as usize].0, point)
        })
    }

    fn is_expressible(&self, earlier: Earlier) -> bool {
        use Opcode::*;
        let step = self.aligned.step(earlier);
        let fits = |ty: &str| matches!(Type::parse(ty), Some(Type::Integer(..=64) | Type::Pointer { .. }));
        let is_salvageable =
            matches!(step.opcode, Add | Sub | Mul | SDiv | SRem | And | Or | Xor | Shl | LShr | AShr | ICmp)
                || matches!(
                    step.opcode,
                    Trunc | ZExt | SExt | PtrToInt | PtrToAddr | IntToPtr | BitCast | GetElementPtr
                );
        let result_fits = || !step.opcode.is_cast() || step.text.rsplit_once(" to ").is_some_and(|(_, ty)| fits(ty));
        is_salvageable
            && self.aligned.body(earlier.instance).uses().typed_inputs(earlier.at).iter().all(|(_, ty)| fits(ty))
            && result_fits()
    }

    /// Whether a call to an outlined function has the position of an instruction that dominates this one.
    fn was_outlined(&mut self, earlier: Earlier) -> bool {
        let aligned = self.aligned;
        let starts = self.outlined_from.get_or_insert_with(|| {
            let is_outlined = |name: Name| {
                let callee = aligned.comparison.after.with_symbol(&name.text());
                callee
                    .is_some_and(|it| matches!(aligned.comparison.lineage.origins[it.id], Some((_, Kinship::Outlined))))
            };
            let calls = aligned.after.code.steps.iter().filter(|step| step.callee().is_some_and(is_outlined));
            calls
                .filter_map(|call| {
                    aligned.candidates(call).and_then(|(mapped, mut at)| Some((mapped.instance, at.next()?)))
                })
                .collect()
        });
        let code = aligned.body(earlier.instance).code;
        starts.iter().any(|&(instance, start)| {
            instance == earlier.instance && (start == earlier.at || code.dominates(start, earlier.at))
        })
    }
}
