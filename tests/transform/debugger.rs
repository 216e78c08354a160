//! gdb, stopped in a thunk, shows every parameter.

use crate::read::*;
use crate::support::{folder_with, tool};

/// What gdb says of the parameters when the program first enters each of `symbols`, which it calls in that order.
fn parameters_on_entry(ir: &str, level: &str, symbols: &[&str]) -> Vec<String> {
    let folder = folder_with(&[("program.ll", ir)]);
    tool(folder.path(), "llc-22", [level, "-filetype=obj", "-relocation-model=pic", "program.ll"]).exits(0);
    tool(folder.path(), "clang-22", ["program.o", "-o", "program"]).exits(0);
    let mut commands = vec!["set print symbol on".to_owned()];
    for (index, symbol) in symbols.iter().enumerate() {
        let go = if index == 0 { "run > /dev/null" } else { "continue" };
        commands
            .extend([&format!("tbreak '{symbol}'"), go, "echo <<\\n", "info args", "echo >>\\n"].map(str::to_owned));
    }
    let arguments = commands.iter().flat_map(|command| ["-ex", command]).chain(["-batch", "-nx", "program"]);
    let said = tool(folder.path(), "gdb", arguments).exits(0).stdout;
    said.split("<<\n").skip(1).map(|rest| rest.split("\n>>").next().unwrap().replace('\n', ", ")).collect()
}

#[test]
fn in_a_thunk_of_merge() {
    let (scalars, structs) =
        (apply(&program("records/twins.ll"), "merge").ir, apply(&program("records/structs.ll"), "merge").ir);
    assert_eq!(thunk_list(&scalars), "midpoint>mean to_percent>to_cents triangle>count_down");
    assert_eq!(thunk_list(&structs), "scale>amplify taxicab>manhattan widen>pad");
    for level in ["-O0", "-O2"] {
        assert_eq!(
            parameters_on_entry(&scalars, level, &["to_percent", "triangle", "midpoint"]),
            ["ratio = 7, biased = false", "side = 10, area = 5, ignored = 2", "left = -3, right = 8"]
        );
        assert_eq!(
            parameters_on_entry(&structs, level, &["taxicab", "widen", "scale"]),
            [
                "here = {x = 10, y = 20}, there = {x = 1, y = 2}",
                "span = {start = 100, length = 1.5}, margin = 3",
                "matrix = {cells = {1, 2, 3, 4, 5, 6}}, factor = 2"
            ]
        );
    }
}

#[test]
fn in_a_thunk_of_global_merge_and_in_its_body() {
    let merged = apply(&program("records/twins.ll"), "global-merge").ir;
    for level in ["-O0", "-O2"] {
        let seen = parameters_on_entry(&merged, level, &["stock_apples", "stock_pears.Tgm"]);
        assert_eq!(seen[0], "crates = 2, loud = true");
        for part in ["boxes = 3, verbose = false, __constant3 = 0x", "<pears>, __constant4 = 0x", "<weigh_pear>"] {
            assert!(seen[1].contains(part), "{level}: {seen:?}");
        }
    }
}
