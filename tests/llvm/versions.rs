//! What each version of LLVM needs, and bitcode.

use std::fs;

use crate::support::{dwarden, folder_with, in_checkout, tool};
use crate::{DRIVERS, assert_says, verify};

const OPAQUE: &str = "define i32 @f(ptr %p) {\n  %x = load i32, ptr %p\n  ret i32 %x\n}\n";

#[test]
fn every_version_takes_both_kinds_of_pointer() {
    let folder = folder_with(&[("opaque.ll", OPAQUE), ("typed.ll", &OPAQUE.replace("ptr", "i32*"))]);
    for llvm in ["14", "16", "19", "22", "rust"] {
        let report = verify(folder.path(), &format!(". --apply clone --passes dce --llvm {llvm}")).exits(0).json();
        assert_eq!(report["totals"]["subprograms"], 4, "{llvm}");
    }
}

#[test]
fn records_become_intrinsics_for_an_old_llvm_unless_they_were_asked_for() {
    let folder = folder_with(&[("a.ll", OPAQUE)]);
    dwarden(folder.path(), ["instrument", "a.ll", "--form", "records", "-o", "b.ll"]).exits(0);
    assert_eq!(verify(folder.path(), "b.ll --passes dce --llvm 16").exits(0).json()["totals"]["parameters"], 1);
    assert_says(&verify(folder.path(), "b.ll --llvm 16 --form both").exits(2), &["no debug records", "19"]);
}

#[test]
fn ir_that_is_too_new_or_old_is_told_from_ir_that_is_wrong() {
    let (new, wrong) = (OPAQUE.replace("(ptr", "(ptr captures(none)"), OPAQUE.replace("ret i32", "ret i64"));
    let old = OPAQUE.replace("i32 %x\n", "i32 udiv (i32 ptrtoint (ptr @f to i32), i32 3)\n");
    let folder = folder_with(&[("new.ll", &new), ("old.ll", &old), ("wrong.ll", &format!("\n\n{wrong}"))]);
    assert_says(&verify(folder.path(), "new.ll --llvm 16").exits(2), &["too new for LLVM 16", "22, 19, 16, 14"]);
    assert_says(&verify(folder.path(), "old.ll --llvm 22").exits(2), &["too old for LLVM 22", "LLVM 14 reads it"]);
    for llvm in ["16", "rust"] {
        assert_says(
            &verify(folder.path(), &format!("wrong.ll --llvm {llvm}")).exits(2),
            &["cannot read the IR", "line 5"],
        );
    }
}

#[test]
fn bitcode_gives_what_its_text_gives() {
    let folder = folder_with(&[]);
    fs::copy(in_checkout("corpora/programs/records/weak.ll"), folder.path().join("a.ll")).unwrap();
    tool(folder.path(), "opt-22", ["a.ll", "-o", "no-extension"]).exits(0);
    let bitcode = fs::read(folder.path().join("no-extension")).unwrap();
    fs::write(folder.path().join("cut.bc"), &bitcode[..bitcode.len() / 2]).unwrap();
    for llvm in DRIVERS {
        let totals = |input| verify(folder.path(), &format!("{input} --llvm {llvm}")).json()["totals"].clone();
        assert_eq!(totals("no-extension"), totals("a.ll"));
        assert_says(
            &verify(folder.path(), &format!("cut.bc --llvm {llvm}")).exits(2),
            &["cut.bc", "cannot read the IR"],
        );
    }
    assert_says(&verify(folder.path(), "no-extension --llvm 14").exits(2), &["too new for LLVM 14"]);
}
