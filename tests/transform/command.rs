//! The `transform` command, and the list of transforms.

use std::fs::File;
use std::process::Command;

use dwarden::transform::Transform;

use crate::read::*;
use crate::support::{dwarden, folder_with, run, tool};

const ONE: &str = "define i32 @f(ptr %p) {\n  ret i32 1\n}\n";

#[test]
fn a_list_is_read_as_people_type_it() {
    let list = Transform::parse_list(" Clone<only={f,g}; local> , merge<>,,global-merge<no-skip-no-params>,").unwrap();
    assert_eq!(list.iter().map(Transform::name).collect::<Vec<_>>(), ["clone", "merge", "global-merge"]);
    assert_eq!(list[0].to_string(), "clone<only={f,g}; local>");
}

#[test]
fn a_mistake_in_a_list_is_named() {
    for (list, expected) in [
        ("mergefunc", "unknown transform `mergefunc`; did you mean `merge`?"),
        ("merge<erace>", "unknown `merge` option `erace`; did you mean `erase`?"),
        ("merge<erase", "must end with the `>`"),
        ("merge<erase=1>", "takes no value"),
        ("clone<only>", "needs a value"),
        ("clone<only=[>", "must be a name or a glob"),
        ("clone<local;global>", "cannot go with `local`"),
        ("clone<fix=0>", "as in `fix=0:42`"),
        ("clone<cloned-module;fix=0:1>", "only works within a module"),
        ("global-merge<min-merges=two>", "must be a whole number, not `two`"),
    ] {
        let said = Transform::parse_list(list).unwrap_err().to_string();
        assert!(said.contains(expected), "{list}: {said}");
    }
}

#[test]
fn it_reads_text_bitcode_and_standard_input() {
    let folder = folder_with(&[("a.ll", ONE)]);
    let here = folder.path();
    tool(here, "llvm-as-22", ["a.ll"]).exits(0);
    let mut piped = Command::new(env!("CARGO_BIN_EXE_dwarden"));
    piped.args(["transform", "-", "--apply", "clone"]).stdin(File::open(here.join("a.ll")).unwrap());
    let from = |input| dwarden(here, ["transform", input, "--apply", "clone", "--llvm", "22"]);
    for ran in [from("a.ll"), from("a.bc"), run(&mut piped)] {
        assert_eq!(Vec::from_iter(defined(&ran.exits(0).stdout)), ["f", "f.clone"]);
    }
}

#[test]
fn it_converts_the_form() {
    let folder = folder_with(&[("a.ll", &program("records/twins.ll"))]);
    let ir = dwarden(folder.path(), ["transform", "a.ll", "--apply", "merge", "--form", "intrinsics"]).exits(0).stdout;
    assert!(text_of(&ir, "to_percent").contains("@llvm.dbg.value(") && !ir.contains("#dbg_"));
}

#[test]
fn several_inputs_go_to_a_folder_under_their_own_names() {
    let folder =
        folder_with(&[("src/a.ll", ONE), ("src/deep/a.ll", ONE), ("src/notes.txt", ""), ("b.ll", ONE), ("b.bc", ONE)]);
    let here = folder.path();
    dwarden(here, ["transform", "src", "--apply", "clone", "-o", "out"]).exits(0);
    let written = dwarden::files::walk(&here.join("out"), |_| true).unwrap();
    assert_eq!(written.iter().map(|file| &file.name).collect::<Vec<_>>(), ["a.ll", "deep/a.ll"]);
    assert!(dwarden(here, ["transform", "src"]).exits(2).stderr.contains("-o FOLDER"));
    assert!(
        dwarden(here, ["transform", "b.ll", "b.bc", "-o", "out"]).exits(2).stderr.contains("would both be written")
    );
}

#[test]
fn one_bad_input_stops_all_output() {
    let folder = folder_with(&[("a.ll", ONE), ("b.ll", "define oops")]);
    assert!(dwarden(folder.path(), ["transform", "a.ll", "b.ll", "-o", "out"]).exits(2).stderr.contains("b.ll:1"));
    assert!(!folder.path().join("out").exists());
}

#[test]
fn it_says_when_a_transform_changed_nothing_or_when_asked() {
    let folder = folder_with(&[("a.ll", ONE)]);
    let said =
        |args: &[&str]| dwarden(folder.path(), ["transform", "a.ll", "--apply"].iter().chain(args)).exits(0).stderr;
    assert_eq!(said(&["clone"]), "");
    assert_eq!(said(&["clone", "-v"]), "note: clone: functions cloned: 1\n");
    assert_eq!(said(&["clone<only=g>"]), "note: clone<only=g>: changed nothing\n");
}

#[test]
fn the_output_is_the_same_for_any_number_of_threads() {
    let folder = folder_with(&[("a.ll", &program("records/coroutines.ll"))]);
    let with = |jobs| {
        dwarden(folder.path(), ["transform", "a.ll", "--apply", "clone,global-merge,merge", "-j", jobs]).exits(0)
    };
    assert_eq!(with("1").stdout, with("5").stdout);
}
