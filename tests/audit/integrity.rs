//! Each integrity rule, on planted damage. The damage must give its finding and no other.

use crate::matrix::{MATRIX, findings, sh};
use crate::tiny::tiny;
use crate::{audit, support};

#[track_caller]
fn planted(old: &str, new: &str, expected: &str) {
    let folder = tiny(&[(old, new)]);
    let report = audit(folder.path(), "tiny.o").exits(expected.starts_with("error").into()).json();
    assert_eq!(findings(&report), [expected]);
}

#[test]
fn the_undamaged_file_is_clean() {
    assert_eq!(findings(&audit(tiny(&[]).path(), "tiny.o").exits(0).json()), [""; 0]);
}

#[test]
fn dangling_references() {
    planted("type - unit,", "type - unit + 1,", "error dangling-reference tiny.c");
    planted("type - unit,", "0x7fffffff,", "error dangling-reference tiny.c");
    planted("origin - unit,", "0x7fffffff,", "error dangling-reference first");
    planted("origin - unit,", "inner - unit,", "error dangling-reference first");
}

#[test]
fn a_dangling_reference_in_a_long_run_of_plain_entries() {
    for target in ["type - unit + 1", "0", "unit_end - unit - 1", "-1"] {
        let run = ".rept 100; .byte 8; .long type - unit; .endr";
        let folder = tiny(&[
            ("# abstract variable: name", "\n.byte 8, 0x0f, 0, 0x49, 0x13, 0, 0"),
            ("# more entries", &format!("{run}; .byte 8; .long {target}; {run}")),
        ]);
        assert_eq!(findings(&audit(folder.path(), "tiny.o").json()), ["error dangling-reference tiny.c"], "{target}");
    }
}

#[test]
fn reversed_ranges() {
    planted(".quad first + 4, first + 12", ".quad first + 12, first + 4", "error reversed-range first");
    planted(".quad first + 8, first + 16;", ".quad first + 12, first + 8;", "warning reversed-range first inner");
    let folder = tiny(&[("second, second + 8", "second + 4, second")]);
    assert!(findings(&audit(folder.path(), "tiny.o").exits(1).json()).contains(&"error reversed-range second".into()));
}

#[test]
fn a_scope_outside_its_parent() {
    planted(".quad first + 4, first + 12", ".quad first + 4, first + 20", "warning scope-outside-parent first");
}

#[test]
fn overlapping_subprograms() {
    planted("first, first + 16", "first, first + 20", "warning overlapping-subprograms second");
}

#[test]
fn folded_code_is_a_warning_whichever_linker_folded_it() {
    let folder = tempfile::tempdir().unwrap();
    let object = MATRIX.folder.join("clang-sections5.o");
    for linker in ["ld.lld-22", "ld.gold"] {
        support::tool(folder.path(), linker, ["-e", "start", "--icf=all", "-o", "folded", object.to_str().unwrap()])
            .exits(0);
        let report = audit(folder.path(), "folded").exits(0).json();
        assert_eq!(findings(&report), ["warning overlapping-subprograms twin_b"], "{linker}");
    }
}

#[test]
fn malformed_expressions() {
    let expected = "error malformed-expression first inner";
    planted(".short 2; .byte 0x91, 8", ".short 1; .byte 0x91", expected);
    planted(".short 2; .byte 0x91, 8", ".short 1; .byte 0x01", expected);
    planted(".short 2; .byte 0x91, 8", ".short 3; .byte 0x2f, 9, 0", expected);
}

#[test]
fn malformed_lists() {
    planted("unit, inner_list", "unit, 0x10000", "error malformed-list first inner");
    planted(".long block", ".long 0x10000", "error malformed-list first");
}

#[test]
fn malformed_line_tables() {
    let expected = "error malformed-line-table tiny.c";
    planted(".short 4; .long program", ".short 99; .long program", expected);
    planted(".byte 1, 0x4b,", ".byte 4, 7, 1, 0x4b,", expected);
    planted(".byte 2, 8, 0, 1, 1", ".byte 2, 8", expected);
}

#[test]
fn a_malformed_unit_keeps_what_comes_before_the_damage() {
    let folder = tiny(&[(".byte 2; .string \"second\"", ".byte 99; .string \"second\"")]);
    let report = audit(folder.path(), "tiny.o").exits(1).json();
    assert_eq!(findings(&report), ["error malformed-unit tiny.c"]);
    assert_eq!(report["totals"]["variables"], 1);
    planted(".long unit_end - unit - 4", ".long 0x7fffffff", "error malformed-unit");
    planted(".short 4; .long 0; .byte 8", ".short 4; .long 0x10000; .byte 8", "error malformed-unit");
}

#[test]
fn symbols_without_a_subprogram() {
    let function = |name: &str| format!(".type {name}, @function; {name}: nop; .size {name}, 1\n");
    planted("# more code", &function("third"), "warning symbol-without-subprogram third");
    let many: String = (0..50).map(|index| function(&format!("f{index}"))).collect();
    planted("# more code", &many, "warning symbol-without-subprogram f0");
}

#[test]
fn ordinary_compiler_output_has_no_error() {
    let folder = tempfile::tempdir().unwrap();
    let sources = support::in_checkout("corpora/programs/source");
    let builds = "for level in 0 2; do
        for c in gcc clang-22; do $c -g -O$level -c \"$S\"/*.c; ar qc $c-$level.a *.o; rm *.o; done
    done";
    sh(folder.path(), &format!("S='{}'; {builds}", sources.display()));
    audit(folder.path(), ".").exits(0);
    audit(folder.path(), env!("CARGO_BIN_EXE_dwarden")).exits(0);
}

#[test]
fn assembly_aliases_and_line_tables_only_are_no_defects() {
    let assembly = ".globl a, b; .type a, @function; .type b, @function; a: b: ret; .size a, 1; .size b, 1\n";
    let folder = support::folder_with(&[("alias.s", assembly)]);
    let source = MATRIX.folder.join("prog.c");
    sh(folder.path(), &format!("as -g alias.s -o alias.o; clang-22 -O2 -gline-tables-only -c '{}'", source.display()));
    assert_eq!(findings(&audit(folder.path(), "alias.o prog.o").exits(0).json()), [""; 0]);
}
