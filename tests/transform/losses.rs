//! One test for each row of the table in `docs/transforms.md`. Each runs LLVM's pass and ours.

use crate::read::*;
use crate::support::ir::opt;
use crate::support::{folder_with, tool};

const PLAIN: &[&str] = &["-passes=mergefunc"];
const PRESERVING: &[&str] = &["-passes=mergefunc", "-mergefunc-preserve-debug-info"];
const GLOBAL: &[&str] = &["-passes=global-merge-func"];

/// The `name` and `linkageName` of a function's subprogram, if it has one.
fn subprogram(ir: &str, name: &str) -> Option<String> {
    seen(ir, |module| {
        let id = function(module, name).subprogram()?;
        Some(format!("{} {}", field(module, id, "name"), field(module, id, "linkageName")).trim_end().to_owned())
    })
}

/// Equal C functions `a` and `b` with their own attributes, and a caller of `b`.
fn pair(a: &str, b: &str, body: &str, passes: &str) -> String {
    let code = format!(
        "void sink(int *); {a} int a(int n) {{ {body} }} {b} int b(int n) {{ {body} }} int user(int n) {{ return b(n) + 1; }}"
    );
    opt(22, &compiled("a.c", &code, &["-O1", "-Xclang", "-disable-llvm-passes"]), &[&format!("-passes={passes}")])
}

fn llvm_fails(ir: &str, flags: &[&str]) -> bool {
    let folder = folder_with(&[("a.ll", ir)]);
    let quietly = ["a.ll", "-disable-output", "-disable-symbolication"];
    tool(folder.path(), "opt-22", quietly.iter().chain(flags)).code != Some(0)
}

#[test]
fn thunk_subprogram() {
    let ir = program("records/twins.ll");
    assert_eq!(subprogram(&opt(22, &ir, PLAIN), "to_percent"), None);
    assert_eq!(subprogram(&apply(&ir, "merge").ir, "to_percent").as_deref(), Some("to_percent"));
}

#[test]
fn redirected_calls() {
    let ir = program("records/twins.ll");
    assert!(!opt(22, &ir, PLAIN).contains("@midpoint"));
    assert!(text_of(&apply(&ir, "merge").ir, "main").contains("@midpoint("));
}

#[test]
fn weak_pair() {
    let ir = pair("__attribute__((weak))", "__attribute__((weak))", "return n * 3;", "verify");
    let (theirs, ours) = (opt(22, &ir, PLAIN), apply(&ir, "merge").ir);
    assert_eq!((subprogram(&theirs, "a"), subprogram(&theirs, "b")), (None, None));
    assert!(llvm_fails(&ir, PRESERVING));
    assert_eq!(["a", "b", "a.body"].map(|name| subprogram(&ours, name).unwrap()), ["a", "b", "a a.body"]);
    assert_eq!([records(&ours, "a"), records(&ours, "b")], [["n = i32 %0"]; 2]);
}

#[test]
fn undescribed_survivor() {
    let ir = pair("__attribute__((nodebug))", "", "int local = n * 3; return local;", "verify");
    let (theirs, ours) = (opt(22, &ir, PLAIN), apply(&ir, "merge").ir);
    assert_eq!((subprogram(&theirs, "a"), subprogram(&theirs, "b")), (None, None));
    assert_eq!(["a", "b"].map(|name| subprogram(&ours, name).unwrap()), ["b a", "b"]);
    assert_eq!(records(&ours, "a"), records(&ir, "b"));
    assert_eq!(losses(&ir, "merge"), [""; 0]);
}

#[test]
fn call_with_no_location() {
    let ir = pair("", "__attribute__((nodebug))", "return n * 3;", "verify");
    let call = ir.lines().find(|line| line.contains("call i32 @b(")).unwrap();
    let ir = ir.replace(call, call.split(", !dbg").next().unwrap());
    assert!(!llvm_fails(&ir, &[]) && llvm_fails(&ir, PLAIN));
    let ours = apply(&ir, "merge<redirect>").ir;
    assert!(text_of(&ours, "user").lines().any(|line| line.contains("call i32 @a(") && line.contains("!dbg")));
}

#[test]
fn reassigned_parameter() {
    let ir = pair("", "", "n = n / 7; return n;", "mem2reg");
    assert_eq!(records(&opt(22, &ir, PRESERVING), "b").last().unwrap(), "n = i32 poison");
    assert_eq!(records(&apply(&ir, "merge").ir, "b"), ["n = i32 %0"]);
}

#[test]
fn bool_parameter() {
    let ir = program("records/twins.ll");
    let has_flag = |ir: &str| records(ir, "to_percent").iter().any(|record| record.starts_with("biased = i1 %1"));
    assert_eq!(records(&opt(22, &ir, PRESERVING), "to_percent").len(), 1);
    assert!(has_flag(&apply(&ir, "merge").ir));
}

#[test]
fn struct_parameter() {
    let ir = program("records/structs.ll");
    let describes_span = |ir: &str| records(ir, "widen").iter().any(|record| record.starts_with("span = "));
    assert!(!describes_span(&opt(22, &ir, PRESERVING)));
    assert!(describes_span(&apply(&ir, "merge").ir));
}

#[test]
fn stale_records() {
    let ir = pair("", "", "sink(&n); return n;", "declare-to-assign");
    assert!(text_of(&opt(22, &ir, PRESERVING), "b").contains("#dbg_assign(i1 poison"));
    let ours = apply(&ir, "merge").ir;
    assert!(!text_of(&ours, "b").contains("#dbg_assign"));
    assert_eq!(records(&ours, "b"), ["n = i32 %0"]);
}

#[test]
fn global_thunk_subprogram() {
    let ir = program("records/twins.ll");
    let (theirs, ours) = (opt(22, &ir, GLOBAL), apply(&ir, "global-merge").ir);
    let both = |ir: &str| ["stock_pears", "stock_pears.Tgm"].map(|name| subprogram(ir, name).unwrap_or_default());
    assert_eq!(both(&theirs), ["", "stock_pears"]);
    assert_eq!(both(&ours), ["stock_pears", "stock_pears stock_pears.Tgm"]);
    assert_eq!(records(&ours, "stock_pears").len(), 2);
}

#[test]
fn added_parameters() {
    let ir = program("records/twins.ll");
    assert_eq!(records(&opt(22, &ir, GLOBAL), "stock_pears.Tgm").len(), records(&ir, "stock_pears").len());
    let ours = records(&apply(&ir, "global-merge").ir, "stock_pears.Tgm");
    assert_eq!(ours[..2], ["__constant3 = ptr %2", "__constant4 = ptr %3"]);
}

#[test]
fn other_attachments() {
    let ir = compiled("twins.c", &program("source/twins.c"), &["-fsanitize=kcfi", "-Xclang", "-disable-llvm-passes"]);
    let is_typed = |ir: &str| text_of(ir, "stock_pears").lines().next().unwrap().contains("!kcfi_type");
    let ours = apply(&ir, "global-merge").ir;
    assert!(is_typed(&ir) && !is_typed(&opt(22, &ir, GLOBAL)));
    assert!(is_typed(&ours) && defined(&ours).contains("stock_pears.Tgm"));
}

#[test]
fn clone_name() {
    let code =
        "__attribute__((noinline)) int scale(int n, int by) { return n * by; } int user(int n) { return scale(n, 3); }";
    let ir = opt(22, &compiled("a.cpp", code, &["-O1", "-Xclang", "-disable-llvm-passes"]), &["-passes=mem2reg"]);
    let theirs = opt(22, &ir, &["-passes=ipsccp<func-spec>", "-force-specialization"]);
    assert_eq!(subprogram(&theirs, "_Z5scaleii.specialized.1").as_deref(), Some("scale _Z5scaleii"));
    let ours = apply(&ir, "clone<only=scale;fix=1:3>").ir;
    assert_eq!(subprogram(&ours, "_Z5scaleii.clone").as_deref(), Some("scale _Z5scaleii.clone"));
}

/// `opt` may abort as it exits, so its result is taken from what it prints before.
#[test]
fn token_record() {
    let ir = opt(
        22,
        "define void @f() {\n  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)\n  ret void\n}",
        &["-passes=debugify"],
    );
    let folder = folder_with(&[("a.ll", &ir)]);
    let theirs = tool(folder.path(), "opt-22", ["-passes=coro-cleanup,print", "-disable-output", "a.ll"]).stderr;
    assert!(theirs.contains("#dbg_value(token none"), "{theirs}");
    assert!(!apply(&ir, "coro-cleanup").ir.contains("#dbg_value(token"));
}
