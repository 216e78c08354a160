//! The sparse data flow agrees with a walk over all paths, on random control flow.

use std::fmt::Write as _;

use dwarden::inventory::from_ir;
use dwarden::ir::{Module, Source};

/// A block's record, if it has one, says whether the variable has a value after it.
struct Block {
    record: Option<bool>,
    successors: Vec<usize>,
}

fn random_blocks(random: &mut fastrand::Rng) -> Vec<Block> {
    let count = random.usize(2..12);
    let block = |_| Block {
        record: [None, None, Some(true), Some(true), Some(false)][random.usize(..5)],
        successors: (0..random.usize(1..=2)).map(|_| random.usize(1..count)).collect(),
    };
    (0..count).map(block).collect()
}

fn text_of(blocks: &[Block]) -> String {
    let mut code = String::from("define void @f(i1 %c) !dbg !10 {\n");
    for (index, block) in blocks.iter().enumerate() {
        writeln!(code, "b{index}:\n  call void @use(i32 0), !dbg at 1").unwrap();
        if let Some(has_value) = block.record {
            writeln!(code, "#dbg_value(i32 {}, !12, !DIExpression(), at 2)", if has_value { "1" } else { "poison" })
                .unwrap();
        }
        let (first, last) = (block.successors[0], block.successors[block.successors.len() - 1]);
        writeln!(code, "  br i1 %c, label %b{first}, label %b{last}, !dbg at 3").unwrap();
    }
    crate::module(&(code + "}"))
}

/// For each block, whether some path enters it with no value.
fn can_enter_without_value(blocks: &[Block]) -> Vec<bool> {
    let (mut seen, mut pending) = (vec![[false; 2]; blocks.len()], vec![(0, false)]);
    while let Some((index, has_value)) = pending.pop() {
        if !std::mem::replace(&mut seen[index][usize::from(has_value)], true) {
            pending
                .extend(blocks[index].successors.iter().map(|&next| (next, blocks[index].record.unwrap_or(has_value))));
        }
    }
    seen.into_iter().map(|[without, _]| without).collect()
}

#[test]
fn a_variable_has_a_value_exactly_where_every_path_gives_it_one() {
    let mut compared = 0;
    for seed in 0..1000 {
        let blocks = random_blocks(&mut fastrand::Rng::with_seed(seed));
        let source = Source::new("random.ll", text_of(&blocks));
        let inventory = from_ir::read(&Module::parse(&source).unwrap());
        let (function, lacks_value) = (&inventory.functions[0], can_enter_without_value(&blocks));
        for block in &function.code.as_ref().unwrap().blocks {
            let index: usize = block.name.spelling()[1..].parse().unwrap();
            let mut spans = function.variables.iter().flat_map(|variable| &variable.available).map(|it| it.span);
            let has_value = spans.any(|span| (span.start..span.end).contains(&block.span.start));
            assert_eq!(has_value, !lacks_value[index], "seed {seed}, block {index}:\n{}", source.text());
            compared += usize::from(has_value);
        }
    }
    assert!(compared > 500, "too few blocks had a value: {compared}");
}
