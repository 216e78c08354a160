//! The control-flow clean-up after lowering.
//!
//! It folds branches on constants, deletes unreachable blocks, replaces each `phi` that has one
//! input, and joins a block to a sole predecessor that jumps only to it. Code that survives keeps
//! its locations, and records keep their order.

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;

use super::substitution::Substitution;
use crate::ir::{BlockId, Cfg, Function, Instruction, Locals, Name, Opcode, Source};

/// Simplifies `function` to a fixed point, and applies `substitution`. `is_taken` says whether a
/// `blockaddress` names a block, which must then stay.
pub(super) fn run<'a>(
    function: &mut Function<'a>,
    substitution: Substitution<'a>,
    is_taken: &dyn Fn(Name<'a>) -> bool,
    source: &'a Source,
) {
    let blocks = function.block_locals();
    let is_live = index_vec![true; function.blocks.len()];
    let mut simplifier = Simplifier { function, blocks, is_live, substitution, source };
    while simplifier.fold() {}
    simplifier.empty_dead_blocks();
    simplifier.join_blocks(is_taken);
    let Simplifier { is_live, substitution, .. } = simplifier;
    let mut is_live = is_live.into_iter();
    function.blocks.retain(|block| is_live.next() == Some(true) || is_taken(block.name));
    substitution.apply(function, source);
}

struct Simplifier<'f, 'a> {
    function: &'f mut Function<'a>,
    blocks: Locals<'a>,
    is_live: IndexVec<BlockId, bool>,
    substitution: Substitution<'a>,
    source: &'a Source,
}

impl<'a> Simplifier<'_, 'a> {
    /// One sweep along the control flow, so that what one fold exposes further on is folded too.
    /// Returns whether anything changed.
    fn fold(&mut self) -> bool {
        let cfg = Cfg::of(self.function, &self.blocks);
        let order = cfg.reverse_postorder();
        self.is_live.iter_mut().for_each(|is_live| *is_live = false);
        order.iter().for_each(|&block| self.is_live[block] = true);
        let mut folded_to: IndexVec<BlockId, Option<BlockId>> = index_vec![None; self.is_live.len()];
        let mut changed = false;
        for block in order {
            let mut edges: FxHashMap<BlockId, usize> = FxHashMap::default();
            for &from in cfg.predecessors[block].iter().filter(|&&from| self.is_live[from]) {
                match folded_to[from] {
                    None => *edges.entry(from).or_default() += 1,
                    Some(target) => edges.extend((target == block).then_some((from, 1))),
                }
            }
            if edges.is_empty() && block != BlockId::ENTRY {
                self.is_live[block] = false;
                continue;
            }
            changed |= self.trim_phis(block, &edges);
            folded_to[block] = self.fold_terminator(block);
            changed |= folded_to[block].is_some();
        }
        changed
    }

    /// Leaves each `phi` one input for each of `edges`, and returns whether any was left so simple that it went.
    fn trim_phis(&mut self, block: BlockId, edges: &FxHashMap<BlockId, usize>) -> bool {
        let instructions = &mut self.function.blocks[block].instructions;
        let count = instructions.len();
        instructions.retain_mut(|phi| {
            let Some(operation) = (phi.opcode == Opcode::Phi).then(|| phi.operation()).flatten() else { return true };
            let mut due = edges.clone();
            let mut take_edge = |from| {
                let left = due.get_mut(&self.blocks.block(from)?)?;
                left.checked_sub(1).map(|fewer| *left = fewer)
            };
            let inputs = operation.operands.chunks_exact(2);
            let inputs: Vec<_> = inputs.filter(|input| input[1].local().and_then(&mut take_edge).is_some()).collect();
            if let ([input], Some(result)) = (&inputs[..], phi.result) {
                self.substitution.replace(result, input[0].text);
                return false;
            }
            if inputs.len() * 2 < operation.operands.len() {
                let inputs: Vec<_> = inputs.iter().map(|it| format!("[ {}, {} ]", it[0].text, it[1].text)).collect();
                let (keywords, ty) = (operation.keywords, operation.stated_type);
                phi.text = self.source.keep(format!("{keywords} {ty} {}", inputs.join(", ")));
            }
            true
        });
        instructions.len() < count
    }

    /// Turns a `br` or `switch` on a constant into a jump, and returns its target.
    fn fold_terminator(&mut self, block: BlockId) -> Option<BlockId> {
        let terminator = self.function.blocks[block].instructions.last_mut()?;
        let operation = matches!(terminator.opcode, Opcode::Br | Opcode::Switch).then(|| terminator.operation())??;
        let (condition, targets) = operation.operands.split_first()?;
        let constant = |text| integer(text, condition.ty);
        let value = constant(self.substitution.resolve(condition.text))?;
        let target = match terminator.opcode {
            Opcode::Br => targets.get(usize::from(value == 0))?,
            _ => {
                let (default, cases) = targets.split_first()?;
                let values: Vec<u128> =
                    cases.chunks_exact(2).map(|case| constant(case[0].text)).collect::<Option<_>>()?;
                values.iter().position(|&case| case == value).map_or(default, |index| &cases[2 * index + 1])
            }
        };
        let id = self.blocks.block(target.local()?)?;
        (terminator.opcode, terminator.text) = (Opcode::Br, self.source.keep(format!("br label {}", target.text)));
        terminator.attachments.retain(|attachment| matches!(attachment.kind, "llvm.loop" | "annotation"));
        Some(id)
    }

    /// A record in live code may name a value that dead code defines.
    fn empty_dead_blocks(&mut self) {
        for (block, _) in self.function.blocks.iter_mut().zip(&self.is_live).filter(|&(_, &is_live)| !is_live) {
            let old = std::mem::replace(&mut block.instructions, vec![Instruction::new(None, "unreachable")]);
            for result in old.into_iter().filter_map(|instruction| instruction.result) {
                self.substitution.replace(result, "poison");
            }
        }
    }

    fn join_blocks(&mut self, is_taken: &dyn Fn(Name<'a>) -> bool) {
        let cfg = Cfg::of(self.function, &self.blocks);
        let blocks = &mut self.function.blocks;
        for head in cfg.reverse_postorder() {
            let mut tail = head;
            while let [next] = cfg.successors[tail][..]
                && self.is_live[head]
                && next != BlockId::ENTRY
                && cfg.predecessors[next].len() == 1
                && !is_taken(blocks[next].name)
                && let Some(jump) = blocks[head].instructions.pop_if(|last| last.opcode == Opcode::Br)
            {
                let mut moved = std::mem::take(&mut blocks[next].instructions);
                if let Some(first) = moved.first_mut() {
                    first.records.splice(..0, jump.records);
                }
                blocks[head].instructions.append(&mut moved);
                self.substitution.replace(blocks[next].name, self.source.keep(format!("%{}", blocks[head].name)));
                self.is_live[next] = false;
                tail = next;
            }
        }
    }
}

/// The bits of a literal of the integer type `ty`.
fn integer(text: &str, ty: &str) -> Option<u128> {
    let unused_bits = u128::BITS.checked_sub(ty.strip_prefix('i')?.parse().ok()?)?;
    let value: i128 = match text {
        "true" => 1,
        "false" => 0,
        _ => text.parse().ok()?,
    };
    Some(value.cast_unsigned() & u128::MAX.checked_shr(unused_bits)?)
}
