//! Control flow and dominance.

use index_vec::{IndexVec, index_vec};
use smallvec::SmallVec;

use super::function::{BlockId, Function, Locals};
use super::lex::{TokenKind, tokens};
use super::name::Name;

/// The edges between a function's blocks.
#[derive(Debug, Clone, Default)]
pub struct Cfg {
    /// In the order that the terminator names them, repeats included.
    pub successors: IndexVec<BlockId, SmallVec<[BlockId; 2]>>,
    /// One for each edge.
    pub predecessors: IndexVec<BlockId, SmallVec<[BlockId; 2]>>,
}

impl Cfg {
    /// Reads the terminators. `locals` is [`Function::locals`].
    pub fn of<'a>(function: &Function<'a>, locals: &Locals<'a>) -> Self {
        let mut cfg = Self { predecessors: index_vec![SmallVec::new(); function.blocks.len()], ..Self::default() };
        for (id, block) in function.blocks.iter_enumerated() {
            // By tokens and not by operands, so that a terminator from a newer LLVM has edges too.
            let mut after_label = false;
            let targets = tokens(block.instructions.last().map_or("", |last| last.text)).filter_map(|token| {
                let is_target = std::mem::replace(&mut after_label, token.text == "label");
                (is_target && token.kind == TokenKind::Local).then(|| locals.block(Name::after_sigil(token.text)))?
            });
            cfg.successors.push(targets.inspect(|&target| cfg.predecessors[target].push(id)).collect());
        }
        cfg
    }

    /// The reachable blocks, each before its successors but for back edges.
    pub fn reverse_postorder(&self) -> Vec<BlockId> {
        let mut order = Vec::with_capacity(self.successors.len());
        let mut seen: IndexVec<BlockId, bool> = index_vec![false; self.successors.len()];
        let mut path = Vec::from_iter(self.successors.first().map(|targets| (BlockId::ENTRY, targets.iter())));
        while let Some((block, targets)) = path.last_mut() {
            seen[*block] = true;
            // Last target first, which gives the order of the source for ordinary code.
            match targets.rfind(|&&target| !seen[target]) {
                Some(&target) => path.push((target, self.successors[target].iter())),
                None => order.extend(path.pop().map(|(block, _)| block)),
            }
        }
        order.reverse();
        order
    }
}

/// The dominator tree of the reachable blocks.
#[derive(Debug, Clone, Default)]
pub struct Dominators {
    /// Each block's immediate dominator; `None` for the entry and for unreachable blocks.
    pub parent: IndexVec<BlockId, Option<BlockId>>,
    /// The reachable blocks, each directly followed by all that it dominates.
    pub preorder: Vec<BlockId>,
    /// The part of `preorder` that each block dominates; empty for an unreachable one.
    pub subtree: IndexVec<BlockId, std::ops::Range<u32>>,
}

impl Dominators {
    /// Cooper, Harvey and Kennedy's iteration, over ranks in reverse postorder.
    pub fn of(cfg: &Cfg) -> Self {
        let order = cfg.reverse_postorder();
        let mut rank: IndexVec<BlockId, usize> = index_vec![usize::MAX; cfg.successors.len()];
        order.iter().enumerate().for_each(|(index, &block)| rank[block] = index);
        let mut parent = vec![None; order.len()];
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (index, &block) in order.iter().enumerate().skip(1) {
                let ranks = cfg.predecessors[block].iter().map(|&from| rank[from]);
                let mut known: SmallVec<[usize; 4]> =
                    ranks.filter(|&from| from == 0 || parent.get(from).is_some_and(Option::is_some)).collect();
                // Deepest first, so that a block with thousands of predecessors climbs the tree once.
                known.sort_unstable_by(|a, b| b.cmp(a));
                let common = known.into_iter().reduce(|mut left, mut right| {
                    while left != right {
                        let deeper = if left > right { &mut left } else { &mut right };
                        *deeper = parent[*deeper].unwrap_or(0);
                    }
                    left
                });
                changed |= std::mem::replace(&mut parent[index], common) != common;
            }
        }
        Self::number(&order, &parent, cfg.successors.len())
    }

    fn number(order: &[BlockId], parent: &[Option<usize>], blocks: usize) -> Self {
        let mut size = vec![1_u32; order.len()];
        for index in (1..order.len()).rev() {
            size[parent[index].unwrap_or(0)] += size[index];
        }
        let mut tree =
            Self { parent: index_vec![None; blocks], preorder: order.to_vec(), subtree: index_vec![0..0; blocks] };
        let mut next_child = vec![0; order.len()];
        for (index, &block) in order.iter().enumerate() {
            let start = parent[index].map_or(0, |parent| {
                next_child[parent] += size[index];
                next_child[parent] - size[index]
            });
            next_child[index] = start + 1;
            tree.parent[block] = parent[index].map(|parent| order[parent]);
            tree.preorder[start as usize] = block;
            tree.subtree[block] = start..start + size[index];
        }
        tree
    }

    /// Whether any path from the entry leads to `block`.
    pub fn is_reachable(&self, block: BlockId) -> bool {
        !self.subtree[block].is_empty()
    }

    /// Whether every path to the reachable block `below` passes through `above`.
    pub fn dominates(&self, above: BlockId, below: BlockId) -> bool {
        self.is_reachable(below) && self.subtree[above].contains(&self.subtree[below].start)
    }
}
