//! Arguments, configuration, progress and the exit code.

mod audit;
mod check;
mod config;
mod diff;
mod examples;
mod explain;
mod gate;
mod generate;
mod instrument;
mod interrupt;
mod module;
mod outlet;
mod progress;
mod report;
mod say;
mod standard;
mod transform;
mod verify;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::{ColorChoice, CommandFactory, Parser, Subcommand};

use crate::report::Verdict as Exit;
pub use config::Config;
use gate::{Gate, GateArgs};

/// Checks that debug info survives LLVM passes and code generation
#[derive(Debug, Parser)]
#[command(name = "dwarden", version, max_term_width = 100, after_help = examples::MAIN)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How many threads and LLVM processes work at once [default: one for each core]
    #[arg(short, long, global = true, value_name = "N", help_heading = "General")]
    jobs: Option<NonZeroUsize>,
    /// When to use colour; `auto` honours NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", help_heading = "General")]
    color: ColorChoice,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Run transforms or LLVM passes on IR, compile it, and check that its debug info survived
    #[command(after_help = examples::VERIFY)]
    Verify(Gated<verify::Args>),
    /// Measure the coverage and check the integrity of the DWARF in object files
    #[command(after_help = examples::AUDIT)]
    Audit(Gated<audit::Args>),
    /// Show what debug info one build lost and gained against another
    #[command(after_help = examples::DIFF)]
    Diff(Gated<diff::Args>),
    /// Run the named checks in dwarden.toml
    #[command(after_help = examples::CHECK)]
    Check(check::Args),
    /// Join saved JSON reports, apply a baseline, and write any format
    #[command(after_help = examples::REPORT)]
    Report(report::Args),
    /// Print a module with synthetic debug info
    #[command(after_help = examples::INSTRUMENT)]
    Instrument(instrument::Args),
    /// Print a module after built-in transforms
    #[command(after_help = examples::TRANSFORM)]
    Transform(transform::Args),
    /// List the rules, or explain one
    #[command(after_help = examples::EXPLAIN)]
    Explain(explain::Args),
    /// Print a shell's completion script
    #[command(after_help = examples::COMPLETIONS)]
    Completions {
        /// The shell that will load it
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = examples::MAN)]
    Man {
        /// Write a page for every command to this folder instead
        folder: Option<PathBuf>,
    },
    /// Print the schema of the JSON report
    #[command(after_help = examples::SCHEMA)]
    Schema,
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
        say::line(say::Tone::Error, &format!("{error:#}"));
        Exit::Unchecked
    });
    ExitCode::from(exit as u8)
}

fn run(cli: Cli) -> anyhow::Result<Exit> {
    interrupt::clean_up_on_signals()?;
    say::choose_colour(cli.color);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(cli.jobs.map_or(0, NonZeroUsize::get));
    pool.use_current_thread().build_global().context("cannot start the threads; lower --jobs")?;
    match cli.command {
        Command::Verify(Gated { own, gate }) => Gate::open(gate)?.pass("verify", |gate| verify::run(&own, gate)),
        Command::Audit(Gated { own, gate }) if own.list => audit::list(&own, &Gate::open(gate)?),
        Command::Audit(Gated { own, gate }) => Gate::open(gate)?.pass("audit", |gate| audit::run(&own, gate)),
        Command::Diff(Gated { own, gate }) => Gate::open(gate)?.pass("diff", |gate| diff::run(&own, gate)),
        Command::Check(args) => check::run(args),
        Command::Report(args) => report::run(args),
        Command::Explain(args) => explain::run(&args),
        Command::Completions { shell } => generate::completions(shell, Cli::command()),
        Command::Man { folder } => generate::man(folder.as_deref(), Cli::command()),
        Command::Schema => generate::schema(),
        Command::Instrument(args) => instrument::run(&args),
        Command::Transform(args) => transform::run(&args),
    }
}
