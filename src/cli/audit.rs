//! The `audit` command.

use std::path::PathBuf;

use super::standard::percent;
use super::{Exit, Gate, say};
use crate::audit::{self, Filter, Floors, Listing, Options};
use crate::files::{self, Input};
use crate::report::{Run, Status};
use crate::words::printable;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Object files, programs, libraries, archives, dSYMs, and folders of them
    #[arg(required = true, value_name = "PATH")]
    inputs: Vec<PathBuf>,
    /// Print each function's scopes and variables instead of a report
    #[arg(long, conflicts_with_all = ["min_coverage", "min_parameter_coverage", "min_line_coverage"])]
    pub list: bool,
    /// Only functions whose symbol or name matches; repeatable
    #[arg(long, value_name = "GLOB")]
    function: Vec<String>,
    /// Only functions whose source file or unit matches, or is in this folder; repeatable
    #[arg(long, value_name = "GLOB")]
    path: Vec<String>,
    /// Fail if an input's parameters and variables cover less of their scopes, in bytes
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    min_coverage: Option<f64>,
    /// The same for parameters alone
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    min_parameter_coverage: Option<f64>,
    /// The same in source lines
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    min_line_coverage: Option<f64>,
    /// How many of the worst units, source files and functions to show
    #[arg(long, value_name = "N", default_value_t = Options::default().top)]
    top: usize,
    /// Also look for debug files, dSYMs and split DWARF in this folder; repeatable
    #[arg(long, value_name = "DIR")]
    debug_dir: Vec<PathBuf>,
}

impl Args {
    /// This shard's inputs, and what to do with them.
    fn open(&self, gate: &Gate) -> anyhow::Result<(Vec<Input>, Options)> {
        let all = files::discover(&self.inputs, |_| true)?;
        choose_page_size(&all);
        gate.ensure_spares(all.iter().filter(|input| input.named).map(|input| input.path.as_path()))?;
        let options = Options {
            filter: Filter::new(&self.function, &self.path)?,
            floors: Floors {
                bytes: self.min_coverage.unwrap_or(0.0),
                parameter_bytes: self.min_parameter_coverage.unwrap_or(0.0),
                lines: self.min_line_coverage.unwrap_or(0.0),
            },
            top: self.top,
            debug_folders: self.debug_dir.clone(),
            all_inputs: all.iter().map(|input| input.path.clone()).collect(),
        };
        Ok((gate.shard(all, |input| &input.name), options))
    }
}

/// Huge pages save a tenth of the time and cost some 20 MiB, which is too much unless the input is large.
fn choose_page_size(inputs: &[Input]) {
    const LARGE_BYTES: u64 = 128 << 20;
    let is_large = |input: &Input| input.named && input.path.metadata().is_ok_and(|found| found.len() > LARGE_BYTES);
    if !inputs.iter().any(is_large) {
        #[cfg(target_os = "linux")]
        let _ = rustix::thread::disable_transparent_huge_pages(true);
    }
}

pub(super) fn run(args: &Args, gate: &Gate) -> anyhow::Result<Run> {
    let (inputs, options) = args.open(gate)?;
    Ok(audit::run(&inputs, &options, gate.progress()))
}

pub(super) fn list(args: &Args, gate: &Gate) -> anyhow::Result<Exit> {
    let output = gate.output_of_listing()?;
    let (inputs, options) = args.open(gate)?;
    let listings = audit::list(&inputs, &options);
    let listed = listings.iter().filter(|listing| listing.lines.is_ok()).count();
    let mut exit = Exit::Passed;
    for Listing { input, lines } in &listings {
        match lines {
            Err(Status::Skipped(_)) if listed > 0 => {}
            Err(Status::Failed(reason) | Status::Skipped(reason)) => {
                say::line(say::Tone::Error, &format!("{}: {reason}", printable(input)));
                exit = Exit::Unchecked;
            }
            _ => {}
        }
    }
    anyhow::ensure!(listed > 0, "nothing was listed");
    files::write_output(output, |out| {
        for Listing { input, lines } in &listings {
            // One input goes unnamed, so that the listings of two builds can be compared.
            let prefix = if listed > 1 { format!("{} : ", printable(input)) } else { String::new() };
            lines.iter().flatten().try_for_each(|line| writeln!(out, "{prefix}{line}"))?;
        }
        Ok(())
    })?;
    Ok(exit)
}
