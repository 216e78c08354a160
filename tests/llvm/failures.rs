//! A crash, a hang or invalid IR costs one input, and is never a pass.

use crate::support::{Ran, folder_with, in_checkout};
use crate::{DRIVERS, assert_says, endless_module, module_with, verify};

/// Verifies `bad` between two good modules, one at a time, and checks that both of those were examined.
#[track_caller]
fn among_good_ones(bad: &str, args: &str) -> Ran {
    let folder = folder_with(&[("a.ll", &module_with("a")), ("bad.ll", bad), ("c.ll", &module_with("c"))]);
    let ran = verify(folder.path(), &format!(". -j1 {args}")).exits(2);
    assert_eq!(ran.json()["totals"]["inputs"], 2, "{ran:?}");
    assert_says(&ran, &["bad.ll"]);
    ran
}

fn faulty() -> String {
    format!("--passes dce --llvm {}", in_checkout("tests/support/faulty-llvm").display())
}

#[test]
fn a_crash_in_code_generation_costs_one_input() {
    let foreign = "target triple = \"x86_64-linux-gnu\"\ndeclare void @llvm.aarch64.hint(i32)\n\
                   define void @f() {\n  call void @llvm.aarch64.hint(i32 0)\n  ret void\n}\n";
    for llvm in DRIVERS {
        assert_says(&among_good_ones(foreign, &format!("--llvm {llvm}")), &["generating code", "Cannot select"]);
    }
}

#[test]
fn a_crash_is_reported_in_the_same_words_each_time() {
    let beyond_the_cpu = "target triple = \"x86_64-linux-gnu\"\n\
                          declare i32 @llvm.x86.sse41.ptestc(<2 x i64>, <2 x i64>)\n\
                          define i32 @f(<2 x i64> %v) {\n\
                          %r = call i32 @llvm.x86.sse41.ptestc(<2 x i64> %v, <2 x i64> %v)\nret i32 %r\n}\n";
    let [first, second] = [(); 2].map(|()| among_good_ones(beyond_the_cpu, "--llvm rust").stdout);
    assert_eq!(first, second);
}

#[test]
fn a_crash_in_a_pass_names_the_signal() {
    assert_says(&among_good_ones(&module_with("crashes"), &faulty()), &["running the passes", "SIGSEGV", "--keep"]);
}

#[test]
fn no_output_is_no_pass() {
    assert_says(&among_good_ones(&module_with("says_nothing"), &faulty()), &["wrote no output"]);
}

#[test]
fn a_hang_ends_at_the_time_limit() {
    for llvm in DRIVERS {
        let ran = among_good_ones(&endless_module(), &format!("--passes dce --llvm {llvm} --timeout 3"));
        assert_says(&ran, &["timed out after 3 s", "--timeout"]);
    }
}

#[test]
fn invalid_code_is_an_error_in_the_input() {
    let bad = "define i32 @f() {\n  %a = add i32 %b, 1\n  %b = add i32 %a, 1\n  ret i32 %b\n}\n";
    for llvm in DRIVERS {
        assert_says(&among_good_ones(bad, &format!("--passes dce --llvm {llvm}")), &["invalid", "does not dominate"]);
    }
}

#[test]
fn debug_info_that_llvm_would_strip_is_an_error_in_the_input() {
    let good = std::fs::read_to_string(in_checkout("corpora/programs/records/weak.ll")).unwrap();
    for bad in [good.replace("!llvm.dbg.cu", "!other"), good.replace("Debug Info Version", "Other")] {
        for args in
            ["--llvm 22", "--llvm rust", "--llvm 22 --passes dce", "--llvm rust --passes dce", "--stop-after ir"]
        {
            assert_says(&among_good_ones(&bad, args), &["debug info", "would drop all of it"]);
        }
        verify(folder_with(&[("a.ll", &bad)]).path(), "a.ll --debug-info synthetic").exits(0);
    }
}

#[test]
fn invalid_debug_info_from_a_pass_is_a_finding_against_it() {
    // `opt` itself notices the second, and only `llc` the first.
    for (fault, complaint) in [("unlists_unit", "llvm.dbg.cu"), ("detaches_unit", "must have a compile unit")] {
        let folder = folder_with(&[("a.ll", &module_with(fault))]);
        let report = verify(folder.path(), &format!("a.ll {}", faulty())).exits(1).json();
        let mut findings = report["findings"].as_array().unwrap().iter();
        let finding = findings.find(|finding| finding["rule"] == "invalid-debug-info").unwrap();
        assert_eq!(finding["pass"], "dce");
        assert!(finding["message"].as_str().unwrap().contains(complaint), "{finding}");
    }
}

#[test]
fn invalid_code_from_a_pass_could_not_be_checked() {
    assert_says(&among_good_ones(&module_with("breaks_code"), &faulty()), &["running the passes"]);
}

#[test]
fn an_object_without_the_code_is_no_pass() {
    assert_says(&among_good_ones(&module_with("vanishes"), &faulty()), &["none of the module's functions"]);
    let folder = folder_with(&[("a.ll", "define void @f() {\n  unreachable\n}\n")]);
    verify(folder.path(), "a.ll").exits(0);
}
