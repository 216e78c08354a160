//! What `verify`, `audit` and `diff` share: from their options to a report and an exit code.

use std::path::{Path, PathBuf};

use super::Exit;
use super::progress::Bar;
use crate::files::{self, Input, Shard};
use crate::report::{Format, Progress, Report, Reported, Run, View};

#[derive(Debug, clap::Args)]
pub(super) struct GateArgs {
    /// The report's format
    #[arg(long, default_value = "text", value_parser = |name: &str| Format::named(name).ok_or("unknown format"))]
    format: &'static Format,
    /// Write the report to FILE instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show every finding
    #[arg(long)]
    all: bool,
    /// Examine only the Kth of N equal parts of the inputs
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
}

/// The shared options, opened and ready for a run.
#[derive(Debug)]
pub(super) struct Gate {
    args: GateArgs,
    bar: Bar,
}

#[allow(dead_code, reason = "each command uses its own part")]
impl Gate {
    pub fn open(args: GateArgs) -> anyhow::Result<Self> {
        Ok(Self { args, bar: Bar::default() })
    }

    /// This shard's part of the files in `paths`. Inside folders, only those that are `wanted`.
    pub fn inputs(&self, paths: &[PathBuf], wanted: impl Fn(&Path) -> bool) -> anyhow::Result<Vec<Input>> {
        Ok(self.shard(files::discover(paths, wanted)?))
    }

    /// This shard's part of a sorted list.
    pub fn shard<T>(&self, items: Vec<T>) -> Vec<T> {
        match self.args.shard {
            Some(shard) => shard.select(items),
            None => items,
        }
    }

    pub fn progress(&self) -> &dyn Progress {
        &self.bar
    }

    pub fn shows_all(&self) -> bool {
        self.args.all
    }

    pub fn output(&self) -> Option<&Path> {
        self.args.output.as_deref()
    }

    /// For each of one input's findings, whether it is neither known nor set aside.
    pub fn new_among(&self, _input: &str, findings: &[Reported]) -> Vec<bool> {
        vec![true; findings.len()]
    }

    /// Runs `examine` and reports its result.
    pub fn pass(self, command: &str, examine: impl FnOnce(&Self) -> anyhow::Result<Run>) -> anyhow::Result<Exit> {
        let run = examine(&self);
        self.bar.clear();
        let mut report = Report::new(command, run?, &std::env::current_dir()?);
        report.shard = self.args.shard;
        report.settle();
        let view = View { all: self.args.all, colour: false };
        files::write_output(self.output(), |out| self.args.format.render(&report, view, out))?;
        Ok(report.verdict)
    }
}
