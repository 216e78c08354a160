//! Inputs as they really come: many, odd, foreign or empty.

use std::fs;

use crate::support::{dwarden, folder_with, tool};
use crate::{losses, program, verify, verify_programs};

const BARE: &str = "define i32 @f(i32 %x) {\n  %y = mul i32 %x, %x\n  ret i32 %y\n}\n\
                    define i32 @\"g é\"(i32 %x) {\n  %y = mul i32 %x, %x\n  ret i32 %y\n}\n";

#[test]
fn every_target_is_checked_in_dwarf() {
    let code_view = "!llvm.module.flags = !{!0}\n!0 = !{i32 2, !\"CodeView\", i32 1}\n";
    let triples = [
        "",
        "aarch64-linux-gnu",
        "riscv64-linux-gnu",
        "powerpc64-linux-gnu",
        "armv7-linux-gnueabihf",
        "wasm32-unknown-unknown",
        "arm64-apple-macosx14.0.0",
        "x86_64-w64-windows-gnu",
        "x86_64-pc-windows-msvc",
        "i686-pc-windows-msvc",
    ];
    for triple in triples {
        let module =
            format!("target triple = \"{triple}\"\n{BARE}{}", if triple.ends_with("msvc") { code_view } else { "" });
        let folder = folder_with(&[("a.ll", &module)]);
        for llvm in ["22", "rust"] {
            let totals =
                &verify(folder.path(), &format!("a.ll --check-codegen --llvm {llvm}")).exits(0).json()["totals"];
            assert_eq!((&totals["subprograms"], &totals["parameters"]), (&4.into(), &4.into()), "{triple}");
            assert_ne!(totals["covered_bytes"], 0, "{triple}");
        }
    }
}

#[test]
fn a_compilers_own_codeview_is_compiled_as_dwarf() {
    let module = program("records/weak.ll").replace("i32 7, !\"Dwarf Version\", i32 5", "i32 2, !\"CodeView\", i32 1");
    let folder = folder_with(&[("a.ll", &module)]);
    let report = verify(folder.path(), "a.ll --apply= --llc-arg=-mtriple=x86_64-pc-windows-msvc").exits(0).json();
    assert_eq!(report["totals"]["parameters"], 8);
}

#[test]
fn a_target_without_objects_can_stop_after_ir() {
    let folder = folder_with(&[("a.ll", &format!("target triple = \"nvptx64-nvidia-cuda\"\n{BARE}"))]);
    assert!(verify(folder.path(), "a.ll").exits(2).stderr.contains("--stop-after ir"));
    verify(folder.path(), "a.ll --passes dce --llvm rust --stop-after ir").exits(0);
}

#[test]
fn a_file_as_an_editor_saved_it_gives_the_same_result() {
    let clean = program("records/weak.ll");
    let saved = format!("\u{feff}{}", clean.trim_end().replace('\n', "\r\n"));
    let folder = folder_with(&[("clean/a.ll", &clean), ("saved/A.LL", &saved)]);
    let totals = |input| verify(folder.path(), input).json()["totals"].clone();
    assert_eq!(totals("saved"), totals("clean"));
}

#[test]
fn checking_nothing_is_not_a_pass() {
    let folder = folder_with(&[
        ("none/empty.ll", "; A module with nothing in it.\n"),
        ("none/declares.ll", "declare void @f()\n"),
        ("a.ll", BARE),
    ]);
    fs::create_dir(folder.path().join("vacant")).unwrap();
    verify(folder.path(), "none").exits(2);
    verify(folder.path(), "vacant").exits(2);
    assert_eq!(verify(folder.path(), ".").exits(0).json()["totals"]["inputs"], 1);
}

#[test]
fn files_of_the_wrong_kind_are_named() {
    let folder = folder_with(&[("a.ll", BARE), ("notes.ll", "int main() {}")]);
    verify(folder.path(), "a.ll --keep .").exits(0);
    let ran = verify(folder.path(), "a.ll notes.ll a.ll.1-clone.o absent.ll").exits(2);
    for words in ["notes.ll:1", "a.ll.1-clone.o is an object file", "cannot read absent.ll"] {
        assert!(ran.stderr.contains(words), "{ran:?}");
    }
    assert_eq!(ran.json()["totals"]["inputs"], 1);
}

#[test]
fn the_report_is_the_same_for_any_number_of_jobs() {
    let report =
        |jobs| verify_programs(&format!("records/shop plain/goto.ll --passes default<O2> --llvm rust -j{jobs}")).stdout;
    assert!(report(1).contains("fingerprint"));
    assert_eq!(report(1), report(5));
}

/// A folder in which `script` has compiled `src/a.c`.
fn compiled(script: &str) -> tempfile::TempDir {
    let source = "int busy(void); void serve(int);\n\
                  int f(int x) { int port = 0; if (x) port = 25; serve(x); return busy() + x; }\n\
                  static int g(int unused, int x) { return busy() + x; }\n\
                  int h(int x) { return g(x, 1) + g(x, x); }\n";
    let folder = folder_with(&[("src/a.c", source)]);
    let script = format!("emit() {{ clang-22 -S -emit-llvm -O2 -Xclang -disable-llvm-passes \"$@\"; }}; {script}");
    tool(folder.path(), "bash", ["-ec", &script]).exits(0);
    folder
}

#[test]
fn what_clang_emits_without_g_is_instrumented() {
    let folder = compiled(
        "emit -Rpass=inline src/a.c -o remarks.ll; emit --target=x86_64-pc-windows-msvc src/a.c -o windows.ll",
    );
    for input in ["remarks.ll", "windows.ll"] {
        assert_eq!(verify(folder.path(), &format!("{input} --apply=")).exits(0).json()["totals"]["subprograms"], 3);
        assert!(dwarden(folder.path(), ["instrument", input]).exits(0).stdout.contains("DILocalVariable"));
    }
}

#[test]
fn the_report_says_why_little_was_examined() {
    let folder = compiled("emit -gline-tables-only src/a.c -o lines.ll; clang-22 -S -emit-llvm src/a.c -o optnone.ll");
    assert!(verify(folder.path(), "lines.ll").exits(0).stdout.contains("line tables only"));
    assert!(verify(folder.path(), "optnone.ll --llvm 22 --passes sroa").exits(0).stdout.contains("marked optnone"));
}

#[test]
fn a_source_file_is_named_from_the_folder_of_the_run() {
    let folder =
        compiled("mkdir build; (cd src; emit -g a.c -o ../make.ll); cd build; emit -g ../src/a.c -o ../meson.ll");
    for input in ["make.ll", "meson.ll"] {
        let losses =
            losses(&verify(folder.path(), &format!("{input} --llvm 22 --passes function(sroa),deadargelim")).exits(1));
        assert_eq!(losses[0]["source"]["file"], "src/a.c", "{input}");
    }
}

#[test]
fn a_cyclic_scope_is_refused_before_llvm_can_hang_on_it() {
    let folder = compiled(
        r"emit -g src/a.c; sed -i -E 's/^(![0-9]+)( = distinct !DILexicalBlock\(scope: )![0-9]+/\1\2\1/' a.ll",
    );
    assert!(verify(folder.path(), "a.ll --timeout 20").exits(2).stderr.contains("lies inside itself"));
}

#[test]
fn a_container_that_cannot_be_read_is_no_pass() {
    let folder = folder_with(&[("a.ll", &format!("target triple = \"powerpc64-ibm-aix\"\n{BARE}"))]);
    assert!(verify(folder.path(), "a.ll --llvm 22").exits(2).stderr.contains("XCOFF"));
}

#[test]
fn an_old_llvm_is_quoted_on_what_it_cannot_read_and_not_on_the_records() {
    let folder = compiled(
        "clang-22 -g -O2 -S -emit-llvm -xc - -o a.ll <<< 'int f(int x) { return x; } int g(int *p) { return *p; }'",
    );
    let said = verify(folder.path(), "a.ll --llvm 16 --passes sroa").exits(2).stderr;
    assert!(said.contains("too new") && !said.contains("#dbg_"), "{said}");
    // LLVM 14 parses this one, and its verifier does not know a module flag's behaviour.
    let folder = compiled("clang-22 -S -emit-llvm src/a.c");
    assert!(verify(folder.path(), "a.ll --llvm 14").exits(2).stderr.contains("too new"));
}
