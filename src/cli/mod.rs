//! Arguments, configuration, progress and the exit code.

mod audit;
mod diff;
mod gate;
mod instrument;
mod interrupt;
mod module;
mod progress;
mod transform;
mod verify;

use std::io::Write;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::report::Verdict as Exit;
use gate::{Gate, GateArgs};

/// Checks that debug info survives LLVM passes and code generation
#[derive(Debug, Parser)]
#[command(name = "dwarden", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How many threads and LLVM processes work at once [default: one for each core]
    #[arg(short, long, global = true, value_name = "N", help_heading = "General")]
    jobs: Option<NonZeroUsize>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Run transforms or LLVM passes on IR, compile it, and check that its debug info survived
    Verify(Gated<verify::Args>),
    /// Measure the coverage and check the integrity of the DWARF in object files
    Audit(Gated<audit::Args>),
    /// Show what debug info one build lost and gained against another
    Diff(Gated<diff::Args>),
    /// Print a module with synthetic debug info
    Instrument(instrument::Args),
    /// Print a module after built-in transforms
    Transform(transform::Args),
}

// A command's own arguments and those that all reporting commands share.
#[derive(Debug, clap::Args)]
struct Gated<A: clap::Args> {
    #[command(flatten)]
    own: A,
    #[command(flatten)]
    gate: GateArgs,
}

/// Runs the command line.
pub fn main() -> ExitCode {
    let exit = run(Cli::parse()).unwrap_or_else(|error| {
        let _ = writeln!(std::io::stderr(), "error: {error:#}");
        Exit::Unchecked
    });
    ExitCode::from(exit as u8)
}

fn run(cli: Cli) -> anyhow::Result<Exit> {
    interrupt::clean_up_on_signals()?;
    rayon::ThreadPoolBuilder::new().num_threads(cli.jobs.map_or(0, NonZeroUsize::get)).build_global()?;
    match cli.command {
        Command::Verify(Gated { own, gate }) => Gate::open(gate)?.pass("verify", |gate| verify::run(&own, gate)),
        Command::Audit(Gated { own, gate }) if own.list => audit::list(&own, &Gate::open(gate)?),
        Command::Audit(Gated { own, gate }) => Gate::open(gate)?.pass("audit", |gate| audit::run(&own, gate)),
        Command::Diff(Gated { own, gate }) => Gate::open(gate)?.pass("diff", |gate| diff::run(&own, gate)),
        Command::Instrument(args) => instrument::run(&args),
        Command::Transform(args) => transform::run(&args),
    }
}
