//! `clone`, in its four change types.

use std::collections::BTreeSet;
use std::fmt::Write;

use dwarden::ir::{MdId, Module};

use crate::read::*;
use crate::support::ir::opt;

const CXX: &str = "
    int sink(int *);
    struct Meter { int reading; int add(int step); };
    static inline int twice(int half) { return sink(&half) + half; }
    int Meter::add(int step) { return reading += step; }
    int total(int count) {
        static int calls;
        struct Local { int sum; } local = {calls++};
        for (int index = 0; index < count; index++) local.sum += twice(index);
        return sink(&local.sum);
    }";

/// Every node that a function's attachments, locations and records lead to, short of compile units.
fn reachable(module: &Module, name: &str) -> BTreeSet<MdId> {
    let mut pending: Vec<MdId> = MdId::all_in(text_of(&module.print(), name)).collect();
    let mut reached = BTreeSet::new();
    while let Some(id) = pending.pop() {
        let node = module.metadata.get(id).unwrap();
        if reached.insert(id) && node.kind() != "DICompileUnit" && !node.kind().ends_with("Type") {
            pending.extend(node.references());
        }
    }
    reached
}

#[test]
fn a_clone_has_its_own_scopes_and_shares_the_rest() {
    let cloned = apply(&compiled("a.cpp", CXX, &["-O2"]), "clone").ir;
    seen(&cloned, |module| {
        let (old, new) = (reachable(module, "_Z5totali"), reachable(module, "_Z5totali.clone"));
        let described = |ids: &mut dyn Iterator<Item = &MdId>| -> BTreeSet<String> {
            ids.map(|&id| format!("{} {}", module.metadata.get(id).unwrap().kind(), field(module, id, "name")))
                .collect()
        };
        let (own, shared) = (described(&mut new.difference(&old)), described(&mut new.intersection(&old)));
        let expected = ["DIAssignID ", "DILexicalBlock ", "DILocalVariable count", "DILocalVariable index"];
        let expected =
            [&[" "], &expected[..], &["DILocalVariable local", "DILocation ", "DISubprogram total"]].concat();
        assert_eq!(Vec::from_iter(&own), expected);
        for node in ["DISubprogram twice", "DILocalVariable half", "DICompositeType Local", "DICompileUnit "] {
            assert!(shared.contains(node), "{node} is not in {shared:?}");
        }
        assert!(!new.contains(&function(module, "_Z5totali").subprogram().unwrap()));
        assert_eq!(new.len(), old.len());
    });
}

#[test]
fn a_clones_subprogram_names_its_symbol_unless_a_declaration_fixes_the_name() {
    seen(&apply(&compiled("a.cpp", CXX, &[]), "clone").ir, |module| {
        let linkage_name = |name| field(module, function(module, name).subprogram().unwrap(), "linkageName");
        assert_eq!(linkage_name("_Z5totali.clone"), "_Z5totali.clone");
        assert_eq!(linkage_name("_Z5totali"), "_Z5totali");
        assert_eq!(linkage_name("_ZN5Meter3addEi.clone"), "_ZN5Meter3addEi");
    });
}

#[test]
fn the_nodes_visited_do_not_grow_with_the_compile_unit() {
    let visited = |globals: usize, list: &str| {
        let mut code = CXX.to_owned();
        (0..globals).for_each(|n| writeln!(code, "struct S{n} {{ int a; long b; }} global{n};").unwrap());
        apply_unchecked(&compiled("a.cpp", &code, &["-O2"]), list).outcome.nodes_visited
    };
    assert!(visited(10, "clone") > 20);
    assert_eq!(visited(10, "clone"), visited(1000, "clone"));
    assert!(visited(1000, "clone<different-module>") > 30 * visited(10, "clone<different-module>"));
}

#[test]
fn a_clone_is_internal_in_no_comdat_and_kept() {
    let ir = "$f = comdat any
        @llvm.compiler.used = appending global [1 x ptr] [ptr @f], section \"llvm.metadata\"
        @f.clone = global i8 0
        define linkonce_odr hidden void @f() comdat {\n ret void\n }
        define void @0() addrspace(1) {\n ret void\n }";
    let cloned = apply(ir, "clone").ir;
    assert!(cloned.contains("define internal void @f.clone.1() {"), "{cloned}");
    assert!(
        cloned.contains("[ptr @f, ptr @f.clone.1, ptr addrspacecast (ptr addrspace(1) @\"0.clone\" to ptr)]"),
        "{cloned}"
    );
}

#[test]
fn a_module_with_no_pointer_stays_readable_by_every_version() {
    let cloned = apply("define i32 @f(i32 %x) {\n ret i32 %x\n }", "clone").ir;
    assert!(opt(14, &cloned, &[]).contains("@f.clone"));
}

const CALLS: &str = "
    define i32 @leaf(i32 %n) {\n %r = call i32 @leaf(i32 %n)\n ret i32 %r\n }
    define i32 @_Z4rooti(i32 %n) {\n %r = call i32 @leaf(i32 %n)\n ret i32 %r\n }";

#[test]
fn only_global_changes_make_clones_call_clones() {
    for (list, callee) in [("clone", "@leaf("), ("clone<local>", "@leaf("), ("clone<global>", "@leaf.clone(")] {
        let cloned = apply(CALLS, list).ir;
        for clone in ["leaf.clone", "_Z4rooti.clone"] {
            assert!(text_of(&cloned, clone).contains(&format!("call i32 {callee}")), "{list}:\n{cloned}");
        }
        assert!(text_of(&cloned, "_Z4rooti").contains("call i32 @leaf("));
    }
}

#[test]
fn functions_are_picked_by_symbol_name_or_glob() {
    for options in ["only=root", "only=root(int)", "only=_Z4*", "skip=leaf", "only=*;skip=l?af"] {
        let names = defined(&apply_unchecked(CALLS, &format!("clone<{options}>")).ir);
        assert_eq!(Vec::from_iter(names), ["_Z4rooti", "_Z4rooti.clone", "leaf"], "{options}");
    }
}

#[test]
fn block_addresses_follow_the_clone_unless_something_else_holds_them() {
    let body = "{\n indirectbr ptr blockaddress(@NAME, %1), [label %1]\n1:\n ret void\n }";
    let [inside, outside] =
        ["inside", "outside"].map(|name| format!("define void @{name}() {}", body.replace("NAME", name)));
    let cloned = apply(&format!("@table = constant ptr blockaddress(@outside, %1)\n{inside}\n{outside}"), "clone");
    assert!(text_of(&cloned.ir, "inside.clone").contains("blockaddress(@inside.clone, %1)"));
    assert!(!cloned.ir.contains("outside.clone"));
    assert_eq!(cloned.outcome.skipped.get("a block's address is used outside it"), 1);
}

#[test]
fn assembly_that_defines_a_symbol_is_not_copied() {
    for (assembly, is_cloned) in
        [("nop\\0Aentry: nop", false), ("1: nop", true), (".L${:uid}: nop", true), ("mov %fs:0, %eax", true)]
    {
        let ir = format!("define void @f() {{\n call void asm sideeffect \"{assembly}\", \"\"()\n ret void\n}}");
        assert_eq!(apply_unchecked(&ir, "clone").outcome.changed(), is_cloned, "{assembly}");
    }
}

#[test]
fn a_fixed_argument_leaves_the_signature_and_keeps_its_value() {
    let code = "int limit; double scale(int *count, int factor, float bias) { return *count * factor + bias; }
        int other(char small) { return small; }";
    let ir = compiled("a.c", code, &["-O1", "-fno-discard-value-names"]);
    let list = "clone<fix=factor:-3;fix=2:0.5;fix=0:@limit>";
    let cloned = apply(&ir, list);
    assert!(cloned.ir.contains("double @scale.clone() "), "{}", cloned.ir);
    let values = ["count = ptr @limit", "factor = i32 -3", "bias = float 0x3FE0000000000000"];
    assert_eq!(records(&cloned.ir, "scale.clone"), values);
    assert_eq!(cloned.outcome.skipped.get("has no such argument"), 1);
    assert_eq!(losses(&ir, list), [""; 0]);
    assert_eq!(
        apply_unchecked(&ir, "clone<fix=0:300>").outcome.skipped.get("the constant does not fit the argument"),
        2
    );
}

/// Two units linked into one module, where `outer` has `inner` inlined, and a third that stands alone.
fn linked_units() -> String {
    let files = [
        ("a.c", "int sink(int); int inner(int x) { return sink(x) + 1; }"),
        (
            "b.c",
            "int inner(int); static int calls; int total; int outer(int y) { total++; return inner(y + calls++); }",
        ),
        ("c.c", "int alone(int z) { return z * 7; }"),
    ];
    let modules = files.map(|(name, code)| (format!("{name}.ll"), compiled(name, code, &["-O1"])));
    let folder = crate::support::folder_with(&modules.each_ref().map(|(name, ir)| (name.as_str(), ir.as_str())));
    let linked = crate::support::tool(folder.path(), "llvm-link-22", ["-S", "a.c.ll", "b.c.ll", "c.c.ll"]).exits(0);
    opt(22, &linked.stdout, &["-passes=inline"])
}

fn unit_files(ir: &str) -> Vec<String> {
    seen(ir, |module| {
        let files =
            module.named("llvm.dbg.cu").map(|unit| module.metadata.get(unit).unwrap().reference("file").unwrap());
        files.map(|file| field(module, file, "filename")).collect()
    })
}

#[test]
fn a_different_module_lists_the_units_that_its_functions_reach() {
    let cloned = apply(&linked_units(), "clone<different-module;only=outer>").ir;
    opt(22, &cloned, &["-disable-debug-info-type-map"]);
    assert_eq!(Vec::from_iter(defined(&cloned)), ["outer"]);
    assert_eq!(unit_files(&cloned), ["a.c", "b.c"]);
    assert!(cloned.contains("@calls = internal") && cloned.contains("@total = external global"), "{cloned}");
    assert!(!cloned.contains("alone") && cloned.contains("Debug Info Version"));
}

#[test]
fn a_cloned_module_keeps_every_symbol_and_unit() {
    let ir = linked_units();
    assert_eq!(opt(22, &apply(&ir, "clone<cloned-module>").ir, &[]), opt(22, &ir, &[]));
    let part = apply(&ir, "clone<cloned-module;only=alone>").ir;
    assert_eq!(Vec::from_iter(defined(&part)), ["alone"]);
    assert_eq!(unit_files(&part), ["a.c", "b.c", "c.c"]);
    assert!(part.contains("declare i32 @outer(") && part.contains("@total = dso_local"), "{part}");
}
