//! Every container gives the same figures for the same code.

use rayon::prelude::*;
use serde_json::Value;

use crate::matrix::{MATRIX, copies, findings, sh};
use crate::support::{dwarden, folder_with};
use crate::{audit, refuses, totals};

#[test]
fn the_files_of_a_group_have_equal_totals() {
    let elsewhere = tempfile::tempdir().unwrap();
    let totals_of = |file: &String| {
        let path = MATRIX.folder.join(file);
        let ran = dwarden(elsewhere.path(), ["audit", "--format", "json", path.to_str().unwrap()]).exits(0);
        ran.json()["totals"].take()
    };
    assert!(MATRIX.groups.len() > 50);
    MATRIX.groups.par_iter().for_each(|(_, files)| {
        let first = totals_of(&files[0]);
        let number = |key: &str| first[key].as_u64().unwrap();
        assert!(number("subprograms") > 0, "{}", files[0]);
        assert!((1..=number("scope_bytes")).contains(&number("covered_bytes")), "{}", files[0]);
        for file in &files[1..] {
            assert_eq!(totals_of(file), first, "{file} against {}", files[0]);
        }
    });
}

#[test]
fn discarded_code_is_not_counted() {
    let subprograms = |file| totals(&MATRIX.folder, file)["subprograms"].clone();
    assert_eq!(["clang-sections5.exe", "clang-gc5-bfd.exe", "clang-icf5.exe"].map(subprograms), [7, 5, 6]);
}

#[test]
fn firmware_at_address_zero_is_told_from_discarded_code() {
    let folder = copies(&[("clang-sections5.o", "a.o"), ("gcc-sections4.o", "b.o")]);
    for (object, usual) in [("a.o", "clang-gc5-lld.exe"), ("b.o", "gcc-gc4-lld.exe")] {
        sh(folder.path(), &format!("ld.lld-22 -e start --gc-sections --image-base=0 -Ttext=0 {object} -o firmware"));
        let report = audit(folder.path(), "firmware").exits(0).json();
        assert_eq!(report["totals"], totals(&MATRIX.folder, usual));
        assert_eq!(findings(&report), [""; 0]);
    }
}

#[test]
fn an_inline_function_in_two_units_is_counted_once() {
    let shared = "inline int twice(int n) { return 2 * n; }\n";
    let folder = folder_with(&[
        ("a.cc", &format!("{shared}int a(int n) {{ return twice(n); }}")),
        ("b.cc", &format!("{shared}int b(int n) {{ return twice(n); }}")),
    ]);
    sh(folder.path(), "g++ -g -fPIC -c a.cc b.cc");
    for linker in ["ld.bfd", "ld.gold", "ld.lld-22"] {
        sh(folder.path(), &format!("{linker} -shared a.o b.o -o both.so"));
        let report = audit(folder.path(), "both.so").exits(0).json();
        assert_eq!((&report["totals"]["subprograms"], findings(&report)), (&3.into(), vec![]), "{linker}");
    }
}

#[test]
fn function_sections_thumb_and_comdats_are_read_alike_on_each_target() {
    let folder = copies(&[("prog.c", "prog.c")]);
    let windows = ["x86_64-w64-windows-gnu", "i686-w64-windows-gnu"];
    let others = ["thumbv7m-none-eabi", "avr", "msp430", "bpf", "amdgcn-amd-amdhsa", "lanai", "ve"];
    for target in windows.into_iter().chain(others) {
        let compile = format!("clang-22 --target={target} -nogpulib -w -gdwarf -O1 -c prog.c");
        sh(folder.path(), &format!("{compile} -o one.o; {compile} -ffunction-sections -o many.o"));
        let [one, many] = ["one.o", "many.o"].map(|file| audit(folder.path(), file).exits(0).json());
        assert_eq!(one["totals"], many["totals"], "{target}");
        assert_eq!((&many["totals"]["subprograms"], findings(&many)), (&7.into(), vec![]), "{target}");
    }
}

#[test]
fn a_universal_file_is_one_input_for_each_architecture() {
    let report = audit(&MATRIX.folder, "universal.o").exits(0).json();
    for (input, architecture) in report["inputs"].as_array().unwrap().iter().zip(["arm64", "x86_64"]) {
        assert_eq!(input["input"], format!("universal.o({architecture})"));
        assert_eq!(input["totals"], totals(&MATRIX.folder, &format!("macho-{architecture}.o")));
    }
    assert_eq!(report["totals"]["inputs"], 2);
}

#[test]
fn a_file_without_dwarf_is_refused_with_the_likely_cause() {
    let causes = [("stripped", "stripped"), ("clang-lto", "bitcode"), ("gcc-lto", "LTO"), ("codeview", "CodeView")];
    for file in &MATRIX.without_dwarf {
        let (_, cause) = causes.iter().find(|(part, _)| file.contains(part)).unwrap();
        refuses(&MATRIX.folder, file, &[file, cause]);
    }
    refuses(&MATRIX.folder, "clang-dwo5-1.dwo", &["split DWARF"]);
    refuses(&MATRIX.folder, "dwz-multi.debug", &["describes no function"]);
    refuses(&MATRIX.folder, "gcc-O2.o gcc-stripped.exe", &["gcc-stripped.exe"]);
}

fn statuses(report: &Value) -> Vec<String> {
    let line = |input: &Value| format!("{} {}", input["input"].as_str().unwrap(), input["status"].as_str().unwrap());
    report["inputs"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn a_folder_or_archive_lists_what_has_no_dwarf_and_counts_nothing_twice() {
    let folder = copies(&[
        ("gcc-O2.o", "src/A B.O"),
        ("prog.c", "src/prog.c"),
        ("gcc-stripped.exe", "bin/bare"),
        ("gcc-link.exe", "bin/linked"),
        ("gcc-link.debug", "bin/gcc-link.debug"),
        ("rust.rlib", "lib/rust.rlib"),
    ]);
    std::fs::write(folder.path().join("Main.class"), b"\xca\xfe\xba\xbe\0\0\0\x34 and so on and on").unwrap();
    let expected = [
        "bin/bare skipped",
        "bin/gcc-link.debug checked",
        "bin/linked skipped",
        "lib/rust.rlib checked",
        "lib/rust.rlib(lib.rmeta) skipped",
        "src/A B.O checked",
    ];
    assert_eq!(statuses(&audit(folder.path(), ".").exits(0).json()), expected);
}

#[test]
fn the_report_is_the_same_for_any_number_of_threads() {
    let [one, many] = ["1", "7"].map(|jobs| audit(&MATRIX.folder, &format!(". -j {jobs}")).exits(0).stdout);
    assert!(one == many);
}
