//! A flag or pass takes effect on both drivers, or is refused once for the whole run.

use std::fs;

use crate::support::{folder_with, in_checkout};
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
