//! The ways in which LLVM fails, and how to tell them apart from what it wrote.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::Version;
use super::process::{End, Finished};

/// The most lines of LLVM's own words that a message repeats, and the most characters of each.
const EXCERPT_LINES: usize = 6;
const EXCERPT_WIDTH: usize = 240;

/// What LLVM prints when it strips debug info, before it carries on and exits 0.
const STRIPPED: [&str; 2] = ["ignoring invalid debug info", "ignoring debug info with an invalid version"];

/// What the tools and the worker print when the verifier fails.
const BROKEN: [&str; 3] = ["Broken module found", "input module is broken", "input module cannot be verified"];

/// LLVM could not do a job.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It is missing or too old, will not start, or cannot take the flags.
    #[error("{0}")]
    Unusable(String),
    /// It cannot parse the module.
    #[error("LLVM {version} cannot read the IR: {said}")]
    Unreadable {
        /// The LLVM that ran.
        version: Version,
        /// Its own words.
        said: String,
    },
    /// It cannot parse the module, and another LLVM can.
    #[error(
        "the IR is too {} for LLVM {version}, and LLVM {reader} reads it; choose one with --llvm (found: {found})\n{said}",
        if *reader > version.major { "new" } else { "old" }
    )]
    WrongVersion {
        /// The LLVM that ran.
        version: Version,
        /// The major version of the newest that reads it.
        reader: u32,
        /// Those at hand.
        found: String,
        /// Its own words.
        said: String,
    },
    /// The module's debug info is invalid, so LLVM dropped all of it.
    #[error("LLVM finds the debug info invalid, and would drop all of it: {0}")]
    InvalidDebugInfo(String),
    /// The verifier failed, before or after the passes.
    #[error("LLVM finds the IR invalid: {0}")]
    InvalidIr(String),
    /// It stopped with an error of another kind, such as an unknown pass or target.
    #[error("LLVM {version} failed: {said}")]
    Refused {
        /// The LLVM that ran.
        version: Version,
        /// Its own words.
        said: String,
    },
    /// It died of a signal.
    #[error("LLVM {version} {how}{}{said}", if said.is_empty() { "" } else { ". It said: " })]
    Died {
        /// The LLVM that ran.
        version: Version,
        /// The signal, and what to do about it.
        how: String,
        /// Its last words.
        said: String,
    },
    /// It was stopped at the time limit.
    #[error("LLVM timed out after {} s; raise --timeout if the input needs longer", .0.as_secs_f64())]
    TimedOut(Duration),
}

impl Error {
    pub(super) fn cannot_start(program: &Path, cause: &io::Error) -> Self {
        Self::Unusable(format!("cannot run {}: {cause}", program.display()))
    }

    /// What went wrong in a run, if anything did.
    pub(super) fn of(finished: &Finished, flags: &[String], version: Version) -> Option<Self> {
        let log = &finished.log;
        let said = || excerpt(log);
        if let Some(warning) = ignored_flag(log, flags) {
            return Some(Self::Unusable(warning));
        }
        Some(match finished.end {
            End::TimedOut(limit) => Self::TimedOut(limit),
            _ if STRIPPED.iter().any(|words| mentions(log, words)) => Self::InvalidDebugInfo(said()),
            End::Succeeded if finished.output.is_empty() => {
                Self::Refused { version, said: format!("it wrote no output\n{}", said()).trim_end().to_owned() }
            }
            End::Succeeded => return None,
            _ if BROKEN.iter().any(|words| mentions(log, words)) => Self::InvalidIr(said()),
            End::Refused if mentions(log, "<stdin>:") => Self::Unreadable { version, said: said() },
            End::Refused if log.is_empty() => Self::Refused { version, said: "it gave no reason".to_owned() },
            End::Refused => Self::Refused { version, said: said() },
            End::Signalled(signal) => Self::Died { version, how: death_by(signal), said: said() },
        })
    }
}

/// LLVM only warns of a misspelt `-mcpu` or `-mattr`. So it does when a function names one, which is harmless.
fn ignored_flag(log: &[u8], flags: &[String]) -> Option<String> {
    const WARNING: &str = "' is not a recognized ";
    let log = mentions(log, WARNING).then(|| String::from_utf8_lossy(log))?;
    let is_the_users = |name: &str| {
        let name = name.trim_start_matches(['\'', '+', '-']);
        flags.iter().flat_map(|flag| flag.split(['=', ','])).any(|value| value.trim_start_matches(['+', '-']) == name)
    };
    let warning = log.lines().find(|line| line.split_once(WARNING).is_some_and(|(name, _)| is_the_users(name)))?;
    Some(warning.split(" (ignoring").next()?.to_owned())
}

fn death_by(signal: i32) -> String {
    let name = signal_hook::low_level::signal_name(signal).map_or_else(|| format!("signal {signal}"), str::to_owned);
    if signal == signal_hook::consts::SIGKILL {
        format!("was killed by {name}; if memory ran out, lower --jobs")
    } else {
        format!("crashed with {name}; --keep saves the IR for a bug report, and --llvm picks another LLVM")
    }
}

pub(super) fn mentions(log: &[u8], words: &str) -> bool {
    memchr::memmem::find(log, words.as_bytes()).is_some()
}

/// The start of a log, without what changes from run to run or only repeats the error's kind.
pub(super) fn excerpt(log: &[u8]) -> String {
    const NOISE: [&str; 6] =
        ["PLEASE submit", "thread 'main' (", "Stack dump", "Program arguments:", "BISECT: ", STRIPPED[0]];
    let log = String::from_utf8_lossy(log);
    let is_frame = |line: &str| line.contains(" 0x0000") || line.trim_start().starts_with('#') && line.contains(" 0x");
    let lines = log
        .lines()
        .filter(|line| !matches!(line.trim(), "" | "^") && !is_frame(line))
        .filter(|line| !NOISE.iter().chain(&BROKEN).any(|noise| line.contains(noise)))
        .map(|line| {
            let prefixes = ["opt: ", "llc: ", "error: ", "llc: ", "warning: "];
            let line = prefixes.iter().fold(line.trim(), |rest, prefix| rest.strip_prefix(prefix).unwrap_or(rest));
            let line = line.replace("<stdin>: error: ", "").replace("<stdin>:", "line ").replace(" in <stdin>", "");
            without_addresses(&line).chars().take(EXCERPT_WIDTH).collect::<String>()
        });
    lines.take(EXCERPT_LINES).collect::<Vec<_>>().join("\n")
}

/// LLVM calls some things by their address, which is different each time.
fn without_addresses(line: &str) -> String {
    const LEAST_DIGITS: usize = 9;
    let mut parts = line.split("0x");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |line, part| {
        let rest = part.trim_start_matches(|letter| matches!(letter, '0'..='9' | 'a'..='f'));
        line + "0x" + &if part.len() - rest.len() >= LEAST_DIGITS { format!("…{rest}") } else { part.to_owned() }
    })
}
