//! Real and planted losses, each of which must give its finding and no other.

use serde_json::json;

use crate::matrix::{MATRIX, copies, sh};
use crate::support::{dwarden, folder_with};
use crate::{NOTHING, diff, found};

const KEPT: &str = include_str!("inputs/kept.ll");
const SEVEN: &str = "call void @llvm.dbg.value(metadata i32 7, metadata !13, metadata !DIExpression()), !dbg !21";

/// A folder with `kept.ll`, with `lost.ll` made from it by each `(old, new)` replacement, and with their objects.
#[track_caller]
fn planted(changes: &[(&str, &str)]) -> tempfile::TempDir {
    let change = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    };
    let folder = folder_with(&[("kept.ll", KEPT), ("lost.ll", &changes.iter().fold(KEPT.to_owned(), change))]);
    sh(folder.path(), "llc-22 -filetype=obj kept.ll; llc-22 -filetype=obj lost.ll");
    folder
}

/// Checks the object against the one before it, and against the IR of that.
#[track_caller]
fn shows(changes: &[(&str, &str)], expected: &[&str]) {
    let folder = planted(changes);
    assert_eq!(found(folder.path(), "kept.o lost.o"), expected);
    assert_eq!(found(folder.path(), "kept.ll lost.o"), expected);
}

#[test]
fn an_unchanged_module_loses_nothing() {
    shows(&[], &NOTHING);
}

#[test]
fn a_parameter_without_a_location() {
    shows(&[("metadata i32 %n", "metadata i32 poison")], &["error parameter-lost outer n"]);
}

#[test]
fn a_variable_that_takes_its_block_along_is_one_finding() {
    shows(&[(SEVEN, "")], &["error variable-lost outer seven"]);
}

#[test]
fn a_block_that_leaves_with_its_code_is_excused() {
    shows(&[(SEVEN, ""), ("call void @sink(i32 2), !dbg !21", "")], &NOTHING);
}

#[test]
fn a_flattened_block() {
    let folder = planted(&[("scope: !12", "scope: !10")]);
    for before in ["kept.o", "kept.ll"] {
        assert_eq!(found(folder.path(), &format!("{before} lost.o")), ["error scope-lost outer seven"]);
    }
}

#[test]
fn an_inlined_frame_whose_code_remains() {
    let flattened = ("scope: !14, inlinedAt: !24", "scope: !10");
    shows(&[flattened], &["error inlined-frame-lost outer"]);
    shows(&[flattened, ("; late", "call void @sink(i32 5), !dbg !23")], &["error inlined-frame-lost outer"]);
    shows(&[("call void @sink(i32 3), !dbg !22", "")], &NOTHING);
}

#[test]
fn a_subprogram_that_is_another_functions() {
    shows(&[("name: \"outer\"", "name: \"impostor\"")], &["error subprogram-lost outer"]);
}

#[test]
fn a_global_whose_symbol_remains() {
    shows(&[("i32 0, !dbg !30", "i32 0")], &["error global-location-lost counter"]);
    shows(&[("@counter = global i32 0, !dbg !30", "")], &NOTHING);
}

#[test]
fn coverage_that_falls_by_more_than_the_tolerance() {
    let kill = "call void @llvm.dbg.value(metadata i32 poison, metadata !11, metadata !DIExpression()), !dbg !20";
    let folder = planted(&[("; late", kill)]);
    assert_eq!(found(folder.path(), "kept.o lost.o"), ["warning coverage-fell outer n"]);
    assert_eq!(found(folder.path(), "kept.o lost.o --tolerance 50"), NOTHING);
    assert_eq!(found(folder.path(), "lost.o kept.o"), NOTHING);
}

#[test]
fn gains_are_counted_and_the_view_shows_the_change() {
    let folder = planted(&[(SEVEN, "")]);
    let report = diff(folder.path(), "lost.o kept.o").exits(0).json();
    assert_eq!(report["inputs"][0]["gained"], json!({"scopes": 1, "variables": 1}));
    let text = dwarden(folder.path(), ["diff", "--unified", "kept.o", "lost.o"]).exits(1).stdout;
    assert!(text.contains("\n-outer > {seven} : variable seven 100%\n"), "{text}");
}

#[test]
fn a_function_that_the_linker_folded() {
    for build in ["clang-sections5.exe clang-icf5.exe", "gcc-sections4.o gcc-icf4.exe"] {
        assert_eq!(found(&MATRIX.folder, build), ["error subprogram-lost twin_b"]);
    }
    let folder = copies(&[("clang-sections5.o", "a.o")]);
    sh(folder.path(), "ld.gold -e start --icf=all a.o -o folded");
    assert_eq!(found(folder.path(), "a.o folded"), ["error subprogram-lost twin_b"]);
}

#[test]
fn folded_instances_of_one_template_are_told_apart() {
    let source = "template <class T> struct box { T held; T get() { return held; } };
        template struct box<int>; template struct box<unsigned>;";
    let folder = folder_with(&[("a.cc", source)]);
    sh(folder.path(), "clang-22 -g -O2 -fvisibility=hidden -c a.cc; ld.lld-22 -shared --icf=all a.o -o a.so");
    assert_eq!(found(folder.path(), "a.o a.so"), ["error subprogram-lost _ZN3boxIjE3getEv"]);
}

#[test]
fn a_unit_that_is_built_without_debug_info() {
    let folder = copies(&[("part1/clang.o", "1.o"), ("part2/clang.o", "2.o"), ("clang-two.exe", "before")]);
    sh(folder.path(), "strip -g 2.o; ld.lld-22 -e start 1.o 2.o -o after; ar qc after.a 1.o 2.o");
    for after in ["after", "after.a"] {
        assert_eq!(found(folder.path(), &format!("before {after}")), ["error subprogram-lost start"]);
    }
}

#[test]
fn variables_that_llc_16_loses_and_llc_22_keeps() {
    let folder = folder_with(&[("a.ll", include_str!("inputs/folded-values.ll"))]);
    sh(folder.path(), "for version in 16 22; do llc-$version -O2 -filetype=obj a.ll -o $version.o; done");
    for before in ["22.o", "a.ll"] {
        let mut lost = found(folder.path(), &format!("{before} 16.o"));
        lost.sort();
        assert_eq!(lost, ["error variable-lost read_byte place", "error variable-lost set_row row"]);
    }
    assert_eq!(found(folder.path(), "a.ll 22.o"), NOTHING);
    assert_eq!(found(folder.path(), "16.o 22.o"), NOTHING);
}
