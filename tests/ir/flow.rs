//! Dominators agree with their definition on random graphs.

use dwarden::ir::{BlockId, Cfg, Dominators};

use crate::support::ir::edited;

fn is_reached_without(cfg: &Cfg, goal: BlockId, barred: Option<BlockId>) -> bool {
    let (mut seen, mut pending) = (Vec::from_iter(barred), vec![BlockId::ENTRY]);
    while let Some(block) = pending.pop() {
        if !seen.contains(&block) {
            seen.push(block);
            pending.extend(&cfg.successors[block]);
        }
    }
    seen.contains(&goal) && barred != Some(goal)
}

#[test]
fn a_block_dominates_those_that_cannot_be_reached_without_it() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let count = random.usize(2..12);
        let mut block = |n| {
            let targets: Vec<_> =
                (0..random.usize(0..4)).map(|_| format!("label %b{}", random.usize(1..count))).collect();
            format!("b{n}:\n  indirectbr ptr null, [{}]\n", targets.join(", "))
        };
        let ir = format!("define void @f() {{\n{}}}", (0..count).map(&mut block).collect::<String>());
        edited(&ir, |module| {
            let function = &module.functions[0];
            let cfg = Cfg::of(function, &function.locals());
            let dominators = Dominators::of(&cfg);
            for (above, below) in function.blocks.indices().flat_map(|a| function.blocks.indices().map(move |b| (a, b)))
            {
                let expected = is_reached_without(&cfg, below, None) && !is_reached_without(&cfg, below, Some(above));
                assert_eq!(dominators.dominates(above, below), expected, "{above:?} over {below:?} in\n{ir}");
            }
        });
    }
}
