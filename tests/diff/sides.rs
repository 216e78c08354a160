//! What each side may be, and what happens when one cannot be compared.

use crate::matrix::{MATRIX, copies, findings, sh};
use crate::support::folder_with;
use crate::{NOTHING, diff, found};

const KEPT: &str = include_str!("inputs/kept.ll");

#[test]
fn two_modules_are_compared_as_verify_would() {
    let lost = KEPT.replace("metadata i32 7", "metadata i32 poison");
    let folder = folder_with(&[("kept.ll", KEPT), ("lost", &lost)]);
    sh(folder.path(), "llvm-as-22 kept.ll");
    assert_eq!(found(folder.path(), "kept.ll kept.bc --llvm 22"), NOTHING);
    let report = diff(folder.path(), "kept.ll lost").exits(1).json();
    assert_eq!(findings(&report), ["error variable-lost outer seven"]);
    assert_eq!(report["findings"][0]["stage"], "ir");
}

#[test]
fn a_module_is_compared_with_its_object_on_any_target() {
    let folder = folder_with(&[("kept.ll", KEPT)]);
    for triple in
        ["arm64-apple-macos", "i686-w64-windows-gnu", "thumbv7-linux-gnueabi", "wasm32", "powerpc64-linux-gnu"]
    {
        sh(folder.path(), &format!("llc-22 -filetype=obj -mtriple={triple} kept.ll -o kept.o"));
        let report = diff(folder.path(), "kept.ll kept.o").exits(0).json();
        assert!(report["inputs"][0].get("excused").is_none(), "{triple}: {report}");
        assert_eq!(found(folder.path(), "kept.o kept.ll"), NOTHING, "{triple}");
    }
}

#[test]
fn folders_are_paired_by_relative_path() {
    let folder = copies(&[
        ("clang-sections5.exe", "old/bin/app"),
        ("clang-icf5.exe", "new/bin/app"),
        ("gcc-O2.o", "old/gone.o"),
        ("gcc-stripped.exe", "old/tool"),
        ("gcc-stripped.exe", "new/tool"),
        ("prog.c", "old/prog.c"),
        ("prog.c", "new/prog.c"),
    ]);
    std::fs::write(folder.path().join("old/kept.ll"), KEPT).unwrap();
    sh(folder.path(), "llc-22 -filetype=obj old/kept.ll -o new/kept.o");
    let report = diff(folder.path(), "old new").exits(1).json();
    assert_eq!(findings(&report), ["error subprogram-lost twin_b"]);
    let inputs = report["inputs"].as_array().unwrap().iter();
    let statuses: Vec<_> =
        inputs.map(|input| ["input", "status"].map(|key| input[key].as_str().unwrap()).join(" ")).collect();
    assert_eq!(statuses, ["bin/app checked", "gone.o skipped", "kept.o checked", "tool skipped"]);
}

#[test]
fn a_universal_file_is_compared_by_architecture() {
    let report = diff(&MATRIX.folder, "macho-arm64.o universal.o").exits(0).json();
    assert_eq!([&report["inputs"][0]["status"], &report["inputs"][1]["status"]], ["checked", "skipped"]);
    assert_eq!(diff(&MATRIX.folder, "universal.o universal.dwarf").exits(0).json()["totals"]["inputs"], 2);
}

#[test]
fn a_side_that_cannot_be_compared_is_never_a_pass() {
    let folder = copies(&[("gcc-O2.exe", "old/app"), ("gcc-stripped.exe", "new/app"), ("gcc-O2.o", "cut.o")]);
    sh(folder.path(), "truncate -s 3000 cut.o; echo 'define void @f() { ret void }' > plain.ll; mkdir none");
    for (arguments, words) in [
        ("old/app new/app", "new/app: it has no DWARF"),
        ("new/app old/app", "new/app: it has no DWARF"),
        ("old new", "new/app: it has no DWARF"),
        ("old/app cut.o", "cut.o: it is truncated"),
        ("absent old/app", "absent"),
        ("plain.ll plain.ll", "no function has debug info"),
        ("old old/app", "two files or two folders"),
        ("old none", "nothing was checked"),
        ("old/app cut.o plain.ll", "error"),
    ] {
        let ran = diff(folder.path(), arguments).exits(2);
        assert!(ran.stderr.contains(words), "{arguments}: {}", ran.stderr);
    }
}

#[test]
fn two_unrelated_programs_are_not_a_pass() {
    let ran = diff(&MATRIX.folder, "gcc-O2.o rust.o").exits(2);
    assert!(ran.stderr.contains("no function in common"), "{}", ran.stderr);
}
