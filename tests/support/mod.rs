//! What the integration tests share: running dwarden and the tools around it.
#![allow(dead_code, reason = "each test binary uses its own part")]

pub mod ir;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A finished command.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// Fails the test unless the command exited with `code`.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    /// Standard output as JSON.
    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// Runs a command to its end. A missing program fails the test.
#[track_caller]
pub fn run(command: &mut Command) -> Ran {
    let program = command.get_program().to_owned();
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("cannot run {program:?}: {error}; scripts/test installs what the tests need"));
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

/// Runs `program` in `folder`.
#[track_caller]
pub fn tool<A: AsRef<OsStr>>(folder: &Path, program: &str, args: impl IntoIterator<Item = A>) -> Ran {
    run(Command::new(program).current_dir(folder).args(args))
}

/// Runs the dwarden under test in `folder`.
#[track_caller]
pub fn dwarden<A: AsRef<OsStr>>(folder: &Path, args: impl IntoIterator<Item = A>) -> Ran {
    tool(folder, env!("CARGO_BIN_EXE_dwarden"), args)
}

/// A path in the checkout.
pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A temporary folder that holds `files`, given as name and contents.
pub fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }
    folder
}
