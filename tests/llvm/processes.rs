//! No process or temporary file outlives a run, however it ends.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{folder_with, in_checkout};
use crate::{DRIVERS, endless_module, module_with, verify};

/// A process that has used this many clock ticks is past its start, and spinning.
const SPINNING_TICKS: u64 = 50;

/// The live processes that work in `folder`, which only this test's do, with the clock ticks that each has used.
fn processes_in(folder: &Path) -> Vec<(Pid, u64)> {
    let folder = folder.canonicalize().unwrap();
    let describe = |entry: fs::DirEntry| {
        (fs::read_link(entry.path().join("cwd")).ok()? == folder).then_some(())?;
        let status = fs::read_to_string(entry.path().join("stat")).ok()?;
        let user_time = status.rsplit(')').next()?.split(' ').nth(12)?.parse().ok()?;
        Some((Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?, user_time))
    };
    fs::read_dir("/proc").unwrap().flatten().filter_map(describe).collect()
}

#[track_caller]
fn eventually<T>(what: &str, look: impl Fn() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Starts a run, and returns it with the LLVM process that is stuck on the endless module.
fn start_stuck(folder: &Path, llvm: &str) -> (Child, Pid) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dwarden"));
    command.args(["verify", ".", "-j1", "--passes", "dce", "--format", "json", "-o", "report.json", "--llvm", llvm]);
    let run = command.current_dir(folder).env("TMPDIR", folder).stderr(Stdio::piped()).spawn().unwrap();
    let is_stuck = |&(pid, ticks): &(Pid, u64)| pid != Pid::from_child(&run) && ticks > SPINNING_TICKS;
    let (stuck, _) = eventually("LLVM spins", || processes_in(folder).into_iter().find(is_stuck));
    (run, stuck)
}

#[test]
fn a_signal_leaves_nothing_behind() {
    for llvm in DRIVERS {
        for signal in [Signal::INT, Signal::KILL] {
            let folder = folder_with(&[("a.ll", &endless_module())]);
            let (mut run, _) = start_stuck(folder.path(), llvm);
            kill_process(Pid::from_child(&run), signal).unwrap();
            assert_eq!(run.wait().unwrap().signal(), Some(signal.as_raw()));
            eventually("LLVM has gone", || processes_in(folder.path()).is_empty().then_some(()));
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }
}

#[test]
fn a_killed_worker_costs_one_input() {
    for llvm in DRIVERS {
        let folder = folder_with(&[("a.ll", &endless_module()), ("b.ll", &module_with("f"))]);
        let (run, stuck) = start_stuck(folder.path(), llvm);
        kill_process(stuck, Signal::KILL).unwrap();
        let output = run.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("killed by SIGKILL"), "{output:?}");
        let report: serde_json::Value =
            serde_json::from_slice(&fs::read(folder.path().join("report.json")).unwrap()).unwrap();
        assert_eq!(report["totals"]["inputs"], 1);
        assert_eq!(processes_in(folder.path()), []);
    }
}

#[test]
fn a_time_out_ends_what_a_wrapper_script_started() {
    let folder = folder_with(&[("a.ll", &module_with("hangs"))]);
    let llvm = in_checkout("tests/support/faulty-llvm");
    verify(folder.path(), &format!("a.ll --passes dce --timeout 1 --llvm {}", llvm.display())).exits(2);
    eventually("the script's child has gone", || processes_in(folder.path()).is_empty().then_some(()));
}
