//! What `instrument` describes.

use std::collections::HashSet;

use dwarden::instrument::{instrument, is_synthetic};
use dwarden::ir::{Function, MdId, Module};

use crate::support::ir::{corpus, edited};

fn with_instrumented(ir: &str, check: impl FnOnce(&Module)) {
    edited(&edited(ir, instrument), |module| check(module));
}

/// Each record of the first definition as `kind name bits`, with a parameter's number after it.
fn variables(ir: &str) -> Vec<String> {
    let mut found = Vec::new();
    with_instrumented(ir, |module| {
        for record in module.definitions().next().unwrap().records() {
            let [name, argument, ty] = module.metadata.get(record.variable).unwrap().pick(["name", "arg", "type"]);
            let bits = module.metadata.get(ty.id().unwrap()).unwrap().field("size").unwrap();
            let line = format!("{:?} {} {} {}", record.kind, name.string().unwrap(), bits.0, argument.0);
            found.push(line.trim_end().to_owned());
        }
    });
    found
}

/// How many lexical blocks hold each basic block.
fn depths(module: &Module, function: &Function) -> Vec<usize> {
    let parent =
        |&scope: &MdId| module.metadata.get(scope).filter(|it| it.kind() == "DILexicalBlock")?.reference("scope");
    let scopes = function.blocks.iter().map(|block| module.metadata.location(block.instructions[0].location?));
    scopes.map(|location| std::iter::successors(Some(location.unwrap().scope), parent).count() - 1).collect()
}

/// The depth of each block of a function whose blocks have these successors.
fn depths_of_graph(successors: &[&[usize]]) -> Vec<usize> {
    let block = |(n, targets): (usize, &&[usize])| match targets {
        [] => format!("b{n}:\n  ret void\n"),
        [only] => format!("b{n}:\n  br label %b{only}\n"),
        _ => format!("b{n}:\n  br i1 %c, label %b{}, label %b{}\n", targets[0], targets[1]),
    };
    let blocks: String = successors.iter().enumerate().map(block).collect();
    let mut found = Vec::new();
    with_instrumented(&format!("define void @f(i1 %c) {{\n{blocks}}}"), |it| found = depths(it, &it.functions[0]));
    found
}

#[test]
fn a_variable_has_its_values_name_and_size() {
    let ir = "define void @f(i1 %flag, ptr %0, <3 x float> %v) {
      %buffer = alloca [5 x i16], i32 2
      %2 = alloca { i8, i32 }
      %3 = load i24, ptr %0
      %sum = fadd double 1.0, 1.0
      store double %sum, ptr %0
      ret void
    }";
    let parameters = ["Value flag 8 1", "Value arg2 64 2", "Value v 128 3"];
    let locals = ["Declare buffer 160", "Declare slot 64", "Value load 32", "Value sum 64"];
    assert_eq!(variables(ir), [&parameters[..], &locals].concat());
}

#[test]
fn an_edit_renames_no_other_variable() {
    let before = variables("define i8 @f(i8 %0) {\n  %2 = add i8 %0, 1\n  ret i8 %2\n}");
    let after = variables("define i8 @f(i8 %0) {\n  %2 = mul i8 %0, 3\n  %3 = add i8 %2, 1\n  ret i8 %3\n}");
    assert!(before.iter().all(|variable| after.contains(variable)), "{before:?} {after:?}");
}

#[test]
fn every_instruction_has_a_line_of_its_own() {
    for (path, ir) in corpus("plain") {
        with_instrumented(&ir, |module| {
            let mut lines = HashSet::new();
            for instruction in module.functions.iter().flat_map(Function::instructions) {
                assert!(
                    lines.insert(module.metadata.location(instruction.location.unwrap()).unwrap().line),
                    "{path:?}"
                );
            }
            assert!(!lines.is_empty() && !lines.contains(&0));
        });
    }
}

#[test]
fn every_linkage_gets_a_subprogram() {
    for linkage in ["linkonce_odr", "weak", "weak_odr", "linkonce", "available_externally", "private"] {
        assert_eq!(variables(&format!("define {linkage} void @f(i8 %x) {{\n  ret void\n}}")), ["Value x 8 1"]);
    }
}

#[test]
fn lexical_blocks_follow_the_control_flow() {
    assert_eq!(depths_of_graph(&[&[1, 2], &[3], &[3], &[]]), [0, 1, 1, 0], "if and else");
    assert_eq!(depths_of_graph(&[&[1, 3], &[2, 3], &[3], &[]]), [0, 1, 2, 0], "an if in an if");
    assert_eq!(depths_of_graph(&[&[1, 2], &[], &[3, 4], &[], &[]]), [0, 1, 0, 1, 0], "early returns");
    assert_eq!(depths_of_graph(&[&[1], &[2, 3], &[1], &[4, 5], &[3], &[]]), [0, 0, 1, 0, 1, 0], "two loops");
}

#[test]
fn a_handler_has_a_block_and_the_normal_return_has_none() {
    with_instrumented(include_str!("inputs/awkward.ll"), |module| {
        assert_eq!(depths(module, module.definitions().next().unwrap())[..3], [0, 0, 1]);
    });
}

#[test]
fn nesting_is_bounded() {
    let nested: Vec<[usize; 2]> = (1..=1000).map(|next| [next, 1000]).collect();
    let successors: Vec<&[usize]> = nested.iter().map(|targets| &targets[..]).chain([&[][..]]).collect();
    assert_eq!(depths_of_graph(&successors).into_iter().max(), Some(8));
}

#[test]
fn a_modules_own_debug_info_is_replaced() {
    edited(include_str!("../ir/inputs/records.ll"), |module| {
        assert!(!is_synthetic(module));
        instrument(module);
        assert!(is_synthetic(module) && !module.print().contains("assigned"));
    });
}
