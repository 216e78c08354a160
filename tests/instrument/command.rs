//! `dwarden instrument`.

use std::fs::{self, File};
use std::process::Command;

use crate::support::{dwarden, folder_with, in_checkout, run, tool};

const PLAIN: &str = "define i32 @main(i32 %count) {\n  %less = sub i32 %count, 1\n  ret i32 %less\n}\n";

#[test]
fn text_bitcode_and_standard_input_give_the_same_records() {
    let folder = folder_with(&[("a.ll", PLAIN)]);
    let here = folder.path();
    let expected = dwarden(here, ["instrument", "a.ll"]).exits(0).stdout;
    assert!(expected.contains("#dbg_value(i32 %less"), "{expected}");

    let mut piped = Command::new(env!("CARGO_BIN_EXE_dwarden"));
    piped.args(["instrument", "-"]).stdin(File::open(here.join("a.ll")).unwrap());
    assert_eq!(run(&mut piped).exits(0).stdout, expected);

    tool(here, "llvm-as-22", ["a.ll"]).exits(0);
    dwarden(here, ["instrument", "a.bc", "--llvm", "22", "--form", "intrinsics", "-o", "out.ll"]).exits(0);
    assert!(fs::read_to_string(here.join("out.ll")).unwrap().contains("@llvm.dbg.value(metadata i32 %less"));
}

#[test]
fn a_modules_own_debug_info_stays_unless_asked() {
    let here = in_checkout("tests/ir/inputs");
    let kept = dwarden(&here, ["instrument", "records.ll"]).exits(0);
    assert!(kept.stdout.contains("\"assigned\"") && kept.stderr.contains("--debug-info synthetic"), "{kept:?}");
    let replaced = dwarden(&here, ["instrument", "records.ll", "--debug-info", "synthetic"]).exits(0);
    assert!(replaced.stdout.contains("producer: \"dwarden\"") && replaced.stderr.is_empty(), "{replaced:?}");
}

#[test]
fn a_module_without_definitions_is_printed_as_it_is() {
    let folder = folder_with(&[("a.ll", "@g = global i8 0\n")]);
    assert_eq!(dwarden(folder.path(), ["instrument", "a.ll"]).exits(0).stdout.trim(), "@g = global i8 0");
}

#[test]
fn bad_input_leaves_the_output_file_as_it_was() {
    let folder = folder_with(&[("a.ll", "define void @f() {"), ("out.ll", "old")]);
    assert!(dwarden(folder.path(), ["instrument", "a.ll", "-o", "out.ll"]).exits(2).stderr.contains("a.ll:1:"));
    assert_eq!(fs::read_to_string(folder.path().join("out.ll")).unwrap(), "old");
}

#[test]
fn a_blank_file_is_refused_by_every_command() {
    let folder = folder_with(&[("a.ll", ""), ("b.ll", "\u{feff}\r\n")]);
    for command in ["instrument", "transform", "verify"] {
        for file in ["a.ll", "b.ll"] {
            let ran = dwarden(folder.path(), [command, file]).exits(2);
            assert!(ran.stderr.contains(&format!("{file}: it is empty")), "{ran:?}");
        }
    }
}

#[test]
fn the_output_is_the_same_for_any_number_of_threads() {
    let here = in_checkout("corpora/programs/plain");
    let with = |jobs| dwarden(&here, ["instrument", "coroutines.ll", "-j", jobs]).exits(0).stdout;
    assert!(with("1") == with("7"));
}

#[test]
fn a_debugger_shows_a_synthetic_parameter() {
    let folder = folder_with(&[("a.ll", PLAIN)]);
    let here = folder.path();
    dwarden(here, ["instrument", "a.ll", "-o", "b.ll"]).exits(0);
    tool(here, "clang-22", ["-O1", "b.ll", "-o", "program"]).exits(0);
    let session = tool(here, "gdb", ["-batch", "-nx", "-ex", "break *main", "-ex", "run a b", "program"]);
    assert!(session.stdout.contains("main (count=3)"), "{session:?}");
}
