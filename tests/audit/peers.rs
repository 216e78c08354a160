//! Agreement with `llvm-dwarfdump --statistics` and with gdb.

use dwarden::dwarf::Store;
use dwarden::inventory::{Offset, Span, from_dwarf};
use serde_json::Value;

use crate::audit;
use crate::matrix::{MATRIX, copies, sh};
use crate::support::{in_checkout, tool};

#[test]
fn counts_and_bytes_agree_with_llvm_dwarfdump() {
    for file in ["clang-O0.o", "clang-O2.exe", "gcc-O2.exe", "gcc-dwarf2.exe", "clang-two.exe", "s390x.o", "rust.o"] {
        let theirs = tool(&MATRIX.folder, "llvm-dwarfdump-22", ["--statistics", file]).exits(0).json();
        let report = audit(&MATRIX.folder, file).exits(0).json();
        let input = &report["inputs"][0];
        assert_eq!(input["totals"]["subprograms"], theirs["#out-of-line functions"], "{file}");
        assert_eq!(input["totals"]["inlined_instances"], theirs["#inlined functions"], "{file}");
        for (ours, kind) in [("parameters", "params"), ("variables", "local_vars")] {
            let sum = |what: &str| -> &Value { &theirs[format!("sum_all_{kind}(#bytes in parent scope{what})")] };
            let ours = &input["coverage"][ours];
            assert_eq!(&ours["scope_bytes"], sum(""), "{file} {kind}");
            assert_eq!(&ours["covered_bytes"], sum(" covered by DW_AT_location"), "{file} {kind}");
        }
    }
}

#[test]
fn having_a_value_agrees_with_gdb_at_every_instruction() {
    let folder = copies(&[("prog.c", "prog.c")]);
    let main = "int start(int); int main(void) { return start(8) & 0; }";
    for compiler in ["gcc", "clang-22"] {
        sh(folder.path(), &format!("echo '{main}' > main.c; {compiler} -g -O2 prog.c main.c -o app"));
        let script = in_checkout("tests/audit/inputs/values.py");
        let seen = tool(folder.path(), "gdb", ["-batch", "-nx", "-x", script.to_str().unwrap(), "app"]).exits(0).stdout;

        let (store, bytes) = (Store::default(), std::fs::read(folder.path().join("app")).unwrap());
        let inventory = from_dwarf::read_object(&store, &bytes).unwrap();
        let walk = inventory.functions.iter().find(|function| function.symbol == "walk").unwrap();
        let mut agreed = [0, 0];
        for line in seen.lines().filter_map(|line| line.strip_prefix("value ")) {
            let [offset, name, has_value] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
            let holds = |span: &Span| (span.start..span.end).contains(&Offset(offset.parse().unwrap()));
            let mut in_scope = walk.variables.iter().filter(|it| walk.scopes[it.scope].spans.iter().any(holds));
            let variable = in_scope.find(|variable| variable.name == name).unwrap_or_else(|| panic!("{line}"));
            let here = variable.available.iter().find(|available| holds(&available.span));
            // Whether an entry value can be recovered depends on the caller.
            if !here.is_some_and(|here| here.entry_value) {
                assert_eq!(here.is_some(), has_value == "True", "{compiler}: {line}");
                agreed[usize::from(here.is_some())] += 1;
            }
        }
        println!("{compiler}: {agreed:?}");
        assert!(agreed[0] > 5 && agreed[1] > 100, "{compiler}: {agreed:?}\n{seen}");
    }
}
