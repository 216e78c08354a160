//! `global-merge`: what it picks, what it makes, and its two rounds.

use std::collections::BTreeMap;

use crate::read::*;
use crate::support::ir::{corpus, opt};
use crate::support::{dwarden, folder_with, in_checkout, tool};

/// How many parameters each `.Tgm` body has.
fn bodies(ir: &str) -> BTreeMap<String, usize> {
    seen(ir, |module| {
        let counts = module.definitions().map(|it| (it.symbol.name.text().into_owned(), it.parameters.len()));
        counts.filter(|(name, _)| name.contains(".Tgm")).collect()
    })
}

/// A function of `size` instructions that first stores each of `constants`.
fn storing(name: &str, constants: &[u32], size: usize) -> String {
    let stores = constants.iter().map(|constant| format!("  store i32 {constant}, ptr %p\n"));
    let body: String = stores.chain(std::iter::repeat("  fence acquire\n".to_owned())).take(size - 1).collect();
    format!("define void @{name}(ptr %p) {{\n{body}  ret void\n}}\n")
}

#[test]
fn it_picks_what_llvm_picks_in_the_corpus() {
    let mut picked = 0;
    for (path, ir) in corpus("records") {
        let theirs = bodies(&opt(22, &ir, &["-passes=global-merge-func"]));
        assert_eq!(bodies(&apply_unchecked(&ir, "global-merge").ir), theirs, "{path:?}");
        picked += theirs.len();
    }
    assert!(picked >= 6, "{picked}");
}

#[test]
fn a_group_must_be_large_enough_for_its_parameters() {
    let cases: [(&[&[u32]], usize); 5] = [
        (&[&[1], &[2]], 6),
        (&[&[1, 3], &[2, 4]], 9),
        (&[&[1, 3, 5], &[2, 4, 6]], 12),
        (&[&[1], &[2], &[3]], 4),
        (&[&[1, 7, 1], &[2, 7, 2]], 6),
    ];
    for (functions, least) in cases {
        for size in [least - 1, least] {
            let ir: String = functions.iter().zip(["a", "b", "c"]).map(|(it, name)| storing(name, it, size)).collect();
            let ours = bodies(&apply_unchecked(&ir, "global-merge").ir);
            assert_eq!(ours.len(), if size == least { functions.len() } else { 0 }, "{ir}");
            assert_eq!(ours, bodies(&opt(22, &ir, &["-passes=global-merge-func"])));
        }
    }
}

#[test]
fn each_limit_is_an_option() {
    let near = storing("a", &[1], 6) + &storing("b", &[2], 6);
    let merges = |ir: &str, options: &str| apply_unchecked(ir, &format!("global-merge<{options}>")).outcome.changed();
    assert!(merges(&near, ""));
    for options in "min-merges=3 min-instrs=7 max-params=0 inst-overhead=1 param-overhead=3 call-overhead=2 extra-threshold=2 skip=a".split(' ') {
        assert!(!merges(&near, options), "{options}");
    }
    let same = storing("a", &[1], 6) + &storing("b", &[1], 6);
    assert!(!merges(&same, "") && merges(&same, "no-skip-no-params"));
}

#[test]
fn a_callee_that_may_have_no_address_stays_a_direct_call() {
    for (callee, merges) in
        [("void @NAME()", true), ("void @NAME() alwaysinline", false), ("available_externally void @NAME()", false)]
    {
        let template = format!(
            "define {callee} {{\n ret void\n}}\ndefine void @call.NAME() {{\n call void @NAME()\n ret void\n}}\n"
        );
        let ir = template.replace("NAME", "a") + &template.replace("NAME", "b");
        assert_eq!(apply(&ir, "global-merge<extra-threshold=-100>").outcome.changed(), merges, "{ir}");
    }
}

#[test]
fn a_body_stops_promising_not_to_touch_its_arguments() {
    let template =
        "@NAME.total = global i32 0\ndefine i32 @NAME() #0 {\n %r = load i32, ptr @NAME.total\n ret i32 %r\n}\n";
    let ir = template.replace("NAME", "a")
        + &template.replace("NAME", "b")
        + "attributes #0 = { nounwind memory(read, argmem: none) }";
    let merged = apply(&ir, "global-merge<extra-threshold=-100>").ir;
    assert!(merged.contains("@a.Tgm(ptr %1) #1 noinline") || merged.contains("@a.Tgm(ptr %0) #1 noinline"), "{merged}");
    assert!(merged.contains("attributes #1 = { nounwind }") && merged.contains("@a() #0"));
}

#[test]
fn a_subprogram_that_inlined_code_shares_keeps_its_name() {
    let code = "void log_it(int, int); void one(int n) { log_it(n, 1); } void two(int n) { log_it(n, 2); }
        int user(int n) { one(n); return n; }";
    let (ir, list) = (compiled("a.c", code, &["-O2"]), "global-merge<extra-threshold=-100>");
    seen(&apply(&ir, list).ir, |module| {
        let inlined = module.metadata.iter().filter_map(|(_, node)| node.location()).find(|it| it.inlined_at.is_some());
        assert_eq!(inlined.map(|location| location.scope), function(module, "one").subprogram());
        assert_eq!(field(module, function(module, "one.Tgm").subprogram().unwrap(), "linkageName"), "one.Tgm");
    });
    assert_eq!(losses(&ir, list), [""; 0]);
}

#[test]
fn a_second_run_finds_free_names_and_parameter_numbers() {
    let ir = instrumented(&(storing("a", &[1], 6) + &storing("b", &[2], 6)));
    let list = ["global-merge<extra-threshold=-100>"; 2].join(",");
    assert!(defined(&apply(&ir, &list).ir).contains("a.Tgm.1"));
    assert_eq!(losses(&ir, &list), [""; 0]);
}

#[test]
fn bodies_from_different_modules_fold_in_the_linker() {
    let (shop, folder) = (in_checkout("corpora/programs/records/shop"), folder_with(&[]));
    let (shop, here) = (shop.to_str().unwrap(), folder.path());
    let read = |path: &str| std::fs::read_to_string(here.join(path)).unwrap();
    assert!(!apply_unchecked(&program("records/shop/books.ll"), "global-merge").outcome.changed());
    dwarden(here, ["transform", shop, "--apply", "global-merge", "-o", "together"]).exits(0);

    for name in ["books", "games"] {
        dwarden(here, ["transform", &format!("{shop}/{name}.ll"), "--save-function-map", &format!("{name}.json")])
            .exits(0);
    }
    let list = "global-merge<map=books.json;map=games.json;map=games.json>";
    let alone = dwarden(here, ["transform", &format!("{shop}/books.ll"), "--apply", list]).exits(0);
    assert_eq!(alone.stdout, read("together/books.ll"));

    let modules = ["together/books.ll", "together/games.ll", "together/main.ll"];
    let flags = ["-O0", "-ffunction-sections", "-fuse-ld=lld-22", "-Wl,--icf=all", "-o", "shop"];
    tool(here, "clang-22", modules.iter().chain(&flags)).exits(0);
    assert_eq!(tool(here, here.join("shop").to_str().unwrap(), [""; 0]).exits(0).stdout, program("expected/shop.txt"));
    let symbols = tool(here, "llvm-nm-22", ["shop"]).exits(0).stdout;
    let address = |name: &str| symbols.lines().find(|line| line.ends_with(name)).unwrap().split(' ').next();
    assert_eq!(address(" sell_books.Tgm"), address(" sell_games.Tgm"));
    assert_ne!(address(" sell_books"), address(" sell_games"));
}

#[test]
fn a_map_that_cannot_be_used_is_an_error_that_names_it() {
    let folder = folder_with(&[("a.ll", ""), ("new.json", "{\"schema\": 99}"), ("junk.json", "[1, 2")]);
    for (map, cause) in
        [("new.json", "its schema is 99"), ("junk.json", "not a function map"), ("none.json", "No such file")]
    {
        let said = dwarden(folder.path(), ["transform", "a.ll", "--apply", &format!("global-merge<map={map}>")])
            .exits(2)
            .stderr;
        assert!(said.contains(map) && said.contains(cause), "{said}");
    }
}
