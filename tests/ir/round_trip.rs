//! A module means the same to LLVM after it is read and printed.

use crate::support::ir::{corpus, edited, opt};

#[track_caller]
fn assert_survives(ir: &str, version: u32) {
    let printed = edited(ir, |_| {});
    assert_eq!(edited(&printed, |_| {}), printed, "printing is not a fixed point");
    assert_eq!(opt(version, &printed, &[]), opt(version, ir, &[]));
}

#[test]
fn the_corpus_of_llvm_22() {
    corpus("plain").iter().chain(&corpus("records")).for_each(|(_, ir)| assert_survives(ir, 22));
}

#[test]
fn the_corpus_of_llvm_16() {
    corpus("intrinsics").iter().for_each(|(_, ir)| assert_survives(ir, 16));
}

#[test]
fn both_forms_of_llvm_19() {
    let ir = include_str!("../../corpora/programs/intrinsics/twins.ll");
    assert_survives(&opt(19, ir, &[]), 19);
    assert_survives(&opt(19, ir, &["--write-experimental-debuginfo=false"]), 19);
}

#[test]
fn the_corpus_of_llvm_14() {
    corpus("typed").iter().for_each(|(_, ir)| assert_survives(ir, 14));
}

#[test]
fn corners_of_the_grammar() {
    assert_survives(include_str!("inputs/syntax.ll"), 22);
}

#[test]
fn unknown_syntax_is_kept() {
    let lines = [
        "target flavour = \"new\"",
        "define shinycc b8 @f(b8 novel(3) %x) sparkle {",
        "  %y = frobnicate twice b8 %x, <2 x b8> zeroinitializer, !hint !0",
        "  leap label %next",
        "next:",
        "  ret b8 %y",
        "}",
        "!0 = !DIFuture(when: DW_SOON, flags: DIFlagA | DIFlagB, next: !0)",
    ];
    let printed = edited(&lines.join("\n"), |module| assert_eq!(module.functions[0].blocks.len(), 2));
    assert_eq!(printed.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>(), lines);
}

#[test]
fn an_attribute_on_a_line_of_its_own_stays_with_its_call() {
    edited(include_str!("inputs/syntax.ll"), |module| {
        let implicit = module.definitions().find(|function| function.symbol.name.text() == "implicit").unwrap();
        let opcodes: Vec<_> = implicit.instructions().map(|instruction| instruction.opcode.keyword()).collect();
        assert_eq!(opcodes, ["add", "call", "br", "phi", "sub", "ret"]);
    });
}

/// A large module is read in stretches, which start at lines that look like definitions.
#[test]
fn a_long_string_that_looks_like_definitions_is_one_string() {
    let assembly = format!("module asm \"{}\"\n", "\n@g = global i32 0\n!0 = !{}".repeat(40_000));
    let ir = format!("{assembly}\n@g = global i8 1\n");
    assert_eq!(edited(&ir, |module| assert_eq!(module.globals.len(), 1)), ir);
}

#[test]
fn a_module_of_many_stretches_is_printed_in_order() {
    let function = |n| format!("\ndefine i32 @f{n}() {{\n  ret i32 {n}, !note !{n}\n}}\n");
    let node = |n| format!("!{n} = !{{i32 {n}}}\n");
    let ir: String = (0..12_000).map(function).chain(["\n".to_owned()]).chain((0..12_000).map(node)).collect();
    assert!(edited(&ir, |_| {}) == ir);
}
