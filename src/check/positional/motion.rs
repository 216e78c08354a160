//! Whether a new instruction stands for one that had moved.
//!
//! A pass that hoists or speculates an instruction must drop its location. When a later pass of the
//! same pipeline replaces that instruction, the replacement has no location and no familiar name,
//! and nobody has broken a rule. Its place among its users gives it away.

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashSet;

use super::alignment::Alignment;
use super::points::makes_code;
use crate::inventory::Offset;
use crate::inventory::code::{BlockAt, Code};
use crate::ir::Opcode;

/// How many users of one instruction are looked at.
const MAX_USERS: usize = 64;

pub(super) struct Motion<'r, 'c, 'i> {
    aligned: &'r Alignment<'c, 'i>,
    /// The header of the innermost loop that each block is in.
    innermost: IndexVec<BlockAt, Option<BlockAt>>,
}

impl<'r, 'c, 'i> Motion<'r, 'c, 'i> {
    pub fn new(aligned: &'r Alignment<'c, 'i>) -> Self {
        Self { aligned, innermost: innermost_loops(aligned.after.code) }
    }

    /// Whether it is outside the loop that uses it.
    pub fn looks_hoisted(&self, at: Offset) -> bool {
        let code = self.aligned.after.code;
        let is_in_later_loop =
            |&user: &Offset| self.innermost[code[user].block].is_some_and(|header| header > code[at].block);
        // What was hoisted out of a loop may also be used on the ways out of it.
        let is_beyond = |&user: &Offset| is_in_later_loop(&user) || self.is_past_preheader(code[at].block, user);
        self.final_users(at).is_some_and(|users| match code[at].opcode {
            // Memory that a loop used to read each time is now read once, into a `phi`.
            Opcode::Load => users.iter().any(is_in_later_loop),
            _ => users.iter().all(|user| is_beyond(user) && code[*user].opcode != Opcode::Phi),
        })
    }

    /// Whether `block` leads only into a loop, and `user` is in another block.
    fn is_past_preheader(&self, block: BlockAt, user: Offset) -> bool {
        let code = self.aligned.after.code;
        let leads_into_loop =
            matches!(code.blocks[block].successors[..], [next] if next > block && self.innermost[next] == Some(next));
        leads_into_loop && code[user].block != block
    }

    /// Whether it feeds only what has taken the place of a branch.
    pub fn looks_speculated(&self, at: Offset) -> bool {
        self.final_users(at).is_some_and(|users| users.iter().all(|&user| self.is_former_branch(user)))
    }

    /// Whether it only feeds an assumption, and so makes no code.
    pub fn is_assumed(&self, at: Offset) -> bool {
        let code = self.aligned.after.code;
        self.final_users(at)
            .is_some_and(|users| users.iter().all(|&user| code[user].is_intrinsic() && !makes_code(&code[user])))
    }

    /// The users of the instruction at `at`, looking through those in its block that have no location either.
    fn final_users(&self, at: Offset) -> Option<Vec<Offset>> {
        let after = self.aligned.after;
        let (mut pending, mut seen, mut users) = (vec![at], FxHashSet::default(), Vec::new());
        while let Some(value) = pending.pop() {
            for (user, _) in after.uses().users(value).take(MAX_USERS).filter(|&(user, _)| seen.insert(user)) {
                let step = &after.code[user];
                let is_link = step.place.is_none() && step.block == after.code[at].block && step.name.is_some();
                if is_link && step.opcode != Opcode::Phi { &mut pending } else { &mut users }.push(user);
            }
            (seen.len() <= 4 * MAX_USERS).then_some(())?;
        }
        (!users.is_empty()).then_some(users)
    }

    /// Whether the instruction chooses between values, where a branch or a `phi` used to.
    fn is_former_branch(&self, at: Offset) -> bool {
        let (aligned, step) = (self.aligned, &self.aligned.after.code[at]);
        let is_at_branch = aligned.candidates(step).is_some_and(|(mapped, mut earlier)| {
            earlier.any(|was| matches!(aligned.body(mapped.instance).code[was].opcode, Opcode::Br | Opcode::Phi))
        });
        matches!(step.opcode, Opcode::Select | Opcode::And | Opcode::Or)
            && is_at_branch
            && aligned.matched(at).is_none()
    }
}

/// Natural loops. A header dominates its loop, so inner headers come later and are done first.
fn innermost_loops(code: &Code) -> IndexVec<BlockAt, Option<BlockAt>> {
    let mut innermost = index_vec![None; code.blocks.len()];
    // The header of the outermost loop found so far around each block, or the block itself.
    let mut outermost: IndexVec<BlockAt, BlockAt> = code.blocks.indices().collect();
    for (header, block) in code.blocks.iter_enumerated().rev() {
        let is_dominated = |from: &BlockAt| *from >= header && code.blocks[*from].span.start < block.dominated_end;
        let mut pending: Vec<BlockAt> = block.predecessors.iter().copied().filter(is_dominated).collect();
        innermost[header] = pending.first().map(|_| header);
        while let Some(mut member) = pending.pop() {
            while outermost[member] != member {
                outermost[member] = outermost[outermost[member]];
                member = outermost[member];
            }
            if member != header {
                outermost[member] = header;
                innermost[member].get_or_insert(header);
                pending.extend(code.blocks[member].predecessors.iter().copied().filter(is_dominated));
            }
        }
    }
    innermost
}
