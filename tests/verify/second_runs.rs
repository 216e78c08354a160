//! `--check-codegen` and `--form both`.

use crate::support::{Ran, folder_with, in_checkout};
use crate::{each, losses, verify, verify_programs};

/// Runs the faulty LLVM on a function called `fault`, which a caller follows in the same section.
fn with_fault(fault: &str, flag: &str) -> Ran {
    let module = format!(
        "define internal i32 @{fault}(i32 %x) align 1 optsize {{\n  %y = add i32 %x, 1000\n  ret i32 %y\n}}\n\
         define i32 @caller(i32 %x) align 1 optsize {{\n  %y = call i32 @{fault}(i32 %x)\n  ret i32 %y\n}}\n"
    );
    let llvm = in_checkout("tests/support/faulty-llvm");
    verify(folder_with(&[("a.ll", &module)]).path(), &format!("a.ll --passes dce --llvm {} {flag}", llvm.display()))
}

#[test]
fn only_the_function_whose_code_changed_is_reported() {
    let found = losses(&with_fault("heeds_debug_info", "--check-codegen").exits(1));
    assert_eq!(each(&found, "rule"), ["code-depends-on-debug-info"]);
    assert_eq!(each(&found, "function"), ["heeds_debug_info"]);
    with_fault("heeds_debug_info", "--form both").exits(0);
}

#[test]
fn a_loss_in_one_form_alone_is_reported() {
    let found = losses(&with_fault("heeds_form", "--form both").exits(1));
    assert!(each(&found, "rule").contains(&"forms-differ"), "{found:?}");
    with_fault("heeds_form", "--form intrinsics").exits(0);
}

#[test]
fn real_programs_compile_the_same_every_way() {
    for args in ["records/twins.ll --passes default<O2> --llvm rust", "intrinsics/structs.ll --llvm 19"] {
        let ran = verify_programs(&format!("{args} --check-codegen --form both"));
        assert_eq!(ran.json()["totals"]["inputs"], 1, "{ran:?}");
        assert!(!each(&losses(&ran), "kind").contains(&"integrity"), "{ran:?}");
    }
}
