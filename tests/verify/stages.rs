//! Each stage is checked, in the IR and in the object.

use std::fs;
use std::process::Command;

use crate::support::{folder_with, in_checkout, run};
use crate::{each, losses, program, verify, verify_programs};

#[test]
fn the_corpus_passes_through_to_dwarf() {
    let report = verify_programs("plain").exits(0).json();
    assert_eq!(report["totals"]["inputs"], 11);
    assert!(report["totals"]["covered_bytes"].as_u64().unwrap() > 0);
}

#[test]
fn clone_and_merge_lose_nothing_of_a_compilers_own_debug_info() {
    let report = verify_programs("records intrinsics typed --form both --stop-after ir").exits(0).json();
    assert_eq!(report["totals"]["inputs"], 23);
    assert_eq!(report["totals"]["scope_bytes"], 0);
}

#[test]
fn mergefunc_loses_a_thunks_subprogram_or_else_its_bool() {
    for llvm in ["22", "rust"] {
        let losses_in_thunk = |flags| {
            let ran = verify_programs(&format!("records/twins.ll --passes mergefunc --llvm {llvm}{flags}")).exits(1);
            Vec::from_iter(losses(&ran).into_iter().filter(|finding| finding["function"] == "to_percent"))
        };
        let plain = losses_in_thunk("");
        assert_eq!((each(&plain, "kind"), each(&plain, "pass")), (vec!["subprogram"], vec!["mergefunc"]));
        let preserving = losses_in_thunk(" --opt-arg=-mergefunc-preserve-debug-info");
        assert_eq!((each(&preserving, "kind"), each(&preserving, "name")), (vec!["parameter"], vec!["biased"]));
    }
}

#[test]
fn every_stage_is_kept_and_no_kept_file_becomes_an_input() {
    let folder = folder_with(&[("src/a.ll", &program("plain/weak.ll"))]);
    for _ in 0..2 {
        let report = verify(folder.path(), ". --apply clone,merge --passes dce --llvm rust --keep out").json();
        assert_eq!(report["totals"]["inputs"], 1);
    }
    let kept = fs::read_dir(folder.path().join("out/src")).unwrap();
    let mut kept: Vec<String> = kept.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    kept.sort();
    let stages = ["0-input.ll", "1-clone.ll", "1-clone.o", "2-merge.ll", "2-merge.o", "3-passes.ll", "3-passes.o"];
    assert_eq!(kept, stages.map(|stage| format!("a.ll.{stage}")));
}

#[test]
fn a_loss_in_code_generation_counts_once_however_many_objects_have_it() {
    let lost = |transforms| {
        let report = verify_programs(&format!("plain/goto.ll --apply {transforms}")).exits(0).json();
        each(report["findings"].as_array().unwrap(), "fingerprint").join(" ")
    };
    assert_ne!(lost("coro-cleanup"), "");
    assert_eq!(lost("coro-cleanup,coro-cleanup"), lost("coro-cleanup"));
}

#[test]
fn coroutines_are_split_and_their_clones_judged() {
    let folder = folder_with(&[("a.ll", &program("records/coroutines.ll"))]);
    for llvm in ["22", "rust"] {
        let ran = verify(folder.path(), &format!("a.ll --passes verify --keep out --llvm {llvm}"));
        let split = fs::read_to_string(folder.path().join("out/a.ll.1-passes.split.ll")).unwrap();
        assert!(split.contains("@_Z9fibonaccil.resume("));
        let described = split.lines().filter(|line| line.starts_with("define") && line.contains("!dbg")).count();
        assert_eq!(ran.json()["totals"]["subprograms"], described);
    }
    assert_eq!(verify_programs("intrinsics/coroutines.ll --llvm 16 --debug-info synthetic").code, Some(0));
}

#[test]
fn debug_info_is_the_inputs_own_unless_it_has_none() {
    let variables = |args: &str| {
        verify_programs(&format!("{args} --apply= --passes verify --llvm rust")).json()["totals"]["variables"].clone()
    };
    assert_eq!(variables("records/weak.ll"), 2);
    assert_eq!(variables("records/weak.ll --debug-info original"), 2);
    assert!(variables("records/weak.ll --debug-info synthetic").as_u64().unwrap() > 20);
    assert!(variables("plain/weak.ll").as_u64().unwrap() > 20);
    verify_programs("plain/weak.ll --debug-info original").exits(2);
}

#[test]
fn a_findings_command_shows_it_again() {
    let name = "-it's a $file.ll";
    let folder = folder_with(&[(name, &program("records/twins.ll"))]);
    let found = losses(&verify(folder.path(), ". --passes mergefunc,function(gvn<no-pre>) --llvm 22").exits(1));
    let command = format!("dwarden() {{ \"$0\" \"$@\" --format json; }}; {}", found[0]["reproduce"].as_str().unwrap());
    let again = run(Command::new("sh").current_dir(&folder).args(["-c", &command, env!("CARGO_BIN_EXE_dwarden")]));
    assert!(losses(&again.exits(1)).contains(&found[0]));
}

#[test]
fn options_that_would_do_nothing_are_refused() {
    let corpus = in_checkout("corpora/programs/plain");
    for (args, named) in [
        ("--opt-arg=-enable-ipra", "--passes"),
        ("--passes=", "--passes is empty"),
        ("--apply= --stop-after ir", "nothing to check"),
        ("--check-codegen --stop-after ir", "--check-codegen"),
        ("--apply marge", "merge"),
        ("--timeout 0", "above 0"),
    ] {
        let ran = verify(&corpus, &format!("weak.ll {args}")).exits(2);
        assert!(ran.stderr.contains(named), "{ran:?}");
    }
}
