//! A flag or pass takes effect on both drivers, or is refused once for the whole run.

use std::fs;

use crate::support::{folder_with, in_checkout, tool};
use crate::{DRIVERS, assert_says, module_with, verify};

#[test]
fn what_llvm_does_not_know_is_refused_once() {
    let folder = folder_with(&[("a.ll", &module_with("a")), ("b.ll", &module_with("b"))]);
    for llvm in DRIVERS {
        for (args, named) in [
            ("--passes dcee", "dcee"),
            ("--passes dce --opt-arg=-mergefunc-keep-it", "mergefunc-keep-it"),
            ("--passes dce --opt-arg=-inline-threshold=high", "high"),
            ("--passes dce --llc-arg=-mcpu=z80", "z80"),
            ("--passes dce --llc-arg=-mattr=+warp", "warp"),
        ] {
            let ran = verify(folder.path(), &format!(". --llvm {llvm} {args}")).exits(2);
            assert_says(&ran, &[named]);
            assert!(!ran.stderr.contains("a.ll"), "{ran:?}");
        }
    }
}

#[test]
fn a_flag_of_the_tools_alone_points_to_them() {
    let folder = folder_with(&[("a.ll", &module_with("a"))]);
    let ran = verify(folder.path(), "a.ll --llvm rust --passes dce --opt-arg=-load-pass-plugin=mine.so").exits(2);
    assert_says(&ran, &["-load-pass-plugin", "--llvm VERSION"]);
}

#[test]
fn a_flag_that_no_help_lists_is_accepted() {
    let folder = folder_with(&[("a.ll", &module_with("a"))]);
    verify(folder.path(), "a.ll --llvm rust --passes iroutliner --opt-arg=-ir-outlining-no-cost").exits(0);
}

#[test]
fn both_drivers_make_the_same_of_the_same_flags() {
    let folder = folder_with(&[]);
    fs::copy(in_checkout("corpora/programs/records/twins.ll"), folder.path().join("a.ll")).unwrap();
    let results = |args: &str| {
        let [tools, library] = DRIVERS.map(|llvm| {
            let report = verify(folder.path(), &format!("a.ll --llvm {llvm} {args}")).json();
            (report["totals"].clone(), report["findings"].as_array().unwrap().len())
        });
        assert_eq!(tools, library, "{args}");
        tools
    };
    let plain = results("--passes default<O2>");
    for flag in
        ["--llc-arg=-O0", "--llc-arg=-mtriple=aarch64-linux-gnu", "--opt-arg=-inline-threshold --opt-arg=-100000"]
    {
        assert_ne!(results(&format!("--passes default<O2> {flag}")), plain, "{flag}");
    }
}

#[test]
fn the_library_honours_features_and_the_code_model_as_llc_does() {
    let module = r#"target triple = "x86_64-unknown-linux-gnu"
@total = external dso_local global i32
define i32 @f() "target-cpu"="x86-64" "target-features"="+sse2" {
  %x = load i32, ptr @total
  %y = call i32 @llvm.ctpop.i32(i32 %x)
  ret i32 %y
}
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"Code Model", i32 4}
"#;
    let folder = folder_with(&[("a.ll", module)]);
    for llvm in DRIVERS {
        verify(folder.path(), &format!("a.ll --apply= --keep kept --llvm {llvm} --llc-arg=-mattr=+popcnt")).exits(0);
        let code = tool(folder.path(), "llvm-objdump-22", ["-d", "kept/a.ll.0-input.o"]).exits(0).stdout;
        assert!(code.contains("popcnt") && code.contains("movabs"), "{llvm}: {code}");
    }
}
