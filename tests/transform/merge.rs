//! `merge`: what is equal, who survives, and what becomes of the others.

use std::collections::BTreeSet;

use crate::read::*;
use crate::support::ir::{corpus, opt};

const EQUAL: &str = include_str!("inputs/equal.ll");

/// Two equal functions `a` and `b`, a caller of both, and a table of their addresses if `taken`.
fn pair(a: &str, b: &str, taken: bool) -> String {
    let define = |name: &str, head: &str| {
        let (linkage, suffix) = head.split_once('/').unwrap_or((head, ""));
        format!("define {linkage} i32 @{name}(i32 %x) {suffix} {{\n %r = mul i32 %x, 3\n ret i32 %r\n}}\n")
    };
    let table = if taken { "@table = constant [2 x ptr] [ptr @a, ptr @b]\n" } else { "" };
    let user = "define i32 @user() {\n %x = call i32 @a(i32 1)\n %y = call i32 @b(i32 %x)\n ret i32 %y\n}\n";
    [table, &define("a", a), &define("b", b), user].concat()
}

/// Which functions are defined, which are thunks, and what `user` and `table` refer to, with one name for a moved body.
fn fates(ir: &str) -> String {
    let ir = opt(22, ir, &[]).replace("@0", "@body").replace("@a.body", "@body").replace("@b.body", "@body");
    let uses = ir.lines().filter(|line| line.starts_with('@')).chain(text_of(&ir, "user").lines());
    format!("{:?} {} {:?}", defined(&ir), thunk_list(&ir), uses.collect::<BTreeSet<_>>())
}

#[test]
fn it_merges_the_pairs_that_llvm_merges() {
    let expected = ["caller", "groups", "layout", "offset", "pointer", "recursive", "struct"];
    let expected = expected.map(|pair| format!("same.{pair}.b>same.{pair}.a")).join(" ");
    assert_eq!(thunk_list(&opt(22, EQUAL, &["-passes=mergefunc"])), expected);
    assert_eq!(thunk_list(&apply(EQUAL, "merge").ir), expected);
    assert_eq!(thunk_list(&apply(&instrumented(EQUAL), "merge<erase>").ir), expected);
    assert_eq!(losses(&instrumented(EQUAL), "merge"), [""; 0]);
}

#[test]
fn with_options_each_linkage_fares_as_in_llvm() {
    let heads = ["", "internal", "weak", "linkonce_odr", "weak_odr/unnamed_addr", "internal/unnamed_addr"];
    for (index, (a, b)) in heads.iter().flat_map(|a| heads.map(|b| (a, b))).enumerate() {
        let ir = pair(a, b, index % 2 == index / heads.len() % 2);
        let (list, flag) = if index % 3 == 2 { ("merge<erase;alias>", "true") } else { ("merge<erase>", "false") };
        let theirs = opt(22, &ir, &["-passes=mergefunc", &format!("-mergefunc-use-aliases={flag}")]);
        assert_eq!(fates(&apply_unchecked(&ir, list).ir), fates(&theirs), "{list} on:\n{ir}");
    }
}

#[test]
fn on_the_corpus_it_leaves_the_bodies_that_llvm_leaves() {
    let bodies = |ir: &str| defined(ir).len() - thunks(ir).len();
    for (path, ir) in corpus("records") {
        let theirs = bodies(&opt(22, &ir, &["-passes=mergefunc"]));
        assert_eq!(bodies(&apply_unchecked(&ir, "merge<erase>").ir), theirs, "{path:?}");
    }
}

#[test]
fn by_default_callers_and_addresses_stay() {
    let ir = pair("internal/unnamed_addr", "internal/unnamed_addr", true);
    let merged = apply(&ir, "merge").ir;
    assert_eq!(thunk_list(&merged), "b>a");
    assert!(merged.contains("[ptr @a, ptr @b]") && text_of(&merged, "user").contains("@b("));
    let redirected = apply(&ir, "merge<redirect>").ir;
    assert!(redirected.contains("[ptr @a, ptr @a]") && !text_of(&redirected, "user").contains("@b("));
    assert_eq!(thunk_list(&redirected), "b>a");
}

#[test]
fn replaceable_functions_share_one_body_that_the_linker_cannot_replace() {
    let ir = pair("weak", "weak", false) + "define weak i32 @c(i32 %x) {\n %r = mul i32 %x, 3\n ret i32 %r\n}";
    let merged = apply(&ir, "merge").ir;
    assert_eq!(thunk_list(&merged), "a>a.body b>a.body c>a.body");
    assert!(merged.contains("define internal i32 @a.body("));
}

/// `template` twice, with `NAME` as `a` and as `b`, and `ONE|OTHER` split between them.
fn twins(template: &str) -> String {
    let fill = |name: &str, side: usize| {
        let words = template.split(' ').map(|word| word.split('|').nth(side).unwrap_or(word));
        words.collect::<Vec<_>>().join(" ").replace("NAME", name) + "\n"
    };
    fill("a", 0) + &fill("b", 1)
}

#[test]
fn it_leaves_what_a_merge_would_change() {
    let declarations = "declare i32 @one(...)\ndeclare i32 @other(...)\ndeclare ptr @llvm.returnaddress(i32)\n";
    for template in [
        "define ptr @NAME(ptr %p) {\n store ptr @NAME, ptr %p\n ret ptr %p\n}",
        "define weak void @NAME() {\n call void @NAME()\n ret void\n}",
        "define ptr @NAME(ptr %p) {\n %q = getelementptr inbounds| i8, ptr %p, i64 1\n ret ptr %q\n}",
        "define ptr @NAME() {\n %r = call ptr @llvm.returnaddress(i32 0)\n ret ptr %r\n}",
        "define void @NAME() naked {\n call void asm \"ret\", \"\"()\n unreachable\n}",
        "define amdgpu_kernel void @NAME() {\n fence acquire\n ret void\n}",
        "define void @NAME(...) {\n fence acquire\n ret void\n}",
        "$NAME = comdat any\ndefine internal void @NAME() comdat {\n fence acquire\n ret void\n}",
        "define void @NAME() personality ptr @one|@other {\n invoke void @one() to label %ok unwind label %pad\n\
         ok:\n ret void\npad:\n %e = landingpad i8 cleanup\n ret void\n}",
    ] {
        let ir = declarations.to_owned() + &twins(template);
        opt(22, &ir, &[]);
        assert!(!apply_unchecked(&ir, "merge").outcome.changed(), "{ir}");
    }
}

#[test]
fn an_unknown_instruction_is_counted_and_left() {
    let ir = twins("define i32 @NAME(i32 %x) {\n  %r = frobnicate i32 %x\n  ret i32 %r\n}");
    for list in ["clone", "merge", "global-merge"] {
        let outcome = apply_unchecked(&ir, list).outcome;
        assert_eq!((outcome.changed(), outcome.skipped.get("unknown syntax")), (false, 2));
    }
}

#[test]
fn the_survivor_keeps_only_the_promises_that_all_make() {
    let ir = twins("define i32 @NAME(ptr %p) {\n %r = load i32, ptr %p, !tbaa !3|!4 , !noundef !5\n ret i32 %r\n}")
        + "!0 = !{!\"root\"}\n!1 = !{!\"int\", !0}\n!2 = !{!\"enum\", !0}\n!3 = !{!1, !1, i64 0}\n!4 = !{!2, !2, i64 0}\n!5 = !{}";
    let merged = apply(&ir, "merge").ir;
    assert_eq!(thunk_list(&merged), "b>a");
    assert!(text_of(&merged, "a").contains("load i32, ptr %p, !noundef !5\n"), "{merged}");
}

#[test]
fn a_thunk_keeps_a_guaranteed_tail_call() {
    let ir = twins("define void @NAME(ptr %next) {\n musttail call void %next(ptr %next)\n ret void\n}");
    assert!(text_of(&apply(&ir, "merge").ir, "b").contains("musttail call void @a(ptr %next)"));
}

#[test]
fn typed_pointers_are_cast() {
    let ir = twins("define internal i8*|i32* @NAME( i8*|i32* %p) {\n fence acquire\n ret i8*|i32* %p\n}")
        + "define i32* @user() {\n %r = call i32* @b(i32* null)\n ret i32* %r\n}";
    assert_eq!(thunk_list(&opt(14, &apply_unchecked(&ir, "merge").ir, &[])), "b>a");
    assert_eq!(Vec::from_iter(defined(&opt(14, &apply_unchecked(&ir, "merge<erase>").ir, &[]))), ["a", "user"]);
}

#[test]
fn a_long_chain_of_callers_merges_link_by_link() {
    let link = |n: usize| twins(&format!("define void @NAME{}() {{\n call void @NAME{n}()\n ret void\n}}", n + 1));
    let ir = twins("define void @NAME0() {\n fence acquire\n ret void\n}") + &(0..2000).map(link).collect::<String>();
    assert_eq!(apply_unchecked(&ir, "merge").outcome.done.get("thunks made"), 2001);
}
