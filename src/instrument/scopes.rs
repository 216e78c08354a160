//! Lexical blocks that follow the control flow.
//!
//! A basic block starts in the scope of its immediate dominator. It opens a lexical block there
//! unless it is the way on: the join after a branch, the exit of a loop, or the normal return of
//! an `invoke`. So the arms of an `if`, a loop's body and an exception handler each get one.
//! A scope is entered only through its first basic block, as in source code without `goto`.

use index_vec::{IndexVec, index_vec};

use crate::ir::{BlockId, Cfg, Dominators, Function, Opcode};

/// How deeply lexical blocks nest. LLVM and debuggers recurse over them.
const MAX_DEPTH: u8 = 8;

/// The scopes of one function. Each is known by the basic block that opens it, the subprogram by the entry.
pub(super) struct Scopes {
    /// The innermost scope of each basic block.
    pub innermost: IndexVec<BlockId, BlockId>,
    /// The lexical blocks, each after its parent.
    pub lexical_blocks: Vec<LexicalBlock>,
}

pub(super) struct LexicalBlock {
    pub opener: BlockId,
    pub parent: BlockId,
}

/// A function's control flow.
pub(super) struct Flow {
    pub cfg: Cfg,
    pub dominators: Dominators,
}

impl Flow {
    pub fn of(function: &Function) -> Self {
        let cfg = Cfg::of(function, &function.block_locals());
        Self { dominators: Dominators::of(&cfg), cfg }
    }

    /// Whether more than one edge leads to `block`, not counting back edges.
    pub fn is_join(&self, block: BlockId) -> bool {
        let is_forward =
            |&&from: &&BlockId| self.dominators.is_reachable(from) && !self.dominators.dominates(block, from);
        self.cfg.predecessors[block].iter().filter(is_forward).nth(1).is_some()
    }
}

impl Scopes {
    pub fn of(function: &Function, flow: &Flow) -> Self {
        let ways_on = ways_on(function, flow);
        let mut depth: IndexVec<BlockId, u8> = index_vec![0; function.blocks.len()];
        let mut scopes = Self { innermost: index_vec![BlockId::ENTRY; depth.len()], lexical_blocks: Vec::new() };
        for &block in &flow.dominators.preorder {
            let Some(dominator) = flow.dominators.parent[block] else { continue };
            let parent = scopes.innermost[dominator];
            scopes.innermost[block] = parent;
            if ways_on[dominator] != Some(block) && depth[parent] < MAX_DEPTH {
                depth[block] = depth[parent] + 1;
                scopes.innermost[block] = block;
                scopes.lexical_blocks.push(LexicalBlock { opener: block, parent });
            }
        }
        scopes
    }
}

/// For each basic block, the one in which its scope goes on. Front ends lay that out last.
fn ways_on(function: &Function, flow: &Flow) -> IndexVec<BlockId, Option<BlockId>> {
    let ends_in_call =
        |block: BlockId| function.blocks[block].instructions.last().is_some_and(|it| it.opcode.is_call());
    let next = |(block, successors): (BlockId, &smallvec::SmallVec<[BlockId; 2]>)| match ends_in_call(block) {
        true => successors.first().copied(),
        false => successors.iter().max().copied(),
    };
    let mut ways_on: IndexVec<BlockId, _> = flow.cfg.successors.iter_enumerated().map(next).collect();
    for (block, dominator) in flow.dominators.parent.iter_enumerated() {
        let Some(dominator) = dominator.filter(|&it| !ends_in_call(it)) else { continue };
        let first = function.blocks[block].instructions.iter().find(|it| it.opcode != Opcode::Phi);
        if flow.is_join(block) && !first.is_some_and(|it| it.opcode.is_exception_pad()) {
            ways_on[dominator] = Some(block);
        }
    }
    ways_on
}
