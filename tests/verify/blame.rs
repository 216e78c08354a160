//! `--blame` names the pass behind a finding, whatever its kind and whatever happens to the code afterwards.

use std::fs;

use crate::support::{folder_with, in_checkout};
use crate::{each, losses, program, verify};

fn case(name: &str) -> String {
    fs::read_to_string(in_checkout(&format!("corpora/cases/{name}.ll"))).unwrap()
}

/// The passes blamed for the losses of one kind, with harmless passes before and after `passes`.
#[track_caller]
fn blamed(module: &str, passes: &str, llvm: &str, kind: &str) -> Vec<String> {
    let pipeline = format!("forceattrs,function(lower-expect),{passes},function(lower-expect),constmerge");
    let args = format!("a.ll --passes {pipeline} --llvm {llvm} --blame --stop-after ir");
    let mut found = losses(&verify(folder_with(&[("a.ll", module)]).path(), &args).exits(1));
    found.retain(|finding| finding["kind"] == kind);
    let mut passes: Vec<String> = each(&found, "pass").into_iter().map(str::to_owned).collect();
    passes.dedup();
    passes
}

#[test]
fn module_and_call_graph_passes_on_both_drivers() {
    for llvm in ["19", "22", "rust"] {
        assert_eq!(blamed(&case("mergefunc-thunk-no-subprogram"), "mergefunc", llvm, "subprogram"), ["mergefunc"]);
        let promoted = case("argpromotion-pointer-parameter-lost");
        assert_eq!(blamed(&promoted, "cgscc(function-attrs,argpromotion)", llvm, "parameter"), ["argpromotion"]);
    }
}

#[test]
fn a_loop_pass_is_named_as_passes_spells_it() {
    let passes = "function(loop-mssa(loop-deletion,indvars,licm))";
    assert_eq!(blamed(&case("indvars-sdiv-to-udiv-no-location"), passes, "14", "location"), ["indvars"]);
}

#[test]
fn a_pass_inside_a_default_pipeline_is_named_too() {
    assert_eq!(
        blamed(&case("divrempairs-expanded-rem-no-location"), "default<O2>", "16", "location"),
        ["div-rem-pairs"]
    );
}

#[test]
fn a_required_pass_is_told_from_the_optional_one_before_it() {
    let passes = "coro-early,function(sroa),cgscc(coro-split),coro-cleanup";
    for llvm in ["22", "rust"] {
        assert_eq!(blamed(&case("corosplit-resume-variable-lost"), passes, llvm, "variable"), ["coro-split"]);
    }
}

/// LLVM 16's `sccp` gives the `zext` that it makes of this `sext` no location.
const WIDENS: &str = "define internal i64 @widen(i32 %x) alwaysinline {\n\
                      %low = and i32 %x, 255\n%wide = sext i32 %low to i64\n%sum = add i64 %wide, 1\nret i64 %sum\n}\n\
                      define i64 @caller(i32 %x) {\n%wide = call i64 @widen(i32 %x)\nret i64 %wide\n}\n";

#[test]
fn a_loss_is_not_the_fault_of_the_inliner_that_moved_it() {
    let module = WIDENS.replace("%sum = add", "%less = icmp ult i64 %wide, 7\n%sum = add");
    for inliner in ["always-inline", "cgscc(inline)"] {
        assert_eq!(blamed(&module, &format!("function(dce),{inliner},globaldce"), "16", "variable"), ["dce"]);
    }
}

#[test]
fn each_finding_gets_its_own_pass() {
    let module = WIDENS.to_owned()
        + "define i32 @split(i32 %a, i32 %b) {\n%q = udiv i32 %a, %b\n%r = urem i32 %a, %b\n\
                                      %sum = add i32 %q, %r\nret i32 %sum\n}\n";
    let mut passes = blamed(&module, "function(div-rem-pairs,dce,sccp)", "16", "location");
    passes.sort();
    assert_eq!(passes, ["div-rem-pairs", "sccp"]);
}

#[test]
fn a_large_module_gives_what_its_function_gives_alone() {
    let filler = |number| format!("define i32 @filler{number}(i32 %x) {{\n%y = mul i32 %x, {number}\nret i32 %y\n}}\n");
    let large = WIDENS.to_owned() + &(2..300).map(filler).collect::<String>();
    assert_eq!(blamed(&large, "function(dce,sccp,adce)", "16", "location"), ["sccp"]);
    // Only the caller shows that the argument is dead, and only a twin that the function can be merged.
    let unused = large
        .replace("@widen(i32 %x) always", "@widen(i32 %x, i32 %unused) always")
        .replace("@widen(i32 %x)\n", "@widen(i32 %x, i32 %x)\n");
    assert_eq!(blamed(&unused, "deadargelim", "rust", "parameter"), ["deadargelim"]);
    assert_eq!(
        blamed(&(large + &filler(7).replace("filler", "twin")), "mergefunc", "rust", "subprogram"),
        ["mergefunc"]
    );
}

#[test]
fn every_error_of_a_real_pipeline_is_blamed_unless_the_baseline_knows_it() {
    let folder = folder_with(&[("a.ll", &program("records/twins.ll"))]);
    let run =
        |more: &str| verify(folder.path(), &format!("a.ll --passes default<O2> --llvm rust --stop-after ir {more}"));
    let found = losses(&run("--blame").exits(1));
    assert!(!each(&found, "pass").contains(&"null"), "{found:?}");
    run("--baseline known --update-baseline").exits(0);
    assert!(each(&losses(&run("--baseline known --blame").exits(0)), "pass").iter().all(|pass| *pass == "null"));
}
