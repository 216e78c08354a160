//! Which LLVM a run takes.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use crate::support::{Ran, folder_with, run, tool};
use crate::{assert_says, module_with, verify};

/// Runs on a machine that has only `programs`, each given as its name there and its name here.
fn with_only(programs: &[(&str, &str)], args: &[&str]) -> Ran {
    let folder = folder_with(&[("a.ll", &module_with("f"))]);
    for (there, here) in programs {
        symlink(which::which(here).unwrap(), folder.path().join(there)).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_dwarden"));
    command.current_dir(&folder).env("PATH", folder.path()).env("CARGO_HOME", folder.path());
    run(command.args(["verify", "a.ll", "--format", "json"]).args(args))
}

#[track_caller]
fn llvm_of(ran: Ran) -> String {
    ran.exits(0).json()["llvm"].as_str().unwrap().to_owned()
}

const RUST: (&str, &str) = ("rustc", "rustc");

#[test]
fn the_main_job_needs_only_rust() {
    assert!(llvm_of(with_only(&[RUST], &[])).ends_with("(library)"));
    assert!(llvm_of(with_only(&[RUST], &["--passes", "dce"])).ends_with("(library)"));
}

#[test]
fn passes_test_the_opt_on_path() {
    let machine = [RUST, ("opt", "opt-16"), ("opt-22", "opt-22")];
    assert!(llvm_of(with_only(&machine, &["--passes", "dce"])).starts_with("16."));
    assert!(llvm_of(with_only(&machine, &[])).ends_with("(library)"));
}

#[test]
fn the_newest_tools_serve_where_there_is_no_rust() {
    let llvm = llvm_of(with_only(&[("opt", "opt-14"), ("opt-19", "opt-19"), ("opt-16", "opt-16")], &[]));
    assert!(llvm.starts_with("19.") && llvm.ends_with("(tools)"), "{llvm}");
}

#[test]
fn transforms_alone_need_no_llvm() {
    assert!(with_only(&[], &["--stop-after", "ir"]).exits(0).json()["llvm"].is_null());
    assert_says(&with_only(&[], &[]).exits(2), &["no LLVM was found", "rustup"]);
}

#[test]
fn a_missing_version_lists_those_at_hand() {
    let ran = with_only(&[("opt-16", "opt-16"), ("opt", "opt-19")], &["--llvm", "17"]).exits(2);
    assert_says(&ran, &["LLVM 17 was not found", "19, 16"]);
    assert!(llvm_of(with_only(&[("opt", "opt-19")], &["--llvm", "19"])).starts_with("19."));
}

#[test]
fn a_path_names_tools_or_a_library() {
    let folder = folder_with(&[("a.ll", &module_with("f")), ("libLLVM.so", "INPUT(libLLVM.so.22)")]);
    let llvm_at = |path: &Path| llvm_of(verify(folder.path(), &format!("a.ll --llvm {}", path.display())));
    let folder_of = |which| tool(folder.path(), "llvm-config-14", [which]).exits(0).stdout.trim().to_owned();
    assert_eq!(llvm_at(Path::new(&folder_of("--bindir"))), "14.0.6 (tools)");
    let triple = tool(folder.path(), "g++", ["-print-multiarch"]).stdout;
    assert_eq!(llvm_at(&Path::new("/usr/lib").join(triple.trim()).join("libLLVM-14.so.1")), "14.0.6 (library)");
    assert_says(&verify(folder.path(), "a.ll --llvm libLLVM.so").exits(2), &["cannot use", "libLLVM.so"]);
    assert_says(&verify(folder.path(), "a.ll --llvm nowhere").exits(2), &["nowhere is neither"]);
}

#[test]
fn tools_that_are_too_old_or_half_there_are_refused() {
    let scripts = [("old/opt", "#!/bin/sh\necho LLVM version 13.0.1"), ("half/opt", "#!/bin/sh\nexec opt-22 \"$@\"")];
    let folder = folder_with(&[scripts[0], scripts[1], ("a.ll", &module_with("f"))]);
    for (name, _) in scripts {
        fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    assert_says(&verify(folder.path(), "a.ll --llvm old").exits(2), &["13.0.1 is too old", "14 or newer"]);
    assert_says(&verify(folder.path(), "a.ll --llvm half").exits(2), &["no llc", "--stop-after ir"]);
    verify(folder.path(), "a.ll --llvm half --passes dce --stop-after ir").exits(0);
}
