//! The CI gate: baselines, configuration, shards, files and manners.

mod baseline;
mod config;
mod damaged;
mod made;
mod manners;
mod outputs;
mod shards;
mod story;
#[path = "../support/mod.rs"]
mod support;
mod vanishing;
mod whole;

use std::path::{Path, PathBuf};

use dwarden::report::Report;
use support::Ran;

/// A temporary folder to run dwarden in.
struct Project(tempfile::TempDir);

impl Project {
    fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(support::folder_with(files));
        // No configuration above it is looked at.
        std::fs::create_dir(project.path(".git")).unwrap();
        project
    }

    fn root(&self) -> &Path {
        self.0.path()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// Runs dwarden with `arguments` split as a shell would.
    fn run(&self, arguments: &str) -> Ran {
        support::dwarden(self.root(), shlex::split(arguments).unwrap())
    }

    /// Runs a shell script, in which `dwarden` is the one under test.
    fn shell(&self, script: &str) -> Ran {
        let script = format!("set -o pipefail; dwarden() {{ \"$0\" \"$@\"; }}; {script}");
        support::tool(self.root(), "bash", ["-c", &script, env!("CARGO_BIN_EXE_dwarden")])
    }

    /// Saves `report` and has the `report` command judge it.
    fn judge(&self, report: &Report, options: &str) -> Ran {
        self.write("saved.json", made::saved(report));
        self.run(&format!("report saved.json {options}"))
    }
}

impl Ran {
    /// Standard output as a report.
    #[track_caller]
    fn report(&self) -> Report {
        Report::parse(self.stdout.as_bytes()).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// Fails the test unless the command could not check, and standard error has each of `words`.
    #[track_caller]
    fn refuses(self, words: &[&str]) {
        let ran = self.exits(2);
        assert!(words.iter().all(|word| ran.stderr.contains(word)), "{words:?} are not all in: {}", ran.stderr);
    }
}
