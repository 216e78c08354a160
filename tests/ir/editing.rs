//! Edits of a whole module: stripping, renumbering and naming.

use crate::support::ir::{corpus, edited, opt};

#[test]
fn stripping_leaves_what_llvm_leaves() {
    for (path, ir) in corpus("records") {
        let stripped = edited(&ir, |module| module.strip_debug_info());
        assert!(!stripped.contains("!DI"), "{path:?}");
        assert_eq!(opt(22, &stripped, &[]), opt(22, &ir, &["-strip-debug"]), "{path:?}");
    }
}

#[test]
fn stripping_leaves_no_compile_unit_behind_other_metadata() {
    let ir = format!("{}!keep = !{{!4}}\n", include_str!("inputs/records.ll"));
    assert!(!opt(22, &edited(&ir, |module| module.strip_debug_info()), &[]).contains("!DI"));
}

#[test]
fn renumbering_closes_gaps_and_follows_block_addresses() {
    let ir = "@7 = global ptr blockaddress(@9, %20)\n\
              define i8 @9(i8 %3) {\n  %8 = load i8, ptr @7\n  br label %20\n20:\n  ret i8 %8\n}";
    let renumbered = edited(ir, |module| module.renumber());
    assert_eq!(opt(22, &opt(16, &renumbered, &[]), &[]), opt(22, ir, &[]));
}

#[test]
fn naming_values_changes_only_their_names() {
    let named = edited(include_str!("inputs/syntax.ll"), |module| module.name_values());
    edited(&named, |module| {
        assert!(
            module.definitions().flat_map(|function| function.definitions()).all(|(name, _)| name.number().is_none())
        );
    });
    let unnamed = |ir| opt(22, ir, &["-passes=strip"]);
    assert_eq!(unnamed(&named), unnamed(include_str!("inputs/syntax.ll")));
}

#[test]
fn naming_again_gives_no_name_twice() {
    let once = edited("define void @f(i8 %0) {\n  ret void\n}", |module| module.name_values());
    let twice = edited(&once.replace("v1--0_:", ""), |module| module.name_values());
    assert!(twice.contains("(i8 %v0--0_) {\nv0--1_:"), "{twice}");
}

#[test]
fn naming_leaves_strings_comments_and_types_alone() {
    for types in ["", "%x = type { i8 }\n@g = global %x zeroinitializer\n"] {
        let call = "call void asm \"%x\", \"r,r\"(i8 %x, ; %x \"\n i8 %\"a b\")";
        let ir = format!("{types}define void @f(i8 %x, i8 %\"a b\") {{\n  {call}\n  ret void\n}}");
        let named = opt(22, &edited(&ir, |module| module.name_values()), &[]);
        assert!(named.contains(r#"asm "%x", "r,r"(i8 %x-0_, i8 %"a b-0_")"#), "{named}");
    }
}

#[test]
fn fields_are_read_through_comments_strings_and_brackets() {
    let ir = "!0 = !DIThing ( a: \"x, ;)\" , ; b: 1,\n c:{ i8, i8 } { i8 1, i8 2 }, /* ) */ d: !0 )";
    edited(ir, |module| {
        let (_, node) = module.metadata.iter().next().unwrap();
        let fields: Vec<_> = node.fields().map(|(key, value)| (key, value.0)).collect();
        assert_eq!(fields, [("a", "\"x, ;)\""), ("c", "{ i8, i8 } { i8 1, i8 2 }"), ("d", "!0")]);
    });
}
